"""Any case to its result: the reader proposes facts where the case has none, and the kernel decides."""

from lexhorn.adjudicator.case import Case
from lexhorn.adjudicator.case_files import case_of
from lexhorn.adjudicator.decide import Party, adjudicate
from lexhorn.adjudicator.documents import CaseError, Document
from lexhorn.adjudicator.result import Result
from lexhorn.agents.sentencing.adviser import AdviserFor, fitted_adviser
from lexhorn.agents.weight_files import READER, weights_path
from lexhorn.compiler.rules import Pack


def decide(case: Case, pack: Pack, *, view: Party | None = None, adviser_for: AdviserFor = fitted_adviser) -> Result:
    if not (case.narrative or "").strip() and "facts" not in case.model_fields_set:
        raise CaseError((), "a case needs `facts` or a `narrative`")
    if not case.facts and case.narrative:
        from lexhorn.agents.documents.sections import facts_only

        case = facts_only(case, pack)
    if not case.narrative or (case.facts and case.date):
        return adjudicate(case, pack, view=view, adviser=adviser_for(case, pack))

    from lexhorn.agents.reader import has_cues, read_narrative

    if not has_cues(pack):
        if case.facts:
            return adjudicate(case, pack, view=view, adviser=adviser_for(case, pack))
        raise CaseError(("narrative",), f"the pack {pack.name} has no cues to read a narrative with; give `facts`")
    reading = read_narrative(case.narrative, pack, judged=case.judged)
    if not case.facts:
        if reading.account and (path := weights_path(pack, READER)):
            from lexhorn.agents.models.proposals import revised
            from lexhorn.agents.models.weights import read_weights

            reading = revised(reading, case, pack, read_weights(path))
        case = case.model_copy(update={"facts": reading.facts, "region": case.region or reading.region})
    return adjudicate(case, pack, view=view, narrative_date=reading.date, adviser=adviser_for(case, pack))


def decide_document(document: Document, pack: Pack, *, view: Party | None = None) -> tuple[Case, Result]:
    """As `decide`, but a fault in the case names its file and line."""
    case = case_of(document)
    try:
        return case, decide(case, pack, view=view)
    except CaseError as fault:
        raise document.error(fault) from None
