"""`lexhorn moot`: one trial, a training over many, and what the lawyers have learnt."""

import json
import random
from contextlib import ExitStack
from dataclasses import asdict
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from pydantic_core import to_jsonable_python
from typer.core import TyperGroup

from lexhorn.adjudicator.documents import Document
from lexhorn.agents.documents.files import read_bytes, text_of
from lexhorn.agents.llm.errors import ModelError
from lexhorn.cli.common import STANDARD_STREAM, Exit, JsonFlag, PackOption, SourcesOption, complain, say, writing
from lexhorn.cli.deciding import Lang, LangOption
from lexhorn.cli.docket_options import DEFAULT_DOCKET, DocketOption, docket_from
from lexhorn.cli.model_failures import ModelFailures
from lexhorn.cli.model_options import ApiBaseOption, ModelOption
from lexhorn.cli.moot_bench import bench
from lexhorn.cli.moot_options import (
    LAWYERS,
    LENDING,
    LENGTH,
    ROUNDS,
    LawyerOption,
    LawyersOption,
    LengthOption,
    LimitOption,
    RoundsOption,
    SeedOption,
    TrialDayOption,
    court_from,
    names_from,
    required_gateway,
    suits_in,
)
from lexhorn.cli.moot_sets import prepare
from lexhorn.grammar.source import InputError, suggest

if TYPE_CHECKING:
    from lexhorn.agents.moot.court import Court
    from lexhorn.agents.moot.suits import Side, Suit


