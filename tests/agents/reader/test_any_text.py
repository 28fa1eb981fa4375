from hypothesis import example, given, settings
from hypothesis import strategies as st
from narratives import THEFT

from lexhorn.adjudicator.case import Case
from lexhorn.adjudicator.decide import adjudicate
from lexhorn.agents.reader import read_narrative

PIECES = (
    "被告人林海|被告人周某、林海|被告单位青禾公司|被害人孙某|（另案处理）|2020年5月3日|同年2月30日|1990年1月出生|9999年|偷走|骗取|"
    "贩卖冰毒|殴打|轻伤|死亡|驾驶轿车|交通事故|容留|吸食|价值|共计|其中|1，100元|十余克|0元|三四万元|99999999999亿元|3次|0人|未|"
    "投案|如实供述|曾因|判处有期徒刑|刑满释放|系从犯|公诉机关指控：|经审理查明：|辩护人提出|综上|"
    "，|。|：|\n|（|）|\x01|𠀀| "
)
texts = st.lists(st.sampled_from(PIECES.split("|")) | st.text(max_size=3), max_size=40).map("".join)


def test_any_text_has_a_reading_that_quotes_it_and_can_be_decided(prc):
    # The pack is no argument of the property, since hypothesis would print all of it.
    @settings(max_examples=80)
    @given(st.sampled_from(["", "被告人林海", THEFT]), texts)
    @example("", "被告人林海" + "偷走手机价值900元" * 200)
    def holds(opening, rest):
        narrative = opening + rest
        reading = read_narrative(narrative, prc)
        assert [f.quote for f in reading.facts if not (4 <= len(f.quote) <= 400 and f.quote in narrative)] == []
        result = adjudicate(Case(facts=reading.facts), prc, narrative_date=reading.date)
        assert {found.name for found in result.defendants} == {fact.actor for fact in reading.facts}
        assert "inconsistent" not in [found.verdict for found in result.defendants]

    holds()


def test_a_quote_keeps_the_characters_as_written(prc):
    facts = read_narrative("被告人林海偷走一台相机，经鉴定价值１，１００元（含镜头）。", prc).facts
    assert [fact.quote for fact in facts if "value" in fact.conditions] == ["经鉴定价值１，１００元（含镜头）"]
