"""For one article, the cases in which two editions differ: by signature first, and then by solver."""

from collections.abc import Container, Hashable, Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any, cast

from lexhorn.compiler import expressions as ir
from lexhorn.compiler.calendar import add_months
from lexhorn.compiler.diff.counts import counts_named
from lexhorn.compiler.diff.editions import Edition
from lexhorn.compiler.diff.grounding import Side
from lexhorn.compiler.diff.outcomes import Direction, differences
from lexhorn.compiler.diff.signatures import Signer, turning_days
from lexhorn.compiler.diff.witnesses import Finder
from lexhorn.compiler.diff.world import World
from lexhorn.compiler.gates.reach import ANY_DAY
from lexhorn.compiler.quantities import DAYS_IN_MONTH, Number
from lexhorn.compiler.rules import number_order

DEFAULT_ACTS = 3
MOST_ACTS = 12
MOST_ACTS_IF_EDITED = 60
# A total over more actions than this is tried with acts of one action.
MOST_ACTIONS = 6
# The day of the law and of the judgment, for one edition.
Moment = tuple[date, date | None]


@dataclass(frozen=True)
class Candidate:
    """One case, as each edition would be given it."""

    direction: Direction
    old: dict[str, Any]
    new: dict[str, Any]


class Comparison:
    def __init__(self, old: Edition, new: Edition, acts: int = DEFAULT_ACTS) -> None:
        self.editions, self.acts = (old, new), acts
        numbers: dict[Hashable, int] = {}
        self._signers = Signer(old, numbers), Signer(new, numbers)
        self.ids = sorted({*old.rules, *new.rules}, key=number_order)

    def identical(self, id: str) -> bool:
        """Whether only wording differs, in the article and in all that it reads."""
        old, new = self._signers
        if old.edition.day is None and old.whole(id) == new.whole(id):
            return True
        return all(old.on(id, *before) == new.on(id, *after) for before, after in self._moments([id]))

    def lender(self, id: str) -> str | None:
        """The article whose penalties this one borrows or cites, if only its clauses differ."""
        old, new = self._signers
        versions = (v for edition in self.editions for v in edition.rules.get(id, ()) if v.is_offence)
        lenders = {other for v in versions for other in ((v.borrowed_from,) if v.borrowed_from else v.cites)}
        moments = self._moments([id])
        same = all(old.on(id, *then, clauses=False) == new.on(id, *now, clauses=False) for then, now in moments)
        return lenders.pop() if same and len(lenders) == 1 else None

    def bound(self, id: str) -> int | None:
        """The number of acts tried: enough to pass any count that the rule names. None if acts are not added up."""
        read = self._read(id)
        if not any(isinstance(expr, ir.Aggregate | ir.OffenceCount) for expr in read):
            return None
        old, new = (counts_named(signer, id) for signer in self._signers)
        # Many acts are slow, so only a figure that was edited takes the bound past MOST_ACTS.
        edited = [min(count, MOST_ACTS_IF_EDITED) for count in sorted(old ^ new)[:2]]
        return max(self.acts, min(max(old | new, default=0), MOST_ACTS), *edited)

    def candidates(self, id: str, shown: Container[Direction]) -> Iterator[Candidate]:
        """The caller adds to `shown` as it goes, and those directions are looked for no more."""
        old, new = self._signers
        versions = [version for edition in self.editions for version in edition.rules.get(id, ())]
        rests_on_offences = any(version.norm is None for version in versions)
        for action in sorted({action for version in versions for action in version.actions}):
            beside = [id, *self._offences(action)] if rests_on_offences else [id]
            tried = set()
            for before, after in self._moments(beside):
                signatures = tuple((old.on(other, *before), new.on(other, *after)) for other in beside)
                if signatures[0][0] != signatures[0][1] and signatures not in tried:
                    tried.add(signatures)
                    yield from self._try(id, action, before, after, shown)
                if "harsher" in shown and "milder" in shown:
                    return

    def _try(
        self, id: str, action: str, before: Moment, after: Moment, shown: Container[Direction]
    ) -> Iterator[Candidate]:
        old, new = self.editions
        bound = self.bound(id)
        for acts in [{action: action}, *([self._many(id, action, bound)] if bound and bound > 1 else [])]:
            world = World((old.pack, new.pack), acts, after[0], self._earlier(id, after[0]))
            finder = Finder(world)
            for direction, wanted in differences(id, Side(old, world, *before), Side(new, world, *after)).items():
                if direction in shown or (direction == "other" and ("harsher" in shown or "milder" in shown)):
                    continue
                for solution in finder.solutions(wanted):
                    yield Candidate(
                        direction, world.case(solution, old.pack, *before), world.case(solution, new.pack, *after)
                    )
                    if direction in shown:
                        break

    def _many(self, id: str, action: str, bound: int) -> dict[str, str]:
        read = self._read(id)
        totalled = {
            a for e in read if isinstance(e, ir.Aggregate) and len(e.actions) <= MOST_ACTIONS for a in e.actions
        }
        own = {a for edition in self.editions for version in edition.rules.get(id, ()) for a in version.actions}
        actions = sorted(totalled - {action}) if len(totalled) <= MOST_ACTIONS else []
        if any(isinstance(expr, ir.OffenceCount) for expr in read):
            actions += [other for other in sorted(own - {action}) if self._offences(other)][: bound - 1]
        counts = {action: bound} | dict.fromkeys(actions, bound - 1)
        return {f"{name}_{number}": name for name, count in counts.items() for number in range(1, count + 1)}

    def _read(self, id: str) -> list[ir.Expr]:
        ids = {id, *(other.id for signer in self._signers for other in signer.reach(id).overriders)}
        return [expr for signer in self._signers for each in ids for expr in signer.reach(each).expressions]

    def _earlier(self, id: str, day: date) -> set[date]:
        """A day on each side of every window between two acts, and of every day, that the rule names."""
        windows = (e for e in self._read(id) if isinstance(e, ir.Aggregate) and e.outers)
        shifts = (part for window in windows for part in ir.walk(window.where) if isinstance(part, ir.Shift))
        edges = {named.toordinal() for signer in self._signers for named in signer.reach(id).named_days}
        for period in (p for shift in shifts for p in shift.periods if isinstance(p, ir.Constant)):
            back: Number = max(period.value, -period.value)
            edge = day.toordinal() - back * DAYS_IN_MONTH if period.in_days else add_months(day.toordinal(), -int(back))
            edges |= {day.toordinal(), int(cast(Number, edge))}
        return {date.fromordinal(max(1, edge - before)) for edge in edges for before in (0, 1)}

    def _offences(self, action: str) -> list[str]:
        packs = (edition.pack for edition in self.editions if action in edition.pack.vocabulary.actions)
        return sorted({article.id for pack in packs for article in pack.ever_taking(action) if article.is_offence})

    def _moments(self, ids: list[str]) -> Iterator[tuple[Moment, Moment]]:
        """The editions' own days, or else one day of every stretch in which nothing changes, latest first."""
        old, new = self.editions
        if old.day and new.day:
            yield (old.day, old.day), (new.day, new.day)
            return
        reaches = [signer.reach(id) for signer in self._signers for id in ids]
        days = set(turning_days(*reaches)) - {date.min, date.max}
        days.add(min(days) - timedelta(days=1) if days else ANY_DAY)
        for day in sorted(days, reverse=True):
            # A retroactive rule reaches an earlier act only if the judgment comes later.
            yield from (((day, judged), (day, judged)) for judged in (None, day))
