"""`lexhorn formalise`, `accept` and `formalise-bench`: a model drafts law, and a person lets it into a pack."""

import json
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lexhorn.adjudicator.case_files import read_documents
from lexhorn.adjudicator.literals import plain, read_date
from lexhorn.agents.documents.files import read_bounded, read_bytes, text_of
from lexhorn.cli.common import (
    STANDARD_STREAM,
    STDIN_NAME,
    Exit,
    JsonFlag,
    PackOption,
    SourcesOption,
    complain,
    counted,
    say,
    writing,
)
from lexhorn.cli.docket_options import DocketOption, docket_if_named
from lexhorn.cli.model_options import ApiBaseOption, ModelOption, gateway_from
from lexhorn.cli.testing import find_cases
from lexhorn.compiler.load import DEFAULT_PACK, load_pack
from lexhorn.compiler.official_texts import OfficialTexts
from lexhorn.compiler.rules import Pack
from lexhorn.grammar.source import InputError

if TYPE_CHECKING:
    from lexhorn.agents.formalising.gold import GoldCase
    from lexhorn.agents.formalising.provisions import LegalText
    from lexhorn.agents.formalising.trial import Trial
    from lexhorn.agents.llm.gateway import Gateway

SAVED = ("proposal.json", "proposal.txt", "draft.law")
RoundsOption = Annotated[int, typer.Option(min=1, max=20, metavar="N", help="The most drafts to ask for.")]
LongestOption = Annotated[int, typer.Option(min=50, max=100_000, metavar="N", help="The most characters in a draft.")]
SeedOption = Annotated[int, typer.Option(min=0, metavar="N", help="Another seed gives other drafts.")]


def formalise(
    text: Annotated[
        Path | None, typer.Argument(metavar="[TEXT]", help="A statute or interpretation: text, .docx or PDF.")
    ] = None,
    pack: Annotated[
        str | None, typer.Option("--pack", metavar="PACK", help=f"The pack to draft for; {DEFAULT_PACK} by default.")
    ] = None,
    new: Annotated[bool, typer.Option("--new", help="Draft a pack of its own.")] = False,
    heading: Annotated[
        list[str] | None, typer.Option(metavar="WORDS", help="Only the provision that starts so. Repeat to narrow it.")
    ] = None,
    article: Annotated[str | None, typer.Option(metavar="ID", help="The id that the article must have.")] = None,
    in_force: Annotated[str | None, typer.Option(metavar="DATE", help="The first day of the new rules.")] = None,
    repair: Annotated[str | None, typer.Option(metavar="ID", help="Repair this article, whose cases fail.")] = None,
    cases: Annotated[
        list[Path] | None, typer.Option(metavar="PATH", help="Cases that the draft must pass. Can be repeated.")
    ] = None,
    sources: SourcesOption = None,
    out: Annotated[Path | None, typer.Option("--out", "-o", metavar="DIR", help="Save the proposal here.")] = None,
    as_json: JsonFlag = False,
    rounds: RoundsOption = 4,
    longest: LongestOption = 12_000,
    seed: SeedOption = 0,
    model: ModelOption = None,
    api_base: ApiBaseOption = None,
    docket: DocketOption = None,
) -> None:
    """Have a model draft a text as .law, test the draft, and propose it. No pack is changed."""
    from lexhorn.agents.formalising.commission import to_formalise, to_repair
    from lexhorn.agents.formalising.drafting import Effort
    from lexhorn.agents.formalising.proposing import propose
    from lexhorn.agents.formalising.wording import as_text

    faults = {
        "--new drafts a pack of its own, so it takes no --pack": new and pack is not None,
        "--repair takes none of --new, --article and --in-force": repair is not None and (new or article or in_force),
        "--heading chooses a provision of TEXT; give TEXT too": heading and text is None,
    }
    for fault in (fault for fault, applies in faults.items() if applies):
        raise InputError(fault)
    try:
        day = None if in_force is None else read_date(in_force)
    except ValueError as error:
        raise InputError(f"--in-force: {error}") from None
    legal, texts = _legal_text(text, heading or []) if text else None, OfficialTexts(sources) if sources else None
    gold, compiled = _gold(cases or []), None if new else load_pack(pack or DEFAULT_PACK)
    if repair is not None and compiled:
        commission = to_repair(plain(repair), compiled, text=legal, cases=gold, sources=texts)
    elif legal:
        id = None if article is None else plain(article)
        commission = to_formalise(legal, compiled, cases=gold, article=id, in_force=day, sources=texts)
    else:
        raise InputError("give a TEXT to formalise, or an article with --repair ID")
    paths = _places_in(out, compiled) if out else []
    # The files are opened first, so that a fault in one costs no call.
    with _formaliser(model, api_base, docket) as gateway, ExitStack() as stack:
        streams = [stack.enter_context(writing(path)) for path in paths]
        proposal, drafted = propose(commission, gateway, Effort(rounds, longest, seed, _progress))
        report = as_text(proposal, drafted)
        for stream, content in zip(streams, (proposal.model_dump_json(indent=2), report, proposal.law), strict=False):
            print(content.rstrip("\n"), file=stream)
    if as_json:
        print(proposal.model_dump_json())
    else:
        say(report)
    if out:
        complain(f"saved in {out}")
    if proposal.stopped:
        complain(proposal.stopped)
    raise typer.Exit(Exit.SOLVER_FAILED if proposal.stopped else Exit.FAILED if proposal.status == "failed" else 0)


