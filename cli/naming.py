"""An article as a user names it."""

from lexhorn.adjudicator.literals import plain, quoted
from lexhorn.compiler.rules import Pack, citation
from lexhorn.grammar.source import InputError, suggest


def articles_called(name: str, pack: Pack) -> list[str]:
    """By id, by the number that is cited for several offences, or by charge."""
    wanted = plain(name).casefold()
    names = {a: {a.id.casefold(), citation(a.id).casefold(), *map(str.casefold, a.charges)} for a in pack.articles}
    found = list(dict.fromkeys(article.id for article, known in names.items() if wanted in known))
    if not found:
        hint = suggest(wanted, sorted(set().union(*names.values())), "see `lexhorn list`")
        raise InputError(f"the pack {pack.name} has no article {quoted(name)}; {hint}")
    return found


def rules_called(name: str, pack: Pack) -> frozenset[str]:
    """Those of them that can hold or fail."""
    named = articles_called(name, pack)
    if ids := frozenset(id for id in named if any(version.norm or version.clauses for version in pack.versions[id])):
        return ids
    raise InputError(f"article {name} only defines terms, so it neither holds nor fails; try `lexhorn show`")
