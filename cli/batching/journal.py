"""A batch's output while it grows, with a record of how far it got, so that a killed run can go on."""

import dataclasses
import hashlib
import json
import os
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO, TextIO

from lexhorn.cli.common import complain, counted
from lexhorn.compiler.cache_files import read_entry, write_entry
from lexhorn.grammar.limits import MEGABYTE
from lexhorn.grammar.source import InputError

SAVE_SECONDS = 1.0


@dataclass(frozen=True)
class Progress:
    """`size` and `digest` are those of the first `done` lines of the output. `run` stands for all that they rest on."""

    run: str = ""
    done: int = 0
    failed: int = 0
    size: int = 0
    digest: str = ""


class Tally:
    """Output that cannot be resumed."""

    def __init__(self, stream: TextIO) -> None:
        self._stream, self.progress = stream, Progress()

    def add(self, lines: Sequence[str], failed: int) -> None:
        self._stream.writelines(f"{line}\n" for line in lines)
        self.progress = Progress(done=self.progress.done + len(lines), failed=self.progress.failed + failed)


class Journal:
    def __init__(self, draft: BinaryIO, record: Path, run: str) -> None:
        self._draft, self._record = draft, record
        self._digest, self._saved_at = hashlib.sha256(), -SAVE_SECONDS
        self.progress = Progress(run)

    def resume(self, out: Path, restart: bool) -> None:
        """Lines past the record, whole or torn, are cut off and decided again."""
        payload = None if restart else read_entry(self._record)
        if payload:
            saved = Progress(**json.loads(payload))
            if saved.run != self.progress.run:
                complain(f"{out}: starting again: the input, the pack or an option has changed since the last run")
            elif not self._holds(saved):
                complain(f"{out}: starting again: the unfinished output is damaged")
            else:
                complain(f"{out}: resuming after {counted(saved.done, 'case')}")
                self.progress = saved
        self._draft.seek(self.progress.size)
        self._draft.truncate()

    def _holds(self, saved: Progress) -> bool:
        digest, left = hashlib.sha256(), saved.size
        while block := self._draft.read(min(left, MEGABYTE)):
            digest.update(block)
            left -= len(block)
        if digest.hexdigest() != saved.digest:
            return False
        self._digest = digest
        return True

    def add(self, lines: Sequence[str], failed: int) -> None:
        data, was = "".join(f"{line}\n" for line in lines).encode(errors="backslashreplace"), self.progress
        self._draft.write(data)
        self._digest.update(data)
        done, size = was.done + len(lines), was.size + len(data)
        self.progress = Progress(was.run, done, was.failed + failed, size, self._digest.hexdigest())
        if time.monotonic() >= self._saved_at + SAVE_SECONDS:
            self.save()

    def save(self) -> None:
        self._draft.flush()
        os.fsync(self._draft.fileno())
        write_entry(self._record, json.dumps(dataclasses.asdict(self.progress)).encode())
        self._saved_at = time.monotonic()


@contextmanager
def journal_for(out: Path, run: str, restart: bool) -> Iterator[Journal]:
    """`out` appears whole or not at all. Until then its lines wait in a hidden file beside it."""
    try:
        target = out.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        stem = f".{target.name[:40]}.{hashlib.sha256(os.fsencode(target.name)).hexdigest()[:8]}"
        path, record = target.with_name(f"{stem}.partial"), target.with_name(f"{stem}.progress")
        with os.fdopen(_open_alone(path, out), "r+b") as draft:
            journal = Journal(draft, record, run)
            journal.resume(out, restart)
            try:
                yield journal
            except BaseException:
                with suppress(OSError):
                    if journal.progress.done:
                        journal.save()
                        complain(f"{out}: stopped after {counted(journal.progress.done, 'case')}; run again to resume")
                    else:
                        path.unlink()
                        record.unlink()
                raise
            journal.save()
            if target.exists():
                path.chmod(target.stat().st_mode)
            if sys.platform == "win32":
                draft.close()
            os.replace(path, target)
            record.unlink(missing_ok=True)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(f"{out}: cannot be written: {error.strerror}") from None


def _open_alone(path: Path, out: Path) -> int:
    """The system lifts the lock when its holder dies."""
    flags = os.O_RDWR | os.O_CREAT | getattr(os, "O_NOFOLLOW", 0) | getattr(os, "O_BINARY", 0)
    descriptor = os.open(path, flags, 0o666)
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            # Some network file systems have no locks.
            try:
                fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except OSError as error:
                if isinstance(error, BlockingIOError):
                    raise
        # The last holder may just have made this file its finished output.
        if os.path.samestat(os.fstat(descriptor), path.stat()):
            return descriptor
    except (BlockingIOError, PermissionError, FileNotFoundError):
        pass
    os.close(descriptor)
    raise InputError(f"{out}: another batch is writing it")
