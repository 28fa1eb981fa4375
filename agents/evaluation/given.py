"""Sentencing with the offences given: the facts as read, and the fewest findings that make those offences hold.

This asserts facts because a conviction needs them, so it serves scoring alone and never decides a real case.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

from lexhorn.adjudicator import case as written
from lexhorn.adjudicator.case import Case
from lexhorn.adjudicator.claims import Dossier, Subject, sort_claims
from lexhorn.adjudicator.decide import Setting
from lexhorn.adjudicator.literals import region_key
from lexhorn.adjudicator.questions.inquiry import Inquiry
from lexhorn.adjudicator.result import Defendant, Result
from lexhorn.adjudicator.values import CaseValues, unsat_core
from lexhorn.agents.pipeline import decide
from lexhorn.compiler import formula as f
from lexhorn.compiler.domain import Domain
from lexhorn.compiler.evaluate import Context
from lexhorn.compiler.formula import Node, Value
from lexhorn.compiler.ground import gravity
from lexhorn.compiler.quantities import Number, show
from lexhorn.compiler.rules import Article, Pack, citation, number_order
from lexhorn.compiler.vocabulary import OCCURRED, Action

UNNAMED = "defendant"


def decide_given(case: Case, pack: Pack, offences: Mapping[str | None, Collection[str]]) -> Result:
    """`offences` holds each defendant's cited offences. A lone defendant need not be named."""
    read = decide(case, pack)
    found = {defendant.name: defendant for defendant in read.defendants}
    facts: list[written.Fact] = []
    for name, cited in offences.items():
        if name not in found and len(offences) == 1 and found:
            name = next(iter(found))
        own = [fact.model_copy(update={"id": None}) for fact in read.facts if fact.actor == name]
        ours = found.get(name or "")
        held = ours.cited if isinstance(ours, Defendant) else []
        facts += _convicting(name or UNNAMED, own, cited, held, read, pack)
    settled = {"facts": facts, "date": read.date, "region": read.region}
    return decide(case.model_copy(update=settled), pack)


def _convicting(
    name: str, read: Sequence[written.Fact], cited: Collection[str], held: Collection[str], result: Result, pack: Pack
) -> list[written.Fact]:
    articles = {id: [a for a in pack.articles if a.is_offence and citation(a.id) == id] for id in cited}
    actions = {action for versions in articles.values() for article in versions for action in article.actions}
    facts = [fact for fact in read if fact.action is None or fact.action in actions] or [written.Fact(actor=name)]
    misread = [fact for fact in read if fact not in facts]
    for id in sorted(cited, key=number_order):
        versions = [article for article in articles[id] if pack.applies(article, result.date, result.judged)]
        if id in held or not versions:
            continue
        if not any(fact.action in article.actions for fact in facts for article in versions):
            known = pack.vocabulary.actions
            wanted = _likest([known[action] for action in sorted(versions[0].actions)], misread)
            bare = written.Fact(actor=name, action=wanted.name)
            facts += [_as_act_of(wanted, fact, pack) for fact in misread] or [bare]
            misread = []
        facts += _findings(name, sort_claims(facts, pack)[0], versions, result, pack)
    return facts


def _likest(actions: Sequence[Action], misread: Sequence[written.Fact]) -> Action:
    return max(actions, key=lambda action: sum(key in action.facts for fact in misread for key in fact.conditions))


def _as_act_of(action: Action, fact: written.Fact, pack: Pack) -> written.Fact:
    """An act that was read as another action keeps the facts that both have, such as its amount."""
    theirs = pack.vocabulary.actions[fact.action or ""].facts

    def carries(key: str) -> bool:
        ours = action.facts.get(key)
        if key not in theirs:
            return True
        return ours is not None and (ours.type, ours.domain) == (theirs[key].type, theirs[key].domain)

    conditions = {key: value for key, value in fact.conditions.items() if carries(key)}
    act = f"{action.name}_from_{fact.act or fact.action}"
    return fact.model_copy(update={"action": action.name, "act": act, "conditions": conditions})


def _findings(name: str, dossier: Dossier, versions: list[Article], result: Result, pack: Pack) -> list[written.Fact]:
    if unsat_core(dossier):
        return []
    inquiry = Inquiry(dossier, Setting(pack, result.date, result.judged, region_key(result.region)))
    (_, read), (hearing, freed) = inquiry.heard, next(inquiry.freeing(None))
    ground, readings = hearing.ground, hearing.readings
    ids = {article.id for article in versions}
    applied = [(article, act) for act in hearing.acts for article in ground.law(act) if article.id in ids]
    holds = f.any_of(ground.holds(article, act, None) for article, act in applied)
    clauses = sorted(((a, clause, act) for a, act in applied for clause in a.clauses), key=lambda r: gravity(*r[:2]))
    milder = [f.negate(ground.clause_holds(article, clause, Context(act))) for article, clause, act in clauses]
    known = freed.subjects | {v: subject for subject, v in freed.variables.items()}
    subjects = {v: known[v] for v in f.variables(holds) if v in known}
    # No finding can set a region's figure, so the offence must hold at the highest.
    highest: dict[Node, Value] = {
        v: high for v, s in subjects.items() if s.fact.owner == "parameter" and (high := v.domain.intervals[-1].high)
    }
    own = sorted((v for v in subjects if subjects[v].fact.owner != "parameter"), key=lambda v: v.name)
    own.sort(key=lambda v: not read.claims(subjects[v]))
    as_read = {v: f.within(v, read.domain(subjects[v])) for v in own}

    goal = f.both(holds, f.substitute(holds, highest))
    for wish in (*as_read.values(), *milder):
        if readings.possible(wished := f.both(goal, wish)):
            goal = wished
    if (witness := readings.witness(goal)) is None:
        return []
    fixed = {v: value for v in own if not isinstance(value := witness.get(v, v), Node)}
    # What the offence does not need is left as it was read.
    for variable in reversed([v for v in fixed if read.domain(subjects[v]).only != fixed[v]]):
        rest = {v: value for v, value in fixed.items() if v is not variable}
        given = f.all_of(f.within(v, Domain.point(rest[v])) if v in rest else as_read[v] for v in own)
        if not readings.possible(f.both(given, f.negate(holds))):
            fixed = rest
    return list(_as_facts(name, dossier, {subjects[v]: value for v, value in fixed.items()}, read, pack))


def _as_facts(
    name: str, dossier: Dossier, values: Mapping[Subject, Number], read: CaseValues, pack: Pack
) -> Iterator[written.Fact]:
    for subject, value in values.items():
        if read.domain(subject).only == value:
            continue
        fact: dict[str, Any] = {"actor": name, "side": "court"}
        if subject.act is not None:
            action = dossier.acts[subject.act].action
            occurred = values.get(Subject(subject.act, pack.vocabulary.actions[action].facts[OCCURRED]), 1)
            fact |= {"action": action, "act": None if subject.act == action else subject.act, OCCURRED: bool(occurred)}
        if subject.fact.name != OCCURRED:
            fact["conditions"] = {subject.fact.name: show(value, subject.fact.type, pack.vocabulary.currency)}
        yield written.Fact.model_validate(fact)
