"""A decided case as something to learn from: its articles become, through the pack, actions and their facts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from lexhorn.adjudicator.case import Case
from lexhorn.adjudicator.documents import CaseError
from lexhorn.adjudicator.literals import read_values
from lexhorn.agents.models.blame import is_in_question
from lexhorn.agents.models.candidates import Suspect
from lexhorn.agents.models.conduct import Conduct, claim_name, conducts
from lexhorn.agents.models.evidence import SPOKEN, Evidence
from lexhorn.agents.models.features import Ids, Vector, whole_account
from lexhorn.agents.models.proposals import defendants_in, suspect
from lexhorn.agents.models.roles import Role, with_victim_accused
from lexhorn.agents.models.trials import Defendant
from lexhorn.agents.models.wording import Wording
from lexhorn.agents.reader import read_narrative
from lexhorn.agents.reader.account import Account
from lexhorn.agents.sentencing.examples import LONGEST_MONTHS, sentence_figure
from lexhorn.compiler.quantities import BOOLEAN, CHOICE
from lexhorn.compiler.rules import Pack, citation


@dataclass(frozen=True)
class Gold:
    """What a court convicted one defendant of."""

    cited: frozenset[str]
    charges: tuple[str, ...]
    months: float | None = None


@dataclass(frozen=True)
class Label:
    """`spoken` has, for each conduct, those of its needs that this narrative puts into words.

    `ways` has, for each action, the claims by which the cues say how it was done.
    `months` is the court's term, where there was one charge. `weight` is how much it counts beside a real case.
    """

    cited: frozenset[str]
    spoken: Mapping[Conduct, frozenset[str]]
    ways: Mapping[str, frozenset[str]]
    months: float | None = None
    weight: float = 1

    def is_of(self, conduct: Conduct) -> bool:
        """Another action under the same offence is not it: a sale says nothing for the making of what was sold."""
        return any(conduct.action == kind.action and conduct.shares_offence(kind) for kind in self.spoken)

    def allows(self, conduct: Conduct) -> bool:
        """Looser: an article may hold several offences."""
        return not self.cited.isdisjoint(conduct.cited)


@dataclass(frozen=True)
class Example:
    """A defendant whom the case does not list has no label.

    `role` is that of a lone defendant, and `victim_role` the one that their victim would have if accused.
    """

    case: Case
    account: Vector
    suspects: list[Suspect]
    labels: dict[str, Label | None]
    role: Ids | None = None
    victim_role: Ids | None = None


def golds(expect: Mapping[str, Any] | None) -> dict[str | None, Gold]:
    """By name. The key `None` is for every defendant, where the case does not tell them apart."""
    if not expect or "cited" not in expect:
        raise CaseError(("expect",), "a case to train on needs `expect` with `cited`, which may be empty")
    cited = frozenset(_texts(expect["cited"], ("expect", "cited")))
    listed = expect.get("defendants") or []
    if not isinstance(listed, list) or not all(isinstance(defendant, dict) for defendant in listed):
        raise CaseError(("expect", "defendants"), "a list of mappings is needed here")
    found: dict[str | None, Gold] = {}
    for position, defendant in enumerate(listed):
        place = ("expect", "defendants", position)
        own = frozenset(_texts(defendant["cited"], (*place, "cited"))) if "cited" in defendant else cited
        charges = _texts(defendant.get("charges") or [], (*place, "charges"))
        months = sentence_figure(defendant, "months", LONGEST_MONTHS) if len(charges) < 2 else None
        found[str(defendant.get("name")) if len(listed) > 1 else None] = Gold(own, charges, months)
    return found or {None: Gold(cited, ())}


def _texts(value: Any, place: tuple[str | int, ...]) -> tuple[str, ...]:
    if not isinstance(value, list) or not all(isinstance(item, str | int | float) for item in value):
        raise CaseError(place, "a list of names or numbers is needed here")
    return tuple(map(str, value))


def example_of(case: Case, wording: Wording) -> Example | None:
    """None where the reader finds none of the case's defendants."""
    by_name = golds(case.expect)
    reading = read_narrative(case.narrative or "", wording.pack, case.judged)
    if (account := reading.account) is None:
        return None
    defendants, evidence = defendants_in(reading, account), Evidence(account, wording)
    labels: dict[str, Label | None] = dict.fromkeys(who.name for who in defendants)
    for position, who in enumerate(defendants):
        sole = by_name.get(None)
        if gold := by_name.get(who.name, sole if sole and (position == 0 or not sole.cited) else None):
            kinds = [kind for id in sorted(gold.cited) for kind in _conducts_behind(id, gold, who, wording)]
            claimed = {kind: _claimed(kind, who, account) for kind in kinds}
            spoken = {kind: _spoken(kind, claimed[kind], who, evidence) for kind in kinds}
            ways = {kind.action: _ways(kind, claimed[kind], wording) for kind in kinds}
            labels[who.name] = Label(gold.cited, spoken, ways, gold.months)
    if not any(labels.values()):
        return None
    is_lone, is_blamed = len(defendants) == 1, any(label and label.cited for label in labels.values())
    victim = _victim_role(account, wording.pack) if is_lone and is_blamed else None
    has_role = is_lone and (victim is not None or is_in_question(account))
    role = Role(account.matcher, defendants[0].name).buckets if has_role else None
    return Example(case, whole_account(account.matcher), [suspect(who) for who in defendants], labels, role, victim)


