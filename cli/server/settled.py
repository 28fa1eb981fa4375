"""A small, settled case is decided in less time than it takes to hand it to a worker."""

from lexhorn.adjudicator.decide import Party
from lexhorn.compiler.rules import Pack


def settled_ruling(body: bytes, name: str, view: Party | None, pack: Pack) -> str | None:
    return None
