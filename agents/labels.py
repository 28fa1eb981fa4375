"""A pack's names, values and conditions as a lawyer would say them, with no identifier left in sight."""

import re
from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import NamedTuple

from lexhorn.adjudicator.result import Factor, Figure, Supplement
from lexhorn.agents.pack_data import Table, load, path_of
from lexhorn.agents.phrases import Language, Phrases
from lexhorn.compiler.quantities import BOOLEAN, CHOICE, Unit
from lexhorn.compiler.rules import Pack
from lexhorn.compiler.vocabulary import OCCURRED, Action, Fact, Term

FILE = "labels.toml"
NAME = r"[^\W\d]\w*"
FIGURE = re.compile(rf"(?<![\w.-])(\d[\d,_]*(?:\.\d+)?)(?![\d-]) ?({NAME})?")
# What follows a semicolon in a description tells how to fill the fact in.
REMARK = re.compile("[;；]")


class Label(NamedTuple):
    label: str
    note: str = ""


class Names(Table):
    """A pack's `labels.toml`: each region's name, by language."""

    regions: dict[str, dict[Language, str]]


def spaced(name: str) -> str:
    return name.replace("_", " ")


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _uncommented(written: str) -> str:
    return " ".join(word for line in written.splitlines() for word in line.partition("#")[0].split())


