"""A narrative to each suspect's facts: the two sides, then the formaliser, then the repairs."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import regex

from lexhorn.adjudicator.case import Case, Fact
from lexhorn.adjudicator.decide import Party, adjudicate
from lexhorn.adjudicator.documents import CaseError
from lexhorn.adjudicator.literals import plain
from lexhorn.agents.counsel.evidence import Evidence
from lexhorn.agents.counsel.formaliser import formalise
from lexhorn.agents.counsel.minutes import Dropped, Minutes
from lexhorn.agents.counsel.pleadings import Pleadings
from lexhorn.agents.counsel.repairs import Repairer, Ruling
from lexhorn.agents.counsel.replies import MOST_SUSPECTS, Brief
from lexhorn.agents.counsel.scope import Scope, scope_of
from lexhorn.agents.counsel.sides import ask_for_brief
from lexhorn.agents.llm.errors import PromptTooLong
from lexhorn.agents.llm.gateway import Gateway
from lexhorn.agents.reader import Reading, has_cues, read_narrative
from lexhorn.agents.retrieval.search import retrieve
from lexhorn.compiler.rules import Pack
from lexhorn.grammar import limits

LONGEST_NARRATIVE = 50_000
BOTH_SIDES: tuple[Party, ...] = ("prosecution", "defence")


@dataclass(frozen=True)
class Read:
    """`case` has the facts, and `date` is the narrative's."""

    case: Case
    date: datetime.date | None
    minutes: Minutes


def read_case(
    case: Case, pack: Pack, gateway: Gateway, *, sides: Sequence[Party] = BOTH_SIDES, repair: bool = True
) -> Read:
    """Three calls a suspect, unless something needs repair. `sides` and `repair` are for the ablations."""
    narrative = case.narrative or ""
    if len(narrative) > LONGEST_NARRATIVE:
        cause = f"{len(narrative):,} characters are more than the {LONGEST_NARRATIVE:,} that a model is given"
        raise CaseError(("narrative",), cause)
    reading = read_narrative(narrative, pack, judged=case.judged) if has_cues(pack) else Reading([], None, None)
    plead, narrowed = partial(_pleadings, narrative, pack, gateway, sides, reading), False
    try:
        everyone, strangers = plead(narrow=False)
    except PromptTooLong:
        (everyone, strangers), narrowed = plead(narrow=True), True
    gateway.together(*(partial(formalise, pleadings, gateway) for pleadings in everyone))

    case = case.model_copy(update={"region": case.region or reading.region})
    day = reading.date or max(
        (act.day for p in everyone for act in p.acts if act.day and act.event is act), default=None
    )

    def rule(facts: list[Fact]) -> Ruling:
        return adjudicate(case.model_copy(update={"facts": facts}), pack, narrative_date=day).defendants[0]

    for pleadings in everyone if repair else ():
        Repairer(pleadings, gateway, sides, rule).run()
    facts = [fact for pleadings in everyone for fact in pleadings.facts()]
    if len(facts) > limits.FACTS:
        raise CaseError(("narrative",), f"{len(facts):,} facts were read, more than the limit of {limits.FACTS:,}")
    minutes = Minutes(
        candidates={p.suspect: [candidate.article for candidate in p.scope.candidates] for p in everyone},
        arguments=[argument for p in everyone for argument in p.arguments],
        dropped=[*strangers, *(dropped for p in everyone for dropped in p.dropped)],
        grounded=[grounded for p in everyone for grounded in p.grounded],
        repairs=[round for p in everyone for round in p.repairs],
        narrowed=narrowed,
    )
    return Read(case.model_copy(update={"facts": facts}), day, minutes)


def _pleadings(
    narrative: str, pack: Pack, gateway: Gateway, sides: Sequence[Party], reading: Reading, *, narrow: bool
) -> tuple[list[Pleadings], list[Dropped]]:
    """The cues name the suspects. Where they cannot, the prosecutor's first brief does, which costs no call."""

    def scope_for(suspect: str | None) -> Scope:
        return scope_of(retrieve(narrative, pack, suspect=suspect, reading=reading), pack, narrow=narrow)

    briefs: dict[tuple[str, Party], Brief] = {}
    strangers: list[Dropped] = []
    names = list(dict.fromkeys(fact.actor for fact in reading.facts))
    if len(names) > MOST_SUSPECTS:
        raise CaseError(("narrative",), f"{len(names)} defendants are more than the {MOST_SUSPECTS} that models read")
    if not names:
        opening = ask_for_brief(gateway, "prosecution", None, scope_for(None), narrative)
        accused = {written: _as_narrated(written, narrative) for written in getattr(opening, "accused", [])}
        for name in filter(None, accused.values()):
            names += [] if name.casefold() in map(str.casefold, names) else [name]
        strangers = [
            Dropped(id="-", suspect=written, side="prosecution", claim="accused", quote="", reason="name")
            for written, name in accused.items()
            if not name
        ]
        if first := next(iter(accused.values()), None):
            briefs[first, "prosecution"] = opening
    scopes, evidence = {name: scope_for(name) for name in names}, Evidence(narrative, pack)
    wanted = [(name, side) for name in names for side in sides if (name, side) not in briefs]
    asks = (partial(ask_for_brief, gateway, side, name, scopes[name], narrative) for name, side in wanted)
    briefs.update(zip(wanted, gateway.together(*asks), strict=True))
    everyone = []
    for number, name in enumerate(names, 1):
        everyone.append(Pleadings(name, scopes[name], evidence, f"{number}." if len(names) > 1 else ""))
        for side in sides:
            everyone[-1].file(briefs[name, side], side)
    return everyone, strangers


def _as_narrated(name: str, narrative: str) -> str | None:
    """The narrative's own spelling. `Al` is not found in `Alice`."""
    if not any(char.isalnum() for char in name):
        return None
    edge = r"(?!(?<=\p{Latin})\p{Latin})"
    pattern = edge + r"\s+".join(map(regex.escape, plain(name).split())) + edge
    text = plain(narrative)
    found = regex.search(pattern, text) or regex.search(pattern, text, regex.IGNORECASE)
    return " ".join(found[0].split()) if found else None