def _victim_role(account: Account, pack: Pack) -> Ids | None:
    turned = read_narrative(with_victim_accused(account.matcher) or "", pack).account
    if turned is None or not is_in_question(turned):
        return None
    return Role(turned.matcher, *turned.matcher.people.everyone).buckets


@lru_cache(maxsize=1024)
def _conducts_cited_as(pack: Pack, id: str) -> list[Conduct]:
    actions = {a for article in pack.articles if citation(article.id) == id and article.norm for a in article.actions}
    kinds = (kind for action in sorted(actions) for kind in conducts(pack, action))
    return [kind for kind in kinds if id in kind.cited]


def _conducts_behind(id: str, gold: Gold, who: Defendant, wording: Wording) -> Sequence[Conduct]:
    """Of an article's kinds of conduct, those nearest to the charge; of these, the cued ones or the best described."""
    kinds = _conducts_cited_as(wording.pack, id)
    if len(kinds) < 2:
        return kinds

    def nearness(kind: Conduct) -> tuple[float, int]:
        """How much of a charge one of its names has, and then how little else."""
        names = (set(name) for a in kind.offences if citation(a.id) == id for name in a.charges)
        pairs = ((name, set(charge)) for name in names for charge in gold.charges if charge)
        return max(((len(name & charge) / len(charge), -len(name - charge)) for name, charge in pairs), default=(0, 0))

    nearest = max(map(nearness, kinds))
    kinds = [kind for kind in kinds if nearness(kind) == nearest]
    cued = {fact.action for fact in who.facts}
    found = {kind.action: kind for kind in reversed(kinds) if kind.action in cued}
    buckets = set(who.part.vector.ids.tolist())

    def fit(kind: Conduct) -> float:
        words = wording.pack.vocabulary.actions[kind.action].description
        phrase = wording.phrase(words)
        return (
            len(set(words) & set("".join(gold.charges))) / len(words or "?") + phrase.found_in(buckets) / phrase.total
        )

    return list(found.values()) or [max(kinds, key=fit)]


def _claimed(kind: Conduct, who: Defendant, account: Account) -> dict[str, Any]:
    """What the cues say of this action and of its actor, even if they did not find the act itself."""
    facts = [fact for fact in who.facts if fact.action in (kind.action, None)]
    if who.part.clauses and not any(fact.action for fact in facts):
        facts += account.suppose(who.name, kind.action, who.part.clauses[0].start, who.part.clauses[0].end)
    return {key: value for fact in facts if fact.side != "defence" for key, value in fact.conditions.items()}


def _ways(kind: Conduct, claimed: Mapping[str, Any], wording: Wording) -> frozenset[str]:
    facts = (f for f in kind.modes if f.name in claimed and f.name not in wording.common and f not in kind.needs)
    values = (
        (f, read_values(claimed[f.name], f, wording.pack).only) for f in facts if f.type.kind in (BOOLEAN, CHOICE)
    )
    return frozenset(claim_name(f, frozenset([int(v)])) for f, v in values if v is not None and v != f.presumed)


def _spoken(kind: Conduct, claims: Mapping[str, Any], who: Defendant, evidence: Evidence) -> frozenset[str]:
    """Those that a cue of their own or their description finds. What an act's cue says it shows is not spoken."""
    claimed = claims.keys() & evidence.cues_for(kind.action)
    return frozenset(
        fact.name
        for fact, needed in kind.needs.items()
        if (fact.name in claimed and fact.name not in evidence.wording.common)
        or any(offer.domain.only in needed for offer in evidence.offers(fact, who.part, SPOKEN))
    )
