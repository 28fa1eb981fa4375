"""What a guilty defendant is charged with, and what a judgment would cite."""

from collections.abc import Iterable, Sequence

from lexhorn.adjudicator.outcomes import Hearing, Outcome
from lexhorn.adjudicator.sentencing import Charge
from lexhorn.compiler import formula as f
from lexhorn.compiler.evaluate import Context
from lexhorn.compiler.ground import gravity
from lexhorn.compiler.rules import Article, Pack, citation, number_order, severity


def convictions(hearing: Hearing, offences: Sequence[Outcome]) -> list[Charge]:
    """The established offences that nothing bars, or else the clause behind the defendant's range."""
    if hearing.verdict != "guilty" or hearing.lead is None:
        return []
    sure = [o for o in offences if o.ruling and hearing.readings.certain(hearing.punishable(o.applied))]
    rules = [outcome.ruling[-1] for outcome in sure] or [hearing.lead]
    return [Charge(charge_name(article, hearing), article, clause) for article, clause in rules]


def to_sentence(charges: Sequence[Charge], hearing: Hearing) -> list[Charge]:
    """One count for each name. Where the range rests on one offence or else another, it alone is sentenced."""
    assert hearing.lead is not None
    article, clause = hearing.lead
    if all(severity(charge.clause.range) < severity(clause.range) for charge in charges):
        return [Charge(charge_name(article, hearing), article, clause)]
    gravest: dict[object, Charge] = {}
    for charge in sorted(charges, key=lambda charge: gravity(charge.article, charge.clause)):
        gravest.setdefault(charge.article.charges or charge.article.id, charge)
    return [charge for charge in charges if charge in gravest.values()]


def charge_name(article: Article, hearing: Hearing) -> str:
    """The charge, less each `naming` part that no offending act is sure to meet."""
    name = article.charges[0] if article.charges else article.title or article.id
    # Parts that only a separator divides are alternatives, and at least one of them must stay.
    groups: list[list[tuple[int, int, bool]]] = []
    position = 0
    for part, guard in article.namings:
        if (start := name.find(part, position)) < 0:
            continue
        pairs = [(v, act) for v, act in hearing.applied_of(article.id) if act.action in article.actions]
        holds = [(hearing.ground.holds(version, act, None), Context(act)) for version, act in pairs]
        met = f.any_of(f.both(holding, hearing.ground.value(guard, at)) for holding, at in holds)
        sure = hearing.readings.certain(f.any_of((f.negate(f.any_of(h for h, _ in holds)), met)))
        if not groups or start == position or any(char.isalnum() for char in name[position:start]):
            groups.append([])
        position = start + len(part)
        groups[-1].append((start, position, sure))
    for group in reversed(groups):
        if kept := [name[start:end] for start, end, sure in group if sure]:
            separator = name[group[0][1] : group[1][0]] if len(group) > 1 else ""
            name = name[: group[0][0]] + separator.join(kept) + name[group[-1][1] :]
    return name


def cited(charges: Sequence[Charge], others: Sequence[Outcome]) -> list[str]:
    offences = [charge.article.id for charge in charges]
    further = [id for c in charges for id in (c.article.borrowed_from, *c.article.cites, *c.clause.cites) if id]
    for outcome in others:
        rules = {(article, clause) for article, _ in outcome.applied for clause in article.clauses}
        counting = [
            (article, clause)
            for article, clause in rules
            if (status := outcome.clauses[clause.id]) == "established"
            or (status == "open" and any(effect.favourable for effect in clause.effects))
        ]
        if outcome.status == "established" or counting:
            further += [outcome.id, *outcome.article.cites, *(id for _, clause in counting for id in clause.cites)]
    return citations([*offences, *sorted(further, key=number_order)])


def citations(ids: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(map(citation, ids)))


def offence_cited(id: str, pack: Pack) -> str:
    """The article of the offence itself. A rule of the general part, as for an accomplice, only cites it."""
    is_general = number_order(id) < number_order(pack.first_offence or "")
    cited = (other for version in pack.versions.get(id, ()) for other in version.cites) if is_general else iter(())
    return citation(next(cited, id))
