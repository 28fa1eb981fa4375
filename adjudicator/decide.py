"""A case and a pack in, a result out."""

from collections.abc import Callable
from datetime import date
from functools import lru_cache
from itertools import chain
from typing import Literal

from lexhorn.adjudicator.advice import Adviser, asked_once
from lexhorn.adjudicator.case import Case, Fact, Side
from lexhorn.adjudicator.charges import citations
from lexhorn.adjudicator.civil.parameters import Tables, read_parameters
from lexhorn.adjudicator.claims import Dossier, numbered, sort_claims
from lexhorn.adjudicator.fast.like_cases import rule_on_settled
from lexhorn.adjudicator.fast.settled import hearing_of
from lexhorn.adjudicator.law_in_time import Ground, choose_law
from lexhorn.adjudicator.literals import region_key
from lexhorn.adjudicator.notices import Notices
from lexhorn.adjudicator.outcomes import Hearing
from lexhorn.adjudicator.result import DateSource, Defendant, InconsistentDefendant, PackId, Result, View
from lexhorn.adjudicator.ruling import rule_on, view_of
from lexhorn.adjudicator.unchecked import unchecked
from lexhorn.adjudicator.values import CaseValues, unsat_core
from lexhorn.compiler.evaluate import Act
from lexhorn.compiler.fast.frames import FastGrounding, Unsettled
from lexhorn.compiler.fast.settled import SettledGrounding
from lexhorn.compiler.ground import Grounding
from lexhorn.compiler.readings import Readings
from lexhorn.compiler.rules import Pack
from lexhorn.compiler.solved import SolvedGrounding
from lexhorn.compiler.solving import is_solver_only, seconds_left
from lexhorn.grammar.records import record

Party = Literal["prosecution", "defence"]
OPPONENT: dict[Party, Side] = {"prosecution": "defence", "defence": "prosecution"}


@record()
class Setting:
    """What the defendants of one case share."""

    pack: Pack
    day: date
    judged: date | None
    region: str | None
    solver_only: bool = False


def adjudicate(
    case: Case,
    pack: Pack,
    *,
    view: Party | None = None,
    narrative_date: date | None = None,
    today: date | None = None,
    adviser: Adviser | None = None,
    solver_only: bool = False,
) -> Result:
    """Decide the case's facts. `view` drops the other side's claims; `today` dates a case that has no other day.

    `solver_only` turns the fast path off, for the same result. `readings.time_limit` limits the solver's time.
    """
    date_source, day = _day_of(case, narrative_date, today)
    setting = Setting(pack, day, case.judged, region_key(case.region), solver_only or is_solver_only())
    tables = read_parameters(case.parameters, pack) if case.parameters else {}
    facts = numbered(case.facts)
    dossiers = sort_claims(facts, pack)
    disputed = _disputed(facts) if view is None and len(facts) > 1 else set()
    parties = OPPONENT if disputed else [view] if view else ()
    by_view = {party: sort_claims(facts, pack, OPPONENT[party]) for party in parties}
    if view:
        dossiers, facts = by_view[view], [fact for fact in facts if fact.side != OPPONENT[view]]

    notices = Notices()
    _note_case(case, facts, setting, notices)
    defendants: list[Defendant | InconsistentDefendant] = []
    for position, dossier in enumerate(dossiers):
        if core := unsat_core(dossier):
            clash = [fact.id for fact in facts if fact.id and fact.id in core]
            defendants.append(InconsistentDefendant(name=dossier.name, clash=clash))
            continue
        views: dict[str, View] = {}
        if dossier.name in disputed:
            for seen in by_view.values() if pack.civil else ():
                seen[position].take_days_from(dossier)
            views = {party: _view(seen[position], setting, tables) for party, seen in by_view.items()}
        defendants.append(_ruling(dossier, setting, views, tables, notices, adviser and asked_once(adviser)))
    cited = [defendant.cited for defendant in defendants if isinstance(defendant, Defendant)]
    fields = {
        "case": case.id,
        "cited": [*cited[0]] if len(cited) == 1 else citations(chain.from_iterable(cited)),
        "defendants": defendants,
        "facts": facts,
        "date": day,
        "date_source": date_source,
        "judged": case.judged,
        "region": case.region,
        "view": view,
        "pack": _pack_id(pack.name, pack.digest),
        "warnings": notices.list(),
        "parameters": {**case.parameters},
    }
    return unchecked(Result, fields)


def _day_of(case: Case, narrative_date: date | None, today: date | None) -> tuple[DateSource, date]:
    if case.date:
        return "case", case.date
    if narrative_date:
        return "narrative", narrative_date
    return ("judged", case.judged) if case.judged else ("today", today or date.today())


@lru_cache(maxsize=2**6)
def _pack_id(name: str, digest: str) -> PackId:
    return PackId(name=name, digest=digest)


