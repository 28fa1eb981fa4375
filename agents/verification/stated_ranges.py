"""A range of punishment that a text gives as the law's, against the clauses of the charges that it names."""

from collections.abc import Sequence

from lexhorn.agents.verification.charges import Charge, place_of
from lexhorn.agents.verification.findings import Verdict, failed, verified
from lexhorn.agents.verification.mentions import Checklist, Mention, bounded, outside
from lexhorn.agents.verification.terms import months_of
from lexhorn.compiler.quantities import Number
from lexhorn.compiler.rules import Article, citation
from lexhorn.compiler.vocabulary import Sanction

Bounds = tuple[Number | None, Number | None]


def note_stated_ranges(checklist: Checklist, charges: Sequence[Charge], quoted: Sequence[tuple[int, int]]) -> None:
    """Any version of any charge named will do. What a party asks for is no statement of the law."""
    brief, words = checklist.brief, checklist.brief.style.figures
    ids = {id for charge in charges for id in charge.articles}
    rules = [rule for rule in brief.pack.articles if rule.is_offence and citation(rule.id) in ids]
    labelled = {sanction.label: sanction for sanction in brief.pack.vocabulary.sanctions.values()}
    for found in bounded(words.stated_range.finditer(brief.text, 0, brief.body_end), brief, "ranges"):
        sanction = next(
            (s for label, s in labelled.items() if label and brief.text.startswith(label, found.end())), None
        )
        durations = [words.duration.fullmatch(found[end] or "") for end in ("low", "high")]
        low, high = (months_of(duration) if duration else None for duration in durations)
        stated = low or high
        if not (rules and sanction and stated) or words.asked_for.search(brief.text, *brief.sentence_at(found.start())):
            continue
        for mention in outside([Mention("range", stated, *found.span("range"))], quoted):
            checklist.note(
                mention, "statutory", _checked((low or sanction.low, high or sanction.high), sanction, rules)
            )


def _checked(stated: Bounds, sanction: Sanction, rules: Sequence[Article]) -> Verdict:
    ranges = {
        (stretch.low or sanction.low, stretch.high or sanction.high): rule
        for rule in rules
        for clause in rule.clauses
        for stretch in clause.range
        if stretch.sanction is sanction
    }
    if stated in ranges:
        return verified(place_of(ranges[stated]))
    offered = ", ".join(f"{low} to {high}" for low, high in ranges)
    known = f"; the ranges of {sanction.label} are {offered} months" if ranges else ""
    return failed(place_of(rules[-1]), f"no charge that the text names has this range{known}")
