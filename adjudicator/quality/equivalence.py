"""What the solver can say of a mutant that no case kills: that none could, or which one would."""

import json
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta
from functools import cached_property
from itertools import islice
from typing import Any

from lexhorn.adjudicator.case import Case
from lexhorn.adjudicator.documents import CaseError
from lexhorn.adjudicator.quality.mutants import Mutant
from lexhorn.adjudicator.quality.replay import Mutated, Replay, mutated
from lexhorn.adjudicator.quality.scope import Root, Scope
from lexhorn.compiler import expressions as ir
from lexhorn.compiler import formula as f
from lexhorn.compiler.evaluate import NOT_NEGATIVE, Context
from lexhorn.compiler.formula import Value
from lexhorn.compiler.gates.reach import trial_days
from lexhorn.compiler.gates.scenario import Scenario
from lexhorn.compiler.ground import Grounding
from lexhorn.compiler.load import PackError
from lexhorn.compiler.quantities import BOOLEAN
from lexhorn.compiler.rules import Article, Element, Pack, Period
from lexhorn.grammar.source import Span

# A mutant of a rule that spans more actions and days than this is never discarded.
MOST_SCENARIOS = 200
# The actions and days on which a killing case is looked for.
MOST_TRIES = 20
Setting = tuple[str, date, date | None]


class _Twin(Mutated, Scenario):
    """A scenario in which a total is this act's share, and any share of other acts."""

    # The totals whose other acts the mutant may count differently.
    disturbed: frozenset[ir.Expr] = frozenset()

    def _value(self, expr: ir.Expr, at: Context) -> Value:
        if isinstance(expr, ir.Convicted | ir.Punishable):
            return self.about_articles(expr, at)
        if isinstance(expr, ir.Stated) and not self.any_history:
            # A witness gives an age, and so cannot also give the date that it would be counted from.
            if any(fact.years_since == expr.fact.name for fact in self.pack.vocabulary.actor.values()):
                return False
            fact = self.fact_behind(expr.fact, at.act)
            # True of every value, and so it only makes the witness state one.
            return f.within(self.valuation.value(fact, at.act), fact.domain)
        if not (isinstance(expr, ir.Aggregate) and self.any_history):
            return super()._value(expr, at)
        scope = expr.actions, expr in self.disturbed
        others = self._freed(expr, scope, NOT_NEGATIVE)
        if expr.function == "distinct":
            return others
        if self._can_be_negative(expr):
            others = self._freed(expr, (scope, "less"), NOT_NEGATIVE)
            return f.subtract(self._freed(expr, scope, NOT_NEGATIVE), others)
        return f.add(self._aggregate(expr, at), others)


