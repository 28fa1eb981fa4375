"""What is debated, and the answers that it can be given."""

import pytest
from debaters import DISPUTED, HIGH, LOW, case_of
from support import THEFT, fact, offence, pack_of, result_of

from lexhorn.adjudicator.case_files import case_of as read_case
from lexhorn.adjudicator.case_files import read_documents
from lexhorn.adjudicator.decide import adjudicate
from lexhorn.adjudicator.literals import read_values
from lexhorn.agents.debate.gate import MOST_ISSUES, Gate
from lexhorn.agents.debate.hearing import NeedsModel, debate
from lexhorn.agents.debate.options import as_written
from lexhorn.compiler.load import load_pack

HARMLESS = [fact("steal", side="prosecution", value=5000), fact("steal", side="defence", value=2000)]


def gate_of(pack, *facts, gated=True, **keys):
    return Gate(result_of(pack, *facts, **keys), pack, [], "en", gated)


def options(gate):
    return {dispute.about: dispute.issue.options for dispute in gate.disputes}


@pytest.mark.parametrize(
    ("facts", "left_out"),
    [
        ([fact("steal", value=2000)], []),
        (HARMLESS, [("steal.value", "harmless")]),
        ([*DISPUTED, fact("steal", side="court", value=2000)], []),
        ([fact("steal", value=2000), fact("steal", value=3000)], [("f1, f2", "inconsistent")]),
    ],
)
def test_no_model_is_called_or_needed_where_no_dispute_matters(argue, town, facts, left_out):
    heard, requests = argue(case=case_of(*facts))
    assert requests == [] and not heard.debated and "no model is called" in heard.reason
    assert [(each.about, each.why) for each in heard.left_out] == left_out
    assert heard.result == heard.before and heard.transcript.turns == []
    assert debate(case_of(*facts), town, None) == heard


def test_an_open_gate_with_no_model_says_what_is_to_be_debated(town):
    with pytest.raises(NeedsModel, match=r"steal\.value.*--model"):
        debate(case_of(), town, None)


def test_only_the_dispute_that_matters_is_put_to_anyone(argue):
    weights = [fact("steal", side="prosecution", weight="2 kg"), fact("steal", side="defence", weight="1 kg")]
    heard, requests = argue(case=case_of(*DISPUTED, *weights))
    assert [issue.options for issue in heard.transcript.issues] == [[LOW, HIGH]]
    assert [each.about for each in heard.left_out] == ["steal.weight"]
    assert not any("steal.weight" in request.prompt for request in requests)


def test_an_unknown_amount_is_divided_where_the_law_divides_it(town):
    assert options(gate_of(town, fact("steal"))) == {
        "steal.value": ["under 1,000 coins", "at least 1,000 coins but under 30,000 coins", "at least 30,000 coins"]
    }


def test_a_threshold_of_a_sentencing_rule_divides_too():
    pack = pack_of(THEFT + 'article 17 "Youth"\n  clause 1\n    when age < 18\n    effect may lighten\n')
    gate = gate_of(pack, fact("steal", value=2000), fact(age={"min": 14, "max": 30}))
    assert options(gate) == {
        "age": ["at least 14 but at most 15", "at least 16 but at most 17", "at least 18 but at most 30"]
    }


def test_the_thresholds_of_a_total_allow_for_the_other_acts_and_survive_doubt_about_them(town):
    gate = gate_of(town, fact("steal", act="a", value=400), fact("steal", act="b"), fact("steal", act="c"))
    stretches = ["under 600 coins", "at least 600 coins but under 29,600 coins", "at least 29,600 coins"]
    assert options(gate) == {"b.value": stretches, "c.value": stretches}


@pytest.mark.parametrize(
    ("condition", "declared", "stretches"),
    [
        ("x > 2.5", "number", ["at most 2.5", "over 2.5"]),
        ("2 * x > 5", "integer", ["at most 2", "at least 3"]),
        ("x = 7", "number", ["under 7", "7", "over 7"]),
        ("x + 5 years > date", "date", ["on or before 2015-06-01", "on or after 2015-06-02"]),
    ],
)
def test_a_threshold_falls_on_the_side_that_the_law_puts_it(condition, declared, stretches):
    assert options(gate_of(pack_of(offence(condition, [f"x: {declared}"])), fact("act"))) == {"act.x": stretches}


def test_a_date_of_birth_is_divided_on_the_birthday(prc):
    """On the birthday itself a person's age is 18, but the law counts it only from the next day."""
    born = fact(born={"min": "2001-01-01", "max": "2003-01-01"})
    gate = gate_of(prc, fact("steal", value=9000, fault="intent"), born, region="CN-SH")
    assert options(gate)["born"] == [
        "on or after 2001-01-01 but on or before 2002-05-31",
        "2002-06-01",
        "on or after 2002-06-02 but on or before 2003-01-01",
    ]


def test_many_values_that_the_law_treats_alike_are_one_option():
    pack = pack_of(offence("kind is a or kind is h", ["kind: one of a, b, c, d, e, f, g, h"]))
    assert options(gate_of(pack, fact("act"))) == {"act.kind": ["a", "b or c or d or e or f or g", "h"]}


def test_a_regional_figure_is_law_and_is_not_debated(shared):
    pack = load_pack(str(shared / "conformance/harbour/harbour.law"))
    gate = gate_of(pack, fact("steal", value=1500), date="2019-11-05")
    assert gate.disputes == [] and [(each.about, each.why) for each in gate.left_out] == [("large_value", "parameter")]


def test_past_the_limit_claimed_facts_go_first_and_the_rest_are_named(town):
    unknown = [fact("steal", actor=f"Thief {number}") for number in range(MOST_ISSUES)]
    gate = gate_of(town, *unknown, *DISPUTED)
    assert len(gate.disputes) == MOST_ISSUES and gate.disputes[0].defendant == "Ada"
    assert [(each.defendant, each.why) for each in gate.left_out] == [(f"Thief {MOST_ISSUES - 1}", "too_many")]


def test_one_of_several_like_acts_is_told_by_its_quote(town):
    first = fact("steal", act="first", value=1000) | {"quote": "took a ring"}
    second = fact("steal", act="second") | {"quote": "took a watch"}
    assert "“took a watch”" in gate_of(town, first, second).disputes[0].issue.question


def test_ungated_the_settled_facts_are_let_in(town):
    gate = gate_of(town, fact("steal", value=2000), gated=False)
    assert {dispute.about: dispute.standing for dispute in gate.disputes} == {
        "steal.value": LOW,
        "steal.occurred": "yes",
    }


def test_on_the_conformance_cases_the_issues_are_depends_on_and_each_option_reads_back(shared):
    folder = shared / "conformance/harbour"
    pack, opened = load_pack(str(folder / "harbour.law")), 0
    paths = sorted((folder / "cases").glob("*.yaml"))
    documents = [
        *(d for path in paths for d in read_documents(path)),
        *[*read_documents(folder / "cases/random.jsonl")][:40],
    ]
    for document in documents:
        result = adjudicate(read_case(document), pack)
        gate = Gate(result, pack, [], "en")
        decisive = {(d.name, n) for d in result.defendants for a in getattr(d, "articles", ()) for n in a.depends_on}
        deferred = [each for each in gate.left_out if each.why in ("parameter", "too_many")]
        assert {(each.defendant, each.about) for each in (*gate.disputes, *deferred)} == decisive, result.case
        for dispute in gate.disputes:
            opened += 1
            for values in dispute.values.values():
                written = as_written(values, dispute.subject.fact, pack.vocabulary.currency)
                assert read_values(written, dispute.subject.fact, pack) == values
    assert opened > 20
