"""The `lexhorn` command."""

import atexit
import gc
import io
import os
import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer


def application(first_argument: str = "") -> typer.Typer:
    app = typer.Typer(
        help="Compile statutes into logic, and decide cases against them with a proof.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    app.callback()(_options)
    for name, command in _commands(first_argument).items():
        app.command(name)(command)
    return app


def _commands(wanted: str) -> dict[str, Callable[..., None]]:
    """Each module of this folder that has `COMMANDS` gives them. Only help and a misspelling need them all."""
    if wanted == "--version":
        return {}
    paths = [path for path in sorted(Path(__file__).parent.glob("[a-z]*.py")) if path.stem != "main"]
    for path in paths:
        mentioned = f'"{wanted}":' in path.read_text(encoding="utf-8").partition("\nCOMMANDS")[2]
        if mentioned and wanted in (given := _given_by(path)):
            return {wanted: given[wanted]}
    return {name: command for path in paths for name, command in _given_by(path).items()}


def _given_by(path: Path) -> dict[str, Callable[..., None]]:
    return getattr(import_module(f"lexhorn.cli.{path.stem}"), "COMMANDS", {})


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"lexhorn {version('lexhorn')}")
        raise typer.Exit


def _options(
    _version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version and exit.")
    ] = False,
) -> None:
    pass


def run(arguments: list[str] | None = None) -> None:
    # A pack is a million objects that live to the end. Collecting at the usual pace doubles the time to load it.
    gc.set_threshold(100_000, 20, 100)
    # Nor is there any use in collecting them on the way out.
    atexit.register(gc.freeze)
    given = sys.argv[1:] if arguments is None else arguments
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        application(given[0] if given else "")(arguments, prog_name="lexhorn")
    except Exception as error:
        sys.exit(_exit_code_for(error))


def _exit_code_for(error: Exception) -> int:
    """Also says what went wrong. The imports are late because `--version` needs none of them."""
    from lexhorn.cli.common import Exit, complain
    from lexhorn.compiler.readings import SolverError
    from lexhorn.grammar.source import InputError

    if isinstance(error, BrokenPipeError):
        # Whoever read the output has gone, as `head` does. Python would complain again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return Exit.FAILED
    if not isinstance(error, InputError | SolverError):
        raise error
    complain(error)
    return Exit.BAD_INPUT if isinstance(error, InputError) else Exit.SOLVER_FAILED