def accept(
    proposal: Annotated[Path, typer.Argument(metavar="PROPOSAL", help="The folder that `formalise --out` saved.")],
    pack: Annotated[str | None, typer.Option("--pack", metavar="PACK", help="The pack, if it has moved.")] = None,
    unconfirmed: Annotated[bool, typer.Option("--unconfirmed", help="Accept it without the two sign-offs.")] = False,
) -> None:
    """Write a proposal that you have read into its pack."""
    from lexhorn.agents.formalising.accepting import files_to_write, read_proposal

    saved = proposal / SAVED[0] if proposal.is_dir() else proposal
    proposed, beside = read_proposal(saved), saved.with_name(SAVED[2])
    try:
        if beside.is_file() and text_of(read_bytes(beside), str(beside)).strip() != proposed.law.strip():
            raise InputError(f"{beside} is not the draft that was tested; put it in the pack by hand")
        files = files_to_write(proposed, pack, unconfirmed=unconfirmed)
    except InputError as error:
        raise InputError(f"{saved}: nothing was written: {error}") from None
    with ExitStack() as stack:
        for path, data in files.items():
            if path.exists() and not os.access(path, os.W_OK):
                raise InputError(f"{path}: cannot be written: it is read-only")
            stack.enter_context(writing(path)).buffer.write(data)
    say("\n".join(f"wrote {path}" for path in files) or "the pack already has this draft")


def formalise_bench(
    sources: Annotated[Path, typer.Option(metavar="DIR", help="The folder of the texts that the pack pins.")],
    pack: PackOption = DEFAULT_PACK,
    article: Annotated[list[str] | None, typer.Option(metavar="N,N", help="These articles, and no sample.")] = None,
    sample: Annotated[int, typer.Option(min=1, metavar="N", help="How many articles to draw.")] = 20,
    as_json: JsonFlag = False,
    rounds: RoundsOption = 4,
    longest: LongestOption = 12_000,
    seed: SeedOption = 0,
    model: ModelOption = None,
    api_base: ApiBaseOption = None,
    docket: DocketOption = None,
) -> None:
    """Have a model formalise a pack's articles afresh, and score them by semantic diff."""
    from lexhorn.agents.formalising.benchmark import commissions, scores
    from lexhorn.agents.formalising.drafting import Effort
    from lexhorn.agents.formalising.wording import score_line, totals

    ids = [id for given in article or () for id in plain(given).replace(",", " ").split()]
    wanted, found = commissions(load_pack(pack), OfficialTexts(sources), ids, sample, seed), []
    with _formaliser(model, api_base, docket) as gateway:
        for score in scores(wanted, gateway, Effort(rounds, longest, seed)):
            found.append(score)
            print(json.dumps(score.model_dump(), ensure_ascii=False) if as_json else score_line(score), flush=True)
    say(totals(found), sys.stderr if as_json else None)


@contextmanager
def _formaliser(model: list[str] | None, api_base: list[str] | None, docket: str | None) -> Iterator["Gateway"]:
    """The docket keeps every call, even if no draft comes."""
    from lexhorn.agents.formalising.drafting import ROLE

    if (gateway := gateway_from(model, api_base)) is None:
        raise InputError("drafting law needs a language model; name one with --model NAME")
    gateway.model_of(ROLE)
    with docket_if_named(docket) as records:
        try:
            yield gateway
        finally:
            if records and gateway.calls:
                records.calls.add(gateway.calls)


def _legal_text(path: Path, headings: list[str]) -> "LegalText":
    from lexhorn.agents.formalising.provisions import LegalText

    if str(path) == STANDARD_STREAM:
        return LegalText("stdin", text_of(read_bounded(sys.stdin.buffer, STDIN_NAME), STDIN_NAME), tuple(headings))
    return LegalText(path.stem, text_of(read_bytes(path), str(path)), tuple(headings))


def _gold(places: list[Path]) -> list["GoldCase"]:
    from lexhorn.agents.formalising.gold import gold_cases

    found = []
    for place in places:
        if not (own := gold_cases(d for path in find_cases(DEFAULT_PACK, [place]) for d in read_documents(path))):
            raise InputError(f"{place}: holds no case with an `expect`")
        found += own
    return found


def _places_in(out: Path, pack: Pack | None) -> list[Path]:
    if pack and pack.root and out.resolve().is_relative_to(pack.root.resolve()):
        raise InputError(f"{out}: is inside the pack, which would take the draft for its own; name another folder")
    for path in (out / name for name in SAVED if os.path.lexists(out / name)):
        raise InputError(f"{path}: already exists, and is not overwritten; name another folder")
    return [out / name for name in SAVED]


def _progress(role: str, number: int, trial: "Trial") -> None:
    stages = ", ".join(dict.fromkeys(failure.stage for failure in trial.failures))
    complain(
        f"{role}, draft {number}: " + (f"{counted(len(trial.failures), 'failure')} ({stages})" if stages else "passes")
    )


COMMANDS = {"formalise": formalise, "accept": accept, "formalise-bench": formalise_bench}
