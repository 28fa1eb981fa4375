import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexhorn.agents.reader.needles import characters_and_pairs, needles_of

FORMS = (
    "{}{}",
    "(?:{}|{})",
    "({}{})",
    "(?:{})?{}",
    "(?:{}){{1,2}}{}",
    "{}(?!{})",
    "(?={}){}",
    "(?i:{}){}",
    "(?:{}|){}",
)
patterns = st.recursive(
    st.sampled_from(["a", "b", "ab", "A", "[ab]", "[^a]", "[a-c]", ".", "(?<!a)", "(?<=b)"]),
    lambda parts: st.builds(str.format, st.sampled_from(FORMS), parts, parts),
    max_leaves=6,
)


def is_ruled_out(source, text):
    return any(map(characters_and_pairs(text).isdisjoint, needles_of(source)))


@settings(max_examples=400)
@given(st.sampled_from(["", "(?i)"]), patterns, st.lists(st.text("abcA", max_size=5), min_size=4, max_size=8))
def test_a_pattern_that_matches_is_never_ruled_out(flags, source, texts):
    assert not [text for text in texts if re.search(flags + source, text) and is_ruled_out(flags + source, text)]


@pytest.mark.parametrize(
    ("text", "ruled_out"), [("偷走一部手机", False), ("窃取手机", False), ("偷走钱包", True), ("走偷手机", True)]
)
def test_a_text_without_a_needed_word_is_ruled_out(text, ruled_out):
    assert is_ruled_out("(?:偷[走得]|窃取).{0,9}?手机", text) == ruled_out


def test_a_faulty_pattern_is_left_to_be_reported():
    assert needles_of("偷走(") == ()
