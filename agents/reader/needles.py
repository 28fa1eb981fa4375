"""What a text must hold for a pattern to match in it, so that most of a pack's cues are never searched for."""

import re
import warnings
from collections.abc import Iterator
from operator import add
from re import _parser
from typing import Any

# Characters, or pairs of them, of which every match has at least one.
Needles = frozenset[str]


def characters_and_pairs(text: str) -> set[str]:
    return {*text, *map(add, text, text[1:])}


def needles_of(source: str) -> tuple[Needles, ...]:
    """The most telling first. Whatever is not understood here asks for nothing, so the pattern is searched for."""
    try:
        with warnings.catch_warnings(action="error"):
            parsed = _parser.parse(source)
        return () if parsed.state.flags & re.IGNORECASE else tuple(sorted(_of_sequence(parsed), key=_commonness))
    except (re.error, Warning, RecursionError, OverflowError):
        return ()


def _commonness(needles: Needles) -> int:
    return sum(1 if len(needle) == 2 else 50 for needle in needles)


def _of_sequence(items: Any) -> Iterator[Needles]:
    before: list[str] = []
    for operator, argument in items:
        kind, here = operator.name, _characters(operator.name, argument)
        if here:
            yield frozenset([first + second for first in before for second in here] or here)
        elif kind == "SUBPATTERN" and not argument[1] & re.IGNORECASE:
            yield from _of_sequence(argument[3])
        elif kind in ("MAX_REPEAT", "MIN_REPEAT") and argument[0]:
            yield from _of_sequence(argument[2])
        elif kind == "BRANCH":
            best = [min(_of_sequence(choice), key=_commonness, default=frozenset()) for choice in argument[1]]
            yield from [frozenset().union(*best)] if all(best) else []
        before = here


def _characters(kind: str, argument: Any) -> list[str]:
    """Those that one step of a pattern takes, if it names a few."""
    if kind == "LITERAL":
        return [chr(argument)]
    if kind == "IN" and len(argument) <= 16 and all(operator.name == "LITERAL" for operator, _ in argument):
        return [chr(code) for _, code in argument]
    return []
