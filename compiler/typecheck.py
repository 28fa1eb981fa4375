"""Syntax expressions to typed ones: every name resolved, every type and unit checked."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import cast

from lexhorn.compiler import arithmetic
from lexhorn.compiler import expressions as ir
from lexhorn.compiler.arithmetic import TRUTH
from lexhorn.compiler.findings import Findings, Unknown
from lexhorn.compiler.quantities import CHOICE, DATE, DURATION, INTEGER, Number, Type
from lexhorn.compiler.rules import citation, number_order
from lexhorn.compiler.vocabulary import Fact, Sanction, Term, Vocabulary
from lexhorn.grammar import tree
from lexhorn.grammar.source import Fault, Span, did_you_mean, suggest


@dataclass(frozen=True)
class Scope:
    """What an expression may speak of. `actions` narrows after `action is …`; `counted` does not."""

    actions: frozenset[str]
    counted: frozenset[str]
    actor_only: bool = False
    sentencing: bool = False
    linear: bool = True
    outer: "Scope | None" = None
    # Only a rate of an account may read a dated parameter.
    rate: bool = False


@dataclass(frozen=True)
class Catalogue:
    """The articles that a reference can name: each id, its tags, and each offence's clauses."""

    covers: Mapping[str, tuple[str, ...]]
    tagged: Mapping[str, frozenset[str]]
    offences: Mapping[str, frozenset[str]]

    def find(self, name: tree.Name) -> tuple[str, ...]:
        if name.text not in self.covers:
            help = did_you_mean(name.text, [*self.covers, *self.tagged]) or "name an article of this pack"
            raise Unknown(name.text, name.span, f"there is no article {name.text}", help)
        return self.covers[name.text]


