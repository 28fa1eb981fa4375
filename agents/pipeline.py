"""Any case to its result: a reader proposes facts where the case has none, and the kernel decides."""

from typing import TYPE_CHECKING

from lexhorn.adjudicator.case import Case
from lexhorn.adjudicator.case_files import case_of
from lexhorn.adjudicator.decide import Party, adjudicate
from lexhorn.adjudicator.documents import CaseError, Document
from lexhorn.adjudicator.result import Result
from lexhorn.agents.sentencing.adviser import AdviserFor, fitted_adviser
from lexhorn.agents.weight_files import READER, weights_path
from lexhorn.compiler.rules import Pack
from lexhorn.compiler.solving import fast_path_off
from lexhorn.grammar.records import record

if TYPE_CHECKING:
    from lexhorn.agents.counsel.minutes import Minutes
    from lexhorn.agents.counsel.reading import Read
    from lexhorn.agents.llm.gateway import Gateway

READING_ROLES = ("prosecutor", "defence", "formaliser")


@record()
class Decided:
    """`case` is the one given, with a whole document cut to its account. There are `minutes` if models read it."""

    case: Case
    result: Result
    minutes: "Minutes | None" = None


def decide(
    case: Case,
    pack: Pack,
    *,
    view: Party | None = None,
    adviser_for: AdviserFor = fitted_adviser,
    gateway: "Gateway | None" = None,
    solver_only: bool = False,
) -> Result:
    with fast_path_off(solver_only):
        return try_case(case, pack, view=view, adviser_for=adviser_for, gateway=gateway).result


def try_case(
    case: Case,
    pack: Pack,
    *,
    view: Party | None = None,
    adviser_for: AdviserFor = fitted_adviser,
    gateway: "Gateway | None" = None,
) -> Decided:
    """The calls go on the gateway's budget and log, so give it `for_case()`. A case with facts needs none."""
    case = account_of(case, pack)
    if gateway and is_for_models(case, gateway):
        from lexhorn.agents.counsel.reading import read_case

        read = read_case(case, pack, gateway)
        return Decided(case, rule_on_read(read, pack, view=view, adviser_for=adviser_for), read.minutes)
    return Decided(case, _without_models(case, pack, view, adviser_for))


def account_of(case: Case, pack: Pack) -> Case:
    if not (case.narrative or "").strip() and "facts" not in case.model_fields_set:
        raise CaseError((), "a case needs `facts` or a `narrative`")
    if case.facts or not case.narrative:
        return case
    from lexhorn.agents.documents.sections import facts_only

    return facts_only(case, pack)


def is_for_models(case: Case, gateway: "Gateway") -> bool:
    return not case.facts and bool((case.narrative or "").strip()) and bool(reading_models(gateway))


def reading_models(gateway: "Gateway") -> dict[str, str]:
    """By role: all three or none. A gateway that has only a judge, say, leaves the reading to the embedded reader."""
    return {role: gateway.model_of(role) for role in READING_ROLES} if any(map(gateway.has, READING_ROLES)) else {}


def rule_on_read(
    read: "Read", pack: Pack, *, view: Party | None = None, adviser_for: AdviserFor = fitted_adviser
) -> Result:
    result = adjudicate(read.case, pack, view=view, narrative_date=read.date, adviser=adviser_for(read.case, pack))
    return result.model_copy(update={"warnings": [*result.warnings, *read.minutes.notices()]})


def _without_models(case: Case, pack: Pack, view: Party | None, adviser_for: AdviserFor) -> Result:
    if not case.narrative or (case.facts and case.date):
        return adjudicate(case, pack, view=view, adviser=adviser_for(case, pack))

    from lexhorn.agents.reader import has_cues, read_narrative

    if not has_cues(pack):
        if case.facts:
            return adjudicate(case, pack, view=view, adviser=adviser_for(case, pack))
        cause = f"the pack {pack.name} has no cues to read a narrative with; give `facts`, or a model with --model"
        raise CaseError(("narrative",), cause)
    reading = read_narrative(case.narrative, pack, judged=case.judged)
    notices = []
    if not case.facts:
        if reading.account and (path := weights_path(pack, READER)):
            from lexhorn.agents.models.practice import estimates
            from lexhorn.agents.models.proposals import revised
            from lexhorn.agents.models.weights import read_weights

            weights = read_weights(path)
            reading = revised(reading, case, pack, weights)
            notices = estimates(reading.facts, weights.practices, pack)
        case = case.model_copy(update={"facts": reading.facts, "region": case.region or reading.region})
    result = adjudicate(case, pack, view=view, narrative_date=reading.date, adviser=adviser_for(case, pack))
    return result.model_copy(update={"warnings": [*result.warnings, *notices]}) if notices else result


def try_document(
    document: Document, pack: Pack, *, view: Party | None = None, gateway: "Gateway | None" = None
) -> Decided:
    """As `try_case`, but a fault in the case names its file and line."""
    case = case_of(document)
    try:
        return try_case(case, pack, view=view, gateway=gateway)
    except CaseError as fault:
        raise document.error(fault) from None


def decide_document(
    document: Document, pack: Pack, *, view: Party | None = None, gateway: "Gateway | None" = None
) -> tuple[Case, Result]:
    decided = try_document(document, pack, view=view, gateway=gateway)
    return decided.case, decided.result
