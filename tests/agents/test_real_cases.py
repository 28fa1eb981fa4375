"""Published judgments, through `batch` and the scorer behind every accuracy target."""

import json
import subprocess
import sys

from support import THEFT, fact, law

FLOORS = {"offence_f1": 72, "general_f1": 64, "defendant_f1": 92, "quoted": 100}


def scored(lexhorn, shared, cases, results):
    lexhorn("batch", cases, "--out", results)
    return json.loads(subprocess.check_output([sys.executable, shared / "score.py", cases, results]))


def test_accuracy_has_not_fallen(lexhorn, shared, tmp_path):
    figures = scored(lexhorn, shared, shared / "cases/dev/judgments.jsonl", tmp_path / "results.jsonl")
    assert (figures["cases"], figures["failed"]) == (168, 0)
    assert {name: figures[name] for name, floor in FLOORS.items() if figures[name] < floor} == {}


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
