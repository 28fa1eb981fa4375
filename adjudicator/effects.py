"""The effects and guideline steps that count for one offence, and the figures that they compute."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple, Protocol

from lexhorn.adjudicator.outcomes import Hearing
from lexhorn.adjudicator.read_only import read_only
from lexhorn.adjudicator.result import EffectResult, Supplement, as_figure
from lexhorn.adjudicator.unchecked import unchecked
from lexhorn.compiler import formula as f
from lexhorn.compiler.evaluate import Act, Context, Imposed
from lexhorn.compiler.expressions import Expr
from lexhorn.compiler.fast.settled import SettledGrounding
from lexhorn.compiler.formula import Node, Value
from lexhorn.compiler.ground import Grounding
from lexhorn.compiler.quantities import DURATION, MONEY, Number
from lexhorn.compiler.readings import Status
from lexhorn.compiler.rules import Article, Clause, Effect, Option, Pack

Bound = Number | Expr | None
Pairs = Sequence[tuple[Article, Act]]
Figure = tuple[Expr, Context]


class Figures(Protocol):
    """Where a sentence gets the values of its computed bounds."""

    pack: Pack

    def value(self, expr: Expr, at: Context) -> Value: ...


class Counted(NamedTuple):
    rule: Article
    clause: Clause
    effect: Effect
    status: Status
    contexts: list[Context]
    whole: bool

    @property
    def adjusts(self) -> bool:
        return not {"reduce", "raise"}.isdisjoint(self.effect.verbs)

    @property
    def gist(self) -> Hashable:
        """All that a sentence takes from it, but for the values of its `figures`."""
        rule, clause, effect, status, contexts, whole = self
        acts = contexts[0].act.name if len(contexts) == 1 else tuple([at.act.name for at in contexts])
        return rule, clause, id(effect), status, whole, acts

    @property
    def figures(self) -> list[Figure]:
        return computed((self.effect, *self.effect.options[:1]), self.contexts[0]) if self.rule.figures else []


def counted_effects(
    hearing: Hearing,
    applied: Pairs,
    sentence: Imposed | None,
    guidelines: bool = False,
    given: Value = True,
    verb: str | None = None,
) -> Iterable[Counted]:
    """An effect counts if it holds whenever the offence does. A favourable one counts if it can hold.

    Only the readings in which `given` is true are looked at, and with a `verb` only the rules that use it.
    """
    if isinstance(hearing.ground, SettledGrounding):
        return _settled_effects(hearing.ground, applied, sentence, guidelines, verb) if given else []
    return _open_effects(hearing, applied, sentence, guidelines, given, verb)


def _settled_effects(
    ground: SettledGrounding, applied: Pairs, sentence: Imposed | None, guidelines: bool, verb: str | None
) -> list[Counted]:
    """With one reading, every effect of a clause that holds counts."""
    found: dict[tuple[str, str], list[tuple[Article, Clause, Context]]] = {}
    offending = 0
    for offence, act in applied:
        if (own := ground.holding(act).get(offence)) is None:
            continue
        offending += 1
        at = Context(act, None, offence)
        holding = ground.sentencing(act, offence, sentence, guidelines).items()
        for rule, true in holding if guidelines else ((offence, own), *holding):
            for clause in true if verb is None or _uses(rule, verb) else ():
                if clause.effects:
                    found.setdefault((rule.id, clause.id), []).append((rule, clause, at))
    counted = []
    for entries in found.values():
        rule, clause, at = entries[-1]
        contexts = [at] if len(entries) == 1 else _latest_first(rule, entries)
        for effect in clause.effects:
            counted.append(Counted(rule, clause, effect, "established", contexts, len(entries) == offending))
    return counted


def _open_effects(
    hearing: Hearing, applied: Pairs, sentence: Imposed | None, guidelines: bool, given: Value, verb: str | None
) -> Iterator[Counted]:
    ground, readings = hearing.ground, hearing.readings
    offending = {act: holds for offence, act in applied if not f.is_false(holds := ground.holds(offence, act, None))}
    offence_holds = f.both(given, f.any_of(offending.values()))
    # Versions of one rule are one effect, though different acts may meet them.
    found: dict[tuple[str, str], list[tuple[Article, Clause, Context, Value]]] = {}
    for offence, act in (pair for pair in applied if pair[1] in offending):
        for rule in _rules(ground, offence, act, guidelines):
            if verb and not _uses(rule, verb):
                continue
            at = Context(act) if rule.norm else ground.context(rule, act, offence, sentence)
            if not rule.norm and f.is_false(ground.stands(rule, at)):
                continue
            for clause in (clause for clause in rule.clauses if clause.effects):
                if not f.is_false(value := ground.clause_holds(rule, clause, at)):
                    found.setdefault((rule.id, clause.id), []).append((rule, clause, at, value))
    for entries in found.values():
        holds = f.any_of(value for *_, value in entries)
        if not readings.possible(f.both(given, holds)):
            continue
        sure = readings.certain(f.any_of((f.negate(offence_holds), holds)))
        by_act = {at.act: value for _, _, at, value in entries}
        everywhere = f.all_of(f.any_of((f.negate(o), by_act.get(act, False))) for act, o in offending.items())
        whole = readings.possible(f.both(offence_holds, everywhere))
        live = [entry for entry in entries if readings.possible(f.both(given, entry[3]))]
        rule, clause, *_ = live[-1]
        contexts = _latest_first(rule, [entry[:3] for entry in live])
        for effect in clause.effects:
            if sure or effect.favourable:
                yield Counted(rule, clause, effect, "established" if sure else "open", contexts, whole)


def _uses(rule: Article, verb: str) -> bool:
    return any(verb in effect.verbs for clause in rule.clauses for effect in clause.effects)


def _latest_first(rule: Article, entries: Sequence[tuple[Article, Clause, Context]]) -> list[Context]:
    own = [at for version, _, at in reversed(entries) if version is rule]
    return own + [at for version, _, at in entries if version is not rule]


def guideline_effects(hearing: Hearing, article: Article, clause: Clause, sentence: Imposed | None) -> list[Counted]:
    """The steps for a sentence under this clause. Only the acts that it covers set the start and the base."""
    if not hearing.ground.pack.guidelines:
        return []
    key = article, clause, sentence if hearing.ground.guidelines_read_sentence() else None
    if (found := hearing.guidance.get(key)) is None:
        found = hearing.guidance[key] = _guideline_effects(hearing, *key)
    return found


def _guideline_effects(hearing: Hearing, article: Article, clause: Clause, sentence: Imposed | None) -> list[Counted]:
    applied = hearing.applied_of(article.id)
    rules, leading = hearing.where_it_rules(article, clause)
    steps = list(counted_effects(hearing, applied, sentence, guidelines=True, given=rules))
    if len(leading) == len(applied):
        return steps
    base = counted_effects(hearing, leading, sentence, guidelines=True, given=rules)
    return [*(c for c in base if not c.adjusts), *(c for c in steps if c.adjusts)]


def _rules(ground: Grounding, offence: Article, act: Act, guidelines: bool) -> Iterable[Article]:
    return ground.guidelines(act) if guidelines else (offence, *ground.sentencing_rules(act))


def figure_of(bound: Bound, ground: Figures, at: Context) -> Number | None:
    """A bound's value, computed exactly. `None` if there is no bound, or it rests on an unsettled fact."""
    value = ground.value(bound, at) if isinstance(bound, Expr) else bound
    return None if isinstance(value, Node) else value


