"""The forms of reply. Both lawyers get the same, so neither can say more than the other."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any, TypeVar

from pydantic import Field, StringConstraints, create_model

from lexhorn.agents.counsel.replies import Reply, one_of
from lexhorn.agents.moot.suits import Side

MOST_DISPUTES, MOST_PASSAGES, MOST_NOTES, LONGEST_TERM = 4, 3, 5, 120
# A small bound on length also bounds the lists, so that a weak model's reply ends.
CHARACTERS_AN_ENTRY = 100
# Room for one entry's keys. A character of Chinese can cost two tokens.
ENTRY_TOKENS, TOKENS_A_CHARACTER = 80, 2
Percent = Annotated[int, Field(ge=0, le=100)]
Sum = Annotated[float, Field(ge=0)]
Form = TypeVar("Form", bound=Reply)


class Plan(Reply):
    strategy: str
    search: str


class Statement(Reply):
    words: str


class Dispute(Reply):
    question: str
    favours: Side
    confidence: Percent


class Disputes(Reply):
    disputes: list[Dispute]


class Submission(Reply):
    issue: str
    answers: str = ""
    passages: list[str]
    text: str


class Argument(Reply):
    points: list[Submission]


class Finding(Reply):
    reasons: str
    favours: Side
    confidence: Percent


class Award(Reply):
    principal: Sum
    interest: Sum
    yearly_percent: Sum


class Lesson(Reply):
    situation: str
    lesson: str


class Digest(Reply):
    background: str
    category: str
    keywords: list[str]
    quick_response_points: list[str]
    response_directions: list[str]


class Reflection(Reply):
    own: Lesson
    opponent: Lesson
    case: Digest
    provisions: list[str]
    search: str


class Forms:
    def __init__(self, length: int) -> None:
        self.length, self.entries = length, 1 + length // CHARACTERS_AN_ENTRY
        self.most_disputes, self.most_passages = min(MOST_DISPUTES, self.entries), min(MOST_PASSAGES, self.entries)
        self.text, self.term = _text(length), _text(min(length, LONGEST_TERM))

    def tokens(self, texts: int) -> int:
        return texts * (ENTRY_TOKENS + TOKENS_A_CHARACTER * self.length)

    def plan(self) -> type[Plan]:
        return _narrowed(Plan, strategy=self.text, search=self.term)

    def statement(self) -> type[Statement]:
        return _narrowed(Statement, words=self.text)

    def disputes(self) -> type[Disputes]:
        return _narrowed(Disputes, disputes=_list(_narrowed(Dispute, question=self.text), 1, self.most_disputes))

    def argument(self, issues: Sequence[str], passages: Iterable[str], answerable: Sequence[str]) -> type[Argument]:
        point = _narrowed(
            Submission,
            issue=one_of(issues),
            answers=(_offered(["", *answerable]), ""),
            passages=_list(_offered(passages), 0, self.most_passages),
            text=self.text,
        )
        return _narrowed(Argument, points=_list(point, 1, len(issues)))

    def findings(self, issues: Sequence[str], **more: Any) -> type[Reply]:
        """One finding for each issue, under its id."""
        return _narrowed(Reply, **dict.fromkeys(issues, _narrowed(Finding, reasons=self.text)), **more)

    def reflection(self) -> type[Reflection]:
        most, lesson = min(MOST_NOTES, self.entries), _narrowed(Lesson, situation=self.term, lesson=self.text)
        terms = _list(self.term, 1, most)
        lists = dict.fromkeys(("keywords", "quick_response_points", "response_directions"), terms)
        case = _narrowed(Digest, background=self.text, category=self.term, **lists)
        provisions = _list(_text(LONGEST_TERM if most > 1 else self.length), 0, most)
        return _narrowed(Reflection, own=lesson, opponent=lesson, case=case, provisions=provisions, search=self.term)


def _narrowed(base: type[Form], **fields: Any) -> type[Form]:
    return create_model(base.__name__, __base__=base, **fields)


def _text(length: int) -> Any:
    return Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=length)]


def _list(item: Any, least: int, most: int) -> Any:
    return list[item], Field(min_length=least, max_length=most)


def _offered(names: Iterable[str]) -> Any:
    """The schema lists the names. Any other still gets through, to be refused with its reason."""
    return Annotated[str, Field(max_length=40, json_schema_extra={"enum": [*names]})]
