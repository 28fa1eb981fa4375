"""`lexhorn moot bench`: a base, a retrieval and an evolved lawyer, compared."""

import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lexhorn.adjudicator.literals import plain
from lexhorn.cli.common import JsonFlag, PackOption, SourcesOption, counted, say
from lexhorn.cli.docket_options import DEFAULT_DOCKET, DocketOption, docket_from
from lexhorn.cli.model_options import ApiBaseOption, ModelOption
from lexhorn.cli.moot_options import (
    LENDING,
    LENGTH,
    ROUNDS,
    LawyerOption,
    LengthOption,
    LimitOption,
    RoundsOption,
    SeedOption,
    TrialDayOption,
    court_from,
    required_gateway,
    suits_in,
)
from lexhorn.grammar.source import InputError

if TYPE_CHECKING:
    from lexhorn.agents.llm.gateway import Gateway
    from lexhorn.agents.moot.bench.lineup import Lineup

MOST_SIZES = 10


def bench(
    questions: Annotated[Path | None, typer.Option(metavar="FILE", help="Multiple-choice questions.")] = None,
    suits: Annotated[Path | None, typer.Option(metavar="FILE", help="Suits to argue, and be compared on.")] = None,
    ablate: Annotated[bool, typer.Option("--ablate", help="Also remove each store in turn.")] = False,
    sizes: Annotated[str, typer.Option(metavar="N,N", help="Also after only so many trials of training.")] = "",
    limit: LimitOption = None,
    lawyer: LawyerOption = "first",
    rounds: RoundsOption = ROUNDS,
    length: LengthOption = LENGTH,
    seed: SeedOption = 0,
    on: TrialDayOption = None,
    sources: SourcesOption = None,
    pack: PackOption = LENDING,
    model: ModelOption = None,
    api_base: ApiBaseOption = None,
    docket: DocketOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Measure whether the lawyers have gained anything. It changes nothing on the docket."""
    from lexhorn.agents.moot.bench.contests import EVALUATOR, contest
    from lexhorn.agents.moot.bench.questions import Question, examine
    from lexhorn.agents.moot.bench.report import Report, report_text
    from lexhorn.agents.moot.hearing import JUDGE, LAWYER
    from lexhorn.agents.moot.rows import rows_in

    if questions is None and suits is None:
        raise InputError("give --questions FILE, --suits FILE, or both")
    court, gateway = court_from(pack, sources, on, rounds, length, seed), required_gateway(model, api_base)
    models = {role: gateway.model_of(role) for role in ((LAWYER, JUDGE, EVALUATOR) if suits else (LAWYER,))}
    asked = [question for question, _ in rows_in(questions, Question)][:limit] if questions else []
    compared, given = (
        _lineup(docket, lawyer, sources is not None, sizes, ablate),
        suits_in(suits, court) if suits else [],
    )
    unseen = [suit for suit in given if suit.key not in compared.trials]
    if suits and not compared.pairings:
        raise InputError("the base lawyer has no rival; give --sources, or run `lexhorn moot train` first")
    if suits and not unseen:
        raise InputError(
            f"{suits}: {lawyer} has learnt from every one of these; `lexhorn moot prepare` makes a test set"
        )
    notices = {
        "There is no retrieval lawyer, since --sources names no official texts.": sources is None,
        f"There is no evolved lawyer, since {lawyer} has learnt nothing on this docket.": not compared.trials,
        f"Left out, since {lawyer} learnt from them: {counted(len(given) - len(unseen), 'suit')}.": given != unseen,
        "The evaluator has the lawyers' own model, so it shares their blind spots.": (
            models.get(EVALUATOR) == models[LAWYER]
        ),
    }
    used: list[Gateway] = []

    def fresh() -> "Gateway":
        used.append(gateway.for_case())
        return used[-1]

    argued = unseen[:limit]
    with _progress(len(asked) + len(argued)) as advance:
        scores = examine(asked, compared.lawyers, court, fresh, advance) if asked else []
        contests = contest(argued, compared.pairings, court, fresh, advance) if argued else []
    calls = [call for each in used for call in each.calls]
    report = Report(
        models=models,
        trials=len(compared.trials),
        questions=scores,
        suits=len(argued),
        contests=contests,
        calls=len(calls),
        tokens=sum(call.prompt_tokens + call.completion_tokens for call in calls),
        cost=sum(call.cost for call in calls),
        notices=[notice for notice, applies in notices.items() if applies],
    )
    if as_json:
        print(report.model_dump_json(indent=2))
    else:
        say(report_text(report))


def _lineup(docket: str | None, lawyer: str, retrieval: bool, sizes: str, ablate: bool) -> "Lineup":
    from lexhorn.agents.moot.bench.lineup import lineup

    written = [size.strip() for size in plain(sizes).split(",")] if sizes else []
    if len(written) > MOST_SIZES or not all(re.fullmatch("[1-9][0-9]{0,8}", size) for size in written):
        raise InputError(f"--sizes: give up to {MOST_SIZES} numbers of trials, as in 200,500")
    numbers = [int(size) for size in written]
    if docket is None and not os.path.exists(DEFAULT_DOCKET):
        return lineup(None, lawyer, retrieval=retrieval, sizes=numbers, ablate=ablate)
    with docket_from(docket, create=False) as records:
        return lineup(records, lawyer, retrieval=retrieval, sizes=numbers, ablate=ablate)


@contextmanager
def _progress(total: int) -> Iterator[Callable[[], None]]:
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as bar:
        task = bar.add_task("bench", total=total)
        yield lambda: bar.advance(task)
