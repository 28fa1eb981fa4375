"""From the charges to a lawful range and a recommended sentence."""

from collections.abc import Hashable, Iterable, Sequence
from fractions import Fraction
from typing import Any, NamedTuple, cast

from lexhorn.adjudicator import ranges
from lexhorn.adjudicator.advice import Advice, Adviser, findings_for
from lexhorn.adjudicator.effects import (
    Counted,
    computed,
    counted_effects,
    effect_result,
    figure_of,
    gist,
    guideline_effects,
    supplement,
)
from lexhorn.adjudicator.outcomes import Hearing
from lexhorn.adjudicator.result import Addition, Count, Sentence, SentenceStep, as_figure
from lexhorn.adjudicator.term_of_sentence import Term, combined_term, fit, moves_term, recommend_term
from lexhorn.adjudicator.values import CaseValues
from lexhorn.compiler.evaluate import Act, Context, Imposed
from lexhorn.compiler.ground import Grounding
from lexhorn.compiler.quantities import Number, round_half_up
from lexhorn.compiler.rules import Article, Clause, Option, Penalty

FINE, EXEMPT, SUSPEND = "fine", "exempt", "suspend"
# Rules may read the sentence and change it, so it is worked out again until it stands still.
MOST_ROUNDS = 6


class Charge(NamedTuple):
    name: str
    article: Article
    clause: Clause


class _Basis(NamedTuple):
    """What the rules give for one charge. Its sentence follows from `gist` alone, with no further look at the case."""

    charge: Charge
    at: Context
    effects: list[Counted]
    guideline: list[Counted]
    lawful: ranges.Range
    gist: tuple[Hashable, ...]


class _Sentenced(NamedTuple):
    count: Count
    lawful: ranges.Range
    term: Term | None
    interval: list[Term]
    supplements: dict[str, Number | None]
    effects: list[Counted]


class Sentencing(NamedTuple):
    counts: list[Count]
    lawful: ranges.Range
    sentence: Sentence
    imposed: Imposed
    guideline: list[Counted]


def sentence_for(
    charges: Sequence[Charge], hearing: Hearing, values: CaseValues, adviser: Adviser | None = None
) -> Sentencing:
    """The guideline's sentence, or else what the adviser makes of it, as far as the law allows."""
    sentencing = _settle([(charge, None) for charge in charges], hearing, None)
    if adviser is None:
        return sentencing
    advised = [
        (charge, adviser(findings_for(count, _offending(charge, hearing), len(charges), values)))
        for charge, count in zip(charges, sentencing.counts, strict=True)
    ]
    return _settle(advised, hearing, sentencing.imposed) if any(advice for _, advice in advised) else sentencing


def _offending(charge: Charge, hearing: Hearing) -> list[Act]:
    """The acts that surely offend, or with none such those that may."""
    holds = {act: hearing.ground.holds(version, act, None) for version, act in hearing.applied_of(charge.article.id)}
    sure = [act for act, value in holds.items() if hearing.readings.certain(value)]
    return sure or [act for act, value in holds.items() if hearing.readings.possible(value)]


def _settle(advised: Sequence[tuple[Charge, Advice | None]], hearing: Hearing, imposed: Imposed | None) -> Sentencing:
    ground, recent = hearing.ground, hearing.ground.pack.recent
    rounds = MOST_ROUNDS if ground.reads_sentence(hearing.acts) else 1
    advice = [advice for _, advice in advised]

    def sentence_given(imposed: Imposed | None) -> Sentencing:
        bases = [_basis(charge, hearing, imposed) for charge, _ in advised]
        key = None if any(advice) else tuple([basis.gist for basis in bases])
        if (found := recent.get(key)) is None:
            found = _combine([_sentence_count(*pair, ground) for pair in zip(bases, advice, strict=True)], ground)
            if key:
                recent.keep(key, found)
        return Sentencing(*found, [step for basis in bases for step in basis.guideline])

    for _ in range(rounds):
        sentencing = sentence_given(imposed)
        if sentencing.imposed == imposed:
            break
        imposed = sentencing.imposed
    proposals = [proposal for proposal in advice if proposal]
    if len(proposals) < len(advised):
        return sentencing
    # The rules are asked about the suspended sentence, which stands only if they then allow it.
    proposed = sentencing.imposed._replace(suspended=True)
    allowed = all(
        _suspends(counted_effects(hearing, hearing.applied_of(charge.article.id), proposed, verb=SUSPEND))
        for charge, _ in advised
    )
    if allowed and all(proposal.suspend for proposal in proposals):
        tried = sentence_given(proposed)
        sentencing = tried if tried.imposed == proposed else sentencing
    chances = (proposal.probation_chance for proposal in proposals if proposal.probation_chance is not None)
    chance = min(chances, default=None) if allowed else None
    return sentencing._replace(sentence=sentencing.sentence.model_copy(update={"probation_chance": chance}))


