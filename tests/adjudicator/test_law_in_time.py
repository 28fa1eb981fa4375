import pytest
from support import compiled, fact, months, pack_of, result_of

AMENDED = """
action steal
article 10
  repealed on 2011-05-01
  action steal
  norm prohibited
  clause 1
    penalty prison up to 5 years
article 10
  in force from 2011-05-01
  action steal
  norm prohibited
  clause 1
    penalty prison up to {} years
"""


@pytest.mark.parametrize(
    ("years", "judged", "longest", "codes"),
    [(3, "2012-01-01", 36, ["later-law"]), (7, "2012-01-01", 60, ["earlier-law"]), (3, "2010-01-01", 60, [])],
)
def test_a_result_says_which_law_won_the_comparison(years, judged, longest, codes):
    pack = pack_of(AMENDED.format(years), "milder law applies")
    result = result_of(pack, fact("steal"), date="2009-05-01", judged=judged)
    assert months(result.defendants[0].range) == [("prison", 6, longest)]
    assert [warning.code for warning in result.warnings] == codes


@pytest.mark.parametrize(
    ("years", "judged", "cited"), [(3, "2012-01-01", True), (7, "2012-01-01", True), (3, None, False)]
)
def test_a_ruling_that_chose_between_two_laws_cites_the_article_that_says_how(years, judged, cited):
    pack = pack_of(AMENDED.format(years) + 'article 2 "Time"\n', "milder law applies cites 2")
    assert result_of(pack, fact("steal"), date="2009-05-01", judged=judged).cited == ["10", *["2"] * cited]


def test_that_article_must_exist():
    (error,) = compiled(AMENDED.format(3), "milder law applies cites 2").diagnostics
    assert error.message == "there is no article 2"


def test_a_theft_of_2009_judged_after_amendment_viii(prc):
    result = result_of(prc, fact("steal", fault="intent", value=20_000), date="2009-05-01", judged="2012-01-01")
    assert {"264", "12"} <= set(result.cited)
    assert str(result.defendants[0].articles[0].version.repealed_on) == "2011-05-01"
