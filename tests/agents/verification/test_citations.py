"""Citations, field by field, and what the text leaves out around them."""

from datetime import date

import pytest
from briefs import THEFT, failures, law_folder
from support import pack_of

from lexhorn.agents.verification.auditing import NO_CITATIONS, NO_SOURCES, audit, verify_citations
from lexhorn.agents.verification.findings import Verdict
from lexhorn.agents.verification.library import open_library
from lexhorn.agents.verification.records import Record
from lexhorn.agents.verification.style import style_of
from lexhorn.compiler.load import load_pack
from lexhorn.grammar.source import InputError

TITLE = "《青溪镇市集条例》"
TOWN = pack_of("")


@pytest.fixture(scope="module")
def law(tmp_path_factory):
    return law_folder(tmp_path_factory.mktemp("law"))


@pytest.fixture
def cited(law):
    return lambda text, on="2020-01-01", **keys: verify_citations(
        text, TOWN, sources=law, on=date.fromisoformat(on), **keys
    )


def statuses(citation):
    return {name: verdict.status for name, verdict in citation.fields.items() if verdict.status != "verified"}


def test_each_field_names_the_file_and_line_that_it_was_checked_against(cited):
    [citation] = cited(f"{TITLE}第三条第二款规定：“雨天减半收取”")
    assert {name: str(verdict.checked_against) for name, verdict in citation.fields.items()} == {
        "instrument": "market.md:1",
        "article": "amendment.md:3",
        "paragraph": "amendment.md:5",
        "quote": "amendment.md:5",
        "in_force": "MANIFEST.tsv:3",
    }
    assert (citation.status, citation.text) == ("verified", "雨天减半收取。")


def test_a_verdict_with_no_place_is_unverified():
    assert Verdict(status="verified").status == Verdict(status="failed").status == "unverified"


@pytest.mark.parametrize(
    ("text", "on", "field"),
    [
        (f"{TITLE}第九条", "2020-01-01", "article"),
        (f"{TITLE}第二条第三款", "2020-01-01", "paragraph"),
        (f"{TITLE}第二条第一款第（三）项", "2020-01-01", "paragraph"),
        (f"{TITLE}第三条第二款", "2014-12-31", "paragraph"),
        (f"{TITLE}第三条规定：“集日的摊位费为二十元”", "2015-01-01", "quote"),
        (f"{TITLE}第二条第二款规定：“连续十日不开张的”", "2020-01-01", "quote"),
        (f"{TITLE}第三条之一", "2014-12-31", "in_force"),
        (f"{TITLE}第一条", "2009-12-31", "in_force"),
        ("《青溪镇摆渡规则》", "2018-01-01", "in_force"),
        (f"{TITLE}（镇规〔2010〕2号）", "2020-01-01", "instrument"),
        (f"{TITLE}第二条规定，连续二十日以上不开张的才收回摊位。", "2020-01-01", "holding"),
    ],
)
def test_one_wrong_field_fails_alone(cited, text, on, field):
    [citation] = cited(text, on)
    assert [name for name, status in statuses(citation).items() if status == "failed"] == [field]


@pytest.mark.parametrize(
    ("text", "on"),
    [
        (f"{TITLE}第三条规定：“集日的摊位费为20元”", "2014-12-31"),
        (f"{TITLE}第３条之1", "2015-01-01"),
        (f"{TITLE}（镇规[2010]第1号）第 2 条第 1 款第 2 项", "2010-01-01"),
        (f"{TITLE}第一条规定：“摊位应当……售卖早点的摊位除外。”", "2020-01-01"),
        ("《青溪镇渡口规定》第一条", "2018-01-01"),
    ],
)
def test_a_true_citation_passes_however_it_is_written(cited, text, on):
    assert [citation.status for citation in cited(text, on)] == ["verified"]


@pytest.mark.parametrize(
    "text",
    [
        "《青溪镇养犬规定》第一条",
        "见第一条",
        "《青溪镇摆渡规则》第一条",
        f"{TITLE}第一条规定，天亮之前大体上不能摆摊。",
    ],
)
def test_what_cannot_be_checked_is_unverified(cited, text):
    assert [citation.status for citation in cited(text, "2017-12-31")] == ["unverified"]


