"""`lexhorn batch`, the whole process, on settled cases under the conformance suite's pack."""

import json
import tempfile
from datetime import date, timedelta
from itertools import islice
from pathlib import Path
from random import Random

import l4l
from brief import brief_of, our_answer
from measure import LEXHORN, Row, agree, each, in_turns, run_process, shared

from lexhorn.adjudicator.case import Case
from lexhorn.adjudicator.result import Result
from lexhorn.compiler.load import load_pack


def settled_cases(count):
    """Seeded, and with every kind of act that the pack has."""
    dice = Random(0)

    def sometimes(*names):
        return {name: True for name in names if dice.random() < 0.15}

    def dealing():
        return {"drug": dice.choice(("amber", "cobalt", "umber")), "weight": f"{dice.randint(1, 1200) / 10} g"}

    acts = {
        "steal": lambda: {"value": f"{round(10 ** dice.uniform(2.5, 5.7))} coins"} | sometimes("aboard", "violent"),
        "sell": dealing,
        "carry": dealing,
        "wound": lambda: {"injury": dice.choice(("slight", "serious", "fatal"))} | sometimes("in_self_defence"),
        "report": lambda: {"wreck_seen": True, "captain": dice.random() < 0.7, "occurred": dice.random() < 0.3},
    }
    for number in range(count):
        action = dice.choice(list(acts))
        conditions = acts[action]() | {"age": dice.randint(13, 70)} | sometimes("surrendered", "confessed")
        yield {
            "id": f"case-{number}",
            "date": str(date(2012, 1, 1) + timedelta(dice.randrange(4500))),
            "region": dice.choice(("north", "south")),
            "facts": [{"actor": "Ada", "action": action, "conditions": conditions}],
        }


def write_cases(path, count):
    with path.open("w", encoding="utf-8") as stream:
        stream.writelines(json.dumps(case) + "\n" for case in settled_cases(count))


def batch(quick):
    root, (count, compared) = shared("conformance/harbour"), (200, 20) if quick else (40_000, 200)
    pack = load_pack(root)
    briefs = [brief_of(Case.from_data(data), pack, None, l4l.CANDIDATES) for data in settled_cases(compared)]
    with tempfile.TemporaryDirectory() as folder:
        cases, out = Path(folder, "cases.jsonl"), Path(folder, "results.jsonl")
        command = [*LEXHORN, "batch", cases, "--out", out, "--pack", root]
        write_cases(cases, compared)
        # This run also writes the bytecode that an installed copy has.
        run_process(*command, PYTHONDONTWRITEBYTECODE="")
        with out.open(encoding="utf-8") as lines:
            results = [Result.model_validate_json(line) for line in islice(lines, compared)]
        agree("L4L's template", map(our_answer, results, briefs), map(l4l.decide, briefs))
        write_cases(cases, count)
        alone, together, template = in_turns(
            1 if quick else 3,
            lambda _: run_process(*command, "--jobs", 1).cpu / count,
            lambda _: run_process(*command).wall / count,
            lambda _: each(l4l.decide, briefs),
        )
    work = f"`lexhorn batch` on {count:,} settled harbour cases, the whole process, per case, by the wall clock"
    yield Row(work, "L4L's template, on one core", together, template, faster=15)
    yield Row("the same with `--jobs 1`, in CPU time", "L4L's template", alone, template, faster=15)
