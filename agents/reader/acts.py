"""Which acts a narrative tells of each defendant, each counted once."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from lexhorn.agents.reader.cues import ActCue
from lexhorn.agents.reader.matching import Hit, Matcher
from lexhorn.agents.reader.passages import Episode
from lexhorn.agents.reader.people import NOBODY, Group

MOST_EPISODES, LOOK_BACK = 40, 2000


@dataclass(frozen=True)
class Told:
    """An act, with the stretch of the account from which its facts are read."""

    cue: ActCue
    hit: Hit
    start: int
    end: int
    doers: Group
    recap: bool = False


def find_acts(matcher: Matcher, cues: Sequence[ActCue]) -> list[Told]:
    """The acts of the findings if they tell any, else those of the indictment. Only the cues given are rivals."""
    for in_findings in (True, False):
        episodes = [episode for episode in matcher.episodes if episode.in_findings == in_findings]
        if acts := _Telling(matcher, episodes).acts(cues) if episodes else []:
            return acts
    return []


class _Telling:
    def __init__(self, matcher: Matcher, episodes: Sequence[Episode]) -> None:
        self.matcher, self.people, self.episodes = matcher, matcher.people, episodes
        self._starts = [episode.start for episode in episodes]

    def acts(self, cues: Sequence[ActCue]) -> list[Told]:
        by_action: dict[str, list[tuple[ActCue, Hit]]] = {}
        for cue in cues:
            pairs = by_action.setdefault(cue.action, [])
            if hits := self.matcher.hits(cue.cue):
                pairs += [(cue, hit) for hit in hits if self._tells(hit)]
        acts = [act for pairs in by_action.values() if pairs for act in self._of_action(pairs)]
        return sorted(self._with_helpers(_without_rivals(acts)), key=lambda act: act.hit.start)

    def _tells(self, hit: Hit) -> bool:
        return hit.end <= self.episodes[self._episode(hit.start)].end and hit.start >= self._starts[0]

    def _episode(self, place: int) -> int:
        return max(0, bisect_right(self._starts, place) - 1)

    def _doers(self, hit: Hit) -> Group:
        if hit.cue.of != "anyone":
            return self.matcher.owners(hit)
        start, end = self.matcher.narrative.sentence_around(hit.start)
        so_far = self.people.among(max(self._starts[self._episode(hit.start)], start - LOOK_BACK), end, objects=False)
        if not so_far and not self.people.subject(hit.start):
            return NOBODY
        _, end = self.matcher.narrative.clauses_around(hit.start, hit.end)
        return self.people.among(start, end, objects=False) or self.people.named(hit.start) or so_far

    def _of_action(self, pairs: Sequence[tuple[ActCue, Hit]]) -> list[Told]:
        """Where several cues tell of one act, the one written first describes it."""
        each_episode = pairs[0][0].each_episode
        found: dict[int, Told] = {}
        for cue, hit in pairs:
            if doers := self._doers(hit) - self.matcher.uninvolved(hit):
                key = self._episode(hit.start) if each_episode else 0
                act = found.setdefault(key, Told(cue, hit, self._starts[0], self.episodes[-1].end, doers))
                if not doers <= act.doers:
                    found[key] = replace(act, doers=act.doers | doers)
        if not each_episode:
            return list(found.values())
        # An episode with no act of this kind, such as an arrest or a valuation, goes on from the one before.
        recaps = [n for n, episode in enumerate(self.episodes) if episode.recap]
        bounds = sorted({*found, *recaps})
        acts: list[Told] = []
        for position, n in enumerate(bounds[:MOST_EPISODES]):
            end = self.episodes[bounds[position + 1] - 1 if position + 1 < len(bounds) else -1].end
            # What leads up to the first act may be an occasion told in words that no cue has.
            start, recap = self._starts[n if position else 0], self.episodes[n].recap
            if n in found:
                acts.append(replace(found[n], start=start, end=end, recap=recap))
            elif found:
                everyone = frozenset().union(*(act.doers for act in found.values()))
                acts.append(replace(found[min(found)], start=start, end=end, doers=everyone, recap=True))
        return acts

    def _with_helpers(self, acts: list[Told]) -> list[Told]:
        """A defendant with no act of their own shares the acts of the episodes in which they do something."""
        idle = self.people.everyone.difference(*(act.doers for act in acts))
        if not idle:
            return acts
        return [replace(act, doers=act.doers | (idle & self._bystanders(act))) for act in acts]

    def _bystanders(self, act: Told) -> Group:
        if act.cue.cue.of == "subject":
            return self.people.among(*self.matcher.narrative.sentence_around(act.hit.start))
        return self.people.among(act.start, act.end, objects=False)


def _without_rivals(acts: Sequence[Told]) -> list[Told]:
    """A beating in the course of a robbery is one act, not two."""
    doing: defaultdict[str, set[str]] = defaultdict(set)
    displaced: defaultdict[str, set[str]] = defaultdict(set)
    for act in acts:
        doing[act.cue.action] |= act.doers
        for action in act.cue.displaces:
            displaced[action] |= act.doers
    left = (
        replace(act, doers=act.doers.difference(displaced[act.cue.action], *(doing[a] for a in act.cue.yields_to)))
        for act in acts
    )
    return [act for act in left if act.doers]