def _view(dossier: Dossier, setting: Setting, tables: Tables) -> View:
    """Claims that a burden of proof silences in the whole case can clash when heard alone."""
    if unsat_core(dossier):
        return View(verdict="inconsistent", range=[])
    if setting.pack.civil:
        from lexhorn.adjudicator.civil.liability import view_on_claims

        return view_on_claims(hear(dossier, setting)[0], tables)
    if not setting.solver_only:
        try:
            ground, readings, _ = _settled(dossier, setting)
            return view_of(hearing_of(ground, readings, ground.acts))
        except Unsettled:
            seconds_left()
    return view_of(hear(dossier, setting)[0])


def _ruling(
    dossier: Dossier,
    setting: Setting,
    views: dict[str, View],
    tables: Tables,
    notices: Notices,
    adviser: Adviser | None,
) -> Defendant:
    """The case is first taken to be settled, and is heard again if some rule is not."""
    pack, ruling = setting.pack, None
    if not (setting.solver_only or pack.civil):
        try:
            ground, readings, values = _settled(dossier, setting)
            chose_law = _note_acts(dossier, ground, readings, notices)
            ruling = rule_on_settled(dossier.name, ground, readings, values, views, notices, adviser)
        except Unsettled:
            # With no time for the solver, the longer hearing is not begun.
            seconds_left()
    if ruling is None:
        hearing, values = hear(dossier, setting)
        chose_law = _note_acts(dossier, hearing.ground, hearing.readings, notices)
        ruling = rule_on(dossier.name, hearing, values, views, notices, adviser)
        if pack.civil:
            from lexhorn.adjudicator.civil.liability import rule_on_claims

            ruling = rule_on_claims(ruling, hearing, values, tables, notices, dossier.undated)
    if chose_law and pack.milder_law_article:
        ruling = ruling.model_copy(update={"cited": citations([*ruling.cited, pack.milder_law_article])})
    return ruling


def _disputed(facts: list[Fact]) -> set[str]:
    """The defendants of whom both sides speak."""
    prosecuted, defended = ({fact.actor for fact in facts if fact.side == party} for party in OPPONENT)
    return prosecuted & defended


def hear(dossier: Dossier, setting: Setting) -> tuple[Hearing, CaseValues]:
    values, readings = CaseValues(dossier.claims, setting.region), Readings(setting.solver_only)
    ground = _grounded(dossier, setting, values, SolvedGrounding if setting.solver_only else FastGrounding, readings)
    return Hearing(ground, readings, ground.acts), values


def _settled(dossier: Dossier, setting: Setting) -> tuple[SettledGrounding, Readings, CaseValues]:
    values, readings = CaseValues(dossier.claims, setting.region), Readings()
    return _grounded(dossier, setting, values, SettledGrounding, readings), readings, values


def _grounded(
    dossier: Dossier, setting: Setting, values: CaseValues, kind: Callable[..., Ground], readings: Readings
) -> Ground:
    pack, day = setting.pack, setting.day
    acts = [Act(name, act.action, act.day or day, act.day or day) for name, act in dossier.acts.items()]
    return choose_law(acts, lambda dated: kind(pack, dated, values, setting.judged), readings)


def _note_case(case: Case, facts: list[Fact], setting: Setting, notices: Notices) -> None:
    if not case.facts:
        notices.add("no-facts")
    if setting.region and (regions := setting.pack.regions) and setting.region not in regions:
        notices.add("unknown-region", region=case.region)
    for fact in facts:
        if fact.quote and case.narrative and fact.quote not in case.narrative:
            notices.add("quote", fact=fact.id)


def _note_acts(dossier: Dossier, ground: Grounding, readings: Readings, notices: Notices) -> bool:
    """Gives whether an earlier law and a later one had to be compared."""
    if not ground.acts:
        notices.add("no-acts", name=dossier.name)
    for act in ground.acts:
        if not ground.offences(act):
            known = ground.pack.ever_taking(act.action)
            if any(article.is_offence for article in known) or (known and not ground.law(act)):
                notices.add("no-law", act=act.name, day=act.law_day)
        if ground.judged and ground.judged < act.day:
            notices.add("judged-first", judged=ground.judged, act=act.name, day=act.day)
    return _note_choice_of_law(ground, readings, notices)


def _note_choice_of_law(ground: Grounding, readings: Readings, notices: Notices) -> bool:
    compared = False
    for act in ground.acts:
        if act.law_day != act.day:
            code = "later-law" if act.law_day == ground.judged else "series"
            notices.add(code, act=act.name, day=act.day, law_day=act.law_day)
            compared |= code == "later-law"
        if ground.pack.milder_law_applies and ground.judged and act.law_day < ground.judged:
            amended = (o for o in ground.offences(act) if not ground.pack.applies(o, ground.judged, ground.judged))
            for offence in (o for o in amended if readings.possible(ground.holds(o, act, None))):
                notices.add("earlier-law", rule=f"article {offence.id}", judged=ground.judged, day=act.law_day)
                compared = True
    if compared and ground.pack.milder_law_article:
        notices.add("choice-of-law", article=ground.pack.milder_law_article)
    return compared
