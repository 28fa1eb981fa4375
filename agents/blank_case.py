"""A case file to fill in, with every fact that one article reads."""

import json
from collections.abc import Iterable, Iterator
from datetime import date

from lexhorn.agents.phrases import printable
from lexhorn.compiler.quantities import show
from lexhorn.compiler.rules import Pack
from lexhorn.compiler.vocabulary import Fact


def blank_case(pack: Pack, action: str, facts: Iterable[Fact], day: date, *, omitted: bool = False) -> str:
    read = [fact for fact in facts if fact.owner != "act" or fact.name in pack.vocabulary.actions[action].facts]
    regions = sorted({region for fact in read for region in fact.regional})
    lines = [
        "# null is unknown. A fact that is commented out has the value shown until somebody raises it.",
        f"date: {day}",
        *([f"# region: {printable(regions[0])}"] if regions else []),
        "facts:",
        "  - actor: A",
        f"    action: {_quoted(action)}",
        *(["    occurred: null  # false where the act was omitted"] if omitted else []),
        "    conditions:",
        *_conditions(pack, (fact for fact in read if fact.owner == "act")),
        "  - actor: A",
        "    conditions:",
        *_conditions(pack, (fact for fact in read if fact.owner == "actor")),
    ]
    return "\n".join(lines) + "\n"


def _conditions(pack: Pack, facts: Iterable[Fact]) -> Iterator[str]:
    births = {fact.years_since for fact in pack.vocabulary.actor.values()}
    for fact in sorted(facts, key=lambda fact: fact.presumed is not None):
        value = "null" if fact.presumed is None else show(fact.presumed, fact.type, pack.vocabulary.currency)
        # To give a date of birth, even as null, would displace the presumed age.
        mark = "# " if fact.presumed is not None or fact.name in births else ""
        remark = "; ".join(filter(None, (fact.description, str(fact.type))))
        yield f"      {mark}{_quoted(fact.name)}: {value}  # {printable(remark)}"


def _quoted(name: str) -> str:
    return json.dumps(name) if name.casefold() == "null" else name
