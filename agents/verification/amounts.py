"""The checklist for sums of money, weights and the like: against one another, and against the record."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import accumulate, combinations

from lexhorn.agents.documents.sections import HALF_WIDTH
from lexhorn.agents.verification.briefs import FACTS, Brief
from lexhorn.agents.verification.findings import Place, failed, verified
from lexhorn.agents.verification.mentions import Checklist, Mention, note_retellings
from lexhorn.agents.verification.records import Record
from lexhorn.agents.verification.style import Style, value_of

NEAR = 16
# Among more figures than this, some two or three add up to almost anything by chance.
MOST_TERMS = 16
LONGEST_LIST = 200
ROUNDING = Fraction(1, 20)


def amounts_in(text: str, style: Style, end: int) -> Iterator[Mention]:
    words = style.figures
    units = {name.casefold(): unit for name, unit in words.units.items()}
    for found in words.amount.finditer(text, 0, end):
        value, (kind, factor) = value_of(found["number"]), units[found["unit"].casefold()]
        before, after = text[max(found.start() - NEAR, 0) : found.start()], text[found.end() : found.end() + NEAR]
        kind = "fine" if words.fine.search(before) else kind
        threshold = bool(words.threshold.search(after) or words.threshold_before.search(before))
        if value:
            value *= factor * ((found["power"] and value_of(f"1{found['power']}")) or 1)
            yield Mention(kind, value, *found.span(), bool(found["about"] or words.roughly.search(before)), threshold)


def note_amounts(amounts: Sequence[Mention], checklist: Checklist, record: Record | None) -> None:
    brief = checklist.brief
    of_the_case = [m for m in amounts if m.kind != "fine" and not m.threshold and not _is_history(brief, m)]
    facts = [m for m in of_the_case if brief.part_at(m.start) in FACTS]
    for mention in amounts:
        checklist.note(mention, "", None)
        if mention.threshold and brief.part_at(mention.start) == "reasoning":
            _note_threshold(mention, facts, checklist)
    note_retellings(of_the_case, checklist)
    recorded = list(_recorded(record, brief.style)) if record else None
    for mention in of_the_case:
        if brief.part_at(mention.start) in FACTS:
            _note_total(mention, facts, checklist)
        elif brief.part_at(mention.start) in ("reasoning", "verdict"):
            _note_support(mention, facts, checklist)
        if recorded is not None and brief.part_at(mention.start) != "heading":
            _note_record(mention, recorded, checklist)
    first: dict[tuple[str, Fraction], Mention] = {}
    for mention in facts:
        if (twin := first.setdefault((mention.kind, mention.value), mention)) is not mention:
            checklist.note(mention, "retold", checklist.agrees(twin))
            checklist.note(twin, "retold", checklist.agrees(mention))


def _is_history(brief: Brief, mention: Mention) -> bool:
    return brief.style.parts.history.search(brief.text, *brief.sentence_at(mention.start)) is not None


def _note_threshold(threshold: Mention, facts: Sequence[Mention], checklist: Checklist) -> None:
    """A threshold that is said to be reached, by facts that fall short of it even when all are added up."""
    brief, words = checklist.brief, checklist.brief.style.figures
    before, after = brief.text[max(threshold.start - NEAR, 0) : threshold.start], brief.text[threshold.end :][:NEAR]
    reached = words.reached.search(before)
    if (
        not reached
        or not words.at_least.search(after)
        or brief.style.omitting.negation.search(before[: reached.start()])
    ):
        return
    alike = {m.value: m for m in facts if m.kind == threshold.kind}
    if alike and sum(m.value for m in facts if m.kind == threshold.kind) < threshold.value:
        checklist.note(threshold, "found", checklist.clashes(alike[max(alike)], "the facts do not reach it"))


def _note_total(total: Mention, facts: Sequence[Mention], checklist: Checklist) -> None:
    brief = checklist.brief
    if total.rough or not brief.style.figures.total.search(brief.text[max(total.start - NEAR, 0) : total.start]):
        return
    part, (opening, _) = brief.part_at(total.start), brief.sentence_at(total.start)
    earlier = [m for m in facts if m.kind == total.kind and m.start < total.start and brief.part_at(m.start) == part]
    beside = [m for m in earlier if m.start >= opening]
    if terms := _summands(total, beside) or _summands(total, earlier):
        _note_sum(total, terms, "sum", checklist)
    elif len(beside) > 1 and _is_plain_list(total, beside, brief):
        listed = " + ".join(map(checklist.words, beside[:8]))
        checklist.note(total, "sum", checklist.clashes(beside[0], f"it is not the sum of {listed}"))


def _is_plain_list(total: Mention, terms: Sequence[Mention], brief: Brief) -> bool:
    """With no rate, deduction or earlier total in it."""
    words, (start, end) = brief.style.figures, brief.sentence_at(total.start)
    subtotals = (words.total.search(brief.text[max(m.start - NEAR, 0) : m.start]) for m in terms)
    return not (words.reckoning.search(brief.text, start, end) or any(subtotals) or any(m.rough for m in terms))


def _note_support(mention: Mention, facts: Sequence[Mention], checklist: Checklist) -> None:
    """What the court reasons from, or orders paid, it must have found."""
    alike = [m for m in facts if m.kind == mention.kind]
    found = [m for m in alike if checklist.brief.part_at(m.start) == "findings"]
    if terms := _summands(mention, found) or _summands(mention, alike) or _difference(mention, alike):
        _note_sum(mention, terms, "found", checklist)
    elif alike:
        nearest = min(alike, key=lambda m: abs(m.value - mention.value))
        reason = f"the facts give no such figure, nor any that add up to it; the nearest is {checklist.words(nearest)}"
        checklist.note(mention, "found", checklist.clashes(nearest, reason))


def _note_sum(total: Mention, terms: Sequence[Mention], name: str, checklist: Checklist) -> None:
    reason = f"from {', '.join(map(checklist.words, terms))}" if len(terms) > 1 else ""
    checklist.note(total, name, checklist.agrees(terms[0], reason))
    for term in terms:
        checklist.note(term, name, checklist.agrees(total))


def _note_record(mention: Mention, recorded: Sequence[tuple[Mention, Place]], checklist: Checklist) -> None:
    places = {m: place for m, place in recorded if m.kind == mention.kind}
    if terms := _summands(mention, list(places)) or _difference(mention, list(places)):
        checklist.note(mention, "record", verified(places[terms[0]]))
    elif places:
        nearest = min(places, key=lambda m: abs(m.value - mention.value))
        checklist.note(mention, "record", failed(places[nearest], "the record gives no such figure"))


def _recorded(record: Record, style: Style) -> Iterator[tuple[Mention, Place]]:
    for text in record.texts.values():
        for mention in amounts_in(text.text.translate(HALF_WIDTH), style, len(text.text)):
            yield mention, text.place(mention.start, mention.end)


def _summands(total: Mention, terms: Sequence[Mention]) -> tuple[Mention, ...]:
    """One that equals it, or else several that add up to it."""
    if same := next((term for term in terms if _matches(total, term.value, term.rough)), None):
        return (same,)
    terms = terms[-LONGEST_LIST:]
    if terms and _matches(total, sum(term.value for term in terms), rough=False):
        return tuple(terms)
    ends = {running: end for end, running in enumerate(accumulate((t.value for t in terms), initial=Fraction(0)))}
    for running, start in ends.items():
        if end := ends.get(running + total.value):
            return tuple(terms[start:end])
    few = (chosen for size in (2, 3) for chosen in combinations(terms, size)) if len(terms) <= MOST_TERMS else ()
    return next((chosen for chosen in few if sum(term.value for term in chosen) == total.value), ())


def _matches(mention: Mention, value: Fraction | int, rough: bool) -> bool:
    """A rough figure may stand for an exact one close by. Two rough ones must be the same."""
    return value == mention.value or (mention.rough != rough and abs(value - mention.value) <= ROUNDING * value)


def _difference(rest: Mention, terms: Sequence[Mention]) -> tuple[Mention, ...]:
    """What is left to repay."""
    terms = terms if len(terms) <= MOST_TERMS else ()
    by_value = {term.value: term for term in terms}
    return next(
        ((term, by_value[term.value - rest.value]) for term in terms if term.value - rest.value in by_value), ()
    )
