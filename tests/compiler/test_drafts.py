import pytest
from support import THEFT, fact, law, pack_of, ruling

from lexhorn.compiler.drafts import as_written, compile_draft
from lexhorn.compiler.load import load_pack
from lexhorn.grammar.source import Source

DATED = """
article 60
  in force from 2000-01-01
  repealed on 2010-01-01
  clause 1
    when armed
# a comment in column 1 does not end it
    effect must aggravate

# the later version
article 60
  in force from 2010-01-01
  clause 1
    when armed
    effect may aggravate""".replace("  clause 1", "  action steal\n  clause 1")


@pytest.fixture
def town(write):
    return load_pack(write("town.law", law(THEFT + DATED)))


def drafted(text, pack):
    return compile_draft(Source("draft.law", text), pack)


def test_a_declaration_is_given_whole_and_alone(town):
    earlier, later = (as_written(version.span) for version in town.versions["60"])
    assert earlier == DATED[1 : DATED.index("\n# the later")]
    assert later == DATED[DATED.rindex("article 60") :] + "\n"


def test_a_draft_takes_the_place_of_the_article_that_it_repeats(town):
    stricter = as_written(town.versions["10"][0].span).replace("1000 coins", "500 coins")
    stolen = fact("steal", value=600)
    assert ruling(town, stolen).verdict == "not_guilty"
    assert ruling(drafted(stricter, town).require(), stolen).verdict == "guilty"


def test_other_versions_of_the_article_stay(town):
    draft = as_written(town.versions["60"][1].span).replace("may", "must")
    versions = drafted(draft, town).require().versions["60"]
    assert [(v.span.source.name == "draft.law", v.span.line) for v in versions] == [
        (False, town.versions["60"][0].span.line),
        (True, 1),
    ]


def test_a_draft_with_a_pack_line_stands_alone(town):
    assert "60" not in drafted(law(THEFT), town).require().versions
    assert drafted("article 7\n  action steal\n", pack_of(THEFT)).pack is None


@pytest.mark.parametrize("text", ["article", "article 10\n  in force from\n", "action\n  x", "\t>"])
def test_a_broken_draft_has_findings_in_the_draft(text, town):
    assert "draft.law" in {found.span.source.name for found in drafted(text, town).diagnostics}
