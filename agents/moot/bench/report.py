"""A bench's results, as data and as text."""

from collections.abc import Iterator, Sequence

from pydantic import BaseModel

from lexhorn.agents.moot.bench.contests import Contest
from lexhorn.agents.moot.bench.questions import Score


class Report(BaseModel):
    models: dict[str, str]
    trials: int
    questions: list[Score]
    suits: int
    contests: list[Contest]
    calls: int
    tokens: int
    cost: float
    notices: list[str]


def report_text(report: Report) -> str:
    return "\n".join(_lines(report))


def _lines(report: Report) -> Iterator[str]:
    models = ", ".join(f"{role}: {model}" for role, model in report.models.items())
    yield f"{models}; trials learnt from: {report.trials}"
    if report.questions:
        kinds = list(report.questions[0].by_kind)
        heads = ["lawyer", "right", "accuracy", "95% interval", *kinds, "unanswered", "against base", "p"]
        yield from ("", *_table([heads, *map(_score_row, report.questions)]))
    if report.contests:
        heads = ["lawyer", "rival", "dimension", "win", "tie", "loss", "unstable", "unjudged", "p"]
        rows = [
            [each.lawyer, each.rival, name.replace("_", " "), *map(str, counts), f"{tally.p:.3f}"]
            for each in report.contests
            for name, tally in each.dimensions.items()
            for counts in [(tally.win, tally.tie, tally.loss, tally.unstable, tally.unjudged)]
        ]
        yield from ("", f"Suits, each argued from both sides: {report.suits}", *_table([heads, *rows]))
    yield from ("", f"{report.calls:,} calls, {report.tokens:,} tokens, ${report.cost:.4f}")
    yield from (f"! {notice}" for notice in report.notices)


def _score_row(score: Score) -> list[str]:
    return [
        score.lawyer,
        f"{score.right}/{score.asked}",
        f"{score.accuracy:.1%}",
        "{:.1%} to {:.1%}".format(*score.interval),
        *(f"{share:.1%}" for share in score.by_kind.values()),
        str(score.unanswered),
        f"+{score.better} -{score.worse}",
        f"{score.p:.3f}",
    ]


def _table(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()
