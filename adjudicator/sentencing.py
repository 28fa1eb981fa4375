"""From the charges to a lawful range and a recommended sentence."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from lexhorn.adjudicator import ranges
from lexhorn.adjudicator.advice import Advice, Adviser, findings_for
from lexhorn.adjudicator.effects import Figures, effect_result, figure_of, supplement, values_of
from lexhorn.adjudicator.grounds import EXEMPT as EXEMPT
from lexhorn.adjudicator.grounds import SUSPEND as SUSPEND
from lexhorn.adjudicator.grounds import Charge as Charge
from lexhorn.adjudicator.grounds import Charged, Grounds
from lexhorn.adjudicator.outcomes import Hearing
from lexhorn.adjudicator.read_only import ReadOnlyList
from lexhorn.adjudicator.result import Addition, Count, Factor, Sentence, SentenceStep, Span, as_figure
from lexhorn.adjudicator.term_of_sentence import Term, combined_term, fit, step
from lexhorn.adjudicator.unchecked import unchecked
from lexhorn.adjudicator.values import CaseValues
from lexhorn.compiler.evaluate import Context, Imposed
from lexhorn.compiler.quantities import Number, round_half_up
from lexhorn.compiler.rules import Effect, Option, Pack

FINE = "fine"
# Rules may read the sentence and change it, so it is worked out again until it stands still.
MOST_ROUNDS = 6


class _Sentenced(NamedTuple):
    grounds: Grounds
    term: Term | None
    steps: list[SentenceStep]
    supplements: dict[str, Number | None]
    # Only where an adviser proposed the term.
    interval: Sequence[Term] = ()
    factors: Sequence[Factor] = ()


class _Draft(NamedTuple):
    """One round's sentence. Only the last round's is written out."""

    counts: list[_Sentenced]
    term: Term | None
    supplements: dict[str, Number | None]
    probation: Number | None
    imposed: Imposed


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
        tried = _draft(charged.grounds(proposed), advice, charged.figures)
        sentencing = _written(tried, proposed, charged.figures) if tried.imposed == proposed else sentencing
    chances = (proposal.probation_chance for proposal in proposals if proposal.probation_chance is not None)
    chance = min(chances, default=None) if allowed else None
    return sentencing._replace(sentence=sentencing.sentence.model_copy(update={"probation_chance": chance}))


def _settled(charged: Charged, advice: Sequence[Advice | None], given: Imposed | None) -> Sentencing:
    grounds, ground = charged.grounds(given), charged.figures
    draft = _draft(grounds, advice, ground)
    for _ in range(MOST_ROUNDS - 1 if charged.reads_sentence else 0):
        if draft.imposed == given:
            break
        given, before = draft.imposed, grounds
        if (grounds := charged.grounds(given)) is not before:
            draft = _draft(grounds, advice, ground, draft.counts)
    return _written(draft, given, ground)


def _draft(
    grounds: list[Grounds], advice: Sequence[Advice | None], ground: Figures, earlier: Sequence[_Sentenced] = ()
) -> _Draft:
    """`earlier` are the counts of the round before, on the same advice."""
    counts = [
        _Sentenced(own, *earlier[n][1:])
        if earlier and own.sentences_as(earlier[n].grounds)
        else _sentence_count(own, advice[n], ground)
        for n, own in enumerate(grounds)
    ]
    term = counts[0].term if len(counts) == 1 else _combined([count.term for count in counts], counts)
    supplements: dict[str, Number | None] = {}
    for count in counts:
        for name, amount in count.supplements.items():
            supplements[name] = (before + (amount or 0) if (before := supplements.get(name)) else amount) or None
    probation = _probation(grounds, term[1], ground) if term and term[1] is not None else None
    sanctions = [(term[0].sanction.name, term[1])] if term else []
    imposed = Imposed((*sanctions, *dict.fromkeys(supplements).items()), probation is not None)
    return _Draft(counts, term, supplements, probation, imposed)


def _sentence_count(grounds: Grounds, advice: Advice | None, ground: Figures) -> _Sentenced:
    supplements = {option.sanction.name: figure_of(option.low, ground, at) for option, at in grounds.added}
    if advice and advice.fine is not None and FINE in supplements:
        option, at = next(pair for pair in reversed(grounds.added) if pair[0].sanction.name == FINE)
        supplements[FINE] = _lawful_fine(advice.fine, option, ground, at)
    if not (lawful := grounds.lawful):
        return _Sentenced(grounds, None, [], supplements)
    key, recent = (grounds.term_gist, values_of(grounds.term_figures, ground)), ground.pack.recent
    term, steps = recent.get(key) or recent.keep(key, grounds.recipe.term(ground))
    if not advice or term[1] is None:
        return _Sentenced(grounds, term, steps, supplements)
    term, interval = fit(advice.months, lawful), [fit(end, lawful) for end in advice.interval]
    steps = [*steps, step("advise", term[1], None, grounds.spans[1])]
    return _Sentenced(grounds, term, steps, supplements, interval, advice.factors)


def _combined(terms: Sequence[Term | None], counts: Sequence[_Sentenced]) -> Term | None:
    return combined_term([term for term in terms if term], _effects(counts))


def _effects(counts: Sequence[_Sentenced]) -> list[Effect]:
    return [counted.effect for count in counts for counted in count.grounds.effects]


def _written(draft: _Draft, given: Imposed | None, ground: Figures) -> Sentencing:
    counts, term = draft.counts, draft.term
    grounds = [count.grounds for count in counts]
    if len(counts) == 1:
        lawful = grounds[0].spans[2]
    else:
        lawful = ranges.spans(ranges.combined_range([own.lawful for own in grounds], _effects(counts)))
    interval = []
    if any(count.interval for count in counts) and term and term[1] is not None:
        ends = zip(*(count.interval or (count.term, count.term) for count in counts if count.term), strict=True)
        interval = [_combined(terms, counts) for terms in ends]
    sentence = _sentence(term, draft.supplements, draft.probation, interval)
    return Sentencing([_count(count, ground) for count in counts], lawful, sentence, draft.imposed, given, grounds)


def _count(sentenced: _Sentenced, ground: Figures) -> Count:
    grounds, recent = sentenced.grounds, ground.pack.recent
    name, article, clause = grounds.charge
    if (additions := recent.get(key := ("additions", clause, values_of(grounds.penalty_figures, ground)))) is None:
        additions = recent.keep(key, _additions(grounds, ground))
    if (effects := recent.get(of_effects := (grounds.gist, values_of(grounds.effect_figures, ground)))) is None:
        effects = recent.keep(of_effects, ReadOnlyList([effect_result(c, ground) for c in grounds.effects]))
    fields = {
        "charge": name,
        "article": article.id,
        "clause": clause.id,
        "range": grounds.spans[0],
        "additions": additions,
        "effects": effects,
        "lawful_range": grounds.spans[1],
        "may_exempt": grounds.may_exempt,
        "steps": sentenced.steps,
        "factors": [*sentenced.factors],
        "sentence": _sentence(sentenced.term, sentenced.supplements, None, sentenced.interval),
    }
    return unchecked(Count, fields)


def _additions(grounds: Grounds, ground: Figures) -> list[Addition]:
    penalty, at = grounds.penalty, grounds.at
    offered = [("alternative", penalty.alternatives), *((added.mode, added.options) for added in penalty.additions)]
    additions = []
    for mode, options in offered:
        if options:
            each = ReadOnlyList([supplement(option.sanction.name, option, ground, at) for option in options])
            additions.append(unchecked(Addition, {"mode": mode, "options": each}))
    return ReadOnlyList(additions)


def _lawful_fine(proposed: Number, option: Option, ground: Figures, at: Context) -> Number | None:
    """`None` where a bound rests on an unsettled fact, since no figure is then sure to be lawful."""
    low, high = (figure_of(bound, ground, at) for bound in (option.low, option.high))
    if (low is None) != (option.low is None) or (high is None) != (option.high is None):
        return low
    return max(low or 0, proposed if high is None else min(proposed, high))


def _probation(grounds: Sequence[Grounds], months: Number, ground: Figures) -> Number | None:
    """Half as long again as the term, within the pack's bounds, where every charge may be suspended."""
    for own in grounds:
        if not own.suspends:
            return None
    length = round_half_up(Fraction(3 * months, 2))
    for counted in (c for c in grounds[0].effects if "supervise" in c.effect.verbs):
        low, high = (figure_of(b, ground, counted.contexts[0]) for b in (counted.effect.low, counted.effect.high))
        length = max(low or 0, length if high is None else min(length, high))
    return length


def imposed_by(sentence: Sentence | None, pack: Pack) -> Imposed | None:
    """A result's or a judge's sentence, as rules read it. `exempt` and `fine_only` are no principal sanction."""
    if sentence is None:
        return None
    sanction = pack.vocabulary.sanctions.get(sentence.sanction)
    months = None if sentence.months is None else Fraction(str(sentence.months))
    principal = [(sanction.name, months)] if sanction and sanction.rank is not None else []
    added = [(name, None) for name in sentence.supplementary]
    return Imposed((*principal, *added), suspended=sentence.probation_months is not None)


def _sentence(
    term: Term | None,
    supplements: dict[str, Number | None],
    probation: Number | None,
    interval: Sequence[Term | None],
) -> Sentence:
    without_term = f"{next(iter(supplements))}_only" if supplements else EXEMPT
    fields = {
        "sanction": term[0].sanction.name if term else without_term,
        "months": as_figure(term[1]) if term else None,
        "probation_months": as_figure(probation),
        "fine": as_figure(supplements.get(FINE)),
        "supplementary": [*supplements],
        "interval_months": [as_figure(end[1]) or 0 for end in interval if end],
        "probation_chance": None,
    }
    return unchecked(Sentence, fields)
