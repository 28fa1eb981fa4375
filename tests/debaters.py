"""A disputed theft, and scripted speakers to argue it."""

import json
from threading import Lock

from reviewers import blocks, honest
from support import fact

from lexhorn.adjudicator.case import Case

HIGH, LOW, OPEN = "40,000 coins", "2,000 coins", "the record does not settle it"
NARRATIVE = (
    "Ada took a watch from Ben's shop. "  # R1
    "Ben told the police that it was worth 40000 coins. "  # R2
    "The shop's receipt gives its price as 2000 coins. "  # R3
    "The insurer paid Ben 40000 coins for the loss. "  # R4
    "A valuer found the watch to be a copy. "  # R5
    "The maker's certificate shows a genuine watch of that value."  # R6
)
EVIDENCE = {LOW: "receipt gives its price as 2000 coins", HIGH: "certificate shows a genuine watch"}
DISPUTED = [fact("steal", side="prosecution", value=40000), fact("steal", side="defence", value=2000)]
PROSECUTION = {
    "opening": ("R2", "The owner named his loss on the day, before any charge was thought of."),
    "rebuttal": ("R4", "A till slip may be out of date, while an insurer pays only after its own inquiry."),
    "closing": ("R4", "Two separate sources give the higher figure, and just one gives the lower."),
}
DEFENCE = {
    "opening": ("R3", "What the seller himself charged is the best measure of worth."),
    "rebuttal": ("R5", "An owner has a motive to inflate, and an expert who examined the thing did not."),
    "closing": ("R3", "Paper made before the quarrel outweighs statements made after it."),
}


def case_data(*facts, **keys):
    return {"id": "watch", "date": "2020-06-01", "narrative": NARRATIVE, "facts": list(facts or DISPUTED)} | keys


def case_of(*facts, **keys):
    return Case.from_data(case_data(*facts, **keys))


def phase_of(request):
    return next(phase for phase in ("opening", "rebuttal", "closing") if f"This is your {phase}" in request.prompt)


def entries(request):
    """The schema of each issue's entry."""
    schema = request.schema
    named = ((key, value["$ref"]) for key, value in schema["properties"].items() if key != "strategy")
    return {key: schema["$defs"][reference.rpartition("/")[2]]["properties"] for key, reference in named}


def offered(entry, key):
    return entry[key].get("enum") or [entry[key]["const"]]


def advocate(position, lines, **changes):
    """`changes` are by phase: fields to say in place of the usual ones."""

    def handler(request):
        phase = phase_of(request)
        reply = {"strategy": f"secret plan of the {request.role} for the {phase}"}
        for issue, entry in entries(request).items():
            options = offered(entry, "position")
            cites = offered({"cites": entry["cites"]["items"]}, "cites")
            cite, text = lines[phase]
            claim = {"position": position if position in options else options[0], "text": text}
            claim["cites"] = [cite] if cite in cites else cites[:3]
            if "answers" in entry:
                claim["answers"] = offered(entry, "answers")[0]
            reply[issue] = claim | changes.get(phase, {})
        return reply

    return handler


def judge(*beliefs):
    """Each is (position, confidence, passage), for one asking; the last is kept to."""
    left, lock = list(beliefs), Lock()

    def handler(request):
        with lock:
            position, confidence, cite = left.pop(0) if len(left) > 1 else left[0]
        reasons = f"I rest on {cite}."
        return {
            issue: {"cites": [cite], "reasons": reasons, "confidence": confidence}
            | {"position": position if position in offered(entry, "position") else OPEN}
            for issue, entry in entries(request).items()
        }

    return handler


def claims_shown(request):
    return [json.loads(line) for line in blocks(request)[1].split("\n")]


def court(finds=LOW, **roles):
    """By default the judge and the reviewers all find `finds`. `reviewer` stands for both reviewers."""
    cast = {
        "prosecutor": advocate(HIGH, PROSECUTION),
        "defence": advocate(LOW, DEFENCE),
        "judge": judge((finds, 80, "R3")),
        "reviewer": honest(finds, EVIDENCE.get(finds, EVIDENCE[LOW])),
    } | roles
    return lambda request: cast.get(request.role, cast["reviewer"])(request)
