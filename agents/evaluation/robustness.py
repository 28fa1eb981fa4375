"""Change one meaningful fact in a narrative, and see whether the ruling changes as it should.

Cases are chosen by their text and by what the court decided, never by our own result.
"""

import random
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, Self

from pydantic import Field, model_validator

from lexhorn.adjudicator.case import Case
from lexhorn.adjudicator.result import Defendant, Result
from lexhorn.agents.evaluation.gold import Gold, Offences
from lexhorn.agents.pack_data import Pattern, Table, load, path_of
from lexhorn.compiler.readings import SolverError
from lexhorn.compiler.rules import Pack, citation
from lexhorn.grammar.source import InputError

FILE = "edits.toml"
SLOT = re.compile(r"\{(name|year)([-+][0-9]{1,3})?\}")
Ending = Literal["right", "wrong", "moot"]


class Edit(Table):
    name: str
    kind: str
    # Which cases it suits.
    offence_in: list[str] = Field(default_factory=list)
    court_omits: list[str] = Field(default_factory=list)
    term_from: float = 0
    has: Pattern | None = None
    lacks: Pattern | None = None
    # What it does: one wording takes the place of every match of `replace`, or else is added as a sentence.
    delete: Pattern | None = None
    replace: Pattern | None = None
    wordings: list[str] = Field(min_length=1)
    # What should follow.
    gains: list[str] = Field(default_factory=list)
    loses: list[str] = Field(default_factory=list)
    acquits: bool = False
    range_from: float | None = None
    avoids: list[str] = Field(default_factory=list)

    @model_validator(mode="after")
    def _expects_one_thing(self) -> Self:
        if sum(map(bool, (self.gains, self.loses, self.acquits, self.range_from, self.avoids))) != 1:
            raise ValueError("an edit needs exactly one of gains, loses, acquits, range_from and avoids")
        return self


class Edits(Table):
    year: Pattern | None = None
    place: Pattern | None = None
    edits: list[Edit] = Field(min_length=1)


@dataclass(frozen=True)
class Trial:
    case: str
    wording: str
    before: list[str]
    after: list[str]
    ending: Ending


@dataclass
class EditScore:
    """A control should change nothing, so a reader that is deaf passes it. It is kept out of change accuracy."""

    name: str
    kind: str
    control: bool
    right: int = 0
    wrong: int = 0
    moot: int = 0
    failures: list[Trial] = field(default_factory=list)


@dataclass(frozen=True)
class Robustness:
    change_accuracy: float | None
    change_accuracy_with_moot: float | None
    control_accuracy: float | None
    edits: list[EditScore]


def edits_of(pack: Pack) -> Edits:
    if (path := path_of(pack, FILE)) is None:
        raise InputError(f"the pack {pack.name} has no {FILE} to test robustness with")
    edits, known = load(path, Edits), {citation(article.id) for article in pack.articles}
    for edit in edits.edits:
        for id in sorted({*edit.offence_in, *edit.gains, *edit.loses, *edit.avoids} - known):
            raise InputError(f"{path}: the edit `{edit.name}` names article {id}, which the pack does not have")
    return edits


def measure(
    cases: Sequence[tuple[Case, Gold]], edits: Edits, pack: Pack, decide: Callable[[Case], Result], seed: int, most: int
) -> Robustness:
    """Up to `most` trials of each edit."""
    offences, scores = Offences(pack), []
    decided: dict[int, _Seen] = {}
    for edit in edits.edits:
        scores.append(score := EditScore(edit.name, edit.kind, control=bool(edit.avoids)))
        chance = random.Random(f"{seed} {edit.name}")
        suited = list(_suited(cases, edit, edits, offences))
        # The wordings take turns, so that each is tried.
        wordings = chance.sample(edit.wordings, len(edit.wordings))
        for turn, (place, slots) in enumerate(chance.sample(suited, min(most, len(suited)))):
            case, wording = cases[place][0], _filled(wordings[turn % len(wordings)], *slots)
            if place not in decided:
                decided[place] = _see(case, decide, offences)
            changed = case.model_copy(update={"narrative": _edited(case.narrative or "", edit, wording, edits)})
            before, after = decided[place], _see(changed, decide, offences)
            ending = _ending(edit, before, after)
            setattr(score, ending, getattr(score, ending) + 1)
            if ending == "wrong":
                score.failures.append(Trial(case.id or str(place + 1), wording, before.cited, after.cited, ending))
    changes, controls = ([s for s in scores if s.control == control] for control in (False, True))
    return Robustness(_accuracy(changes), _accuracy(changes, with_moot=True), _accuracy(controls), scores)


