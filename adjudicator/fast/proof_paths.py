"""Proofs, shared between cases that take the same path through an article.

The prover's lines follow from its answers to simple questions: is this fact true, is that comparison met. The first
case on a path runs the prover and notes each question and answer, which become a branch of a decision tree. A later
case answers those questions by compiled code. At the leaf, only the lines that show its own claims and figures are new.
"""

from __future__ import annotations

from collections.abc import Callable, Container, Hashable
from typing import Any
from weakref import proxy

from lexhorn.adjudicator.claims import Subject
from lexhorn.adjudicator.notices import Notices
from lexhorn.adjudicator.proof import Prover, silent_evidence
from lexhorn.adjudicator.result import Evidence, Proof, Step
from lexhorn.adjudicator.unchecked import unchecked
from lexhorn.adjudicator.values import CaseValues
from lexhorn.compiler import expressions as ir
from lexhorn.compiler.evaluate import Act, Context, Imposed
from lexhorn.compiler.fast.frames import FastGrounding, Frame, Margin, Unsettled
from lexhorn.compiler.formula import Node, Value
from lexhorn.compiler.ground import Grounding
from lexhorn.compiler.keeping import once
from lexhorn.compiler.quantities import BOOLEAN, show
from lexhorn.compiler.readings import Readings, Status
from lexhorn.compiler.rules import Article, Authority, Clause
from lexhorn.compiler.vocabulary import Fact

# The trees of one pack are forgotten at this many questions, which is about 40 MB.
MOST_FORKS = 100_000
OPEN = "open"
CONNECTIVES = (ir.All, ir.AnyOf, ir.Not, ir.TermRef, ir.ArticleRef, ir.FactRef, ir.ActionIn, ir.Constant)
Question = Callable[["PathProver"], Hashable]
# The name of a fact of the proved act, or code for its frame, where either can answer. Then the question in full, and
# what follows each answer.
Fork = tuple[str | None, Any, Question, dict[Hashable, Any]]
# A line, where each varying fact stands in its evidence, and the comparison whose figures it shows.
Blank = tuple[int, list[tuple[int, Subject]], tuple[ir.Compare, Context] | None]


class Trees(dict[Hashable, Any]):
    forks = 0


class PathProver(Prover):
    ground: FastGrounding

    def __init__(self, ground: FastGrounding, readings: Readings, values: CaseValues, notices: Notices) -> None:
        super().__init__(ground, readings, values, notices)
        self.acts = {act.name: act for act in ground.acts}
        self.sentence: Imposed | None = None
        # By the id of each proof given, its path. Then the answers that took a formula, and those that took a margin.
        self.paths: dict[int, _Path] = {}
        self.has_every_path = True
        self.unsettled: dict[Question, Hashable] = {}
        self.margins: list[tuple[Margin, Context]] = []

    @once
    def _trees(self) -> Trees:
        return self.ground.pack.keeper(Trees)

    def prove(self, article: Article, act: Act, sentence: Imposed | None) -> Proof:
        frame, self.sentence = self.ground.frames[act], sentence
        root = article, frame.plan, act.name, sentence is None
        path = self._follow(root, frame) or (self._grow(root, article, act) and self._follow(root, frame))
        if not path:
            self.has_every_path = False
            return super().prove(article, act, sentence)
        proof = path.proof(self, act)
        self.paths[id(proof)] = path
        return proof

    def _follow(self, root: Hashable, frame: Frame) -> _Path | None:
        node, at = self._trees.get(root), frame.at
        while type(node) is tuple:
            name, code, question, following = node
            try:
                node = following.get(frame[name] if name else code(frame, at) if code else self._answer(question))
            except Unsettled:
                node = following.get(question(self) if name else self._answer(question))
        return node

    def _answer(self, question: Question) -> Hashable:
        before, margins = len(self.ground.unsettled), len(self.margins)
        answer = question(self)
        if len(self.margins) == margins and (type(answer) is str or len(self.ground.unsettled) > before):
            self.unsettled[question] = answer
        return answer

    def truth(self, expr: ir.Expr, at: Context) -> Hashable:
        return OPEN if self._has_margin(expr, at) else _truth(self.ground.value(expr, at))

    def _status(self, formula: str, *arguments: Any) -> Status:
        return "open" if formula == "value" and self._has_margin(*arguments) else super()._status(formula, *arguments)

    def _has_margin(self, expr: ir.Expr, at: Context) -> bool:
        if margin := self.ground.margin(expr, at):
            self.margins.append((margin, at))
        return margin is not None

    def evidence_like(self, other: Evidence, subject: Subject) -> Evidence:
        """This case's, given that of a case which differs only in the value."""
        if (found := self._evidence.get(subject)) is None:
            fields = other.__dict__.copy()
            value = self.values.stated_of(subject.act)[subject.fact.name]
            assert value is not None
            fields["value"] = show(value, subject.fact.type, self.ground.pack.vocabulary.currency, True)
            found = self._evidence[subject] = unchecked(Evidence, fields)
        return found

    def _grow(self, root: Hashable, article: Article, act: Act) -> bool:
        recorder = _Recorder(self, article, act)
        path = _Path(recorder.prove(article, act, self.sentence), recorder)
        if recorder.ground.undefined:
            return False
        if self._trees.forks > MOST_FORKS:
            self._trees.clear()
            self._trees.forks = 0
        following: dict[Hashable, Any] = self._trees
        answer = root
        for fork, next_answer in recorder.asked.values():
            self._trees.forks += answer not in following
            following, answer = following.setdefault(answer, fork)[3], next_answer
        following[answer] = path
        return True

    def note_guideline(self, guideline: Article, clause: Clause, act: Act) -> None:
        super().note_guideline(guideline, clause, self.acts[act.name])

    def own(self, argument: Any) -> Any:
        """This case's act or context, for that of a like case."""
        if isinstance(argument, Context):
            if argument.outer is None and argument.offence is None:
                return self.ground.frames[self.acts[argument.act.name]].at
            outer = argument.outer and self.acts[argument.outer.name]
            return Context(self.acts[argument.act.name], outer, argument.offence, argument.sentence and self.sentence)
        if isinstance(argument, Act):
            return self.acts[argument.name]
        return self.sentence if isinstance(argument, Imposed) else argument


