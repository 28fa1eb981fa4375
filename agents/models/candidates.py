"""The kinds of conduct that each defendant may have done, with the signs for and against each."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lexhorn.agents.models.conduct import Conduct, conducts
from lexhorn.agents.models.features import BUCKETS, Floats, Vector
from lexhorn.agents.models.weights import Head, TextModel
from lexhorn.agents.models.wording import Wording
from lexhorn.compiler.rules import Pack

# How many candidates each measure puts forward.
BY_MARGIN, BY_CENTRE, BY_WORDING, BY_TELLING = 4, 2, 2, 3
UNFITTED = Head(action="", needs=[], shown=[], cases=0, joint_cases=0, bias=-1.2, cue_precision=0.3, cue_recall=0.5)


@dataclass(frozen=True)
class Suspect:
    """A defendant's own words in the account, and the actions that the cues found."""

    part: Vector
    cued: frozenset[str]


@dataclass(frozen=True)
class Candidate:
    conduct: Conduct
    head: int | None
    signs: list[float]
    margin: float
    lawful: float


@dataclass(frozen=True)
class _Scores:
    """The first three have a place for each head, and the next three for each action."""

    own: Floats
    margin: Floats
    centre: Floats
    cosine: Floats
    naming: Floats
    telling: Floats
    lawful: float


