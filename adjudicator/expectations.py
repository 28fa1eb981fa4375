"""A result against a case's `expect`."""

import json
from collections.abc import Iterator
from fractions import Fraction
from typing import Any, get_args, get_origin

from pydantic import BaseModel

from lexhorn.adjudicator.case import typed
from lexhorn.adjudicator.documents import CaseError, Place
from lexhorn.adjudicator.literals import TRUTHS, plain, quoted
from lexhorn.adjudicator.result import EVERY_KEY, Result
from lexhorn.compiler.rules import Pack
from lexhorn.grammar.source import suggest

# Lists whose entries are matched by a key, and not by position.
MATCHED_BY = {"defendants": "name", "articles": "id", "excluded": "id", "counts": "article"}
# Under a defendant: the status of some articles (`67`) or clauses (`67/1`), saying nothing of the rest.
STATUSES = "statuses"


def check_expectation(expect: Any, annotation: Any = Result, place: Place = ("expect",)) -> None:
    """Refuse a key that no result has: misspelt, it would never be compared."""
    models = list(_models(annotation))
    if isinstance(expect, list):
        for position, item in enumerate(expect):
            check_expectation(item, annotation, (*place, position))
    elif isinstance(expect, dict) and models:
        fields = {key: field.annotation for model in reversed(models) for key, field in model.model_fields.items()}
        if place[-2:-1] == ("defendants",):
            fields[STATUSES] = None
        for written, value in expect.items():
            if (key := plain(written).casefold()) not in fields:
                raise CaseError((*place, written), f"unknown key; {suggest(key, fields)}")
            check_expectation(value, fields[key], (*place, key))


def check_articles(expect: dict[str, Any], pack: Pack) -> None:
    """Refuse an article or clause that the pack lacks: it would pass as `excluded` for ever."""
    defendants = _part(expect, "defendants")
    for position, defendant in enumerate(defendants if isinstance(defendants, list) else ()):
        statuses, articles = _part(defendant, STATUSES), _part(defendant, "articles")
        named: dict[Place, Any] = {(STATUSES, str(id)): id for id in statuses} if isinstance(statuses, dict) else {}
        named |= {("articles", n): _part(a, "id") for n, a in enumerate(articles)} if isinstance(articles, list) else {}
        for place, written in ((place, written) for place, written in named.items() if written is not None):
            id, _, clause = plain(written).partition("/")
            clauses = dict.fromkeys(c.id for version in pack.versions.get(id, ()) for c in version.clauses)
            if id not in pack.versions or (clause and clause not in clauses):
                hint = (
                    suggest(clause, clauses)
                    if id in pack.versions
                    else suggest(id, pack.versions, "see `lexhorn list`")
                )
                raise CaseError(
                    ("expect", "defendants", position, *place), f"the pack has no {quoted(written)}; {hint}"
                )


def _part(mapping: Any, key: str) -> Any:
    pairs = mapping.items() if isinstance(mapping, dict) else ()
    return next((value for written, value in pairs if plain(written).casefold() == key), None)


def differences(expect: dict[str, Any], result: Result) -> list[str]:
    check_expectation(expect)
    return list(_compare(expect, result.model_dump(mode="json", context=EVERY_KEY), ""))


def _models(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    elif get_origin(annotation) is not dict:
        for argument in get_args(annotation):
            yield from _models(argument)


def _compare(wanted: Any, found: Any, path: str, key: str = "") -> Iterator[str]:
    if isinstance(wanted, dict) and isinstance(found, dict):
        if key == "governing" and {str(id) for id in wanted} != found.keys():
            yield _differs(path, wanted, found)
            return
        for written, value in wanted.items():
            name = written if written in found else plain(written).casefold()
            part = _statuses(found, value) if name == STATUSES else found.get(name)
            yield from _compare(value, part, f"{path}.{name}".lstrip("."), name)
    elif isinstance(wanted, list) and isinstance(found, list):
        yield from _compare_lists(wanted, found, path, key)
    elif not _same(wanted, found):
        yield _differs(path, wanted, found)


def _statuses(defendant: dict[str, Any], wanted: Any) -> dict[str, str]:
    articles = defendant.get("articles", [])
    found = {article["id"]: article["status"] for article in articles}
    found |= {f"{a['id']}/{clause}": status for a in articles for clause, status in a["clauses"].items()}
    return dict.fromkeys(wanted if isinstance(wanted, dict) else (), "excluded") | found


def _compare_lists(wanted: list[Any], found: list[Any], path: str, key: str) -> Iterator[str]:
    by = MATCHED_BY.get(key)
    if by and all(isinstance(item, dict) and by in item for item in wanted):
        entries = {entry[by]: entry for entry in found}
        for item in wanted:
            name = plain(item[by])
            if name in entries:
                yield from _compare({**item, by: name}, entries.pop(name), f"{path}[{name}]")
            elif not (key == "articles" and item.get("status") == "excluded"):
                yield f"{path}[{name}]: expected, and not in the result"
        yield from (f"{path}[{name}]: in the result, and not expected" for name in entries)
    elif not any(isinstance(item, dict | list) for item in (*wanted, *found)):
        if {plain(item) for item in wanted} != {plain(item) for item in found}:
            yield _differs(path, wanted, found)
    elif len(wanted) != len(found):
        yield _differs(path, wanted, found)
    else:
        for position, pair in enumerate(zip(wanted, found, strict=True), 1):
            yield from _compare(*pair, f"{path}[{position}]")


def _same(wanted: Any, found: Any) -> bool:
    if wanted is None or found is None or isinstance(wanted, dict | list) or isinstance(found, dict | list):
        return wanted is None and found is None
    if isinstance(found, bool):
        return TRUTHS.get(plain(wanted).casefold()) is found
    if isinstance(found, int | float):
        text = plain(wanted)
        return (
            len(text) < 40
            and text.lstrip("-").replace(".", "", 1).isdecimal()
            and Fraction(text) == Fraction(repr(found))
        )
    return plain(wanted) == plain(found)


def _differs(path: str, wanted: Any, found: Any) -> str:
    shown = (json.dumps(value, ensure_ascii=False, default=str)[:300] for value in (typed(wanted), found))
    return "{}: expected {}, found {}".format(path, *shown)
