"""Whether a sentence is one that the law allows. Each fault is put in words that a model can act on."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from lexhorn.adjudicator.ranges import added_term
from lexhorn.adjudicator.result import Count, EffectResult, Figure, Span, Supplement
from lexhorn.adjudicator.sentencing import EXEMPT, FINE
from lexhorn.agents.judge.judgment import Added, Holding, Penalty
from lexhorn.agents.judge.standing import Bench, Standing

ONLY = "_only"


def is_timed(span: Span) -> bool:
    return span.min_months is not None or span.max_months is not None


def without_term(count: Count) -> list[str]:
    """The lawful values of `sanction` that are no principal sanction."""
    if count.range and not count.lawful_range:
        return [EXEMPT]
    alone = (o.sanction for a in count.additions if a.mode in ("or_only", "alternative") for o in a.options)
    return [*(name + ONLY for name in alone), *[EXEMPT] * count.may_exempt]


def choices(spans: Sequence[Span], others: Sequence[str] = ()) -> str:
    terms = (f"{s.sanction} {between(s.min_months, s.max_months)} months" if is_timed(s) else s.sanction for s in spans)
    return ", or ".join([*terms, *others])


def between(low: Figure | None, high: Figure | None) -> str:
    if low is None or high is None:
        return f"from {low}" if low is not None else f"up to {high}" if high is not None else "of any amount"
    return f"from {low} to {high}"


def _within(figure: Figure | None, low: Figure | None, high: Figure | None) -> bool:
    return figure is not None and figure > 0 and (low or 0) <= figure <= (figure if high is None else high)


def sentence_faults(holding: Holding, bench: Bench, standing: Standing) -> Iterator[str]:
    counts, sentence = bench.defendant.counts, holding.sentence
    if not counts or sentence is None:
        if counts:
            yield "a conviction needs a `sentence`"
        elif sentence or holding.counts:
            yield "nobody is sentenced without a conviction: `sentence` must be null, and `counts` empty"
        return
    several = len(counts) > 1
    if len(holding.counts) != len(counts) and (several or holding.counts):
        yield (
            f"`counts` needs one penalty for each of the {len(counts)} charges" if several else "`counts` must be empty"
        )
        return
    for count, penalty, effects in zip(counts, holding.counts or [sentence], standing.effects, strict=True):
        faults = (
            *_term_faults(penalty, count.lawful_range, without_term(count)),
            *_added_faults(penalty, count, effects, bench),
        )
        yield from (f"for {count.charge}, {fault}" for fault in faults)
    if holding.counts:
        yield from _combined_faults(sentence, holding.counts, bench, standing)
    yield from _probation_faults(sentence, standing)


def _term_faults(penalty: Penalty, lawful: Sequence[Span], others: Sequence[str]) -> Iterator[str]:
    span, months = next((span for span in lawful if span.sanction == penalty.sanction), None), penalty.months
    if span and is_timed(span):
        allowed = _within(months, span.min_months, span.max_months)
        if months and allowed and months % 1 and months not in (span.min_months, span.max_months):
            yield "the term must be whole months"
    else:
        allowed = months is None and (span is not None or penalty.sanction in others)
    if not allowed:
        given = penalty.sanction[:40] + ("" if months is None else f" of {months} months")
        yield f"{given} is outside the lawful range: {choices(lawful, others)}"


def _added_faults(penalty: Penalty, count: Count, effects: Sequence[EffectResult], bench: Bench) -> Iterator[str]:
    names = [part.sanction for part in penalty.added]
    if len(set(names)) < len(names):
        yield "a sanction is added twice"
    if penalty.sanction == EXEMPT:
        yield from ["nothing is added where punishment is remitted"] * bool(names)
        return
    alone = penalty.sanction.removesuffix(ONLY) if penalty.sanction.endswith(ONLY) else None
    if alone and alone not in names:
        yield f"{penalty.sanction[:40]} needs {alone[:40]} in `added`"
    groups = [
        (a.options, a.mode in ("required", "or_only")) for a in count.additions if alone or a.mode != "alternative"
    ]
    groups += [([e.amount], e.mandatory) for e in effects if "add" in e.verbs and e.amount]
    for options, required in groups:
        offered = [option.sanction for option in options]
        chosen = set(offered).intersection(names)
        if required and not chosen:
            yield f"the law requires {' or '.join(offered)} in `added`"
        elif len(chosen) > 1:
            yield f"only one of {' and '.join(offered)} may be added"
    for part in penalty.added:
        option = next((o for options, _ in groups for o in options if o.sanction == part.sanction), None)
        if option is None:
            yield f"the law does not allow {part.sanction[:40]} to be added"
        else:
            yield from _amount_faults(part, option, bool(option.formula) and bench.is_unsettled(count.article, option))


def _amount_faults(part: Added, option: Supplement, unsettled: bool) -> Iterator[str]:
    if unsettled or not (option.unit or option.sanction == FINE):
        if part.amount != option.min:
            cause = "its bounds rest on an unsettled fact" if unsettled else "it has no measure"
            yield f"the `amount` of {part.sanction} must be {'null' if option.min is None else option.min}: {cause}"
    elif part.amount != option.min and not _within(part.amount, option.min, option.max):
        yield f"the `amount` of {part.sanction} must be {between(option.min, option.max)} {option.unit}".strip()


def _combined_faults(sentence: Penalty, counts: Sequence[Penalty], bench: Bench, standing: Standing) -> Iterator[str]:
    """The heaviest kind absorbs the milder. Terms of that kind add up as far as the pack's rule allows."""
    if any(count.probation_months is not None for count in counts):
        yield "probation belongs to `sentence`, not to one of `counts`"
    sanctions = bench.pack.vocabulary.sanctions
    principal = [sanctions[c.sanction] for c in counts if c.sanction in sanctions]
    spans, others = [], [c.sanction for c in counts if c.sanction != EXEMPT] or [EXEMPT]
    if heaviest := max(principal, key=lambda sanction: sanction.rank or 0, default=None):
        terms = [c.months for c in counts if c.sanction == heaviest.name and c.months]
        most = added_term(heaviest, [Fraction(str(term)) for term in terms], standing.rules) if terms else None
        high = None if most is None else int(most) if most % 1 == 0 else float(most)
        spans, others = [Span(sanction=heaviest.name, min_months=max(terms, default=None), max_months=high)], []
    yield from (f"for the charges together, {fault}" for fault in _term_faults(sentence, spans, others))
    amounts: dict[str, list[Figure]] = {}
    for part in (part for count in counts for part in count.added):
        amounts.setdefault(part.sanction, []).extend([part.amount] if part.amount else [])
    if sorted(part.sanction for part in sentence.added) != sorted(amounts):
        yield f"`sentence` must add just what the counts add: {', '.join(amounts) or 'nothing'}"
        return
    for part in sentence.added:
        total = round(sum(amounts[part.sanction]), 2)
        least = total if part.sanction == FINE else max(amounts[part.sanction], default=0)
        if not least <= (part.amount or 0) <= total:
            yield f"for the charges together, the `amount` of {part.sanction} must be {between(least, total)}"


def _probation_faults(sentence: Penalty, standing: Standing) -> Iterator[str]:
    length, term = sentence.probation_months, sentence.months
    if length is None:
        if term and standing.must_suspend:
            yield "the law requires this sentence to be suspended: give `probation_months`"
    elif not term or not standing.may_suspend:
        yield "the law does not allow this sentence to be suspended: `probation_months` must be null"
    else:
        high = min((period.max for period in standing.supervision if period.max is not None), default=None)
        low = max([min(term, high or term), *(period.min or 0 for period in standing.supervision)])
        if not _within(length, low, high) or length % 1:
            yield f"`probation_months` must be whole, and {between(low, high)}"
