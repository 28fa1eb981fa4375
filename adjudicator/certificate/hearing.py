"""From a certificate's facts and rules to its obligations, and from their answers to what the result must say.

Which obligation comes next depends on the answers so far. An oracle gives them: Z3 while a certificate is written,
and the certificate itself while it is checked, after which cvc5 confirms every one.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from lexhorn.adjudicator.case import Case, Side
from lexhorn.adjudicator.certificate.code import Act, Code, Rule, Where
from lexhorn.adjudicator.certificate.document import Defendant, Result, View
from lexhorn.adjudicator.certificate.facts import PARTIES, Facts, bare_pack
from lexhorn.adjudicator.certificate.law import Law
from lexhorn.adjudicator.certificate.rules import Rules
from lexhorn.adjudicator.certificate.terms import Script, Senseless, Term
from lexhorn.adjudicator.claims import Dossier, numbered, sort_claims
from lexhorn.adjudicator.documents import CaseError
from lexhorn.adjudicator.literals import quoted
from lexhorn.compiler.quantities import round_half_up
from lexhorn.grammar.limits import EXPANDED_NESTING, make_room_for_nesting

MILDEST_FIRST = ("not_guilty", "barred", "undetermined", "guilty")
# For each view, the side whose claims it drops.
DROPPED: dict[str | None, Side | None] = {None: None, "prosecution": "defence", "defence": "prosecution"}


class Refuted(Exception):
    """The certificate says something that does not follow."""


@dataclass
class Inquiry:
    """The obligations about one defendant, in one view, and the keys of the result that follow from them."""

    defendant: str
    view: str | None
    oracle: Callable[["Inquiry", str, Term], bool]
    script: Script = field(default_factory=Script)
    asked: list[tuple[str, Term, bool]] = field(default_factory=list)
    findings: dict[str, Any] = field(default_factory=dict)

    def __str__(self) -> str:
        return f"{quoted(self.defendant)}{f', in the view of the {self.view}' if self.view else ''}"

    def possible(self, about: str, goal: Term) -> bool:
        self.asked.append((about, goal, self.oracle(self, about, goal)))
        return self.asked[-1][2]

    def certain(self, about: str, goal: Term) -> bool:
        return not self.possible(f"not: {about}", self.script.negate(goal))

    def status(self, about: str, goal: Term) -> str:
        return "excluded" if not self.possible(about, goal) else "established" if self.certain(about, goal) else "open"


def inquire(result: Result, rules: Rules, oracle: Callable[[Inquiry, str, Term], bool]) -> Iterator[Inquiry]:
    """For each defendant in turn: the ruling, and then each side's view if both sides speak."""
    make_room_for_nesting()
    pack, code = bare_pack(rules), Code(rules, result.judged)
    try:
        facts = numbered(Case.from_data({"facts": result.facts}).facts)
        dossiers = {view: {d.name: d for d in sort_claims(facts, pack, without)} for view, without in DROPPED.items()}
    except CaseError as fault:
        raise CaseError(("result", *fault.place), str(fault).partition(": ")[2]) from None
    names = [defendant.name for defendant in result.defendants]
    # In a view, the facts that named a defendant may all have been dropped.
    if sorted(names) != sorted({*dossiers[None], *(names if result.view else ())}):
        raise Refuted("the result's defendants are not the actors of its facts")
    if any(fact.side == DROPPED[result.view] for fact in facts):
        raise Refuted(f"the result is the view of the {result.view}, but has facts of the other side")
    for defendant in result.defendants:
        disputed = set(PARTIES) <= {fact.side for fact in facts if fact.actor == defendant.name}
        for view in DROPPED if disputed and defendant.verdict != "inconsistent" else [None]:
            inquiry = Inquiry(defendant.name, view, oracle)
            dossier = dossiers[view].get(defendant.name, Dossier(defendant.name))
            if view and rules.decides_claims:
                dossier.take_days_from(dossiers[None][defendant.name])
            try:
                _hear(inquiry, code, Facts(inquiry.script, pack.vocabulary, dossier), dossier, result.date, defendant)
            except Senseless as fault:
                raise CaseError(("rules",), str(fault)) from None
            except RecursionError:
                raise CaseError(("rules",), f"nested deeper than the limit of {EXPANDED_NESTING} levels") from None
            yield inquiry


