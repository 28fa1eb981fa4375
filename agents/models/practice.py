"""Evaluative facts, such as that an amount is huge, where the pack holds no standard of the day for them.

What courts did with like amounts is then the best guide. It gives a claim with a confidence, and never a rule.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from lexhorn.adjudicator import case
from lexhorn.adjudicator.claims import WEAK_BELOW
from lexhorn.adjudicator.result import Notice
from lexhorn.agents.models.evidence import Evidence
from lexhorn.agents.models.features import Part
from lexhorn.agents.models.second_look import Hearing
from lexhorn.agents.models.weights import Practice
from lexhorn.agents.reader.account import WEAK
from lexhorn.compiler.quantities import MASS, MONEY
from lexhorn.compiler.rules import Pack
from lexhorn.compiler.vocabulary import Fact, Term

# No fit on published judgments is surer than this.
MOST_SURE = 0.95
# Doubt favours the defendant, so a graver bracket that is merely likely is only put in doubt.
LEAST_SURE = 0.8
# A shorter description, such as a single adjective, turns up by chance.
LEAST_WORDS = 4
ESTIMATED = "{actor}: the pack has no standard of the day for `{term}`, so it is estimated from courts' practice"
ASSESSED = "{actor}: the reader took the circumstances to meet `{term}`, which is for the court to find"


@dataclass(frozen=True)
class Measure:
    """The least that a quantity adds up to over a defendant's acts, and the words that give it."""

    least: float
    quote: str | None


def unsettled_terms(hearing: Hearing) -> list[Term]:
    """Those open to the court, with no definition in force on an act's day or on the day of judgment."""
    pack, judged = hearing.setting.pack, hearing.setting.judged
    action, days = hearing.acts[0].action, {act.law_day for act in hearing.acts}

    def is_settled(term: Term) -> bool:
        periods = [d.authority.period for day in days for d in pack.definitions_of(term, action, day, judged)]
        return any(p.reach != "stands_in" or p.start <= max(judged or day, day) for p in periods for day in days)

    return [
        term
        for term in pack.vocabulary.actions[action].terms.values()
        if term.finding and len(term.actions) < len(pack.vocabulary.all_actions) and not is_settled(term)
        if not term.of_actor and not any(hearing.values.stated(term.finding, act) for act in hearing.acts)
    ]


def measures(hearing: Hearing, facts: Sequence[case.Fact]) -> dict[str, Measure]:
    """By the name of each sum of money or weight that is claimed of the acts."""
    values, found = hearing.values, {}
    for fact in hearing.setting.pack.vocabulary.actions[hearing.acts[0].action].facts.values():
        if fact.type.kind in (MONEY, MASS):
            domains = (values.domain(values.subject(fact, act)) for act in hearing.acts if values.stated(fact, act))
            if (least := sum(domain.intervals[0].low or 0 for domain in domains if domain.intervals)) >= 1:
                quote = next((told.quote for told in facts if fact.name in told.conditions), None)
                found[fact.name] = Measure(float(min(least, 10**18)), quote)
    return found


def chance(practice: Practice, amount: float) -> float:
    if amount < practice.start:
        return 0
    if practice.slope is None:
        return MOST_SURE
    return min(MOST_SURE, 1 / (1 + math.exp(-practice.slope * math.log(amount / practice.start))))


def claimed(finding: Fact, facts: Sequence[case.Fact], quote: str | None, confidence: float = 1) -> list[case.Fact]:
    """The finding, for each act among these facts. It is never given as the court's own."""
    acts = {fact.act: fact for fact in facts if fact.action}
    keys = {"conditions": {finding.name: True}, "confidence": int(100 * confidence) / 100, "quote": quote}
    return [
        case.Fact.model_validate(
            {"actor": fact.actor, "action": fact.action, **({"act": act} if act else {}), **keys}
            | {"side": "prosecution" if fact.side == "prosecution" else "record"}
        )
        for act, fact in acts.items()
    ]


def by_practice(hearing: Hearing, facts: Sequence[case.Fact], practices: Sequence[Practice]) -> Iterator[case.Fact]:
    """`practices` are those of the hearing's action."""
    if not practices:
        return
    findings = {term.name: term.finding for term in unsettled_terms(hearing)}
    amounts = measures(hearing, facts)
    for practice in practices:
        finding, amount = findings.get(practice.finding), amounts.get(practice.measure)
        if finding and amount and (sure := chance(practice, amount.least)) >= WEAK_BELOW:
            yield from claimed(finding, facts, amount.quote, sure if sure >= LEAST_SURE else WEAK)


def as_stated(hearing: Hearing, facts: Sequence[case.Fact], part: Part, evidence: Evidence) -> Iterator[case.Fact]:
    """What the defendant's own clauses say in the very words of a term's description."""
    for term in unsettled_terms(hearing):
        wordings = _wordings(term)
        for clause in part.clauses:
            if term.finding and any(evidence.says(words, clause) for words in wordings):
                yield from claimed(term.finding, facts, evidence.matcher.narrative.quote(clause.start, clause.end))
                break


def estimates(facts: Sequence[case.Fact], practices: Sequence[Practice], pack: Pack) -> list[Notice]:
    """A warning for each such claim that settles its term, so that nobody takes it for the law or for the record."""
    found = {}
    for fact in (fact for fact in facts if fact.action and fact.confidence >= WEAK_BELOW):
        terms = pack.vocabulary.actions[fact.action or ""].terms
        for term in (terms[name] for name, value in fact.conditions.items() if value is True and name in terms):
            if any(words in (fact.quote or "") for words in _wordings(term)):
                continue
            measures = {p.measure for p in practices if (p.action, p.finding) == (fact.action, term.name)}
            is_amount = any(told.quote == fact.quote and measures & told.conditions.keys() for told in facts)
            code, words = ("estimated", ESTIMATED) if is_amount else ("assessed", ASSESSED)
            details = {"actor": fact.actor, "term": term.name, "words": term.description or term.name}
            found[fact.actor, term.name] = Notice(code=code, message=words.format(**details), details=details)
    return list(found.values())


def _wordings(term: Term) -> list[str]:
    return [words for words in term.description.split("或") if len(words) >= LEAST_WORDS]
