"""Whether a claim only says again what an earlier one said."""

import re
from collections.abc import Collection
from itertools import pairwise

from lexhorn.compiler.official_texts import normalised

# A character of Chinese, or a word of a script with spaces.
TOKEN = re.compile(r"[\u3400-\u9fff]|[^\W_\u3400-\u9fff]+")
MOSTLY_OLD, CARRIED_WHOLE = 0.6, 0.8
FEWEST_OWN, FEWEST_TO_CARRY = 3, 8
Pair = tuple[str, str]


def word_pairs(text: str) -> set[Pair]:
    return set(pairwise(["", *(normalised(token).casefold() for token in TOKEN.findall(text))]))


def restates(text: str, earlier: str, record: Collection[Pair] = ()) -> bool:
    """Most of it is old, or it is the old one with padding. The record's own words are free for anyone to use."""
    new, old = word_pairs(text), word_pairs(earlier)
    own_new, own_old = new.difference(record), old.difference(record)
    if len(own_new) >= FEWEST_OWN:
        new, old = own_new, own_old
    shared = len(new & old)
    return shared >= MOSTLY_OLD * len(new) or (len(old) >= FEWEST_TO_CARRY and shared >= CARRIED_WHOLE * len(old))
