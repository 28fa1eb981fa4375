"""A judgment's legal basis and verdict, as a case's `expect`."""

from fractions import Fraction
from typing import Any

from lexhorn.adjudicator.result import Figure, as_figure
from lexhorn.agents.documents.layout import Layout, VerdictWords, layout_of
from lexhorn.agents.documents.numbers import number
from lexhorn.agents.documents.sections import Parts, split
from lexhorn.compiler.rules import Pack
from lexhorn.grammar.source import InputError

DAYS_IN_MONTH = 30


class Unreadable(Exception):
    """Why this judgment gives no `expect`."""


def require_layout(pack: Pack) -> Layout:
    if (layout := layout_of(pack)) is None:
        raise InputError(f"the pack {pack.name} has no documents.toml to read a judgment with")
    return layout


def case_from_judgment(text: str, id: str, name: str, pack: Pack) -> dict[str, Any]:
    """A judgment that is read only in part gives no case, since a wrong `expect` misleads more than none."""
    layout = require_layout(pack)
    parts = split(text, layout)
    try:
        if parts is None or not parts.verdict.strip():
            raise Unreadable("no verdict was found, so it is not a whole judgment")
        if not parts.narrative:
            raise Unreadable("no account of the facts comes before the reasoning")
        expect = expectation(parts, layout.verdict, pack)
    except Unreadable as cause:
        raise InputError(f"{name}: {cause}") from None
    about = {"judged": parts.judged and parts.judged.isoformat(), "region": parts.region}
    return {"id": id, **{k: v for k, v in about.items() if v}, "narrative": parts.narrative, "expect": expect}


def expectation(parts: Parts, words: VerdictWords, pack: Pack) -> dict[str, Any]:
    verdict = words.set_aside.sub(" ", parts.verdict)
    named = list(words.defendant.finditer(verdict))
    if not named:
        raise Unreadable("its verdict convicts or acquits nobody; for an appeal that fails, use the first judgment")
    said: dict[str, str] = {}
    for found, end in zip(named, [*(found.start() for found in named[1:]), len(verdict)], strict=True):
        said[found["name"]] = said.get(found["name"], "") + verdict[found.end() : end]
    defendants = [_defendant(name, text, words, pack) for name, text in said.items()]
    cited = _cited(parts.reasoning, words)
    if not cited and any(defendant["charges"] for defendant in defendants):
        raise Unreadable("no article of the code is cited before its verdict")
    return {"cited": cited, "defendants": defendants}


def _cited(reasoning: str, words: VerdictWords) -> list[str]:
    """The articles of the last statement of the legal basis, less those of other laws."""
    basis = next((found[0] for found in reversed(list(words.basis.finditer(reasoning)))), "")
    laws = list(words.law.finditer(basis))
    cited = []
    for law, end in zip(laws, [*(law.start() for law in laws[1:]), len(basis)], strict=False):
        for found in words.article.finditer(basis, law.end(), end) if words.code.match(law[0]) else ():
            cited += [str(_number(text)) for text in found.captures("number")]
            cited[-1] += f"-{_number(found['insert'])}" if found["insert"] else ""
    return list(dict.fromkeys(cited))


def _defendant(name: str, text: str, words: VerdictWords, pack: Pack) -> dict[str, Any]:
    charges = list(words.charge.finditer(text))
    if not charges and words.acquitted.search(text):
        return {"name": name, "verdict": "not_guilty", "charges": []}
    if not charges:
        raise Unreadable(f"the charge against {name} could not be read")
    combined = list(words.combined.finditer(text))
    if len(charges) > 1 and not combined:
        raise Unreadable(f"{name} has {len(charges)} charges, and no combined sentence was found")
    if (sentence := _sentence(text[(combined or charges)[-1].end() :], words, pack)) is None:
        raise Unreadable(f"the sentence of {name} could not be read")
    return {"name": name, "charges": list(dict.fromkeys(found["charge"] for found in charges)), "sentence": sentence}


def _sentence(text: str, words: VerdictWords, pack: Pack) -> dict[str, Any] | None:
    principal = (s for s in pack.vocabulary.sanctions.values() if s.rank is not None and s.label and s.label in text)
    sanction = min(principal, key=lambda sanction: text.index(sanction.label), default=None)
    fine, suspended = words.fine.search(text), words.probation.search(text)
    if sanction is None and not fine and not words.exempt.search(text):
        return None
    months = _months(text, text.index(sanction.label) + len(sanction.label), words) if sanction else None
    if sanction and sanction.high is not None and months is None:
        return None
    return {
        "sanction": sanction.name if sanction else "fine_only" if fine else "exempt",
        "months": months,
        "probation_months": _months(text, suspended.end(), words) if suspended and months else None,
        "fine": as_figure(_number(fine["amount"])) if fine else None,
    }


def _months(text: str, place: int, words: VerdictWords) -> Figure | None:
    if (found := words.term.match(text, place)) is None:
        return None
    years, months, days = (_number(found[unit]) for unit in ("years", "months", "days"))
    return as_figure(12 * years + (6 if found["half"] else 0) + months + days / DAYS_IN_MONTH) or None


def _number(text: str | None) -> Fraction:
    try:
        return number(text)
    except ValueError:
        raise Unreadable(f"`{(text or '')[:30]}` in its verdict is not a number") from None
