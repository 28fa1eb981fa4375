"""SMT-LIB terms. Constants fold, equal terms are one object, and an argument of the wrong sort is refused."""

import operator
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

Sort = Literal["Bool", "Int", "Real"]
SIGNS = {"<": operator.lt, "<=": operator.le, "=": operator.eq, ">=": operator.ge, ">": operator.gt}
MOST_BITS = 4_000


class Senseless(Exception):
    """A rule that means nothing, such as a sum of truths."""


@dataclass(frozen=True, eq=False, slots=True)
class Node:
    """A symbol has no arguments."""

    head: str
    sort: Sort
    arguments: tuple["Term", ...] = ()


Term = bool | int | Fraction | Node


def sort_of(term: Term) -> Sort:
    if isinstance(term, Node):
        return term.sort
    return "Bool" if isinstance(term, bool) else "Int" if term.denominator == 1 else "Real"


def truth(term: Term) -> Term:
    if sort_of(term) != "Bool":
        raise Senseless("a number stands where true or false is needed")
    return term


def _number_sort(*terms: Term) -> Sort:
    sorts = set(map(sort_of, terms))
    if "Bool" in sorts:
        raise Senseless("true or false stands where a number is needed")
    return "Real" if "Real" in sorts else "Int"


def _bounded(number: int | Fraction) -> int | Fraction:
    if max(number.numerator.bit_length(), number.denominator.bit_length()) > MOST_BITS:
        raise Senseless(f"a figure is larger than the limit of {MOST_BITS:,} bits")
    return number


def _quoted(tag: str, name: str) -> str:
    """The tag keeps it apart from every other symbol and keyword, and no character of the name can end it."""
    escaped = re.sub(r"[\x00-\x1f\x7f-\x9f\u2028\u2029|\\%]", lambda char: f"%{ord(char[0]):x};", name)
    return f"|{tag} {escaped}|"


