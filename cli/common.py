"""What the commands share: exit codes, options, and safe writing."""

import os
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import date
from enum import IntEnum
from pathlib import Path
from typing import Annotated, TextIO

import typer

from lexhorn.adjudicator.literals import read_date
from lexhorn.agents.phrases import printable
from lexhorn.compiler.solving import fast_path_off
from lexhorn.grammar.source import InputError

STANDARD_STREAM = "-"
STDIN_NAME = "<stdin>"
PACK_HELP = "A .law file, a folder of them, or a shipped pack's name."
PackArgument = Annotated[str, typer.Argument(metavar="[PACK]", help=PACK_HELP)]
PackOption = Annotated[str, typer.Option("--pack", metavar="PACK", help=PACK_HELP)]
JsonFlag = Annotated[bool, typer.Option("--json", help="Print JSON.")]
DayOption = Annotated[str | None, typer.Option("--on", metavar="DATE", help="The day of the law. Today by default.")]
SourcesOption = Annotated[Path | None, typer.Option("--sources", metavar="DIR", help="A folder of official texts.")]


def _solver_only(context: typer.Context, wanted: bool) -> bool:
    context.with_resource(fast_path_off(wanted))
    return wanted


# It holds for all that the command decides in this process.
SolverOnlyFlag = Annotated[
    bool, typer.Option("--solver-only", callback=_solver_only, help="Turn the fast path off: ask Z3 about every rule.")
]


class Exit(IntEnum):
    FAILED = 1
    BAD_INPUT = 2
    INCONSISTENT = 3
    SOLVER_FAILED = 4


def say(text: object, stream: TextIO | None = None) -> None:
    print("\n".join(map(printable, str(text).split("\n"))), file=stream)


def complain(error: Exception | str) -> None:
    say(error, sys.stderr)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def day_from(option: str | None) -> date:
    try:
        return date.today() if option is None else read_date(option)
    except ValueError as error:
        raise InputError(f"--on: {error}") from None


@contextmanager
def writing(path: Path, inputs: Iterable[Path] = ()) -> Iterator[TextIO]:
    """The file appears whole or not at all, and never in place of an input."""
    if str(path) == STANDARD_STREAM:
        yield sys.stdout
        return
    try:
        if path.exists() and any(source.exists() and path.samefile(source) for source in inputs):
            raise InputError(f"{path}: is also an input, so it is not overwritten; name another file")
        if path.exists() and not path.is_file():
            with path.open("w", encoding="utf-8") as stream:
                yield stream
            return
        target = path.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".lexhorn-") as folder:
            draft = Path(folder, target.name)
            with draft.open("w", encoding="utf-8", newline="\n") as stream:
                yield stream
            if target.exists():
                draft.chmod(target.stat().st_mode)
            os.replace(draft, target)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}") from None
