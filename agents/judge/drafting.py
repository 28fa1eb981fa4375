"""A ruling to a draft judgment."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from lexhorn.adjudicator.case import Case
from lexhorn.adjudicator.result import Defendant, Result
from lexhorn.agents.documents.sections import facts_only
from lexhorn.agents.judge.account import PARTIES, Account
from lexhorn.agents.judge.auditing import audited
from lexhorn.agents.judge.composing import Heard, annex, body
from lexhorn.agents.judge.form import Form
from lexhorn.agents.judge.judgment import Decision, Judgment
from lexhorn.agents.judge.standing import Bench, as_ruled
from lexhorn.agents.judge.template import template_holding
from lexhorn.agents.phrases import Language
from lexhorn.agents.precedents.search import Precedent
from lexhorn.compiler.rules import Pack
from lexhorn.grammar.source import InputError

if TYPE_CHECKING:
    from lexhorn.agents.llm.gateway import Gateway


class Argument(Protocol):
    """What one side said of one suspect."""

    @property
    def suspect(self) -> str: ...
    @property
    def side(self) -> str: ...
    @property
    def text(self) -> str: ...


def draft_judgment(
    case: Case,
    result: Result,
    pack: Pack,
    *,
    gateway: "Gateway | None" = None,
    precedents: Sequence[Precedent] = (),
    arguments: Sequence[Argument] = (),
    language: Language | None = None,
    sources: Path | None = None,
) -> Judgment:
    """By the judge's model if the gateway has one, else by the template.

    The language is the pack's by default. `sources` is a folder of official texts, for the audit of the draft.
    """
    _require_ruling(result, pack)
    form = Form(pack, language)
    account = Account(facts_only(case, pack), result, form)
    gateway = gateway if gateway and gateway.has("judge") else None
    heard = []
    for defendant in (one for one in result.defendants if isinstance(one, Defendant)):
        if gateway:
            from lexhorn.agents.judge.asking import asked_holding

            bench, said = Bench(result, pack, defendant), _said(defendant.name, arguments, account)
            holding = asked_holding(gateway, bench, account, said, precedents, form)
            standing = bench.under(holding.sentence)
        else:
            holding, standing = template_holding(defendant, form), as_ruled(defendant)
        # The orders rest on every article that holds, whichever of them the judge named.
        whole = holding.model_copy(
            update={"articles": standing.cited, "counts": holding.counts * (len(defendant.counts) > 1)}
        )
        heard.append(
            Heard(defendant, Decision(**dict(whole), name=defendant.name, charges=defendant.charges), standing)
        )
    model = gateway.model_of("judge") if gateway and heard else None
    judgment = Judgment(
        case=result.case,
        pack=result.pack,
        language=form.language,
        model=model,
        decisions=[one.decision for one in heard],
        precedents=list(precedents),
        blocks=[*body(result, heard, account, form), *annex(result, account, precedents, model, form)],
    )
    return audited(judgment, account, sources)


def _require_ruling(result: Result, pack: Pack) -> None:
    if result.pack.digest != pack.digest:
        raise InputError(f"the ruling was made under another edition of the pack {result.pack.name}; decide it again")
    if not result.defendants:
        raise InputError("no defendant was found in the case, so there is no judgment to draft")
    if getattr(pack, "civil", False):
        raise InputError(f"the pack {pack.name} decides civil claims, and only criminal judgments are drafted")


def _said(name: str, arguments: Sequence[Argument], account: Account) -> dict[str, str]:
    """Each side's own words, and its claims that the other does not share."""
    spoken = {side: [one.text for one in arguments if (one.suspect, one.side) == (name, side)] for side in PARTIES}
    said = {side: "\n".join([*texts, account.claims_of(side, name)]).strip() for side, texts in spoken.items()}
    return said | {"court": account.claims_of("court", name)}
