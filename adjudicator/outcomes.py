"""What holds over all readings: articles first, then their clauses, then the verdict."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Literal, NamedTuple

from lexhorn.compiler import formula as f
from lexhorn.compiler.evaluate import Act, Context, Imposed
from lexhorn.compiler.formula import Value, Variable
from lexhorn.compiler.ground import Grounding, gravity
from lexhorn.compiler.keeping import once
from lexhorn.compiler.load import PackError
from lexhorn.compiler.readings import Readings, Status
from lexhorn.compiler.rules import MILDEST, Article, Clause, Severity, number_order, severity
from lexhorn.grammar.source import Diagnostic

Verdict = Literal["not_guilty", "barred", "undetermined", "guilty"]
MILDEST_FIRST: tuple[Verdict, ...] = ("not_guilty", "barred", "undetermined", "guilty")
Rule = tuple[Article, Clause]
Applied = list[tuple[Article, Act]]


class Outcome(NamedTuple):
    """One article, over every act that it takes. Acts of different days may meet different versions."""

    id: str
    applied: list[tuple[Article, Act]]
    holds: Value
    status: Status
    clauses: dict[str, Status]
    # The clauses that rule in some reading, most severe first.
    ruling: list[Rule]
    depends_on: list[Variable]
    exact: bool = True
    # Those of `applied` for which it can hold.
    holding: Sequence[tuple[Article, Act]] = ()

    @property
    def article(self) -> Article:
        return self.ruling[-1][0] if self.ruling else self.applied[-1][0]


class Hearing:
    """The questions about some of one defendant's acts, each under its own day's law."""

    def __init__(self, ground: Grounding, readings: Readings, acts: Sequence[Act]) -> None:
        self.ground = ground
        self.readings = readings
        self.acts = acts
        self.offence_ids = ground.offence_ids(acts)
        self._applied: dict[str, Applied] = {}

    @once
    def guidance(self) -> dict[tuple[Article, Clause, Imposed | None], list[Any]]:
        """What `guideline_effects` has worked out."""
        return {}

    @once
    def applied(self) -> dict[str, Applied]:
        """Every article that takes one of the acts."""
        ids = dict.fromkeys(article.id for act in self.acts for article in self.ground.law(act))
        return {id: self.applied_of(id) for id in ids}

    def applied_of(self, id: str) -> Applied:
        if (found := self._applied.get(id)) is None:
            law = self.ground.law_by_id
            found = self._applied[id] = [(article, act) for act in self.acts if (article := law(act).get(id))]
        return found

    def aside(self, question: Callable[["Hearing"], bool]) -> bool:
        """For a question that may read open facts, even where the ruling reads none."""
        return question(self)

    def other_outcomes(self, sentence: Imposed | None) -> list[Outcome]:
        """Those of the permissions and sentencing rules that are not excluded."""
        ground = self.ground
        ids = {rule.id for act in self.acts for rule in ground.sentencing_rules(act)}
        ids |= {article.id for act in self.acts for article in ground.law(act) if article.norm == "permitted"}
        outcomes = (self.outcome(id, sentence) for id in sorted(ids - {*self.offence_ids}, key=number_order))
        return [outcome for outcome in outcomes if outcome.status != "excluded"]

    def outcome(self, id: str, sentence: Imposed | None = None) -> Outcome:
        applied = self.applied_of(id)
        each = [self.ground.holds(article, act, None if article.norm else sentence) for article, act in applied]
        holds = f.any_of(each)
        status = self.readings.status(holds)
        if status == "excluded":
            return Outcome(id, applied, holds, status, {}, [], [])
        rules = self._rules(applied, sentence)
        by_id: dict[str, list[Value]] = {}
        for (_, clause), value in rules.items():
            by_id.setdefault(clause.id, []).append(value)
        clauses = {clause: self.readings.status(f.any_of(values)) for clause, values in by_id.items()}
        ruling = self._ruling({rule: value for rule, value in rules.items() if rule[0].is_offence})
        numbered: Value = f.choose(holds, 1, 0)
        for number, rule in reversed(list(enumerate(ruling, 2))):
            numbered = f.choose(rules[rule], number, numbered)
        settled = status == "established" and len(ruling) <= 1
        depends_on, exact = ([], True) if settled else self.readings.depends_on(numbered)
        holding = [pair for pair, value in zip(applied, each, strict=True) if self.readings.possible(value)]
        return Outcome(id, applied, holds, status, clauses, ruling, depends_on, exact, holding)

    def barred(self, offence: Article, act: Act) -> Value:
        bars = (
            self.ground.clause_holds(rule, clause, Context(act, None, offence))
            for rule in self.ground.sentencing_rules(act)
            for clause in (rule.clauses if rule.bars else ())
            if clause in rule.bars
        )
        return f.any_of(bars)

    def punishable(self, applied: Iterable[tuple[Article, Act]]) -> Value:
        """Whether one of these offences holds, and is not barred."""
        return f.any_of(self._live[pair] for pair in applied if pair in self._live)

    def where_it_rules(self, article: Article, clause: Clause) -> tuple[Value, Applied]:
        """Whether this clause is its offence's gravest that holds, and the acts that it can then cover."""
        ground, applied = self.ground, self.applied_of(article.id)
        covered = {act: ground.clause_holds(article, clause, Context(act)) for v, act in applied if v is article}
        graver = (
            ground.clause_holds(version, other, Context(act))
            for version, act in applied
            for other in version.clauses
            if gravity(version, other) < gravity(article, clause)
        )
        rules = f.both(f.any_of(covered.values()), f.negate(f.any_of(graver)))
        return rules, [(article, act) for act, holds in covered.items() if self.readings.possible(f.both(rules, holds))]

    @once
    def verdict(self) -> Verdict:
        status = self.readings.status(f.any_of(self._live.values()))
        if status != "excluded":
            return "guilty" if status == "established" else "undetermined"
        unbarred = f.any_of(self.ground.holds(offence, act, None) for offence, act in self._live)
        return "barred" if self.readings.possible(unbarred) else "not_guilty"

    @once
    def lead(self) -> Rule | None:
        """The clause behind the defendant's range: the mildest that is, in some reading, the gravest of all."""
        rules: dict[Rule, list[Value]] = {}
        for (offence, act), live in self._live.items():
            for clause in offence.clauses:
                true = self.ground.clause_guard(offence, clause, Context(act))
                rules.setdefault((offence, clause), []).append(f.both(live, true))
        ruling = self._ruling({rule: f.any_of(values) for rule, values in rules.items()})
        return ruling[-1] if ruling else None

    @property
    def harshness(self) -> tuple[int, Severity]:
        return MILDEST_FIRST.index(self.verdict), severity(self.lead[1].range) if self.lead else MILDEST

    @once
    def _live(self) -> dict[tuple[Article, Act], Value]:
        live = {}
        for act in self.acts:
            for offence in self.ground.offences(act):
                if not f.is_false(holds := self.ground.holds(offence, act, None)):
                    self._require_clause(offence, act, holds)
                    live[offence, act] = f.both(holds, f.negate(self.barred(offence, act)))
        return live

    def _require_clause(self, offence: Article, act: Act, holds: Value) -> None:
        if any(clause.kind in ("otherwise", "always") for clause in offence.clauses):
            return
        some = f.any_of(self.ground.clause_guard(offence, clause, Context(act)) for clause in offence.clauses)
        if self.readings.possible(f.both(holds, f.negate(some))):
            raise no_clause(offence, act)

    def _rules(self, applied: Sequence[tuple[Article, Act]], sentence: Imposed | None) -> dict[Rule, Value]:
        found: dict[Rule, list[Value]] = {}
        for article, act in applied:
            contexts = self.ground.contexts(article, act, sentence)
            for clause in article.clauses:
                values = found.setdefault((article, clause), [])
                values += (self.ground.clause_holds(article, clause, at) for at in contexts)
        return {rule: f.any_of(values) for rule, values in found.items()}

    def _ruling(self, rules: dict[Rule, Value]) -> list[Rule]:
        ruling: list[Rule] = []
        graver: list[Value] = []
        for rule in sorted(rules, key=lambda rule: gravity(*rule)):
            if self.readings.possible(f.both(rules[rule], f.negate(f.any_of(graver)))):
                ruling.append(rule)
                graver.append(rules[rule])
        return ruling


def no_clause(offence: Article, act: Act) -> PackError:
    message = f"offence {offence.id} can hold for the act `{act.name}` with no clause true"
    return PackError([Diagnostic("no-clause", offence.span, message, "close the gap, or add `otherwise`")])
