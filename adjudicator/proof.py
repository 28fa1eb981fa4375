"""Why an article holds, is open or fails for an act: the parts of its guard that decide it, down to facts."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, TypeVar

from lexhorn.adjudicator.claims import Subject
from lexhorn.adjudicator.literals import describe
from lexhorn.adjudicator.notices import Notices
from lexhorn.adjudicator.read_only import EMPTY, ReadOnlyList
from lexhorn.adjudicator.result import Evidence, Proof, Step
from lexhorn.adjudicator.unchecked import unchecked
from lexhorn.adjudicator.values import CaseValues, possible_values
from lexhorn.compiler import expressions as ir
from lexhorn.compiler import formula as f
from lexhorn.compiler.evaluate import Act, Context, Imposed
from lexhorn.compiler.formula import Node
from lexhorn.compiler.ground import Grounding
from lexhorn.compiler.quantities import show
from lexhorn.compiler.readings import Readings, Status
from lexhorn.compiler.rules import Article, Authority, Clause, Definition
from lexhorn.compiler.vocabulary import OCCURRED, Fact, Term

TEXT_WIDTH = 400
OPPOSITE: dict[Status, Status] = {"established": "excluded", "open": "open", "excluded": "established"}


@dataclass(slots=True)
class Reason:
    kind: str
    text: str
    status: Status
    label: str = ""
    value: str = ""
    source: str = ""
    subjects: list[Subject] = field(default_factory=list)
    because: list[Reason] = field(default_factory=list)

    def all_subjects(self) -> Iterator[Subject]:
        yield from self.subjects
        for reason in self.because:
            yield from reason.all_subjects()

    def folded(self) -> Reason:
        """The same reason on one line."""
        self.subjects, self.because = list(dict.fromkeys(self.all_subjects())), []
        return self


@dataclass(slots=True)
class _Part:
    expr: ir.Expr
    status: Status


Weighed = TypeVar("Weighed", Reason, _Part)


def deciding(reasons: Iterable[Weighed], status: Status, absorbing: Status) -> list[Weighed]:
    """One false part sinks an `and`, and one true part carries an `or`; then the others are beside the point."""
    if status == absorbing:
        found = list(reasons)
        return [r for r in found if r.status == absorbing] or [r for r in found if r.status == "open"]
    if status == "open" and absorbing == "established":
        return [reason for reason in reasons if reason.status == "open"]
    return list(reasons)


class Prover:
    def __init__(self, ground: Grounding, readings: Readings, values: CaseValues, notices: Notices) -> None:
        self.ground = ground
        self.readings = readings
        self.values = values
        self.notices = notices
        self._explained: set[object] = set()
        self._evidence: dict[Subject, Evidence] = {}

    def evidence(self, subject: Subject) -> Evidence:
        if (found := self._evidence.get(subject)) is None:
            found = self._evidence[subject] = self._find_evidence(subject)
        return found

    def _find_evidence(self, subject: Subject) -> Evidence:
        fact, claims, currency = subject.fact, self.values.claims(subject), self.ground.pack.vocabulary.currency
        if not claims and not (fact.regional and self.values.is_regional(fact)):
            return silent_evidence(subject, currency)
        basis = "parameter" if not claims else "presumed" if self.values.is_presumed(subject) else "claimed"
        value = describe(self.values.domain(subject), fact, currency)
        return _evidence(subject, value, basis, ReadOnlyList([claim.fact_id for claim in claims]))

    def _status(self, formula: str, *arguments: Any) -> Status:
        """Of the formula that this method of the grounding gives."""
        return self.readings.status(getattr(self.ground, formula)(*arguments))

    def prove(self, article: Article, act: Act, sentence: Imposed | None) -> Proof:
        self._explained.clear()
        status = self._status("holds", article, act, None if article.norm else sentence)
        contexts = self.ground.contexts(article, act, sentence)
        at = next((c for c in contexts if self._status("stands", article, c) != "excluded"), contexts[0])
        reasons = deciding(self._requirements(article, at), status, "excluded")
        if status != "excluded":
            reasons += (self._clause(article, clause, at) for clause in article.clauses)
        self._note_caveats(article, act, f"article {article.id}")
        steps = self._steps(reasons, 0, [])
        return unchecked(Proof, {"act": act.name, "law_of": act.law_day, "status": status, "steps": steps})

    def note_guideline(self, guideline: Article, clause: Clause, act: Act) -> None:
        """A guideline has no proof, but its caveats are told. Those pinned to one text share a warning."""
        pins = guideline.notes.pins
        self._note_reach(guideline, act, f"guideline {pins[0].text if pins else guideline.id}")
        if reason := clause.notes.unofficial or guideline.notes.unofficial:
            self._note_unofficial(f"guideline {guideline.id}/{clause.id}", reason)

    def _steps(self, reasons: Iterable[Reason], depth: int, steps: list[Step]) -> list[Step]:
        for reason in reasons:
            subjects = reason.subjects
            fields = {
                "depth": depth,
                "kind": reason.kind,
                "text": reason.text if len(reason.text) <= TEXT_WIDTH else reason.text[: TEXT_WIDTH - 1] + "…",
                "label": reason.label,
                "status": reason.status,
                "value": reason.value,
                "source": reason.source,
                "evidence": ReadOnlyList(map(self.evidence, dict.fromkeys(subjects))) if subjects else EMPTY,
            }
            steps.append(unchecked(Step, fields))
            if reason.because:
                self._steps(reason.because, depth + 1, steps)
        return steps

    def _requirements(self, article: Article, at: Context) -> Iterator[Reason]:
        ground, act = self.ground, at.act
        action = ground.pack.vocabulary.actions[act.action]
        if at.offence:
            status = self._status("holds", at.offence, act, None)
            yield Reason("offence", at.offence.id, status, at.offence.title)
        else:
            omitted, occurred = article.norm == "obligated", self._status("occurred", act)
            status = OPPOSITE[occurred] if omitted else occurred
            subjects = [Subject(act.name, action.facts[OCCURRED])]
            yield Reason("omission" if omitted else "act", action.name, status, action.description, subjects=subjects)
        for element in article.elements:
            for part in self._live_parts(element.expr, at) if isinstance(element.expr, ir.All) else (element.expr,):
                reason = self._explain(part, at)
                reason.kind = "element"
                yield reason
        for other in (*ground.permissions(article, act), *ground.overriders(article, act)):
            yield self._defeater(other, at)
        for other, _ in ground.heavier(article, act) if article.yields else ():
            yield Reason("defeater", other.id, OPPOSITE[self._status("outweighs", other, article, act)], other.title)

    def _defeater(self, other: Article, at: Context) -> Reason:
        """Met where the other article, which would defeat this one, does not hold."""
        contexts = self.ground.contexts(other, at.act, at.sentence)
        stands = self._status("defeats", other, at)
        reason = Reason("defeater", other.id, OPPOSITE[stands], other.title)
        if contexts and self._first_time(other, at.act):
            reason.because = deciding(self._requirements(other, contexts[0]), stands, "excluded")
        # An exception to the exception is worth its own lines.
        plain = reason.status == "established" and all(r.kind != "defeater" for r in reason.because)
        return reason.folded() if plain else reason

    def _clause(self, article: Article, clause: Clause, at: Context) -> Reason:
        status = self._status("clause_guard", article, clause, at)
        reason = Reason("clause", clause.id, status, clause.title)
        if clause.guard:
            explained = set(self._explained)
            reason.because = [self._explain(clause.guard, at)]
            # What is folded away has not been shown.
            self._explained = explained if status == "excluded" else self._explained
        if status != "excluded" and clause.notes.unofficial:
            self._note_unofficial(f"article {article.id}/{clause.id}", clause.notes.unofficial)
        return reason.folded() if status == "excluded" else reason

    def _first_time(self, *key: object) -> bool:
        """A term that many others use is explained once, or a proof could double at each level."""
        fresh = key not in self._explained
        self._explained.add(key)
        return fresh

    def _explain(self, expr: ir.Expr, at: Context) -> Reason:
        reason = Reason("part", expr.span.text, self._status("value", expr, at))
        match expr:
            case ir.All() | ir.AnyOf():
                absorbing: Status = "excluded" if isinstance(expr, ir.All) else "established"
                parts = (_Part(p, self._status("value", p, at)) for p in self._live_parts(expr, at))
                reason.because = [self._explain(p.expr, at) for p in deciding(parts, reason.status, absorbing)]
                if len(reason.because) == 1 and reason.because[0].status == reason.status:
                    return reason.because[0]
            case ir.Not():
                inner = self._explain(expr.inner, at)
                if inner.because:
                    reason.because = [inner]
                else:
                    reason.subjects, reason.value = inner.subjects, inner.value
            case ir.TermRef():
                term = self.ground.term_named(expr.name, at.act)
                reason.label = term.description
                if self._first_time(term, at.act):
                    reason.because = deciding(self._definitions(term, at.act), reason.status, "established")
            case ir.ArticleRef():
                for other in self.ground.referred_to(expr, at.act):
                    reason.label = other.title
                    if self._first_time(other, at.act, "guard"):
                        there = Context(at.act)
                        status = self._status("guard", other, there)
                        parts_of = (self._explain(element.expr, there) for element in other.elements)
                        reason.because += deciding(parts_of, status, "excluded")
            case _:
                self._subjects(expr, at, set(), reason.subjects)
                reason.value = self._figures(expr, at)
        return reason

    def _live_parts(self, expr: ir.All | ir.AnyOf, at: Context) -> Iterator[ir.Expr]:
        for part in expr.parts:
            yield part
            # What follows a false `action is …` may speak of facts that this act does not have.
            if isinstance(expr, ir.All) and f.is_false(self.ground.value(part, at)):
                return

    def _definitions(self, term: Term, act: Act) -> Iterator[Reason]:
        for definition in self.ground.definitions(term, act):
            assert definition.when is not None
            inner, authority = self._explain(definition.when, Context(act)), definition.authority
            self._note_definition(definition, act)
            source = "; ".join(map(str, authority.notes.pins))
            yield Reason("definition", _name(authority), inner.status, authority.title, source=source, because=[inner])
        if term.finding:
            status = self._status("found", term, act)
            yield Reason("finding", term.name, status, subjects=[self.values.subject(term.finding, act)])

    def _subjects(self, expr: ir.Expr, at: Context, seen: set[object], found: list[Subject]) -> None:
        """Adds the facts behind a comparison or a sum, through the acts and definitions that count."""
        if type(expr) is ir.Constant or (expr, at) in seen:
            return
        seen.add((expr, at))
        ground = self.ground
        match expr:
            case ir.FactRef():
                fact = ground.fact_behind(expr, at.act)
                if fact.notes.unofficial:
                    self._note_parameter(fact)
                found.append(self.values.subject(fact, at.act))
            case ir.TermRef():
                self._term_subjects(ground.term_named(expr.name, at.act), at.act, seen, found)
            case ir.All():
                for part in self._live_parts(expr, at):
                    self._subjects(part, at, seen, found)
            case ir.Outer():
                self._subjects(expr.inner, Context(at.outer or at.act), seen, found)
            case ir.Aggregate():
                for inner, counts in ground.counted(expr, at):
                    if not f.is_false(counts):
                        self._counted(expr, inner, seen, found)
            case ir.ArticleRef():
                for element in (e for other in ground.referred_to(expr, at.act) for e in other.elements):
                    self._subjects(element.expr, Context(at.act), seen, found)
            case _:
                for child in ir.children(expr):
                    self._subjects(child, at, seen, found)

    def _counted(self, expr: ir.Aggregate, inner: Context, seen: set[object], found: list[Subject]) -> None:
        if expr.value is None or isinstance(self.ground.occurred(inner.act), Node):
            found.append(Subject(inner.act.name, self.ground.pack.vocabulary.actions[inner.act.action].facts[OCCURRED]))
        for part in filter(None, (expr.value, expr.where)):
            self._subjects(part, inner, seen, found)

    def _term_subjects(self, term: Term, act: Act, seen: set[object], found: list[Subject]) -> None:
        # A term that was met before has nothing new but its finding.
        if (term, act) not in seen:
            seen.add((term, act))
            for definition in self.ground.definitions(term, act):
                applies = not f.is_false(self.ground.condition(definition, act))
                if applies or definition.amount is None:
                    self._note_definition(definition, act)
                    for part in filter(None, (definition.when, definition.amount)):
                        self._subjects(part, Context(act), seen, found)
        if term.finding:
            found.append(self.values.subject(term.finding, act))

    def _figures(self, expr: ir.Expr, at: Context) -> str:
        """A comparison with its computed sides filled in."""
        if not isinstance(expr, ir.Compare):
            return ""
        sides = expr.left, expr.right
        if all(isinstance(side, ir.Constant | ir.FactRef) and not self._is_counted(side, at) for side in sides):
            return ""
        return self.filled(expr, at)

    def filled(self, expr: ir.Compare, at: Context) -> str:
        left, right = self._shown(expr.left, at), self._shown(expr.right, at)
        return f"{left} {expr.operator} {right}" if left and right else ""

    def _shown(self, side: ir.Expr, at: Context) -> str:
        currency = self.ground.pack.vocabulary.currency
        if isinstance(side, ir.Constant):
            return _shown_constant(side, currency)
        value = self.ground.value(side, at)
        return "" if isinstance(value, Node) else show(value, side.type, currency, True)

    def _is_counted(self, side: ir.Expr, at: Context) -> bool:
        return isinstance(side, ir.FactRef) and self.ground.fact_behind(side, at.act).name != side.name

    def _note_definition(self, definition: Definition, act: Act) -> None:
        self._note_caveats(definition.authority, act, _name(definition.authority))

    def _note_caveats(self, rule: Article | Authority, act: Act, name: str) -> None:
        if rule.notes.unofficial:
            self._note_unofficial(name, rule.notes.unofficial)
        self._note_reach(rule, act, name)

    def _note_parameter(self, fact: Fact) -> None:
        if self.values.is_regional(fact) or not fact.regional:
            self._note_unofficial(f"parameter {fact.name}", fact.notes.unofficial)

    def _note_unofficial(self, rule: str, reason: str) -> None:
        self.notices.add("unofficial", rule=rule, reason=reason)

    def _note_reach(self, rule: Article | Authority, act: Act, name: str) -> None:
        if rule.period.reach and not rule.period.in_force(act.law_day):
            self.notices.add(rule.period.reach.replace("_", "-"), rule=name, day=act.law_day, start=rule.period.start)


@lru_cache(maxsize=2**14)
def silent_evidence(subject: Subject, currency: str) -> Evidence:
    """Where nothing is claimed of the fact, and no region sets it."""
    fact = subject.fact
    basis = "parameter" if fact.owner == "parameter" else "unknown" if fact.presumed is None else "presumed"
    values = fact.domain if fact.owner == "parameter" else possible_values((), fact)
    return _evidence(subject, describe(values, fact, currency), basis, EMPTY)


@lru_cache(maxsize=2**12)
def _shown_constant(constant: ir.Constant, currency: str) -> str:
    return show(constant.value, constant.type, currency, True)


def _evidence(subject: Subject, value: str, basis: str, facts: list[str]) -> Evidence:
    name, description = subject.name, subject.fact.description
    return unchecked(
        Evidence, {"name": name, "description": description, "value": value, "basis": basis, "facts": facts}
    )


def _name(authority: Authority) -> str:
    return f"{authority.kind} {authority.id}"
