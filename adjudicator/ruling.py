"""The ruling on one consistent defendant."""

from collections.abc import Sequence
from datetime import date

from lexhorn.adjudicator import charges as charging
from lexhorn.adjudicator.advice import Adviser
from lexhorn.adjudicator.notices import Notices
from lexhorn.adjudicator.outcomes import Hearing, Outcome
from lexhorn.adjudicator.proof import Prover
from lexhorn.adjudicator.ranges import spans
from lexhorn.adjudicator.result import ArticleResult, Defendant, Evidence, Exclusion, Question, Version, View
from lexhorn.adjudicator.sentencing import sentence_for
from lexhorn.adjudicator.values import CaseValues
from lexhorn.compiler.evaluate import Act, Context, Imposed
from lexhorn.compiler.rules import Article

# An article is proved for this many acts. `acts` lists them all.
PROVED_ACTS = 5


def view_of(hearing: Hearing) -> View:
    return View(verdict=hearing.verdict, range=spans(hearing.lead[1].range) if hearing.lead else [])


def rule_on(
    name: str, hearing: Hearing, values: CaseValues, views: dict[str, View], notices: Notices, adviser: Adviser | None
) -> Defendant:
    view = view_of(hearing)
    offences = [hearing.outcome(id) for id in hearing.offence_ids]
    charges = charging.convictions(hearing, offences)
    sentenced = charges and not hearing.ground.pack.civil
    sentencing = sentence_for(charging.to_sentence(charges, hearing), hearing, values, adviser) if sentenced else None
    imposed = sentencing.imposed if sentencing else None
    others = hearing.other_outcomes(imposed)
    live = [outcome for outcome in offences if outcome.status != "excluded"] + others

    prover = Prover(hearing.ground, hearing.readings, values, notices)
    articles = [_article(outcome, hearing, prover, imposed) for outcome in live]
    excluded = [
        Exclusion(id=o.id, title=o.article.title, proof=[prover.prove(*pair, None) for pair in o.applied[:PROVED_ACTS]])
        for o in offences
        if o.status == "excluded"
    ]
    for counted in sentencing.guideline if sentencing else ():
        prover.note_guideline(counted.rule, counted.clause, counted.contexts[0].act)
    for term, day in sorted(hearing.ground.undefined, key=lambda needed: (needed[1], needed[0].name)):
        notices.add("undefined-term", term=term.name, day=day)
    proofs = [proof for article in articles for proof in article.proof] + [p for e in excluded for p in e.proof]
    evidence = (item for proof in proofs for step in proof.steps for item in step.evidence)
    return Defendant(
        name=name,
        verdict=hearing.verdict,
        charges=list(dict.fromkeys(charge.name for charge in charges)),
        cited=charging.cited(charges, others),
        range=view.range,
        articles=articles,
        sentence=sentencing.sentence if sentencing else None,
        governing={article.id: article.governing for article in articles if article.governing},
        lawful_range=spans(sentencing.lawful) if sentencing else [],
        counts=sentencing.counts if sentencing else [],
        questions=_questions(live, values, prover),
        presumptions=list({item.name: item for item in evidence if item.basis == "presumed"}.values()),
        excluded=excluded,
        views=views,
    )


def _article(outcome: Outcome, hearing: Hearing, prover: Prover, imposed: Imposed | None) -> ArticleResult:
    article, ground, readings = outcome.article, hearing.ground, hearing.readings
    holding = [
        (a, act) for a, act in outcome.applied if readings.possible(ground.holds(a, act, None if a.norm else imposed))
    ]
    governing = outcome.ruling[-1][1] if outcome.ruling else None
    # A sentencing rule says the same of each act, so one proof serves.
    proved = _most_telling(holding, outcome, hearing)[: PROVED_ACTS if article.norm else 1]
    return ArticleResult(
        id=outcome.id,
        title=article.title,
        norm=article.norm,
        status=outcome.status,
        clauses=outcome.clauses,
        governing=governing.id if governing else None,
        at_worst=outcome.ruling[0][1].id if governing else None,
        depends_on=sorted({variable.name for variable in outcome.depends_on}),
        depends_on_is_superset=not outcome.exact,
        range=spans(governing.range) if governing else None,
        barred=bool(governing) and not readings.possible(hearing.punishable(outcome.applied)),
        rests_on_sentence=article.reads_sentence,
        acts=[act.name for _, act in holding],
        version=Version(
            in_force_from=None if article.period.start == date.min else article.period.start,
            repealed_on=None if article.period.end == date.max else article.period.end,
            sources=[str(pin) for pin in article.notes.pins],
        ),
        proof=[prover.prove(version, act, imposed) for version, act in proved],
    )


def _most_telling(holding: list[tuple[Article, Act]], outcome: Outcome, hearing: Hearing) -> list[tuple[Article, Act]]:
    """First the acts that carry the governing clause, and those for which the article surely holds."""
    if len(holding) <= PROVED_ACTS or not outcome.ruling:
        return holding
    article, clause = outcome.ruling[-1]

    def weight(pair: tuple[Article, Act]) -> int:
        holds = pair[0] is article and hearing.ground.clause_holds(article, clause, Context(pair[1]))
        return ("established", "open", "excluded").index(hearing.readings.status(holds))

    return sorted(holding, key=weight)


def _questions(outcomes: Sequence[Outcome], values: CaseValues, prover: Prover) -> list[Question]:
    facts: dict[str, Evidence] = {}
    articles: dict[str, list[str]] = {}
    for outcome in outcomes:
        for variable in outcome.depends_on:
            if variable.name not in facts:
                subject = values.subjects.get(variable)
                undefined = Evidence(name=variable.name, value="?", basis="unknown")
                facts[variable.name] = prover.evidence(subject) if subject else undefined
            articles.setdefault(variable.name, []).append(outcome.id)
    return [Question(fact=fact, articles=articles[name]) for name, fact in facts.items()]
