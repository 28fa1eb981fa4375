"""What every benchmark is made of: a row of the table, its target, and the clocks.

A benchmark is a function that takes `quick` and yields rows. It calls `agree` on the answers before it times anything.
"""

import gc
import os
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LEXHORN = [sys.executable, "-c", "from lexhorn.cli.__main__ import main; main()"]
# Linux starts a child's peak memory at its parent's, so a small process stands between.
LAUNCHER = """
import os, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ), 0)
print("", usage.ru_utime + usage.ru_stime, time.perf_counter() - start, usage.ru_maxrss, file=sys.stderr)
sys.exit(os.waitstatus_to_exitcode(status))
"""


class Skipped(Exception):
    """Something that the benchmark needs is absent."""


class Disagreement(Exception):
    """The two sides gave different answers, so their times say nothing."""


@dataclass(frozen=True)
class Row:
    """`ours` and `theirs` are seconds, or bytes if `memory`. The target is `faster` or `at_most`, or there is none."""

    work: str
    against: str
    ours: float
    theirs: float
    faster: float | None = None
    at_most: float | None = None
    memory: bool = False

    HEADING = "| work | Lexhorn | against | that takes | ratio | target | met |\n" + "| --- " * 7 + "|"

    @property
    def met(self):
        if self.faster:
            return self.theirs / self.ours >= self.faster
        return self.ours / self.theirs <= self.at_most if self.at_most else None

    def __str__(self):
        gain = self.theirs / self.ours
        if self.at_most:
            ratio, target = f"{_figure(1 / gain)}×", f"≤ {self.at_most:g}×"
        else:
            ratio = f"{_figure(gain)}× faster" if gain >= 1 else f"{_figure(1 / gain)}× slower"
            target = "none" if not self.faster else "faster" if self.faster == 1 else f"≥ {self.faster:g}× faster"
        shown = (lambda size: f"{size / 2**20:.0f} MB") if self.memory else duration
        met = {True: "yes", False: "**no**", None: ""}[self.met]
        cells = self.work, shown(self.ours), self.against, shown(self.theirs), ratio, target, met
        return f"| {' | '.join(cells)} |"


def duration(seconds):
    unit, size = next((pair for pair in (("s", 1), ("ms", 1e-3)) if seconds >= pair[1]), ("µs", 1e-6))
    return f"{_figure(seconds / size)} {unit}"


def _figure(number):
    return f"{number:,.0f}" if number >= 100 else f"{number:.1f}" if number >= 10 else f"{number:.2f}"


def shared(name):
    if not (path := ROOT.parent / "shared" / name).exists():
        raise Skipped(f"needs ../shared/{name}")
    return path


def agree(what, ours, theirs):
    """Two lists of answers, which must be equal and not empty."""
    ours, theirs = list(ours), list(theirs)
    if not ours or len(ours) != len(theirs):
        raise Disagreement(f"{what}: {len(ours)} answers against {len(theirs)}")
    for number, (one, other) in enumerate(zip(ours, theirs, strict=True), 1):
        if one != other:
            raise Disagreement(f"{what}: on case {number}, Lexhorn gives {one!r} and the other side {other!r}")


def cpu_time(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def each(work, cases):
    """CPU seconds a case. No result is kept, as in a stream."""
    start = time.process_time()
    for case in cases:
        work(case)
    return (time.process_time() - start) / len(cases)


def in_turns(rounds, *sides):
    """Each side's median. A side takes the round's number and gives its cost; they take turns, to meet one load."""
    # What was prepared for one side must not slow the collector for another.
    gc.collect()
    gc.freeze()
    try:
        costs = [[side(number) for side in sides] for number in range(rounds)]
    finally:
        gc.unfreeze()
    return [statistics.median(column) for column in zip(*costs, strict=True)]


@dataclass(frozen=True)
class Process:
    """`cpu` includes the children that it waited for. `memory` is the peak of the largest, in bytes."""

    cpu: float
    wall: float
    memory: int
    out: bytes


def run_process(*command, **variables):
    """It must exit with 0. `variables` are added to its environment."""
    launched = [sys.executable, "-S", "-c", LAUNCHER, *map(str, command)]
    process = subprocess.run(launched, capture_output=True, env=os.environ | variables)
    if process.returncode:
        raise Disagreement(f"exit code {process.returncode} from {command}:\n{process.stderr.decode()[-2000:]}")
    cpu, wall, peak = map(float, process.stderr.split()[-3:])
    return Process(cpu, wall, int(peak) * (1 if sys.platform == "darwin" else 1024), process.stdout)
