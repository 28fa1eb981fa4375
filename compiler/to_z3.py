"""Formulas to Z3 terms."""

from typing import Any

import z3

from lexhorn.compiler import formula as f
from lexhorn.compiler.formula import Node, Sort, Value, Variable


def symbol(name: str) -> str:
    """A name as SMT-LIB can quote it: users' text must not end the quotes."""
    return "".join(char if char.isprintable() and char not in "|\\%" else f"%{ord(char):x};" for char in name)


class Translator:
    """With `verbatim`, variables keep their names. Otherwise each is fresh, so that no two can collide."""

    def __init__(self, verbatim: bool = False) -> None:
        self._verbatim = verbatim
        self._terms: dict[Node, Any] = {}

    def __call__(self, value: Value, sort: Sort = "Bool") -> Any:
        if not isinstance(value, Node):
            if sort == "Bool":
                return z3.BoolVal(bool(value))
            return z3.IntVal(int(value)) if sort == "Int" else z3.RealVal(f"{value.numerator}/{value.denominator}")
        term = self._terms.get(value)
        if term is None:
            term = self._terms[value] = self._translate(value)
        return z3.ToReal(term) if (value.sort, sort) == ("Int", "Real") else term

    def _translate(self, node: Node) -> Any:
        arguments, sort = node.arguments, node.sort
        if isinstance(node, Variable):
            z3_sort = {"Bool": z3.BoolSort, "Int": z3.IntSort, "Real": z3.RealSort}[sort]()
            return z3.Const(symbol(node.name), z3_sort) if self._verbatim else z3.FreshConst(z3_sort)
        match node.operator:
            case "and":
                return z3.And([self(argument) for argument in arguments])
            case "or":
                return z3.Or([self(argument) for argument in arguments])
            case "not":
                return z3.Not(self(arguments[0]))
            case "choose":
                return z3.If(self(arguments[0]), self(arguments[1], sort), self(arguments[2], sort))
            case "add":
                return z3.Sum([self(argument, sort) for argument in arguments])
            case "scale":
                return self(arguments[1], sort) * self(arguments[0], sort)
            case "floor_divide":
                whole = f.number_sort(arguments[0]) == "Int"
                dividend = self(arguments[0], "Int") if whole else z3.ToInt(self(arguments[0], "Real"))
                return dividend / self(arguments[1], "Int")
        shared = f.number_sort(*arguments)
        sign: Any = node.operator
        return f.COMPARISONS[sign](self(arguments[0], shared), self(arguments[1], shared))
