"""Whether a defendant or somebody else acts in each clause.

This is stricter than `People.subject`, which trusts a judgment to speak of its defendants. Here a defendant takes
the lead from another person only by opening a clause, and an unnamed stranger can have it too.
"""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from lexhorn.agents.reader.matching import Matcher
from lexhorn.agents.reader.text import Clause

Agent = Literal["defendant", "other", "unknown"]


class _Person(NamedTuple):
    start: int
    end: int
    is_defendant: bool
    is_object: bool


def agents(matcher: Matcher, name: str, clauses: Sequence[Clause]) -> Iterator[Agent]:
    """For each of these clauses, in order. One that names nobody keeps the subject of the one before."""
    marks, text = matcher.marks, matcher.text
    subject: Agent = "unknown"
    for clause in clauses:
        is_led, doer = False, None
        for person in _persons(matcher, name, clause):
            if not person.is_defendant and marks.before("before_agent", text, person.start):
                # The doer of a passive has this clause alone.
                doer = person
            elif not person.is_defendant and marks.before("before_seen", text, person.start):
                subject, is_led = "other", True
            elif not is_led and (_opens(matcher, clause, person) or (subject == "unknown" and not person.is_object)):
                subject, is_led = "defendant" if person.is_defendant else "other", True
        if not is_led and subject == "other" and marks["turns_back"].match(text, clause.start):
            subject = "unknown"
        yield "other" if doer else subject


def is_plain_doer(matcher: Matcher, name: str, place: int) -> bool:
    """Whether the defendant opens the clause, and neither another subject nor a passive comes before this place."""
    clause = matcher.narrative.clause(place)
    before = [person for person in _persons(matcher, name, clause) if person.start < place and not person.is_object]
    if len(before) != 1 or not before[0].is_defendant or before[0].end > place:
        return False
    is_passive = matcher.marks["before_agent"].search(matcher.text, before[0].end, place)
    return _opens(matcher, clause, before[0]) and not is_passive


def _opens(matcher: Matcher, clause: Clause, person: _Person) -> bool:
    lead_in = matcher.marks["lead_in"]
    return person.start == clause.start or lead_in.fullmatch(matcher.text, clause.start, person.start) is not None


def _persons(matcher: Matcher, name: str, clause: Clause) -> list[_Person]:
    """Without those who are named only as the owner of something."""
    marks, text = matcher.marks, matcher.text
    named = (
        _Person(mention.start, mention.end, name in mention.defendants, mention.is_object)
        for mention in matcher.people.within(clause.start, clause.end)
    )
    unnamed = (
        _Person(*match.span(), False, marks.before("before_object", text, match.start()))
        for match in marks["stranger"].finditer(text, clause.start, clause.end)
    )
    return sorted(person for person in (*named, *unnamed) if not marks["owns"].match(text, person.end))