class _Path:
    """A proof as it reads where nothing is claimed, and the lines that a case can change."""

    def __init__(self, blank: Proof, recorder: _Recorder) -> None:
        self._status, self._steps, self._notes = blank.status, blank.steps, list(recorder.notes.values())
        self._subjects = [[recorder.subjects[item.name] for item in step.evidence] for step in blank.steps]
        self._figures = {n: recorder.figures[step.value] for n, step in enumerate(blank.steps) if step.value}
        self._places: dict[Subject, list[tuple[int, int]]] = {}
        for line, subjects in enumerate(self._subjects):
            for position, subject in enumerate(subjects):
                self._places.setdefault(subject, []).append((line, position))
        self._parameters = [subject for subject in self._places if subject.fact.owner == "parameter"]

    def blanks(self, prover: PathProver, varying: Container[ir.Expr]) -> list[Blank]:
        """The lines that differ between the cases like this one."""
        lines: dict[int, list[tuple[int, Subject]]] = {n: [] for n, (e, _) in self._figures.items() if e in varying}
        figures = {line: self._figures[line] for line in lines}
        for subject in prover.values.varying:
            for line, position in self._places.get(subject, ()):
                lines.setdefault(line, []).append((position, subject))
        return [(line, subjects, figures.get(line)) for line, subjects in lines.items()]

    def proof(self, prover: PathProver, act: Act) -> Proof:
        changed: dict[int, dict[str, Any]] = {}
        for subject in (*(self._places.keys() & prover.values.spoken), *self._parameters):
            evidence = prover.evidence(subject)
            for line, position in self._places[subject]:
                if (fields := changed.get(line)) is None:
                    fields = changed[line] = self._steps[line].__dict__.copy()
                    fields["evidence"] = fields["evidence"].copy()
                fields["evidence"][position] = evidence
        for line, (expr, at) in self._figures.items():
            if line not in changed:
                changed[line] = self._steps[line].__dict__.copy()
            changed[line]["value"] = prover.filled(expr, prover.own(at))
        steps = self._steps.copy()
        for line, fields in changed.items():
            steps[line] = unchecked(Step, fields)
        for note in self._notes:
            note(prover)
        return unchecked(Proof, {"act": act.name, "law_of": act.law_day, "status": self._status, "steps": steps})


