"""A narrative's facts, from the cues and the fitted models together."""

import datetime
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from lexhorn.adjudicator.case import Case, Fact
from lexhorn.adjudicator.claims import WEAK_BELOW
from lexhorn.adjudicator.decide import Setting
from lexhorn.adjudicator.literals import region_key
from lexhorn.agents.models.blame import is_beyond_doubt, is_in_question, signs_of_blame
from lexhorn.agents.models.candidates import Candidate, Finder, Suspect
from lexhorn.agents.models.evidence import Evidence
from lexhorn.agents.models.features import Floats, part_of, whole_account
from lexhorn.agents.models.trials import Defendant, Prosecution, Trial
from lexhorn.agents.models.weights import CONFIDENCE_INPUTS, Network, Practice, TextModel, Weights
from lexhorn.agents.reader import Reading
from lexhorn.agents.reader.account import Account
from lexhorn.compiler.rules import Pack
from lexhorn.grammar import limits

# A candidate with these log-odds, about 1 in 13, is put to the kernel, if it is among the best few.
SHORTLISTED, MOST_TRIED = -2.5, 5
NO_RIVAL = -5.0
# Below these, an act that the cues found is dropped: where another convicts, and where none does.
UNLIKELY, VERY_UNLIKELY = 0.25, 0.03


@dataclass(frozen=True)
class Heard:
    """A defendant's trials, with a row of inputs to the confidence model for each.

    `blame` has the inputs to the model of that name, where the defendant's part is in question.
    It has no say on the actions that are `beyond_doubt`.
    """

    who: Defendant
    trials: list[Trial]
    inputs: Floats
    blame: Floats | None = None
    beyond_doubt: frozenset[str] = frozenset()


