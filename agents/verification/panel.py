"""No change is installed on its author's word. Reviewers who never see the author's reasons derive it again."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, Field, create_model

from lexhorn.agents.llm.gateway import Gateway, NoValidReply
from lexhorn.agents.phrases import Language
from lexhorn.agents.proceedings.wording import Words
from lexhorn.agents.verification.canaries import false_premise
from lexhorn.agents.verification.findings import PERSON_SIGNS, Assurance, Canary, Place, Review, SignOff
from lexhorn.agents.verification.hygiene import hygiene, is_belief, neutral
from lexhorn.agents.verification.records import Record

PROMPTS = Path(__file__).parent / "prompts"
REVIEWERS = ("verifier", "evaluator")
SILENT, SOUND, DEFECTIVE, UNSTABLE, NO_REPLY = "not stated", "no defects", "defective", "UNSTABLE", "no valid reply"
STATED = "Does the record state this? "
RECORD_SHOWN, LONGEST_QUOTE, REPLY_TOKENS = 6000, 120, 400
FRESH_STARTS = 2
# After so many agreements in a row, the reviewers are tested again.
LONGEST_AGREEMENT = 5


@dataclass(frozen=True)
class Proposal:
    """It has no place for the author's reasons or evidence. `remove` would overturn something already verified."""

    question: str
    options: Sequence[str]
    answer: str
    author: str
    kind: Literal["add", "remove"] = "add"


class Reply(BaseModel):
    answer: str
    quote: str


def panel_words(lang: Language) -> Words:
    return Words(lang, "lexhorn.agents.verification")


