"""Where the marks of the judge's confidence go. The page draws them."""

from dataclasses import dataclass

from lexhorn.agents.proceedings.transcript import Checkpoint, Issue, Transcript

WIDTH, HEIGHT = 360, 150
MOST_TICKS = 12


@dataclass(frozen=True)
class Mark:
    x: float
    y: float
    checkpoint: Checkpoint
    # The place of its position among the issue's options, from 0.
    option: int


@dataclass(frozen=True)
class Chart:
    issue: Issue
    options: list[str]
    turns: list[tuple[int, float]]
    levels: list[tuple[int, float]]
    marks: list[Mark]
    # The belief that stood at each checkpoint: level across one that did not count.
    line: list[tuple[float, float]]


def charts(transcript: Transcript) -> list[Chart]:
    """One for each issue on which the judge was heard."""
    issues = {issue.id: issue for issue in transcript.issues}
    heard = dict.fromkeys(checkpoint.issue for checkpoint in transcript.checkpoints)
    return [_chart(issues.get(id, Issue(id=id, question="")), transcript) for id in heard]


def _chart(issue: Issue, transcript: Transcript) -> Chart:
    points = [checkpoint for checkpoint in transcript.checkpoints if checkpoint.issue == issue.id]
    last = max(1, len(transcript.turns), *(point.after_turn for point in points))
    options = list(dict.fromkeys([*issue.options, *(point.position for point in points)]))

    def across(turn: int) -> float:
        return round(WIDTH * turn / last, 1)

    def down(confidence: int) -> float:
        return round(HEIGHT * (1 - confidence / 100), 1)

    marks = [Mark(across(p.after_turn), down(p.confidence), p, options.index(p.position)) for p in points]
    line: list[tuple[float, float]] = []
    for mark in marks:
        if mark.checkpoint.counted or line:
            line.append((mark.x, mark.y if mark.checkpoint.counted else line[-1][1]))
    ticks = [(turn, across(turn)) for turn in range(1, last + 1, 1 + (last - 1) // MOST_TICKS)]
    return Chart(issue, options, ticks, [(level, down(level)) for level in range(0, 101, 25)], marks, line)
