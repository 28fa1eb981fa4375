"""From the charges to a lawful range and a recommended sentence."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any, NamedTuple, cast

from lexhorn.adjudicator import ranges
from lexhorn.adjudicator.advice import Advice, Adviser, findings_for
from lexhorn.adjudicator.effects import Counted, Figures, computed, effect_result, figure_of, supplement, values_of
from lexhorn.adjudicator.grounds import SUSPEND as SUSPEND
from lexhorn.adjudicator.grounds import Charge as Charge
from lexhorn.adjudicator.grounds import Charged, Grounds, suspends
from lexhorn.adjudicator.outcomes import Hearing
from lexhorn.adjudicator.result import Addition, Count, Sentence, SentenceStep, Span, as_figure
from lexhorn.adjudicator.term_of_sentence import Term, combined_term, fit, recommend_term
from lexhorn.adjudicator.values import CaseValues
from lexhorn.compiler.evaluate import Context, Imposed
from lexhorn.compiler.quantities import Number, round_half_up
from lexhorn.compiler.rules import Option, Penalty

FINE, EXEMPT = "fine", "exempt"
# Rules may read the sentence and change it, so it is worked out again until it stands still.
MOST_ROUNDS = 6


class _Sentenced(NamedTuple):
    count: Count
    lawful: ranges.Range
    term: Term | None
    interval: list[Term]
    supplements: dict[str, Number | None]
    effects: list[Counted]


class Sentencing(NamedTuple):
    """`grounds` are what the rules gave when they read the sentence `given`."""

    counts: list[Count]
    lawful: list[Span]
    sentence: Sentence
    imposed: Imposed
    given: Imposed | None
    grounds: list[Grounds]


def sentence_for(
    charges: Sequence[Charge], hearing: Hearing, values: CaseValues, adviser: Adviser | None = None
) -> Sentencing:
    """The guideline's sentence, or else what the adviser makes of it, as far as the law allows."""
    charged = Charged(charges, hearing)
    sentencing = by_guideline(charged)
    return advised(sentencing, charged, values, adviser) if adviser else sentencing


def by_guideline(charged: Charged) -> Sentencing:
    return _settled(charged, [None] * len(charged.charges), None)


def advised(sentencing: Sentencing, charged: Charged, values: CaseValues, adviser: Adviser) -> Sentencing:
    counts = zip(sentencing.counts, charged.offending(), strict=True)
    advice = [adviser(findings_for(count, acts, len(charged.charges), values)) for count, acts in counts]
    if not (proposals := [proposal for proposal in advice if proposal]):
        return sentencing
    sentencing = _settled(charged, advice, sentencing.imposed)
    if len(proposals) < len(advice):
        return sentencing
    # The rules are asked about the suspended sentence, which stands only if they then allow it.
    proposed = sentencing.imposed._replace(suspended=True)
    allowed = charged.may_suspend(proposed)
    if allowed and all(proposal.suspend for proposal in proposals):
        tried = _sentence_given(proposed, charged.grounds(proposed), advice, charged.figures)
        sentencing = tried if tried.imposed == proposed else sentencing
    chances = (proposal.probation_chance for proposal in proposals if proposal.probation_chance is not None)
    chance = min(chances, default=None) if allowed else None
    return sentencing._replace(sentence=sentencing.sentence.model_copy(update={"probation_chance": chance}))


def _settled(charged: Charged, advice: Sequence[Advice | None], imposed: Imposed | None) -> Sentencing:
    sentencing = _sentence_given(imposed, charged.grounds(imposed), advice, charged.figures)
    for _ in range(MOST_ROUNDS - 1 if charged.reads_sentence else 0):
        if sentencing.imposed == sentencing.given:
            break
        if (grounds := charged.grounds(sentencing.imposed)) is sentencing.grounds:
            return sentencing._replace(given=sentencing.imposed)
        sentencing = _sentence_given(sentencing.imposed, grounds, advice, charged.figures)
    return sentencing


def _sentence_given(
    imposed: Imposed | None, grounds: list[Grounds], advice: Sequence[Advice | None], ground: Figures
) -> Sentencing:
    recent = ground.pack.recent
    key = None if any(advice) else tuple([(own.gist, values_of(own.figures, ground)) for own in grounds])
    if (found := recent.get(key)) is None:
        found = _combine([_sentence_count(*pair, ground) for pair in zip(grounds, advice, strict=True)], ground)
        if key:
            recent.keep(key, found)
    return Sentencing(*found, imposed, grounds)


def _sentence_count(grounds: Grounds, advice: Advice | None, ground: Figures) -> _Sentenced:
    charge, at, effects, guideline, lawful = grounds[:5]
    article, clause, recent = charge.article, charge.clause, ground.pack.recent
    assert clause.penalty is not None
    whole = [counted.effect for counted in effects if counted.whole]
    remitted = any(effect.mandatory and effect.verbs == (EXEMPT,) for effect in whole)
    key = "additions", clause, values_of(computed(clause.penalty.supplementary, at), ground)
    if (additions := recent.get(key)) is None:
        additions = recent.keep(key, _additions(clause.penalty, ground, at))
    added = [(addition.options[0], at) for addition in clause.penalty.additions if addition.mode != "optional"]
    added += [(c.effect.options[0], c.contexts[0]) for c in effects if c.effect.mandatory and "add" in c.effect.verbs]
    if not clause.range:
        added.insert(0, (clause.penalty.alternatives[0], at))
    supplements = {} if remitted else {o.sanction.name: figure_of(o.low, ground, there) for o, there in added}
    if advice and advice.fine is not None and FINE in supplements:
        option, there = next(pair for pair in reversed(added) if pair[0].sanction.name == FINE)
        supplements[FINE] = _lawful_fine(advice.fine, option, ground, there)

    term = None
    steps: list[SentenceStep] = []
    if lawful:
        term_key = grounds.term_gist, values_of(grounds.term_figures, ground)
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


def _additions(penalty: Penalty, ground: Figures, at: Context) -> list[Addition]:
    offered = [("alternative", penalty.alternatives), *((added.mode, added.options) for added in penalty.additions)]
    return [
        Addition(mode=cast(Any, mode), options=[supplement(o.sanction.name, o, ground, at) for o in options])
        for mode, options in offered
        if options
    ]


def _lawful_fine(proposed: Number, option: Option, ground: Figures, at: Context) -> Number | None:
    """`None` where a bound rests on an unsettled fact, since no figure is then sure to be lawful."""
    low, high = (figure_of(bound, ground, at) for bound in (option.low, option.high))
    if (low is None) != (option.low is None) or (high is None) != (option.high is None):
        return low
    return max(low or 0, proposed if high is None else min(proposed, high))


def _combine(counts: Sequence[_Sentenced], ground: Figures) -> tuple[list[Count], list[Span], Sentence, Imposed]:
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
    return [count.count for count in counts], ranges.spans(lawful), sentence, imposed


def _probation(counts: Sequence[_Sentenced], months: Number, ground: Figures) -> Number | None:
    """Half as long again as the term, within the pack's bounds, where every charge may be suspended."""
    if not all(suspends(count.effects) for count in counts):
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
