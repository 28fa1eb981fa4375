"""The expressions of a certificate's rules, as terms."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any, TypeVar, cast

from lexhorn.adjudicator.certificate import dates
from lexhorn.adjudicator.certificate.code import Act, Code, Where
from lexhorn.adjudicator.certificate.facts import Facts, sort_for
from lexhorn.adjudicator.certificate.terms import Node, Senseless, Term
from lexhorn.adjudicator.documents import CaseError
from lexhorn.adjudicator.literals import quoted
from lexhorn.compiler.quantities import BOOLEAN, Type
from lexhorn.compiler.vocabulary import OCCURRED

Method = TypeVar("Method", bound=Callable[..., Any])


def once(part: str) -> Callable[[Method], Method]:
    """Keeps each answer, refuses a cycle, and places a fault in the term or article that is the first argument."""

    def decorate(method: Method) -> Method:
        @wraps(method)
        def recall(self: "Evaluator", position: int, *arguments: Any) -> Any:
            key = method, position, arguments
            self.code.step()
            try:
                if key not in self.memo:
                    self.memo[key] = None
                    self.memo[key] = method(self, position, *arguments)
                if self.memo[key] is None:
                    raise Senseless("this rule rests on itself")
            except Senseless as fault:
                raise CaseError(("rules", part, position), str(fault)) from None
            return self.memo[key]

        return cast(Method, recall)

    return decorate


class Evaluator(ABC):
    """Knows facts, terms and arithmetic. What articles mean is left to `law.py`."""

    def __init__(self, code: Code, facts: Facts, acts: Sequence[Act]) -> None:
        self.code, self.facts, self.acts, self.s = code, facts, acts, facts.script
        self.memo: dict[object, Any] = {}

    @abstractmethod
    def about_articles(self, expression: tuple[Any, ...], at: Where) -> Term: ...

    def occurred(self, act: Act) -> Term:
        return self.facts.value(self.facts.subject("act", OCCURRED, act.name, act.action))

    @once("terms")
    def term(self, position: int, act: Act) -> Term:
        s, term, at, day = self.s, self.code.rules.terms[position], Where(act), act.law_day
        self.code.step(len(term.definitions))
        dated = (d for d in term.definitions if d.period.in_force(day) or d.period.reaches_back(day, self.code.judged))
        definitions = [definition for definition in dated if act.action in definition.actions]
        if term.type == BOOLEAN:
            found = [("fact", term.finding, term.name)] if term.finding else []
            value = s.some(self.value(part, at) for part in (*(d.when for d in definitions), *found))
        elif definitions:
            applying = ((self.value(d.when, at), d.amount) for d in definitions)
            value = s.add(*(s.choose(when, self.value(sum, at), 0) for when, sum in applying if when and sum))
        else:
            value = self._undefined(position)
        return s.labelled(f"{term.name} for {act.name}", value)

    @once("terms")
    def _undefined(self, position: int) -> Term:
        """An amount with no definition in force is unknown, and not zero."""
        term = self.code.rules.terms[position]
        amount = self.s.unknown(term.name, sort_for(Type(term.type)))
        self.s.premises.append(self.s.compare(">=", amount, 0))
        return amount

    def value(self, expression: tuple[Any, ...], at: Where) -> Term:
        s, act = self.s, at.act
        self.code.step()
        match expression:
            case "fact", owner, name:
                if (born := self._counted_from(expression, act)) is not None:
                    return dates.whole_years(s, born, act.day.toordinal())
                return self.facts.value(self.facts.subject(owner, name, act.name, act.action))
            case "number", figure:
                return cast(Term, figure)
            case "and", *parts:
                return s.every(self.value(part, at) for part in parts)
            case "or", *parts:
                return s.some(self.value(part, at) for part in parts)
            case "not", inner:
                return s.negate(self.value(inner, at))
            case (("<" | "<=" | "=" | "!=" | ">=" | ">") as sign, left, right):
                return self._compare(sign, left, right, at)
            case "term", name:
                if (name, act.action) not in self.code.terms:
                    raise Senseless(f"the rules have no term {quoted(name)} for {quoted(act.action)}")
                return self.term(self.code.terms[name, act.action], act)
            case "action", *actions:
                return act.action in actions
            case "+", *parts:
                return s.add(*(self.value(part, at) for part in parts))
            case "*", factor, inner:
                return s.scale(self.value(inner, at), factor)
            case (("total" | "distinct"), *_):
                return self._aggregate(expression, act)
            case "this", inner:
                return self.value(inner, Where(at.outer or act))
            case "stated", owner, name:
                return self.facts.stated(self.facts.subject(owner, name, act.name, act.action))
            case "add days", day, days:
                return s.add(self.value(day, at), self.value(days, at))
            case "add months", day, months:
                return dates.add_months(s, self.value(day, at), s.quotient(self.value(months, at), 1))
            case ("date",):
                return act.day.toordinal()
            case ("judged",):
                return (self.code.judged or act.day).toordinal()
            case (("true" | "false") as word,):
                return bool(word == "true")
        return self.about_articles(expression, at)

    def _counted_from(self, expression: tuple[Any, ...], act: Act) -> Term | None:
        """For an age, the date of birth, if the case states one."""
        if expression[0] != "fact":
            return None
        since = self.facts.subject(expression[1], expression[2], act.name, act.action).fact.years_since
        born = self.facts.subject("actor", since, act.name, act.action) if since else None
        return self.facts.value(born) if born and self.facts.stated(born) else None

    def _compare(self, sign: str, left: tuple[Any, ...], right: tuple[Any, ...], at: Where) -> Term:
        """Where it can, this spares the solver the calendar."""
        if left[0] != "add months" and (right[0] == "add months" or left[0] == "number"):
            sign, left, right = sign.translate(str.maketrans("<>", "><")), right, left
        other = self.value(right, at)
        if type(other) is int and isinstance(born := self._counted_from(left, at.act), Node):
            return dates.compare_age(self.s, sign, born, at.act.day.toordinal(), other)
        if left[0] == "add months" and type(other) is int:
            day, months = self.value(left[1], at), self.value(left[2], at)
            if isinstance(day, Node) and type(months) is int:
                return dates.compare_moved(self.s, sign, day, months, other)
        return self.s.compare(sign, self.value(left, at), other)

    def _aggregate(self, expression: tuple[Any, ...], act: Act) -> Term:
        s, (function, value, where, *actions) = self.s, expression
        if id(expression) not in self.memo:
            self.memo[id(expression)] = _mentions_this(expression)
        outer = act if self.memo[id(expression)] else None
        if (key := (id(expression), outer)) not in self.memo:
            counted: list[tuple[Term, Term]] = []
            for inner in (Where(other, outer=outer) for other in self.acts if other.action in actions):
                if counts := s.both(self.occurred(inner.act), self.value(where, inner)):
                    counted.append((counts, self.value(value, inner)))
            if function == "distinct":
                self.code.step(len(counted) ** 2)
                repeats = [
                    s.some(s.both(there, s.compare("=", own, other)) for there, other in counted[:position])
                    for position, (_, own) in enumerate(counted)
                ]
                counted = [(s.both(c, s.negate(repeat)), 1) for (c, _), repeat in zip(counted, repeats, strict=True)]
            self.memo[key] = s.add(*(s.choose(counts, amount, 0) for counts, amount in counted))
        return cast(Term, self.memo[key])


def _mentions_this(expression: tuple[Any, ...]) -> bool:
    return expression[0] == "this" or any(_mentions_this(part) for part in expression if isinstance(part, tuple))
