"""A pack's `*.cues.yaml` files to its cues, with a located fault for each thing that is wrong in them."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from lexhorn.adjudicator.literals import read_values
from lexhorn.agents.reader.cues import MARKS, VOICES, ActCue, Context, Cue, Cues
from lexhorn.agents.reader.nodes import Node, parse
from lexhorn.agents.reader.patterns import BUILT_IN_WORDS, SLOTS, Pattern, Words
from lexhorn.compiler.quantities import BOOLEAN, CHOICE, DATE, INTEGER, Number
from lexhorn.compiler.rules import Pack
from lexhorn.compiler.vocabulary import Fact
from lexhorn.grammar.encoding import read_text
from lexhorn.grammar.source import Diagnostic, Fault, InputError, Source, Span, suggest

SUFFIX = ".cues.yaml"
LARGEST_FILE = 2**20
SECTIONS = ("words", "units", "document", "regions", "unit", "together", "actor", "actions", "acts")
CONTEXTS = tuple(f"{reach}_{test}" for reach in ("clause", "sentence", "account") for test in ("has", "lacks"))
CUE_KEYS = ("when", "is", "take", "of", "in", "anywhere", "weak", *CONTEXTS)
ACT_KEYS = (
    "action", "when", "of", "each", "shows", "facts", "yields_to", "displaces", "split", "further", "tally", "until",
)  # fmt: skip
# The first of each is the default.
TAKES: dict[str | None, tuple[str, ...]] = {
    None: ("first", "nearest", "count"),
    "date": ("first", "latest", "since"),
    **dict.fromkeys(("figure", "number", "list"), ("largest", "first", "last", "sum")),
}
OWNERS = ("anyone", "named", "subject", "mentioned")


@lru_cache(maxsize=4)
def has_cues(pack: Pack) -> bool:
    return bool(_paths(pack))


def check_cues(pack: Pack) -> list[Diagnostic]:
    loader = _Loader(pack)
    faults = [*loader.faults, *filter(None, map(Pattern.fault, loader.patterns))]
    return sorted(dict.fromkeys(faults), key=lambda fault: (fault.span.source.name, fault.span.start))


def load_cues(pack: Pack) -> Cues:
    loader = _loaded(pack)
    if loader.faults:
        raise InputError("\n".join(map(str, dict.fromkeys(loader.faults))))
    return loader.cues


@lru_cache(maxsize=4)
def _loaded(pack: Pack) -> "_Loader":
    return _Loader(pack)


def _paths(pack: Pack) -> list[Path]:
    if pack.root is None:
        return []
    found = pack.root.rglob(f"*{SUFFIX}") if pack.root.is_dir() else [pack.root.with_suffix(SUFFIX)]
    return sorted(path for path in found if path.is_file())


class _Loader:
    def __init__(self, pack: Pack) -> None:
        self.pack, self.actions = pack, pack.vocabulary.actions
        self.cues = Cues()
        self.faults: list[Diagnostic] = []
        self.patterns: list[Pattern] = []
        self.sections: dict[str, list[Node]] = {name: [] for name in SECTIONS}
        for path in _paths(pack):
            if root := parse(Source(str(path), read_text(path, LARGEST_FILE)), self.faults):
                with root.apart():
                    for name, section in root.keys(SECTIONS).items():
                        self.sections[name].append(section)
        self.units = self.cues.units
        for unit in pack.vocabulary.units.values():
            self.units.setdefault(unit.kind, {})[unit.name.casefold()] = unit.size
        written: dict[str, tuple[str, Span]] = {}
        for key, value in self.entries("words"):
            with key.apart():
                if key.text in (*SLOTS, *BUILT_IN_WORDS):
                    raise Fault("cue-duplicate", key.span, f"`{key.text}` is built in")
                written[key.text] = self.joined(value), value.span
        self.words = Words(written)
        for name, read in (
            ("words", self.word),
            ("units", self.unit),
            ("document", self.mark),
            ("regions", self.region),
            ("unit", lambda key, value: self.cues.unit.update(self.claim(key, value, pack.vocabulary.actor))),
            ("together", lambda key, value: self.cues.together.update(self.claim(key, value, self.common_facts()))),
            ("actor", self.actor),
            ("actions", self.shared),
        ):
            for key, value in self.entries(name):
                with key.apart():
                    read(key, value)
        for entry in (entry for section in self.sections["acts"] for entry in section.items()):
            with entry.apart():
                self.cues.acts.append(self.act(entry))

    def entries(self, name: str) -> list[tuple[Node, Node]]:
        """A section's keys in every file. Only the cues of facts add up across files."""
        found: list[tuple[Node, Node]] = []
        for section in self.sections[name]:
            with section.apart():
                found += section.pairs()
        first: dict[str, Node] = {}
        for key, _ in found:
            if first.setdefault(key.text, key) is not key and name not in ("actor", "actions"):
                message = f"`{key.text}` is already given at {first[key.text].span}"
                self.faults.append(Diagnostic("cue-duplicate", key.span, message))
        return found

    @staticmethod
    def joined(node: Node) -> str:
        return "|".join(item.text for item in node.items())

    def pattern(self, node: Node, units: Mapping[str, Number] | None = None, *, slots: bool = False) -> Pattern:
        pattern = self.words.pattern(self.joined(node), node.span, units or ())
        if pattern.slot and not slots:
            raise Fault("cue-pattern", node.span, f"no fact takes the {{{pattern.slot}}} here")
        self.patterns.append(pattern)
        return pattern

    def word(self, _: Node, value: Node) -> None:
        # A word may match nothing, as a whole pattern may not.
        self.patterns.append(self.words.pattern(f"x(?:{self.joined(value)})", value.span))

    def unit(self, key: Node, value: Node) -> None:
        count, _, name = value.text.rpartition(" ")
        units = self.pack.vocabulary.units
        if name not in units or not (count or "1").isdecimal():
            raise Fault("cue-name", value.span, "a unit of the pack is needed, as in `500 g`", suggest(name, units))
        self.units[units[name].kind][key.text.casefold()] = int(count or 1) * units[name].size

    def mark(self, key: Node, value: Node) -> None:
        self.cues.marks[key.choice("mark", MARKS)] = self.pattern(value)

    def region(self, key: Node, value: Node) -> None:
        self.cues.regions[key.text] = self.pattern(value)

    def actor(self, key: Node, value: Node) -> None:
        facts = self.pack.vocabulary.actor
        name = key.choice("fact of the actor", facts)
        self.cues.actor[name] = self.cues.actor.get(name, ()) + self.fact_cues(value, facts[name], "named")

    def common_facts(self) -> Mapping[str, Fact]:
        tables = [action.facts for action in self.actions.values()]
        return {name: fact for name, fact in tables[0].items() if all(name in t for t in tables)} if tables else {}

    def shared(self, key: Node, value: Node) -> None:
        for action in (name.strip() for name in key.text.split(",")):
            if action == "any":
                known, table = self.common_facts(), self.cues.of_any_action
            elif action in self.actions:
                known, table = self.actions[action].facts, self.cues.of_action.setdefault(action, {})
            else:
                raise Fault("cue-name", key.span, f"there is no action `{action}`", suggest(action, self.actions))
            for name, cues in self.facts(value, known, action).items():
                table[name] = table.get(name, ()) + cues

    def facts(self, node: Node, known: Mapping[str, Fact], action: str) -> dict[str, tuple[Cue, ...]]:
        found = {}
        for key, value in node.pairs():
            with key.apart():
                name = key.choice(f"fact of {action} called", known)
                found[name] = self.fact_cues(value, known[name], "anyone")
        return found

    def fact_cues(self, node: Node, fact: Fact, owner: str) -> tuple[Cue, ...]:
        cues = []
        for item in node.items():
            keys = [key.text for key, _ in item.pairs()] if item.is_mapping else ["when"]
            if "when" in keys or fact.type.kind != CHOICE:
                written = item.keys(CUE_KEYS, ["when"]) if item.is_mapping else {"when": item}
                cues += self.cues_of(written, fact, owner)
            else:
                cues += self.cues_of({"when": item}, fact, owner)
        return tuple(cues)

    def cues_of(self, keys: Mapping[str, Node], fact: Fact, owner: str) -> list[Cue]:
        """`when` is a pattern, or else a pattern for each of several values."""
        when = keys["when"]
        cases: list[tuple[Node | None, Node]] = [*when.pairs()] if when.is_mapping else [(keys.get("is"), when)]
        cues = []
        for value, words in cases:
            units = {} if fact.type.is_plain_number else self.units.get(fact.type.kind, {})
            pattern = self.pattern(words, units, slots=value is None)
            _check_slot(pattern, fact, value is not None, counted="take" in keys and keys["take"].text == "count")
            cue = Cue(pattern, self.value(value, fact) if value else True, self.contexts(keys), units=units, of=owner)
            takes = TAKES[pattern.slot]
            cue = replace(cue, take=keys["take"].choice("way to take it called", takes) if "take" in keys else takes[0])
            if "in" in keys:
                cue = replace(cue, voices=frozenset(item.choice("voice", VOICES) for item in keys["in"].items()))
            if "of" in keys:
                cue = replace(cue, of=keys["of"].choice("owner", OWNERS))
            cues.append(replace(cue, anywhere=_flag(keys.get("anywhere")), weak=_flag(keys.get("weak"))))
        return cues

    def contexts(self, keys: Mapping[str, Node]) -> tuple[Context, ...]:
        return tuple(
            Context(name.partition("_")[0], name.endswith("has"), self.pattern(item))
            for name in CONTEXTS
            if name in keys
            for item in keys[name].items()
        )

    def value(self, node: Node, fact: Fact) -> Any:
        data = node.data()
        try:
            values = read_values(data, fact, self.pack)
        except ValueError as error:
            raise Fault("cue-value", node.span, str(error)) from None
        if values.only is not None and fact.type.kind in (BOOLEAN, INTEGER):
            return bool(values.only) if fact.type.kind == BOOLEAN else int(values.only)
        return data

    def claim(self, key: Node, value: Node, known: Mapping[str, Fact]) -> dict[str, Any]:
        name = key.choice("fact", known)
        return {name: self.value(value, known[name])}

    def claims(self, node: Node | None, known: Mapping[str, Fact]) -> dict[str, Any]:
        found = {}
        for key, value in node.pairs() if node else ():
            with key.apart():
                found.update(self.claim(key, value, known))
        return found

    def named_actions(self, node: Node | None) -> frozenset[str]:
        return frozenset(item.choice("action", self.actions) for item in node.items()) if node else frozenset()

    def act(self, node: Node) -> ActCue:
        keys = node.keys((*ACT_KEYS, *CONTEXTS), ["action", "when"])
        action = keys["action"].choice("action", self.actions)
        known = self.actions[action].facts
        facts = self.facts(keys["facts"], known, action) if "facts" in keys else {}
        shows, further = self.claims(keys.get("shows"), known), self.claims(keys.get("further"), known)
        counts = [name for name, fact in known.items() if fact.type.kind == INTEGER]
        owner = keys["of"].choice("owner", OWNERS) if "of" in keys else "anyone"
        cue = Cue(self.pattern(keys["when"]), contexts=self.contexts(keys), voices=frozenset(["account"]), of=owner)
        return ActCue(
            action,
            cue,
            shows,
            facts,
            each_episode="each" in keys and keys["each"].choice("extent", ("account", "episode")) == "episode",
            yields_to=self.named_actions(keys.get("yields_to")),
            displaces=self.named_actions(keys.get("displaces")),
            split=keys["split"].choice("fact", known) if "split" in keys else None,
            further=further,
            tally=keys["tally"].choice("whole-number fact", counts) if "tally" in keys else None,
            until=Cue(self.pattern(keys["until"]), voices=cue.voices) if "until" in keys else None,
        )


def _flag(node: Node | None) -> bool:
    return node is not None and node.choice("value", ("true", "false")) == "true"


def _check_slot(pattern: Pattern, fact: Fact, has_value: bool, counted: bool) -> None:
    type = fact.type
    fits = {
        None: type.kind == INTEGER if counted else has_value or type.kind == BOOLEAN,
        "figure": type.is_quantity,
        "number": type.is_quantity,
        "list": type.kind == INTEGER,
        "date": type.kind in (DATE, INTEGER),
    }
    if not fits[pattern.slot]:
        cause = f"a {{{pattern.slot}}} cannot give it" if pattern.slot else "its cue needs `is` or a slot"
        raise Fault("cue-value", pattern.span, f"{fact.name} is {type.kind}, so {cause}")
