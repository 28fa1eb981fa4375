"""A pack as it stood in a git revision."""

import io
import subprocess
import zipfile
from pathlib import Path

from lexhorn.grammar import limits
from lexhorn.grammar.source import InputError

# A pack's folder holds its cases and weights as well as its rules.
FOLDER_BYTES = 10 * limits.PACK_BYTES


def checked_out(revision: str, path: str, into: Path) -> Path:
    """Copies `path`, as the revision had it, into a folder. The working tree is not touched."""
    if _git("rev-parse", "--verify", "--quiet", "--end-of-options", f"{revision}^{{tree}}") is None:
        raise InputError(f"{revision}: no such file, folder, shipped pack or git revision, and not a date")
    place = Path(path).resolve()
    top = Path((_git("rev-parse", "--show-toplevel") or b"").decode().strip()).resolve()
    if not place.is_relative_to(top):
        raise InputError(f"{path}: is outside the git repository at {top}")
    inside = place.relative_to(top)
    packed = _git("-C", str(top), "archive", "--format=zip", "--end-of-options", revision, inside.as_posix())
    if packed is None:
        raise InputError(f"{revision}: holds no {inside}; name the pack's path with --pack, or as {revision}:PATH")
    with zipfile.ZipFile(io.BytesIO(packed)) as archive:
        if sum(entry.file_size for entry in archive.infolist()) > FOLDER_BYTES:
            raise InputError(f"{revision}:{inside}: larger than the limit of {FOLDER_BYTES // limits.MEGABYTE} MB")
        archive.extractall(into)
    return into / inside


def _git(*arguments: str) -> bytes | None:
    try:
        ran = subprocess.run(["git", "--literal-pathspecs", *arguments], capture_output=True, check=False)
    except (OSError, ValueError):
        return None
    return None if ran.returncode else ran.stdout