def revised(reading: Reading, case: Case, pack: Pack, weights: Weights) -> Reading:
    """The cues' reading of the case's narrative, after the models have had their say."""
    everyone = list(hear(case, reading, _finder(pack, weights.text), weights.shortlist, weights.practices))
    facts = []
    for heard in everyone:
        chances = weights.confidence.chances(heard.inputs)
        own = joined(heard, chances.tolist())
        if weights.blame and heard.blame is not None:
            own = _as_blamed(own, float(weights.blame.chances(heard.blame[None])[0]), heard.beyond_doubt)
        facts += own[: limits.FACTS // len(everyone)]
    return replace(reading, facts=facts)


@lru_cache(maxsize=2)
def _finder(pack: Pack, model: TextModel) -> Finder:
    return Finder(pack, model)


def defendants_in(reading: Reading, account: Account) -> list[Defendant]:
    names = dict.fromkeys(fact.actor for fact in reading.facts)
    return [Defendant(n, part_of(account.matcher, n), [f for f in reading.facts if f.actor == n]) for n in names]


def suspect(who: Defendant) -> Suspect:
    return Suspect(who.part.vector, frozenset(fact.action for fact in who.facts if fact.action))


def setting_for(case: Case, reading: Reading, pack: Pack) -> Setting:
    day = case.date or reading.date or case.judged or datetime.date.today()
    return Setting(pack, day, case.judged, region_key(case.region or reading.region))


def hear(
    case: Case, reading: Reading, finder: Finder, shortlist: Network, practices: Sequence[Practice] = ()
) -> Iterator[Heard]:
    if (account := reading.account) is None:
        return
    setting = setting_for(case, reading, finder.pack)
    defendants, evidence = defendants_in(reading, account), Evidence(account, finder.wording)
    suspects = [suspect(who) for who in defendants]
    everyones = finder.candidates(whole_account(account.matcher), suspects)
    for who, about, candidates in zip(defendants, suspects, everyones, strict=True):
        ranked = _shortlisted(candidates, shortlist, about.cued)
        trials = [Prosecution(c, who, finder, account, evidence, practices).trial(setting) for _, c in ranked]
        lead = next((t for t in trials if t.convicts), None) or next((t for t in trials if t.told or t.added), None)
        blame, plain = None, frozenset[str]()
        if lead and is_in_question(account):
            plain = frozenset(trial.action for trial in trials if is_beyond_doubt(trial, who.name, account))
            blame = None if lead.action in plain else signs_of_blame(lead, who.name, account, finder)
        yield Heard(who, trials, _inputs(trials, [odds for odds, _ in ranked], finder, account), blame, plain)


def _shortlisted(
    candidates: Sequence[Candidate], shortlist: Network, cued: frozenset[str]
) -> list[tuple[float, Candidate]]:
    """The likeliest first. Each action that a cue found has its best candidate among them."""
    if not candidates:
        return []
    odds = shortlist.odds(np.array([candidate.signs for candidate in candidates])).tolist()
    kept: list[tuple[float, Candidate]] = []
    for chance, candidate in sorted(zip(odds, candidates, strict=True), key=lambda pair: -pair[0]):
        action = candidate.conduct.action
        is_owed = action in cued and all(other.conduct.action != action for _, other in kept)
        if is_owed or (chance >= SHORTLISTED and len(kept) < MOST_TRIED):
            kept.append((chance, candidate))
    return kept


def _inputs(trials: Sequence[Trial], odds: Sequence[float], finder: Finder, account: Account) -> Floats:
    rows = []
    for trial, own in zip(trials, odds, strict=True):
        rivals = [(other, o) for other, o in zip(trials, odds, strict=True) if _cited(other).isdisjoint(_cited(trial))]
        convicting = max((o for other, o in rivals if other.convicts), default=NO_RIVAL)
        failing = max((o for other, o in rivals if not other.convicts), default=NO_RIVAL)
        is_first = trial.convicts and own >= convicting
        by_cues = trial.convicts and not trial.added
        # Behind another conviction, an act is either a second offence or a rival name for the same conduct.
        leader = next((other for other, o in rivals if other.convicts and o > own), None)
        beside = finder.share_beside(trial.candidate.head, leader.action) if leader else 0
        apart = abs(_place(trial, account) - _place(leader, account)) if leader and trial.convicts else 0
        rows.append(
            [
                own,
                trial.convicts,
                by_cues,
                is_first,
                is_first * min(own, 0),
                max(convicting, NO_RIVAL),
                max(failing, NO_RIVAL),
                trial.candidate.head is None,
                max(0, trial.candidate.lawful + 0.5),
                max((o - own for other, o in zip(trials, odds, strict=True) if _cited(other) & _cited(trial))),
                bool(trial.told),
                bool(leader and trial.told and trial.convicts),
                math.sqrt(beside),
                math.log1p(apart / 50),
                max(own, 0) * (leader is not None),
            ]
        )
    return np.array(rows, float).reshape(-1, CONFIDENCE_INPUTS)


def _place(trial: Trial, account: Account) -> int:
    """Where the narrative tells of its conduct."""
    return account.matcher.narrative.original.find([*trial.told, *trial.added][0].quote or "")


def _cited(trial: Trial) -> frozenset[str]:
    return trial.candidate.conduct.cited


def joined(heard: Heard, chances: Sequence[float]) -> list[Fact]:
    """The cues' facts, less the acts that are unlikely, and with those of the likely candidates."""
    ranked = [
        (min(chance, _on_its_own(heard, place)), trial)
        for place, (chance, trial) in enumerate(zip(chances, heard.trials, strict=True))
    ]
    taken: dict[str, list[Fact]] = {}
    for chance, trial in ranked:
        if chance >= WEAK_BELOW and trial.convicts:
            taken.setdefault(trial.action, _proposed(trial, chance))
    is_convicted = bool(taken)
    for chance, trial in ranked:
        if trial.action in taken:
            continue
        told = [fact for fact in heard.who.facts if fact.action == trial.action]
        if chance >= WEAK_BELOW:
            taken[trial.action] = _proposed(trial, chance)
        elif is_convicted or chance < VERY_UNLIKELY:
            taken[trial.action] = _with_confidence(told, chance) if chance >= UNLIKELY else []
        else:
            taken[trial.action] = [*told, *(trial.assessed if told and not trial.added else ())]
    untouched = [fact for fact in heard.who.facts if fact.action not in taken]
    order = dict.fromkeys([*(fact.action for fact in heard.who.facts if fact.action in taken), *taken])
    facts = [fact for action in order for fact in taken[action or ""]] + untouched
    return facts or [Fact(actor=heard.who.name, quote=heard.who.facts[0].quote)]


def _as_blamed(facts: list[Fact], chance: float, spared: frozenset[str]) -> list[Fact]:
    """A defendant who is unlikely to be the wrongdoer keeps the acts only as weak claims, or not at all."""
    if chance >= WEAK_BELOW:
        return facts
    kept = [fact for fact in facts if not fact.action or fact.action in spared]
    doubted = [fact for fact in facts if fact.action and fact.action not in spared] if chance >= VERY_UNLIKELY else []
    return [*_with_confidence(doubted, chance), *kept] or [Fact(actor=facts[0].actor, quote=facts[0].quote)]


def _proposed(trial: Trial, chance: float) -> list[Fact]:
    return trial.told + _with_confidence([*trial.added, *trial.assessed], chance)


def _on_its_own(heard: Heard, place: int) -> float:
    """A ceiling on the confidence, which cannot tell apart the kinds of conduct that one article covers."""
    trial = heard.trials[place]
    kin = [
        (position, other)
        for position, other in enumerate(heard.trials)
        if other is not trial and _cited(other) & _cited(trial) and (other.convicts or not trial.convicts)
    ]
    same = [other for _, other in kin if other.candidate.conduct.shares_offence(trial.candidate.conduct)]
    # Of several actions under one offence, the models add only the best, and none to one that a cue found.
    if not trial.told and any(other.told or other.candidate.margin > trial.candidate.margin for other in same):
        return 0
    if any(position < place and other not in same for position, other in kin):
        return float(np.exp(-np.logaddexp(0, -heard.inputs[place, 0]))) if trial.told else 0
    return 1


def _with_confidence(facts: Sequence[Fact], chance: float) -> list[Fact]:
    # Rounded down, so that a weak claim stays weak.
    rounded = int(chance * 100) / 100
    # A finding is never weak, so a doubtful act is no longer given as one.
    sides = {"court": "record"} if rounded < WEAK_BELOW else {}
    changes = ({"confidence": min(f.confidence, rounded), "side": sides.get(f.side, f.side)} for f in facts)
    return [fact.model_copy(update=change) for fact, change in zip(facts, changes, strict=True)]