def computed(bounded: Iterable[Option | Effect], at: Context) -> list[Figure]:
    """Those of the bounds that are not plain numbers."""
    return [(bound, at) for one in bounded for bound in (one.low, one.high) if isinstance(bound, Expr)]


def values_of(figures: list[Figure], ground: Figures) -> Hashable:
    """As pairs of whole numbers, which hash far sooner than fractions."""
    if not figures:
        return ()
    values = [ground.value(expr, at) for expr, at in figures]
    return tuple([None if isinstance(value, Node) else value.as_integer_ratio() for value in values])


def supplement(name: str, bounded: Option | Effect, ground: Figures, at: Context) -> Supplement:
    written = [bound for bound in (bounded.low, bounded.high) if isinstance(bound, Expr)]
    kind = written[0].type.kind if written else bounded.sanction.kind if isinstance(bounded, Option) else None
    low, high = (as_figure(figure_of(bound, ground, at)) for bound in (bounded.low, bounded.high))
    unit = {MONEY: ground.pack.vocabulary.currency, DURATION: "months"}.get(kind or "", kind or "")
    formula = bounded.span.text if written else ""
    return unchecked(Supplement, {"sanction": name, "min": low, "max": high, "unit": unit, "formula": formula})


def effect_result(counted: Counted, ground: Figures) -> EffectResult:
    key, recent = ("effect", counted.gist, values_of(counted.figures, ground)), ground.pack.recent
    found: EffectResult = recent.get(key) or recent.keep(key, read_only(_effect_result(counted, ground)))
    return found


def _effect_result(counted: Counted, ground: Figures) -> EffectResult:
    effect, at = counted.effect, counted.contexts[0]
    amount = None
    if "award" in effect.verbs:
        amount = supplement("award", effect, ground, at)
    elif "add" in effect.verbs:
        amount = supplement(effect.options[0].sanction.name, effect.options[0], ground, at)
    return EffectResult(
        article=counted.rule.id,
        clause=counted.clause.id,
        title=counted.clause.title or counted.rule.title,
        mandatory=effect.mandatory,
        verbs=list(effect.verbs),
        text=effect.text or effect.span.text.removeprefix("effect").strip(),
        status=counted.status,
        acts=sorted({at.act.name for at in counted.contexts}),
        whole=counted.whole,
        amount=amount,
    )