def _suspends(effects: Iterable[Counted]) -> bool:
    return any(SUSPEND in counted.effect.verbs and counted.whole for counted in effects)


def _basis(charge: Charge, hearing: Hearing, imposed: Imposed | None) -> _Basis:
    (_, article, clause), ground = charge, hearing.ground
    assert clause.penalty is not None
    applied, recent = hearing.applied_of(article.id), ground.pack.recent
    for version, act in applied:
        if version is article and hearing.readings.possible(ground.clause_holds(article, clause, at := Context(act))):
            break
    effects = list(counted_effects(hearing, applied, imposed))
    of_effects = article, clause, *[gist(counted, ground) for counted in effects]
    if (lawful := recent.get(("lawful", of_effects))) is None:
        whole, sanctions = [c.effect for c in effects if c.whole], ground.pack.vocabulary.sanctions.values()
        lawful = recent.keep(("lawful", of_effects), ranges.lawful_range(article, clause, whole, sanctions))
    figures = computed(_supplementary(clause.penalty), ground, at) if article.figures else ()
    guideline = guideline_effects(hearing, article, clause, imposed) if lawful else []
    of_guideline = tuple([gist(counted, ground) for counted in guideline])
    return _Basis(charge, at, effects, guideline, lawful, (charge.name, figures, of_effects, of_guideline))


def _supplementary(penalty: Penalty) -> list[Option]:
    alternatives = [option for option in penalty.options if option.sanction.rank is None]
    return alternatives + [option for addition in penalty.additions for option in addition.options]


def _sentence_count(basis: _Basis, advice: Advice | None, ground: Grounding) -> _Sentenced:
    charge, at, effects, guideline, lawful, _ = basis
    article, clause, recent = charge.article, charge.clause, ground.pack.recent
    assert clause.penalty is not None
    whole = [counted.effect for counted in effects if counted.whole]
    remitted = any(effect.mandatory and effect.verbs == (EXEMPT,) for effect in whole)
    alternatives = [option for option in clause.penalty.options if option.sanction.rank is None]
    additions = recent.get(key := ("additions", clause, basis.gist[1]))
    if additions is None:
        additions = recent.keep(key, _additions(clause.penalty, alternatives, ground, at))
    added = [(addition.options[0], at) for addition in clause.penalty.additions if addition.mode != "optional"]
    added += [(c.effect.options[0], c.contexts[0]) for c in effects if c.effect.mandatory and "add" in c.effect.verbs]
    if not clause.range:
        added.insert(0, (alternatives[0], at))
    supplements = {} if remitted else {o.sanction.name: figure_of(o.low, ground, there) for o, there in added}
    if advice and advice.fine is not None and FINE in supplements:
        option, there = next(pair for pair in reversed(added) if pair[0].sanction.name == FINE)
        supplements[FINE] = _lawful_fine(advice.fine, option, ground, there)

    term = None
    steps: list[SentenceStep] = []
    if lawful:
        moving = [(c.clause, id(c.effect), c.whole, c.rule) for c in effects if moves_term(c.effect)]
        term_key = "term", clause, lawful, basis.gist[3], *moving
        term, steps = recent.get(term_key) or recent.keep(
            term_key, recommend_term(clause.range, lawful, effects, guideline, ground)
        )
    interval: list[Term] = []
    if advice and term and term[1] is not None:
        term, interval = fit(advice.months, lawful), [fit(end, lawful) for end in advice.interval]
        steps = [*steps, SentenceStep(kind="advise", range=ranges.spans(lawful), months=as_figure(term[1]))]
    count = Count(
        charge=charge.name,
        article=article.id,
        clause=clause.id,
        range=ranges.spans(clause.range),
        additions=additions,
        effects=[effect_result(counted, ground) for counted in effects],
        lawful_range=ranges.spans(lawful),
        may_exempt=any(EXEMPT in effect.verbs for effect in whole),
        steps=steps,
        factors=list(advice.factors) if advice and interval else [],
        sentence=_sentence(term, supplements, None, interval),
    )
    return _Sentenced(count, lawful, term, interval, supplements, effects)


