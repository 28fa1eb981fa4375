"""One article and one settled case as a program for clingo, which reads, grounds and solves it."""

from fractions import Fraction
from math import lcm

import clingo

from lexhorn.compiler.formula import Node, Variable
from lexhorn.compiler.shortcuts import OPERATIONS

LARGEST = 2**31 - 1


class Overflow(Exception):
    """clingo's numbers have 32 bits."""


class Program:
    """A truth is an atom, false unless derived. A number is the argument of one, scaled to be whole."""

    def __init__(self, brief):
        (self.article,), self._facts = brief.candidates, brief.facts
        self._lines, self._names, self._numbers = [], {}, {}
        self._rule("holds", self._body(self.article.holds))
        for position, guard in enumerate(self.article.clauses.values()):
            self._rule(f"clause({position})", ["holds", *self._body(guard)])
        self.text = "\n".join([*self._lines, "#show holds/0. #show clause/1."])

    def decide(self):
        control, shown = clingo.Control(["--warn=none"]), []
        control.add(self.text)
        control.ground([("base", [])])
        control.solve(on_model=lambda model: shown.extend(model.symbols(shown=True)))
        positions = [symbol.arguments[0].number for symbol in shown if symbol.name == "clause"]
        return {self.article.id: [*self.article.clauses][min(positions)]} if positions else {}

    def _rule(self, head, body):
        self._lines.append(f"{head}:-{','.join(dict.fromkeys(body))}." if body else f"{head}.")

    def _body(self, value):
        if not isinstance(value, Node):
            return [] if value else ["#false"]
        if value.operator == "and":
            return [literal for part in value.arguments for literal in self._body(part)]
        if value.operator == "not":
            return [f"not {self._atom(value.arguments[0])}"]
        if value.operator in ("or", "variable"):
            return [self._atom(value)]
        (left, right), body, _ = self._terms(value.arguments)
        return [*body, f"{left}{value.operator}{right}"]

    def _atom(self, node):
        if node not in self._names:
            name = self._names[node] = f"a{len(self._names)}"
            if not isinstance(node, Variable):
                for part in node.arguments if node.operator == "or" else [node]:
                    self._rule(name, self._body(part))
            elif self._facts[node].only:
                self._rule(name, [])
        return self._names[node]

    def _terms(self, values):
        """The values over one denominator: their terms, the literals that bind those, and the denominator."""
        numbers = [self._number(value) for value in values]
        by = lcm(*(denominator for *_, denominator in numbers))
        if by > LARGEST or any(abs(self._value(value)) * by * len(values) > LARGEST for value in values):
            raise Overflow
        terms = [term if by == own else f"({term})*{by // own}" for term, _, own in numbers]
        return terms, [literal for _, body, _ in numbers for literal in body], by

    def _number(self, value):
        if not isinstance(value, Node):
            return f"{value.numerator}", [], value.denominator
        if value not in self._numbers:
            self._numbers[value] = self._new_number(value)
        return self._numbers[value]

    def _new_number(self, node):
        parts = node.arguments
        if node.operator == "add":
            terms, body, by = self._terms(parts)
            return f"({'+'.join(terms)})", body, by
        if node.operator == "scale":
            (term,), body, by = self._terms(parts[:1])
            return f"({term})*({parts[1].numerator})", body, by * parts[1].denominator
        if node.operator == "floor_divide":
            (term,), body, by = self._terms(parts[:1])
            divisor = by * parts[1]
            return f"(({term})-(({term})\\{divisor}+{divisor})\\{divisor})/{divisor}", body, 1
        name = self._names[node] = f"n{len(self._names)}"
        if isinstance(node, Variable):
            numerator, by = Fraction(self._value(node)).as_integer_ratio()
            self._rule(f"{name}({numerator})", [])
        else:
            condition, by = self._atom(parts[0]), self._terms(parts[1:])[2]
            for sign, part in zip(("", "not "), parts[1:], strict=True):
                term, body, own = self._number(part)
                self._rule(f"{name}(({term})*{by // own})", [sign + condition, *body])
        return name.upper(), [f"{name}({name.upper()})"], by

    def _value(self, value):
        if not isinstance(value, Node):
            return value
        if isinstance(value, Variable):
            return self._facts[value].only or 0
        return OPERATIONS[value.operator](*map(self._value, value.arguments))
