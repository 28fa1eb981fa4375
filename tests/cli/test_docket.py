import json

from support import THEFT, fact, pack_of

from lexhorn.adjudicator.case import Case
from lexhorn.adjudicator.decide import adjudicate


def test_a_person_lists_signs_and_shows(lexhorn, docket, docket_url, monkeypatch):
    for id, value in (("one\x1b[2J", 40_000), ("two", 5)):
        case = Case.from_data({"id": id, "date": "2020-06-01", "facts": [fact("steal", value=value)]})
        docket.rulings.add(case, adjudicate(case, pack_of(THEFT)))
    monkeypatch.setenv("LEXHORN_DOCKET", docket_url)
    signed = lexhorn("docket", "sign", 1, "--by", "林 岚", "--disagree", "--note", "too heavy")
    assert signed.out == "ruling 1: 林 岚 disagrees\n"
    assert lexhorn("docket", "list").out.splitlines() == [
        "2  two  Ada: not guilty  [unsigned]",
        "1  one [2J  Ada: guilty (theft)  [林 岚 disagrees]",
        "2 of 2 rulings",
    ]
    assert lexhorn("docket", "list", "--limit", 1).out.endswith("1 of 2 rulings; --offset 1 lists the next\n")
    assert [one["case"] for one in json.loads(lexhorn("docket", "list", "--unsigned", "--json").out)["items"]] == [
        "two"
    ]
    assert lexhorn("docket", "show", 1).out.endswith("林 岚 disagrees: too heavy\n")
    assert json.loads(lexhorn("docket", "show", 1, "--json").out)["result"]["cited"] == ["10"]
    for wrong in (
        ["show", 3],
        ["sign", 3, "--by", "Lin"],
        ["sign", 1],
        ["sign", 1, "--by", " "],
        ["list", "--limit", 0],
    ):
        assert lexhorn("docket", *wrong).code == 2
    assert len(docket.rulings.get(1).sign_offs) == 1


def test_a_misspelt_docket_is_not_created_by_reading_it(lexhorn, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("LEXHORN_DOCKET", raising=False)
    ran = lexhorn("docket", "list")
    assert (ran.code, ran.err, list(tmp_path.iterdir())) == (2, "docket.sqlite: there is no docket here yet\n", [])
