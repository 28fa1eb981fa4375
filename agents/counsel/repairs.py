"""What the kernel finds inconsistent goes back to the formaliser, and what it finds open goes back to the sides."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from pydantic import create_model

from lexhorn.adjudicator.case import Fact as Tuple
from lexhorn.adjudicator.decide import Party
from lexhorn.adjudicator.result import Defendant, InconsistentDefendant
from lexhorn.agents.counsel.formaliser import LEAST_TOKENS, PROMPTS, formalise, listed
from lexhorn.agents.counsel.minutes import Repair
from lexhorn.agents.counsel.pleadings import Claim, Pleadings, Told
from lexhorn.agents.counsel.replies import Answers, Reply, one_of, up_to
from lexhorn.agents.counsel.scope import is_for_the_court
from lexhorn.agents.counsel.sides import ask_questions
from lexhorn.agents.llm.gateway import Gateway
from lexhorn.compiler.vocabulary import OCCURRED, Fact

CLASH_ROUNDS, QUESTION_ROUNDS, MOST_QUESTIONS = 3, 2, 20
Ruling = Defendant | InconsistentDefendant


class Mending(Reply):
    different_acts: bool
    withdrawn: list[str]


@dataclass(frozen=True)
class Question:
    name: str
    event: Told | None
    fact: Fact


@dataclass
class Repairer:
    """`rule` is the kernel's ruling on one suspect's facts."""

    pleadings: Pleadings
    gateway: Gateway
    sides: Sequence[Party]
    rule: Callable[[list[Tuple]], Ruling]
    asked: set[tuple[Party, Told | None, str]] = field(default_factory=set)

    def run(self) -> None:
        while True:
            ruling = self.rule(self.pleadings.facts())
            if not (self._mend(ruling.clash) if isinstance(ruling, InconsistentDefendant) else self._inquire(ruling)):
                return

    def _mend(self, clash: list[str]) -> bool:
        """Whether anything changed."""
        pleadings, round = self.pleadings, self._round("inconsistent")
        if round > CLASH_ROUNDS:
            return False
        items = [item for item in pleadings.items() if item.id in clash]
        acts = list(dict.fromkeys(filter(None, (item if isinstance(item, Told) else item.act for item in items))))
        merged = len(acts) > 1 and all(act.side == "prosecution" for act in acts)
        mending = self.gateway.ask(
            "formaliser",
            PROMPTS / "clash.md.jinja",
            create_model("Mending", __base__=Mending, withdrawn=up_to(len(clash) - 1, one_of(clash))),
            max_tokens=LEAST_TOKENS,
            suspect=pleadings.suspect,
            narrative=pleadings.evidence.narrative,
            claims=listed(items, pleadings),
            merged=merged,
        )
        changed = []
        if merged and mending.different_acts:
            for act in [act for act in acts if act.event is not act]:
                act.event = act
                changed.append(act.id)
        else:
            for item in (item for item in items if item.id in mending.withdrawn and pleadings.item(item.id)):
                pleadings.drop(item, "clash")
                changed.append(item.id)
        repair = Repair(suspect=pleadings.suspect, cause="inconsistent", round=round, about=clash, changed=changed)
        pleadings.repairs.append(repair)
        return bool(changed)

    def _inquire(self, ruling: Defendant) -> bool:
        """A side is asked once about each fact, and only if it has not spoken of it."""
        pleadings, round, open = self.pleadings, self._round("open"), self._questions(ruling)
        put = {side: [q for q in open if self._is_new(side, q)][:MOST_QUESTIONS] for side in self.sides}
        put = {side: questions for side, questions in put.items() if questions}
        if round > QUESTION_ROUNDS or not put:
            return False
        self.asked |= {(side, q.event, q.fact.name) for side, questions in put.items() for q in questions}
        replies = self.gateway.together(*(self._asking(side, questions) for side, questions in put.items()))
        added = []
        for (side, questions), reply in zip(put.items(), replies, strict=True):
            by_name = {question.name: question for question in questions}
            added += [pleadings.add(s, side, by_name[s.fact].event, by_name[s.fact].fact) for s in reply.answers]
        formalise(pleadings, self.gateway, [claim for claim in added if claim])
        changed = [claim.id for claim in added if claim and pleadings.item(claim.id)]
        about = list(dict.fromkeys(question.name for questions in put.values() for question in questions))
        pleadings.repairs.append(
            Repair(suspect=pleadings.suspect, cause="open", round=round, about=about, changed=changed)
        )
        return bool(changed)

    def _asking(self, side: Party, questions: Sequence[Question]) -> Callable[[], Answers]:
        pleadings, acts = self.pleadings, {}
        for name, event in pleadings.events().items():
            if any(question.event is event for question in questions):
                own = next((act for act in pleadings.acts if act.event is event and act.side == side), event)
                acts[name] = pleadings.evidence.words(own.place)
        facts = [(question.name, question.fact) for question in questions]
        narrative = pleadings.evidence.narrative
        return partial(ask_questions, self.gateway, side, pleadings.suspect, facts, acts, pleadings.scope, narrative)

    def _questions(self, ruling: Defendant) -> list[Question]:
        """`depends_on`, less what no narrative can tell: a parameter, or a finding that is the court's to make."""
        vocabulary = self.pleadings.scope.pack.vocabulary
        known = {name: Question(name, None, fact) for name, fact in vocabulary.actor.items()}
        for act, event in self.pleadings.events().items():
            action = vocabulary.actions[event.action]
            facts = (fact for fact in action.facts.values() if not is_for_the_court(fact, action))
            known |= {f"{act}.{fact.name}": Question(f"{act}.{fact.name}", event, fact) for fact in facts}
        articles = (article for article in ruling.articles if not article.rests_on_sentence)
        return [known[name] for name in dict.fromkeys(n for a in articles for n in a.depends_on) if name in known]

    def _is_new(self, side: Party, question: Question) -> bool:
        def is_about(claim: Claim) -> bool:
            return claim.fact.name == question.fact.name and (claim.act and claim.act.event) is question.event

        pleadings = self.pleadings
        tellings = (act for act in pleadings.acts if act.event is question.event and act.side == side)
        return not (
            (side, question.event, question.fact.name) in self.asked
            or any(claim.side == side and is_about(claim) for claim in pleadings.claims)
            or (question.fact.name == OCCURRED and any(act.occurred is not None for act in tellings))
        )

    def _round(self, cause: str) -> int:
        return 1 + sum(repair.cause == cause for repair in self.pleadings.repairs)