def test_chains_ranges_and_short_titles_are_taken_apart(cited):
    text = f"{TITLE}（以下简称《条例》）第一条、第二条第一款第（一）、（二）项、第二款。\n"
    text += "《条例》第二条至第四条，镇东第二条街"
    assert [(c.article, c.paragraph, c.item, c.status) for c in cited(text)] == [
        (*pinpoint, "verified")
        for pinpoint in [
            ("1", None, None),
            ("2", 1, 1),
            ("2", 1, 2),
            ("2", 2, None),
            *((id, None, None) for id in "234"),
        ]
    ]


@pytest.mark.parametrize(("quote", "status"), [("雨天减半", "verified"), ("雨天免费", "failed"), ("雨", "unverified")])
def test_a_quote_may_be_given_apart(cited, quote, status):
    assert cited(f"见{TITLE}第三条。", quote=quote)[0].status == status


@pytest.mark.parametrize(
    ("words", "status"),
    [
        ("第一条摊位应当在日出以后开张，但是售卖早点的摊位除外。", "verified"),
        ("第一条摊位应当在日出以后开张。", "failed"),
        ("第一条摊位应当在日出以后开张……", "verified"),
        ("第二条第一款：摊主有下列行为之一的，收回摊位：\n（二）把摊位转给外人的。\n第2页", "verified"),
        ("第二条第一款：摊主因病停业的，不适用前款。", "failed"),
    ],
)
def test_an_appendix_sets_the_law_out_whole(cited, words, status):
    assert [citation.status for citation in cited(f"正文。\n附：相关法律条文\n{TITLE}\n{words}")] == [status]


def test_a_changed_file_is_read_again(tmp_path):
    folder = law_folder(tmp_path)
    assert verify_citations(f"{TITLE}第五条", TOWN, sources=folder)[0].status == "failed"
    (folder / "market.md").rename(folder / "old.md")
    (folder / "market.md").write_text("# 青溪镇市集条例\n第五条 收摊时扫地。", encoding="utf-8")
    assert verify_citations(f"{TITLE}第五条", TOWN, sources=folder)[0].status == "verified"


def test_provisos_and_exceptions_that_are_not_carried_over_are_listed(law):
    found = audit(f"依据{TITLE}第一条、第二条第一款和第三条。", TOWN, sources=law)
    assert [(o.kind, str(o.place)) for o in found.omissions] == [
        ("proviso", "market.md:3"),
        ("exception", "market.md:11"),
        ("exception", "market.md:15"),
    ]
    assert audit(f"依据{TITLE}第一条，售卖早点的摊位除外。", TOWN, sources=law).omissions == []


def test_adverse_facts_that_are_not_carried_over_are_listed(prc):
    assert [o.about for o in audit(THEFT, prc).omissions] == ["the victim's forgiveness"]
    record = Record({"notes": "他没有逃逸。\n证人说那晚没看见他进茶棚，但听见了他的声音。"})
    [omission] = audit("证人称“那晚没看见他进茶棚”。", prc, record=record).omissions
    assert (omission.text, str(omission.place)) == ("但听见了他的声音。", "notes:2")


def test_words_put_in_a_witnesss_mouth_must_be_in_the_record():
    found = audit("证人称“那晚亲眼看见他进茶棚”。", TOWN, record=Record({"notes": "证人说那晚没看见他进茶棚。"}))
    assert failures(found) == {("那晚亲眼看见他进茶棚", "record")}


@pytest.mark.parametrize(
    ("old", "new", "failed"),
    [
        (
            "第二百六十四条",
            "第二百六十六条",
            {("《中华人民共和国刑法》第二百六十六条", "holding"), ("盗窃罪", "article")},
        ),
        ("第六十七条第三款", "第六十八条", {("第六十八条", "holding")}),
        ("第六十七条第三款", "第六十七条第一款", {("第六十七条第一款", "holding")}),
        ("", "", set()),
    ],
)
def test_an_article_must_be_about_what_it_is_cited_for(prc, old, new, failed):
    assert failures(audit(THEFT.replace(old, new), prc)) == failed


