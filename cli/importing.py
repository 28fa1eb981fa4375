"""`lexhorn import`: judgments to cases with `expect`."""

import json
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from lexhorn.cli.common import STANDARD_STREAM, Exit, PackOption, complain, counted, writing
from lexhorn.compiler.load import DEFAULT_PACK, load_pack
from lexhorn.grammar.source import InputError

SUFFIXES = (".txt", ".docx", ".pdf", ".html", ".htm", ".doc", ".wps", ".rtf")
# Hidden files, and the locks that Word leaves beside an open document.
NOT_DOCUMENTS = (".", "~$")


def import_judgments(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="Judgments as text, .docx or PDF; or one file.")],
    out: Annotated[
        Path, typer.Option("--out", "-o", metavar="FILE", help="JSON Lines; standard output by default.")
    ] = Path(STANDARD_STREAM),
    pack: PackOption = DEFAULT_PACK,
) -> None:
    """Turn judgments into cases: the facts as the narrative, and what the court decided as `expect`."""
    from lexhorn.agents.documents.files import read_bytes, text_of
    from lexhorn.agents.documents.verdicts import case_from_judgment, require_layout

    paths, compiled = _judgments_in(folder), load_pack(pack)
    require_layout(compiled)
    done = 0
    with writing(out, paths.values()) as stream:
        for id, path in paths.items():
            try:
                case = case_from_judgment(text_of(read_bytes(path), str(path)), id, str(path), compiled)
            except InputError as error:
                complain(error)
                continue
            print(json.dumps(case, ensure_ascii=False), file=stream)
            done += 1
        if not done:
            raise InputError(f"{folder}: no judgment could be imported")
    complain(f"{counted(done, 'judgment')} imported, {len(paths) - done} failed")
    raise typer.Exit(Exit.FAILED if done < len(paths) else 0)


def _judgments_in(folder: Path) -> dict[str, Path]:
    """By id: the path within the folder, with its suffix only where two files differ in nothing else."""
    if not folder.exists():
        raise InputError(f"{folder}: no such file or folder")
    if not folder.is_dir():
        return {_spelt(Path(folder.stem)): folder}
    within = (path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file())
    files = [path for path in within if not any(part.startswith(NOT_DOCUMENTS) for part in path.parts)]
    wanted = [path for path in files if path.suffix.lower() in SUFFIXES]
    if not wanted:
        raise InputError(f"{folder}: holds no .txt, .docx, .pdf or .html file")
    if others := [path for path in files if path.suffix.lower() not in SUFFIXES]:
        complain(f"{counted(len(others), 'file')} of other kinds passed over, such as {folder / others[0]}")
    stems = Counter(path.with_suffix("") for path in wanted)
    return {_spelt(path if stems[path.with_suffix("")] > 1 else path.with_suffix("")): folder / path for path in wanted}


def _spelt(path: Path) -> str:
    """A name from an archive made on Windows is often not UTF-8."""
    return path.as_posix().encode(errors="backslashreplace").decode()


COMMANDS = {"import": import_judgments}