class Labels(Phrases):
    """A description stands for its name where it is in the reader's script. Otherwise it is a note to the name."""

    def __init__(self, pack: Pack, language: Language) -> None:
        super().__init__(pack, language)
        self.pack, self.language = pack, language
        self._signs: dict[str, str] = self.words["condition"]["signs"]
        phrases = "|".join(map(re.escape, sorted(self._signs, key=len, reverse=True)))
        self._token = re.compile(
            rf"(?:article|clause) [\w.-]+|\d{{4}}-\d+-\d+|(?:{phrases})(?:(?<=\W)|\b)|\d[\d_.]*%?|{NAME}|\S"
        )

    def of(self, named: Fact | Term | Action) -> Label:
        if isinstance(named, Fact) and named.name == OCCURRED:
            return Label(self("condition.occurred"))
        return self.titled(named.name, named.description)

    def titled(self, name: str, description: str) -> Label:
        if self.native and not description.isascii():
            return Label(*(part.strip() for part in REMARK.split(description, maxsplit=1)))
        return Label(_capital(spaced(name)), description)

    def choice(self, fact: Fact, name: str) -> str:
        if fact.type.kind == BOOLEAN:
            return self.value(name)
        spellings = dict(zip(fact.type.choices, fact.type.labels, strict=True)).get(name, ())
        return next((word for word in spellings if self.native and not word.isascii()), spaced(name))

    def unit(self, unit: Unit) -> str:
        alike = (u.name for u in self.vocabulary.units.values() if (u.kind, u.size) == (unit.kind, unit.size))
        return next((name for name in alike if self.native and not name.isascii()), spaced(unit.name))

    def region(self, code: str) -> str:
        return self._regions.get(code.casefold(), {}).get(self.language, code.upper())

    def values(self, described: str, fact: Fact | None) -> str:
        """Of a set of values, as a proof or a question describes it."""
        if fact and fact.type.kind == CHOICE and described != "?":
            return self.join("alternatives", (self.choice(fact, name) for name in described.split(" | ")))
        return self.figures(self.value(described))

    def figures(self, text: str) -> str:
        def local(found: re.Match[str]) -> str:
            unit = self.vocabulary.units.get(found[2] or "")
            return self._quantity(found[1], unit) if unit else found[0]

        return FIGURE.sub(local, text).replace(">=", "≥").replace("<=", "≤").replace("!=", "≠")

    def condition(self, written: str, actions: Iterable[str] = ()) -> str:
        """Word for word, since a stored proof has only the text of its rule."""
        scope = [self.vocabulary.actions[name] for name in actions if name in self.vocabulary.actions]
        words: list[str] = []
        subject, last = None, ""
        for token in self._token.findall(_uncommented(written)):
            if last[:1].isdigit() and (unit := self.vocabulary.units.get(token)):
                words[-1] = self._quantity(words[-1], unit)
            elif subject and token in subject.type.choices:
                words.append(self.choice(subject, token))
            elif token in self._signs:
                words.append(self._signs[token])
            elif last != "is" and (named := self.named(token, scope)) is not None:
                subject = named if isinstance(named, Fact) and named.type.kind == CHOICE else subject
                words.append(self._lower(named))
            else:
                words.append(self._other(token, scope))
            last = token
        return re.sub(r"(?<=[(（]) | (?=[)）,、（])|(?<=[、：]) ", "", " ".join(filter(None, words)))

    def joiner(self, written: str) -> str:
        """`any` or `all`, for a condition whose outermost parts are joined so. Empty for any other."""
        text = _uncommented(written)
        while (flatter := re.sub(r"\([^()]*\)", "_", text)) != text:
            if flatter == "_":
                return self.joiner(_uncommented(written)[1:-1])
            text = flatter
        return "any" if " or " in text else "all" if " and " in text else ""

    def named(self, name: str, scope: Iterable[Action] = ()) -> Fact | Term | None:
        """A sum may speak of acts of other actions, whose names are looked for last."""
        vocabulary = self.vocabulary
        found = (own for action in scope if (own := action.facts.get(name) or action.terms.get(name)))
        return next(found, None) or vocabulary.actor.get(name) or vocabulary.parameters.get(name) or self._any.get(name)

    def amount(self, figure: Figure | None, unit: str) -> str:
        return self.figures(super().amount(figure, unit))

    def supplement(self, part: Supplement) -> str:
        bounds = self.bounds(self.amount(part.min, part.unit), self.amount(part.max, part.unit))
        formula = self.condition(part.formula) if "*" in part.formula or not bounds else ""
        return self.aside(self("term", self.sanction(part.sanction), bounds).strip(), formula)

    def factor(self, factor: Factor) -> str:
        if factor.name in self.words["factor"]:
            return super().factor(factor)
        return self.titled(factor.name, factor.label).label

    def _lower(self, named: Fact | Term | Action) -> str:
        label = self.of(named).label
        return spaced(named.name) if label == _capital(spaced(named.name)) else label

    def _other(self, token: str, scope: list[Action]) -> str:
        vocabulary, (kind, _, id) = self.vocabulary, token.partition(" ")
        if id:
            return self(kind, id)
        if token in vocabulary.sanctions:
            return self.sanction(token)
        if token.replace("_", "").isdigit():
            return f"{int(token):,}" if len(token) > 4 and token.isascii() else token
        named = vocabulary.actions.get(token) or self.named(token, scope)
        return self._lower(named) if named else spaced(token)

    def _quantity(self, figure: str, unit: Unit) -> str:
        name = self.unit(unit)
        return f"{figure} {name}" if name.isascii() else figure + name

    @cached_property
    def _any(self) -> dict[str, Fact | Term]:
        """Only names that mean the same wherever they are declared."""
        found: dict[str, dict[str, Fact | Term]] = {}
        facts = (fact for action in self.vocabulary.actions.values() for fact in action.facts.values())
        for named in (*facts, *self.vocabulary.terms):
            found.setdefault(named.name, {})[named.description] = named
        return {name: next(iter(each.values())) for name, each in found.items() if len(each) == 1}

    @cached_property
    def _regions(self) -> dict[str, dict[Language, str]]:
        path = path_of(self.pack, FILE)
        return {code.casefold(): names for code, names in load(path, Names).regions.items()} if path else {}


@lru_cache(maxsize=4)
def labels_of(pack: Pack, language: Language) -> Labels:
    return Labels(pack, language)
