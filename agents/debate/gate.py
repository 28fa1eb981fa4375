"""What is worth debating: the facts that the kernel says can change the ruling, and citations that failed a check."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from pydantic import BaseModel

from lexhorn.adjudicator.claims import Subject
from lexhorn.adjudicator.questions.inquiry import Inquiry
from lexhorn.adjudicator.result import Defendant, Result
from lexhorn.adjudicator.sentencing import imposed_by
from lexhorn.agents.answers import in_words, outcome_in_words
from lexhorn.agents.debate.options import options_for
from lexhorn.agents.debate.record import stated
from lexhorn.agents.phrases import Language, Phrases, printable
from lexhorn.agents.proceedings import Issue
from lexhorn.agents.proceedings.wording import Words
from lexhorn.agents.verification.findings import CheckedCitation
from lexhorn.compiler.domain import Domain
from lexhorn.compiler.evaluate import Imposed
from lexhorn.compiler.rules import Pack
from lexhorn.compiler.vocabulary import OCCURRED

MOST_ISSUES, MOST_OPTIONS, QUOTED_CHARACTERS = 6, 16, 80
Kind = Literal["fact", "quote", "citation"]
Why = Literal["harmless", "parameter", "inconsistent", "unchoosable", "too_many", "unverified"]


def words_of(lang: Language) -> Words:
    return Words(lang, "lexhorn.agents.debate")


class LeftOut(BaseModel, frozen=True):
    """Something open that is not debated."""

    defendant: str | None
    about: str
    why: Why
    message: str


@dataclass(frozen=True)
class Dispute:
    """`about` is a fact's name, a misquoted fact's id, or a citation as written."""

    kind: Kind
    issue: Issue
    about: str
    defendant: str | None = None
    # The option that would change nothing, where there is one.
    standing: str | None = None
    subject: Subject | None = None
    values: Mapping[str, Domain] = field(default_factory=dict)
    # For the advocates alone: what each option would lead to, and what each side has claimed.
    stakes: Mapping[str, str] = field(default_factory=dict)
    claimed: Mapping[str, list[str]] = field(default_factory=dict)


@dataclass(frozen=True)
class Candidate:
    inquiry: Inquiry
    subject: Subject
    articles: list[str]
    sentence: Imposed | None
    settled: bool = False


class Gate:
    """Ungated, the settled facts that the ruling reads are let in as well. That is for measuring the gate's worth."""

    def __init__(
        self, result: Result, pack: Pack, citations: Sequence[CheckedCitation], lang: Language, gated: bool = True
    ) -> None:
        self._result, self._say, self._phrases = result, words_of(lang), Phrases(pack, lang)
        self._facts = {fact.id: fact for fact in result.facts}
        self.disputes: list[Dispute] = []
        self.left_out: list[LeftOut] = []
        candidates: list[Candidate] = []
        for defendant, inquiry in zip(result.defendants, Inquiry.of(result, pack), strict=True):
            if isinstance(defendant, Defendant):
                candidates += self._candidates(defendant, inquiry, gated)
            else:
                self._leave(defendant.name, ", ".join(defendant.clash), "inconsistent")
        self._admit_quotes()
        self._admit_citations(citations)
        for candidate in sorted(candidates, key=self._rank):
            self._admit_fact(candidate)

    @property
    def reason(self) -> str:
        return self._say("gate.open", len(self.disputes)) if self.disputes else self._say("gate.shut")

    def _candidates(self, defendant: Defendant, inquiry: Inquiry, gated: bool) -> Iterator[Candidate]:
        (_, values), decisive = inquiry.heard, {q.fact.name: q.articles for q in defendant.questions}
        subjects, sentence = _subjects(inquiry), imposed_by(defendant.sentence, inquiry.setting.pack)
        for name, articles in decisive.items():
            if name in subjects:
                yield Candidate(inquiry, subjects[name], articles, sentence)
            else:
                self._leave(defendant.name, name, "parameter")
        for subject in (subject for subject in values.spoken_of() if subject.name not in decisive):
            claims = values.claims(subject)
            if not gated and not any(claim.side == "court" for claim in claims):
                read = [each.id for each in defendant.articles] + [each.id for each in defendant.excluded]
                yield Candidate(inquiry, subject, read, sentence, settled=True)
            elif values.domain(subject).only is None and len({claim.values for claim in claims}) > 1:
                self._leave(defendant.name, subject.name, "harmless")

    @staticmethod
    def _rank(candidate: Candidate) -> tuple[bool, bool, bool]:
        """First what somebody has claimed, and of that what bears on an offence."""
        hearing, values = candidate.inquiry.heard
        offence = any(rule.is_offence for id in candidate.articles for rule, _ in hearing.applied.get(id, ()))
        return candidate.settled, not values.claims(candidate.subject), not offence

    def _admit_fact(self, candidate: Candidate) -> None:
        inquiry, subject, name = candidate.inquiry, candidate.subject, candidate.inquiry.dossier.name
        if not self._has_room(name, subject.name):
            return
        now = inquiry.domain(subject)
        within = subject.fact.domain if candidate.settled else now
        parts = options_for(inquiry, subject, within, candidate.articles, candidate.sentence)
        values = {printable(in_words(part, subject.fact, self._phrases)): part for part in parts}
        if not 2 <= len(values) <= MOST_OPTIONS:
            self._leave(name, subject.name, "unchoosable")
            return
        claimed: dict[str, list[str]] = {}
        for claim in inquiry.heard[1].claims(subject):
            claimed.setdefault(claim.side, []).append(in_words(claim.values, subject.fact, self._phrases))
        outcomes = {option: inquiry.supposing({subject: part}).outcome for option, part in values.items()}
        dispute = Dispute(
            kind="fact",
            issue=self._issue(self._question(inquiry, subject), list(values)),
            about=subject.name,
            defendant=name,
            standing=next((option for option, part in values.items() if part & now == now), None),
            subject=subject,
            values=values,
            stakes={option: outcome_in_words(outcome, self._phrases) for option, outcome in outcomes.items()},
            claimed=claimed,
        )
        self.disputes.append(dispute)

    def _question(self, inquiry: Inquiry, subject: Subject) -> str:
        dossier = inquiry.dossier
        question = self._say("question.fact", dossier.name, self._phrases.aside(subject.name, subject.fact.description))
        if subject.act and subject.fact.name == OCCURRED:
            action = inquiry.setting.pack.vocabulary.actions[dossier.acts[subject.act].action]
            question = self._say(
                "question.occurred", dossier.name, self._phrases.aside(subject.act, action.description)
            )
        actions = [act.action for act in dossier.acts.values()]
        if subject.act is None or actions.count(dossier.acts[subject.act].action) == 1:
            return question
        # Of several like acts, a name alone does not say which is meant.
        told = (f for f in self._result.facts if f.actor == dossier.name and (f.act or f.action) == subject.act)
        quote = next((fact.quote for fact in told if fact.quote), None)
        return self._say("question.act", question, subject.act, quote[:QUOTED_CHARACTERS]) if quote else question

    def _admit_quotes(self) -> None:
        for warning in (warning for warning in self._result.warnings if warning.code == "quote"):
            fact = self._facts[warning.details["fact"]]
            if fact.id and fact.side != "court" and self._has_room(fact.actor, fact.id):
                yes, no = self._say("option.borne_out"), self._say("option.not_borne_out")
                issue = self._issue(self._say("question.quote", stated(fact)), [yes, no])
                stakes = {yes: self._say("stake.kept"), no: self._say("stake.struck")}
                dispute = Dispute("quote", issue, fact.id, fact.actor, yes, stakes=stakes, claimed={fact.side: [yes]})
                self.disputes.append(dispute)

    def _admit_citations(self, citations: Sequence[CheckedCitation]) -> None:
        for written, status in dict.fromkeys((citation.written, citation.status) for citation in citations):
            if status == "unverified":
                self._leave(None, written, "unverified")
            elif status == "failed" and self._has_room(None, written):
                options = [self._say("option.sound"), self._say("option.unsound")]
                self.disputes.append(
                    Dispute("citation", self._issue(self._say("question.citation", written), options), written)
                )

    def _issue(self, question: str, options: list[str]) -> Issue:
        return Issue(id=f"I{len(self.disputes) + 1}", question=printable(question), options=options)

    def _has_room(self, defendant: str | None, about: str) -> bool:
        if len(self.disputes) == MOST_ISSUES:
            self._leave(defendant, about, "too_many")
        return len(self.disputes) < MOST_ISSUES

    def _leave(self, defendant: str | None, about: str, why: Why) -> None:
        named = self._phrases("pair", defendant, about) if defendant else about
        message = self._say(f"left_out.{why}", named, MOST_ISSUES)
        self.left_out.append(LeftOut(defendant=defendant, about=about, why=why, message=message))


def _subjects(inquiry: Inquiry) -> dict[str, Subject]:
    """Every fact of the actor and of the acts, by the name that `depends_on` gives it."""
    vocabulary = inquiry.setting.pack.vocabulary
    subjects = [Subject(None, fact) for fact in vocabulary.actor.values()]
    for name, act in inquiry.dossier.acts.items():
        subjects += [Subject(name, fact) for fact in vocabulary.actions[act.action].facts.values()]
    return {subject.name: subject for subject in subjects}