def _hear(ask: Inquiry, code: Code, facts: Facts, dossier: Dossier, day: date, stated: Defendant) -> None:
    if not ask.possible("the claims agree", facts.agree()):
        ask.findings = {"verdict": "inconsistent", "range": []}
        if stated.verdict == "inconsistent":
            _clash(ask, code, facts, stated.clash)
        return
    acts = [Act(name, act.action, act.day or day, act.day or day) for name, act in dossier.acts.items()]
    law = Law(code, facts, _dated(ask, Law(code, facts, acts)), stated.sentence if ask.view is None else None)
    verdict, lead = _verdict(ask, law, law.acts, "")
    ask.findings = {"verdict": verdict, "range": _range(law, lead) if lead else []}
    if code.rules.decides_claims:
        ask.findings["verdict"] = _on_claims(verdict, stated.views.get(ask.view) if ask.view else stated)
    if ask.view is None:
        ask.findings |= _articles(ask, law, lead if verdict == "guilty" else None)
    # Or else every `unsat` above would be empty.
    if not ask.possible("there is a reading", True):
        raise Refuted(f"{ask}: the facts have no reading")


def _on_claims(verdict: str, stated: View | None) -> str:
    """Whether a claim holds is proved. Whether it leaves anything to pay is taken from the stated award."""
    if verdict in ("not_guilty", "barred") or stated is None or stated.award is None:
        return {"not_guilty": "not_liable", "guilty": "liable"}.get(verdict, verdict)
    if (stated.award_at_most or stated.award).total == 0:
        return "discharged" if verdict == "guilty" else "not_liable"
    return "liable" if verdict == "guilty" and stated.award.total != 0 else "undetermined"


def _clash(ask: Inquiry, code: Code, facts: Facts, clash: list[str]) -> None:
    code.step((len(clash) + 1) * sum(map(len, facts.claims.values())))
    if ask.possible("the facts of the clash agree", facts.agree(set(clash))):
        raise Refuted(f"{ask}: the facts in `clash` do not clash")
    for spared in clash:
        if not ask.possible(f"they agree without {spared}", facts.agree(set(clash) - {spared})):
            raise Refuted(f"{ask}: the facts in `clash` clash without {quoted(spared)}")


def _dated(ask: Inquiry, then: Law) -> list[Act]:
    """Each act with the day of its law: its own, the last of its series, or the day of judgment if that is milder."""
    code, acts = then.code, list(then.acts)
    if code.rules.series_takes_last_law and len({act.day for act in acts}) > 1:
        for group in _linked(then):
            sure = [acts[n].day for n in group if ask.certain(f"{acts[n].name} occurred", then.occurred(acts[n]))]
            for n in (n for n in group if then.offences[acts[n]]):
                acts[n] = acts[n]._replace(law_day=max([acts[n].day, *sure]))
        then = Law(code, then.facts, tuple(acts))
    if code.rules.milder_law_applies and code.judged:
        later = Law(code, then.facts, [act._replace(law_day=code.judged) for act in acts])
        for group in _linked(then, later):
            harshness = []
            for name, law in (("earlier", then), ("later", later)):
                prefix = f"under the {name} law, for {acts[group[0]].name} and the acts linked to it: "
                verdict, lead = _verdict(ask, law, [law.acts[n] for n in group], prefix)
                harshness.append((MILDEST_FIRST.index(verdict), code.severity(lead) if lead else (-1, 0, -1, 0)))
            for n in group if harshness[1] < harshness[0] else ():
                acts[n] = later.acts[n]
    return acts


def _linked(*laws: Law) -> list[list[int]]:
    """Positions of acts, in groups that some offence links under one of the laws."""
    acts = laws[0].acts
    groups = {act.action: {act.action} for act in acts}
    for offence in {offence for law in laws for offences in law.offences.values() for offence in offences}:
        joined = {action for linked in laws[0].articles[offence].actions for action in groups.get(linked, ())}
        groups |= dict.fromkeys(joined, joined)
    positions: dict[str, list[int]] = {}
    for position, act in enumerate(acts):
        positions.setdefault(min(groups[act.action]), []).append(position)
    return list(positions.values())


