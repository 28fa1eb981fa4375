"""The guards that some articles read: their own, and those of the definitions behind their terms."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from lexhorn.compiler import expressions as ir
from lexhorn.compiler.rules import Article, Definition, Pack, citation
from lexhorn.grammar.source import InputError, suggest

# An `element` must be true for its article, a `ground` makes a clause or a definition true, and an `amount` is a sum.
Role = Literal["element", "ground", "amount"]


@dataclass(frozen=True, eq=False)
class Root:
    """One expression as it stands on a line of the pack, with the articles that read it."""

    expr: ir.Expr
    role: Role
    owner: Article | Definition
    readers: list[Article] = field(default_factory=list)


def choose_articles(pack: Pack, ids: Sequence[str]) -> list[Article]:
    """Every version and part of the named articles, or every rule where none is named."""
    rules = [rule for rule in (*pack.articles, *pack.guidelines) if rule.norm or rule.clauses]
    if not ids:
        return rules
    chosen = choose_ids(ids, [rule.id for rule in rules])
    return [rule for rule in rules if rule.id in chosen]


def choose_ids(wanted: Sequence[str], ids: Sequence[str]) -> list[str]:
    """Those that `--article` names, by their own id or by the number that they are cited as."""
    known = dict.fromkeys(name for id in ids for name in (citation(id), id))
    for name in (name for name in wanted if name not in known):
        hint = suggest(name, known, "see `lexhorn list`")
        raise InputError(f"--article: the pack has no article `{name[:50]}` with a norm or a clause; {hint}")
    return [id for id in ids if id in wanted or citation(id) in wanted]


class Scope:
    """With `figures`, also the definitions that only a penalty or a charge's name reads."""

    def __init__(self, pack: Pack, articles: Sequence[Article], figures: bool = False) -> None:
        self.pack = pack
        self.articles = articles
        self._direct: dict[tuple[ir.Expr, frozenset[str]], list[Definition]] = {}
        found: dict[ir.Expr, Root] = {}
        for article in articles:
            own = [Root(element.expr, "element", article) for element in article.elements]
            own += [Root(clause.guard, "ground", article) for clause in article.clauses if clause.guard]
            read = article.expressions if figures else article.guards
            behind = (d for d in self.behind(read, article.actions) if _meet(d, article))
            for root in (*own, *(root for definition in behind for root in _roots_of(definition))):
                found.setdefault(root.expr, root).readers.append(article)
        self.roots = list(found.values())

    @cached_property
    def actions(self) -> frozenset[str]:
        """Those whose cases can test these rules. A rule for every act, beside offences, is tested on theirs."""
        own = [article.actions for article in self.articles if article.is_offence]
        totals = (expr for root in self.roots for expr in ir.walk(root.expr) if isinstance(expr, ir.Aggregate))
        counted = (total.actions for total in totals if total.actions != self.pack.vocabulary.all_actions)
        return frozenset().union(*(own or (article.actions for article in self.articles)), *counted)

    def behind(self, exprs: Iterable[ir.Expr], actions: frozenset[str]) -> list[Definition]:
        """The definitions that these expressions read, at any remove."""
        found: dict[Definition, None] = {}
        pending = [(expr, actions) for expr in exprs]
        while pending:
            expr, own = pending.pop()
            for definition in (d for d in self._read_by(expr, own) if d not in found):
                found[definition] = None
                pending += [
                    (root.expr, definition.actions & own or definition.actions) for root in _roots_of(definition)
                ]
        return list(found)

    def _read_by(self, root: ir.Expr, actions: frozenset[str]) -> list[Definition]:
        if (root, actions) not in self._direct:
            self._direct[root, actions] = [
                definition
                for expr, own, _ in ir.walk_in_scope([root], actions)
                if isinstance(expr, ir.TermRef)
                for term in self.pack.vocabulary.terms_called(expr.name, own)
                for definition in self.pack.definitions.get(term, ())
                if not definition.actions.isdisjoint(own)
            ]
        return self._direct[root, actions]


def _meet(definition: Definition, article: Article) -> bool:
    return definition.authority.period.widest.overlaps(article.period.widest)


def _roots_of(definition: Definition) -> Iterator[Root]:
    if definition.amount:
        yield Root(definition.amount, "amount", definition)
    if definition.when:
        yield Root(definition.when, "ground", definition)
