"""Where fitted weights are kept: with the pack, or in a folder of the user's own."""

import os
from functools import lru_cache
from pathlib import Path

from lexhorn.compiler.rules import Pack
from lexhorn.grammar import limits
from lexhorn.grammar.encoding import read_text
from lexhorn.grammar.source import InputError

FOLDER = "weights"
READER, SENTENCING = "reader.npz", "sentencing.json"
VARIABLE, NONE = "LEXHORN_WEIGHTS", "none"


def weights_path(pack: Pack, name: str) -> Path | None:
    """In the folder that `LEXHORN_WEIGHTS` names if it is there, else in the pack's."""
    chosen = os.environ.get(VARIABLE)
    if chosen == NONE:
        return None
    if chosen and not any(Path(chosen, known).is_file() for known in (READER, SENTENCING)):
        raise InputError(f"{VARIABLE}: {chosen} is not a folder of weights; `lexhorn train --out` writes one")
    for path, spelt in _places(chosen, pack.root, name):
        # Where there is no file, `access` says so at a third of the cost.
        if os.access(spelt, os.F_OK) and os.path.isfile(spelt):
            return path
    return None


@lru_cache(maxsize=16)
def _places(chosen: str | None, root: Path | None, name: str) -> list[tuple[Path, str]]:
    """Kept, since joining paths for each case of a batch costs a tenth of deciding it."""
    paths = (Path(folder, name) for folder in (chosen, root and root / FOLDER) if folder)
    return [(path, str(path)) for path in paths]


def lines_of(pack: Pack, name: str) -> list[str]:
    """Of the lists beside the pack's weights whose names fit this pattern, without blank lines and comments."""
    paths = sorted((pack.root / FOLDER).glob(name)) if pack.root else []
    lines = (line for path in paths if path.is_file() for line in read_text(path, limits.PACK_BYTES).splitlines())
    return [line for line in map(str.strip, lines) if line and not line.startswith("#")]
