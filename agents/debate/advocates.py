"""What the two sides are asked, and what is accepted from them."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from pydantic import BaseModel

from lexhorn.adjudicator.literals import quoted
from lexhorn.agents.debate.replies import Claim, speech_form, tokens_for
from lexhorn.agents.debate.restating import Pair, restates, word_pairs
from lexhorn.agents.debate.setting import PROMPTS, Setting
from lexhorn.agents.llm.gateway import Rejected
from lexhorn.agents.proceedings import Point
from lexhorn.agents.proceedings.engine import Invitation, Speech
from lexhorn.agents.proceedings.views import View
from lexhorn.agents.verification.records import bare


class Advocates:
    def __init__(self, setting: Setting) -> None:
        self._setting = setting

    def invitation(self, view: View) -> Invitation[BaseModel] | None:
        """None for a rebuttal where the other side has said nothing."""
        setting, answerable = self._setting, dict[str, list[str]]()
        if view.phase == "rebuttal":
            for point in _points(view, own=False):
                answerable.setdefault(point.issue, []).append(point.id)
            if not answerable:
                return None
        options = {dispute.issue.id: [*dispute.issue.options, setting.undecided] for dispute in setting.disputes}
        form = speech_form(options, setting.passages.by_id, setting.length, answerable)
        issues = [
            {"id": each.issue.id, "question": each.issue.question, "options": each.stakes or each.issue.options}
            | ({"your side has claimed": each.claimed[view.seat.id]} if view.seat.id in each.claimed else {})
            for each in setting.disputes
        ]
        shown = {"record": "\n".join(setting.passages.lines), "issues": issues, "language": setting.say("language")}
        prompt, tokens = PROMPTS / "argue.md.jinja", tokens_for(len(options), setting.length)
        return Invitation(view.seat.id, view.phase, prompt, form, self._accept, shown, tokens)

    def _accept(self, reply: Any, view: View) -> Speech:
        points, faults = [], []
        for issue in (dispute.issue.id for dispute in self._setting.disputes):
            claim: Claim = getattr(reply, issue)
            found = self._setting.references(claim.text, claim.cites, (point for _, point in view.points.values()))
            answers = getattr(claim, "answers", "").strip().upper()
            point = Point(issue=issue, position=claim.position, answers=answers, text=claim.text, cites=found.cites)
            faults += [f"{issue}: {fault}" for fault in (*found.faults, *self._faults(point, view))]
            points.append(point)
        if faults:
            raise Rejected("; ".join(faults))
        return Speech(points=points, strategy=reply.strategy)

    def _faults(self, point: Point, view: View) -> Iterator[str]:
        substance = self._setting.screened(point.text)
        if not bare(substance):
            yield "nothing is left once praise, pressure and appeals to belief are taken out"
            return
        for _, earlier in view.points.values():
            if earlier.issue == point.issue and restates(substance, self._setting.screened(earlier.text), self._common):
                yield f"this restates {earlier.id}; say something that has not been said"
                break
        if view.phase == "rebuttal":
            yield from _evasions(point, view)

    @cached_property
    def _common(self) -> set[Pair]:
        return set().union(*(word_pairs(cite.text) for cite in self._setting.passages.by_id.values()))


def _evasions(point: Point, view: View) -> Iterator[str]:
    """An opening put in other words still rests on its own passages, and meets none of the other side's."""
    theirs = {other.id: other for other in _points(view, own=False) if other.issue == point.issue}
    if point.answers not in theirs:
        yield f"name the other side's claim on this issue, {' or '.join(theirs)}, not {quoted(point.answers)}"
        return
    own = {id for earlier in _points(view, own=True) if earlier.issue == point.issue for id in _passages(earlier)}
    if _passages(point) and _passages(point) <= own - _passages(theirs[point.answers]):
        yield f"this rests only on your own opening; cite a passage of {point.answers}, or one that you have not used"


def _points(view: View, own: bool) -> list[Point]:
    return [point for turn, point in view.points.values() if (turn.seat == view.seat.id) == own]


def _passages(point: Point) -> set[str]:
    return {cite.id for cite in point.cites if cite.id}
