"""The patterns of `words/sets.toml`."""

from functools import cache
from pathlib import Path

from lexhorn.agents.pack_data import Pattern, Table, load


class SetStyle(Table):
    complaint: Pattern
    defence: Pattern
    after_pleadings: Pattern
    no_defence: Pattern
    surname: Pattern
    heading: Pattern
    label: Pattern
    opening: Pattern
    not_in_name: Pattern
    masked: Pattern
    ordinary: Pattern
    company: Pattern
    before_company: Pattern
    company_word: Pattern
    company_kind: Pattern
    short_name: Pattern
    role_note: Pattern
    person_mask: str
    marks: str
    company_mask: str
    numbers: dict[str, Pattern]


@cache
def set_style() -> SetStyle:
    return load(Path(__file__).parent.parent / "words/sets.toml", SetStyle)
