"""A pack as plain data, to compare two."""

from dataclasses import fields, is_dataclass

from lexhorn.compiler.rules import Article, Authority, Clause, Definition
from lexhorn.compiler.vocabulary import Action, Fact, Notes, Sanction, Term
from lexhorn.grammar.source import Source
from lexhorn.grammar.tree import Statement

# Of these, it matters which places hold the very same one.
WITH_IDENTITY = Action | Article | Authority | Clause | Definition | Fact | Notes | Sanction | Statement | Term


def described(pack):
    """Every field that can be reached."""
    seen = {}

    def plain(value):
        if isinstance(value, Source):
            return value.name
        if isinstance(value, WITH_IDENTITY):
            if id(value) in seen:
                return seen[id(value)]
            seen[id(value)] = len(seen)
        if is_dataclass(value):
            return [type(value).__name__, *(plain(getattr(value, field.name)) for field in fields(value))]
        if isinstance(value, dict | tuple):
            return [*map(plain, value.items() if isinstance(value, dict) else value)]
        return sorted(value) if isinstance(value, frozenset) else value

    return plain(pack)
