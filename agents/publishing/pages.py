"""The pages that a pack has: what stands on each, its file name, and its place among the pack's folders."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path, PurePath
from typing import Literal

from lexhorn.compiler.rules import Article, Authority, Pack, citation, number_order

Kind = Literal["article", "guideline", "interpretation"]
Rule = Article | Authority


def safe_name(id: str) -> str:
    """Fit for a file name or an anchor, and apart from every other id's even where letter case is ignored."""
    if re.fullmatch(r"[a-z0-9_.-]{1,60}", id):
        return id
    return f"{re.sub(r'[^a-z0-9]', '', id.lower())[:40]}~{hashlib.sha256(id.encode()).hexdigest()[:16]}"


def shown_path(file: str, pack: Pack) -> PurePath:
    """From the pack's own folder, so that the site tells nothing of the machine that built it."""
    path = Path(file)
    inside = pack.root and path != pack.root and path.is_relative_to(pack.root)
    return path.relative_to(pack.root or "") if inside else PurePath(path.name)


@dataclass(eq=False)
class Page:
    """An article's page holds all its paragraphs: `115.1` and `115.2` stand on that of `115`."""

    kind: Kind
    id: str
    # Each paragraph's versions, the one to show first leading.
    parts: dict[str, list[Rule]] = field(default_factory=dict)
    in_force: bool = False

    @property
    def file(self) -> str:
        return f"{self.kind}-{safe_name(self.id)}.html"

    @property
    def rules(self) -> list[Rule]:
        return [rule for versions in self.parts.values() for rule in versions]

    @property
    def leading(self) -> list[Rule]:
        """What names the page: its first paragraph, or the offences that stand in the same folder."""
        firsts = [versions[0] for versions in self.parts.values()]
        near = (r for r in firsts if PurePath(r.span.source.name).parent == PurePath(firsts[0].span.source.name).parent)
        return [rule for rule in near if isinstance(rule, Article) and rule.is_offence] or firsts[:1]

    @property
    def title(self) -> str:
        return " · ".join(dict.fromkeys(rule.title for rule in self.leading if rule.title))

    @property
    def order(self) -> tuple[str, tuple[tuple[int, int, str], ...]]:
        return self.kind, number_order(self.id)


class Pages:
    def __init__(self, pack: Pack, day: date) -> None:
        self._pages: dict[tuple[str, str], Page] = {}
        kinds: dict[Kind, Iterable[Rule]] = {
            "article": pack.articles,
            "guideline": pack.guidelines,
            "interpretation": pack.interpretations,
        }
        for kind, rules in kinds.items():
            newest_first = sorted(rules, key=lambda rule: rule.period.start, reverse=True)
            for rule in sorted(newest_first, key=lambda rule: (number_order(rule.id), not rule.period.in_force(day))):
                page = self._pages.setdefault(key := _key(kind, rule.id), Page(kind, key[1]))
                page.parts.setdefault(rule.id, []).append(rule)
                page.in_force |= rule.period.in_force(day)
        self.all = sorted(self._pages.values(), key=lambda page: page.order)

    def find(self, kind: str, id: str) -> Page | None:
        return self._pages.get(_key(kind, id))

    def of(self, authority: Authority) -> Page:
        return self._pages[_key(authority.kind, authority.id)]

    def link(self, authority: Authority) -> str:
        return f"{self.of(authority).file}#part-{safe_name(authority.id)}"


def _key(kind: str, id: str) -> tuple[str, str]:
    return kind, citation(id) if kind == "article" else id


@dataclass
class Folder:
    path: tuple[str, ...] = ()
    pages: list[Page] = field(default_factory=list)
    folders: dict[str, Folder] = field(default_factory=dict)

    @property
    def anchor(self) -> str:
        return folder_anchor(self.path)


def folder_anchor(path: tuple[str, ...]) -> str:
    return f"folder-{safe_name('/'.join(path))}"


def folder_of(page: Page, pack: Pack) -> tuple[str, ...]:
    return shown_path(page.leading[0].span.source.name, pack).parent.parts


def folder_tree(pages: Iterable[Page], pack: Pack) -> Folder:
    """Folders come in the order of their first pages, so that a code reads from its first article."""
    root = Folder()
    for page in pages:
        folder = root
        for name in folder_of(page, pack):
            folder = folder.folders.setdefault(name, Folder((*folder.path, name)))
        folder.pages.append(page)
    return root
