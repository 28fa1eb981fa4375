"""An article as a user names it."""

from datetime import date

from lexhorn.adjudicator.literals import plain, quoted
from lexhorn.compiler.rules import Article, Pack, citation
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


def versions_called(name: str, day: date, pack: Pack) -> list[Article]:
    """Those that are in force on the day."""
    every = [version for id in articles_called(name, pack) for version in pack.versions[id]]
    if versions := [version for version in every if version.period.in_force(day)]:
        return versions
    starts = ", ".join(sorted({str(v.period.start) for v in every if v.period.start != date.min}))
    raise InputError(f"article {name} is not in force on {day}" + (f"; versions begin on {starts}" * bool(starts)))


def rules_called(name: str, pack: Pack) -> frozenset[str]:
    """Those of them that can hold or fail."""
    named = articles_called(name, pack)
    if ids := frozenset(id for id in named if any(version.norm or version.clauses for version in pack.versions[id])):
        return ids
    raise InputError(f"article {name} only defines terms, so it neither holds nor fails; try `lexhorn show`")
