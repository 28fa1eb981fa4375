"""The geometry of a chart of brackets. Across is in percent and down in pixels, so text keeps its size on a phone."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from lexhorn.adjudicator.ranges import spans
from lexhorn.agents.phrases import Phrases
from lexhorn.compiler.rules import Article, Clause, Stretch, severity

MOST_TICKS = 5
TICK_STEPS = (1, 2, 3, 6, 12, 24, 36, 60, 120)
MARGIN, COLUMN, MOST_FOR_COLUMNS, THINNEST_BAR = 2.0, 13.0, 45.0, 0.8
LABEL_HEIGHT, LANE_HEIGHT, GAP = 44, 14, 12
COLOURS = 6


class Mark(NamedTuple):
    """A bar on the axis, or a dot with no width in the column of a sanction that has no length."""

    x: float
    width: float
    y: int
    colour: int
    endless: bool
    words: str


class Row(NamedTuple):
    y: int
    bottom: int
    label: str
    words: str
    marks: list[Mark]


@dataclass(frozen=True)
class Chart:
    rows: list[Row]
    ticks: list[tuple[float, int]]
    # Where the axis ends and the columns begin.
    axis_end: float
    unit: str
    legend: list[tuple[int, str]]

    @property
    def bottom(self) -> int:
        return self.rows[-1].bottom


def bracket_chart(article: Article, say: Phrases) -> Chart | None:
    clauses = sorted((clause for clause in article.clauses if clause.range), key=lambda c: severity(c.range))
    if not clauses:
        return None
    stretches = sorted((stretch for clause in clauses for stretch in clause.range), key=lambda s: s.rank)
    colours = {s.sanction.name: s.rank % COLOURS for s in stretches}
    timed = {s.sanction.name for s in stretches if s.sanction.kind or s.low is not None or s.high is not None}
    columns = [name for name in colours if name not in timed]
    column = min(COLUMN, MOST_FOR_COLUMNS / max(len(columns), 1))
    axis = 100 - 2 * MARGIN - column * len(columns)
    # A term with no end runs on past the last figure.
    ends = ((s.low or 12) * 2 if s.high is None else s.high for s in stretches if s.sanction.name in timed)
    longest = max(math.ceil(max(ends, default=1)), 1)
    step = next((step for step in TICK_STEPS if step * MOST_TICKS >= longest), 120 * -(-longest // (120 * MOST_TICKS)))
    end = step * -(-longest // step)

    def mark(stretch: Stretch, y: int) -> Mark:
        name, words = stretch.sanction.name, say.range(spans((stretch,)))
        if name in columns:
            x = 2 * MARGIN + axis + column * (columns.index(name) + 0.5)
            return Mark(round(x, 2), 0, y, colours[name], False, words)
        low, high = stretch.low or 0, end if stretch.high is None else stretch.high
        width = max(axis * float((high - low) / end), THINNEST_BAR)
        x = MARGIN + axis * float(low / end)
        return Mark(round(x, 2), round(width, 2), y, colours[name], stretch.high is None, words)

    def row(clause: Clause, top: int) -> Row:
        bars = [stretch for stretch in clause.range if stretch.sanction.name in timed]
        lanes = [top + LABEL_HEIGHT + LANE_HEIGHT * lane for lane in range(max(len(bars), 1))]
        marks = [mark(s, lanes[bars.index(s) if s in bars else -1]) for s in clause.range]
        label = say.aside(say("clause", clause.id), clause.title)
        return Row(top, lanes[-1] + LANE_HEIGHT, label, say.range(spans(clause.range)), marks)

    rows: list[Row] = []
    for clause in clauses:
        rows.append(row(clause, rows[-1].bottom + GAP if rows else 0))
    size = 12 if step % 12 == 0 else 1
    ticks = [(round(MARGIN + axis * at / end, 2), at // size) for at in range(0, end + 1, step) if timed]
    legend = [(colour, say.sanction(name)) for name, colour in colours.items()]
    return Chart(rows, ticks, round(2 * MARGIN + axis, 2) if timed else 0, "years" if size == 12 else "months", legend)
