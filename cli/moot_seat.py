"""A person in a lawyer's seat, at the terminal. The dialogue is on standard error."""

import re
import sys
from typing import Any

from lexhorn.adjudicator.literals import plain
from lexhorn.agents.moot.court import Court
from lexhorn.agents.moot.replies import Forms
from lexhorn.agents.proceedings import Seat, Transcript
from lexhorn.agents.proceedings.engine import Invitation
from lexhorn.agents.proceedings.text import turn_lines
from lexhorn.agents.proceedings.views import View
from lexhorn.agents.proceedings.wording import Words
from lexhorn.cli.common import STDIN_NAME, complain
from lexhorn.grammar.encoding import decode
from lexhorn.grammar.source import InputError

REFERENCE = re.compile(r"(?<![A-Z0-9])[CDP][0-9]{1,4}(?![A-Z0-9])")
LONGEST_LINE = 100_000


class Terminal:
    """Shows what a model in the seat would be shown. After the end of the input, every turn is passed."""

    def __init__(self, court: Court) -> None:
        self._court, self._last_shown, self._ended = court, 0, False

    def __call__(self, invitation: Invitation[Any], view: View, refusal: str) -> dict[str, Any] | None:
        say = self._court.say
        if self._ended:
            return None
        if not self._last_shown:
            complain(invitation.variables["papers"])
        self._show(view)
        seat = Words(self._court.lang).seat(view.seat)
        complain("\n" + (say("person.refused", refusal) if refusal else say("person.help", self._court.length, seat)))
        lines = {
            id: self._read(say("person.prompt", id, asked)) for id, asked in invitation.variables["issues"].items()
        }
        points = [self._point(id, line) for id, line in lines.items() if line]
        return {"points": points} if points else None

    def _show(self, view: View) -> None:
        seats = Transcript(kind="", seats=[Seat(id=turn.seat, role="") for turn in view.turns])
        for turn in (turn for turn in view.turns if turn.number > self._last_shown):
            complain("\n".join(["", *turn_lines(turn, seats, Words(self._court.lang))]))
            self._last_shown = turn.number

    def _read(self, prompt: str) -> str:
        while not self._ended:
            complain(prompt)
            line = sys.stdin.buffer.readline(LONGEST_LINE)
            self._ended = not line
            try:
                return decode(line, STDIN_NAME).strip()
            except InputError as fault:
                complain(fault)
        return ""

    def _point(self, issue: str, line: str) -> dict[str, Any]:
        named = list(dict.fromkeys(REFERENCE.findall(plain(line).upper())))
        answers = next((name for name in named if name.startswith("P")), "")
        passages = [name for name in named if not name.startswith("P")][: Forms(self._court.length).most_passages]
        return {"issue": issue, "answers": answers, "passages": passages, "text": line}
