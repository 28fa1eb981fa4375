"""Gives seats the floor, and keeps what is accepted from them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, ValidationError

from lexhorn.agents.llm.gateway import Gateway, NoValidReply, Rejected
from lexhorn.agents.proceedings.transcript import Checkpoint, Issue, Point, Seat, Section, Strategy, Transcript, Turn
from lexhorn.agents.proceedings.views import View, view_for

Reply = TypeVar("Reply", bound=BaseModel)
PERSON_ATTEMPTS = 5
MALFORMED = "the reply was not in the form that was asked for"


@dataclass(frozen=True)
class Speech:
    """An accepted reply, with what is public apart from what is private."""

    words: str = ""
    points: Sequence[Point] = ()
    strategy: str = ""


@dataclass(frozen=True)
class Invitation(Generic[Reply]):
    """One turn to take. The prompt gets `view` and the `variables`. `accept` refuses by raising `Rejected`."""

    seat: str
    phase: str
    prompt: Path
    reply: type[Reply]
    accept: Callable[[Reply, View], Speech]
    variables: Mapping[str, Any] = field(default_factory=dict)
    max_tokens: int = 1024


# Is shown what a model would be, and why the last attempt was refused. Gives the reply's fields, or None to pass.
Person = Callable[[Invitation[Any], View, str], Mapping[str, Any] | None]


class Proceeding:
    """`people` sit in the seats that they are keyed by, and are held to the same rules as a model.

    `screen` rewrites a speech for the other sides' eyes. The transcript keeps it as it was said.
    """

    def __init__(
        self,
        kind: str,
        title: str,
        seats: Sequence[Seat],
        gateway: Gateway,
        *,
        people: Mapping[str, Person] | None = None,
        seed: int = 0,
        screen: Callable[[str], str] = str,
        on_turn: Callable[[Turn], None] | None = None,
    ) -> None:
        self._gateway, self._people, self._seed = gateway, people or {}, seed
        self._screen, self._on_turn = screen, on_turn
        self.seats = {seat.id: self._filled(seat) for seat in seats}
        if unknown := self._people.keys() - self.seats.keys():
            raise ValueError(f"no seat is called {', '.join(sorted(unknown))}")
        self.transcript = Transcript(kind=kind, title=title, seats=list(self.seats.values()))

    def view(self, seat: str, phase: str) -> View:
        return view_for(self.seats[seat], phase, self.transcript, self._screen)

    def take(self, invitation: Invitation[Reply]) -> Reply | None:
        """The accepted reply. None where there was none, and the turn is then forfeited."""
        reply: Reply | None = self.take_together(invitation)[0]
        return reply

    def take_together(self, *invitations: Invitation[Any]) -> list[Any]:
        """None of these turns is shown to another of them, so nobody has the last word."""
        hearings = [partial(self._hear, each, self.view(each.seat, each.phase)) for each in invitations]
        in_turn = len(hearings) == 1 or any(each.seat in self._people for each in invitations)
        heard = [hear() for hear in hearings] if in_turn else self._gateway.together(*hearings)
        for invitation, (_, speech, refusals) in zip(invitations, heard, strict=True):
            self.enter(invitation.seat, invitation.phase, speech, refusals)
        return [reply for reply, _, _ in heard]

    def enter(self, seat: str, phase: str, speech: Speech | None, refusals: Sequence[str] = ()) -> Turn:
        """Also for words that need no model, such as a clerk's. With no speech, the turn is forfeited."""
        turns, said = self.transcript.turns, speech or Speech()
        first = 1 + sum(len(turn.points) for turn in turns)
        turn = Turn(
            number=len(turns) + 1,
            seat=self.seats[seat].id,
            phase=phase,
            words=said.words,
            points=[point.model_copy(update={"id": f"P{number}"}) for number, point in enumerate(said.points, first)],
            refusals=list(refusals),
            forfeited=speech is None,
        )
        self._add("turns", turn)
        if said.strategy:
            self._add("strategies", Strategy(turn=turn.number, seat=seat, text=said.strategy))
        if self._on_turn:
            self._on_turn(turn)
        return turn

    def raise_issues(self, *issues: Issue) -> None:
        self._add("issues", *issues)

    def note_beliefs(self, *checkpoints: Checkpoint) -> None:
        self._add("checkpoints", *checkpoints)

    def set_background(self, *sections: Section) -> None:
        self._add("background", *sections)

    def conclude(self, *sections: Section, warnings: Sequence[str] = ()) -> Transcript:
        self._add("outcome", *sections)
        self._add("warnings", *warnings)
        return self.transcript

    def _add(self, key: str, *entries: object) -> None:
        self.transcript = self.transcript.model_copy(update={key: [*getattr(self.transcript, key), *entries]})

    def _filled(self, seat: Seat) -> Seat:
        player = {"person": True} if seat.id in self._people else {"model": self._gateway.model_of(seat.role)}
        return seat.model_copy(update=player)

    def _hear(self, invitation: Invitation[Reply], view: View) -> tuple[Reply | None, Speech | None, list[str]]:
        refusals: list[str] = []
        accepted: list[Speech] = []

        def check(reply: Reply) -> None:
            try:
                accepted.append(invitation.accept(reply, view))
            except Rejected as refusal:
                refusals.append(str(refusal))
                raise

        if person := self._people.get(invitation.seat):
            reply = _ask_person(person, invitation, view, check, refusals)
        else:
            try:
                reply = self._gateway.ask(
                    view.seat.role,
                    invitation.prompt,
                    invitation.reply,
                    check=check,
                    seed=self._seed,
                    max_tokens=invitation.max_tokens,
                    view=view,
                    **invitation.variables,
                )
            except NoValidReply:
                # The error may quote the reply, and so a private strategy.
                return None, None, refusals or [MALFORMED]
        return reply, None if reply is None else accepted[-1], refusals


def _ask_person(
    person: Person, invitation: Invitation[Reply], view: View, check: Callable[[Reply], None], refusals: list[str]
) -> Reply | None:
    for _ in range(PERSON_ATTEMPTS):
        if (fields := person(invitation, view, refusals[-1] if refusals else "")) is None:
            return None
        try:
            check(reply := invitation.reply.model_validate(fields))
        except ValidationError as invalid:
            error = invalid.errors()[0]
            refusals.append(f"{'.'.join(map(str, error['loc']))}: {error['msg']}")
        except Rejected:
            continue
        else:
            return reply
    return None
