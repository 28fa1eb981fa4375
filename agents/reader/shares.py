"""Co-defendants answer for the whole of a shared act, unless the account gives each a figure of their own."""

from collections import defaultdict
from collections.abc import Sequence

from lexhorn.agents.reader.matching import Hit, Matcher
from lexhorn.agents.reader.values import Figure


def shares(matcher: Matcher, figures: Sequence[Figure]) -> dict[str, Hit]:
    """For each defendant who is given just one such figure, where the defendants' figures differ."""
    people, given = matcher.people, defaultdict[str, list[Figure]](list)
    for hit, amount in figures:
        place = hit.slot[0]
        clause = matcher.narrative.clause(place)
        if people.among(clause.start, place) and matcher.marks["share"].search(matcher.text, clause.start, place):
            for name in people.named(place):
                given[name].append((hit, amount))
    single = {name: own[-1] for name, own in given.items() if len({amount for _, amount in own}) == 1}
    differ = len({amount for _, amount in single.values()}) > 1
    return {name: hit for name, (hit, _) in single.items()} if differ else {}