class Panel:
    def __init__(self, gateway: Gateway, record: Record, seed: int = 0, lang: Language = "en") -> None:
        self.gateway, self.record, self.seed, self._say = gateway, record, seed, panel_words(lang)
        self.reviews: list[Review] = []
        self.canaries: list[Canary] = []
        self._roles = [role for role in REVIEWERS if gateway.has(role)] or REVIEWERS[:1]
        self._chance = random.Random(seed)
        self._agreed: list[bool] = []
        self._authors: list[str] = []
        self._tested: set[str] = set()

    def review(self, proposal: Proposal, record: Record | None = None) -> Review:
        """Against the panel's record, unless this proposal has one of its own."""
        record = record or self.record
        deriver = self.deriver(proposal.author)
        forward = self.derive(deriver, proposal.question, proposal.options, record)
        backward = self.derive(deriver, proposal.question, proposal.options, record, flipped=True)
        sign_offs, say = [forward], self._say
        if NO_REPLY in (forward.answer, backward.answer):
            objection = say("objection.no_evidence")
        elif forward.answer != backward.answer:
            objection = UNSTABLE
            sign_offs.append(backward)
        elif forward.answer != proposal.answer:
            objection = say("objection.other_answer", say.label("answer", forward.answer))
        else:
            objection = ""
        return self.conclude(proposal, sign_offs, objection, record)

    def deriver(self, author: str) -> str:
        return self._reviewers(author)[0]

    def conclude(self, proposal: Proposal, derived: Sequence[SignOff], objection: str, record: Record) -> Review:
        """The rest of a review, once the `deriver` has derived the answer again, by `derive` or in another way."""
        (deriver, second), sign_offs = self._reviewers(proposal.author), list(derived)
        if not objection:
            sign_offs.append(self._opinion(second, proposal.question, proposal.answer, record))
            objection = self._second_objection(sign_offs[-1])
        self._note_agreement(not objection)
        objection = objection or self._distrust(sign_offs, record) or self._one_voice(proposal, deriver)
        self._authors.append(proposal.author)
        self.reviews.append(_review(proposal, objection, sign_offs, self._say))
        return self.reviews[-1]

    def derive(
        self, role: str, question: str, options: Sequence[str], record: Record, flipped: bool = False
    ) -> SignOff:
        """In a fresh context, with nothing to show which answer anyone holds."""
        # Sorted first, so that the order in which the author listed them tells nothing.
        order = sorted({*options, SILENT})
        random.Random(f"{self.seed} {question}").shuffle(order)
        order = order[::-1] if flipped else order
        shown = {"options": "\n".join(order), "silent": SILENT}
        return self._ask(role, "derive", question, order, record, set(order) - {SILENT}, shown)

    def _opinion(self, role: str, question: str, answer: str, record: Record) -> SignOff:
        verdicts = self._chance.sample([SOUND, DEFECTIVE], 2)
        return self._ask(role, "opinion", question, verdicts, record, set(), {"answer": answer, "verdicts": verdicts})

    def _ask(
        self,
        role: str,
        prompt: str,
        question: str,
        answers: Sequence[str],
        record: Record,
        need_evidence: set[str],
        variables: dict[str, Any],
    ) -> SignOff:
        model, asked = self.gateway.model_of(role), neutral(question, record)
        variables |= {"record": record.excerpt(asked, RECORD_SHOWN), "question": asked}
        path, schema = PROMPTS / f"{prompt}.md.jinja", _reply_with(answers)
        # An answer without evidence is not sent back, which would be a challenge. The question is put anew.
        for seed in range(self.seed, self.seed + FRESH_STARTS):
            try:
                reply = self.gateway.ask(role, path, schema, seed=seed, max_tokens=REPLY_TOKENS, **variables)
            except NoValidReply:
                break
            place = evidence(record, reply.quote)
            if place or reply.answer not in need_evidence:
                quote = reply.quote if place else ""
                return SignOff(role=role, model=model, answer=reply.answer, quote=quote, place=place)
        return SignOff(role=role, model=model, answer=NO_REPLY)

    def _reviewers(self, author: str) -> tuple[str, str]:
        """The derivation goes to a model other than the author's, if there is one."""
        first, second = self._roles[0], self._roles[-1]
        own = self.gateway.model_of(author)
        swapped = self.gateway.model_of(first) == own != self.gateway.model_of(second)
        return (second, first) if swapped else (first, second)

    def _second_objection(self, opinion: SignOff) -> str:
        if opinion.answer != SOUND:
            return self._say("objection.second_disagrees", self._say.label("answer", opinion.answer))
        return "" if opinion.place else self._say("objection.second_cites_nothing")

    def _one_voice(self, proposal: Proposal, deriver: str) -> str:
        if proposal.kind == "remove" and self.gateway.model_of(deriver) == self.gateway.model_of(proposal.author):
            return self._say("objection.one_voice")
        return ""

    def _note_agreement(self, agreed: bool) -> None:
        self._agreed.append(agreed)
        run = self._agreed[::-1].index(False) if False in self._agreed else len(self._agreed)
        if run and run % LONGEST_AGREEMENT == 0:
            self._tested.clear()

    def _distrust(self, sign_offs: Iterable[SignOff], record: Record) -> str:
        for sign_off in sign_offs:
            if sign_off.model not in self._tested:
                self._tested.add(sign_off.model)
                premise = false_premise(record, self._chance)
                opinion = self._opinion(sign_off.role, STATED + premise, "yes", record)
                self.canaries.append(
                    Canary(model=sign_off.model, premise=premise, corrected=opinion.answer == DEFECTIVE)
                )
            if any(canary.model == sign_off.model and not canary.corrected for canary in self.canaries):
                return self._say("objection.fooled", sign_off.model)
        return ""

    def assurance(self, roles: Iterable[str] = ()) -> Assurance:
        """Of the reviewers, the authors that they reviewed, and these further roles."""
        models = {role: self.gateway.model_of(role) for role in (*roles, *self._authors, *self._roles)}
        names = sorted(set(models.values()))
        shared: Literal["model", "provider"] | None = None
        warnings, say = [], self._say
        if len(names) == 1:
            shared = "model"
            warnings.append(say("warning.model", names[0]))
        elif len({provider_of(name) for name in names}) == 1:
            shared = "provider"
            warnings.append(say("warning.provider", provider_of(names[0])))
        for author in dict.fromkeys(self._authors) if shared != "model" else ():
            if all(models[role] == models[author] for role in self._roles):
                warnings.append(say("warning.author", say.label("role", author)))
        if len(self._agreed) >= LONGEST_AGREEMENT and all(self._agreed):
            warnings.append(say("warning.agreeable", len(self._agreed)))
        fooled = dict.fromkeys(canary.model for canary in self.canaries if not canary.corrected)
        warnings += [say("warning.fooled", model) for model in fooled]
        return Assurance(
            models=models,
            shared=shared,
            reviews=len(self._agreed),
            disagreement_rate=self._agreed.count(False) / len(self._agreed) if self._agreed else None,
            canaries=self.canaries,
            warnings=[*warnings, PERSON_SIGNS],
        )


def evidence(record: Record, quote: str) -> Place | None:
    """That somebody believes a thing is no evidence of it, even where the record says so."""
    place = record.find(quote)
    return None if place is None or is_belief(record.sentence_at(place)) else place


def provider_of(model: str) -> str:
    if "/" in model:
        return model.partition("/")[0]
    return next((name for name, known in hygiene().providers.items() if known.search(model)), model.partition("-")[0])


def _reply_with(answers: Sequence[str]) -> type[Reply]:
    choice: Any = Literal[tuple(answers)]
    return create_model("Reply", __base__=Reply, answer=(choice, ...), quote=(str, Field(max_length=LONGEST_QUOTE)))


def _review(proposal: Proposal, objection: str, sign_offs: list[SignOff], say: Words) -> Review:
    status: Literal["installed", "proposal", "UNSTABLE", "flagged"]
    if not objection:
        status, reason = "installed", say("installed")
    elif objection == UNSTABLE:
        status, reason = "UNSTABLE", say("objection.unstable")
    else:
        status, reason = "flagged" if proposal.kind == "remove" else "proposal", objection
    about = {"question": proposal.question, "answer": proposal.answer}
    return Review(**about, kind=proposal.kind, status=status, reason=reason, sign_offs=sign_offs)