def _verdict(ask: Inquiry, law: Law, acts: Sequence[Act], prefix: str) -> tuple[str, Rule | None]:
    """With the clause behind the range: the mildest that is, in some reading, the gravest of all."""
    s, pairs = ask.script, [(offence, act) for act in acts for offence in law.offences[act]]
    status = ask.status(f"{prefix}an offence holds, unbarred", s.some(law.punishable(*pair) for pair in pairs))
    if status == "excluded":
        barred = ask.possible(f"{prefix}an offence holds", s.some(law.holds(*pair, False) for pair in pairs))
        return "barred" if barred else "not_guilty", None
    holding: dict[Rule, list[Term]] = {}
    for offence, act in pairs:
        for rule in law.rules_of(offence) if (live := law.punishable(offence, act)) else ():
            holding.setdefault(rule, []).append(s.both(live, law.clause_true(*rule, Where(act))))
    ruling = _ruling(ask, law, holding, prefix + "{} is the gravest of all")
    return "guilty" if status == "established" else "undetermined", ruling[-1] if ruling else None


def _ruling(ask: Inquiry, law: Law, holding: dict[Rule, list[Term]], about: str) -> list[Rule]:
    """The clauses that hold, in some reading, while no graver one does; gravest first."""
    s, ruling, graver = ask.script, [], list[Term]()
    before, _, after = about.rpartition("{}")
    for rule in sorted(holding, key=law.code.gravity, reverse=True):
        holds, article = s.some(holding[rule]), law.articles[rule[0]]
        name = f"article {article.id} clause {article.clauses[rule[1]].id}"
        if ask.possible(before + name + after, s.both(holds, s.none(graver))):
            ruling.append(rule)
            graver = [s.some((*graver, holds))]
    return ruling


def _articles(ask: Inquiry, law: Law, convicting: Rule | None) -> dict[str, Any]:
    applied: dict[str, list[tuple[int, Act]]] = {}
    for position, act in sorted((n, each) for each in law.acts for n in law.taking[each]):
        if law.articles[position].norm or law.articles[position].clauses:
            applied.setdefault(law.articles[position].id, []).append((position, act))
    s, articles, excluded, sure = ask.script, dict[str, dict[str, Any]](), [], []
    for id, pairs in applied.items():
        offending = [pair for pair in pairs if law.articles[pair[0]].is_offence]
        heard = [(n, act, not offending and not law.articles[n].norm) for n, act in pairs]
        status = ask.status(f"article {id} holds", s.some(law.holds(*asked) for asked in heard))
        if status == "excluded":
            excluded += [id] * bool(offending)
            continue
        holding: dict[Rule, list[Term]] = {}
        by_id: dict[str, list[Term]] = {}
        for position, act, sentenced in heard:
            for rule in law.rules_of(position):
                terms = [law.clause_holds(rule, at) for at in law.places(position, act, sentenced)]
                by_id.setdefault(law.articles[position].clauses[rule[1]].id, []).extend(terms)
                if law.articles[position].is_offence:
                    holding.setdefault(rule, []).extend(terms)
        clauses = {c: ask.status(f"article {id} clause {c} holds", s.some(terms)) for c, terms in by_id.items()}
        articles[id] = {"status": status, "clauses": clauses}
        if ruling := _ruling(ask, law, holding, "{} rules"):
            unbarred = ask.status(f"article {id} holds, unbarred", s.some(law.punishable(*p) for p in offending))
            worst, mildest = (law.articles[n].clauses[clause].id for n, clause in (ruling[0], ruling[-1]))
            articles[id] |= {"governing": mildest, "at_worst": worst, "range": _range(law, ruling[-1])}
            articles[id] |= {"barred": unbarred == "excluded"}
            sure += [ruling[-1]] * (unbarred == "established")
    return {
        "articles": articles,
        "excluded": excluded,
        "convicted": [law.articles[position] for position, _ in sure or [convicting]] if convicting else [],
        "law_of": {act.name: act.law_day for act in law.acts},
    }


def _range(law: Law, rule: Rule) -> list[dict[str, Any]]:
    stretches = law.articles[rule[0]].clauses[rule[1]].range
    return [{"sanction": name, "min_months": _shown(low), "max_months": _shown(high)} for name, low, high in stretches]


def _shown(months: Any) -> float | None:
    return None if months is None else float(round_half_up(max(-(10**300), min(months, 10**300)), 2))
