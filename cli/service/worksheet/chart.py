"""What the chart of a sentence draws: the ranges, the recommendation, and what courts gave in like cases."""

from collections.abc import Sequence

from lexhorn.adjudicator.result import Defendant, Figure, Part, Span
from lexhorn.agents.labels import Labels
from lexhorn.agents.precedents.search import Precedent


class Mark(Part):
    """A stretch or a point, in months. A sanction with no term, such as life, is `beyond` the axis."""

    label: str
    words: str
    low: Figure | None
    high: Figure | None
    beyond: bool


class Alike(Part):
    case: str | None
    judged: str | None
    charges: list[str]
    excerpt: str
    words: str
    mark: Mark | None


class Chart(Part):
    statutory: list[Mark]
    lawful: list[Mark]
    recommended: Mark | None
    likely: Mark | None
    similar: list[Alike]


def chart_of(defendant: Defendant, precedents: Sequence[Precedent], say: Labels) -> Chart | None:
    if not defendant.range:
        return None
    recommended = likely = None
    if sentence := defendant.sentence:
        recommended = _point(sentence.sanction, sentence.months, say.sentence(sentence), say)
        if ends := sentence.interval_months:
            words = say("pair", say("interval"), say.bounds(*map(say.months, ends)))
            likely = Mark(label="", words=words, low=ends[0], high=ends[-1], beyond=False)
    return Chart(
        statutory=[_stretch(span, say) for span in defendant.range],
        lawful=[_stretch(span, say) for span in defendant.lawful_range],
        recommended=recommended,
        likely=likely,
        similar=[_alike(one, say) for one in precedents if one.defendant == defendant.name],
    )


def _has_no_term(name: str | None, say: Labels) -> bool:
    sanction = say.vocabulary.sanctions.get(name or "")
    return sanction is not None and sanction.rank is not None and sanction.kind is None


def _stretch(span: Span, say: Labels) -> Mark:
    beyond = span.min_months is None and span.max_months is None and _has_no_term(span.sanction, say)
    label = say.sanction(span.sanction)
    return Mark(label=label, words=say.range([span]), low=span.min_months, high=span.max_months, beyond=beyond)


def _point(sanction: str | None, months: Figure | None, words: str, say: Labels) -> Mark:
    """A fine alone, or no punishment, stands at nought."""
    if not months and _has_no_term(sanction, say):
        return Mark(label=say.sanction(sanction or ""), words=words, low=None, high=None, beyond=True)
    return Mark(label=say.months(months) if months else words, words=words, low=months or 0, high=None, beyond=False)


def _alike(one: Precedent, say: Labels) -> Alike:
    given, mark = one.sentence, None
    words = given.in_words(say) if given else say("unknown")
    if given and (given.months or _has_no_term(given.sanction, say)):
        mark = _point(given.sanction, given.months, words, say)
    judged = str(one.judged) if one.judged else None
    return Alike(case=one.case, judged=judged, charges=one.charges, excerpt=one.excerpt, words=words, mark=mark)
