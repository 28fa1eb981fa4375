"""Each gate finds its fault, its witness replays, and a sound pack passes."""

import json

import pytest
from support import THEFT, article, law, pack_of, status

from lexhorn.adjudicator.case import Case
from lexhorn.adjudicator.decide import adjudicate
from lexhorn.compiler.gates.run import run_gates
from lexhorn.compiler.load import PackError

BRACKETS = """
action steal
  value: money
article 10
  action steal
  condition value >= 100 coins
  norm prohibited
  clause 1
    when value < 1000 coins
    penalty custody
  clause 2
    when value >= 1000 coins and value < 5000 coins
    penalty prison up to 3 years
  clause 3
    when value >= 5000 coins
    penalty prison from 3 years to 10 years
"""


def only_finding(rules):
    pack = pack_of(rules)
    (finding,) = run_gates(pack)
    cases = (Case.from_data(json.loads(line.partition(":")[2])) for line in finding.note.splitlines())
    return finding.code, (adjudicate(case, pack).defendants[0] for case in cases)


@pytest.mark.parametrize("rules", [THEFT, BRACKETS])
def test_a_sound_pack_passes(rules):
    assert run_gates(pack_of(rules)) == []


def test_an_offence_with_no_clause():
    code, replays = only_finding(BRACKETS.replace("value >= 1000", "value > 1000"))
    assert code == "no-clause"
    with pytest.raises(PackError, match="no clause"):
        next(replays)


def test_a_clause_that_never_holds():
    code, (replay,) = only_finding(BRACKETS + "  clause 4\n    when value < 50 coins\n    penalty life\n")
    assert (code, article(replay, "10").clauses["4"]) == ("never-holds", "excluded")


def test_an_article_that_never_holds():
    code, (replay,) = only_finding(BRACKETS.replace(">= 100 coins", ">= 100 coins and value < 100 coins"))
    assert (code, status(replay, "10")) == ("never-holds", "excluded")


def test_a_clause_that_never_rules():
    code, (replay,) = only_finding(BRACKETS + "  clause 4\n    when value > 9000 coins\n    penalty custody\n")
    assert (code, article(replay, "10").clauses["4"], replay.governing) == ("never-rules", "established", {"10": "3"})


def test_a_guard_that_is_always_true():
    code, (replay,) = only_finding(BRACKETS.replace("  norm", "  condition value >= 0\n  norm"))
    assert (code, status(replay, "10")) == ("always-true", "established")


def test_a_gap_between_brackets():
    rules = BRACKETS.replace("when value < 1000 coins", "otherwise").replace("value < 5000", "value < 4000")
    code, replays = only_finding(rules)
    assert (code, [replay.governing["10"] for replay in replays][:2]) == ("gap", ["2", "1"])


def test_a_graver_amount_with_a_milder_range():
    code, replays = only_finding(BRACKETS.replace("from 3 years to 10 years", "up to 2 years"))
    assert (code, [replay.governing["10"] for replay in replays]) == ("milder", ["2", "3"])


def test_a_clause_that_needs_several_acts_is_not_called_dead():
    assert run_gates(pack_of(BRACKETS + "  clause 4\n    when count(acts) >= 3\n    penalty life\n")) == []


@pytest.mark.parametrize("extra", ["actor\n  idle: boolean\n", "term idle of steal\n", "action idle\n"])
def test_what_nothing_reads(extra):
    assert [(found.code, "idle" in found.message) for found in run_gates(pack_of(BRACKETS + extra))] == [
        ("unused", True)
    ]


def test_a_term_with_no_definition_on_some_day():
    rules = BRACKETS.replace("value >= 100 coins", "large") + "term large of steal\ninterpretation old\n"
    rules += "  repealed on 2010-01-01\n  define large when value >= 100 coins\ninterpretation new\n"
    rules += "  in force from 2010-01-02\n  define large when value >= 200 coins\n"
    (finding,) = run_gates(pack_of(rules))
    assert (finding.code, "on 2010-01-01" in finding.message) == ("undefined-term", True)
    assert run_gates(pack_of(rules.replace("2010-01-02", "2010-01-01"))) == []


def test_a_waiver_covers_its_own_rule_and_must_be_needed():
    dead = "  clause {}\n    when value < 50 coins\n    penalty life\n"
    waiver = '    waive never-holds "the text says so"\n'
    assert run_gates(pack_of(BRACKETS + dead.format(4) + waiver)) == []
    assert [found.span.text for found in run_gates(pack_of(BRACKETS + dead.format(4) + waiver + dead.format(5)))] == [
        "clause 5"
    ]
    assert [found.code for found in run_gates(pack_of(BRACKETS + waiver))] == ["waiver"]
    blanket = pack_of(BRACKETS + dead.format(4), waiver.strip())
    assert {found.code for found in run_gates(blanket)} == {"never-holds", "waiver"}


def test_strict_fails_on_a_warning(lexhorn, write):
    pack = write("town.law", law(BRACKETS + "action idle\n"))
    assert (lexhorn("check", pack).code, lexhorn("check", "--strict", pack).code) == (0, 1)
