"""What a debate gives."""

from collections.abc import Iterator, Sequence
from typing import Self

from pydantic import BaseModel

from lexhorn.adjudicator.case import Fact
from lexhorn.adjudicator.result import Defendant, Result, Span
from lexhorn.agents.debate.decisions import Decision
from lexhorn.agents.debate.gate import LeftOut, words_of
from lexhorn.agents.llm.gateway import Call
from lexhorn.agents.phrases import Language, Phrases
from lexhorn.agents.proceedings import Section, Transcript
from lexhorn.agents.verification.findings import Assurance
from lexhorn.agents.verification.panel import panel_words
from lexhorn.compiler.rules import Pack


class Usage(BaseModel, frozen=True):
    """A reply from the cache counts its tokens, and costs nothing."""

    calls: int = 0
    tokens: int = 0
    cost: float = 0
    seconds: float = 0

    @classmethod
    def of(cls, calls: Sequence[Call]) -> Self:
        return cls(
            calls=len(calls),
            tokens=sum(call.prompt_tokens + call.completion_tokens for call in calls),
            cost=sum(call.cost for call in calls),
            seconds=round(sum(call.seconds for call in calls), 3),
        )


class Ruled(BaseModel, frozen=True):
    """What a ruling comes to for one defendant. A debate `changed` a ruling if any of this differs."""

    name: str
    verdict: str
    charges: list[str] = []
    cited: list[str] = []
    range: list[Span] = []
    lawful_range: list[Span] = []


def ruled(result: Result) -> list[Ruled]:
    return [Ruled(**{key: value for key, value in each if key in Ruled.model_fields}) for each in result.defendants]


class Debate(BaseModel, frozen=True):
    """`result` is the ruling after the debate. Where the gate stayed shut it is the same as `before`."""

    case: str | None
    debated: bool
    reason: str
    left_out: list[LeftOut]
    decisions: list[Decision]
    findings: list[Fact]
    changed: bool
    usage: Usage
    assurance: Assurance | None
    transcript: Transcript
    before: Result
    result: Result


def sections(debate: Debate, pack: Pack, lang: Language) -> Iterator[Section]:
    """The outcome in words, for the transcript."""
    say, phrases, usage = words_of(lang), Phrases(pack, lang), debate.usage
    yield Section(title=say("heading.gate"), lines=[debate.reason, *(each.message for each in debate.left_out)])
    if debate.decisions:
        yield Section(title=say("heading.decisions"), lines=[x for d in debate.decisions for x in _decided(d, lang)])
    if lines := [say("omission", d.issue, o.about, o.text, o.place) for d in debate.decisions for o in d.omissions]:
        yield Section(title=say("heading.omissions"), lines=lines)
    lines = []
    for old, new, defendant in zip(ruled(debate.before), ruled(debate.result), debate.result.defendants, strict=True):
        was, now = _in_words(old, phrases), _in_words(new, phrases)
        lines.append(phrases("pair", new.name, now if old == new else say("shift", was, now)))
        if isinstance(defendant, Defendant) and defendant.questions:
            lines.append(say("still_open", phrases.join("list", (each.fact.name for each in defendant.questions))))
    yield Section(title="ruling", lines=lines or [say("nobody")])
    if debate.debated:
        yield Section(title="cost", lines=[say("usage", usage.calls, usage.tokens, usage.cost, usage.seconds)])


def _decided(decision: Decision, lang: Language) -> Iterator[str]:
    say, name = words_of(lang), panel_words(lang).label
    status = say(f"status.{decision.status}")
    yield say("decision", decision.issue, decision.about, decision.position or "-", status, decision.reason)
    for each in decision.review.sign_offs if decision.review else ():
        found = say("sign_off.found", each.quote, each.place) if each.place else say("sign_off.nothing")
        yield say("sign_off.line", name("role", each.role), each.model, name("answer", each.answer), found)


def _in_words(ruling: Ruled, say: Phrases) -> str:
    lawful = ruling.lawful_range and ruling.lawful_range != ruling.range
    return say.aside(
        say(f"verdict_word.{ruling.verdict}"),
        *ruling.charges,
        say.range(ruling.range) if ruling.range else "",
        say("pair", say("lawful_range"), say.range(ruling.lawful_range)) if lawful else "",
        say("pair", say("cited"), say.join("list", ruling.cited)) if ruling.cited else "",
    )
