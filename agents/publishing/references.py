"""Which page leads to which, and why."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple, get_args

from lexhorn.agents.publishing.pages import Page, Pages
from lexhorn.compiler import expressions as ir
from lexhorn.compiler.rules import Article, Pack

# The most telling first: a crowded graph keeps these.
Reason = Literal["overrides", "borrows", "references", "cites", "terms"]
REASONS: tuple[Reason, ...] = get_args(Reason)
Target = tuple[Page | None, Reason]


class Link(NamedTuple):
    page: Page
    reasons: list[Reason]


class References:
    """Over all versions. References between the paragraphs of one page are left out."""

    def __init__(self, pack: Pack, pages: Pages) -> None:
        self._pack, self._pages = pack, pages
        self._out: defaultdict[Page, dict[Page, set[Reason]]] = defaultdict(dict)
        self._in: defaultdict[Page, dict[Page, set[Reason]]] = defaultdict(dict)
        for page in pages.all:
            for article in (rule for rule in page.rules if isinstance(rule, Article)):
                self._add(page, self._declared(article))
                self._add(page, self._read(article.expressions, article.actions))
        for definition in (d for definitions in pack.definitions.values() for d in definitions):
            read = self._read((definition.amount, definition.when), definition.actions)
            self._add(pages.of(definition.authority), read)

    def leaving(self, page: Page) -> list[Link]:
        return _links(self._out[page])

    def arriving(self, page: Page) -> list[Link]:
        return _links(self._in[page])

    def _add(self, page: Page, targets: Iterable[Target]) -> None:
        for target, reason in targets:
            if target and target is not page:
                self._out[page].setdefault(target, set()).add(reason)
                self._in[target].setdefault(page, set()).add(reason)

    def _declared(self, article: Article) -> Iterator[Target]:
        named: dict[Reason, Iterable[str]] = {
            "overrides": article.overrides,
            "borrows": [article.borrowed_from] if article.borrowed_from else [],
            "cites": [*article.cites, *(id for clause in article.clauses for id in clause.cites)],
        }
        return ((self._pages.find("article", id), reason) for reason, ids in named.items() for id in ids)

    def _read(self, roots: Iterable[ir.Expr | None], actions: frozenset[str]) -> Iterator[Target]:
        for expr, own, _ in ir.walk_in_scope(roots, actions):
            if isinstance(expr, ir.ArticleRef | ir.Convicted):
                yield from ((self._pages.find("article", id), "references") for id in expr.ids)
            elif isinstance(expr, ir.TermRef):
                for term in self._pack.vocabulary.terms_called(expr.name, own):
                    serving = (d for d in self._pack.definitions.get(term, ()) if not d.actions.isdisjoint(own))
                    yield from ((self._pages.of(definition.authority), "terms") for definition in serving)


def _links(found: dict[Page, set[Reason]]) -> list[Link]:
    links = (Link(page, sorted(reasons, key=REASONS.index)) for page, reasons in found.items())
    return sorted(links, key=lambda link: (REASONS.index(link.reasons[0]), link.page.order))
