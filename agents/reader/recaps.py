"""An account often gives its occasions one by one, and their total as well. Only one telling may count."""

from collections.abc import Sequence
from fractions import Fraction

from lexhorn.agents.reader.acts import Told
from lexhorn.agents.reader.values import Claims, Found
from lexhorn.compiler.quantities import Number

Part = tuple[Told, Claims]
# What one stretch of the account tells: one act, or several where its cue splits it by figure.
Stretch = list[Part]
# Totals are often rounded, so one this near to the sum of the parts is taken for their sum.
TOLERANCE = Fraction(1, 20)


def counted_once(singly: Sequence[Stretch], recaps: Sequence[Stretch]) -> list[Part]:
    """The occasions one by one, unless their recap gives an amount that they do not add up to."""
    recap = max(recaps, key=_amount, default=[])
    if not singly:
        return recap
    singly = _without_unmarked_recap(singly)
    if (total := _holding_the_total(singly)) and _amount(total) >= _amount(recap):
        return _as_a_whole(total, singly)
    parts, whole, told = [part for stretch in singly for part in stretch], _amount(recap), sum(map(_amount, singly))
    complete = all(map(_amount, singly))
    if not whole or whole < told * (1 - TOLERANCE) or (complete and whole <= told * (1 + TOLERANCE)):
        return parts
    return _as_a_whole(recap, singly)


def _as_a_whole(recap: Stretch, singly: Sequence[Stretch]) -> list[Part]:
    """What the occasions show, such as a break-in or how many they were, still holds of the whole."""
    parts = [part for stretch in singly for part in stretch]
    flags = {key: found for _, claims in parts for key, found in claims.items() if found.value is True}
    (act, claims), *rest = recap
    if (tally := act.cue.tally) and tally not in claims and len(singly) > 1:
        flags[tally] = Found(len(singly), parts[0][0].hit.start, parts[-1][0].hit.end)
    return [(act, flags | claims), *rest]


def _without_unmarked_recap(singly: Sequence[Stretch]) -> Sequence[Stretch]:
    """A first or last stretch whose amount is the sum of all the others is their total."""
    for end, others, tolerance in ((singly[0], singly[1:], TOLERANCE), (singly[-1], singly[:-1], Fraction(0))):
        amounts = [amount for amount in map(_amount, others) if amount]
        if len(amounts) > 1 and abs(Fraction(sum(amounts) - _amount(end))) <= _amount(end) * tolerance:
            return others
    return singly


def _holding_the_total(singly: Sequence[Stretch]) -> Stretch | None:
    """The first or last occasion, if it also gives the total: its own figures and the others' add up to that."""
    for end, others in ((singly[-1], singly[:-1]), (singly[0], singly[1:])):
        whole, rest = _amount(end), sum(map(_amount, others))
        figures = [figure for _, claims in end for found in claims.values() for figure in found.figures]
        own = [figure for figure in figures if figure != whole]
        if len(end) == 1 and rest and whole in figures and own and whole - rest in (*own, sum(own)):
            return end
    return None


def _amount(stretch: Stretch) -> Number:
    return sum(found.summed for _, claims in stretch for found in claims.values())
