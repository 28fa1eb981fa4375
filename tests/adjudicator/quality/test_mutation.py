"""Mutants, the cases that kill them, and the solver's word on those that survive."""

import pytest
from support import fact, law, offence, pack_of

from lexhorn.adjudicator.case import Case
from lexhorn.adjudicator.decide import adjudicate
from lexhorn.adjudicator.expectations import differences
from lexhorn.adjudicator.quality.equivalence import Examiner
from lexhorn.adjudicator.quality.mutants import mutants_of
from lexhorn.adjudicator.quality.mutation import Suite, try_mutants
from lexhorn.adjudicator.quality.replay import Replay, mutated
from lexhorn.adjudicator.quality.scope import Scope, choose_articles
from lexhorn.compiler.load import compile_sources
from lexhorn.grammar.source import Source

KINDS = ("threshold", "comparison", "condition")
FACTS = ["value: money", "times: integer", "armed: boolean presumed false", "night: boolean presumed false"]


def mutants(pack, *kinds, articles=()):
    return mutants_of(Scope(pack, choose_articles(pack, articles)), kinds or KINDS)


def case(expect, *facts, date="2020-06-01"):
    return Case.from_data({"date": date, "facts": list(facts), "expect": {"defendants": [{"name": "Ada", **expect}]}})


def verdict(word, **conditions):
    return case({"verdict": word}, fact("act", **conditions))


def fates(pack, cases, *kinds, articles=()):
    made = mutants(pack, *kinds, articles=articles)
    suite = Suite([Replay(one, pack) for one in cases], {node for mutant in made for node in mutant.swaps})
    findings = list(try_mutants(made, suite, Examiner(pack)))
    assert suite.failing == []
    return {f"{finding.mutant.span.text}: {finding.mutant.change}": finding.fate for finding in findings}


@pytest.mark.parametrize(
    ("condition", "changes"),
    [
        ("value >= 1000 coins", ["1000 coins becomes 900 coins", "1000 coins becomes 1100 coins"]),
        ("1000 coins <= value", ["1000 coins becomes 900 coins", "1000 coins becomes 1100 coins"]),
        ("times >= 3", ["3 becomes 2", "3 becomes 4"]),
        ("times >= 50", ["50 becomes 45", "50 becomes 55"]),
        ("date < 2020-03-01", ["2020-03-01 becomes 2020-02-29", "2020-03-01 becomes 2020-03-02"]),
        ("judgment date <= date + 2 years", ["2 years becomes 22 months", "2 years becomes 26 months"]),
        ("times / 4 + value / 1 coins > 0", ["the divisor 4 becomes 3", "the divisor 4 becomes 5"]),
        ("value > 0", []),
        ("times = 2", []),
    ],
)
def test_a_threshold_moves_a_tenth_each_way(condition, changes):
    assert [mutant.change for mutant in mutants(pack_of(offence(condition, FACTS)), "threshold")] == changes


def test_a_threshold_needs_a_case_on_each_side():
    pack = pack_of(offence("value >= 1000 coins", FACTS))
    at, under, far = verdict("guilty", value=1000), verdict("not_guilty", value=999), verdict("not_guilty", value=5)
    assert list(fates(pack, [at, far], "threshold").values()) == ["survived", "killed"]
    assert list(fates(pack, [under], "threshold").values()) == ["killed", "survived"]
    assert set(fates(pack, [at, under]).values()) == {"killed"}


def test_a_case_kills_only_by_what_it_expects():
    pack = pack_of(offence("value >= 1000 coins", FACTS))
    assert set(fates(pack, [case({}, fact("act", value=1000))]).values()) == {"survived"}


def test_the_quick_trial_agrees_with_an_edit_of_the_source():
    """Each mutant is made again in the text, compiled, and decided by the adjudicator itself."""
    text = law(offence("value >= 1000 coins and (armed or times > 30) or night", FACTS))
    pack = compile_sources([Source("town.law", text)]).require()
    cases = [
        verdict("guilty", value=1000, armed=True, times=0),
        verdict("not_guilty", value=950, times=40),
        verdict("undetermined", value=1500),
        case({"cited": []}, fact("act", value=2000, times=30)),
    ]
    found = fates(pack, cases)
    assert {"killed", "survived"} <= set(found.values())
    for mutant in mutants(pack):
        old, _, new = mutant.change.replace("`", "").partition(" becomes ")
        edit = mutant.span.text.replace(old, new) if new else mutant.change.split()[-1]
        edited = compile_sources([Source("town.law", text[: mutant.span.start] + edit + text[mutant.span.end :])])
        fails = any(differences(one.expect, adjudicate(one, edited.require())) for one in cases)
        assert (found[f"{mutant.span.text}: {mutant.change}"] == "killed") == fails, mutant


