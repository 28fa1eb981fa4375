"""A pack's findings in two rounds: the compiler's at once, then the solver's on the open files."""

import asyncio
import gc
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from lexhorn.cli.editor.packs import Packs, Snapshot
from lexhorn.compiler.gates.run import run_gates
from lexhorn.compiler.gates.usage import check_defined, check_unused
from lexhorn.compiler.load import compile_sources
from lexhorn.grammar.source import Diagnostic, Source

# Keystrokes closer than this are one edit.
PAUSE_SECONDS = 0.15
Report = Callable[[list[Diagnostic]], object]


def diagnose(snapshot: Snapshot, wanted: Callable[[Source], bool], report: Report) -> None:
    """Reports all that is known, once a round. `wanted` is asked before each article goes to the solver."""
    if snapshot.unread:
        report([*snapshot.unread, *(error for source in snapshot.sources for error in source.file.errors)])
        return
    compilation = compile_sources(snapshot.sources)
    pack, found = compilation.pack, compilation.diagnostics
    if pack:
        found = [*found, *check_unused(pack), *check_defined(pack)]
    report(found)
    if pack:
        report(list(dict.fromkeys((*found, *run_gates(pack, None, wanted)))))


class Diagnoser:
    """Works on one thread of its own, so that the editor's requests are answered meanwhile."""

    def __init__(
        self, packs: Packs, publish: Callable[[str, list[Diagnostic]], None], failed: Callable[[Exception], None]
    ) -> None:
        self._packs, self._publish, self._failed = packs, publish, failed
        self._worker = ThreadPoolExecutor(1)
        self._edits = 0
        self._waiting: dict[str, None] = {}
        self._roots: set[str] = set()
        self._task: asyncio.Task[None] | None = None

    def changed(self, *names: str) -> None:
        self._edits += 1
        self._waiting = dict.fromkeys((*names, *self._waiting))
        if self._task is None or self._task.done():
            self._task = asyncio.get_running_loop().create_task(self._work())

    def stop(self) -> None:
        self._edits += 1
        self._waiting.clear()

    async def _work(self) -> None:
        while True:
            edits = self._edits
            await asyncio.sleep(PAUSE_SECONDS)
            if edits != self._edits:
                continue
            roots = {name: self._packs.root_of(name) for name in self._packs.buffers}
            for root in self._roots - set(roots.values()):
                self._publish(root, [])
            self._roots = set(roots.values())
            due = {self._packs.root_of(name) for name in self._waiting}
            for root, name in {root: name for name, root in roots.items() if root in due}.items():
                if edits == self._edits:
                    await self._diagnose(root, name, edits)
            if edits == self._edits:
                self._waiting.clear()
                return

    async def _diagnose(self, root: str, name: str, edits: int) -> None:
        loop, buffers = asyncio.get_running_loop(), set(self._packs.buffers.values())

        def publish(found: list[Diagnostic]) -> None:
            if edits == self._edits:
                self._publish(root, found)

        def work(snapshot: Snapshot) -> None:
            try:
                diagnose(
                    snapshot,
                    lambda source: source in buffers and edits == self._edits,
                    lambda found: loop.call_soon_threadsafe(publish, found),
                )
            finally:
                # Z3's objects must be freed by the thread that uses Z3, so the server collects only here.
                gc.collect()

        try:
            await loop.run_in_executor(self._worker, work, self._packs.snapshot(name))
        except Exception as error:
            self._failed(error)
