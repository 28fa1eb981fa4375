"""The pleadings in numbered passages. A speaker cites a number, and so cannot alter the words."""

from collections.abc import Iterator

from lexhorn.agents.moot.suits import Suit
from lexhorn.agents.proceedings import Cite, Section
from lexhorn.agents.verification.records import Record, Text

LONGEST_LINE = 200


class Papers:
    def __init__(self, suit: Suit) -> None:
        self.suit = suit
        self.whole = Record({"complaint": suit.complaint, "defence": suit.defence})
        numbered = {name: list(_passages(text)) for name, text in self.whole.texts.items()}
        self.by_id = {cite.id: cite for cites in numbered.values() for cite in cites}
        self.sections = [Section(title=name, lines=[f"{c.id} {c.text}" for c in cs]) for name, cs in numbered.items()]
        self.text = "\n".join(line for section in self.sections for line in section.lines)

    def cite(self, written: str) -> Cite:
        """One that the pleadings lack has no place, and so is unverified."""
        return self.by_id.get(written.strip().upper(), Cite(text=written))


def _passages(text: Text) -> Iterator[Cite]:
    """A line each, or a sentence each where the line is long."""
    pieces = (
        (number, piece.strip())
        for number, line in enumerate(text.text.split("\n"), 1)
        for piece in ([line] if len(line) <= LONGEST_LINE else (line[a:b] for a, b in Text("", line).sentences))
        if piece.strip()
    )
    for count, (number, piece) in enumerate(pieces, 1):
        yield Cite(id=f"{text.name[0].upper()}{count}", text=piece, place=f"{text.name}:{number}")