class Script:
    def __init__(self) -> None:
        # The symbols that a model gives a value to.
        self.unknowns: dict[str, Node] = {}
        self.premises: list[Term] = []
        self._nodes: dict[object, Node] = {}
        self._labels: dict[Node, str] = {}
        self._quotients: dict[tuple[Term, int], Node] = {}

    def _node(self, head: str, sort: Sort, *arguments: Term) -> Node:
        if (node := self._nodes.get((head, arguments))) is None:
            node = self._nodes[head, arguments] = Node(head, sort, arguments)
        return node

    def unknown(self, name: str, sort: Sort) -> Node:
        symbol = self._node(_quoted(f"x{len(self.unknowns) + 1}", name), sort)
        self.unknowns[symbol.head[1:-1]] = symbol
        return symbol

    def labelled(self, label: str, term: Term) -> Term:
        if isinstance(term, Node) and term.arguments:
            self._labels.setdefault(term, label)
        return term

    def negate(self, term: Term) -> Term:
        if not isinstance(term := truth(term), Node):
            return not term
        return term.arguments[0] if term.head == "not" else self._node("not", "Bool", term)

    def _join(self, head: str, absorbing: bool, terms: Iterable[Term]) -> Term:
        """Stops at an absorbing constant, since what follows `action is …` may make no sense for this act."""
        kept: dict[Node, None] = {}
        for term in map(truth, terms):
            if isinstance(term, Node):
                kept[term] = None
            elif term is absorbing:
                return absorbing
        return self._node(head, "Bool", *kept) if len(kept) > 1 else next(iter(kept), not absorbing)

    def every(self, terms: Iterable[Term]) -> Term:
        return self._join("and", False, terms)

    def some(self, terms: Iterable[Term]) -> Term:
        return self._join("or", True, terms)

    def both(self, *terms: Term) -> Term:
        return self.every(terms)

    def none(self, terms: Iterable[Term]) -> Term:
        return self.negate(self.some(terms))

    def choose(self, condition: Term, then: Term, otherwise: Term) -> Term:
        sort = _number_sort(then, otherwise)
        if isinstance(truth(condition), Node):
            return self._node("ite", sort, condition, then, otherwise)
        return then if condition else otherwise

    def add(self, *terms: Term) -> Term:
        _number_sort(*terms)
        constant = _bounded(sum(term for term in terms if not isinstance(term, Node)))
        kept: list[Term] = [*(term for term in terms if isinstance(term, Node)), *([constant] if constant else [])]
        return self._node("+", _number_sort(*kept), *kept) if len(kept) > 1 else next(iter(kept), 0)

    def scale(self, term: Term, factor: int | Fraction) -> Term:
        sort = _number_sort(term, factor)
        if not isinstance(term, Node):
            return _bounded(term * factor)
        return term if factor == 1 else self._node("*", sort, factor, term)

    def quotient(self, term: Term, divisor: int) -> Term:
        """Rounded down. pysmt reads neither `div` nor `to_int`, so it is an integer between two bounds."""
        _number_sort(term)
        if not isinstance(term, Node):
            return term // divisor
        if (term, divisor) not in self._quotients:
            whole = self._node(f"q{len(self._quotients) + 1}", "Int")
            self._quotients[term, divisor], least = whole, self.scale(whole, divisor)
            self.premises += [self.compare(">=", term, least), self.compare("<", term, self.add(least, divisor))]
        return self._quotients[term, divisor]

    def compare(self, sign: str, left: Term, right: Term) -> Term:
        if sign == "!=":
            return self.negate(self.compare("=", left, right))
        if sign == "=" and sort_of(left) == sort_of(right) == "Bool":
            return self.some((self.both(left, right), self.none((left, right))))
        _number_sort(left, right)
        if isinstance(left, Node) or isinstance(right, Node):
            return self._node(sign, "Bool", left, right)
        return bool(SIGNS[sign](left, right))

    def text(self, goals: Sequence[Term]) -> tuple[list[str], list[str]]:
        """The script's lines, and each goal as a term. A term that is used twice, or has a label, gets a name."""
        uses = Counter(term for term in (*self.premises, *goals) if isinstance(term, Node))
        # A node is made after its arguments, so one pass each way is enough.
        for node in reversed(self._nodes.values()):
            if node in uses:
                uses.update(argument for argument in node.arguments if isinstance(argument, Node))
        lines, texts = ["(set-logic QF_UFLIRA)"], dict[Node, str]()

        def written(term: Term, sort: Sort) -> str:
            if isinstance(term, Node):
                return f"(to_real {texts[term]})" if (term.sort, sort) == ("Int", "Real") else texts[term]
            return literal(term, sort)

        for node in self._nodes.values():
            if not node.arguments:
                texts[node] = node.head
                lines.append(f"(declare-const {node.head} {node.sort})")
            elif node in uses:
                shared: Sort = "Real" if "Real" in map(sort_of, node.arguments) else "Int"
                texts[node] = f"({node.head} {' '.join(written(argument, shared) for argument in node.arguments)})"
                if node in self._labels or uses[node] > 1:
                    name = _quoted(f"t{len(texts)}", self._labels[node]) if node in self._labels else f"t{len(texts)}"
                    lines.append(f"(define-fun {name} () {node.sort} {texts[node]})")
                    texts[node] = name
        lines += (f"(assert {written(premise, 'Bool')})" for premise in self.premises if premise is not True)
        return lines, [written(goal, "Bool") for goal in goals]


def literal(value: bool | int | Fraction, sort: Sort) -> str:
    if isinstance(value, bool):
        return "true" if value else "false"
    digits = f"{abs(value.numerator)}{'.0' if sort == 'Real' else ''}"
    digits = digits if value.denominator == 1 else f"(/ {digits} {value.denominator}.0)"
    return f"(- {digits})" if value < 0 else digits
