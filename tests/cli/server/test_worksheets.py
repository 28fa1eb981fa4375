"""What the web page is given: its files, and a ruling in words."""

import json
import re
import tomllib

import pytest
import yaml
from support import ROOT, THEFT, fact, pack_of

from lexhorn.adjudicator.case import Case
from lexhorn.agents.labels import joiner, labels_of
from lexhorn.agents.pipeline import decide
from lexhorn.cli.service import drafts
from lexhorn.cli.service.worksheet import answers, forms
from lexhorn.cli.service.worksheet.sheet import worksheet
from lexhorn.compiler.load import load_pack

PAGE = ROOT / "cli/server/page"


def sheet_of(case, pack, language="en"):
    return json.loads(answers.of_file(json.dumps(case).encode(), "request.json", language, None, pack))


def page_words(language):
    return dict(
        re.findall(r'^  "?([\w.-]+)"?:\s+"(.*)",$', (PAGE / f"words/{language}.js").read_text("utf-8"), re.MULTILINE)
    )


def test_both_languages_have_every_word_that_the_page_asks_for():
    english, chinese = page_words("en"), page_words("zh")
    blanks = [{key: set(re.findall(r"\{\d\}", text)) for key, text in words.items()} for words in (english, chinese)]
    assert blanks[0] == blanks[1]
    asked = {key for path in PAGE.rglob("*.js") for key in re.findall(r'\bt\("(.+?)"', path.read_text("utf-8"))}
    assert asked and asked <= english.keys()


def test_every_file_of_the_page_is_served_and_packaged_and_no_other(town):
    packaged = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["setuptools"]["package-data"]["*"]
    for path in filter(lambda path: path.is_file(), PAGE.rglob("*")):
        address = "/" if path.name == "index.html" else f"/page/{path.relative_to(PAGE).as_posix()}"
        assert town.http.get(address).content == path.read_bytes()
        assert f"**/*{path.suffix}" in packaged
    for address in ("/page/%2e%2e/app.py", "/page/", "/v1/page/fields?action=fly", "/v1/page/worksheet/99999"):
        assert town.http.get(address).status_code == 404


@pytest.mark.parametrize(
    ("written", "joined"),
    [
        ("a and (b or c)", "all"),
        ("a and b or c", "any"),
        ("(a or b)", "any"),
        ("(a or b) and (c or d)", "all"),
        ("unless a or b", "not_any"),
        ("not (a and b)", "not_all"),
        ("not (a or b) and c", "all"),
        ("unless not (a or b)", ""),
        ("count(acts where a or b) > 1", ""),
        ("a  # this or that\n and b", "all"),
        ("a and (b or c…", ""),
    ],
)
def test_what_joins_the_parts_of_a_condition(written, joined):
    assert joiner(written) == joined


@pytest.mark.parametrize(
    ("written", "chinese", "english"),
    [
        ("fault is not intent", "主观罪过 不是 故意", "fault is not intent"),
        ("total(value) >= 30_000 yuan", "合计（所窃财物的价值） ≥ 30,000元", "total (value) ≥ 30,000 yuan"),
        (
            "unless is_unit or age < 16",
            "并非：（被告是单位而非自然人 或 行为时的周岁年龄 < 16）",
            "not: (is unit or age < 16)",
        ),
        ("count(acts) >= 3", "行为次数 ≥ 3", "number of acts ≥ 3"),
        ("action is steal and date < 2015-11-01", "行为 为 盗窃财物 且 行为日期 < 2015-11-01", None),
    ],
)
def test_a_condition_is_said_by_its_labels(prc, written, chinese, english):
    assert labels_of(prc, "zh").condition(written, ["steal"]) == chinese
    assert english in (None, labels_of(prc, "en").condition(written, ["steal"]))


