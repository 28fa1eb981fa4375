"""An official text as articles, paragraphs and items, each line with its place."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from lexhorn.agents.documents.sections import HALF_WIDTH
from lexhorn.agents.verification.findings import Place
from lexhorn.agents.verification.style import Style, article_id


@dataclass(frozen=True, slots=True)
class Line:
    """`text` is half-width, for patterns. `written` is as long, and as the source has it."""

    text: str
    written: str
    file: str
    number: int

    @property
    def place(self) -> Place:
        return Place(file=self.file, line=self.number)

    def cut(self, start: int, end: int | None = None) -> "Line":
        return Line(self.text[start:end], self.written[start:end], self.file, self.number)


# The opening words, and then the items.
Paragraph = list[Line]
Provision = list[Paragraph]


def lines_of(text: str, file: str) -> list[Line]:
    stripped = ((number, line.strip().replace("**", "")) for number, line in enumerate(text.split("\n"), 1))
    return [Line(line.translate(HALF_WIDTH), line, file, number) for number, line in stripped if line]


def paragraphs_of(lines: Iterable[Line], style: Style) -> Provision:
    paragraphs: Provision = []
    for line in lines:
        if paragraphs and style.texts.item.match(line.text):
            paragraphs[-1].append(line)
        elif line.text:
            paragraphs.append([line])
    return paragraphs


def provisions_of(lines: list[Line], style: Style) -> dict[str, Provision]:
    """Where a number comes twice, as in a decision that reprints the text it amends, the later one stands."""
    words = style.texts
    heading = words.article if any(words.article.match(line.text) for line in lines) else words.point
    bodies: dict[str, list[Line]] = {}
    body: list[Line] = []
    for line in lines:
        if found := heading.match(line.text):
            body = bodies[article_id(found["number"], found.groupdict().get("insert"))] = [line.cut(found.end())]
        elif words.division.match(line.text) and heading is words.article:
            body = []
        else:
            body.append(line)
    return {id: paragraphs for id, body in bodies.items() if (paragraphs := paragraphs_of(body, style))}


def flat(provision: Provision) -> Iterator[Line]:
    return (line for paragraph in provision for line in paragraph)
