"""`lexhorn fmt`: `.law` files in the one layout."""

import os
import sys
from difflib import unified_diff
from pathlib import Path
from typing import Annotated

import typer

from lexhorn.cli.common import STANDARD_STREAM, STDIN_NAME, Exit, complain, counted, say, writing
from lexhorn.compiler.load import law_files
from lexhorn.grammar import limits
from lexhorn.grammar.encoding import bounded, decode, encode_like, read_bytes
from lexhorn.grammar.source import InputError, Source

PATHS_HELP = "Files or folders; - is standard input. By default, this folder."


def fmt(
    paths: Annotated[list[Path] | None, typer.Argument(metavar="[PATH]...", help=PATHS_HELP)] = None,
    check: Annotated[bool, typer.Option("--check", help="Write nothing, and fail if a file would change.")] = False,
    diff: Annotated[bool, typer.Option("--diff", help="Like --check, and show the changes.")] = False,
) -> None:
    """Format .law files in place. A file keeps its comments, encoding and line endings."""
    files, dry = _files(paths or [Path()]), check or diff
    changed = failed = 0
    for path in files:
        try:
            changed += _format(path, dry, diff)
        except InputError as error:
            complain(error)
            failed += 1
    outcome = f"{changed} {'would change' if dry else 'changed'}" + (f", {failed} failed" if failed else "")
    piped = Path(STANDARD_STREAM) in files
    say(f"{counted(len(files), 'file')}, {outcome}", sys.stderr if piped else None)
    raise typer.Exit(Exit.BAD_INPUT if failed else Exit.FAILED if dry and changed else 0)


def _files(paths: list[Path]) -> list[Path]:
    found: dict[str, Path] = {}
    for path in paths:
        try:
            files = law_files(path)
        except OSError as error:
            raise InputError(f"{str(path)[:200]}: cannot be read: {error.strerror}") from None
        if not files:
            raise InputError(f"{path}: holds no .law file")
        found |= {os.path.realpath(file): file for file in files}
    return list(found.values())


def _format(path: Path, dry: bool, show: bool) -> bool:
    from lexhorn.grammar.formatter import format_source

    piped = str(path) == STANDARD_STREAM
    name = STDIN_NAME if piped else str(path)
    saved = bounded(sys.stdin.buffer, name, limits.PACK_BYTES) if piped else read_bytes(path, limits.PACK_BYTES)
    source = Source(name, decode(saved, name))
    text = format_source(source)
    data = encode_like(text, saved, name)
    changed = data != saved
    if dry and changed:
        lines = unified_diff(source.text.split("\n"), text.split("\n"), name, name, lineterm="") if show else ()
        say("\n".join(lines) or f"{name}: would change")
    elif not dry and (changed or piped):
        if not piped and not os.access(path, os.W_OK):
            raise InputError(f"{name}: cannot be written: it is read-only")
        with writing(path) as stream:
            stream.buffer.write(data)
    return changed


COMMANDS = {"fmt": fmt}
