"""Questions about a case: why, why not, and what to ask next."""

from collections.abc import Callable, Iterator
from typing import Annotated

from pydantic import Field

from lexhorn.adjudicator.case import Case, Name, Written
from lexhorn.adjudicator.documents import CaseError
from lexhorn.adjudicator.literals import quoted
from lexhorn.adjudicator.questions.inquiry import Inquiry
from lexhorn.adjudicator.questions.interview import next_query
from lexhorn.adjudicator.result import Defendant, Part, Result
from lexhorn.agents.answers import Answers, in_words, outcome_in_words
from lexhorn.agents.phrases import Language
from lexhorn.agents.pipeline import decide
from lexhorn.cli.naming import rules_called
from lexhorn.cli.service.law import FactSchema, fact_schema
from lexhorn.compiler.quantities import BOOLEAN, CHOICE
from lexhorn.compiler.rules import Pack
from lexhorn.grammar import limits
from lexhorn.grammar.source import suggest


class AboutCase(Written):
    case: Case

    def decided(self, pack: Pack) -> Result:
        try:
            return decide(self.case, pack)
        except CaseError as fault:
            raise fault.under("case") from None


class Why(AboutCase):
    defendant: Annotated[Name | None, Field(description="Only this one.")] = None
    lang: Language = "en"


class WhyNot(Why):
    article: Annotated[Name, Field(description="Its number, or the name of its charge.")]


class NextQuestion(Why):
    asked: list[str] = Field(default_factory=list, max_length=limits.FACTS, description="Questions not to ask again.")
    presumed: Annotated[bool, Field(description="Also ask about presumptions that matter.")] = False


class Reason(Part):
    defendant: str
    verdict: str
    lines: list[str]


class Reasons(Part):
    answers: list[Reason]


class Asking(Part):
    """`answers` are the stretches that the law tells apart. For a parameter they are regions."""

    name: str
    act: str | None
    action: str | None
    fact: FactSchema
    answers: list[str]


class Standing(Part):
    """`question` is null once no answer could change the outcome."""

    defendant: str
    verdict: str
    outcome: str
    question: Asking | None


class Standings(Part):
    defendants: list[Standing]


def why(asked: Why, pack: Pack) -> Reasons:
    return _reasons(asked, pack, Answers.why)


def why_not(asked: WhyNot, pack: Pack) -> Reasons:
    ids = rules_called(asked.article, pack)
    return _reasons(asked, pack, lambda answers, found, inquiry: answers.why_not(found, inquiry, ids))


def next_question(asked: NextQuestion, pack: Pack) -> Standings:
    answers, standings = _answers(asked, pack), []
    for found, inquiry in answers.each_defendant():
        if asked.defendant not in (None, found.name):
            continue
        if isinstance(found, Defendant):
            outcome, question = outcome_in_words(inquiry.outcome, answers.say), _asking(asked, inquiry, answers)
        else:
            outcome, question = answers.say("verdict.inconsistent"), None
        standings.append(Standing(defendant=found.name, verdict=found.verdict, outcome=outcome, question=question))
    return Standings(defendants=standings)


def _answers(asked: Why, pack: Pack) -> Answers:
    result, name = asked.decided(pack), asked.defendant
    names = [defendant.name for defendant in result.defendants]
    if not names:
        raise CaseError(("case",), "names no defendant")
    if name is not None and name not in names:
        raise CaseError(("defendant",), f"the case has no {quoted(name)}; {suggest(name, names)}")
    return Answers(result, pack, asked.lang)


def _reasons(asked: Why, pack: Pack, answer: Callable[[Answers, Defendant, Inquiry], Iterator[str]]) -> Reasons:
    answers, reasons = _answers(asked, pack), []
    for found, inquiry in answers.each_defendant():
        if asked.defendant in (None, found.name):
            lines = answer(answers, found, inquiry) if isinstance(found, Defendant) else answers.clash(found)
            reasons.append(Reason(defendant=found.name, verdict=found.verdict, lines=list(lines)))
    return Reasons(answers=reasons)


def _asking(asked: NextQuestion, inquiry: Inquiry, answers: Answers) -> Asking | None:
    if (query := next_query(inquiry, set(asked.asked), presumed=asked.presumed)) is None:
        return None
    subject, fact = query.subject, query.subject.fact
    stretches = [] if fact.type.kind in (BOOLEAN, CHOICE) else query.answers
    listed = fact.type.choices or (("true", "false") if fact.type.kind == BOOLEAN else sorted(fact.regional))
    return Asking(
        name=subject.name,
        act=subject.act,
        action=inquiry.dossier.acts[subject.act].action if subject.act else None,
        fact=fact_schema(fact, answers.pack),
        answers=[*listed, *(in_words(values, fact, answers.say) for values in stretches)],
    )
