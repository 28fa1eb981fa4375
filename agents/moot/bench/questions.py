"""Multiple choice. Each lawyer gets the same prompt, with whatever it recalls for the question."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from string import ascii_uppercase
from typing import Annotated, Any, ClassVar

from pydantic import BaseModel, BeforeValidator, Field, ValidationInfo, create_model, field_validator

from lexhorn.adjudicator.case import Text
from lexhorn.adjudicator.literals import plain, quoted
from lexhorn.agents.counsel.replies import Reply, one_of
from lexhorn.agents.llm.gateway import Gateway, NoValidReply
from lexhorn.agents.moot.bench.chance import interval, sign_test
from lexhorn.agents.moot.court import Court
from lexhorn.agents.moot.hearing import LAWYER
from lexhorn.agents.moot.lawyers import Lawyer, notes
from lexhorn.agents.moot.rows import Row
from lexhorn.agents.moot.suits import LONGEST_PLEADING

PROMPTS = Path(__file__).parent / "prompts"
ANSWER_TOKENS = 32
Wording = Annotated[Text, Field(max_length=LONGEST_PLEADING)]


def _lettered(options: Any) -> Any:
    if not isinstance(options, list | dict) or not 2 <= len(options) <= len(ascii_uppercase):
        raise ValueError("from 2 to 26 options are needed here, as a list or by letter")
    pairs = options.items() if isinstance(options, dict) else zip(ascii_uppercase, options, strict=False)
    lettered = {plain(letter).upper(): text for letter, text in pairs}
    if len(lettered) < len(options) or not lettered.keys() <= set(ascii_uppercase):
        raise ValueError("each option needs a letter of its own")
    return dict(sorted(lettered.items()))


class Question(Row):
    """One that is set in a trial has its `background`, the `focus` of dispute and the `record` of argument."""

    spellings: ClassVar[dict[str, str]] = {"choices": "options"}

    question: Annotated[Wording, Field(min_length=1)]
    options: Annotated[dict[str, Wording], BeforeValidator(_lettered)]
    answer: Text
    background: Wording = ""
    focus: Wording = ""
    record: Wording = ""
    kind: Text = ""

    @field_validator("answer")
    @classmethod
    def _is_an_option(cls, answer: str, known: ValidationInfo) -> str:
        letter, options = plain(answer).upper(), known.data.get("options")
        if options and letter not in options:
            raise ValueError(f"{quoted(answer)} is not one of the letters {', '.join(options)}")
        return letter

    @property
    def shown(self) -> dict[str, Any]:
        return self.model_dump(include={"background", "focus", "record", "question", "options"}, exclude_defaults=True)


class Score(BaseModel):
    """`better` and `worse` count the questions on which it and the base lawyer differ, and `p` tests that split."""

    lawyer: str
    asked: int
    right: int
    unanswered: int
    accuracy: float
    interval: tuple[float, float]
    by_kind: dict[str, float]
    better: int
    worse: int
    p: float


def examine(
    questions: Sequence[Question],
    lawyers: Sequence[Lawyer],
    court: Court,
    fresh: Callable[[], Gateway],
    on_question: Callable[[], None] = lambda: None,
) -> list[Score]:
    """The first lawyer is the base. A question with no valid answer counts as wrong."""
    answers = []
    for question in questions:
        gateway = fresh()
        query = "\n".join([question.background, question.focus, question.record, question.question])
        recalled = [notes(each.recall("\n".join([query, *question.options.values()]), court.law)) for each in lawyers]
        # Lawyers who recall the same are asked once, or the model's own noise would pass for a difference.
        different = [each for place, each in enumerate(recalled) if each not in recalled[:place]]
        given = gateway.together(*(partial(_answer, question, each, gateway, court.seed) for each in different))
        answers.append([given[different.index(each)] for each in recalled])
        on_question()
    by_lawyer = list(zip(*answers, strict=True))
    return [_score(each.name, own, by_lawyer[0], questions) for each, own in zip(lawyers, by_lawyer, strict=True)]


def _answer(question: Question, recalled: list[dict[str, Any]], gateway: Gateway, seed: int) -> str | None:
    form = create_model("Choice", __base__=Reply, answer=one_of(question.options))
    shown: dict[str, Any] = {"question": question.shown, "notes": recalled}
    try:
        reply = gateway.ask(LAWYER, PROMPTS / "question.md.jinja", form, seed=seed, max_tokens=ANSWER_TOKENS, **shown)
    except NoValidReply:
        return None
    return str(dict(reply)["answer"])


def _score(name: str, own: Sequence[str | None], base: Sequence[str | None], questions: Sequence[Question]) -> Score:
    marks = [(a == q.answer, b == q.answer) for a, b, q in zip(own, base, questions, strict=True)]
    right, asked, pairs = sum(mark for mark, _ in marks), len(marks), Counter(marks)
    kinds = Counter(question.kind for question in questions if question.kind)
    passed = Counter(question.kind for question, (mark, _) in zip(questions, marks, strict=True) if mark)
    return Score(
        lawyer=name,
        asked=asked,
        right=right,
        unanswered=own.count(None),
        accuracy=right / asked,
        interval=interval(right, asked),
        by_kind={kind: passed[kind] / count for kind, count in sorted(kinds.items())},
        better=pairs[True, False],
        worse=pairs[False, True],
        p=sign_test(pairs[True, False], pairs[False, True]),
    )
