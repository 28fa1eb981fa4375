"""The `lexhorn` command."""

import atexit
import errno
import gc
import io
import os
import sys
from collections.abc import Callable
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from lexhorn.cli.directory import GROUPS, MODULES

HELP_WIDTH = 120
# A pack is a million objects that live to the end. Collecting at the usual pace doubles the time to load it.
COLLECTOR_THRESHOLDS = 100_000, 20, 100


class _Grouped(TyperGroup):
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        widest = max(map(len, MODULES))
        for title, names in GROUPS.items():
            rows = [(name.ljust(widest), self.commands[name].get_short_help_str(HELP_WIDTH)) for name in names]
            with formatter.section(title):
                formatter.write_dl(rows)


def application(first_argument: str = "") -> typer.Typer:
    app = typer.Typer(
        cls=_Grouped,
        help="Compile statutes into logic, and decide cases against them with a proof.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    app.callback()(_options)
    for name, command in _commands(first_argument).items():
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name, no_args_is_help=True)
        else:
            app.command(name)(command)
    return app


def _commands(wanted: str) -> dict[str, Callable[..., None]]:
    """Only help and a misspelling need them all."""
    names = [] if wanted == "--version" else [wanted] if wanted in MODULES else MODULES
    return {name: import_module(f"lexhorn.cli.{MODULES[name]}").COMMANDS[name] for name in names}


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
    gc.set_threshold(*COLLECTOR_THRESHOLDS)
    # There is no use in collecting on the way out.
    atexit.register(gc.freeze)
    # Pydantic would otherwise read every installed package's metadata, in search of plugins that Lexhorn does not use.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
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
    from lexhorn.agents.llm.errors import ModelError
    from lexhorn.cli.common import Exit, complain
    from lexhorn.compiler.readings import SolverError
    from lexhorn.grammar.source import InputError

    if isinstance(error, BrokenPipeError):
        # Whoever read the output has gone, as `head` does. Python would complain again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return Exit.FAILED
    if isinstance(error, OSError) and error.errno == errno.ENOSPC:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        complain(f"{error.filename or 'the output'}: cannot be written: {error.strerror}")
        return Exit.BAD_INPUT
    if not isinstance(error, InputError | SolverError | ModelError):
        raise error
    complain(error)
    return Exit.BAD_INPUT if isinstance(error, InputError) else Exit.SOLVER_FAILED
