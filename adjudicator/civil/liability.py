"""A ruling on claims: the civil verdict, the award, and the facts that could move it."""

from collections.abc import Container, Iterator
from typing import Any

from lexhorn.adjudicator.civil.awards import LEAST, MOST, award_at
from lexhorn.adjudicator.civil.entries import Bookkeeper
from lexhorn.adjudicator.civil.parameters import Tables
from lexhorn.adjudicator.literals import describe
from lexhorn.adjudicator.notices import Notices
from lexhorn.adjudicator.outcomes import Hearing
from lexhorn.adjudicator.proof import Prover
from lexhorn.adjudicator.result import Award, Defendant, Evidence, Question, View
from lexhorn.adjudicator.values import CaseValues
from lexhorn.compiler.expressions import Aggregate
from lexhorn.compiler.rules import CLAIM, EVENT_VERBS


def view_on_claims(hearing: Hearing, tables: Tables) -> View:
    return View(range=[], **_liability(Bookkeeper(hearing, tables)))


def rule_on_claims(
    ruling: Defendant,
    hearing: Hearing,
    values: CaseValues,
    tables: Tables,
    notices: Notices,
    undated: Container[str] = (),
) -> Defendant:
    books = Bookkeeper(hearing, tables)
    found = _liability(books)
    if found["award"]:
        _note_entries(books, undated, notices)
    unsettled = books.unsettled if found["award_at_most"] else {}
    guessed = (fact for v, fact in books.unknown_figures.items() if v in unsettled and v.domain == fact.domain)
    for parameter in (*books.from_pack, *guessed):
        if parameter.notes.unofficial:
            notices.add("unofficial", rule=f"parameter {parameter.name}", reason=parameter.notes.unofficial)
    questions = {question.fact.name: question for question in ruling.questions}
    for question in _questions(books, values, notices) if unsettled else ():
        questions.setdefault(question.fact.name, question)
    articles = [a.model_copy(update={"norm": CLAIM}) if a.norm == "prohibited" else a for a in ruling.articles]
    return ruling.model_copy(update=found | {"articles": articles, "questions": list(questions.values())})


def _note_entries(books: Bookkeeper, undated: Container[str], notices: Notices) -> None:
    """A payment with a wrong day, or none, would otherwise move the award unseen."""
    figures = (
        e.low
        for article in books.ground.pack.articles
        for c in article.clauses
        for e in c.effects
        if e.verbs[0] in EVENT_VERBS
    )
    actions = {action for figure in figures if isinstance(figure, Aggregate) for action in figure.actions}
    for act in (act for act in books.hearing.acts if act.action in actions):
        if act in books.entered and act.name in undated:
            notices.add("undated", act=act.name, day=act.day)
        elif act not in books.entered and books.readings.possible(books.ground.occurred(act)):
            notices.add("unentered", act=act.name, day=act.day)


def _liability(books: Bookkeeper) -> dict[str, Any]:
    hearing = books.hearing
    accounts = [terms for act in hearing.acts if (terms := books.terms(act))]
    least = most = None
    if accounts:
        on = max(day for day in (hearing.ground.judged, *(act.day for act in hearing.acts)) if day)
        least, most = award_at(LEAST, accounts, on), award_at(MOST, accounts, on)
        most = None if _substance(most) == _substance(least) else most
    return {"verdict": _verdict(hearing.verdict, least, most), "award": least, "award_at_most": most}


def _substance(award: Award) -> object:
    """A ceiling that nothing reaches may be unknown, and still leave the award settled."""
    rates = ([(period.start, period.percent) for period in account.rates] for account in award.accounts)
    changes = [[now for n, now in enumerate(run) if not n or now[1] != run[n - 1][1]] for run in rates]
    return award.principal, award.interest, award.overpaid, changes


def _verdict(holding: str, least: Award | None, most: Award | None) -> str:
    if holding in ("not_guilty", "barred") or least is None:
        return {"not_guilty": "not_liable", "guilty": "liable"}.get(holding, holding)
    if (most or least).total == 0:
        return "discharged" if holding == "guilty" else "not_liable"
    return "liable" if holding == "guilty" and least.total != 0 else "undetermined"


def _questions(books: Bookkeeper, values: CaseValues, notices: Notices) -> Iterator[Question]:
    prover = Prover(books.ground, books.readings, values, notices)
    for unknown, articles in books.unsettled.items():
        evidence = Evidence(name=unknown.name, value="?", basis="unknown")
        if subject := values.subjects.get(unknown):
            evidence = prover.evidence(subject)
        elif parameter := books.unknown_figures.get(unknown):
            value = describe(unknown.domain, parameter, books.ground.pack.vocabulary.currency)
            evidence = Evidence(name=unknown.name, description=parameter.description, value=value, basis="unknown")
        yield Question(fact=evidence, articles=list(articles))