class Checker:
    def __init__(self, vocabulary: Vocabulary, catalogue: Catalogue, findings: Findings) -> None:
        self.vocabulary = vocabulary
        self.catalogue = catalogue
        self.findings = findings

    def guard(self, node: tree.Node, scope: Scope) -> ir.Expr:
        """A faulty guard is reported and read as false, so that checking goes on."""
        try:
            expr = self.check(node, scope)
            arithmetic.require(expr, TRUTH)
        except Fault as fault:
            self.findings.record(fault)
            return ir.Constant(node.span, TRUTH, 0)
        return expr

    def constant(self, node: tree.Node, wanted: Type | None = None) -> ir.Constant:
        if wanted and wanted.kind == CHOICE:
            return ir.Constant(node.span, wanted, wanted.choices.index(_choice(node, wanted.choices, "this")))
        expr = self.check(node, Scope(frozenset(), frozenset()))
        if not isinstance(expr, ir.Constant):
            raise Fault("type", node.span, "this must be a written figure", "replace it with a literal")
        if wanted:
            arithmetic.require(expr, wanted)
            if wanted.is_whole and expr.value.denominator != 1:
                raise Fault("type", node.span, "this must be a whole number", "declare the fact as `number`")
        return expr

    def actions(self, names: Iterable[tree.Name]) -> frozenset[str]:
        found: set[str] = set()
        for name in names:
            if name.text == "any":
                return self.vocabulary.all_actions
            if name.text not in self.vocabulary.actions:
                help = suggest(name.text, self.vocabulary.actions, f"declare it with `action {name.text}`")
                raise Unknown(name.text, name.span, f"there is no action `{name.text}`", help)
            found.add(name.text)
        return frozenset(found)

    def sanction(self, name: tree.Name) -> Sanction:
        if name.text not in self.vocabulary.sanctions:
            help = suggest(name.text, self.vocabulary.sanctions, f"declare it with `sanction {name.text}`")
            raise Unknown(name.text, name.span, f"there is no sanction `{name.text}`", help)
        return self.vocabulary.sanctions[name.text]

    def check(self, node: tree.Node, scope: Scope) -> ir.Expr:
        match node:
            case tree.Quantity():
                return arithmetic.quantity(node, self.vocabulary.units)
            case tree.Day():
                return ir.Constant(node.span, Type(DATE), node.value.toordinal())
            case tree.Name():
                return self._name(node, scope)
            case tree.Chain():
                parts = [self.check(operand, scope) for operand in node.operands]
                signs = [1, *(1 if sign in "+*" else -1 for sign in node.operators)]
                if node.operators[0] in "+-":
                    return arithmetic.add(node.span, parts, signs)
                return arithmetic.multiply(node.span, parts, signs, scope.linear)
            case tree.Aggregate():
                return self._aggregate(node, scope)
            case tree.Convicted():
                return self._convicted(node, scope)
        assert isinstance(node, tree.Operation)
        return self._operation(node, scope)

    def _operation(self, node: tree.Operation, scope: Scope) -> ir.Expr:
        span, operands = node.span, node.operands
        match node.operator, operands:
            case "and", _:
                return self._conjunction(node, scope)
            case "or", _:
                return ir.AnyOf(span, TRUTH, tuple(self.guard(operand, scope) for operand in operands))
            case "not", [inner]:
                return ir.Not(span, TRUTH, self.guard(inner, scope))
            case "minus", [inner]:
                return arithmetic.add(span, [self.check(inner, scope)], [-1])
            case "=" | "among", [subject, *values]:
                return self._among(span, subject, values, scope)
            case "!=" | "not_among", [subject, *values]:
                return self._negated(self._among(span, subject, values, scope))
            case "<" | "<=" | ">=" | ">", [left, right]:
                operator = cast(ir.Comparison, node.operator)
                return arithmetic.compare(span, operator, self.check(left, scope), self.check(right, scope))
            case "reference", [tree.Name() as id]:
                return ir.ArticleRef(span, TRUTH, self.catalogue.find(id))
            case "on_day", [tree.Name() as name, day]:
                return self._on_day(span, name, day, scope)
            case "judgment_date", _:
                return ir.JudgmentDate(span, Type(DATE))
            case "outer", [tree.Name() as name]:
                if scope.outer is None:
                    help = f"write plain `{name.text}`"
                    raise Fault("scope", span, "`this.` stands only inside `total` or `count`", help)
                inner_expr = self._name(name, scope.outer)
                return ir.Outer(span, inner_expr.type, inner_expr)
            case "stated", [tree.Name() as name]:
                return ir.Stated(span, TRUTH, self._fact(name, scope))
        return self._about_ruling(node, scope)

    def day(self, node: tree.Node, scope: Scope) -> ir.Expr:
        """A day in an account, where `a or b` is the first that the case states."""
        choices = node.operands if isinstance(node, tree.Operation) and node.operator == "or" else (node,)
        days = tuple(self.check(choice, replace(scope, rate=False)) for choice in choices)
        for day in days:
            arithmetic.require(day, Type(DATE))
        return days[0] if len(days) == 1 else ir.FirstStated(node.span, Type(DATE), days)

    def _on_day(self, span: Span, name: tree.Name, day: tree.Node, scope: Scope) -> ir.Expr:
        parameter = self.vocabulary.parameters.get(name.text)
        if parameter is None or parameter.dated is None:
            help = "declare it as a `parameter` with the line `dated`"
            raise Unknown(name.text, name.span, f"`{name.text}` is not a dated parameter", help)
        if not scope.rate:
            help = "use it after `at`, as in `effect must cap at …`"
            raise Fault("scope", span, "a dated parameter stands only in a rate", help)
        figure = ir.FactRef(name.span, parameter.type, name.text, "parameter")
        return ir.OnDay(span, parameter.type, figure, self.day(day, scope))

    def _conjunction(self, node: tree.Operation, scope: Scope) -> ir.Expr:
        parts = []
        for operand in node.operands:
            parts.append(part := self.guard(operand, scope))
            scope = narrowed(scope, part)
        return ir.All(node.span, TRUTH, tuple(parts))

    def _negated(self, expr: ir.Expr) -> ir.Expr:
        if isinstance(expr, ir.ActionIn):
            return replace(expr, actions=self.vocabulary.all_actions - expr.actions)
        return ir.Not(expr.span, TRUTH, expr)

    def _among(self, span: Span, subject: tree.Node, values: Sequence[tree.Node], scope: Scope) -> ir.Expr:
        if isinstance(subject, tree.Name) and subject.text == "action":
            names = [value for value in values if isinstance(value, tree.Name)]
            if len(names) < len(values):
                raise Fault("type", span, "`action` is compared with names of actions", "write `action is NAME`")
            return ir.ActionIn(span, TRUTH, self.actions(names))
        left = self.check(subject, scope)
        if left.type.kind == CHOICE and isinstance(left, ir.FactRef | ir.Outer):
            choices = left.type.choices
            if len(values) > 1 or not self._is_other_fact(values[0], choices, scope):
                return ir.Among(span, TRUTH, left, frozenset(_choice(v, choices, subject.span.text) for v in values))
        tests = tuple(arithmetic.compare(span, "=", left, self.check(value, scope)) for value in values)
        return tests[0] if len(tests) == 1 else ir.AnyOf(span, TRUTH, tests)

    def _is_other_fact(self, node: tree.Node, choices: Sequence[str], scope: Scope) -> bool:
        if not isinstance(node, tree.Name):
            return True
        return node.text not in choices and node.text in self._visible(scope)

    def _fact(self, name: tree.Name, scope: Scope) -> ir.FactRef:
        expr = self._name(name, scope)
        if not isinstance(expr, ir.FactRef):
            raise Fault("type", name.span, f"`{name.text}` is not a fact", "name a fact of the actor or the act")
        return expr

    def _name(self, node: tree.Name, scope: Scope) -> ir.Expr:
        name, vocabulary = node.text, self.vocabulary
        if name in ("true", "false"):
            return ir.Constant(node.span, TRUTH, int(name == "true"))
        if name == "date":
            return ir.ActDate(node.span, Type(DATE))
        meanings: dict[Term | Fact | None, str] = {}
        for action in (vocabulary.actions[key] for key in scope.actions):
            meaning = action.terms.get(name) or action.facts.get(name)
            meanings[meaning] = min(action.name, meanings.get(meaning, action.name))
        if not vocabulary.actions:
            meanings = {term: "any" for term in vocabulary.terms if term.name == name}
        if not any(meanings) and (shared := vocabulary.actor.get(name) or vocabulary.parameters.get(name)):
            if shared.dated is not None:
                raise Fault("type", node.span, f"`{name}` is dated", f"say which day's, as in `{name} on date`")
            return ir.FactRef(node.span, shared.type, name, shared.owner)
        if None in meanings or not meanings:
            raise self._unknown(node, scope, meanings.get(None))
        first, *others = (meaning for meaning in sorted(meanings, key=meanings.__getitem__) if meaning)
        for other in others:
            if type(other) is not type(first) or other.type != first.type:
                message = f"`{name}` differs between `{meanings[first]}` and `{meanings[other]}`"
                raise Fault("type", node.span, message, "declare it once for both, or test `action is …` first")
        if scope.actor_only and not (isinstance(first, Term) and first.of_actor):
            help = "declare the term `of any`, or of the actions that it concerns"
            raise Fault("scope", node.span, f"`{name}` speaks of an act, and this term is of the actor", help)
        if isinstance(first, Term):
            return ir.TermRef(node.span, first.type, name)
        return ir.FactRef(node.span, first.type, name, "act")

    def _visible(self, scope: Scope) -> set[str]:
        actions = [self.vocabulary.actions[name] for name in scope.actions]
        of_acts = set.intersection(*({*a.facts, *a.terms} for a in actions)) if actions else set()
        return {"date", *self.vocabulary.actor, *self.vocabulary.parameters, *of_acts}

    def _unknown(self, node: tree.Name, scope: Scope, lacking: str | None) -> Fault:
        name = node.text
        owners = [a.name for a in self.vocabulary.actions.values() if name in a.facts or name in a.terms]
        if owners and lacking:
            message = f"`{name}` belongs to {', '.join(owners[:5])}, not to {lacking}"
            return Unknown(name, node.span, message, f"declare it for {lacking} too, or test `action is …` first")
        help = did_you_mean(name, self._visible(scope)) or "declare it as a fact, a parameter or a term"
        return Unknown(name, node.span, f"nothing is called `{name}`", help)

    def _aggregate(self, node: tree.Aggregate, scope: Scope) -> ir.Expr:
        if node.function == "count":
            counted = node.value.span.text
            if counted == "offences" and not node.actions and not node.where:
                _require_sentencing(node, scope)
                return ir.OffenceCount(node.span, Type(INTEGER))
            if counted != "acts":
                help = f"write `count(acts where …)` or `count(distinct {counted})`"
                raise Fault("type", node.value.span, f"`{counted}` cannot be counted", help)
        actions = self.actions(node.actions) if node.actions else scope.counted
        inner = Scope(actions, actions, linear=scope.linear, outer=scope)
        where = self.guard(node.where, inner) if node.where else None
        value, type = None, Type(INTEGER)
        if node.function != "count":
            value = self.check(node.value, narrowed(inner, where))
            if node.function == "total":
                type = arithmetic.add(value.span, [value, value], [1, 1]).type
        function = cast(ir.Function, node.function)
        return ir.Aggregate(node.span, type, function, value, where, actions, tuple(_outers(value, where)))

    def _convicted(self, node: tree.Convicted, scope: Scope) -> ir.Expr:
        _require_sentencing(node, scope)
        offences, ids = self.catalogue.offences, set[str]()
        for first, last in node.runs:
            if last:
                low, high = number_order(first.text), number_order(last.text)
                named = {id for id in offences if low <= number_order(citation(id)) <= high}
            else:
                named = set(self.catalogue.tagged.get(first.text) or self.catalogue.find(first))
            if not named & offences.keys():
                raise Fault("reference", first.span, "this names no offence", "name an offence, or a tag of some")
            ids |= named & offences.keys()
        clauses = {clause for id in ids for clause in offences[id]}
        if node.clause and node.clause.text not in clauses:
            help = suggest(node.clause.text, sorted(clauses), "name one of the offence's clauses")
            raise Fault("reference", node.clause.span, f"there is no clause {node.clause.text}", help)
        return ir.Convicted(node.span, TRUTH, frozenset(ids), node.clause.text if node.clause else None)

    def _about_ruling(self, node: tree.Operation, scope: Scope) -> ir.Expr:
        _require_sentencing(node, scope)

        def months(bound: tree.Node | None) -> Number | None:
            return None if bound is None else self.constant(bound, Type(DURATION)).value

        match node.operator, node.operands:
            case "punishable", [tree.Name() as name, *term]:
                rank = self.sanction(name).rank
                if rank is None:
                    raise Fault("type", name.span, f"`{name.text}` is supplementary", "name a principal sanction")
                return ir.Punishable(node.span, TRUTH, rank, months(term[0] if term else None) or 0)
            case "sentenced", operands:
                options = tuple(
                    (
                        self.sanction(o.sanction).name,
                        months(o.bounds and o.bounds.low),
                        months(o.bounds and o.bounds.high),
                    )
                    for o in operands
                    if isinstance(o, tree.Option)
                )
                return ir.Sentenced(node.span, TRUTH, options)
        return ir.Suspended(node.span, TRUTH)


