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
NEEDLESS = re.compile(r" ?[(（] [)）]|(?<=[(（、：]) | (?=[)）,、（])")
UNLESS = "unless "
BEFORE_ACTIONS = ("is", "is not", "of", ",")


class Label(NamedTuple):
    label: str
    note: str = ""


class Names(Table):
    """A pack's `labels.toml`: each region's name, by language."""

    regions: dict[str, dict[Language, str]]


def spaced(name: str) -> str:
    return name.replace("_", " ")


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _uncommented(written: str) -> str:
    return " ".join(word for line in written.splitlines() for word in line.partition("#")[0].split())


def joiner(written: str) -> str:
    """`any` or `all` for a condition whose outermost parts are joined so, with `not_` before it if it is denied."""
    text = _uncommented(written)
    if text.startswith(UNLESS):
        return _denied(joiner(text.removeprefix(UNLESS)))
    outermost = text
    while (flatter := re.sub(r"\([^()]*\)", "…", outermost)) != outermost:
        outermost = flatter
    if text.endswith("…"):
        # It was cut short, and what joins its parts may be lost.
        return ""
    if outermost in ("…", "not …"):
        inner = joiner(text[text.index("(") + 1 : -1])
        return inner if outermost == "…" else _denied(inner)
    return "any" if " or " in outermost else "all" if " and " in outermost else ""


def _denied(joined: str) -> str:
    return f"not_{joined}" if joined in ("any", "all") else ""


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
        return Label(capital(spaced(name)), description)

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
        known, text = self.vocabulary.actions, _uncommented(written)
        if text.startswith(UNLESS):
            text = ("not ({})" if joiner(text.removeprefix(UNLESS)) else "not {}").format(text.removeprefix(UNLESS))
        scope = [known[name] for name in actions if name in known]
        words: list[str] = []
        subject, last = None, ""
        for token in self._token.findall(text):
            if last[:1].isdigit() and (unit := self.vocabulary.units.get(token)):
                words[-1] = self._quantity(words[-1], unit)
            elif subject and token in subject.type.choices:
                words.append(self.choice(subject, token))
            elif token in self._signs:
                words.append(self._signs[token])
            elif token in known and (last in BEFORE_ACTIONS or not self.named(token, scope)):
                scope.append(known[token])
                words.append(self._lower(known[token]))
            elif token not in self.vocabulary.sanctions and (named := self.named(token, scope)):
                subject = named if isinstance(named, Fact) and named.type.kind == CHOICE else subject
                words.append(self._lower(named))
            else:
                words.append(self._other(token))
            last = token
        return NEEDLESS.sub("", " ".join(filter(None, words))).strip()

    def effect(self, written: str, actions: Iterable[str] = ()) -> str:
        """Such as `must exclude death`. One that is the author's own words stays as it is."""
        modal, verb, rest = [*_uncommented(written).split(" ", 2), "", ""][:3]
        if modal not in self.words["modal"] or not (action := self.words["condition"]["verbs"].get(verb)):
            return written
        return f"{self('term', self(f'modal.{modal}'), action)} {self.condition(rest, actions)}".strip()

    def rule(self, name: str) -> str:
        """Of `parameter theft_large`, or `guideline theft/2`, as a warning names a rule."""
        kind, _, id = name.partition(" ")
        if kind == "article":
            article, _, clause = id.partition("/")
            return f"{self('article', article)} {self('clause', clause) * bool(clause)}".strip()
        if kind == "parameter" and id in self.vocabulary.parameters:
            title = self.of(self.vocabulary.parameters[id]).label
        else:
            rules = self.pack.guidelines if kind == "guideline" else self.pack.interpretations
            title = next((rule.title for rule in rules if rule.id == id.partition("/")[0]), "")
        return self(f"condition.{kind}", title or spaced(id)) if kind in self.words["condition"] else name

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
        return spaced(named.name) if label == capital(spaced(named.name)) else label

    def _other(self, token: str) -> str:
        kind, _, id = token.partition(" ")
        if id:
            return self(kind, id)
        if token in self.vocabulary.sanctions:
            return self.sanction(token)
        digits = token.replace("_", "")
        return f"{int(digits):,}" if digits.isdecimal() and len(digits) > 4 else spaced(token)

    def _quantity(self, figure: str, unit: Unit) -> str:
        name = self.unit(unit)
        return f"{figure} {name}" if name.isascii() else figure + name

    @cached_property
    def _any(self) -> dict[str, Fact | Term]:
        """Only names that mean the same wherever they are declared."""
        found: dict[str, dict[str, Fact | Term]] = {}
        every: list[Fact | Term] = [f for action in self.vocabulary.actions.values() for f in action.facts.values()]
        every += self.vocabulary.terms
        for named in every:
            found.setdefault(named.name, {})[named.description] = named
        return {name: next(iter(each.values())) for name, each in found.items() if len(each) == 1}

    @cached_property
    def _regions(self) -> dict[str, dict[Language, str]]:
        path = path_of(self.pack, FILE)
        return {code.casefold(): names for code, names in load(path, Names).regions.items()} if path else {}


@lru_cache(maxsize=4)
def labels_of(pack: Pack, language: Language) -> Labels:
    return Labels(pack, language)
