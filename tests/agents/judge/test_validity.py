"""What a judge may and may not write. No model is needed to ask."""

import pytest
from support import THEFT, fact, pack_of, result_of

from lexhorn.agents.judge.judgment import Holding
from lexhorn.agents.judge.standing import Bench
from lexhorn.agents.judge.validity import holding_faults

TOWN = pack_of(THEFT)
STOLE = fact("steal", value=20_000, fault="intent")


def penalty(sanction, months=None, probation=None, **added):
    parts = [{"sanction": name, "amount": amount} for name, amount in added.items()]
    return {"sanction": sanction, "months": months, "probation_months": probation, "added": parts}


def bench_for(pack, *facts):
    result = result_of(pack, *facts, date="2022-06-01", region="CN-ZJ")
    return Bench(result, pack, result.defendants[0])


def faults(bench, **keys):
    usual = {"verdict": bench.defendant.verdict, "articles": bench.offences, "sentence": None, "reasons": "So held."}
    return " | ".join(holding_faults(Holding(**usual | keys), bench))


def assert_faults(found, expected):
    assert expected in found if expected else found == ""


@pytest.fixture(scope="module")
def thief(prc):
    return bench_for(prc, STOLE, fact(way_of_coming_forward="to_authorities", confessed=True))


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        (penalty("prison", 36), ""),
        (penalty("prison", 120), ""),
        (penalty("prison", 35), "outside the lawful range: prison from 36 to 120 months"),
        (penalty("prison", 121), "outside the lawful range"),
        (penalty("prison"), "outside the lawful range"),
        (penalty("prison", 40.5), "whole months"),
        (penalty("life"), "outside the lawful range"),
        (penalty("flogging", 40), "outside the lawful range"),
        (penalty("exempt"), "outside the lawful range"),
        (penalty("fine_only", fine=500), "outside the lawful range"),
        (penalty("prison", 40, fine=500), "does not allow fine"),
        (penalty("prison", 40, 60), "does not allow this sentence to be suspended"),
        (None, "needs a `sentence`"),
    ],
)
def test_a_term_stays_in_the_lawful_range(sentence, expected):
    assert_faults(faults(bench_for(TOWN, fact("steal", value=40_000)), sentence=sentence), expected)


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        (penalty("fixed_term", 10, fine=2000), ""),
        (penalty("surveillance", 12, fine=1000), ""),
        (penalty("fine_only", fine=5000), ""),
        (penalty("fixed_term", 10, 12, fine=2000), ""),
        (penalty("fixed_term", 10), "requires fine"),
        (penalty("fixed_term", 10, fine=999), "must be from 1000 to 40000 yuan"),
        (penalty("fixed_term", 10, fine=None), "must be from 1000 to 40000 yuan"),
        (penalty("fixed_term", 10, fine=2000, confiscation=None), "does not allow confiscation"),
        (penalty("fixed_term", 10, 11, fine=2000), "from 12 to 60"),
        (penalty("fixed_term", 30, 24, fine=2000), "from 30 to 60"),
        (penalty("fixed_term", 10, 0, fine=2000), "from 12 to 60"),
        (penalty("surveillance", 12, 12, fine=2000), "does not allow this sentence to be suspended"),
        (penalty("fixed_term", -1, fine=2000), "outside the lawful range"),
        (penalty("fixed_term", 1e300, fine=2000), "outside the lawful range"),
    ],
)
def test_fines_and_probation_stay_within_the_law(thief, sentence, expected):
    assert_faults(faults(thief, sentence=sentence), expected)


def test_the_articles_are_those_that_hold_under_the_judges_own_sentence(thief):
    served, suspended = penalty("fixed_term", 10, fine=2000), penalty("fixed_term", 10, 12, fine=2000)
    assert faults(thief, sentence=suspended, articles=["264", "67", "72", "73"], reasons="可以宣告缓刑。") == ""
    assert "`articles` has 72" in faults(thief, sentence=served, articles=["264", "72"])
    assert "lacks the offence's own: 264" in faults(thief, sentence=served, articles=["67"])


def test_probation_is_refused_and_required_where_the_law_says(prc):
    recidivist = bench_for(prc, STOLE, fact(prior_sentence="imprisonment", prior_released_on="2021-01-01"))
    assert "not allow this sentence to be suspended" in faults(
        recidivist, sentence=penalty("fixed_term", 12, 24, fine=2000)
    )
    conditions = ("light_enough_for_probation", "shows_remorse", "no_risk_of_reoffending", "no_harm_to_community")
    pregnant = bench_for(prc, STOLE, fact(pregnant_at_trial=True, **dict.fromkeys(conditions, True)))
    assert "requires this sentence to be suspended" in faults(pregnant, sentence=penalty("fixed_term", 12, fine=2000))


@pytest.mark.parametrize(
    ("whole", "expected"),
    [
        (penalty("fixed_term", 12, fine=5000), ""),
        (penalty("fixed_term", 22, fine=5000), ""),
        (penalty("fixed_term", 11, fine=5000), "together, fixed_term of 11 months is outside"),
        (penalty("fixed_term", 23, fine=5000), "from 12 to 22 months"),
        (penalty("fixed_term", 18, fine=3000), "from 5000 to 5000"),
        (penalty("fixed_term", 18), "just what the counts add: fine"),
    ],
)
def test_several_penalties_are_combined_by_the_packs_rule(prc, whole, expected):
    bench = bench_for(prc, STOLE, STOLE | {"action": "defraud"})
    counts = [penalty("fixed_term", 10, fine=2000), penalty("fixed_term", 12, fine=3000)]
    assert_faults(faults(bench, counts=counts, sentence=whole), expected)
    assert "one penalty for each of the 2 charges" in faults(bench, sentence=whole)


