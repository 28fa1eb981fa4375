"""`lexhorn shifts`: the ledger of what debates changed. `lexhorn transcript`: a proceeding that the docket holds."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from pydantic import ValidationError

from lexhorn.agents.phrases import printable
from lexhorn.cli.common import STANDARD_STREAM, JsonFlag, writing
from lexhorn.cli.deciding import Lang, LangOption
from lexhorn.cli.docket_options import DEFAULT_DOCKET, DocketOption, docket_from
from lexhorn.grammar.source import InputError

if TYPE_CHECKING:
    from lexhorn.adjudicator.docket.hearings import Shift
    from lexhorn.agents.debate.ledger import Totals

AGREEMENT = {True: "agrees", False: "disagrees", None: "none"}
SHARES = {
    "changed": "debates that changed a ruling",
    "gold_agreed": "rulings that agree with their gold label",
    "helped": "changes from wrong to right",
    "harmed": "changes from right to wrong",
    "signer_disagreed": "signers who disagreed",
    "reviewers_disagreed": "decisions that the reviewers disagreed with",
    "beliefs_not_counted": "checkpoints that did not count",
    "canaries_missed": "false premises that a reviewer let pass",
}


def shifts(
    docket: DocketOption = None,
    limit: Annotated[int, typer.Option(metavar="N", help="How many to list.")] = 50,
    offset: Annotated[int, typer.Option(metavar="N", help="How many to pass over.")] = 0,
    as_json: JsonFlag = False,
) -> None:
    """List what each debate changed, at what cost, and who agreed; then the totals of the whole ledger."""
    from lexhorn.agents.debate.ledger import totals

    with docket_from(docket, create=False) as opened:
        page, summed = opened.shifts.page(offset=offset, limit=limit), totals(opened)
    if as_json:
        print(json.dumps({**page.model_dump(mode="json"), "totals": summed.model_dump()}, ensure_ascii=False, indent=2))
    else:
        lines = [*(line for shift in page.items for line in _shift(shift)), *_totals(summed)]
        print("\n".join(map(printable, lines)))


def _shift(shift: "Shift") -> Iterator[str]:
    from lexhorn.agents.debate.ledger import Details

    spent = f"{shift.tokens:,} tokens, ${shift.cost or 0:.4f}"
    yield f"ruling {shift.ruling_id}, transcript {shift.transcript_id or '-'}, case {shift.case or '-'}: {spent}"
    for each in Details.model_validate(shift.details).decisions:
        yield f"  {each.about}: {each.position or '-'} [{each.status}]"
    for before, after in zip(shift.before, shift.after, strict=True):
        for key in (key for key in after if after[key] != before[key]):
            yield f"  {after['name']}, {key}: {_short(before[key])} → {_short(after[key])}"
    agreed = f"gold label: {AGREEMENT[shift.gold_agreed]}; signer: {AGREEMENT[shift.signer_agreed]}"
    yield f"  {'changed' if shift.changed else 'no change'}; {agreed}"


def _short(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(map(_short, value)) or "none"
    if isinstance(value, dict):
        months = f" {value['min_months'] or 0}-{value['max_months'] or ''} months"
        return str(value["sanction"]) + (months if value["min_months"] or value["max_months"] else "")
    return str(value)


def _totals(totals: "Totals") -> Iterator[str]:
    yield f"In all: {totals.tokens:,} tokens, ${totals.cost:.4f}"
    for name, label in SHARES.items():
        share = getattr(totals, name)
        yield f"  {label}: {share.count} of {share.of}"
    yield from (f"! {warning}" for warning in totals.warnings)


def transcript(
    number: Annotated[int, typer.Argument(metavar="TRANSCRIPT", help="Its number, as `docket show` gives it.")],
    docket: DocketOption = None,
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Write it as a page.")] = None,
    public: Annotated[bool, typer.Option("--public", help="Leave the private strategies out.")] = False,
    as_json: JsonFlag = False,
    lang: LangOption = Lang.EN,
) -> None:
    """Show the transcript of a debate or a moot trial that is on the docket."""
    from lexhorn.agents.proceedings import Transcript, transcript_html, transcript_text

    with docket_from(docket, create=False) as opened:
        stored = opened.transcripts.get(number).content
    try:
        found = Transcript.model_validate(stored)
    except ValidationError:
        raise InputError(f"transcript {number} is in a format that this version of Lexhorn cannot read") from None
    shown = found.public() if public else found
    if html:
        with writing(html, [Path(docket or DEFAULT_DOCKET)]) as stream:
            stream.write(transcript_html(shown, lang.value))
    if str(html) != STANDARD_STREAM:
        print(shown.model_dump_json(indent=2) if as_json else transcript_text(shown, lang.value).rstrip())


COMMANDS = {"shifts": shifts, "transcript": transcript}
