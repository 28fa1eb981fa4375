"""What a seat is shown. A prompt gets a view, never the transcript, so what a view lacks cannot leak."""

import json
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from lexhorn.agents.proceedings.transcript import Point, Seat, Transcript, Turn


@dataclass(frozen=True)
class View:
    """Accepted public words, and the plans of the seat's own side. No refusal, checkpoint or model's name."""

    seat: Seat
    phase: str
    turns: list[Turn]
    strategies: list[str]

    @property
    def points(self) -> dict[str, tuple[Turn, Point]]:
        return {point.id: (turn, point) for turn in self.turns for point in turn.points}

    @property
    def text(self) -> str:
        """One line of JSON a turn, so that no speaker's words can pass for another turn."""
        lines = (
            {"seat": turn.seat, "phase": turn.phase, "words": turn.words, "points": [*map(_shown, turn.points)]}
            for turn in self.turns
        )
        return "\n".join(_json({key: value for key, value in line.items() if value}) for line in lines)


def view_for(seat: Seat, phase: str, transcript: Transcript, screen: Callable[[str], str] = str) -> View:
    """What other sides said passes through `screen`."""
    allies = {seat.id, *(other.id for other in transcript.seats if seat.side and other.side == seat.side)}
    spoken = (turn for turn in transcript.turns if not turn.forfeited)
    turns = [_screened(turn, str if turn.seat in allies else screen) for turn in spoken]
    return View(seat, phase, turns, [plan.text for plan in transcript.strategies if plan.seat in allies])


def _screened(turn: Turn, screen: Callable[[str], str]) -> Turn:
    points = [point.model_copy(update={"text": screen(point.text)}) for point in turn.points]
    return turn.model_copy(update={"words": screen(turn.words), "points": points, "refusals": []})


def unattributed(turns: Sequence[Turn], seed: int, flipped: bool = False) -> list[Point]:
    """The points alone, shuffled within each phase and numbered afresh, so that nothing tells their speaker."""
    chance, ordered = random.Random(seed), list[Point]()
    for _, phase in groupby(turns, key=lambda turn: turn.phase):
        points = [point for turn in phase for point in turn.points]
        ordered += chance.sample(points, len(points))[:: -1 if flipped else 1]
    ids = {point.id: f"C{number}" for number, point in enumerate(ordered, 1)}
    return [point.model_copy(update={"id": ids[point.id], "answers": ids.get(point.answers, "")}) for point in ordered]


def points_text(points: Sequence[Point]) -> str:
    return "\n".join(_json(_shown(point)) for point in points)


def _shown(point: Point) -> dict[str, Any]:
    cites = [cite.id or cite.text for cite in point.cites if cite.place]
    return point.model_dump(exclude_defaults=True, exclude={"cites"}) | ({"cites": cites} if cites else {})


def _json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False)