def _accuracy(scores: Sequence[EditScore], with_moot: bool = False) -> float | None:
    trials = sum(score.right + score.wrong + with_moot * score.moot for score in scores)
    return round(100 * sum(score.right for score in scores) / trials, 1) if trials else None


def _suited(
    cases: Sequence[tuple[Case, Gold]], edit: Edit, edits: Edits, offences: Offences
) -> Iterator[tuple[int, tuple[str, int]]]:
    """Narratives of one named defendant and one offence, where the edit's effect is certain."""
    needs_year = any("{year" in wording for wording in edit.wordings)
    for place, (case, gold) in enumerate(cases):
        text, real = case.narrative or "", offences.among(gold.cited)
        if case.facts or len(gold.defendants) != 1 or len(real) != 1:
            continue
        defendant = gold.defendants[0]
        year = edits.year.search(text) if edits.year else None
        months = (defendant.sentence and defendant.sentence.months) or 0
        if (
            defendant.name
            and defendant.name in text
            and (not edit.offence_in or real <= set(edit.offence_in))
            and set(edit.loses) <= set(gold.cited)
            and set(gold.cited).isdisjoint((*edit.gains, *edit.avoids, *edit.court_omits))
            and months >= edit.term_from
            and all(pattern.search(text) for pattern in (edit.has, edit.replace) if pattern)
            and not (edit.lacks and edit.lacks.search(text))
            and (not needs_year or (year and year[0].isdecimal()))
        ):
            yield place, (defendant.name, int(year[0]) if needs_year and year else 0)


def _filled(wording: str, name: str, year: int) -> str:
    return SLOT.sub(lambda slot: name if slot[1] == "name" else str(year + int(slot[2] or 0)), wording)


def _edited(text: str, edit: Edit, wording: str, edits: Edits) -> str:
    text = edit.delete.sub("", text) if edit.delete else text
    if edit.replace:
        return edit.replace.sub(lambda _: wording, text)
    found = edits.place.search(text) if edits.place else None
    place = found.start() if found else len(text)
    return text[:place] + wording + text[place:]


@dataclass(frozen=True)
class _Seen:
    cited: list[str]
    offences: set[str]
    least_months: float
    failed: bool = False


def _see(case: Case, decide: Callable[[Case], Result], offences: Offences) -> _Seen:
    try:
        result = decide(case)
    except (InputError, SolverError):
        return _Seen([], set(), 0, failed=True)
    ranges = [d.range for d in result.defendants if isinstance(d, Defendant) and d.verdict == "guilty" and d.range]
    least = max((spans[0].min_months or 0 for spans in ranges), default=0)
    return _Seen(result.cited, offences.among(result.cited), least)


def _ending(edit: Edit, before: _Seen, after: _Seen) -> Ending:
    """A trial is moot if we convicted nobody before the edit, or already ruled as the edit should make us."""

    def shows(seen: _Seen) -> bool:
        if edit.acquits:
            return not seen.offences
        if edit.range_from:
            return seen.least_months >= edit.range_from
        return set(edit.gains) <= set(seen.cited) and set(seen.cited).isdisjoint((*edit.loses, *edit.avoids))

    if not before.offences or shows(before) != bool(edit.avoids):
        return "moot"
    steady = edit.acquits or after.offences == (before.offences | after.offences & {*edit.gains}) - {*edit.loses}
    return "right" if shows(after) and steady and not after.failed else "wrong"