class _TrialByDefault(TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        is_named = not args or args[0] in self.commands or args[0] in ctx.help_option_names
        return super().parse_args(ctx, args if is_named else ["trial", *args])


class Seat(StrEnum):
    PLAINTIFF = "plaintiff"
    DEFENDANT = "defendant"
    RANDOM = "random"


commands = typer.Typer(cls=_TrialByDefault, help="Hold a civil trial between lawyers who learn: `moot SUIT`.")


@commands.command()
def trial(
    suit: Annotated[Path, typer.Argument(metavar="SUIT", help="A file of suits, or else the complaint's document.")],
    defence: Annotated[Path | None, typer.Argument(metavar="[DEFENCE]", help="Text, .docx or PDF.")] = None,
    id: Annotated[str | None, typer.Option("--id", metavar="ID", help="Which suit, if the file has several.")] = None,
    seat: Annotated[Seat | None, typer.Option(case_sensitive=False, help="Argue for this side yourself.")] = None,
    no_learn: Annotated[bool, typer.Option("--no-learn", help="The lawyers do not reflect afterwards.")] = False,
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write the transcript as a page.")] = None,
    public: Annotated[bool, typer.Option("--public", help="Leave the private strategies out of the output.")] = False,
    lawyers: LawyersOption = LAWYERS,
    rounds: RoundsOption = ROUNDS,
    length: LengthOption = LENGTH,
    seed: SeedOption = 0,
    on: TrialDayOption = None,
    sources: SourcesOption = None,
    pack: PackOption = LENDING,
    model: ModelOption = None,
    api_base: ApiBaseOption = None,
    docket: DocketOption = None,
    as_json: JsonFlag = False,
    lang: LangOption = Lang.EN,
) -> None:
    """Try one suit. The word `trial` may be left out."""
    from lexhorn.agents.moot.trial import archive, hold
    from lexhorn.agents.proceedings import transcript_html, transcript_text
    from lexhorn.cli.moot_seat import Terminal

    if as_json and str(html) == STANDARD_STREAM:
        raise InputError("--json and --html - would both go to standard output; give --html a file")
    court, names = court_from(pack, sources, on, rounds, length, seed, lang), names_from(lawyers)
    heard = _of_documents(suit, defence) if defence else _chosen(suit, id, court)
    gateway, people = required_gateway(model, api_base), {_side(seat, heard, seed): Terminal(court)} if seat else {}
    inputs = [suit, Path(docket or DEFAULT_DOCKET), *filter(None, [defence])]
    with ExitStack() as stack:
        page = stack.enter_context(writing(html, inputs)) if html else None
        records = stack.enter_context(docket_from(docket))
        held = hold(heard, court, gateway, records, names=names, people=people, learn=not no_learn)
        if held.failure and not any(turn.points for turn in held.transcript.turns):
            records.calls.add(gateway.calls)
            raise held.failure
        archive(held, heard, gateway, records)
        shown = held.transcript.public() if public else held.transcript
        if page:
            page.write(transcript_html(shown, lang.value))
    if as_json:
        ruling = asdict(held.ruling) if held.ruling else None
        _print_json({"number": held.number, "ruling": ruling, "transcript": shown})
    elif str(html) != STANDARD_STREAM:
        print(transcript_text(shown, lang.value).rstrip())
    complain(f"transcript {held.number} is on the docket" if held.number else "another run has just tried this suit")
    if held.failure:
        raise held.failure


@commands.command()
def train(
    suits: Annotated[Path, typer.Argument(metavar="SUITS", help="A file of suits, or a folder of them.")],
    limit: LimitOption = None,
    lawyers: LawyersOption = LAWYERS,
    rounds: RoundsOption = ROUNDS,
    length: LengthOption = LENGTH,
    seed: SeedOption = 0,
    on: TrialDayOption = None,
    sources: SourcesOption = None,
    pack: PackOption = LENDING,
    model: ModelOption = None,
    api_base: ApiBaseOption = None,
    docket: DocketOption = None,
    lang: LangOption = Lang.EN,
) -> None:
    """Try each suit that the lawyers have not yet learnt from. Run it again to resume."""
    from lexhorn.agents.moot import training

    court, names = court_from(pack, sources, on, rounds, length, seed, lang), names_from(lawyers)
    wanted, gateway, failures = suits_in(suits, court)[:limit], required_gateway(model, api_base), ModelFailures()
    if sources is None:
        complain(court.say("warning.no_sources"))
    with docket_from(docket) as records:
        left, tried = training.untried(wanted, records, names), 0
        for suit, held in training.train(left, court, gateway, records, names):
            if isinstance(held.failure, ModelError):
                complain(f"{suit.name}: {held.failure}")
                failures.note(held.failure)
            elif held.number:
                tried += 1
                failures.note(None)
                say(f"{suit.name}: transcript {held.number}")
    say(f"{tried} tried, {len(wanted) - tried - failures.count} already learnt, {failures.count} failed")
    raise typer.Exit(Exit.FAILED if failures.count else 0)


@commands.command()
def memories(lawyer: LawyerOption = "first", docket: DocketOption = None, as_json: JsonFlag = False) -> None:
    """List a lawyer's three stores."""
    from lexhorn.agents.moot.memories import memories_of
    from lexhorn.agents.phrases import printable

    with docket_from(docket, create=False) as records:
        found, trials = memories_of(records, lawyer), records.memories.trials(lawyer)
    if as_json:
        _print_json({"lawyer": lawyer, "trials": trials, **asdict(found)})
        return
    lines = [f"{lawyer}, trials learnt from: {len(trials)}", "Provisions"]
    lines += [f"  {each.citation} ({each.place}, in force on {each.on})" for each in found.provisions]
    lines += ["Experience", *(f"  [{each.whose}] {each.situation}: {each.lesson}" for each in found.experience)]
    lines += ["Cases", *(f"  {each.suit} [{each.category}] {each.background}" for each in found.cases)]
    print("\n".join(map(printable, lines)))


def _chosen(path: Path, id: str | None, court: "Court") -> "Suit":
    if path.suffix.lower() in (".txt", ".md", ".docx", ".pdf"):
        raise InputError(f"{path}: is one pleading; name the defence's document after it")
    found = suits_in(path, court)
    chosen = [suit for suit in found if id in (None, suit.name)]
    if not chosen:
        raise InputError(
            f"{path}: no suit has the id `{id}`; {suggest(id or '', (s.name for s in found), 'see the file')}"
        )
    if len(chosen) > 1:
        raise InputError(f"{path}: holds {len(chosen)} suits; pick one by its own id with --id, or use `moot train`")
    return chosen[0]


def _of_documents(complaint: Path, defence: Path) -> "Suit":
    from lexhorn.adjudicator.documents import CaseError
    from lexhorn.agents.moot.suits import Suit

    paths = {"complaint": complaint, "defence": defence}
    texts = {key: text_of(read_bytes(path), str(path)) for key, path in paths.items()}
    try:
        return Suit.from_data({"id": complaint.stem, **texts})
    except CaseError as fault:
        raise Document(texts, str(paths[str(fault.place[0])])).error(fault) from None


def _side(seat: Seat, suit: "Suit", seed: int) -> "Side":
    from lexhorn.agents.moot.suits import SIDES

    named = [side for side in SIDES if seat in (side, Seat.RANDOM)]
    return random.Random(f"seat:{seed}:{suit.key}").choice(named)


def _print_json(data: object) -> None:
    print(json.dumps(to_jsonable_python(data), ensure_ascii=False, indent=2))


commands.command()(prepare)
commands.command()(bench)
COMMANDS = {"moot": commands}
