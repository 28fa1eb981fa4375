"""A trial up to its ruling: preparation, the parties' statements, the list of disputes, and argument."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from lexhorn.adjudicator.literals import quoted
from lexhorn.agents.debate.restating import restates, word_pairs
from lexhorn.agents.llm.gateway import Gateway, Rejected
from lexhorn.agents.moot.citing import cites_in
from lexhorn.agents.moot.court import PROMPTS, Court
from lexhorn.agents.moot.lawyers import Lawyer, notes
from lexhorn.agents.moot.memories import STORES, Memories
from lexhorn.agents.moot.papers import Papers
from lexhorn.agents.moot.replies import Argument, Disputes, Forms, Plan, Statement
from lexhorn.agents.moot.suits import SIDES, Side, Suit
from lexhorn.agents.proceedings import Checkpoint, Cite, Issue, Point, Seat
from lexhorn.agents.proceedings.engine import Invitation, Person, Proceeding, Speech
from lexhorn.agents.proceedings.views import View
from lexhorn.agents.verification.hygiene import neutral

KIND, JUDGE, CLERK, LAWYER = "moot", "judge", "clerk", "lawyer"
EVERYONE = (JUDGE, CLERK, *SIDES)


def seat_of(side: Side) -> str:
    return f"{side}_lawyer"


class Hearing:
    """A side that is missing from `lawyers` has one of the `people`. `others` are the seats beside the lawyers'."""

    def __init__(
        self,
        suit: Suit,
        court: Court,
        gateway: Gateway,
        lawyers: Mapping[Side, Lawyer],
        people: Mapping[Side, Person] | None = None,
        others: Sequence[str] = EVERYONE,
    ) -> None:
        self.suit, self.court, self.gateway, self.lawyers = suit, court, gateway, lawyers
        self.say, self.law, self.papers, self.forms = court.say, court.law_for(suit), Papers(suit), Forms(court.length)
        self.recalled = {side: Memories() for side in lawyers}
        self._searches: dict[Side, str] = {}
        seats = [Seat(id=role, role=role, side=role if role in SIDES else "") for role in others]
        for side in SIDES:
            name = lawyers[side].name if side in lawyers else ""
            seats.append(Seat(id=seat_of(side), role=LAWYER, side=side, name=name))
        self.proceeding = Proceeding(
            KIND,
            suit.name,
            seats,
            gateway,
            people={seat_of(side): person for side, person in (people or {}).items()},
            seed=court.seed,
            screen=partial(neutral, record=self.papers.whole),
        )
        self.proceeding.set_background(*self.papers.sections)

    @property
    def issues(self) -> list[Issue]:
        return self.proceeding.transcript.issues

    def invitation(
        self, seat: str, phase: str, prompt: str, reply: Any, accept: Callable[..., Speech], texts: int, **shown: Any
    ) -> Invitation[Any]:
        """`texts` is how many texts of full length the reply may hold."""
        shown |= {"papers": self.papers.text, "issues": {issue.id: issue.question for issue in self.issues}}
        return Invitation(seat, phase, PROMPTS / f"{prompt}.md.jinja", reply, accept, shown, self.forms.tokens(texts))

    def cites(self, text: str, view: View, passages: Sequence[str] = ()) -> list[Cite]:
        return cites_in(text, passages, self.papers, self.law, view)

    def prepare(self) -> None:
        def invite(side: Side) -> Invitation[Plan]:
            shown = {"side": side, "notes": notes(self._recall(side, self.suit.text))}
            return self.invitation(seat_of(side), "preparation", "plan", self.forms.plan(), accept, 2, **shown)

        def accept(plan: Plan, _: View) -> Speech:
            return Speech(self.say("ready"), strategy=plan.strategy)

        sides = [side for side in SIDES if side in self.lawyers]
        for side, plan in zip(sides, self.proceeding.take_together(*map(invite, sides)), strict=True):
            self._searches[side] = plan.search if plan else ""

    def hear_parties(self) -> None:
        form = self.forms.statement()
        self.proceeding.take_together(
            *(self.invitation(side, "pleading", "party", form, self.spoken, 1, side=side) for side in SIDES)
        )

    def spoken(self, statement: Statement, view: View) -> Speech:
        self.cites(statement.words, view)
        return Speech(statement.words)

    def list_disputes(self) -> None:
        """Where the judge gives no list, the one dispute is the claim itself."""

        def accept(reply: Disputes, view: View) -> Speech:
            lines = [f"I{number} {dispute.question}" for number, dispute in enumerate(reply.disputes, 1)]
            self.cites("\n".join(lines), view)
            return Speech("\n".join(lines))

        most = self.forms.most_disputes
        asked = self.invitation(JUDGE, "disputes", "disputes", self.forms.disputes(), accept, most, most=most)
        reply: Disputes | None = self.proceeding.take(asked)
        questions = [dispute.question for dispute in reply.disputes] if reply else [self.say("whole_claim")]
        self.proceeding.raise_issues(*(Issue(id=f"I{n}", question=each) for n, each in enumerate(questions, 1)))
        for issue, dispute in zip(self.issues, reply.disputes if reply else (), strict=False):
            self.note_belief(issue.id, dispute.favours, dispute.confidence)

    def note_belief(self, issue: str, favours: Side, confidence: int, reasons: str = "") -> None:
        after, position = len(self.proceeding.transcript.turns), self.say(f"favours.{favours}")
        belief = Checkpoint(after_turn=after, issue=issue, position=position, confidence=confidence, reasons=reasons)
        self.proceeding.note_beliefs(belief)

    def argue(self) -> None:
        """One round: the plaintiff's lawyer, and then the defendant's."""
        for side in SIDES:
            points = self.proceeding.view(seat_of(side), "argument").points.values()
            theirs = [point for turn, point in points if turn.seat != seat_of(side)]
            ids = [issue.id for issue in self.issues]
            form = self.forms.argument(ids, self.papers.by_id, [point.id for point in theirs])
            about = [self._searches.get(side, ""), *(issue.question for issue in self.issues)]
            query = "\n".join([*about, *(point.text for point in theirs[-len(ids) :])])
            shown = {"side": side, "notes": notes(self._recall(side, query)) if side in self.lawyers else []}
            self.proceeding.take(
                self.invitation(seat_of(side), "argument", "argue", form, self._argued, len(ids), **shown)
            )

    def _argued(self, argument: Argument, view: View) -> Speech:
        own = {id: point.text for id, (turn, point) in view.points.items() if turn.seat == view.seat.id}
        pleaded, points = word_pairs(self.suit.text), []
        for said in argument.points:
            answers = said.answers.strip().upper()
            if answers and (answers in own or answers not in view.points):
                raise Rejected(f"the other side has made no point {quoted(said.answers)}")
            if old := next((id for id, text in own.items() if restates(said.text, text, pleaded)), None):
                raise Rejected(f"the point on {said.issue} only says {old} again; answer, or add something new")
            cites = self.cites(said.text, view, said.passages)
            points.append(Point(issue=said.issue, answers=answers, text=said.text, cites=cites))
        return Speech(points=points)

    def _recall(self, side: Side, query: str) -> Memories:
        found = self.lawyers[side].recall(query, self.law)
        for store in STORES:
            so_far = getattr(self.recalled[side], store)
            so_far += [each for each in getattr(found, store) if each not in so_far]
        return found
