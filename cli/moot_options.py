"""What the commands of the moot court share: their options, and reading suits."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lexhorn.adjudicator.documents import CaseError, Document
from lexhorn.adjudicator.literals import plain
from lexhorn.cli.common import day_from
from lexhorn.cli.deciding import Lang
from lexhorn.cli.model_options import gateway_from
from lexhorn.compiler.load import load_pack
from lexhorn.grammar.source import InputError

if TYPE_CHECKING:
    from lexhorn.agents.llm.gateway import Gateway
    from lexhorn.agents.moot.court import Court
    from lexhorn.agents.moot.suits import Suit

LENDING, LAWYERS, ROUNDS, LENGTH, LONGEST_NAME = "prc-lending", "first,second", 2, 600, 60
RoundsOption = Annotated[int, typer.Option(min=1, max=10, metavar="N", help="Rounds of argument.")]
LengthOption = Annotated[int, typer.Option(min=20, max=4000, metavar="N", help="The most characters in one point.")]
SeedOption = Annotated[int, typer.Option(min=0, max=2**31, metavar="N", help="For what is drawn by chance.")]
LimitOption = Annotated[int | None, typer.Option(min=1, metavar="N", help="Only the first so many.")]
TrialDayOption = Annotated[str | None, typer.Option("--on", metavar="DATE", help="The day of trial. Today by default.")]
LawyersOption = Annotated[str, typer.Option(metavar="NAME,NAME", help="The two lawyers. Each name has its own stores.")]
LawyerOption = Annotated[str, typer.Option(metavar="NAME", help="Whose stores.")]


def court_from(
    pack: str, sources: Path | None, on: str | None, rounds: int, length: int, seed: int, lang: Lang = Lang.EN
) -> "Court":
    from lexhorn.agents.moot.court import Court

    court = Court(load_pack(pack), sources, day_from(on), rounds, length, seed, lang.value)
    if not court.pack.civil:
        raise InputError(f"--pack: {pack} decides no claims, so it cannot bound an award; {LENDING} does")
    # Opened now, so that a fault in the folder comes to light before a model is paid.
    if court.law.library and not court.law.library.editions:
        raise InputError(f"{sources}: holds no official text as a .md or .txt file")
    return court


def required_gateway(model: list[str] | None, api_base: list[str] | None) -> "Gateway":
    if (gateway := gateway_from(model, api_base)) is None:
        raise InputError("models take the seats of a moot court; name one with --model NAME")
    return gateway


def names_from(option: str) -> tuple[str, str]:
    names = [name.strip() for name in plain(option).split(",")]
    if len(set(names)) != 2 or len(names) != 2 or not all(0 < len(name) <= LONGEST_NAME for name in names):
        raise InputError(f"--lawyers: give two different names of up to {LONGEST_NAME} characters, as in {LAWYERS}")
    return names[0], names[1]


def suits_in(path: Path, court: "Court") -> list["Suit"]:
    """Each once, in order. All are checked before any is tried."""
    from lexhorn.agents.moot.rows import rows_in
    from lexhorn.agents.moot.suits import Suit

    suits: dict[str, Suit] = {}
    for suit, document in rows_in(path, Suit):
        suits.setdefault(suit.key, checked(suit, document, court))
    return list(suits.values())


def checked(suit: "Suit", document: Document, court: "Court") -> "Suit":
    from lexhorn.agents.moot.bounds import settled_bounds

    try:
        settled_bounds(suit, court)
    except CaseError as fault:
        raise document.error(fault) from None
    return suit
