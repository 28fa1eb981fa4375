import json

import pytest
from support import THEFT, fact, law, pack_of

from lexhorn.adjudicator.case import Case
from lexhorn.adjudicator.docket import open_docket
from lexhorn.agents.pipeline import decide
from lexhorn.agents.precedents import search
from lexhorn.agents.precedents.importing import import_precedent
from lexhorn.agents.precedents.search import similar_cases
from lexhorn.agents.precedents.texts import Account

RULES = f"""{THEFT}
action wound
article 20 "Wounding"
  action wound
  norm prohibited
  charge "wounding"
  clause 1
    penalty custody or prison up to 3 years
"""
TOWN = pack_of(RULES)
STORY = "On market day Ada slipped behind the fishmonger's stall, lifted the cash box, and ran off along the quay."


def data(id, value=5000, *, cited=("10",), months=12, narrative=None, more=(), actor="Ada"):
    court = {
        "cited": list(cited),
        "defendants": [{"name": actor, "sentence": {"sanction": "prison", "months": months}}],
    }
    facts = [fact("steal", value=value, actor=actor), *more]
    return {"id": id, "date": "2020-06-01", "narrative": narrative or f"Case {id}.", "facts": facts, "expect": court}


def case(*arguments, **keys):
    return Case.from_data(data(*arguments, **keys))


def found(docket, new, limit=10):
    return [one.case for one in similar_cases(docket, new, decide(new, TOWN), TOWN, limit)]


@pytest.fixture
def library(tmp_path):
    with open_docket(tmp_path / "docket.sqlite") as docket:
        yield docket


def test_articles_count_first_then_bracket_then_facts_then_text(docket):
    surrendered = [fact(surrendered=True)]
    decided = [
        case("and-wounding", 5001, cited=("10", "20"), more=[*surrendered, fact("wound")]),
        case("other-bracket", 31_000, months=40, more=surrendered),
        case("other-facts", 1100, narrative="On market day a purse went missing along the quay."),
        case("other-text", 5002, more=surrendered),
        case("closest", 5003, more=surrendered, narrative="A cash box was lifted from the stall one night."),
    ]
    assert [import_precedent(docket, one, TOWN) for one in decided] == ["added"] * 5
    new = case("new", narrative=STORY, more=surrendered)
    assert found(docket, new) == [one.id for one in reversed(decided)]
    assert found(docket, new, 2) == ["closest", "other-text"]


def test_only_what_the_kernel_confirms_is_matched(library):
    assert import_precedent(library, case("too-little", 10), TOWN) == "unconfirmed"
    assert import_precedent(library, case("court-said-wounding", 6000, cited=("20",)), TOWN) == "unconfirmed"
    import_precedent(library, case("half", 7000, cited=("10", "20")), TOWN)
    import_precedent(library, case("heavier", 8000, months=60), TOWN)
    new = case("new")
    matches = {one.case: one.match for one in similar_cases(library, new, decide(new, TOWN), TOWN)}
    assert {id: (one.articles, one.bracket) for id, one in matches.items()} == {"heavier": (1, 0), "half": (0.5, 1)}
    assert found(library, case("wound", 1, more=[fact("wound")])) == []


@pytest.mark.parametrize(
    "again",
    [
        case("old", 6000, narrative="Quite another account."),
        case("copy", 6000, narrative=STORY),
        case(None, 6000, narrative=STORY.upper().replace(",", " ;\r\n")),
        case("renamed", 6000, narrative=STORY.replace("Ada", "Bea"), actor="Bea"),
        case(
            "edited", 6000, narrative=f"Heading. {STORY.replace('quay', 'pier')} She was caught at dusk by the watch."
        ),
        case("extract", 6000, narrative=STORY[:60]),
        case("same-facts", narrative="Quite another account."),
        Case.from_data({"facts": [fact("steal", value=6000) | {"quote": "lifted the cash box, and ran off"}]}),
    ],
    ids=lambda again: str(again.id),
)
def test_a_case_is_never_its_own_precedent(again, library, monkeypatch):
    monkeypatch.setattr(search, "SHORTLIST", 1)
    import_precedent(library, case("old", narrative=STORY), TOWN)
    import_precedent(library, case("other", 1500), TOWN)
    assert found(library, again, 1) == ["other"]