class _Recorder(Prover):
    """The prover, kept from the case: all that it learns of it passes through `ask`."""

    def __init__(self, real: PathProver, article: Article, act: Act) -> None:
        self.real, self.act = real, act
        self.asked: dict[Hashable, tuple[Fork, Hashable]] = {}
        self.subjects: dict[str, Subject] = {}
        self.figures: dict[str, tuple[ir.Compare, Context]] = {}
        self.notes: dict[Hashable, Callable[[PathProver], None]] = {}
        ground = _Asking(proxy(self), offences_given=article.norm is None)
        super().__init__(ground, real.readings, real.values, Notices())

    def ask(self, key: Hashable, question: Question, name: str | None = None, code: Any = None) -> Any:
        if (asked := self.asked.get(key)) is None:
            asked = self.asked[key] = (name, code, question, {}), question(self.real)
        return asked[1]

    def evidence(self, subject: Subject) -> Evidence:
        self.subjects[subject.name] = subject
        return silent_evidence(subject, self.ground.pack.vocabulary.currency)

    def filled(self, expr: ir.Compare, at: Context) -> str:
        self.figures[mark := f"#{len(self.figures)}"] = expr, at
        return mark

    def _status(self, formula: str, *arguments: Any) -> Status:
        if isinstance(value := getattr(self.ground, formula)(*arguments), Node):
            status: Status = self.ask((formula, arguments), lambda c: c._status(formula, *map(c.own, arguments)))
            return status
        return "established" if value else "excluded"

    def _note_unofficial(self, rule: str, reason: str) -> None:
        self.notes.setdefault(rule, lambda case: case._note_unofficial(rule, reason))

    def _note_parameter(self, fact: Fact) -> None:
        self.notes.setdefault(fact, lambda case: case._note_parameter(fact))

    def _note_reach(self, rule: Article | Authority, act: Act, name: str) -> None:
        if rule.period.reach and not rule.period.in_force(act.law_day):
            self.notes.setdefault((rule, name), lambda case: case._note_reach(rule, case.own(act), name))


class _Asking(Grounding):
    """Works out connectives and articles as ever, and asks the case about each fact and comparison."""

    def __init__(self, recorder: _Recorder, offences_given: bool) -> None:
        self._recorder, self._real, self._offences_given = recorder, recorder.real.ground, offences_given
        super().__init__(self._real.pack, self._real.acts, _AskingFacts(recorder), self._real.judged)
        self._proved = Context(recorder.act)
        # These depend on the plans alone, and the plan of any act but the proved one is asked before it is met.
        for method in ("law", "definitions", "offences", "permissions", "overriders"):
            setattr(self, method, getattr(self._real, method))

    def value(self, expr: ir.Expr, at: Context) -> Value:
        if (known := self._values.get((expr, at))) is not None:
            return known
        if isinstance(expr, CONNECTIVES) or expr.type.kind != BOOLEAN:
            return super().value(expr, at)
        code = self._real.program.expressions[expr] if at == self._proved else None
        answer = self._recorder.ask((expr, at), lambda case: case.truth(expr, case.own(at)), code=code)
        known = self._values[expr, at] = self._real.value(expr, at) if answer is OPEN else answer
        return known

    def holds(self, article: Article, act: Act, sentence: Imposed | None) -> Value:
        """The proof of a sentencing rule does not go into the offence."""
        if not (self._offences_given and article.is_offence):
            return super().holds(article, act, sentence)
        self._recorder.ask((article, act), lambda case: _truth(case.ground.holds(article, case.own(act), None)))
        return self._real.holds(article, act, None)

    def counted(self, expr: ir.Aggregate, at: Context) -> list[tuple[Context, Value]]:
        self._recorder.ask(expr.actions, lambda case: case.ground.acts_among(expr.actions))
        return super().counted(expr, at)


class _AskingFacts:
    def __init__(self, recorder: _Recorder) -> None:
        self._recorder, self._values = recorder, recorder.real.values

    def value(self, fact: Fact, act: Act) -> Value:
        subject = self._values.subject(fact, act)
        name = fact.name if subject.act in (None, self._recorder.act.name) else None
        self._recorder.ask(subject, lambda case: _truth(case.values.value(fact, case.own(act))), name)
        return self._values.value(fact, act)

    def stated(self, fact: Fact, act: Act) -> bool:
        subject = self._values.subject(fact, act)
        self._recorder.ask((subject, "stated"), lambda case: subject in case.values.spoken)
        return subject in self._values.spoken


def _truth(value: Value) -> Hashable:
    return OPEN if isinstance(value, Node) else value
