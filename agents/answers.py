"""Why, why not, and what would change it, in words."""

from collections.abc import Iterator, Mapping, Sequence

from lexhorn.adjudicator.claims import Subject
from lexhorn.adjudicator.notices import Notices
from lexhorn.adjudicator.proof import Prover
from lexhorn.adjudicator.questions.fewest import to_establish, to_overturn
from lexhorn.adjudicator.questions.inquiry import Inquiry, Outcome
from lexhorn.adjudicator.questions.sweeps import turns
from lexhorn.adjudicator.ranges import spans
from lexhorn.adjudicator.result import Defendant, InconsistentDefendant, Result
from lexhorn.adjudicator.sentencing import imposed_by
from lexhorn.agents.phrases import Language, Phrases
from lexhorn.agents.report import INDENT, Report
from lexhorn.compiler.domain import Domain, Interval
from lexhorn.compiler.evaluate import Imposed
from lexhorn.compiler.quantities import BOOLEAN, CHOICE, DATE, show
from lexhorn.compiler.rules import Pack
from lexhorn.compiler.vocabulary import Fact


def in_words(values: Domain, fact: Fact, say: Phrases) -> str:
    """Such as "under 10 g". An end that is the fact's own goes unsaid."""
    currency, whole = say.vocabulary.currency, fact.domain.intervals
    if fact.type.kind in (BOOLEAN, CHOICE):
        chosen = (show(n, fact.type, currency) for n in range(len(fact.type.choices) or 2) if n in values)
        return say.value(" | ".join(chosen))

    def stretch(interval: Interval) -> str:
        low, high = (None if n is None else show(n, fact.type, currency, True) for n in (interval.low, interval.high))
        if low == high and low:
            return low
        scale = "days" if fact.type.kind == DATE else "amounts"
        ends = (
            "" if interval.start == whole[0].start else say(f"{scale}.{'over' if interval.low_open else 'min'}", low),
            "" if interval.end == whole[-1].end else say(f"{scale}.{'under' if interval.high_open else 'max'}", high),
        )
        return say.join("but", ends) or say("unknown")

    return say.join("alternatives", map(stretch, values.intervals))


def outcome_in_words(outcome: Outcome, say: Phrases) -> str:
    basis = (say("article", outcome.article), say.range(spans(outcome.range))) if outcome.article else ()
    return say.aside(say(f"verdict_word.{outcome.verdict}"), *basis)


class Answers:
    def __init__(self, result: Result, pack: Pack, language: Language) -> None:
        self.result, self.pack = result, pack
        self.report = Report(result, pack, language, None)
        self.say = self.report.say

    def why(self, defendant: Defendant, inquiry: Inquiry) -> Iterator[str]:
        """The offences' elements with their evidence, and then the smallest changes that would undo them."""
        say = self.say
        yield from (INDENT + line for line in self.report.summary(defendant))
        offences = [article for article in defendant.articles if article.norm]
        for article in offences:
            yield from ("", *self.report.article(article))
        if not any(article.range is not None for article in offences):
            yield from self._exclusions(defendant, None)
        yield from ("", *self._what_if(inquiry))
        if defendant.questions:
            yield from ("", *self.report.questions(defendant))
        yield from ("", say("review"))

    def why_not(self, defendant: Defendant, inquiry: Inquiry, ids: frozenset[str]) -> Iterator[str]:
        say, (hearing, _), sentence = self.say, inquiry.heard, imposed_by(defendant.sentence, self.pack)
        standing = [article for article in defendant.articles if article.id in ids]
        for article in standing:
            yield from self.report.article(article)
        if any(article.status == "established" for article in standing):
            return
        if ids.isdisjoint(hearing.applied):
            yield self._not_heard(inquiry, ids)
            return
        yield from self._exclusions(defendant, ids)
        heard = {article.id for article in standing} | {exclusion.id for exclusion in defendant.excluded}
        for id in sorted(ids & hearing.applied.keys() - heard):
            yield from self._proofs(id, inquiry, sentence)
        if alteration := to_establish(inquiry, ids, sentence):
            yield from ("", say("ask.would_hold"), *self._changes(alteration.changes, inquiry))
        else:
            yield from ("", say("ask.cannot_hold"))

    def clash(self, defendant: InconsistentDefendant) -> Iterator[str]:
        return (INDENT + self.report.whole_fact(self.report.facts[id]) for id in defendant.clash)

    def each_defendant(self) -> Iterator[tuple[Defendant | InconsistentDefendant, Inquiry]]:
        return zip(self.result.defendants, Inquiry.of(self.result, self.pack), strict=True)

    def _exclusions(self, defendant: Defendant, ids: frozenset[str] | None) -> Iterator[str]:
        say = self.say
        for exclusion in (e for e in defendant.excluded if ids is None or e.id in ids):
            yield say("pair", f"{say('article', exclusion.id)} {exclusion.title}", say("status.excluded"))
            for proof in exclusion.proof:
                yield from (INDENT + line for line in self.report.proof(proof, len(exclusion.proof) > 1))

    def _proofs(self, id: str, inquiry: Inquiry, sentence: Imposed | None) -> Iterator[str]:
        """A result proves no defence or sentencing rule that fails, so this does."""
        (hearing, values), say = inquiry.heard, self.say
        article, act = hearing.applied[id][0]
        yield say("pair", f"{say('article', id)} {article.title}", say("status.excluded"))
        proof = Prover(hearing.ground, hearing.readings, values, Notices()).prove(article, act, sentence)
        yield from (INDENT + line for line in self.report.proof(proof, False))

    def _not_heard(self, inquiry: Inquiry, ids: frozenset[str]) -> str:
        versions = [version for id in sorted(ids) for version in self.pack.versions[id]]
        actions = {action for version in versions for action in version.actions}
        days = [act.law_day for act in inquiry.heard[0].acts if act.action in actions]
        if days:
            return self.say("ask.not_in_force", self.say.join("list", map(str, dict.fromkeys(days))))
        return self.say("ask.no_such_act", self.say.join("list", sorted(actions)[:12]))

    def _what_if(self, inquiry: Inquiry) -> Iterator[str]:
        say, found, (_, values) = self.say, turns(inquiry), inquiry.heard
        if not found:
            if alteration := to_overturn(inquiry):
                yield say("ask.together", outcome_in_words(alteration.outcome, say))
                yield from self._changes(alteration.changes, inquiry)
            return
        yield say("ask.any_one")
        found.sort(key=lambda turn: (values.is_presumed(turn.subject), not turn.subject.fact.type.is_quantity))
        for outcome in dict.fromkeys(turn.outcome for turn in found):
            yield INDENT + outcome_in_words(outcome, say)
            for turn in (turn for turn in found if turn.outcome == outcome):
                yield from (INDENT + line for line in self._changes({turn.subject: turn.values}, inquiry))

    def _changes(self, changes: Mapping[Subject, Domain], inquiry: Inquiry) -> Sequence[str]:
        say = self.say
        return [
            INDENT
            + say(
                "ask.change",
                say.aside(subject.name, subject.fact.description),
                in_words(values, subject.fact, say),
                in_words(now, subject.fact, say)
                if (now := inquiry.domain(subject)) != subject.fact.domain
                else say("unknown"),
            )
            for subject, values in changes.items()
        ]
