"""How two editions of the law differ, with each witness decided under both."""

from typing import Any, Literal

from lexhorn.adjudicator.case import Case
from lexhorn.adjudicator.decide import adjudicate
from lexhorn.adjudicator.result import Count, Defendant, Part, Result, Span
from lexhorn.compiler.diff.outcomes import Direction
from lexhorn.compiler.diff.search import Candidate, Comparison
from lexhorn.compiler.rules import Pack

# Wording and clause numbers are left out, since they are no change.
DECIDED = {"name", "verdict", "charges", "cited", "range", "lawful_range", "sentence", "clash"}
WAYS: tuple[Direction, ...] = ("harsher", "milder")


class Decision(Part):
    """What one edition makes of a witness."""

    case: dict[str, Any]
    verdict: str
    status: str
    charges: list[str]
    range: list[Span]


class Example(Part):
    article: str
    direction: Direction
    replays: bool
    old: Decision
    new: Decision


class Change(Part):
    article: str
    title: str
    direction: Direction | Literal["both"]
    witness: dict[str, Any]
    examples: list[Example]
    # The offences that change only because they are punished as this article says.
    borrowers: list[str]


class Differences(Part):
    changes: list[Change]
    # Changes outside any article.
    settings: list[str]
    unchanged: list[str]
    # Those of them that are proved so only up to this many acts of each action.
    bounds: dict[str, int]


def compare(comparison: Comparison, ids: list[str] | None = None) -> Differences:
    ids = comparison.ids if ids is None else ids
    suspects = [id for id in ids if not comparison.identical(id)]
    changed = {id: examples for id in suspects if (examples := _examples(id, comparison))}
    lenders = {id: lender for id in changed if (lender := comparison.lender(id)) in changed}
    lenders = {id: lender for id, lender in lenders.items() if lender not in lenders}
    changes = []
    for id in (id for id in changed if id not in lenders):
        borrowers = [borrower for borrower, lender in lenders.items() if lender == id]
        changes.append(_change(id, [e for each in (id, *borrowers) for e in changed[each]], borrowers, comparison))
    unchanged = [id for id in ids if id not in changed]
    bounds = {id: bound for id in suspects if id not in changed and (bound := comparison.bound(id))}
    old, new = (_settings(edition.pack) for edition in comparison.editions)
    settings = [name for name in old if old[name] != new.get(name, old[name])]
    return Differences(changes=changes, settings=settings, unchanged=unchanged, bounds=bounds)


def outcome(result: Result) -> list[Any]:
    """What a ruling decides, apart from how it is worded."""
    found: list[Any] = []
    for defendant in result.defendants:
        found.append(defendant.model_dump(include=DECIDED))
        if isinstance(defendant, Defendant):
            found.append([(a.id, a.status, a.range, a.depends_on) for a in defendant.articles])
            found.append([_consequences(count) for count in defendant.counts])
    return found


def _consequences(count: Count) -> list[Any]:
    added = [(a.mode, [(o.sanction, o.min, o.max) for o in a.options]) for a in count.additions]
    effects = [
        (e.article, e.mandatory, e.verbs, e.status, e.amount and (e.amount.min, e.amount.max)) for e in count.effects
    ]
    return [added, effects, [(step.range, step.percent, step.months) for step in count.steps]]


def _examples(id: str, comparison: Comparison) -> list[Example]:
    shown: dict[Direction, Example] = {}
    unconfirmed: dict[Direction, Example] = {}
    for candidate in comparison.candidates(id, shown):
        example = _replay(id, candidate, comparison)
        (shown if example.replays else unconfirmed).setdefault(example.direction, example)
    return list((shown or unconfirmed).values())


def _change(id: str, found: list[Example], borrowers: list[str], comparison: Comparison) -> Change:
    firsts = {example.direction: example for example in reversed(found)}
    examples = [firsts[way] for way in WAYS if way in firsts] or found[:1]
    title = next(v.title for edition in reversed(comparison.editions) for v in reversed(edition.rules.get(id, [])))
    first = examples[0]
    witness = max(first.new.case, first.old.case, key=lambda case: len(str(case["facts"])))
    direction = "both" if len(examples) > 1 else first.direction
    return Change(article=id, title=title, direction=direction, witness=witness, examples=examples, borrowers=borrowers)


def _replay(id: str, candidate: Candidate, comparison: Comparison) -> Example:
    cases = candidate.old, candidate.new
    results = [adjudicate(Case.from_data(case), e.pack) for case, e in zip(cases, comparison.editions, strict=True)]
    old, new = (_decision(id, case, result) for case, result in zip(cases, results, strict=True))
    replays = outcome(results[0]) != outcome(results[1])
    return Example(article=id, direction=candidate.direction, replays=replays, old=old, new=new)


def _decision(id: str, case: dict[str, Any], result: Result) -> Decision:
    (defendant,) = result.defendants
    assert isinstance(defendant, Defendant)
    article = next((article for article in defendant.articles if article.id == id), None)
    return Decision(
        case=case,
        verdict=defendant.verdict,
        status=article.status if article else "excluded",
        charges=defendant.charges,
        range=(article and article.range) or defendant.lawful_range,
    )


def _settings(pack: Pack) -> dict[str, object]:
    vocabulary = pack.vocabulary
    facts = {
        f"{action.name}.{fact.name}": fact for action in vocabulary.actions.values() for fact in action.facts.values()
    }
    declared = {fact: name for name, fact in reversed([*vocabulary.actor.items(), *facts.items()])}
    return {
        "milder law applies": pack.milder_law_applies,
        "series takes last law": pack.series_takes_last_law,
        "currency": vocabulary.currency,
        "the sanctions": [(s.name, s.rank, s.low, s.high) for s in vocabulary.sanctions.values()],
        **{f"the unit {name}": (unit.kind, unit.size) for name, unit in vocabulary.units.items()},
        **{f"the burden of proof on {name}": fact.burden_on_defence for fact, name in declared.items()},
        # The solver compares what both editions can be told. These change a case that is silent, or gives a birth.
        **{
            f"the values of {name}": (frozenset(f.type.choices) or f.domain, f.type.kind)
            for f, name in declared.items()
        },
        **{f"the date from which {name} is counted": fact.years_since for name, fact in vocabulary.actor.items()},
    }
