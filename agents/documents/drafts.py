"""The facts of a result, as a case file for a person to correct."""

import json
from typing import Any

import yaml

from lexhorn.adjudicator.case import Case, Fact, typed
from lexhorn.adjudicator.result import Defendant, Result
from lexhorn.agents.phrases import printable
from lexhorn.compiler.quantities import CHOICE
from lexhorn.compiler.rules import Pack

HEADER = "# Facts read from the narrative below. Correct them, then run `lexhorn adjudicate` on this file.\n"
IMPLIED = {"side": "record", "confidence": 1, "conditions": {}}


class _Dumper(yaml.SafeDumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        # Only double quotes keep the other characters that YAML takes for line breaks.
        style = '"' if not data.replace("\n", "").isprintable() else "|" if "\n" in data else None
        return self.represent_scalar("tag:yaml.org,2002:str", data, style=style)


_Dumper.add_representer(str, _Dumper.represent_str)


def draft_data(case: Case, result: Result) -> dict[str, Any]:
    """Deciding this gives the result again. A date that the narrative gave is left to it, as it was."""
    about = {"id": case.id, "date": case.date, "judged": result.judged, "region": result.region}
    data = {key: str(value) for key, value in about.items() if value is not None}
    stated = {"parameters": case.parameters or None, "facts": [_fact(fact) for fact in result.facts]}
    return data | stated | {"narrative": case.narrative, "expect": typed(case.expect)}


def draft_json(case: Case, result: Result) -> str:
    data = {key: value for key, value in draft_data(case, result).items() if value is not None}
    return json.dumps(data, ensure_ascii=False, indent=2) + "\n"


def draft_yaml(case: Case, result: Result, pack: Pack) -> str:
    """With what each fact means, and the open questions, as comments."""
    parts = [HEADER]
    for key, value in draft_data(case, result).items():
        if key == "facts":
            parts += ["facts:\n" if value else "facts: []\n", *(_commented(fact, pack) for fact in value)]
            parts += _questions(result)
        elif value is not None:
            parts.append(_dumped({key: value}))
    return "".join(parts)


def _fact(fact: Fact) -> dict[str, Any]:
    written = fact.model_dump(mode="json")
    return {key: value for key, value in written.items() if key not in IMPLIED or value != IMPLIED[key]}


def _dumped(data: Any) -> str:
    return yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=2**30)


def _commented(fact: dict[str, Any], pack: Pack) -> str:
    action = pack.vocabulary.actions.get(fact.get("action", ""))
    known = {**pack.vocabulary.actor, **(action.facts if action else {})}
    lines = []
    for key, value in fact.items():
        if key != "conditions":
            lines += _noted(_dumped({key: value}), action.description if action and key == "action" else "")
            continue
        lines.append("conditions:")
        for name, claimed in value.items():
            declared = known.get(name)
            choices = " | ".join(declared.type.choices) if declared and declared.type.kind == CHOICE else ""
            note = ": ".join(filter(None, (declared.description if declared else "", choices)))
            lines += [f"  {line}" for line in _noted(_dumped({name: claimed}), note)]
    return "".join(f"{'    ' if place else '  - '}{line}\n" for place, line in enumerate(lines))


def _noted(dumped: str, note: str) -> list[str]:
    first, *rest = dumped.rstrip("\n").split("\n")
    return [f"{first}  # {printable(note)}" if note and (not rest or first.endswith(":")) else first, *rest]


def _questions(result: Result) -> list[str]:
    asked = [
        printable(f"#   {defendant.name}: {question.fact.name}  {question.fact.description}").rstrip() + "\n"
        for defendant in result.defendants
        if isinstance(defendant, Defendant)
        for question in defendant.questions
    ]
    return ["# The ruling depends on these, which the narrative leaves open:\n", *asked] if asked else []
