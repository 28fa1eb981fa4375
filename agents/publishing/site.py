"""Every file of a pack's site, by name."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from importlib.resources import files
from itertools import groupby
from typing import Any

import jinja2
import pygments  # type: ignore[import-untyped]
import yaml
from markupsafe import Markup
from pygments.formatters import HtmlFormatter  # type: ignore[import-untyped]
from pygments.lexer import Lexer  # type: ignore[import-untyped]

from lexhorn.adjudicator.documents import Document
from lexhorn.agents.phrases import Language
from lexhorn.agents.publishing.cases import cases_by_page
from lexhorn.agents.publishing.pages import Page, Pages, folder_anchor, folder_of, folder_tree, safe_name
from lexhorn.agents.publishing.references import References
from lexhorn.agents.publishing.versions import Branch, Version, Versions, preface
from lexhorn.compiler.official_texts import OfficialTexts
from lexhorn.compiler.rules import Article, Pack

DATA = files("lexhorn.agents.publishing")


@dataclass(frozen=True)
class Site:
    files: dict[str, str]
    pages: int
    cases: int


def build_site(
    pack: Pack, day: date, language: Language, texts: OfficialTexts | None, cases: Iterable[Document], lexer: Lexer
) -> Site:
    pages, versions = Pages(pack, day), Versions(pack, day, language, texts)
    references, written = References(pack, pages), cases_by_page(cases, pack, pages)
    words = yaml.safe_load(DATA.joinpath(f"wording/{language}.yaml").read_bytes())
    templates = _templates(versions, lexer, pack=pack, day=day, words=words, pages=pages)
    site = {name: DATA.joinpath(f"static/{name}").read_text("utf-8") for name in ("site.css", "search.js")}
    kinds = {kind: list(group) for kind, group in groupby(pages.all, lambda page: page.kind)}
    entries = []
    for group in kinds.values():
        for before, page, after in zip([None, *group], group, [*group[1:], None], strict=False):
            parts = {id: [versions.of(rule) for rule in rules] for id, rules in page.parts.items()}
            shown = [version for part in parts.values() for version in part]
            site[page.file] = templates.get_template("rule.html.jinja").render(
                page=page,
                parts=parts,
                folder=folder_of(page, pack) if page.kind == "article" else (),
                interpretations=list(dict.fromkeys(found for version in shown for found in version.interpretations)),
                cases=written.get(page, []),
                arriving=references.arriving(page),
                leaving=references.leaving(page),
                before=before,
                after=after,
            )
            entries.append(_search_entry(page, shown, words))
    case_count = len({id(case) for found in written.values() for case in found})
    site["index.html"] = templates.get_template("index.html.jinja").render(
        kinds=kinds, tree=folder_tree(kinds.get("article", ()), pack), preface=preface(pack), case_count=case_count
    )
    site["search.html"] = templates.get_template("search.html.jinja").render()
    site["search-index.js"] = f"const SEARCH_INDEX = {json.dumps(entries, ensure_ascii=False)};\n"
    return Site(site, len(pages.all), case_count)


def _templates(versions: Versions, lexer: Lexer, **shared: Any) -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("lexhorn.agents.publishing"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals |= shared | {"versions": versions, "say": versions.say, "always": date.min, "never": date.max}
    environment.filters |= {"safe_name": safe_name, "folder_anchor": folder_anchor}
    # Pygments escapes the text that it is given.
    formatter = HtmlFormatter(nowrap=True)
    environment.filters["highlight"] = lambda source: Markup(pygments.highlight(source, lexer, formatter))
    return environment


def _search_entry(page: Page, shown: Sequence[Version], words: dict[str, Any]) -> dict[str, Any]:
    """`names` count for more in a search than `text` does."""
    rules = [version.rule for version in shown]
    charges = (c for r in rules if isinstance(r, Article) for c in (*r.charges, *(name for name, _ in r.namings)))
    return {
        "file": page.file,
        "kind": page.kind,
        "id": page.id,
        "label": words["label"][page.kind].format(page.id),
        "title": page.title,
        "names": [name for name in dict.fromkeys((*(rule.title for rule in rules), *charges)) if name],
        "text": [text for text in dict.fromkeys(text for v in shown for text in _searchable(v)) if text],
    }


def _searchable(version: Version) -> Iterator[str]:
    for notes in version.notes:
        yield from (notes.summary, *(quote.text for quote in notes.quotes), notes.unofficial, *notes.omits)
    yield from (line for provision in version.provisions for line in provision.lines)
    yield from _leaves(version.outline)
    for explained in version.defines:
        yield f"{explained.term.name} {explained.term.description}"
        yield from (text for meaning in explained.meanings for text in _leaves(meaning.when))


def _leaves(branches: Iterable[Branch]) -> Iterator[str]:
    for branch in branches:
        yield branch.text
        yield from _leaves(branch.children)
