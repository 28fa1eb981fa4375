"""The figures that a case gives for the pack's dated parameters."""

import re
from collections.abc import Mapping
from itertools import pairwise
from typing import Any

from lexhorn.adjudicator.documents import CaseError
from lexhorn.adjudicator.literals import plain, quoted, read_date, read_values
from lexhorn.compiler.rules import Pack
from lexhorn.compiler.vocabulary import DatedFigure, Fact
from lexhorn.grammar.source import suggest

Tables = Mapping[str, tuple[DatedFigure, ...]]
MOST_FIGURES = 1000


def read_parameters(written: Mapping[str, Any], pack: Pack) -> Tables:
    dated = {name.casefold(): fact for name, fact in pack.vocabulary.parameters.items() if fact.dated is not None}
    tables: dict[str, tuple[DatedFigure, ...]] = {}
    for key, table in written.items():
        parameter = dated.get(plain(key).casefold())
        if parameter is None:
            hint = suggest(key, dated, "remove it")
            raise CaseError(("parameters", key), f"the pack has no dated parameter {quoted(key)}; {hint}")
        if parameter.name in tables:
            raise CaseError(("parameters", key), f"the key `{parameter.name}` is given twice")
        if not isinstance(table, dict) or len(table) > MOST_FIGURES:
            cause = f"give a mapping of up to {MOST_FIGURES:,} figures, each under `DAY` or `DAY to DAY`"
            raise CaseError(("parameters", key), cause)
        tables[parameter.name] = _table(key, table, parameter, pack)
    return tables


def _table(key: str, table: dict[str, Any], parameter: Fact, pack: Pack) -> tuple[DatedFigure, ...]:
    figures: list[tuple[DatedFigure, str]] = []
    for days, value in table.items():
        try:
            ends = [read_date(day).toordinal() for day in re.split(r"\sto\s|[至~]", plain(days), maxsplit=1)]
            if ends[0] > ends[-1]:
                raise ValueError("the first day is after the last")
            figures.append((DatedFigure(ends[0], ends[-1], read_values(value, parameter, pack)), days))
        except ValueError as error:
            raise CaseError(("parameters", key, days), str(error)) from None
    figures.sort(key=lambda pair: pair[0].first)
    for (earlier, named), (later, days) in pairwise(figures):
        if later.first <= earlier.last:
            raise CaseError(("parameters", key, days), f"{quoted(named)} also gives a figure for one of these days")
    return tuple(figure for figure, _ in figures)