def narrowed(scope: Scope, known: ir.Expr | None) -> Scope:
    """The scope in which `known` is true."""
    if isinstance(known, ir.All):
        for part in known.parts:
            scope = narrowed(scope, part)
    if isinstance(known, ir.ActionIn) and scope.actions & known.actions:
        return replace(scope, actions=scope.actions & known.actions)
    return scope


def _choice(node: tree.Node, choices: Sequence[str], subject: str) -> str:
    word = node.text if isinstance(node, tree.Name) else node.span.text
    if word not in choices:
        help = suggest(word, choices, "add it to the fact's values")
        raise Fault("unknown-name", node.span, f"`{word}` is not a value of {subject}", help)
    return word


def _require_sentencing(node: tree.Node, scope: Scope) -> None:
    if not scope.sentencing:
        help = "move it to an article with no norm, outside any `total` or `count`"
        raise Fault("scope", node.span, "only a sentencing rule can read the ruling or the sentence", help)


def _outers(*roots: ir.Expr | None) -> Iterable[ir.Outer]:
    """The uses of `this.` that belong to this aggregate, and not to one inside it."""
    for root in roots:
        if isinstance(root, ir.Outer):
            yield root
        elif root is not None and not isinstance(root, ir.Aggregate):
            yield from _outers(*ir.children(root))
