"""Finding files."""

import os
from importlib import import_module
from pathlib import Path


def package_folder(name: str) -> Path:
    return Path(import_module(f"lexhorn.{name}").__path__[0])


def files_under(folder: Path, *suffixes: str) -> list[Path]:
    """Hidden files and folders, such as editors' copies, are left out."""
    return [*map(Path, names_under(folder, *suffixes))]


def names_under(folder: Path, *suffixes: str) -> list[str]:
    """The same files as text, which costs less to make."""
    found = []
    for inside, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".") and name != "__pycache__"]
        found += [os.path.join(inside, name) for name in names if name.lower().endswith(suffixes) and name[0] != "."]
    return sorted(found, key=lambda name: name.split(os.sep))
