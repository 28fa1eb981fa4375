"""`lexhorn diff`: what a change to the law does."""

import json
import re
import tempfile
from pathlib import Path
from typing import Annotated

import typer

from lexhorn.adjudicator.case_files import read_documents
from lexhorn.adjudicator.literals import plain, read_date
from lexhorn.adjudicator.quality.scope import choose_ids
from lexhorn.cli.common import Exit, JsonFlag, say
from lexhorn.cli.revisions import checked_out
from lexhorn.cli.testing import find_cases
from lexhorn.compiler.diff.editions import Edition
from lexhorn.compiler.diff.search import DEFAULT_ACTS, MOST_ACTS, Comparison
from lexhorn.compiler.load import DEFAULT_PACK, find_pack, load_pack
from lexhorn.grammar.source import InputError

EDITION_HELP = "A pack, a git revision (REV or REV:PATH), or a date."
LOOKS_LIKE_A_DATE = re.compile(r"\d{4}\D\d{1,2}\D\d{1,2}\D?")


def diff(
    old: Annotated[str, typer.Argument(metavar="OLD", help=EDITION_HELP)],
    new: Annotated[str, typer.Argument(metavar="NEW", help=EDITION_HELP)],
    pack: Annotated[
        str, typer.Option("--pack", metavar="PACK", help="The pack that a date or a revision speaks of.")
    ] = DEFAULT_PACK,
    article: Annotated[list[str] | None, typer.Option(metavar="ID", help="Compare only this article.")] = None,
    acts: Annotated[int, typer.Option(min=1, max=MOST_ACTS, help="Try up to this many acts.")] = DEFAULT_ACTS,
    cases: Annotated[Path | None, typer.Option(metavar="PATH", help="List those whose ruling changes.")] = None,
    as_json: JsonFlag = False,
    markdown: Annotated[bool, typer.Option("--markdown", help="Print Markdown, for a pull request.")] = False,
) -> None:
    """Prove each article unchanged, or show a case that it decides differently. Exits 1 on any change."""
    from lexhorn.adjudicator.changes import compare
    from lexhorn.agents.change_report import changed_rulings, describe

    if as_json and markdown:
        raise InputError("give --json or --markdown, not both")
    with tempfile.TemporaryDirectory(prefix="lexhorn-") as scratch:
        before, after = _editions(old, new, pack, Path(scratch))
        comparison = Comparison(before, after, acts)
        documents = (
            [document for path in find_cases(pack, [cases]) for document in read_documents(path)] if cases else []
        )
        if cases and not documents:
            raise InputError(f"{cases}: holds no case")
        found = compare(comparison, choose_ids(article, comparison.ids) if article else None)
        rulings = changed_rulings(documents, before.timeless(), after.timeless()) if cases else None
    if as_json:
        extra = {} if rulings is None else {"cases": [ruling.model_dump(mode="json") for ruling in rulings]}
        print(json.dumps(found.model_dump(mode="json") | extra, ensure_ascii=False))
    else:
        say(describe(found, rulings, after.pack, markdown=markdown))
    raise typer.Exit(Exit.FAILED if found.changes or found.settings or rulings else 0)


def _editions(old: str, new: str, pack: str, scratch: Path) -> tuple[Edition, Edition]:
    dated = [bool(LOOKS_LIKE_A_DATE.fullmatch(plain(name))) and not Path(name).exists() for name in (old, new)]
    if not any(dated):
        return _undated(old, pack, scratch / "old"), _undated(new, pack, scratch / "new")
    if not all(dated):
        raise InputError(f"{(old, new)[dated.index(True)]}: a date can be compared only with another date")
    try:
        days = read_date(old), read_date(new)
    except ValueError as error:
        raise InputError(str(error)) from None
    compiled = load_pack(pack)
    return Edition(compiled, days[0]), Edition(compiled, days[1])


def _undated(name: str, pack: str, scratch: Path) -> Edition:
    try:
        place = find_pack(name)
    except InputError:
        revision, _, path = name.partition(":")
        place = checked_out(revision, path or str(find_pack(pack) if pack == DEFAULT_PACK else pack), scratch)
    try:
        return Edition(load_pack(place))
    except InputError as error:
        raise InputError(str(error).replace(f"{scratch}/", f"{name.partition(':')[0]}:")) from None


COMMANDS = {"diff": diff}
