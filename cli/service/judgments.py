"""A ruling's similar cases and its draft judgment, by the template. The docket is given by its address."""

from functools import cache
from typing import Annotated

from pydantic import Field

from lexhorn.adjudicator.case import Case
from lexhorn.adjudicator.docket import Docket, open_docket
from lexhorn.adjudicator.result import Part, Result
from lexhorn.agents.judge.drafting import draft_judgment
from lexhorn.agents.judge.formats import Format, rendered
from lexhorn.agents.judge.judgment import Judgment
from lexhorn.agents.phrases import Language
from lexhorn.agents.precedents.search import Precedent, similar_cases
from lexhorn.cli.service.cases import certificate_of
from lexhorn.cli.service.questions import AboutCase
from lexhorn.compiler.rules import Pack
from lexhorn.grammar.source import InputError


class Similar(AboutCase):
    limit: Annotated[int, Field(ge=1, le=50, description="For each defendant.")] = 5


class Precedents(Part):
    precedents: list[Precedent]


class Drafting(AboutCase):
    format: Format = "md"
    lang: Annotated[Language | None, Field(description="The pack's by default.")] = None


@cache
def docket_at(address: str) -> Docket:
    """Open for as long as the worker lives."""
    return open_docket(address)


def precedents(asked: Similar, address: str | None, pack: Pack) -> Precedents:
    return Precedents(precedents=similar_on(address, asked.case, asked.decided(pack), pack, asked.limit))


def judgment(asked: Drafting, address: str | None, pack: Pack) -> tuple[bytes, Format]:
    case, result = asked.case, asked.decided(pack)
    drafted = draft_judgment(
        case, result, pack, precedents=similar_on(address, case, result, pack), language=asked.lang
    )
    return rendered(drafted, asked.format), asked.format


def stored_judgment(id: int, format: Format, language: Language | None, address: str, pack: Pack) -> bytes:
    """The last one drafted on the ruling, in that language; failing that, the template's."""
    entry = docket_at(address).rulings.get(id)
    for row in reversed(entry.judgments):
        if language in (None, (stored := Judgment.model_validate(row.content)).language):
            return rendered(stored, format)
    case, result = entry.as_case(), entry.as_result()
    return rendered(
        draft_judgment(case, result, pack, precedents=similar_on(address, case, result, pack), language=language),
        format,
    )


def stored_certificate(id: int, address: str, pack: Pack) -> str:
    result = docket_at(address).rulings.get(id).as_result()
    if result.pack.digest != pack.digest:
        raise InputError(f"ruling {id} was made under another pack than this server's; decide its case again")
    return certificate_of(result, pack)


def similar_on(address: str | None, case: Case, result: Result, pack: Pack, limit: int = 5) -> list[Precedent]:
    return similar_cases(docket_at(address), case, result, pack, limit) if address else []
