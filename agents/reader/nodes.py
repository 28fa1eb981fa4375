"""The YAML of a cue file, with a place for every key and value."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import yaml

from lexhorn.grammar.source import Diagnostic, Fault, Source, Span, suggest

DEEPEST = 12


@dataclass(frozen=True)
class Node:
    source: Source
    raw: yaml.Node
    faults: list[Diagnostic]

    @property
    def span(self) -> Span:
        return Span(self.source, self.raw.start_mark.index, self.raw.end_mark.index)

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.raw, yaml.MappingNode)

    @property
    def text(self) -> str:
        if not isinstance(self.raw, yaml.ScalarNode) or not self.raw.value:
            raise Fault("cue-shape", self.span, "text is needed here", "quote a pattern that starts with { or [")
        return str(self.raw.value)

    def choice(self, what: str, known: Collection[str]) -> str:
        if self.text not in known:
            raise Fault("cue-name", self.span, f"there is no {what} `{self.text}`", suggest(self.text, known))
        return self.text

    def items(self) -> list["Node"]:
        """A list's items; anything else is a list of one."""
        return [self._child(item) for item in self.raw.value] if isinstance(self.raw, yaml.SequenceNode) else [self]

    def pairs(self) -> list[tuple["Node", "Node"]]:
        if not self.is_mapping:
            raise Fault("cue-shape", self.span, "a mapping is needed here")
        found: dict[str, tuple[Node, Node]] = {}
        for written, value in self.raw.value:
            with self.apart():
                key = self._child(written)
                if key.text in found:
                    raise Fault("cue-duplicate", key.span, f"the key `{key.text}` is given twice")
                found[key.text] = key, self._child(value)
        return list(found.values())

    def keys(self, known: Collection[str], needed: Collection[str] = ()) -> dict[str, "Node"]:
        found = {}
        for key, value in self.pairs():
            with self.apart():
                found[key.choice("key", known)] = value
        if missing := [key for key in needed if key not in found]:
            raise Fault("cue-shape", self.span, f"`{missing[0]}` is missing")
        return found

    def data(self) -> Any:
        """A value as a case writes it: a literal, a list of them or a range."""
        if self.is_mapping:
            return {key.text: value.text for key, value in self.pairs()}
        return [item.text for item in self.items()] if isinstance(self.raw, yaml.SequenceNode) else self.text

    @contextmanager
    def apart(self) -> Iterator[None]:
        """Notes a fault and goes on, so that one run reports them all."""
        try:
            yield
        except Fault as fault:
            self.faults.append(fault.diagnostic)

    def _child(self, node: yaml.Node) -> "Node":
        return Node(self.source, node, self.faults)


def parse(source: Source, faults: list[Diagnostic]) -> Node | None:
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    place, cause = 0, ""
    try:
        # The composer recurses in C, so the depth is known to be safe before it runs.
        depth = 0
        for event in yaml.parse(source.text, loader):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > DEEPEST or isinstance(event, yaml.AliasEvent):
                cause = (
                    "nested too deeply" if depth > DEEPEST else "aliases are not read; share a pattern under `words`"
                )
                place = event.start_mark.index if event.start_mark else 0
                break
        else:
            root = yaml.compose(source.text, loader)
            return Node(source, root, faults) if root else None
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        place, cause = mark.index if mark else 0, str(error.problem or error.context)
    except yaml.YAMLError as error:
        cause = str(getattr(error, "reason", error))
    faults.append(Diagnostic("cue-syntax", Span(source, place, place + 1), f"not valid YAML: {cause}"))
    return None
