"""Writing a site into a folder. A list of the files written says which may later be replaced or removed."""

import os
import re
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path

from lexhorn.grammar.source import InputError

MANIFEST = ".lexhorn-site"
HEADING = "# The files that `lexhorn docs` wrote here. It replaces or removes no other."
# The site is flat, so no entry of the list can lead out of the folder.
OWN_NAME = re.compile(r"[a-z][a-z0-9_.~-]*\.(html|css|js)")


def own_files(folder: Path) -> set[str]:
    """Those of an earlier build. A folder that holds other things, and no earlier build, is refused."""
    try:
        if not os.path.lexists(folder):
            return set()
        if not folder.is_dir():
            raise InputError(f"{folder}: is not a folder; name a new or empty one")
        manifest = folder / MANIFEST
        lines = manifest.read_text("utf-8", "replace").splitlines() if manifest.is_file() else []
        if lines[:1] == [HEADING]:
            return {line for line in lines if OWN_NAME.fullmatch(line)}
        if any(path.name == MANIFEST or not path.name.startswith(".") for path in folder.iterdir()):
            raise InputError(f"{folder}: holds files that `lexhorn docs` did not write; name a new or empty folder")
        return set()
    except OSError as error:
        raise InputError(f"{folder}: cannot be read: {error.strerror}") from None


def write_site(folder: Path, files: Mapping[str, str]) -> None:
    earlier = own_files(folder)
    try:
        for path in (folder / name for name in files if name not in earlier and os.path.lexists(folder / name)):
            raise InputError(f"{path}: was not written by `lexhorn docs`, so it is not overwritten; move it away")
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder, prefix=".lexhorn-") as drafts:
            for name, text in files.items():
                Path(drafts, name).write_text(text, "utf-8", "replace", "\n")
            # Listed before they are placed, so that a build that is cut short can be run again.
            _record(folder, Path(drafts), {*earlier, *files})
            for name in files:
                os.replace(Path(drafts, name), folder / name)
            for name in earlier - files.keys():
                (folder / name).unlink(missing_ok=True)
            _record(folder, Path(drafts), files)
    except OSError as error:
        raise InputError(f"{folder}: cannot be written: {error.strerror}") from None


def _record(folder: Path, drafts: Path, names: Iterable[str]) -> None:
    (drafts / MANIFEST).write_text("\n".join((HEADING, *sorted(names), "")), "utf-8")
    os.replace(drafts / MANIFEST, folder / MANIFEST)