def test_with_no_texts_the_pack_vouches_only_for_what_it_knows(prc):
    found = audit(THEFT, prc)
    assert [statuses(citation) for citation in found.citations] == [{}, {"paragraph": "unverified"}]
    assert found.citations[0].fields["article"].checked_against.file.endswith(".law")
    assert (found.days, found.notices) == ([date(2019, 6, 10), date(2019, 3, 2)], [NO_SOURCES])


ENGLISH = """
[citing]
instrument = '(?P<title>The Town Code)(?P<same>(?P<number>(?P<short>(?!))))?'
first_pinpoint = 'article [0-9]'
pinpoint = '(?:(?P<article>article) |(?P<paragraph>paragraph) )(?P<number>\\d+)(?P<item>(?P<insert>(?P<through>(?!))))?'
"""


def test_a_pack_says_how_its_law_is_cited(write):
    from support import THEFT as RULES
    from support import law as source

    path = write("town.law", source(RULES))
    assert NO_CITATIONS in audit("See The Town Code, article 10.", load_pack(path)).notices
    other = write("other/town.law", source(RULES) + "\n")
    write("other/town.citations.toml", ENGLISH)
    found = audit("See The Town Code, article 10, article 11.", load_pack(other))
    assert [(c.article, c.status) for c in found.citations] == [("10", "verified"), ("11", "unverified")]
    write("third/town.citations.toml", "[citing]\npinpoint = 'article'")
    with pytest.raises(InputError, match="`pinpoint` needs the group"):
        audit("See it.", load_pack(write("third/town.law", source(RULES) + "\n\n")))


def test_the_amendments_lead_from_one_official_consolidation_to_the_next(shared):
    style = style_of(None)
    library = open_library(shared / "law", style)
    ours, theirs = (library.standing("刑法", "", day).provisions for day in (date(2021, 2, 28), date(2021, 3, 1)))
    first = library.editions["刑法"][0]
    assert len(ours) < len(theirs)
    # Two are laid out differently in the two copies, and one was changed by a decision that is no amendment.
    assert {id for id in ours if library.unexplained(first, id)} == {"126", "155", "190"}
    assert [paragraph[0].file.split("/")[1] for paragraph in ours["67"]] == ["versions", "versions", "amendments"]


@pytest.mark.parametrize(
    ("text", "on", "status"),
    [
        ("《民法典》第六百七十五条", "2021-01-01", "verified"),
        ("《民法典》第六百七十五条", "2020-12-31", "failed"),
        ("《合同法》第二百零六条", "2020-12-31", "unverified"),
        ("《合同法》第二百零六条", "2021-01-01", "failed"),
        ("《关于审理民间借贷案件适用法律若干问题的规定》第二十六条规定：“年利率24%”", "2020-08-19", "verified"),
        ("《关于审理民间借贷案件适用法律若干问题的规定》第二十六条规定：“年利率24%”", "2020-08-20", "failed"),
        ("《道路交通安全法》第九十一条", "2016-01-01", "unverified"),
        ("《刑法》第六十七条第三款", "2011-04-30", "failed"),
        ("《刑法》第六十七条第三款", "2011-05-01", "verified"),
        ("《刑法》第三百零三条第一款规定的开设赌场罪", "2019-01-01", "failed"),
        ("《刑法》第一百九十九条", "2015-11-01", "failed"),
    ],
)
def test_real_law_civil_and_criminal_on_each_side_of_a_change(shared, prc, text, on, status):
    assert [c.status for c in verify_citations(text, prc, sources=shared / "law", on=date.fromisoformat(on))] == [
        status
    ]


def test_a_neighbour_that_only_opens_with_the_same_common_words_is_not_read(shared, prc):
    omissions = audit("依照《刑法》第六十四条追缴。", prc, sources=shared / "law", on=date(2019, 6, 1)).omissions
    assert not [omission for omission in omissions if "累犯" in omission.text]
