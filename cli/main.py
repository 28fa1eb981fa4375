"""The `lexhorn` command."""

import gc
import io
import os
import pkgutil
import sys
from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from typing import Annotated

import typer

from lexhorn.cli.common import Exit, complain
from lexhorn.compiler.readings import SolverError
from lexhorn.grammar.source import InputError

app = typer.Typer(
    help="Compile statutes into logic, and decide cases against them with a proof.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
# Each module of this folder that has `COMMANDS` gives them. All load at start-up, so each imports heavy libraries late.
for _module in pkgutil.iter_modules([str(Path(__file__).parent)]):
    if _module.name not in ("main", "__main__") and not _module.ispkg:
        for _name, _command in getattr(import_module(f"lexhorn.cli.{_module.name}"), "COMMANDS", {}).items():
            app.command(_name)(_command)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"lexhorn {version('lexhorn')}")
        raise typer.Exit


@app.callback()
def _options(
    _version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version and exit.")
    ] = False,
) -> None:
    pass


def run(arguments: list[str] | None = None) -> None:
    # A pack is a million objects that live to the end. Collecting at the usual pace doubles the time to load it.
    gc.set_threshold(100_000, 20, 100)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        app(arguments, prog_name="lexhorn")
    except InputError as error:
        complain(error)
        sys.exit(Exit.BAD_INPUT)
    except SolverError as error:
        complain(error)
        sys.exit(Exit.SOLVER_FAILED)
    except BrokenPipeError:
        # Whoever read the output has gone, as `head` does. Python would complain again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(Exit.FAILED)
