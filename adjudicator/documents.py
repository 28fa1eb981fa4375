"""YAML and JSON to plain data, with no value guessed at, and a way back from any value to its line."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any

import yaml

from lexhorn.grammar import limits
from lexhorn.grammar.source import InputError

Place = tuple[str | int, ...]
NULLS = {"", "~", "null", "Null", "NULL"}
MERGE_KEY = "<<"


class Bare(str):
    """An unquoted scalar, as written. Only the fact that receives it knows whether `no` or `1.10` is text."""


class CaseError(InputError):
    """A fault at a place in a case. `Document.error` adds the file and line."""

    def __init__(self, place: Place, cause: str) -> None:
        path = "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part[:60]}" for part in place)
        super().__init__(f"{path.lstrip('.')}: {cause}" if place else cause)
        self.place, self.cause = place, cause

    def under(self, *outer: str | int) -> "CaseError":
        """The same fault, where the case is one part of a larger document."""
        return CaseError((*outer, *self.place), self.cause)

    def __reduce__(self) -> tuple[type["CaseError"], tuple[Place, str]]:
        return CaseError, (self.place, self.cause)


@dataclass(frozen=True)
class Document:
    """One case's data. `name` and `line` say where it starts."""

    data: Any
    name: str
    line: int = 1
    node: yaml.Node | None = None
    json_text: str = ""

    def error(self, fault: CaseError) -> InputError:
        return InputError(f"{self.where(fault.place)}: {fault}")

    @cached_property
    def _root(self) -> yaml.Node | None:
        if self.node or not self.json_text:
            return self.node
        # JSON is YAML, near enough to find a place in it.
        try:
            return next(_compose(self.json_text.replace("\t", " "), self.name), None)
        except InputError:
            return None

    def where(self, place: Place) -> str:
        node = marked = self._root
        if node is None or marked is None:
            return f"{self.name}:{self.line}"
        for part in place:
            if isinstance(node, yaml.SequenceNode) and isinstance(part, int) and part < len(node.value):
                node = marked = node.value[part]
            elif isinstance(node, yaml.MappingNode):
                pairs = (pair for pair in node.value if str(pair[0].value).casefold() == str(part).casefold())
                marked, node = next(pairs, (marked, None))
        first_line = self.line if self.json_text else 1
        return f"{self.name}:{first_line + marked.start_mark.line}:{marked.start_mark.column + 1}"


class _GivenTwice(Exception):
    pass


