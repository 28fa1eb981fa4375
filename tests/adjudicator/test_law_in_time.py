import pytest
from support import fact, months, pack_of, result_of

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
