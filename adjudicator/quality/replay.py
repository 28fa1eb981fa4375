"""A written case, read once and then decided again and again, under rules that may be mutated."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import date
from typing import Any, TypeVar

from pydantic import BaseModel

from lexhorn.adjudicator import charges as charging
from lexhorn.adjudicator.case import Case
from lexhorn.adjudicator.civil.liability import rule_on_claims
from lexhorn.adjudicator.civil.parameters import read_parameters
from lexhorn.adjudicator.claims import numbered, sort_claims
from lexhorn.adjudicator.expectations import STATUSES, differences
from lexhorn.adjudicator.law_in_time import choose_law
from lexhorn.adjudicator.literals import plain, region_key
from lexhorn.adjudicator.notices import Notices
from lexhorn.adjudicator.outcomes import Hearing, Outcome
from lexhorn.adjudicator.result import ArticleResult, Defendant, Result
from lexhorn.adjudicator.ruling import rule_on, view_of
from lexhorn.adjudicator.sentencing import sentence_for
from lexhorn.adjudicator.values import CaseValues, unsat_core
from lexhorn.compiler import expressions as ir
from lexhorn.compiler.evaluate import Act, Context, Valuation
from lexhorn.compiler.formula import Value, Variable
from lexhorn.compiler.ground import Grounding
from lexhorn.compiler.readings import Readings
from lexhorn.compiler.rules import Pack, number_order

Model = TypeVar("Model", bound=BaseModel)
Swaps = Mapping[ir.Expr, ir.Expr]
Grounder = Callable[[Pack, Sequence[Act], Valuation, date | None], Grounding]
# Most cases ask only for these, which need no proof and no sentence, and so cost a fraction of a whole result.
OUTLINE = frozenset({"name", "verdict", "charges", "range", "governing", STATUSES})


class Mutated(Grounding):
    """Reads each swapped node as its replacement. The pack itself is never changed."""

    swaps: Swaps

    def value(self, expr: ir.Expr, at: Context) -> Value:
        return super().value(self.swaps.get(expr, expr), at)


def mutated(swaps: Swaps) -> Grounder:
    def ground(pack: Pack, acts: Sequence[Act], valuation: Valuation, judged: date | None) -> Grounding:
        grounding = Mutated(pack, acts, valuation, judged)
        grounding.swaps = swaps
        return grounding

    return ground


def watched(watcher: Callable[[Grounding, ir.Expr, Context, Value], None]) -> Grounder:
    """Tells the watcher of each expression that is worked out."""

    class Watched(Grounding):
        def value(self, expr: ir.Expr, at: Context) -> Value:
            watcher(self, expr, at, found := super().value(expr, at))
            return found

    return Watched


class _Incurious(Readings):
    """Does not ask what an open outcome depends on, which is the dearest question and no part of an outline."""

    def depends_on(self, outcome: Value) -> tuple[list[Variable], bool]:
        return [], False


class Replay:
    def __init__(self, case: Case, pack: Pack, place: str = "") -> None:
        self.pack = pack
        self.place = place
        self.name = case.id or place
        self.day = case.date or case.judged or date.today()
        self.judged = case.judged
        self.region = region_key(case.region)
        self.dossiers = sort_claims(numbered(case.facts), pack)
        self.actions = {act.action for dossier in self.dossiers for act in dossier.acts.values()}
        self.expect = _about_rules(case.expect or {})
        self.tables = read_parameters(case.parameters, pack)
        outlined = all(map(self._in_outline, self.expect.get("defendants", ())))
        self.outline_serves = outlined and "cited" not in self.expect and not pack.civil

    @property
    def tests_rules(self) -> bool:
        """A case of clashing facts, or one that expects nothing of a ruling, says nothing about the rules."""
        return bool(self.expect) and not any(map(unsat_core, self.dossiers))

    def passes(self, grounder: Grounder = Grounding) -> bool:
        return not differences(self.expect, self.result(grounder, whole=not self.outline_serves))

    def result(self, grounder: Grounder, whole: bool) -> Result:
        defendants = [
            self._ruling(name, hearing, values) if whole else _outline(name, hearing)
            for name, hearing, values in self.hearings(grounder, whole)
        ]
        cited = charging.citations(id for defendant in defendants for id in defendant.cited)
        return _partial(Result, cited=cited, defendants=defendants)

    def hearings(self, grounder: Grounder, whole: bool = False) -> Iterator[tuple[str, Hearing, CaseValues]]:
        for dossier in self.dossiers:
            values, readings = CaseValues(dossier.claims, self.region), Readings() if whole else _Incurious()
            days = {name: act.day or self.day for name, act in dossier.acts.items()}
            acts = [Act(name, dossier.acts[name].action, day, day) for name, day in days.items()]
            ground = choose_law(acts, lambda dated, v=values: grounder(self.pack, dated, v, self.judged), readings)  # type: ignore[misc]
            yield dossier.name, Hearing(ground, readings, ground.acts), values

    def _ruling(self, name: str, hearing: Hearing, values: CaseValues) -> Defendant:
        ruling = rule_on(name, hearing, values, {}, Notices(), None)
        return rule_on_claims(ruling, hearing, values, self.tables, Notices()) if self.pack.civil else ruling

    def _in_outline(self, defendant: Any) -> bool:
        if not isinstance(defendant, dict) or not defendant.keys() <= OUTLINE:
            return False
        statuses = defendant.get(STATUSES, {})
        ids = (plain(id).partition("/")[0] for id in statuses) if isinstance(statuses, dict) else ()
        return all(version.is_offence for id in ids for version in self.pack.versions.get(id, ()))


def offence_outcomes(hearing: Hearing) -> list[Outcome]:
    ids = (id for id, applied in hearing.applied.items() if any(article.is_offence for article, _ in applied))
    return [hearing.outcome(id) for id in sorted(ids, key=number_order)]


def all_outcomes(hearing: Hearing, values: CaseValues) -> list[Outcome]:
    """Those of the offences, and of the permissions and sentencing rules once the sentence is known."""
    offences = offence_outcomes(hearing)
    charges = [] if hearing.ground.pack.civil else charging.convictions(hearing, offences)
    imposed = sentence_for(charging.to_sentence(charges, hearing), hearing, values, None).imposed if charges else None
    decided = {outcome.id for outcome in offences}
    return [*offences, *(hearing.outcome(id, imposed) for id in hearing.applied if id not in decided)]


def _outline(name: str, hearing: Hearing) -> Defendant:
    offences, view = offence_outcomes(hearing), view_of(hearing)
    live = [outcome for outcome in offences if outcome.status != "excluded"]
    return _partial(
        Defendant,
        name=name,
        verdict=hearing.verdict,
        charges=list(dict.fromkeys(charge.name for charge in charging.convictions(hearing, offences))),
        cited=[],
        range=view.range,
        governing={outcome.id: outcome.ruling[-1][1].id for outcome in live if outcome.ruling},
        articles=[_partial(ArticleResult, id=o.id, status=o.status, clauses=o.clauses) for o in live],
    )


def _partial(model: type[Model], **fields: Any) -> Model:
    """The keys that are not given are null, and no expectation that is compared with it names them."""
    blanks: dict[str, Any] = dict.fromkeys(model.model_fields)
    return model.model_construct(**(blanks | fields))


def _about_rules(expect: Mapping[str, Any]) -> dict[str, Any]:
    """The part of an expectation that a replay works out: no warnings, and no side's view."""
    kept = {key: value for key, value in _folded(expect).items() if key in ("cited", "defendants")}
    if isinstance(defendants := kept.get("defendants", []), list) and defendants:
        kept["defendants"] = [
            {key: value for key, value in _folded(one).items() if key != "views"} if isinstance(one, dict) else one
            for one in defendants
        ]
    elif not isinstance(defendants, list):
        kept["defendants"] = [defendants]
    return kept


def _folded(mapping: Mapping[str, Any]) -> dict[str, Any]:
    return {plain(key).casefold(): value for key, value in mapping.items()}