def test_only_a_mutant_that_no_case_could_kill_is_discarded():
    pack = pack_of(offence("value >= 1000 coins and value >= 500 coins", FACTS))
    found = fates(pack, [verdict("guilty", value=5000)], "threshold", "condition")
    assert {name for name, fate in found.items() if fate == "equivalent"} == {
        "value >= 500 coins: 500 coins becomes 450 coins",
        "value >= 500 coins: 500 coins becomes 550 coins",
        "value >= 500 coins: is dropped, as if true",
    }


@pytest.mark.parametrize(("inside", "dropped"), [("armed", "armed"), ("counts", "night")])
def test_a_mutant_that_only_several_acts_show_is_not_discarded(inside, dropped):
    rules = offence(f"armed and total(value where {inside}) >= 1000 coins", FACTS)
    pack = pack_of(rules + "  define counts when armed or night\nterm counts of act\n")
    within = [mutant for mutant in mutants(pack, "condition") if mutant.span.text == dropped][-1]
    assert not Examiner(pack).is_equivalent(within)
    assert Examiner(pack).killing_case(within) is None


def test_a_term_that_is_idle_in_one_article_is_not_discarded_if_another_reads_it():
    rules = offence("armed and grave", FACTS) + "  define grave when armed or night\nterm grave of act\n"
    other = "article 11\n  action act\n  condition grave\n  norm prohibited\n  clause 1\n    penalty custody\n"
    dropped, cases = "night: is dropped, as if false", [verdict("not_guilty")]
    assert fates(pack_of(rules), cases, "condition")[dropped] == "equivalent"
    assert fates(pack_of(rules + other), cases, "condition", articles=["10"])[dropped] == "survived"


def test_a_mutant_that_moves_only_a_fine_is_not_discarded():
    rules = offence("armed and grave", FACTS) + "    plus fine from base\n  define grave when armed or night\n"
    rules += "  define base as 1 coins\n  define base as 5 coins when rich\n  define rich when value >= 100 coins\n"
    rules += "  define grave when rich\nterm grave of act\nterm rich of act\nterm base: money of act\n"
    assert set(fates(pack_of(rules), [verdict("not_guilty", value=1)], "threshold").values()) == {"survived"}


def test_an_offered_case_passes_and_kills_its_mutant():
    rule = "article 50\n  clause 1\n    when times >= 3 and night\n    effect must aggravate\n  action act\n"
    pack = pack_of(offence("value >= 1000 coins or armed", FACTS) + rule)
    for mutant in mutants(pack):
        offered = Case.from_data(Examiner(pack).killing_case(mutant))
        assert differences(offered.expect, adjudicate(offered, pack)) == []
        assert not Replay(offered, pack).passes(mutated(mutant.swaps))


def test_a_borrowed_clause_is_one_mutant():
    rules = offence("armed", FACTS) + "  clause 2\n    when times >= 3\n    penalty prison\n"
    pack = pack_of(rules + "article 11\n  action act\n  condition night\n  norm prohibited\n  punished as article 10\n")
    borrowed = case({"governing": {"11": "2"}}, fact("act", night=True, times=3))
    assert fates(pack, [borrowed], "threshold") == {
        "times >= 3: 3 becomes 2": "survived",
        "times >= 3: 3 becomes 4": "killed",
    }


def test_a_test_of_the_action_stays_where_facts_need_it():
    rules = "action sell\n  price: money\naction give\narticle 10\n  action sell, give\n"
    rules += "  condition action is sell and price > 0\n  norm prohibited\n  clause 1\n    penalty custody\n"
    assert [mutant.span.text for mutant in mutants(pack_of(rules), "condition")] == ["price > 0"]


def test_a_mutant_that_leaves_an_offence_with_no_clause_is_killed():
    rules = offence("armed", FACTS).replace("clause 1\n", "clause 1\n    when times < 3\n")
    pack = pack_of(rules + "  clause 2\n    when times >= 3\n    penalty prison\n")
    assert fates(pack, [verdict("guilty", armed=True, times=3)], "threshold")["times >= 3: 3 becomes 4"] == "killed"
