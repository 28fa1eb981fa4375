"""The written cases that belong on each article's page. They are shown as written, not decided."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from pathlib import Path, PurePath
from typing import Any, NamedTuple

from lexhorn.adjudicator.case import Case, typed
from lexhorn.adjudicator.case_files import case_of
from lexhorn.adjudicator.documents import Document
from lexhorn.adjudicator.literals import plain
from lexhorn.agents.publishing.pages import Page, Pages, shown_path
from lexhorn.compiler.rules import Pack
from lexhorn.grammar import limits
from lexhorn.grammar.encoding import read_text

# The keys of an expected defendant that name articles, and the key that does so within each of their entries.
NAMING_KEYS = {"articles": "id", "excluded": "id", "counts": "article", "governing": "", "statuses": "", "cited": ""}
Lines = Callable[[str], list[str]]


class WrittenCase(NamedTuple):
    name: str
    file: PurePath
    place: str
    verdicts: list[str]
    text: str


def cases_by_page(documents: Iterable[Document], pack: Pack, pages: Pages) -> dict[Page, list[WrittenCase]]:
    """A case goes with the articles that its `expect` names; else with its charges; else with its actions."""
    by_charge: defaultdict[str, set[str]] = defaultdict(set)
    by_action: defaultdict[str | None, set[str]] = defaultdict(set)
    for article in (article for article in pack.articles if article.is_offence):
        for charge in (*article.charges, *(name for name, _ in article.namings)):
            by_charge[plain(charge)].add(article.id)
        for action in article.actions:
            by_action[action].add(article.id)
    found: defaultdict[Page, list[WrittenCase]] = defaultdict(list)
    lines = lru_cache(1)(_lines)
    for document in documents:
        if not (case := case_of(document)).expect:
            continue
        defendants = _listed(_part(case.expect, "defendants"))
        charges = (plain(charge) for defendant in defendants for charge in _listed(_part(defendant, "charges")))
        ids = (
            {id for expected in (case.expect, *defendants) for id in _named(expected) if pages.find("article", id)}
            or {id for charge in charges for id in by_charge[charge]}
            or {id for fact in case.facts for id in by_action[fact.action]}
        )
        written = _written(case, document, defendants, pack, lines)
        for page in filter(None, {pages.find("article", id) for id in ids}):
            found[page].append(written)
    return {page: _nearest_first(cases, page, pack) for page, cases in found.items()}


def _written(case: Case, document: Document, defendants: list[Any], pack: Pack, lines: Lines) -> WrittenCase:
    file = shown_path(document.name, pack)
    place = f"{file.as_posix()}:{document.line}"
    verdicts = dict.fromkeys(plain(verdict) for d in defendants if (verdict := _part(d, "verdict")))
    if document.node:
        end = document.node.end_mark
        text = "\n".join(lines(document.name)[document.line - 1 : end.line + bool(end.column)])
    else:
        text = json.dumps(typed(document.data), ensure_ascii=False, indent=1)
    return WrittenCase(case.id or place, file, place, list(verdicts), text.rstrip())


def _lines(file: str) -> list[str]:
    """Split as YAML counts them."""
    return re.split("[\n\x85\u2028\u2029]", read_text(Path(file), limits.CASE_BYTES))


def _nearest_first(cases: list[WrittenCase], page: Page, pack: Pack) -> list[WrittenCase]:
    """An article's own cases come before those of other articles that mention it."""
    rule = shown_path(page.leading[0].span.source.name, pack)
    return sorted(cases, key=lambda case: (not case.file.is_relative_to(rule.parent), case.file.stem != rule.stem))


def _named(expected: Any) -> Iterator[str]:
    for key, inner in NAMING_KEYS.items():
        for entry in _listed(_part(expected, key)):
            if (id := _part(entry, inner) if inner else entry) is not None:
                yield plain(id).partition("/")[0]


def _part(mapping: Any, key: str) -> Any:
    entries = mapping.items() if isinstance(mapping, dict) else ()
    return next((value for written, value in entries if plain(written).casefold() == key), None)


def _listed(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list | dict) else [] if value is None else [value]