def test_a_chinese_account_is_known_under_other_names_and_widths():
    told = "2019年3月2日夜，被告人周甲翻过院墙，把邻居晾在廊下的3袋茶叶搬上三轮车，周甲次日在集上卖得4200元。"
    retold = told.replace("周甲", "周某某").replace("，", ", ").replace("4200", "４２００").replace("夜", "晚")
    other = "2019年3月9日，被告人吴乙趁店主午睡，从柜台抽屉里拿走现金4200元，当天被抓获。"
    assert Account(told, ["周甲"]).is_same(Account(retold, ["周某某"]))
    assert not Account(told, ["周甲"]).is_same(Account(other, ["吴乙"]))


def test_nobody_who_is_not_convicted_has_precedents(library):
    import_precedent(library, case("old"), TOWN)
    assert [found(library, case("new", value)) for value in (6000, None, 5)] == [["old"], [], []]


def test_importing_again_doubles_nothing_and_takes_a_correction(docket):
    again = [case("a", narrative=STORY), case("a", narrative=STORY), case("b", narrative=STORY)]
    again.append(case("a", narrative=f" {STORY}\n", months=9))
    assert [import_precedent(docket, one, TOWN) for one in again] == ["added", "unchanged", "unchanged", "updated"]
    new = case("new", 6000)
    assert [one.sentence.months for one in similar_cases(docket, new, decide(new, TOWN), TOWN)] == [9]
    assert docket.precedents.count() == 1


def test_the_commands_import_past_a_bad_line_and_search(lexhorn, write, tmp_path):
    flags = ["--pack", write("town.law", law(RULES)), "--docket", tmp_path / "d.sqlite"]
    lines = [data("a"), data("b", 10), data("c") | {"expect": None}, data("d", months="long"), data("e", "heaps")]
    cases = write("cases.jsonl", "\n".join(["{oops", *map(json.dumps, lines)]))
    new = write("new.json", json.dumps(data("new", 6000)))
    assert "no docket here yet" in lexhorn("precedents", "search", new, *flags).err
    ran = lexhorn("precedents", "import", cases, *flags)
    assert (ran.code, ran.out) == (1, "1 added, 0 updated, 0 unchanged, 1 unconfirmed, 4 failed\n")
    assert [line.split(":")[1] for line in ran.err.splitlines()] == ["1", "4", "5", "6"]
    assert (
        json.loads(lexhorn("precedents", "import", "-", "--json", *flags, stdin=cases.read_text()).out)["unchanged"]
        == 2
    )
    assert "  a (theft): prison 1 year\n" in lexhorn("precedents", "search", new, *flags).out
    assert json.loads(lexhorn("precedents", "search", new, "--json", *flags).out)[0]["brackets"] == ["10/1"]
    for nothing in (write("empty.jsonl", ""), tmp_path / "absent.jsonl"):
        assert lexhorn("precedents", "import", nothing, *flags).code == 2


def test_an_accomplice_has_the_precedents_and_the_article_of_the_offence(lexhorn, write, tmp_path):
    def stored(id, action, **conditions):
        facts = [fact(action, actor="甲", fault="intent", value=8000, **conditions)]
        keys = {"id": id, "date": "2019-06-01", "region": "CN-BJ", "facts": facts, "expect": {"cited": ["266"]}}
        return write(f"{id}.json", json.dumps(keys))

    agreed = {"criminal_proceeds": True, "knew_proceeds": True, "prior_collusion": True, "agreed_crime": "fraud"}
    docket = ["--docket", tmp_path / "docket.sqlite"]
    lexhorn("precedents", "import", stored("swindler", "defraud"), *docket)
    ran = lexhorn("judge", stored("fence", "conceal_proceeds", method="buy", **agreed), *docket)
    assert "符合第二十五条、第二百六十六条的规定，已构成诈骗罪" in ran.out and "swindler" in ran.out
