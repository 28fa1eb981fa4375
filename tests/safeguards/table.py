"""The manual's table of safeguards, and the edit to the source that switches each of them off."""

import ast
import re
import tomllib
from dataclasses import dataclass
from pathlib import Path

from support import ROOT

PAGE = ROOT / "site/docs/safeguards.md"
SWITCHES = tomllib.loads(Path(__file__).with_name("switches.toml").read_text("utf-8"))
ROW = re.compile(r"\| ([\w-]+) \| [^|]+ \| `(\S+)`<br>`(\S+)` \| `(\S+)`<br>`(\S+)` \|")


@dataclass(frozen=True)
class Safeguard:
    id: str
    file: str
    name: str
    test_file: str
    test: str

    @property
    def test_id(self):
        return f"tests/{self.test_file}::{self.test}"

    def switched_off(self):
        """The file's source, with the switch made inside the definition that the table names."""
        before, within, after = around(ROOT / self.file, self.name)
        old, new = SWITCHES[self.id]
        if within.count(old) != 1:
            raise LookupError(f"{self.name} does not hold {old!r} once; mend `{self.id}` in switches.toml")
        return before + within.replace(old, new) + after


def safeguards():
    """A row that is not in the table's form is an error, or it would go unchecked."""
    rows = [line for line in PAGE.read_text("utf-8").splitlines() if re.match(r"\| (?!id \||---)", line)]
    if faulty := [row for row in rows if not ROW.fullmatch(row)]:
        raise ValueError(f"{PAGE.name}: not a row of id, safeguard, code and test: {faulty[0]}")
    return [Safeguard(*ROW.fullmatch(row).groups()) for row in rows]


def around(path, dotted):
    """The source before, of and after a function, a class or a method."""
    source = path.read_text("utf-8")
    node, lines = ast.parse(source), source.splitlines(keepends=True)
    for name in dotted.split("."):
        node = next((child for child in node.body if getattr(child, "name", None) == name), None)
        if node is None:
            raise LookupError(f"{path.name} has no {dotted}")
    first, last = node.lineno - 1, node.end_lineno
    return "".join(lines[:first]), "".join(lines[first:last]), "".join(lines[last:])
