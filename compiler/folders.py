"""Finding files."""

import os
from importlib import import_module
from pathlib import Path


def package_folder(name: str) -> Path:
    return Path(import_module(f"lexhorn.{name}").__path__[0])


def files_under(folder: Path, *suffixes: str) -> list[Path]:
    """Hidden files and folders, such as editors' copies, are left out."""
    found = []
    for inside, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".") and name != "__pycache__"]
        if wanted := [name for name in names if name.lower().endswith(suffixes) and not name.startswith(".")]:
            parent = Path(inside)
            found += [parent / name for name in wanted]
    return sorted(found, key=lambda path: path.parts)
