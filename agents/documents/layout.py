"""A pack's `documents.toml`: how its courts lay out a judgment."""

from functools import lru_cache
from typing import Self

from pydantic import Field, model_validator

from lexhorn.agents.pack_data import Pattern, Table, load, path_of
from lexhorn.compiler.rules import Pack

FILE = "documents.toml"
GROUPS = {
    "day": {"year", "month", "day"},
    "article": {"number", "insert"},
    "defendant": {"name"},
    "charge": {"charge"},
    "term": {"years", "half", "months", "days"},
    "fine": {"amount"},
}


class Patterns(Table):
    @model_validator(mode="after")
    def _has_its_groups(self) -> Self:
        for key in GROUPS.keys() & type(self).model_fields.keys():
            if missing := GROUPS[key] - getattr(self, key).groupindex.keys():
                raise ValueError(f"`{key}` needs the group (?P<{min(missing)}>…)")
        return self


class Sections(Patterns):
    title: Pattern
    parties: Pattern
    findings: Pattern
    reasoning: Pattern
    verdict: Pattern
    closing: Pattern
    appendix: Pattern
    day: Pattern
    sentence_end: Pattern


class Passage(Table):
    start: Pattern
    until: Pattern


class Omission(Table):
    when: Pattern
    unless: Pattern | None = None


class VerdictWords(Patterns):
    law: Pattern
    code: Pattern
    article: Pattern
    basis: Pattern
    defendant: Pattern
    charge: Pattern
    set_aside: Pattern
    combined: Pattern
    term: Pattern
    probation: Pattern
    fine: Pattern
    exempt: Pattern
    acquitted: Pattern


class Layout(Table):
    sections: Sections
    verdict: VerdictWords
    passages: list[Passage] = Field(default_factory=list)
    omit: list[Omission] = Field(default_factory=list)
    regions: dict[str, Pattern] = Field(default_factory=dict)


@lru_cache(maxsize=4)
def layout_of(pack: Pack) -> Layout | None:
    path = path_of(pack, FILE)
    return load(path, Layout) if path else None
