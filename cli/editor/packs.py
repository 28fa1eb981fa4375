"""Which pack a file belongs to, and that pack as it stands in the editor: open buffers over saved files."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from lexhorn.cli.editor.symbols import Index
from lexhorn.compiler.load import law_files
from lexhorn.grammar import limits
from lexhorn.grammar.encoding import read_text
from lexhorn.grammar.parse import KeptSource
from lexhorn.grammar.source import Diagnostic, InputError, Source, Span

HEADER = re.compile(r"^pack\s", re.MULTILINE)


@dataclass(frozen=True)
class Snapshot:
    """`unread` says which files could not be read, and so why the pack cannot be compiled."""

    root: str
    sources: tuple[KeptSource, ...]
    unread: tuple[Diagnostic, ...] = ()

    @cached_property
    def index(self) -> Index:
        return Index([source.file for source in self.sources])


class Packs:
    """Files go by their path, and a buffer that has none by its URI."""

    def __init__(self, roots: Sequence[Path] = ()) -> None:
        self.roots = roots
        self._buffers: dict[str, KeptSource] = {}
        self._saved: dict[str, tuple[object, KeptSource | InputError]] = {}
        self._snapshots: dict[str, Snapshot] = {}

    @property
    def buffers(self) -> Mapping[str, KeptSource]:
        return self._buffers

    def edit(self, name: str, text: str) -> None:
        text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
        if name not in self._buffers or self._buffers[name].text != text:
            self._buffers[name] = KeptSource(name, text)

    def close(self, name: str) -> None:
        self._buffers.pop(name, None)

    def snapshot(self, name: str) -> Snapshot:
        root = self.root_of(name)
        read = {member: self._buffers.get(member) or self._read(member) for member in self._members(root)}
        sources = tuple(source for source in read.values() if isinstance(source, KeptSource))
        faults = {member: str(fault) for member, fault in read.items() if isinstance(fault, InputError)}
        if sum(len(source.text) for source in sources) > limits.PACK_BYTES:
            faults[name] = f"{root}: larger than the limit of {limits.PACK_BYTES // limits.MEGABYTE} MB for a pack"
            sources = ()
        unread = tuple(Diagnostic("unread", Span(Source(at, ""), 0, 0), why) for at, why in faults.items())
        fresh = Snapshot(root, sources, unread)
        if self._snapshots.get(root) != fresh:
            self._snapshots[root] = fresh
        return self._snapshots[root]

    def root_of(self, name: str) -> str:
        """The nearest folder with a `pack` declaration in it. A file is alone if there are several, or none."""
        path = Path(name)
        if not path.is_absolute() or path.suffix.lower() != ".law":
            return name
        for folder in path.parents:
            if any(part.startswith(".") for part in path.relative_to(folder).parts):
                break
            headers = self._headers(folder)
            if folder in self.roots or (headers == 1 and not any(map(path.is_relative_to, self.roots))):
                return str(folder)
            if headers > 1:
                break
        return name

    def _members(self, root: str) -> list[str]:
        if root in self._buffers or not os.path.isdir(root):
            return [root]
        paths = {*law_files(Path(root)), *(Path(name) for name in self._buffers if self.root_of(name) == root)}
        # A folder under the root may be a pack of its own.
        one_of_each = {path.parent: path for path in paths}
        own = {folder for folder, path in one_of_each.items() if self.root_of(str(path)) == root}
        return [str(path) for path in sorted(paths) if path.parent in own]

    def _headers(self, folder: Path) -> int:
        """A saved header counts too, so that a pack holds together while its first line is being typed."""
        names = {str(path) for path in folder.glob("[!.]*.[lL][aA][wW]")}
        names |= {name for name in self._buffers if name.lower().endswith(".law") and Path(name).parent == folder}
        return sum(
            any(isinstance(s, Source) and HEADER.search(s.text) for s in (self._buffers.get(name), self._read(name)))
            for name in names
        )

    def _read(self, name: str) -> KeptSource | InputError:
        try:
            status = os.stat(name)
        except (OSError, ValueError):
            return InputError(f"{name}: cannot be read")
        stamp = status.st_mtime_ns, status.st_size, status.st_ino
        if name not in self._saved or self._saved[name][0] != stamp:
            try:
                self._saved[name] = stamp, KeptSource(name, read_text(Path(name), limits.PACK_BYTES))
            except InputError as error:
                self._saved[name] = stamp, error
        return self._saved[name][1]
