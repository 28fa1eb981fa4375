"""One candidate put to the kernel: the facts that the narrative gives for it, and whether they convict."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from lexhorn.adjudicator.case import Fact
from lexhorn.adjudicator.decide import Setting
from lexhorn.adjudicator.literals import read_values
from lexhorn.agents.models.candidates import Candidate, Finder
from lexhorn.agents.models.conduct import claim_name, conducts, written
from lexhorn.agents.models.evidence import CLEAR, FAINT, MEASURED, SPOKEN, Evidence, Offer
from lexhorn.agents.models.features import BUCKETS, Floats, Part
from lexhorn.agents.models.practice import as_stated, by_practice
from lexhorn.agents.models.second_look import Hearing
from lexhorn.agents.models.weights import Practice
from lexhorn.agents.reader.account import Account
from lexhorn.compiler import vocabulary
from lexhorn.compiler.domain import Domain, Interval
from lexhorn.compiler.quantities import BOOLEAN, CHOICE, MONEY

# The score of a fact that only the conduct shows, so that one put into words is quoted before it.
SHOWN = 0.3
# A way's classifier puts the narratives without it near -1, and those with it near 1.
LEAST_MARGIN = -0.6
# In characters. Hardly any judgment tells its facts in so few, and a plain way, such as selling, takes no more.
BARE, BRIEF, FEW_WORDS = 30, 60, 8
# A conduct's classifier puts the narratives without it near -1. A bare and a brief one are trusted from here.
SURE_MARGINS = {BARE: 0.5, BRIEF: -0.25}


@dataclass(frozen=True, eq=False)
class Trial:
    """`told` are the cues' own facts about the act, and `added` what the models propose beside them.

    `assessed` are the evaluative facts for which the pack has no standard.
    """

    candidate: Candidate
    told: list[Fact]
    added: list[Fact]
    convicts: bool
    assessed: Sequence[Fact] = ()

    @property
    def action(self) -> str:
        return self.candidate.conduct.action


@dataclass(frozen=True)
class Defendant:
    name: str
    part: Part
    facts: Sequence[Fact]


class Prosecution:
    """Puts together the case for one candidate."""

    def __init__(
        self,
        candidate: Candidate,
        who: Defendant,
        finder: Finder,
        account: Account,
        evidence: Evidence,
        practices: Sequence[Practice] = (),
    ) -> None:
        self.practices = [practice for practice in practices if practice.action == candidate.conduct.action]
        self.candidate, self.conduct, self.who = candidate, candidate.conduct, who
        self.finder, self.account, self.evidence = finder, account, evidence
        self.head = None if candidate.head is None else finder.model.heads[candidate.head]

    def trial(self, setting: Setting) -> Trial:
        action, name = self.conduct.action, self.who.name
        personal = [fact for fact in self.who.facts if fact.action is None]
        told = [self._without_rival_needs(fact) for fact in self.who.facts if fact.action == action]
        added = []
        if not told:
            if self.support is None or self._cues_know_better():
                return Trial(self.candidate, [], [], False)
            added = [self._without_rival_needs(fact) for fact in self.account.suppose(name, action, *self.support)]
        hearing = Hearing([*personal, *told, *added], setting)
        if not hearing.convicts(self.conduct) and (found := self._looked_for_again(hearing, [*told, *added])):
            added += found
            hearing = Hearing([*personal, *told, *added], setting)
        if hearing.convicts(self.conduct) and (measured := self._uncued_measure(hearing, [*told, *added])):
            tried = Hearing([*personal, *told, *added, *measured], setting)
            if tried.convicts(self.conduct) and tried.range() != hearing.range():
                hearing, added = tried, added + measured
        assessed = self._assessed(hearing, [*told, *added])
        if assessed and not hearing.convicts(self.conduct):
            hearing = Hearing([*personal, *told, *added, *assessed], setting)
            if not hearing.convicts(self.conduct) and (found := self._looked_for_again(hearing, [*told, *added])):
                added += found
                hearing = Hearing([*personal, *told, *added, *assessed], setting)
        return Trial(self.candidate, told, added, hearing.convicts(self.conduct), assessed)

    def _looked_for_again(self, hearing: Hearing, facts: Sequence[Fact]) -> list[Fact]:
        offers = hearing.completion(self.conduct, self.offers)
        if offers is None:
            # What the conduct shows is still so, and leaves open only what the narrative does not give.
            offers = self._best_offers([*self.conduct.needs, *self._measure(facts)])
        return self._claims(offers, hearing, facts)

    def _best_offers(self, facts: Sequence[vocabulary.Fact]) -> list[Offer]:
        return [offer for fact in facts for offer in self.offers(fact)[:1]]

    def _uncued_measure(self, hearing: Hearing, facts: Sequence[Fact]) -> list[Fact]:
        """An offence that stands with no figure may still have a graver bracket for one that the text names."""
        cued = self.evidence.cues_for(self.conduct.action)
        offers = self._best_offers([fact for fact in self._measure(facts) if fact.name not in cued])
        return self._claims([offer for offer in offers if offer.score >= MEASURED], hearing, facts)

    def _assessed(self, hearing: Hearing, facts: Sequence[Fact]) -> list[Fact]:
        """The account's own words for an evaluative term come before what courts made of like amounts."""
        stated = list(as_stated(hearing, facts, self.who.part, self.evidence))
        return stated or list(by_practice(hearing, facts, self.practices))

    def _cues_know_better(self) -> bool:
        """Classifiers see no grammar. They yield where the act is denied or suffered, or a brief text bare."""
        if self._is_told_otherwise():
            return True
        matcher = self.account.matcher
        cues = [act.cue for act in self.account.cues.acts if act.action == self.conduct.action]
        if hits := [hit for cue in cues for hit in matcher.hits(cue)]:
            return all(self.who.name in matcher.uninvolved(hit) for hit in hits)
        if self.support and self.who.name in matcher.people.uninvolved(self.support[1] - 1):
            return True
        if not cues:
            return False
        length = sum(clause.end - clause.start for clause in self.evidence.clauses)
        if any(length < limit and self.candidate.margin < sure for limit, sure in SURE_MARGINS.items()):
            return True
        starts = (match.start() for cue in cues for match in cue.pattern.regex.finditer(matcher.text))
        return any(matcher.marks.before("negation", matcher.text, start) for start in starts)

    def _is_told_otherwise(self) -> bool:
        """The cues found a lesser act in its place, such as a negligent one where this one's would show intent."""
        action, cues = self.conduct.action, self.account.cues.acts
        lesser = {cue.action for cue in cues if action in cue.yields_to}
        own = [cue.shows for cue in cues if cue.action == action]
        needs = [(fact.name, written(fact, values)) for fact, values in self.conduct.needs.items() if fact.type.choices]
        return any(
            told.action in lesser and told.side != "defence" and told.conditions.get(name, value) != value
            for name, value in needs
            if own and all(shows.get(name) == value for shows in own)
            for told in self.who.facts
        )

    def _measure(self, claimed: Sequence[Fact]) -> list[vocabulary.Fact]:
        """The action's one quantity with no presumption, or its first sum: a figure that falls short is told too."""
        facts = self.finder.pack.vocabulary.actions[self.conduct.action].facts.values()
        measures = [fact for fact in facts if fact.type.is_quantity and fact.presumed is None]
        # A sum that is claimed as one measure is not claimed again as another.
        if any(fact.type.kind == MONEY and fact.name in told.conditions for fact in measures for told in claimed):
            return []
        return measures if len(measures) == 1 else [fact for fact in measures if fact.type.kind == MONEY][:1]

    @cached_property
    def support(self) -> tuple[int, int] | None:
        """Where the narrative speaks most for this conduct."""
        model, wording, head = self.finder.model, self.finder.wording, self.candidate.head
        if head is None:
            names = wording.phrase(wording.names_and_words(self.conduct.action))
            return self._best_sentence(names.found_in(set(ids.tolist())) for _, ids in self.who.part.buckets)
        ids = self.who.part.every_bucket
        return self._best_sentence(
            self._by_clause(model.margins.column(ids, head) + model.margins.column(ids + BUCKETS, head))
        )

    def _by_clause(self, weights: Floats) -> Iterator[float]:
        """Each clause's score, given a weight for `every_bucket`."""
        rarity, end = self.finder.model.rarity[self.who.part.every_bucket].astype(float), 0
        for _, ids in self.who.part.buckets:
            start, end = end, end + len(ids)
            yield float(weights[start:end] @ rarity[start:end])

    def _best_sentence(self, scores: Iterable[float]) -> tuple[int, int] | None:
        """From its first telling clause to its last. None if no clause has a score above zero."""
        sentences: dict[int, list[tuple[float, int, int]]] = {}
        for (clause, _), score in zip(self.who.part.buckets, scores, strict=True):
            if score > 0:
                sentences.setdefault(clause.sentence, []).append((score, clause.start, clause.end))
        best = max(sentences.values(), key=lambda found: sum(sorted(s for s, _, _ in found)[-3:]), default=None)
        if best is None:
            return None
        telling = [found for found in best if found[0] >= max(best)[0] / 4]
        return telling[0][1], telling[-1][2]

    def _fitted_ways(self, fact: vocabulary.Fact) -> Iterator[Offer]:
        """The values of a mode whose own classifiers find them in the defendant's part."""
        model, ways = self.finder.model, self.finder.model.ways
        for index in range(len(fact.type.choices) or 2):
            values = frozenset([index])
            if (place := ways.places.get((self.conduct.action, claim_name(fact, values)))) is None:
                continue
            part = self.who.part.vector.weighted(model.known_rarity)
            margin = float(ways.margins.column(part.ids, place) @ part.values) + ways.ways[place].bias
            if margin > LEAST_MARGIN and not self.evidence.denies(fact):
                span = self._best_sentence(self._by_clause(ways.margins.column(self.who.part.every_bucket, place)))
                score = min(0.4 + margin / 4, 0.8)
                yield from [Offer(fact, written(fact, values), Domain.point(index), score, *span)] if span else []

    def _is_shown(self, fact: vocabulary.Fact) -> bool:
        """With no case to learn from, conduct is taken to show only what every act has, such as its intent."""
        if fact not in self.conduct.needs:
            return False
        # Where a cue looks for a plain yes or no, it is told or it is open.
        is_cued = fact.name in self.evidence.cues_for(self.conduct.action)
        if is_cued and fact.type.kind == BOOLEAN and fact.name not in self.finder.wording.common:
            return False
        if self.head is None or not any(need.startswith(f"{fact.name}=") for need in self.head.needs):
            return fact.name in self.finder.wording.common and fact.presumed is None
        return fact.name in self.head.shown

    def offers(self, fact: vocabulary.Fact) -> list[Offer]:
        # Whether a defendant is a unit, sane or a recidivist is the cues' to say. Else it could outweigh a child's age.
        if fact.owner == "actor" and (fact.name in self.account.cues.unit or fact.type.kind == CHOICE):
            return []
        needed = self.conduct.needs.get(fact)
        offers = self.evidence.offers(fact, self.who.part, SPOKEN if needed and self.head else self._least_score(fact))
        if needed and self._is_shown(fact) and self.support and not self.evidence.denies(fact):
            domain = Domain.of(Interval(index, index) for index in needed)
            offers = [offer for offer in offers if offer.domain & domain and offer.score > SHOWN]
            offers.append(Offer(fact, written(fact, needed), domain, SHOWN, *self.support))
        elif not needed and fact in self.conduct.modes and fact.type.kind in (BOOLEAN, CHOICE):
            offers = sorted([*offers, *self._fitted_ways(fact)], key=lambda offer: -offer.score)
        return offers

    def _least_score(self, fact: vocabulary.Fact) -> float:
        """A long description shares some word with any account of the action, so more of it must be there."""
        is_own = fact.owner == "act" and fact.name not in self.finder.wording.common
        is_evaluative = fact.name in self.finder.pack.vocabulary.actions[self.conduct.action].terms
        if not is_own or is_evaluative or fact not in self.conduct.modes:
            return CLEAR
        return SPOKEN if fact.type.kind == BOOLEAN and len(fact.description) > FEW_WORDS else FAINT

    def _without_rival_needs(self, told: Fact) -> Fact:
        """A cue's guess between two kinds of the action, such as intent or negligence, gives way to the model's."""
        pack, conditions = self.finder.pack, dict(told.conditions)
        for fact, needed in self.conduct.needs.items():
            if fact.name in conditions and fact.type.kind == CHOICE and self.head and self._is_shown(fact):
                value = read_values(conditions[fact.name], fact, pack).only
                rivals = (kind.needs.get(fact, ()) for kind in conducts(pack, self.conduct.action))
                if told.side != "defence" and value not in needed and any(value in values for values in rivals):
                    del conditions[fact.name]
        return told if conditions == told.conditions else told.model_copy(update={"conditions": conditions})

    def _claims(self, offers: Sequence[Offer], hearing: Hearing, facts: Sequence[Fact]) -> list[Fact]:
        """One fact for each act and quote."""
        named = any(fact.act for fact in facts)
        grouped: dict[tuple[str | None, str], dict[str, object]] = {}
        for offer in offers:
            quote = self.account.matcher.narrative.quote(offer.start, offer.end)
            acts = hearing.acts[:1] if offer.fact.type.is_quantity or offer.fact.owner == "actor" else hearing.acts
            for act in acts:
                if not hearing.values.stated(offer.fact, act):
                    grouped.setdefault((act.name if named else None, quote), {})[offer.fact.name] = offer.value
        side = "prosecution" if facts[0].side == "prosecution" else "record"
        about = {"actor": self.who.name, "action": self.conduct.action, "side": side}
        return [
            Fact.model_validate({**about, **({"act": act} if act else {}), "conditions": conditions, "quote": quote})
            for (act, quote), conditions in grouped.items()
        ]