def _mapping(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(found := dict(pairs)) < len(pairs):
        raise _GivenTwice(next(a for a, b in pairwise(sorted(key for key, _ in pairs)) if a == b))
    return found


_DECODER = json.JSONDecoder(object_pairs_hook=_mapping, parse_float=Bare, parse_int=Bare, parse_constant=Bare)


def parse_json(text: str, name: str, line: int = 1) -> Document:
    if _json_depth(text) > limits.NESTING:
        raise InputError(f"{name}:{line}: nested deeper than the limit of {limits.NESTING} levels")
    try:
        data = _DECODER.decode(text)
        if "\\ud" in text.lower():
            json.dumps(data, ensure_ascii=False).encode()
    except _GivenTwice as given:
        (twice,) = given.args
        spots = [m.start() for m in re.finditer(re.escape(json.dumps(twice, ensure_ascii=False)) + r"\s*:", text)]
        below = text.count("\n", 0, spots[1]) if len(spots) == 2 else 0
        raise InputError(f"{name}:{line + below}: the key `{twice[:60]}` is given twice") from None
    except json.JSONDecodeError as error:
        raise InputError(f"{name}:{line + error.lineno - 1}:{error.colno}: not valid JSON: {error.msg}") from None
    except UnicodeEncodeError:
        raise InputError(f"{name}:{line}: a \\u escape names half of a character") from None
    return Document(data, name, line, json_text=text)


def parse_yaml(text: str, name: str) -> Iterator[Document]:
    limits.make_room_for_nesting()
    for node in _compose(text, name):
        data = _Converter(name).convert(node, 0)
        if data is not None:
            yield Document(data, name, node.start_mark.line + 1, node)


def _json_depth(text: str) -> int:
    if text.count("[") + text.count("{") <= limits.NESTING:
        return 0
    depth = deepest = 0
    for match in re.finditer(r'"(?:[^"\\]++|\\.)*+"?|([\[{])|([\]}])', text):
        depth += bool(match[1]) - bool(match[2])
        if (deepest := max(deepest, depth)) > limits.NESTING:
            break
    return deepest


def _compose(text: str, name: str) -> Iterator[yaml.Node]:
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    try:
        # The composer recurses in C, so the depth is known to be safe before it runs.
        depth = values = 0
        for event in yaml.parse(text, loader):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            values = 0 if isinstance(event, yaml.DocumentStartEvent) else values + 1
            if depth > limits.NESTING:
                raise _at(name, event, f"nested deeper than the limit of {limits.NESTING} levels")
            if values > limits.YAML_VALUES:
                raise _at(name, event, f"more than the limit of {limits.YAML_VALUES:,} values")
            if getattr(event, "tag", None) not in (None, "!", "tag:yaml.org,2002:str"):
                raise _at(name, event, "YAML tags are not read; remove the tag, or quote the value")
        yield from yaml.compose_all(text, loader)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        place = f":{mark.line + 1}:{mark.column + 1}" if mark else ""
        raise InputError(f"{name}{place}: not valid YAML: {error.problem or error.context}") from None
    except yaml.YAMLError as error:
        control = re.search(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]", text)
        line = text.count("\n", 0, control.start()) + 1 if control else 1
        raise InputError(f"{name}:{line}: not valid YAML: {getattr(error, 'reason', error)}") from None


def _at(name: str, marked: Any, cause: str) -> InputError:
    return InputError(f"{name}:{marked.start_mark.line + 1}:{marked.start_mark.column + 1}: {cause}")


class _Converter:
    """Expands aliases, within limits: a few of them can stand for gigabytes."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.values = self.characters = 0

    def convert(self, node: yaml.Node, depth: int) -> Any:
        self.values += 1
        self.characters += len(node.value) if isinstance(node, yaml.ScalarNode) else 0
        if self.values > limits.YAML_VALUES or self.characters > 2 * limits.CASE_BYTES or depth > limits.NESTING:
            raise _at(self.name, node, "its aliases expand past the limits on a case's size and nesting")
        if isinstance(node, yaml.SequenceNode):
            self.refuse_split_number(node.value)
            return [self.convert(item, depth + 1) for item in node.value]
        if isinstance(node, yaml.MappingNode):
            self.refuse_split_number([part for pair in node.value for part in pair])
            return self.mapping(node, depth + 1)
        if getattr(node, "style", None):
            return node.value
        return None if node.value in NULLS else Bare(node.value)

    def mapping(self, node: yaml.MappingNode, depth: int) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise _at(self.name, key, "a key must be a word")
            if key.value in found:
                raise _at(self.name, key, f"the key `{key.value[:60]}` is given twice")
            found[key.value] = self.convert(value, depth)
        merged = found.pop(MERGE_KEY, [])
        for base in merged if isinstance(merged, list) else [merged]:
            if not isinstance(base, dict):
                raise _at(self.name, node, f"`{MERGE_KEY}` takes a mapping")
            found = base | found
        return found

    def refuse_split_number(self, nodes: Sequence[yaml.Node]) -> None:
        """Between brackets, YAML reads `1,200` as two values."""
        for left, right in pairwise(nodes):
            if all(isinstance(node, yaml.ScalarNode) and not node.style for node in (left, right)):
                touching = right.start_mark.index == left.end_mark.index + 1
                if touching and left.value[-1:].isdigit() and re.match(r"\d{3}(?!\d)", right.value):
                    cause = f"YAML splits `{left.value},{right.value}` at the comma; quote it, or add a space"
                    raise _at(self.name, left, cause)
