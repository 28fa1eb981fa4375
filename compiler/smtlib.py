"""The rules in force on one day, as an SMT-LIB script."""

from collections.abc import Iterator
from datetime import date

from lexhorn.compiler import expressions as ir
from lexhorn.compiler import formula as f
from lexhorn.compiler.arithmetic import TRUTH
from lexhorn.compiler.domain import Domain, Interval
from lexhorn.compiler.evaluate import Act, Context
from lexhorn.compiler.formula import Value, Variable
from lexhorn.compiler.ground import Grounding
from lexhorn.compiler.quantities import Type
from lexhorn.compiler.rules import Article, Clause, Pack
from lexhorn.compiler.to_z3 import Translator, symbol
from lexhorn.compiler.vocabulary import Fact

ANYTHING = Domain((Interval(),))


def write_smtlib(pack: Pack, day: date, acts_per_action: int = 1) -> str:
    """Every fact is left free, and each action has the same number of acts, which may or may not occur."""
    numbers = range(1, acts_per_action + 1)
    acts = [Act(f"{action}#{n}", action, day, day) for action in pack.vocabulary.actions for n in numbers]
    script = _Script(pack, acts)
    script.comment(f"{pack.name} {pack.title}, as in force on {day}. Pack digest {pack.digest}.")
    script.comment("Mass is in grams, duration in months, a date in days (0001-01-01 is 1), a choice by position.")
    script.lines.append("(set-logic ALL)")
    for act in acts:
        for article in script.law(act):
            script.article(article, act)
    return "\n".join([*script.lines, "(check-sat)", ""])


class _FreeFacts:
    def __init__(self) -> None:
        self._variables: dict[str, Variable] = {}

    def value(self, fact: Fact, act: Act) -> Value:
        name = f"{act.name if fact.owner == 'act' else fact.owner}.{fact.name}"
        return self._variables.setdefault(name, f.variable(name, fact.type, fact.domain))

    def stated(self, fact: Fact, act: Act) -> bool:
        return False


class _Script(Grounding):
    def __init__(self, pack: Pack, acts: list[Act]) -> None:
        super().__init__(pack, acts, _FreeFacts(), None)
        self.lines: list[str] = []
        self._translate = Translator(verbatim=True)
        self._declared: set[str] = set()
        self._offences: Value | None = None

    def comment(self, text: str) -> None:
        self.lines.append("; " + " ".join("".join(c if c.isprintable() else " " for c in text).split()))

    def text(self, value: Value, sort: f.Sort = "Bool") -> str:
        """Declares whatever the value needs, and returns it as an s-expression."""
        for variable in f.variables(value):
            if variable.name not in self._declared:
                self._declared.add(variable.name)
                if variable.type.choices:
                    self.comment(", ".join(f"{n} {choice}" for n, choice in enumerate(variable.type.choices)))
                self.lines.append(f"(declare-const |{symbol(variable.name)}| {variable.sort})")
                if variable.sort != "Bool":
                    self.lines.append(f"(assert {self._translate(f.within(variable, variable.domain)).sexpr()})")
        return str(self._translate(value, sort).sexpr())

    def named(self, label: str, act: Act, value: Value, type: Type | None = None) -> Value:
        return self._define(f"{label} for {act.name}", value, type or TRUTH)

    def _define(self, name: str, value: Value, type: Type) -> Value:
        stand_in = f.variable(name, type, ANYTHING)
        body = self.text(value, stand_in.sort)
        self._declared.add(name)
        self.lines += [f"(declare-const |{symbol(name)}| {stand_in.sort})", f"(assert (= |{symbol(name)}| {body}))"]
        return stand_in

    def about_articles(self, expr: ir.Expr, at: Context) -> Value:
        if isinstance(expr, ir.Sentenced | ir.Suspended):
            return f.variable(expr.span.text, TRUTH, ANYTHING)
        if isinstance(expr, ir.OffenceCount):
            if self._offences is None:
                self._offences = self._define("count of offences", super().about_articles(expr, at), expr.type)
            return self._offences
        return super().about_articles(expr, at)

    def article(self, article: Article, act: Act) -> None:
        self.holds(article, act, None)
        for clause in article.clauses:
            contexts = self.contexts(article, act, None)
            body = self.text(f.any_of(self.clause_holds(article, clause, at) for at in contexts))
            head = f"|{symbol(f'article {article.id} clause {clause.id} for {act.name}')}|"
            self.comment("; ".join(_description(article, clause)))
            # The Horn rule, then its completion: the clause holds in no other way.
            self.lines += [
                f"(declare-const {head} Bool)",
                f"(assert (=> {body} {head}))",
                f"(assert (=> {head} {body}))",
            ]


def _description(article: Article, clause: Clause) -> Iterator[str]:
    yield f"article {article.id} {article.title}, clause {clause.id}, line {clause.span.line}"
    yield from (str(pin) for pin in (*article.notes.pins, *clause.notes.pins))
    if article.norm:
        yield f"norm {article.norm}"
    if clause.penalty:
        yield "penalty " + " or ".join(option.span.text for option in clause.penalty.options)
    yield from (effect.span.text for effect in clause.effects)
