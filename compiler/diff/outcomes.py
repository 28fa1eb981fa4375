"""When one article decides a case more harshly, more mildly, or just otherwise."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from lexhorn.compiler import expressions as ir
from lexhorn.compiler import formula as f
from lexhorn.compiler.diff.grounding import Side
from lexhorn.compiler.evaluate import Act, Context
from lexhorn.compiler.formula import Value
from lexhorn.compiler.quantities import Number
from lexhorn.compiler.rules import Article, Clause, Effect, Option, severity

Direction = Literal["harsher", "milder", "other"]
HARSH_VERBS = frozenset({"aggravate", "raise", "extend", "add"})


@dataclass(frozen=True)
class Consequence:
    """Something that follows `when` a formula is true. Two are the same if their keys and figures are."""

    when: Value
    key: Hashable
    figures: tuple[Value, ...] = ()
    # Of a penalty, a key that sorts the harsher later.
    weight: tuple[Any, ...] | None = None
    # Of a permission or an effect: 1 against the defendant, -1 in favour.
    leaning: int = 0


def differences(id: str, old: Side, new: Side) -> dict[Direction, Value]:
    """A difference that another article causes, by defeating this one or convicting first, is left to that one."""
    before, after = list(_consequences(id, old)), list(_consequences(id, new))
    lost, gained = _unmatched(before, after), _unmatched(after, before)
    weights = sorted({c.weight for c in (*before, *after) if c.weight})
    was, now = (_rank(consequences, weights) for consequences in (before, after))

    def leans(way: int) -> Value:
        came = (f.both(c.when, f.negate(_any_like(c, before))) for c in after if c.leaning == way)
        went = (f.both(c.when, f.negate(_any_like(c, after))) for c in before if c.leaning == -way)
        return f.any_of((*came, *went, *_figures_moved(before, after, way)))

    same_penalty = f.compare("=", was, now)
    harsher = f.any_of((f.compare(">", now, was), f.both(same_penalty, leans(1), f.negate(leans(-1)))))
    milder = f.any_of((f.compare("<", now, was), f.both(same_penalty, leans(-1), f.negate(leans(1)))))
    other = f.both(f.any_of((*lost, *gained)), f.negate(harsher), f.negate(milder))
    agreed = f.all_of(_others_agree(id, old, new))
    return {"harsher": f.both(harsher, agreed), "milder": f.both(milder, agreed), "other": f.both(other, agreed)}


def _consequences(id: str, side: Side) -> Iterator[Consequence]:
    taken = [(version, act) for act in side.acts if (version := side.version(id, act))]
    if not taken:
        return
    article = taken[0][0]
    holding = [(f.both(side.world.present(act.name), side.holds(article, act, None)), act) for _, act in taken]
    holds = f.any_of(value for value, _ in holding)
    yield Consequence(holds, (article.norm, article.charges, frozenset(article.cites), article.borrowed_from))
    if article.norm == "permitted":
        yield Consequence(holds, "permitted", leaning=-1)
    for part, guard in article.namings:
        yield Consequence(f.any_of(f.both(value, side.value(guard, Context(act))) for value, act in holding), part)
    graver: Value = False
    for clause in article.by_severity:
        places = [(act, at) for _, act in taken for at in side.contexts(article, act, None)]
        trues = [f.both(side.world.present(act.name), side.clause_holds(article, clause, at)) for act, at in places]
        if article.is_offence:
            rules, graver = f.both(f.any_of(trues), f.negate(graver)), f.any_of((graver, *trues))
            yield _penalty(rules, clause, side, places[0][1])
        for (act, at), true in zip(places, trues, strict=True):
            yield from (Consequence(true, ("cites", cited)) for cited in clause.cites)
            yield from (_effect(true, effect, article, side, act, at) for effect in clause.effects)


def _penalty(when: Value, clause: Clause, side: Side, at: Context) -> Consequence:
    figures: list[Value] = []
    additions = clause.penalty.additions if clause.penalty else ()
    principal = tuple((s.sanction.name, s.low, s.high) for s in clause.range)
    supplementary = [o for o in clause.penalty.options if o.sanction.rank is None] if clause.penalty else []
    groups = [("or", supplementary), *sorted(((a.mode, a.options) for a in additions), key=_group_order)]
    key = principal, tuple((mode, _options(options, side, at, figures)) for mode, options in groups)
    modes = [addition.mode for addition in additions]
    added = -modes.count("or_only"), modes.count("required"), modes.count("optional")
    return Consequence(when, key, tuple(figures), (severity(clause.range), added))


def _group_order(group: tuple[str, Sequence[Option]]) -> tuple[str, list[str]]:
    return group[0], sorted(option.sanction.name for option in group[1])


def _effect(when: Value, effect: Effect, rule: Article, side: Side, act: Act, at: Context) -> Consequence:
    figures: list[Value] = []
    bounds = tuple(_bound(bound, side, at, figures) for bound in (effect.low, effect.high))
    options = _options(effect.options, side, at, figures)
    place = act.name, at.offence and at.offence.id
    key = place, effect.mandatory, frozenset(effect.verbs), options, bounds, effect.once, rule.stage, rule.tags
    leaning = 0 if not effect.verbs else -1 if effect.favourable else int(not HARSH_VERBS.isdisjoint(effect.verbs))
    return Consequence(when, key, tuple(figures), leaning=leaning)


def _options(options: Iterable[Option], side: Side, at: Context, figures: list[Value]) -> Hashable:
    def bounds(option: Option) -> Iterator[Hashable]:
        for bound, default in ((option.low, option.sanction.low), (option.high, option.sanction.high)):
            yield _bound(default if bound is None else bound, side, at, figures)

    return tuple((o.sanction.name, *bounds(o)) for o in sorted(options, key=lambda option: option.sanction.name))


def _bound(bound: Number | ir.Expr | None, side: Side, at: Context, figures: list[Value]) -> Hashable:
    """A product is not linear, so it is compared factor by factor."""
    if isinstance(bound, ir.Product | ir.Sum) and any(isinstance(part, ir.Product) for part in ir.walk(bound)):
        weights = bound.powers if isinstance(bound, ir.Product) else bound.factors
        return isinstance(bound, ir.Product), weights, tuple(_bound(part, side, at, figures) for part in bound.parts)
    if bound is not None:
        figures.append(side.value(bound, at) if isinstance(bound, ir.Expr) else bound)
    return bound is not None


def _unmatched(ours: Sequence[Consequence], theirs: Sequence[Consequence]) -> list[Value]:
    def matched(one: Consequence) -> Iterator[Value]:
        for other in (other for other in theirs if other.key == one.key):
            yield f.both(other.when, *(f.compare("=", a, b) for a, b in zip(one.figures, other.figures, strict=True)))

    return [f.both(one.when, f.negate(f.any_of(matched(one)))) for one in ours]


def _any_like(one: Consequence, others: Sequence[Consequence]) -> Value:
    return f.any_of(other.when for other in others if other.key == one.key)


def _figures_moved(before: Sequence[Consequence], after: Sequence[Consequence], way: int) -> Iterator[Value]:
    """A greater figure makes a penalty harsher, and an effect more of what it is."""
    for old in before:
        if sense := way * (1 if old.weight else old.leaning):
            for new in (new for new in after if new.key == old.key):
                pairs = zip(old.figures, new.figures, strict=True)
                yield f.both(old.when, new.when, f.any_of(f.compare("<" if sense > 0 else ">", *p) for p in pairs))


def _rank(consequences: Sequence[Consequence], weights: Sequence[tuple[Any, ...]]) -> Value:
    return f.add(*(f.choose(c.when, weights.index(c.weight) + 1, 0) for c in consequences if c.weight))


def _others_agree(id: str, old: Side, new: Side) -> Iterator[Value]:
    for name in old.world.acts:
        acts = [next((act for act in side.acts if act.name == name), None) for side in (old, new)]
        sides = list(zip((old, new), acts, strict=True))
        own = [(side, act, version) for side, act in sides if act and (version := side.version(id, act))]
        defeaters = {a.id for side, act, v in own for a in (*side.permissions(v, act), *side.overriders(v, act))}
        for other in sorted(defeaters):
            yield f.same_truth(*(_stands(other, side, act) for side, act in sides))
        # A rival that yields too is left out, or each could be excused by the other.
        beneath = (o for side, act, v in own for o in side.offences(act) if not v.norm or (v.yields and not o.yields))
        for offence in sorted({o.id for o in beneath} - {id}):
            penalties = [list(_consequences(offence, side)) for side in (old, new)]
            weights = sorted({c.weight for found in penalties for c in found if c.weight})
            yield f.compare("=", *(_rank(found, weights) for found in penalties))


def _stands(id: str, side: Side, act: Act | None) -> Value:
    version = act and side.version(id, act)
    if not act or not version:
        return False
    return f.any_of(side.stands(version, at) for at in side.contexts(version, act, None))
