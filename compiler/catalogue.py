"""An index of the articles, made before any is lowered, so that references can point forward."""

from collections import defaultdict
from collections.abc import Sequence

from lexhorn.compiler.typecheck import Catalogue
from lexhorn.grammar.tree import Statement


def catalogue(articles: Sequence[Statement]) -> Catalogue:
    covers: defaultdict[str, dict[str, None]] = defaultdict(dict)
    tagged: defaultdict[str, set[str]] = defaultdict(set)
    clauses: defaultdict[str, set[str]] = defaultdict(set)
    with_norm = {prefix for article in articles if article.first("norm") for prefix in _prefixes(article.name.text)}
    for article in articles:
        id = article.name.text
        # A reference to an offence does not reach a sentencing rule written as one of its paragraphs.
        for prefix in _prefixes(id):
            if prefix == id or article.first("norm") or prefix not in with_norm:
                covers[prefix][id] = None
        for tag in article.listed("tagged"):
            tagged[tag.text].add(id)
        if any(norm.text != "permitted" for norm in article.listed("norm")):
            clauses[id].update(clause.name.text for clause in article.all("clause"))
    loans = {(a.name.text, lender.text) for a in articles for lender in a.listed("punished_as")}
    # Each round carries clauses one step along a chain of loans.
    while grown := [
        (borrower, lent) for borrower, lender in loans if (lent := clauses.get(lender, set()) - clauses[borrower])
    ]:
        for borrower, lent in grown:
            clauses[borrower] |= lent
    return Catalogue(
        {id: tuple(ids) for id, ids in covers.items()},
        {tag: frozenset(ids) for tag, ids in tagged.items()},
        {id: frozenset(ids) for id, ids in clauses.items()},
    )


def _prefixes(id: str) -> list[str]:
    parts = id.split(".")
    return [".".join(parts[:length]) for length in range(1, len(parts) + 1)]