def test_names_come_back_in_the_packs_spelling_and_values_as_a_case_writes_them():
    stated = {"VALUE": {"over": "1,000", "max": 2000}, "place": ["住宅", "street"], "Weight": "1/3 g", "occurred": True}
    sheet = sheet_of({"facts": [{"actor": "Ada", "action": "Steal", "conditions": stated}]}, pack_of(THEFT))
    (given,) = sheet["case"]["facts"]
    assert (given["action"], given["act"], [*given["conditions"]]) == ("steal", "steal", ["value", "place", "weight"])
    assert {row["name"]: row["claims"][0]["value"] for row in sheet["people"][0]["groups"][0]["rows"]} == {
        "occurred": "true",
        "value": {"over": "1000 coins", "max": "2000 coins"},
        "weight": "1/3 g",
        "place": ["street", "home"],
    }


def test_a_ruling_made_under_another_pack_is_shown_as_it_was(prc):
    case = Case.from_data({"facts": [fact("steal", value=5000, place="home")]})
    sheet = worksheet(case, decide(case, pack_of(THEFT)), prc, "en")
    (person,) = sheet.people
    assert sheet.another_pack
    assert (person.verdict_words, person.summary[0]) == ("Guilty", ("Charge", "theft"))
    assert {row.name: row.claims[0].words for row in person.groups[0].rows} == {"value": "5000", "place": "home"}


@pytest.mark.parametrize("name", ["prc-lending", "us-drugs"])
def test_the_case_on_a_worksheet_gives_the_same_worksheet(name):
    pack = load_pack(name)
    cases = [
        case
        for path in pack.root.glob("cases/*.yaml")
        for case in yaml.load_all(path.read_text("utf-8"), yaml.BaseLoader)
    ]
    for case in [*cases[::8], *[case for case in cases if "parameters" in case][:3]]:
        first = sheet_of(json.loads(json.dumps(case).replace('"null"', "null")), pack, "zh")
        assert first["people"] and sheet_of(first["case"], pack, "zh") == first


def test_every_choice_and_unit_on_a_form_is_one_that_a_case_may_give():
    pack = pack_of(THEFT)
    fields = {field.name: field for field in forms.fields("steal", pack, "zh").fields}
    assert [(choice.value, choice.label) for choice in fields["place"].choices][:2] == [
        ("street", "street"),
        ("home", "住宅"),
    ]
    assert ([unit.value for unit in fields["weight"].units], fields["weight"].unit) == (["mg", "g", "kg", "t"], "g")
    for unit in (*fields["weight"].units, *fields["value"].units):
        name = "weight" if unit in fields["weight"].units else "value"
        assert sheet_of({"facts": [fact("steal", **{name: f"2 {unit.value}"})]}, pack)["people"]


@pytest.mark.parametrize(("language", "expected"), [("en", "prison 1 year to 3 years"), ("zh", "有期徒刑1年至3年")])
def test_the_playgrounds_sample_passes_and_decides_its_case(language, expected):
    sample, pack = answers.starter(language), pack_of(THEFT)
    assert drafts.check(drafts.Draft(draft=sample.draft), pack).findings == []
    (person,) = answers.under_draft(answers.Trying(**dict(sample), lang=language), pack).people
    assert person.summary[1][1] == expected


def test_a_narrative_reaches_the_models_even_where_the_pack_has_no_reader(town):
    assert town.http.post("/v1/page/unread", content="甲偷了一块表。".encode("gbk")).json() == {
        "narrative": "甲偷了一块表。"
    }


def test_a_question_about_a_dated_figure_names_its_day_and_the_answer_stays_with_the_case():
    pack, loan = load_pack("prc-lending"), fact("borrow", note_amount=10000, yearly_rate="24%", filed_on="2024-01-01")
    sheet = sheet_of({"date": "2023-02-13", "judged": "2024-02-13", "facts": [loan]}, pack)
    (asked,) = sheet["people"][0]["questions"]
    assert (asked["name"], asked["owner"], asked["day"]) == ("lpr", "parameter", "2023-02-13")
    answered = sheet_of(sheet["case"] | {"parameters": {"lpr": {asked["day"]: "3.65%"}}}, pack)
    assert ["Owed in all", "11,460 yuan"] in sheet_of(answered["case"], pack)["people"][0]["summary"]
