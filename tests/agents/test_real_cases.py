"""Published judgments, through `batch` and the scorer behind every accuracy target."""

import json
import re
import subprocess
import sys

import pytest
from support import ROOT, THEFT, fact, law

ERRORS = ("months_rmse", "months_mae")
# Floating point differs a little between machines, which can tip a case at a model's threshold.
SLACK = 0.5


def published(name):
    """The figures that the manual gives for one set."""
    page = (ROOT / "site/docs/figures.md").read_text(encoding="utf-8")
    return {key: float(value) for key, value in re.findall(rf"^\| {name} \| `(\w+)` \| ([\d.]+) \|", page, re.M)}


def scored(lexhorn, shared, cases, results):
    lexhorn("batch", cases, "--out", results)
    return json.loads(subprocess.check_output([sys.executable, shared / "score.py", cases, results]))


@pytest.mark.parametrize("name", ["judgments", "offences", "codefendants"])
def test_accuracy_is_no_worse_than_the_manual_says(lexhorn, shared, tmp_path, name):
    figures, stated = (
        scored(lexhorn, shared, shared / f"cases/dev/{name}.jsonl", tmp_path / "results.jsonl"),
        published(name),
    )
    assert (figures["failed"], figures["quoted"]) == (0, 100)
    assert "offence_f1" in stated
    losses = {key: (figures[key] - value) * (1 if key in ERRORS else -1) for key, value in stated.items()}
    assert {key: figures[key] for key, loss in losses.items() if loss > SLACK} == {}


def test_eval_agrees_with_the_scorer(lexhorn, shared, write, tmp_path):
    sets = (shared / f"cases/train/{name}.jsonl" for name in ("judgments", "offences", "codefendants"))
    lines = [line for path in sets for line in path.read_text(encoding="utf-8").split("\n")[:15]]
    lines.append(json.dumps(json.loads(lines[0]) | {"id": "fails", "date": "never"}))
    cases = write("cases.jsonl", "\n".join(lines))
    figures = json.loads(lexhorn("eval", cases, "--json").out)
    numbers = {name: value for name, value in figures.items() if isinstance(value, int | float)}
    assert numbers == scored(lexhorn, shared, cases, tmp_path / "results.jsonl")
    assert figures["failed"] == 1


def test_eval_on_figures_worked_out_on_paper(lexhorn, write):
    def case(value, months):
        defendant = {"name": "Ada", "charges": ["theft"], "sentence": {"sanction": "prison", "months": months}}
        expect = {"cited": ["10", "50"], "defendants": [defendant]}
        return json.dumps({"facts": [fact("steal", value=value)], "expect": expect}) + "\n"

    # The first is convicted and given 11 months. The second is acquitted, which misses by all 4.
    ran = lexhorn("eval", write("c.jsonl", case(5000, 14) + case(5, 4)), "--pack", write("t.law", law(THEFT)), "--json")
    figures = json.loads(ran.out)
    assert [figures[name] for name in ("offence_f1", "general_f1", "months_mae", "in_range")] == [66.7, 0, 3.5, 50]
