import pytest
from support import THEFT, law

from lexhorn.agents.reader import check_cues, read_narrative
from lexhorn.compiler.load import load_pack

DOCUMENT = "document: {defendant_label: 被告人, surname: 林, after_name: 偷}\n"
ACT = "acts:\n  - action: steal\n    when: 偷走\n"


@pytest.fixture
def town(write):
    def with_cues(cues):
        write("town.cues.yaml", cues)
        return write("town.law", law(THEFT))

    return with_cues


def test_the_shipped_cues_have_no_fault(prc):
    assert check_cues(prc) == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
def test_a_new_pack_is_read_by_its_own_cues(town, encoding):
    cues = DOCUMENT + "units: {枚: coins}\n" + ACT + "    facts: {value: '值{figure}', place: {home: 屋里}}\n"
    pack = load_pack(str(town(cues.replace("\n", "\r\n").encode(encoding))))
    [fact] = read_narrative("被告人林海偷走屋里值1200枚的钟", pack).facts
    assert (fact.actor, fact.action, fact.conditions) == ("林海", "steal", {"value": "1200 coins", "place": "home"})


@pytest.mark.parametrize(
    ("cues", "line", "cause"),
    [
        ("acts: [\n", 2, "not valid YAML"),
        ("words: {a: &x b, c: *x}\n", 1, "aliases are not read"),
        ("words: " + "[" * 500 + "]" * 500, 1, "nested too deeply"),
        ("- acts\n", 1, "a mapping is needed"),
        ("actz: []\n", 1, "acts"),
        ("acts:\n  - action: steal\n", 2, "`when` is missing"),
        ("acts:\n  - action: stael\n    when: 偷\n", 2, "there is no action `stael`"),
        (ACT + "    when: 盗\n", 4, "given twice"),
        (ACT + "    facts: {valeu: '{figure}'}\n", 4, "value"),
        (ACT + "    facts: {value: 很贵}\n", 4, "needs `is` or a slot"),
        (ACT + "    facts: {armed: '{figure}'}\n", 4, "cannot give it"),
        (ACT + "    shows: {place: moon}\n", 4, "moon"),
        ("actor: {surrendered: '投(案'}\n", 1, "not a valid pattern"),
        ("actor: {surrendered: '(投+)+案'}\n", 1, "can repeat too often"),
        ("actor: {surrendered: '投?'}\n", 1, "matches where there is no text"),
        ("actor: {surrendered: '{comes}'}\n", 1, "there is no word `comes`"),
        ("words: {a: 'x{a}'}\n", 1, "defined by itself"),
        ("units: {枚: ducats}\n", 1, "a unit of the pack is needed"),
    ],
)
def test_a_fault_has_a_place_and_a_cause(town, cues, line, cause):
    [fault] = check_cues(load_pack(str(town(cues))))
    assert f"town.cues.yaml:{line}:" in str(fault)
    assert cause in str(fault)


def test_a_faulty_cue_fails_check_and_stops_a_reading(town, write, lexhorn):
    pack = town(DOCUMENT + "acts:\n  - action: stael\n    when: 偷\n")
    assert lexhorn("check", pack).code == 1
    ran = lexhorn("adjudicate", write("case.txt", "被告人林海偷走一只钟"), "--pack", pack)
    assert ran.code == 2
    assert "town.cues.yaml:3:" in ran.err


def test_a_pack_with_no_cues_says_so(write, lexhorn):
    ran = lexhorn("adjudicate", write("case.txt", "被告人林海偷走一只钟"), "--pack", write("town.law", law(THEFT)))
    assert ran.code == 2
    assert "has no cues" in ran.err
