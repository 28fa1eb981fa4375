"""Whole processes: one case with the cache warm, and a batch at ten times the size. Also the time to compile."""

import json
import os
import sys
import tempfile
from pathlib import Path
from unittest.mock import patch

from growth import code_of
from harbour import write_cases
from measure import LEXHORN, Row, agree, cpu_time, in_turns, run_process, shared

from lexhorn.compiler.cache_files import FOLDER_VARIABLE
from lexhorn.compiler.load import compile_sources
from lexhorn.grammar.source import Source

THEFT = """\
date: 2020-06-01
region: CN-BJ
facts:
  - {actor: 张三, action: steal, conditions: {value: 80000, fault: intent}}
"""


def one_case(quick):
    with tempfile.TemporaryDirectory() as folder:
        case = Path(folder, "theft.yaml")
        case.write_text(THEFT, encoding="utf-8")

        def run(*command):
            # Both sides have their bytecode, whatever the environment says of writing it.
            return run_process(*command, PYTHONDONTWRITEBYTECODE="")

        ours, theirs = [*LEXHORN, "adjudicate", case], [sys.executable, "-c", "import z3, pydantic, typer"]
        first, cached = (json.loads(run(*ours, "--json").out) for _ in range(2))
        agree("the cached pack", [cached, cached["defendants"][0]["governing"]], [first, {"264": "2"}])
        run(*theirs)
        times = in_turns(1 if quick else 21, lambda _: run(*ours).cpu, lambda _: run(*theirs).cpu)
    work = "`lexhorn adjudicate` on a case file, PRC pack, cache warm, the whole process"
    yield Row(work, '`python -c "import z3, pydantic, typer"`', *times, at_most=2.5)


def compiling(quick):
    usual = 10 if quick else 480

    def compiled(size):
        return compile_sources([Source("grown.law", code_of(size))]).require()

    with patch.dict(os.environ, {FOLDER_VARIABLE: "off"}):
        agree("the articles", [len(compiled(usual).articles)], [usual + 1])
        small, large = in_turns(1 if quick else 3, *(lambda _, n=n: cpu_time(compiled, n) for n in (usual, 10 * usual)))
    yield Row(f"compiling {10 * usual:,} offences, with no cache", f"{usual}", large, small, at_most=12)


def batch_growth(quick):
    root, usual, runs = shared("conformance/harbour"), 20 if quick else 4000, []
    with tempfile.TemporaryDirectory() as folder:
        cases, out = Path(folder, "cases.jsonl"), Path(folder, "results.jsonl")
        for count in (usual, 10 * usual):
            write_cases(cases, count)
            runs.append(run_process(*LEXHORN, "batch", cases, "--out", out, "--pack", root, "--jobs", 1))
            with out.open(encoding="utf-8") as lines:
                agree("the order", (json.loads(line)["case"] for line in lines), (f"case-{n}" for n in range(count)))
    small, large = runs
    work = f"`lexhorn batch --jobs 1` on {10 * usual:,} harbour cases"
    yield Row(work, f"on {usual:,}", large.cpu, small.cpu, at_most=11)
    yield Row("the same, peak memory", f"on {usual:,}", large.memory, small.memory, at_most=1.2, memory=True)