def test_a_fine_with_an_unsettled_bound_takes_no_chosen_figure():
    pack = pack_of(THEFT.replace("plus fine from 100 coins", "plus fine from 100 coins to total(value)"))
    settled, open = (bench_for(pack, fact("steal", value=value)) for value in (2000, {"min": 1500, "max": 2500}))
    assert faults(settled, sentence=penalty("prison", 8, fine=2000)) == ""
    assert "from 100 to 2000" in faults(settled, sentence=penalty("prison", 8, fine=2001))
    assert "unsettled fact" in faults(open, sentence=penalty("prison", 8, fine=2000))
    assert faults(open, sentence=penalty("prison", 8, fine=100)) == ""


@pytest.mark.parametrize(
    ("reasons", "expected"),
    [
        ("被告人触犯《中华人民共和国刑法》第二百六十四条，已构成盗窃罪。其系自首，依《刑法》第67条可以从轻处罚。", ""),
        ("辩护人提出被告人系从犯的意见，与事实不符，不予采纳。被告人不构成累犯，不宜适用缓刑。", ""),
        ("被告人犯盗窃罪，盗得20000元，犯罪事实清楚，应判处有期徒刑并处罚金。依照《盗窃案件解释》认定数额。", ""),
        ("Ada is guilty of 盗窃罪 under Articles 264 and 67.1. She is not a recidivist.", ""),
        ("被告人所犯是应当判处有期徒刑以上刑罚之罪。", ""),
        ("依照第二百六十三条处罚。", "article 263"),
        ("依照刑法263条处罚。", "article 263"),
        ("依照第２６\u200b３条处罚。", "article 263"),
        ("依照第六十七、六十八条处罚。", "article 68"),
        ("依照第二百六十四条之一处罚。", "article 264-1"),
        ("依照第五十二至六十七条处罚。", "span"),
        ("依照第六十七条第三款处罚。", "no paragraph"),
        ("See Art. 999.", "article 999"),
        ("See Articles 264, 67 and 68.", "article 68"),
        ("See Article **263**.", "article 263"),
        ("See § 67.3 here.", "article 67.3"),
        ("See Article twelve.", "article twelve"),
        ("As in Smith v. Jones.", "Smith v. Jones"),
        ("依照《刑事诉讼法》第六十七条处理。", "《刑事诉讼法》"),
        ("依照《盗窃案件解释》第六十七条处理。", "cite no article of it"),
        ("参照最高人民法院的批复。", "最高人民法院"),
        ("被告人的行为已构成抢劫罪。", "convict of “抢劫罪”"),
        ("被告人犯扰乱心情罪。", "convict of"),
        ("被告人有立功表现。", "立功 (article 68)"),
        ("辩护人的意见不予采纳，被告人系累犯。", "累犯 (article 65)"),
        ("辩护人提出被告人系从犯，经查，被告人独自作案，其系从犯的意见不予采纳。", ""),
        ("辩护人提出被告人系从犯的意见不予采纳，提出有立功表现的意见亦不成立。", ""),
        ("辩护人提出从轻处罚，经查，被告人系累犯，该意见不予采纳。", "累犯 (article 65)"),
        ("被告人系累犯，辩护人的意见不予采纳。", "累犯 (article 65)"),
        ("被告人系累犯故不宜从轻。", "累犯 (article 65)"),
        ("被告人系自首且不构成累犯。", ""),
        ("应当宣告被告人无罪。", "acquit"),
        ("判处有期徒刑二十年。", "state a penalty"),
        ("被告人曾受教育，判处有期徒刑20年。", "state a penalty"),
        ("She is sentenced to twenty years.", "state a penalty"),
        ("应判处死刑。", "impose 死刑"),
        ("可以适用缓刑。", "suspend"),
        ("本院决定免予刑事处罚。", "remit"),
        (" … ", "empty"),
    ],
)
def test_the_reasons_keep_to_the_ruling(thief, reasons, expected):
    assert_faults(faults(thief, sentence=penalty("fixed_term", 10, fine=2000), reasons=reasons), expected)


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ({"reasons": "The value is unknown, so Ada cannot be convicted of theft."}, ""),
        ({"reasons": "公诉机关指控被告人犯盗窃罪，证据不足。现有证据不足以认定其有罪。"}, ""),
        ({"verdict": "guilty"}, "the verdict is undetermined"),
        ({"verdict": "not_guilty"}, "the verdict is undetermined"),
        ({"sentence": penalty("prison", 6, fine=100)}, "without a conviction"),
        ({"articles": ["10"]}, "holds no article"),
        ({"reasons": "Ada is guilty and has no defence."}, "the reasons convict"),
        ({"reasons": "关于辩护人所提无罪的意见，经查，被告人已构成盗窃罪，该意见不予采纳。"}, "the reasons convict"),
        ({"reasons": "Ada is guilty of theft, so the defence's submission is rejected."}, "the reasons convict"),
        ({"reasons": "The defence argues doubt; the court finds Ada guilty, so it is rejected."}, "reasons convict"),
        ({"reasons": "The prosecution alleges that Ada is guilty, which is not proved."}, ""),
        ({"reasons": "虽然证据不足，被告人已构成盗窃罪。"}, "the reasons convict"),
    ],
)
def test_nobody_is_convicted_on_a_doubt(keys, expected):
    assert_faults(faults(bench_for(TOWN, fact("steal", value=None)), **keys), expected)
