"""`lexhorn init`: a small pack with its cases and a workflow, all of which pass."""

import json
import os
import unicodedata
from contextlib import suppress
from importlib.resources import files
from pathlib import Path
from typing import Annotated

import typer

from lexhorn.cli.common import say
from lexhorn.compiler.load import law_files
from lexhorn.grammar.source import InputError

TEMPLATES = {
    "pack.law": "pack.law.jinja",
    "cases/scrumping.yaml": "cases.yaml.jinja",
    ".github/workflows/law.yml": "workflow.yaml.jinja",
}
SOURCE_VARIABLE = "${{ vars.LEXHORN_SOURCE }}"
SOURCE_HELP = "Where the workflow gets Lexhorn: a git URL or a wheel. By default, the variable LEXHORN_SOURCE."


def init(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="Made if it is missing.")],
    install_from: Annotated[str | None, typer.Option(metavar="SOURCE", help=SOURCE_HELP)] = None,
) -> None:
    """Start a pack, with cases and a GitHub Actions workflow. Nothing is overwritten."""
    import jinja2

    values = {"name": _pack_name(Path(os.path.abspath(folder)).name), "source": _source(install_from)}
    texts = {}
    for name, template in TEMPLATES.items():
        written = files("lexhorn.cli").joinpath("starter", template).read_text(encoding="utf-8")
        texts[folder / name] = jinja2.Template(written, keep_trailing_newline=True).render(values)
    _create(folder, texts)
    for path in texts:
        say(f"wrote {path.as_posix()}")
    if install_from is None:
        say("On GitHub, set the repository variable LEXHORN_SOURCE to a git URL or a wheel of Lexhorn.")


def _pack_name(folder_name: str) -> str:
    words = "".join(char if char.isalnum() else " " for char in unicodedata.normalize("NFKC", folder_name)).split()
    return "_".join(words if words and words[0][0].isalpha() else ["law", *words])


def _source(install_from: str | None) -> str:
    if install_from is None:
        return SOURCE_VARIABLE
    # GitHub would evaluate `${{`, and pip would look a bare name up on PyPI.
    if (
        "${{" in install_from
        or not install_from.isprintable()
        or not ("/" in install_from or install_from.endswith(".whl"))
    ):
        raise InputError("--install-from: give a git URL (git+https://…), or the URL or path of a wheel")
    return json.dumps(install_from, ensure_ascii=False)


def _create(folder: Path, texts: dict[Path, str]) -> None:
    """Every file, or none."""
    made: list[Path] = []
    try:
        if taken := next((path for path in texts if os.path.lexists(path)), None):
            raise InputError(f"{taken}: already exists, so nothing was written; name another folder")
        if folder.is_dir() and (others := law_files(folder)):
            raise InputError(f"{others[0]}: would be part of the new pack, so nothing was written; name another folder")
        for path, text in texts.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("x", encoding="utf-8", newline="\n") as stream:
                made.append(path)
                stream.write(text)
    except OSError as error:
        for path in made:
            with suppress(OSError):
                path.unlink()
        raise InputError(f"{error.filename or folder}: cannot be written: {error.strerror}") from None


COMMANDS = {"init": init}