def _additions(penalty: Penalty, alternatives: Sequence[Option], ground: Grounding, at: Context) -> list[Addition]:
    offered = [("alternative", alternatives), *((addition.mode, addition.options) for addition in penalty.additions)]
    return [
        Addition(mode=cast(Any, mode), options=[supplement(o.sanction.name, o, ground, at) for o in options])
        for mode, options in offered
        if options
    ]


def _lawful_fine(proposed: Number, option: Option, ground: Grounding, at: Context) -> Number | None:
    """`None` where a bound rests on an unsettled fact, since no figure is then sure to be lawful."""
    low, high = (figure_of(bound, ground, at) for bound in (option.low, option.high))
    if (low is None) != (option.low is None) or (high is None) != (option.high is None):
        return low
    return max(low or 0, proposed if high is None else min(proposed, high))


def _combine(counts: Sequence[_Sentenced], ground: Grounding) -> tuple[list[Count], ranges.Range, Sentence, Imposed]:
    effects = [counted.effect for count in counts for counted in count.effects]
    lawful = ranges.combined_range([count.lawful for count in counts], effects)
    term = combined_term([count.term for count in counts if count.term], effects)
    supplements: dict[str, Number | None] = {}
    for name, amount in (item for count in counts for item in count.supplements.items()):
        supplements[name] = ((supplements.get(name) or 0) + (amount or 0)) or None
    probation = _probation(counts, term[1], ground) if term and term[1] is not None else None
    sanctions = (*([(term[0].sanction.name, term[1])] if term else []), *((name, None) for name in supplements))
    imposed = Imposed(sanctions, suspended=probation is not None)
    interval = []
    if term and term[1] is not None and any(count.interval for count in counts):
        ends = zip(*(count.interval or (count.term, count.term) for count in counts if count.term), strict=True)
        interval = [combined_term([end for end in terms if end], effects) for terms in ends]
    sentence = _sentence(term, supplements, probation, interval)
    return [count.count for count in counts], lawful, sentence, imposed


def _probation(counts: Sequence[_Sentenced], months: Number, ground: Grounding) -> Number | None:
    """Half as long again as the term, within the pack's bounds, where every charge may be suspended."""
    if not all(_suspends(count.effects) for count in counts):
        return None
    length = round_half_up(months * Fraction(3, 2))
    for counted in (c for c in counts[0].effects if "supervise" in c.effect.verbs):
        low, high = (figure_of(b, ground, counted.contexts[0]) for b in (counted.effect.low, counted.effect.high))
        length = max(low or 0, length if high is None else min(length, high))
    return length


def _sentence(
    term: Term | None,
    supplements: dict[str, Number | None],
    probation: Number | None,
    interval: Sequence[Term | None],
) -> Sentence:
    without_term = f"{next(iter(supplements))}_only" if supplements else EXEMPT
    return Sentence(
        sanction=term[0].sanction.name if term else without_term,
        months=as_figure(term[1]) if term else None,
        probation_months=as_figure(probation),
        fine=as_figure(supplements.get(FINE)),
        supplementary=list(supplements),
        interval_months=[as_figure(end[1]) or 0 for end in interval if end],
    )