class Examiner:
    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self._days: dict[Article, list[date]] = {}

    def is_equivalent(self, mutant: Mutant) -> bool:
        """Whether, whatever the actor's other acts, each rule that reads the mutant holds just as it did."""
        if len({action for root in mutant.roots for action in root.owner.actions}) > MOST_SCENARIOS:
            return False
        readers = self._all_readers(mutant)
        settings = list(islice(self._settings(readers), MOST_SCENARIOS + 1))
        if not 0 < len(settings) <= MOST_SCENARIOS:
            return False
        reading = self._totals_reading(mutant, readers)
        disturbed = frozenset(total for total in reading if not self._counts_alike(total, mutant, frozenset(reading)))
        for setting in settings:
            plain, twin = self._pair(mutant, setting, any_history=True, disturbed=disturbed)
            if plain.readings.possible(f.any_of(self._differences(plain, twin, readers))):
                return False
        return True

    def killing_case(self, mutant: Mutant) -> dict[str, Any] | None:
        """A case of one act that the rules and the mutant decide differently, expecting what the rules say."""
        readers = mutant.readers
        for setting in islice(self._settings(readers), MOST_TRIES):
            plain, twin = self._pair(mutant, setting, any_history=False)
            for difference in self._differences(plain, twin, readers):
                if found := plain.solve(difference):
                    case = json.loads(plain.case(*found).partition(": ")[2])
                    case |= {"judged": setting[2].isoformat()} if setting[2] else {}
                    if expect := self._telling(case, mutant):
                        return {**case, "expect": {"defendants": [expect]}}
        return None

    def _telling(self, case: dict[str, Any], mutant: Mutant) -> dict[str, Any] | None:
        """The part of the ruling that the mutant changes, found by deciding the case both ways."""
        whole = not all(reader.is_offence for reader in mutant.readers)
        try:
            replay = Replay(Case.from_data(case), self.pack)
            right = _summary(replay, Grounding, whole)
        except (CaseError, PackError):
            return None
        try:
            wrong = _summary(replay, mutated(mutant.swaps), whole)
        except PackError:
            wrong = {}
        right["statuses"] = {
            id: status
            for id in (*right["statuses"], *wrong.get("statuses", ()))
            if (status := right["statuses"].get(id, "excluded")) != wrong.get("statuses", {}).get(id, "excluded")
        }
        return {key: value for key, value in right.items() if value} if right["statuses"] else None

    def _all_readers(self, mutant: Mutant) -> list[Article]:
        """Those outside the chosen articles too: a term can be idle in one article, and decisive in another."""
        spans = {root.expr.span for root in mutant.roots}
        roots = (root for span in spans for root in self._roots_at.get(span, ()))
        readers = dict.fromkeys(reader for root in roots for reader in root.readers)
        pending = list(readers)
        while pending:
            for other in self._referring.get(pending.pop().id, ()):
                if other not in readers:
                    readers[other] = None
                    pending.append(other)
        return list(readers)

    @cached_property
    def _whole(self) -> Scope:
        return Scope(self.pack, (*self.pack.articles, *self.pack.guidelines), figures=True)

    @cached_property
    def _roots_at(self) -> dict[Span, list[Root]]:
        found: dict[Span, list[Root]] = {}
        for root in self._whole.roots:
            found.setdefault(root.expr.span, []).append(root)
        return found

    @cached_property
    def _referring(self) -> dict[str, list[Article]]:
        found: dict[str, list[Article]] = {}
        for root in self._whole.roots:
            for id in (id for expr in ir.walk(root.expr) if isinstance(expr, ir.ArticleRef) for id in expr.ids):
                found.setdefault(id, []).extend(root.readers)
        return found

    def _totals_reading(self, mutant: Mutant, readers: list[Article]) -> set[ir.Aggregate]:
        owners, ids = {root.owner for root in mutant.roots}, {reader.id for reader in readers}
        found = set()
        guards = [(expr, reader.actions) for reader in readers for expr in reader.expressions]
        defined = {d for expr, actions in guards for d in self._whole.behind([expr], actions)}
        for root, actions in (*guards, *((expr, d.actions) for d in defined for expr in (d.when, d.amount))):
            for total in (expr for expr in ir.walk(root) if isinstance(expr, ir.Aggregate)):
                behind = self._whole.behind([total], actions)
                inside = ir.walk(total, *(expr for d in behind for expr in (d.when, d.amount)))
                if owners.intersection(behind) or any(
                    expr in mutant.swaps or (isinstance(expr, ir.ArticleRef) and ids.intersection(expr.ids))
                    for expr in inside
                ):
                    found.add(total)
        return found

    def _counts_alike(self, total: ir.Aggregate, mutant: Mutant, reading: frozenset[ir.Expr]) -> bool:
        """Whether any act, of any day, adds to the total just what it did. With `this.`, that is not examined."""
        probe = replace(
            mutant.readers[0],
            period=Period(),
            actions=total.actions,
            elements=(Element("condition", total),),
            clauses=(),
        )
        settings = list(islice(self._settings([probe]), MOST_SCENARIOS + 1))
        if total.outers or len(settings) > MOST_SCENARIOS:
            return False
        for setting in settings:
            plain, twin = self._pair(mutant, setting, any_history=True, disturbed=reading)
            (_, old), (_, new) = (side.counted(total, plain.at)[0] for side in (plain, twin))
            differs = [_unlike(old, new)]
            if total.value and not f.is_false(old):
                before, after = (side.value(total.value, plain.at) for side in (plain, twin))
                is_truth = total.value.type.kind == BOOLEAN
                differs.append(f.both(old, _unlike(before, after) if is_truth else f.compare("!=", before, after)))
            if plain.readings.possible(f.any_of(differs)):
                return False
        return True

    def _settings(self, readers: list[Article]) -> Iterator[Setting]:
        """Each action, on each day that differs, judged late and also before each retroactive text."""
        seen: set[Setting] = set()
        for reader in sorted(readers, key=lambda reader: reader.period.start, reverse=True):
            if reader not in self._days:
                reach = [reader.period.reach_from] if reader.period.reach else []
                self._days[reader] = trial_days(self.pack, reader) + reach
            for day in self._days[reader]:
                for action in sorted(reader.actions):
                    starts = sorted(start for start in self._retroactive.get(action, ()) if start > day)
                    for judged in (None, *(start - timedelta(days=1) for start in starts)):
                        if (action, day, judged) not in seen:
                            seen.add((action, day, judged))
                            yield action, day, judged

    @cached_property
    def _retroactive(self) -> dict[str, set[date]]:
        dated = [(a.period, a.actions) for a in self.pack.articles]
        dated += [(d.authority.period, d.actions) for some in self.pack.definitions.values() for d in some]
        found: dict[str, set[date]] = {}
        for period, actions in dated:
            for action in actions if period.reach == "retroactive" else ():
                found.setdefault(action, set()).add(period.start)
        return found

    def _pair(
        self, mutant: Mutant, setting: Setting, any_history: bool, disturbed: frozenset[ir.Expr] = frozenset()
    ) -> tuple[_Twin, _Twin]:
        """The rules and the mutant, over the same unknowns."""
        action, day, judged = setting
        plain, twin = (_Twin(self.pack, action, day, any_history) for _ in range(2))
        plain.swaps, twin.swaps, twin.disturbed = {}, mutant.swaps, disturbed
        plain.judged = twin.judged = judged
        twin.at, twin.acts, twin.valuation, twin._free = plain.at, plain.acts, plain.valuation, plain._free
        twin._unknown_amounts = plain._unknown_amounts
        return plain, twin

    def _differences(self, plain: _Twin, twin: _Twin, readers: list[Article]) -> Iterator[Value]:
        """For each reader that takes the act: when it, a clause, a figure or a part of its name is not the same."""
        act = plain.at.act
        for reader in readers:
            if act.action not in reader.actions or not self.pack.applies(reader, act.law_day, plain.judged):
                continue
            for at in [plain.at] if reader.is_offence or not reader.clauses else plain.contexts(reader, act, None):
                holds, still = (side.stands(reader, at) for side in (plain, twin))
                yield _unlike(holds, still)
                for clause in reader.clauses:
                    old, new = (f.both(s.stands(reader, at), s.clause_guard(reader, clause, at)) for s in (plain, twin))
                    yield _unlike(old, new)
                    for figure in () if f.is_false(old) else replace(reader, clauses=(clause,)).figures:
                        yield f.both(old, f.compare("!=", plain.value(figure, at), twin.value(figure, at)))
                for _, naming in reader.namings:
                    yield f.both(holds, _unlike(plain.value(naming, at), twin.value(naming, at)))


def _unlike(old: Value, new: Value) -> Value:
    return f.negate(f.same_truth(old, new))


def _summary(replay: Replay, grounder: Any, whole: bool) -> dict[str, Any]:
    ruling: Any = replay.result(grounder, whole).defendants[0]
    statuses = {article.id: article.status for article in ruling.articles}
    statuses |= {f"{a.id}/{clause}": status for a in ruling.articles for clause, status in a.clauses.items()}
    return {"name": ruling.name, "verdict": ruling.verdict, "governing": ruling.governing, "statuses": statuses}
