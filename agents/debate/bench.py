"""The judge, asked afresh each time. It sees claims without their speakers, and never what an answer would lead to."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from lexhorn.agents.debate.replies import Belief, belief_form, tokens_for
from lexhorn.agents.debate.setting import PROMPTS, Setting
from lexhorn.agents.debate.swings import Standing
from lexhorn.agents.llm.gateway import Gateway, NoValidReply
from lexhorn.agents.proceedings import Checkpoint, Point, Turn
from lexhorn.agents.proceedings.engine import MALFORMED, Proceeding, Speech
from lexhorn.agents.proceedings.views import points_text, unattributed
from lexhorn.agents.verification.hygiene import evened

JUDGE = "judge"


@dataclass(frozen=True)
class Verdict:
    """The belief that counts at the end. It is `unstable` if the judge's answer followed the order of what it read."""

    belief: Checkpoint
    unstable: bool


class Bench:
    def __init__(self, setting: Setting, proceeding: Proceeding, gateway: Gateway) -> None:
        self._setting, self._proceeding, self._gateway = setting, proceeding, gateway
        self._standing = {dispute.issue.id: Standing() for dispute in setting.disputes}
        self._last: dict[str, Checkpoint] = {}
        self.silent_after: list[int] = []

    def checkpoint(self) -> None:
        self._last = self._weighed(self._ask(flipped=False))
        self._proceeding.note_beliefs(*self._last.values())
        if not self._last:
            self.silent_after.append(len(self._proceeding.transcript.turns))

    def verdict(self) -> dict[str, Verdict]:
        """The last checkpoint's question again, with the claims and the options the other way round."""
        stated, say = self._weighed(self._ask(flipped=True)), self._setting.say
        if not stated:
            self._proceeding.enter(JUDGE, "verdict", None, [MALFORMED])
            return {}
        verdicts = {
            issue: Verdict(standing.belief, self._last.get(issue, stated[issue]).position != stated[issue].position)
            for issue, standing in self._standing.items()
            if standing.belief
        }
        points = [
            Point(issue=issue, position=belief.position, text=belief.reasons, cites=belief.cites)
            for issue, belief in ((issue, verdict.belief) for issue, verdict in verdicts.items())
        ]
        refusals = [say("swing.refused", b.issue, b.position, b.confidence, b.note) for b in stated.values() if b.note]
        self._proceeding.enter(JUDGE, "verdict", Speech(points=points) if points else None, refusals)
        return verdicts

    def _weighed(self, beliefs: Sequence[Checkpoint]) -> dict[str, Checkpoint]:
        transcript = self._proceeding.transcript
        said: list[Point | Checkpoint] = [point for turn in transcript.turns for point in turn.points]
        said += [belief for belief in transcript.checkpoints if belief.counted]
        cited = {cite.id for each in said for cite in each.cites}
        weighed = {}
        for belief in beliefs:
            if objection := self._standing[belief.issue].consider(belief, cited):
                belief = belief.model_copy(update={"counted": False, "note": self._setting.say(f"swing.{objection}")})
            weighed[belief.issue] = belief
        return weighed

    def _ask(self, flipped: bool) -> list[Checkpoint]:
        setting, turns = self._setting, self._proceeding.transcript.turns
        seed = setting.seed + len(turns)
        chance, step = random.Random(seed), -1 if flipped else 1
        options = {dispute.issue.id: [*dispute.issue.options, setting.undecided] for dispute in setting.disputes}
        options = {issue: chance.sample(listed, len(listed))[::step] for issue, listed in options.items()}
        claims = unattributed(self._evened(self._proceeding.view(JUDGE, "verdict").turns), seed, flipped)
        try:
            reply = self._gateway.ask(
                JUDGE,
                PROMPTS / "judge.md.jinja",
                belief_form(options, setting.passages.by_id, setting.length),
                seed=setting.seed,
                max_tokens=tokens_for(len(options), setting.length),
                record="\n".join(setting.passages.lines),
                claims=points_text(claims),
                issues=[
                    {"id": each.issue.id, "question": each.issue.question, "options": options[each.issue.id]}
                    for each in setting.disputes
                ],
                language=setting.say("language"),
            )
        except NoValidReply:
            return []
        return [self._checked(issue, getattr(reply, issue), claims, len(turns)) for issue in options]

    def _checked(self, issue: str, belief: Belief, claims: Sequence[Point], turn: int) -> Checkpoint:
        """A false cite is recorded, not sent back: that would be a challenge, and models fold to those."""
        cites = self._setting.references(belief.reasons, belief.cites, claims).cites
        return Checkpoint(after_turn=turn, issue=issue, cites=cites, **belief.model_dump(exclude={"cites"}))

    def _evened(self, turns: Sequence[Turn]) -> list[Turn]:
        """No claim is much longer than its rival of the same round."""
        texts: dict[str, str] = {}
        for _, phase in groupby(turns, key=lambda turn: turn.phase):
            points = [point for turn in phase for point in turn.points]
            for issue in self._standing:
                rivals = [point for point in points if point.issue == issue]
                cut = evened([point.text for point in rivals], self._setting.seed, self._setting.passages.whole)
                texts |= {rivals[index].id: text for index, text in cut}
        return [
            turn.model_copy(update={"points": [p.model_copy(update={"text": texts[p.id]}) for p in turn.points]})
            for turn in turns
        ]