class Finder:
    def __init__(self, pack: Pack, model: TextModel, wording: Wording | None = None) -> None:
        self.pack, self.model = pack, model
        self.wording = wording or Wording(pack, model.rarity)
        self._place = {action: place for place, action in enumerate(self.wording.actions)}
        # A head whose action the pack no longer has never comes first.
        self._bias = np.array([*(h.bias if h.action in self._place else -9 for h in model.heads), model.lawful_bias])
        self._heads: dict[str, dict[Conduct, int]] = {}

    def heads(self, action: str) -> dict[Conduct, int]:
        """Each head goes to the conduct most like the one that it was fitted on, since a pack may be edited."""
        if action not in self._heads:
            found = self._heads[action] = {}
            for place, head in enumerate(self.model.heads):
                if head.action == action and (kinds := conducts(self.pack, action)):
                    nearest = min(kinds, key=lambda kind: len(kind.signature ^ set(head.needs)))
                    if nearest not in found or self.model.heads[found[nearest]].cases < head.cases:
                        found[nearest] = place
        return self._heads[action]

    def share_beside(self, head: int | None, action: str) -> float:
        return 0 if head is None else self.model.heads[head].share_beside(action)

    def margins_of(self, text: Vector) -> Floats:
        """For each head, and last for a lawful narrative, if this were the whole account and the defendant's part."""
        model, width = self.model, len(self._bias)
        weighted = text.weighted(model.known_rarity)
        margins: Floats = self._bias + model.margins.times(weighted, width)
        return margins + model.margins.times(weighted, width, BUCKETS)

    def candidates(self, account: Vector, suspects: Sequence[Suspect]) -> list[list[Candidate]]:
        model, width = self.model, len(self.model.heads)
        whole = account.weighted(model.known_rarity)
        shared = model.margins.times(whole, width + 1) + self._bias
        likeness, told = self.wording.likeness(account), self.wording.telling(account)
        scores, usual_centre = [], model.centres.times(whole, width)
        for suspect in suspects:
            part = suspect.part.weighted(model.known_rarity)
            own = model.margins.times(part, width + 1, BUCKETS)
            centre = (model.centres.times(part, width) + usual_centre) / 2
            cosine, naming = ((a + b) / 2 for a, b in zip(likeness, self.wording.likeness(suspect.part), strict=True))
            telling, margin = (told + self.wording.telling(suspect.part)) / 2, shared + own
            scores.append(_Scores(own, margin[:-1], centre, cosine, naming, telling, float(margin[-1])))
        return [self._of_one(place, suspects, scores, account) for place in range(len(suspects))]

    def _of_one(
        self, place: int, suspects: Sequence[Suspect], everyone: Sequence[_Scores], account: Vector
    ) -> list[Candidate]:
        suspect, scores = suspects[place], everyone[place]
        others = np.array([other.margin for other in everyone if other is not scores] or [scores.margin])
        usual, highest = others.mean(0), others.max(0)
        actions = [
            *sorted(suspect.cued),
            *(self.model.heads[head].action for head in (*_best(scores.margin, BY_MARGIN), *_best(usual, 1))),
            *(self.model.heads[head].action for head in _best(scores.centre, BY_CENTRE)),
            *(self.wording.actions[n] for n in (*_best(scores.cosine, BY_WORDING), *_best(scores.naming, BY_WORDING))),
            *(self.wording.actions[n] for n in _best(scores.telling, BY_TELLING) if scores.telling[n]),
        ]
        fitted = {
            kind: head for a in dict.fromkeys(actions) if a in self._place for kind, head in self.heads(a).items()
        }
        kinds = [kind for a in dict.fromkeys(actions) if a in self._place for kind in conducts(self.pack, a)]
        margins = {kind: scores.margin[fitted[kind]] if kind in fitted else UNFITTED.bias for kind in kinds}
        cued = {kind: self.model.heads[fitted[kind]] if kind in fitted else UNFITTED for kind in kinds}
        cued = {kind: head for kind, head in cued.items() if kind.action in suspect.cued}
        found = []
        for kind in kinds:
            head, action = fitted.get(kind), self._place[kind.action]
            about = UNFITTED if head is None else self.model.heads[head]
            margin, is_cued = margins[kind], kind in cued
            own, centre = (0, 0) if head is None else (scores.own[head], scores.centre[head])
            rivals = [other for other in kinds if other.action != kind.action]
            siblings = [margins[other] for other in kinds if other.action == kind.action and other is not kind]
            leader = max(rivals, key=lambda other: margins[other], default=None)
            lead_in_words = scores.telling[action] - _best_other(scores.telling, action)
            signs = [
                margin,
                margin - max((margins[other] for other in rivals), default=UNFITTED.bias),
                min(0, margin - max(siblings, default=margin)),
                own,
                centre,
                0 if head is None else centre - _best_other(scores.centre, head),
                scores.cosine[action],
                scores.cosine[action] - _best_other(scores.cosine, action),
                scores.naming[action],
                scores.naming[action] - _best_other(scores.naming, action),
                head is None,
                math.log1p(about.cases),
                is_cued,
                is_cued * about.cue_precision,
                (not is_cued) * about.cue_recall,
                not is_cued and any(kind.action in other.cued for other in suspects),
                sum(kind.action in other.cued for other in suspects) / len(suspects),
                max((cued[other].cue_precision for other in rivals if other in cued), default=0),
                max((margins[other] for other in rivals if other in cued), default=-2),
                min(len(suspect.cued), 4),
                math.log(len(suspects)),
                len(suspects) > 1,
                0 if head is None else usual[head] - margin,
                0 if head is None else highest[head] - margin,
                len(suspect.part.ids) / max(len(account.ids), len(suspect.part.ids), 1) if len(suspects) > 1 else 1,
                scores.margin.max(),
                scores.centre.max(),
                scores.lawful,
                math.log1p(about.joint_cases if len(suspects) > 1 else about.cases - about.joint_cases),
                margin - max((margins[other] for other in rivals if other.cited & kind.cited), default=UNFITTED.bias),
                scores.telling[action],
                lead_in_words,
                max(lead_in_words + 0.3, 0) / math.sqrt(1 + about.cases),
                math.sqrt(about.share_beside(leader.action)) if leader else 0,
                math.sqrt(max((about.share_beside(other) for other in suspect.cued), default=0)),
                math.log1p(len(account.ids)),
            ]
            found.append(Candidate(kind, head, [float(sign) for sign in signs], float(margin), scores.lawful))
        return found


def _best(scores: Floats, count: int) -> list[int]:
    return [int(place) for place in np.argsort(-scores, kind="stable")[:count]]


def _best_other(scores: Floats, place: int) -> float:
    if (best := scores.argmax()) != place:
        return max(float(scores[best]), 0.0)
    return float(max(scores[:place].max(initial=0), scores[place + 1 :].max(initial=0)))
