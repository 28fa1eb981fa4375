"""From the claims to every reading, and from those to the ruling."""

from dataclasses import replace
from itertools import product

from reference.model import ACT_FACTS, ACTOR_FACTS, BURDEN_ON_DEFENCE, LIMIT
from reference.reading import Law, Reading, gravest, severity

VERDICTS = ("not_guilty", "barred", "undetermined", "guilty")


def heard(claims, fact):
    if findings := [claim for claim in claims if claim.side == "court"]:
        return [replace(claim, side="record", weak=False) for claim in findings]
    contested = any(claim.side == "prosecution" and not claim.weak for claim in claims)
    return [c for c in claims if not (fact in BURDEN_ON_DEFENCE and c.side == "defence" and (c.weak or contested))]


def values_of(claims, every, presumed):
    """An empty set means that the claims clash."""
    firm = [claim for claim in claims if not claim.weak]
    every = set(every).union(*(claim.values for claim in claims))

    def common(*sides):
        return every.intersection(*(claim.values for claim in firm if claim.side in sides))

    sides = [common(side, "record") for side in {claim.side for claim in firm} - {"record"}]
    if not all(sides) or (firm and not common("record")):
        return set()
    values = set().union(*sides) or (common("record") if firm or presumed is None else {presumed})
    return values.union(*(common("record") & set(claim.values) for claim in claims if claim.weak)) or {None}


def domains(case):
    """Each fact's values, and the facts that some claim speaks of."""
    facts = {(None, name): declared for name, declared in ACTOR_FACTS.items()}
    facts |= {(act.name, name): declared for act in case.acts for name, declared in ACT_FACTS.items()}
    # To speak of an act is to claim that it occurred, except for the defence.
    implied = (c for c in case.claims if c.act and c.fact != "occurred" and c.side != "defence")
    made = case.claims + [replace(claim, fact="occurred", values=(True,)) for claim in implied]
    claims = {key: heard([c for c in made if (c.act, c.fact) == key], key[1]) for key in facts}
    found = {key: values_of(claims[key], *facts[key]) for key in facts} | {(None, "limit"): set(LIMIT[case.region])}
    return found, {key for key in facts if claims[key]}


def readings(law, acts, case, sentence=None):
    values, stated = domains(case)
    choices = product(*values.values())
    return [Reading(law, acts, dict(zip(values, chosen, strict=True)), stated, sentence) for chosen in choices]


def status(truths):
    truths = list(truths)
    return "established" if all(truths) else "open" if any(truths) else "excluded"


def mildest(rules):
    rules = {rule for rule in rules if rule}
    while len(rules) > 1:
        rules.remove(gravest(rules))
    return next(iter(rules), None)


def verdict_and_lead(all_readings, acts=None):
    leads = [
        gravest((o, r.ruling_clause(o, act)) for o, act in r.offending(acts) if not r.barred(o, act))
        for r in all_readings
    ]
    if any(leads):
        return "guilty" if all(leads) else "undetermined", mildest(leads)
    return "barred" if any(reading.offending(acts) for reading in all_readings) else "not_guilty", None


def linked(law, *datings):
    """The names of the acts, in groups whose actions some offence joins."""
    groups = [{act.name for act in datings[0] if act.action == action} for action in {a.action for a in datings[0]}]
    for offence in (offence for acts in datings for act in acts for offence in law.offences(act)):
        names = {act.name for act in datings[0] if act.action in offence.actions}
        groups = [set().union(*(g for g in groups if g & names)), *(g for g in groups if not g & names)]
    return groups


def dated_acts(law, case):
    """The acts, each with the day whose law decides it."""
    acts, values = case.acts, domains(case)[0]
    for group in linked(law, acts) if law.pack.series else ():
        days = [act.day for act in acts if act.name in group and values[act.name, "occurred"] == {True}]
        acts = [replace(a, law_day=max([a.day, *days])) if a.name in group and law.offences(a) else a for a in acts]
    if not (law.pack.milder_law and case.judged):
        return acts

    def harshness(dating, group):
        verdict, lead = verdict_and_lead(readings(law, dating, case), [act for act in dating if act.name in group])
        return VERDICTS.index(verdict), severity(lead and lead[1].range)

    later = [replace(act, law_day=case.judged) for act in acts]
    milder = set().union(*(g for g in linked(law, acts, later) if harshness(later, g) < harshness(acts, g)))
    return [new if old.name in milder else old for old, new in zip(acts, later, strict=True)]


def depends_on(all_readings, outcomes):
    found = set()
    for key in all_readings[0].values:
        seen = {}
        for reading, outcome in zip(all_readings, outcomes, strict=True):
            rest = tuple(value for other, value in reading.values.items() if other != key)
            if seen.setdefault(rest, outcome) != outcome:
                found.add(".".join(part for part in key if part))
    return sorted(found)


def decide(pack, case, sentence=None):
    """`sentence` is the recommended (sanction, months), which is a matter of judgment and so is taken as given."""
    if not all(domains(case)[0].values()):
        return {"verdict": "inconsistent"}, []
    law = Law(pack, case.judged)
    every = readings(law, dated_acts(law, case), case, sentence)
    verdict, lead = verdict_and_lead(every)
    held, articles = [reading.rules() for reading in every], {}
    for id in {article.id for rules in held for article, _ in rules}:
        own = [[(article, clause) for article, clause in rules if article.id == id] for rules in held]
        ruling = [gravest((a, c) for a, c in rules if a.norm and c) for rules in own]
        names = [{clause.id for _, clause in rules if clause} for rules in own]
        articles[id] = {
            "status": status(own),
            "clauses": {name: status(name in some for some in names) for name in set().union(*names)},
            "governing": mildest(ruling)[1].id if any(ruling) else None,
            "at_worst": gravest(filter(None, ruling))[1].id if any(ruling) else None,
            "depends_on": depends_on(every, [(bool(rules), rule) for rules, rule in zip(own, ruling, strict=True)]),
        }
    return {"verdict": verdict, "range": lead[1].range if lead else {}, "articles": articles}, every
