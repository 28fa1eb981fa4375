"""`lexhorn audit` and `lexhorn redteam`: a text checked against the law, and that check put to the test."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from lexhorn.agents.documents.files import read_bounded, read_bytes, text_of
from lexhorn.cli.common import STANDARD_STREAM, STDIN_NAME, Exit, JsonFlag, PackOption, SourcesOption, day_from, say
from lexhorn.cli.model_options import ApiBaseOption, ModelOption, gateway_from
from lexhorn.compiler.load import DEFAULT_PACK, files_under, load_pack
from lexhorn.grammar.source import InputError

OnOption = Annotated[
    str | None, typer.Option("--on", metavar="DATE", help="The day of the law. By default, the text's own days.")
]
SeedOption = Annotated[int, typer.Option(min=0, metavar="N", help="For what is drawn by chance.")]


def audit(
    brief: Annotated[Path, typer.Argument(metavar="BRIEF", help="Text, .docx or PDF; - is standard input.")],
    sources: SourcesOption = None,
    pack: PackOption = DEFAULT_PACK,
    on: OnOption = None,
    record: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="A document of the case's record. Can be repeated.")
    ] = None,
    everything: Annotated[bool, typer.Option("--all", help="Also list each field and figure that passed.")] = False,
    as_json: JsonFlag = False,
    model: ModelOption = None,
    api_base: ApiBaseOption = None,
    seed: SeedOption = 0,
) -> None:
    """Check a brief's citations, quotations, figures and dates, and list what it leaves out."""
    from lexhorn.agents.verification import auditing
    from lexhorn.agents.verification.records import Record
    from lexhorn.agents.verification.wording import as_text

    day, name, text = day_from(on) if on is not None else None, _name(brief), _text(brief)
    papers = Record({_name(path): _text(path) for path in record}) if record else None
    gateway = gateway_from(model, api_base)
    found = auditing.audit(
        text, load_pack(pack), sources=sources, on=day, record=papers, gateway=gateway, name=name, seed=seed
    )
    say(found.model_dump_json() if as_json else as_text(found, everything))
    raise typer.Exit(Exit.FAILED if found.failed else 0)


def redteam(
    drafts: Annotated[list[Path], typer.Argument(metavar="DRAFT...", help="Documents, or folders of them.")],
    sources: Annotated[Path, typer.Option(metavar="DIR", help="A folder of official texts, with its MANIFEST.tsv.")],
    pack: PackOption = DEFAULT_PACK,
    on: OnOption = None,
    trials: Annotated[int, typer.Option(min=1, max=100, metavar="N", help="Errors of each kind in each draft.")] = 3,
    with_record: Annotated[
        bool, typer.Option("--with-record", help="Give the audit each draft's unaltered facts as its record.")
    ] = False,
    seed: SeedOption = 0,
    as_json: JsonFlag = False,
) -> None:
    """Seed errors of each kind into drafts, and report how many the audit catches."""
    from lexhorn.agents.verification.redteam import red_team
    from lexhorn.agents.verification.wording import red_team_text

    day = day_from(on) if on is not None else None
    paths = [p for d in drafts for p in (files_under(d, ".txt", ".md", ".docx", ".pdf") if d.is_dir() else [d])]
    if not paths:
        raise InputError(f"{drafts[0]}: holds no .txt, .md, .docx or .pdf file")
    texts = {_name(path): _text(path) for path in paths}
    report = red_team(texts, load_pack(pack), sources, on=day, trials=trials, seed=seed, with_record=with_record)
    say(report.model_dump_json() if as_json else red_team_text(report))


def _name(path: Path) -> str:
    return STDIN_NAME if str(path) == STANDARD_STREAM else str(path)


def _text(path: Path) -> str:
    data = read_bounded(sys.stdin.buffer, STDIN_NAME) if str(path) == STANDARD_STREAM else read_bytes(path)
    if not (text := text_of(data, _name(path))).strip():
        raise InputError(f"{_name(path)}: holds no text")
    return text


COMMANDS = {"audit": audit, "redteam": redteam}
