"""What rests on what. Rejects cycles, chains past the nesting limit, and versions that overlap."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations

import networkx as nx

from lexhorn.compiler import expressions as ir
from lexhorn.compiler.findings import Findings
from lexhorn.compiler.rules import Article, Pack
from lexhorn.compiler.vocabulary import Term
from lexhorn.grammar import limits
from lexhorn.grammar.source import Span


@dataclass(frozen=True)
class Guard:
    """An article's own guard, in any version: what `article N` reads."""

    id: str


# An article as a node stands for whether that version holds.
Vertex = Term | Guard | Article


def check_versions(articles: Sequence[Article], findings: Findings) -> None:
    versions: dict[str, list[Article]] = {}
    for article in articles:
        versions.setdefault(article.id, []).append(article)
    for group in versions.values():
        for earlier, later in combinations(group, 2):
            if earlier.period.overlaps(later.period):
                day = max(earlier.period.start, later.period.start)
                when = f"on {day}" if day.year > 1 else "at once"
                message = f"two versions of {later.id} are in force {when}; the other is at {earlier.span}"
                help = "give the old one `repealed on` the day that the new one has as `in force from`"
                findings.error("versions", later.span, message, help)
                break


def dependency_graph(pack: Pack) -> nx.DiGraph[Vertex]:
    """An edge leads to what its start needs. Its `span` is the words that make it so, if any do."""
    graph: nx.DiGraph[Vertex] = nx.DiGraph()

    def reads(vertex: Vertex, roots: Iterable[ir.Expr | None], actions: frozenset[str]) -> None:
        graph.add_node(vertex)
        for expr, own, depth in ir.walk_in_scope(roots, actions):
            graph.nodes[vertex]["depth"] = max(depth, graph.nodes[vertex].get("depth", 1))
            if isinstance(expr, ir.TermRef):
                terms = pack.vocabulary.terms_called(expr.name, own)
                graph.add_edges_from(((vertex, term) for term in terms), span=expr.span)
            elif isinstance(expr, ir.ArticleRef):
                graph.add_edges_from(((vertex, Guard(id)) for id in expr.ids), span=expr.span)

    for term, definitions in pack.definitions.items():
        for definition in definitions:
            reads(term, (definition.amount, definition.when), definition.actions)
    offences = [article for article in pack.articles if article.is_offence]
    for article in pack.articles:
        reads(Guard(article.id), (element.expr for element in article.elements), article.actions)
        reads(article, (clause.guard for clause in article.clauses), article.actions)
        graph.add_edge(article, Guard(article.id), span=None)
        if article.norm == "permitted":
            resting = (o for o in offences if o.norm == "prohibited" and _meet(o, article))
            graph.add_edges_from(((offence, article) for offence in resting), span=None)
        # Only an override can lead back to a sentencing rule, so the others need no such edges.
        elif article.is_sentencing_rule and article.overrides:
            graph.add_edges_from(((article, o) for o in offences if _meet(o, article)), span=None)
    for article in pack.articles:
        for id, span in article.overrides.items():
            overridden = (v for v in pack.versions.get(id, ()) if v.period.widest.overlaps(article.period.widest))
            graph.add_edges_from(((version, article) for version in overridden), span=span)
    return graph


def check_dependencies(pack: Pack, findings: Findings) -> None:
    for expr in ir.walk(*pack.expressions()):
        if isinstance(expr, ir.ArticleRef):
            versions = [version for id in expr.ids for version in pack.versions.get(id, ())]
            if any(map(reads_ruling, versions)):
                message = "this article's guard reads the ruling, so nothing can refer to it"
                findings.error("scope", expr.span, message, "repeat its condition here")
    graph = dependency_graph(pack)
    knots = [k for k in nx.strongly_connected_components(graph) if len(k) > 1 or graph.has_edge(*k, *k)]
    for knot in knots:
        _report_cycle(graph.subgraph(knot), findings)
    if not knots:
        _check_depth(graph, findings)


def reads_ruling(article: Article) -> bool:
    return any(isinstance(expr, ir.ABOUT_RULING) for expr in ir.walk(*(e.expr for e in article.elements)))


def _meet(first: Article, second: Article) -> bool:
    return first.period.widest.overlaps(second.period.widest) and not first.actions.isdisjoint(second.actions)


def _report_cycle(knot: nx.DiGraph[Vertex], findings: Findings) -> None:
    written = [(start, end, data["span"]) for start, end, data in knot.edges(data=True) if data["span"]]
    start, end, span = min(written, key=lambda edge: (edge[2].source.name, edge[2].start))
    path = [start, *nx.shortest_path(knot, end, start)]
    shown = [_name(vertex) for vertex in path]
    shown = shown if len(shown) < 20 else [*shown[:9], "…", *shown[-9:]]
    help = "remove one link; an offence rests on the permissions for its act, and a sentencing rule on the offences"
    if not any(isinstance(vertex, Article) for vertex in path):
        help = "define one of them without the other"
    findings.error("cycle", span, f"these rest on each other: {' → '.join(shown)}", help)


def _check_depth(graph: nx.DiGraph[Vertex], findings: Findings) -> None:
    depths: dict[Vertex, int] = {}
    for vertex in reversed(list(nx.topological_sort(graph))):
        below = max((depths[needed] for needed in graph[vertex]), default=0)
        depths[vertex] = graph.nodes[vertex].get("depth", 1) + below
        spans: list[Span] = [edge["span"] for edge in graph[vertex].values() if edge["span"]]
        if depths[vertex] > limits.EXPANDED_NESTING and spans:
            message = f"terms, references and overrides nest deeper than {limits.EXPANDED_NESTING} levels here"
            findings.error("limit", spans[0], message, "shorten the chain")
            return


def _name(vertex: Vertex) -> str:
    if isinstance(vertex, Term):
        return vertex.name
    return f"article {vertex.id}" if isinstance(vertex, Article) else f"the guard of {vertex.id}"
