"""A case as people save or type it gives the clean result, or an error with its place and cause."""

import json

import pytest
from support import THEFT, article, fact, law, pack_of, result_of, ruling

from lexhorn.adjudicator.documents import CaseError

CLEAN = """\
id: 案件一
date: 2020-03-04
facts:
  - actor: 张三
    action: steal
    conditions:
      value: 31200
      armed: false
      place: street
      weight: 1500 g
"""
JSON = json.dumps(
    {"id": "案件一", "date": "2020-03-04", "facts": [fact("steal", actor="张三", value=31200)]}, ensure_ascii=False
)


@pytest.fixture
def decide(lexhorn, write):
    pack = write("town.law", law(THEFT))
    return lambda content, name="case.yaml": lexhorn("adjudicate", write(name, content), "--pack", pack, "--json")


def outcome(ran):
    assert ran.code == 0, ran.err
    result = json.loads(ran.out)
    return result["case"], result["date"], result["defendants"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "gbk", "gb18030"])
@pytest.mark.parametrize(("name", "text"), [("case.yaml", CLEAN), ("case.json", JSON)])
def test_encodings_and_line_endings(decide, encoding, name, text):
    assert outcome(decide(text.replace("\n", "\r\n").encode(encoding), name)) == outcome(decide(text, name))


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        *(
            ("31200", value)
            for value in (
                "31,200",
                "31 200",
                "31_200",
                "３１２００",
                "３１，２００",
                "31200.00",
                "3.12e4",
                "31200 Coins",
            )
        ),
        *(
            ("2020-03-04", day)
            for day in (
                "2020/3/4",
                "2020.03.04",
                "2020年3月4日",
                "20200304",
                "4 March 2020",
                "Mar 4, 2020",
                "2020-03-04T09:30:00",
            )
        ),
        *(("false", word) for word in ("no", "NO", "False", "off", "否")),
        *(("1500 g", weight) for weight in ("1.5 kg", "1.5KG", "1500g", "1,500,000 mg")),
        ("street", "Street"),
        ("action: steal", "Action: STEAL"),
        ("facts:\n", "\n\nfacts:\n\n"),
    ],
)
def test_spellings(decide, clean, typed):
    assert outcome(decide(CLEAN.replace(clean, typed))) == outcome(decide(CLEAN))


def test_yaml_guesses_nothing(decide):
    case, _, (defendant,) = outcome(
        decide(CLEAN.replace("案件一", "1.10").replace("张三", "no").replace("street", "no"))
    )
    assert (case, defendant["name"]) == ("1.10", "no")
    assert outcome(decide(CLEAN.replace("31200", "031200")))[2][0]["governing"] == {"10": "2"}


@pytest.mark.parametrize(
    ("clean", "typed", "line", "cause"),
    [
        ("2020-03-04", "03/04/2020", 2, "day first or month first"),
        ("2020-03-04", "2021-02-29", 2, "no such day"),
        ("31200", "31,20", 7, "is not a number"),
        ("31200", "31.200,50", 7, "is not a number"),
        ("31200", "8:40", 7, "is not a number"),
        ("31200", ".inf", 7, "is not a number"),
        ("31200", "0x7A00", 7, "is not a unit"),
        ("31200", "-5", 7, "out of bounds"),
        ("31200", "5 kg", 7, "`kg` is not a unit of that"),
        ("31200", "9" * 41, 7, "at most 40 digits"),
        ("31200", "[1,200]", 7, "splits `1,200` at the comma"),
        ("31200", "[]", 7, "one value or more"),
        ("31200", "{min: 9, max: 3}", 7, "holds no value"),
        ("31200", "{minimum: 9}", 7, "no key `minimum`"),
        ("31200", "!!python/object/apply:os.getcwd []", 7, "tags are not read"),
        ("1500 g", "1500", 10, "needs a unit"),
        ("false", "maybe", 8, "not true or false"),
        ("street", "stret", 9, "did you mean street"),
        ("value", "valeu", 7, "did you mean value"),
        ("steal", "stael", 5, "did you mean steal"),
        ("    action: steal\n", "    action: steal\n    side: judge\n", 6, "no side `judge`"),
        ("    action: steal\n", "    action: steal\n    confidence: 90\n", 6, "from 0 to 1"),
        ("    action: steal\n", "", 6, "needs an `action`"),
        ("  - actor: 张三\n    action", "  - action", 4, "actor: is missing"),
        ("      armed", "\tarmed", 8, "not valid YAML"),
    ],
)
def test_bad_input_names_its_place_and_cause(decide, clean, typed, line, cause):
    ran = decide(CLEAN.replace(clean, typed))
    assert (ran.code, ran.out) == (2, "")
    assert f"case.yaml:{line}:" in ran.err and cause in ran.err


BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(12)
)
LIMITS = {
    "size": ("case.yaml", "#" * 5_000_001, "limit of 5 MB"),
    "facts": ("case.json", json.dumps({"facts": [{"actor": "A"}] * 2001}), "limit of 2,000"),
    "yaml nesting": ("case.yaml", "facts: " + "[" * 201 + "]" * 201, "limit of 200 levels"),
    "json nesting": ("case.json", "[" * 50_000, "limit of 200 levels"),
    "aliases": ("case.yaml", BOMB, "aliases expand"),
    "alias of itself": ("case.yaml", "facts: &a [*a]", "aliases expand"),
    "empty": ("case.yaml", "\n\n", "is empty"),
    "two cases": ("case.yaml", f"{CLEAN}---\n{CLEAN}", "holds 2 cases"),
    "pdf": ("case.txt", b"%PDF-1.7 ...", "a PDF"),
    "damaged": ("case.yaml", CLEAN.encode("utf-8-sig") + b"\xff", "case.yaml:11: not UTF-8"),
    "narrative with no cues": ("case.txt", "Ada took a bicycle.", "no cues"),
}


@pytest.mark.parametrize("kind", LIMITS)
def test_what_cannot_be_read_is_refused(decide, kind):
    name, content, cause = LIMITS[kind]
    ran = decide(content, name)
    assert ran.code == 2
    assert name in ran.err and cause in ran.err


def test_two_thousand_acts_are_decided():
    thefts = (fact("steal", act=f"a{n}", value=15) for n in range(2000))
    assert ruling(pack_of(THEFT), *thefts).governing == {"10": "2"}


def test_an_unnamed_act_beside_a_named_one_is_refused():
    with pytest.raises(CaseError, match="counted twice"):
        result_of(pack_of(THEFT), fact("steal", act="first", value=900), fact("steal", value=900))


def test_two_spellings_of_one_name_are_refused():
    with pytest.raises(CaseError, match="may be one person"):
        result_of(pack_of(THEFT), fact("steal", value=900), fact(actor="ADA", age=12))


def test_expect_and_id_never_change_the_ruling():
    pack, theft = pack_of(THEFT), fact("steal", value=5000)
    wished = ruling(pack, theft, id="acquit", expect={"defendants": [{"name": "Ada", "verdict": "not_guilty"}]})
    assert wished == ruling(pack, theft)


def test_a_view_drops_the_other_sides_claims():
    claims = fact("steal", side="prosecution", value=40_000), fact("steal", side="defence", value=2000)
    assert article(ruling(pack_of(THEFT), *claims), "10").depends_on == ["steal.value"]
    assert ruling(pack_of(THEFT), *claims, view="prosecution").governing == {"10": "2"}
    assert ruling(pack_of(THEFT), *claims, view="defence").verdict == "undetermined"


def test_an_array_in_json_lines_is_named(lexhorn, write):
    ran = lexhorn("batch", write("cases.jsonl", "[\n{}\n]\n"), "--out", "-", "--pack", "us-drugs")
    assert (ran.code, "cases.jsonl:1: a JSON array starts here" in ran.err) == (1, True)
