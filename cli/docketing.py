"""`lexhorn docket`: list the rulings, show one, and sign it."""

from collections.abc import Iterator
from datetime import datetime
from typing import TYPE_CHECKING, Annotated

import typer

from lexhorn.agents.phrases import printable
from lexhorn.cli.common import JsonFlag, counted
from lexhorn.cli.docket_options import DocketOption, docket_from

if TYPE_CHECKING:
    from lexhorn.adjudicator.docket.rulings import Entry, Listed
    from lexhorn.adjudicator.docket.tables import SignOffRow

RulingArgument = Annotated[int, typer.Argument(metavar="RULING", help="Its number, as `docket list` shows it.")]

commands = typer.Typer(help="List, show and sign the rulings on the docket.", no_args_is_help=True)


@commands.command("list")
def list_rulings(
    docket: DocketOption = None,
    case: Annotated[str | None, typer.Option(metavar="ID", help="Only the rulings on this case.")] = None,
    unsigned: Annotated[bool, typer.Option("--unsigned", help="Only those that nobody has signed.")] = False,
    limit: Annotated[int, typer.Option(metavar="N", help="How many to list.")] = 50,
    offset: Annotated[int, typer.Option(metavar="N", help="How many to pass over.")] = 0,
    as_json: JsonFlag = False,
) -> None:
    """List the rulings, the newest first."""
    with docket_from(docket, create=False) as opened:
        page = opened.rulings.page(offset=offset, limit=limit, case=case, signed=False if unsigned else None)
    if as_json:
        print(page.model_dump_json(indent=2))
        return
    for ruling in page.items:
        signed = _signature(ruling.sign_offs[-1]) if ruling.sign_offs else "unsigned"
        print(printable(f"{ruling.id}  {ruling.case or '-'}  {'; '.join(_verdicts(ruling)) or '-'}  [{signed}]"))
    shown = offset + len(page.items)
    more = f"; --offset {shown} lists the next" if shown < page.total else ""
    print(f"{len(page.items)} of {counted(page.total, 'ruling')}{more}")


@commands.command("show")
def show(ruling: RulingArgument, docket: DocketOption = None, as_json: JsonFlag = False) -> None:
    """Show a ruling with its judgments, model calls and sign-offs."""
    with docket_from(docket, create=False) as opened:
        entry = opened.rulings.get(ruling)
    print(entry.model_dump_json(indent=2) if as_json else "\n".join(map(printable, _lines(entry))))


@commands.command("sign")
def sign(
    ruling: RulingArgument,
    by: Annotated[str, typer.Option(metavar="NAME", help="The person who signs.")],
    disagree: Annotated[bool, typer.Option("--disagree", help="Record that they do not agree with it.")] = False,
    note: Annotated[str, typer.Option(metavar="TEXT", help="Their reasons.")] = "",
    docket: DocketOption = None,
) -> None:
    """Record that a named person has reviewed a ruling."""
    with docket_from(docket, create=False) as opened:
        signed = opened.rulings.sign(ruling, by, agrees=not disagree, note=note)
    print(printable(f"ruling {ruling}: {_signature(signed)}"))


def _verdicts(ruling: "Listed") -> Iterator[str]:
    for one in ruling.verdicts:
        yield f"{one.name}: {one.verdict.replace('_', ' ')}" + (f" ({', '.join(one.charges)})" if one.charges else "")


def _signature(signed: "SignOffRow") -> str:
    return f"{signed.person} {'agrees' if signed.agrees else 'disagrees'}"


def _time(moment: datetime) -> str:
    return f"{moment:%Y-%m-%d %H:%M} UTC"


def _lines(entry: "Entry") -> Iterator[str]:
    yield f"Ruling {entry.id}, case {entry.case or '-'}, pack {entry.pack}, {_time(entry.created)}"
    yield from (f"  {line}" for line in _verdicts(entry))
    yield f"  cited: {', '.join(entry.result['cited']) or '-'}"
    for judgment in entry.judgments:
        yield f"Judgment {judgment.id}, drafted by {judgment.content.get('model') or 'the template'}"
        yield from (f"  {block['text']}" for block in judgment.content.get("blocks", ()) if block["kind"] == "order")
    if calls := entry.calls:
        tokens, cost = sum(c.prompt_tokens + c.completion_tokens for c in calls), sum(c.cost or 0 for c in calls)
        yield f"{counted(len(calls), 'model call')}, {tokens:,} tokens, ${cost:.4f}"
    for call in calls:
        remarks = ", from the cache" * call.cached + (f": {call.error}" if call.error else "")
        yield f"  {call.role}, {call.model}, {call.prompt_tokens} + {call.completion_tokens} tokens{remarks}"
    if entry.transcript_ids:
        yield f"Transcripts: {', '.join(map(str, entry.transcript_ids))}"
    yield "Sign-offs" if entry.sign_offs else "Nobody has signed."
    for signed in entry.sign_offs:
        yield f"  {_time(signed.created)}  {_signature(signed)}" + (f": {signed.note}" if signed.note else "")


COMMANDS = {"docket": commands}
