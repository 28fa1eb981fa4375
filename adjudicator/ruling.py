"""The ruling on one consistent defendant."""

from collections.abc import Sequence
from datetime import date
from functools import lru_cache
from typing import Any

from lexhorn.adjudicator import charges as charging
from lexhorn.adjudicator.advice import Adviser
from lexhorn.adjudicator.fast.proof_paths import PathProver
from lexhorn.adjudicator.notices import Notices
from lexhorn.adjudicator.outcomes import Hearing, Outcome
from lexhorn.adjudicator.proof import Prover
from lexhorn.adjudicator.ranges import spans
from lexhorn.adjudicator.read_only import read_only
from lexhorn.adjudicator.result import ArticleResult, Defendant, Evidence, Exclusion, Question, Version, View
from lexhorn.adjudicator.sentencing import Charge, Sentencing, sentence_for
from lexhorn.adjudicator.values import CaseValues
from lexhorn.compiler.evaluate import Act, Context, Imposed
from lexhorn.compiler.fast.frames import FastGrounding
from lexhorn.compiler.ground import Grounding
from lexhorn.compiler.rules import Article

# An article is proved for this many acts. `acts` lists them all.
PROVED_ACTS = 5


def view_of(hearing: Hearing) -> View:
    return View(verdict=hearing.verdict, range=spans(hearing.lead[1].range) if hearing.lead else [])


def rule_on(
    name: str, hearing: Hearing, values: CaseValues, views: dict[str, View], notices: Notices, adviser: Adviser | None
) -> Defendant:
    ground = hearing.ground
    offences = [hearing.outcome(id) for id in hearing.offence_ids]
    charges = charging.convictions(hearing, offences)
    sentenced = charges and not ground.pack.civil
    sentencing = sentence_for(charging.to_sentence(charges, hearing), hearing, values, adviser) if sentenced else None
    others = hearing.other_outcomes(sentencing.imposed if sentencing else None)
    kind: Any = PathProver if isinstance(ground, FastGrounding) else Prover
    prover = kind(ground, hearing.readings, values, notices)
    ruling = written_ruling(name, hearing, offences, others, charges, sentencing, prover, views)
    note_undefined(ground, notices)
    return ruling


def written_ruling(
    name: str,
    hearing: Hearing,
    offences: Sequence[Outcome],
    others: Sequence[Outcome],
    charges: Sequence[Charge],
    sentencing: Sentencing | None,
    prover: Prover,
    views: dict[str, View],
) -> Defendant:
    lead, imposed = hearing.lead, sentencing.imposed if sentencing else None
    live = [*(outcome for outcome in offences if outcome.status != "excluded"), *others]
    articles = [_article(outcome, hearing, prover, imposed) for outcome in live]
    excluded = [
        Exclusion(id=o.id, title=o.article.title, proof=[prover.prove(*pair, None) for pair in o.applied[:PROVED_ACTS]])
        for o in offences
        if o.status == "excluded"
    ]
    for counted in (counted for own in sentencing.grounds for counted in own.guideline) if sentencing else ():
        prover.note_guideline(counted.rule, counted.clause, counted.contexts[0].act)
    proofs = [proof for article in articles for proof in article.proof] + [p for e in excluded for p in e.proof]
    presumed = {e.name: e for proof in proofs for step in proof.steps for e in step.evidence if e.basis == "presumed"}
    return Defendant(
        name=name,
        verdict=hearing.verdict,
        charges=list(dict.fromkeys(charge.name for charge in charges)),
        cited=charging.cited(charges, others),
        range=spans(lead[1].range) if lead else [],
        articles=articles,
        governing={article.id: article.governing for article in articles if article.governing},
        questions=_questions(live, prover.values, prover),
        presumptions=list(presumed.values()),
        excluded=excluded,
        views=views,
        **sentence_fields(sentencing),
    )


def sentence_fields(sentencing: Sentencing | None) -> dict[str, Any]:
    if sentencing is None:
        return {"sentence": None, "lawful_range": [], "counts": []}
    return {"sentence": sentencing.sentence, "lawful_range": [*sentencing.lawful], "counts": [*sentencing.counts]}


def note_undefined(ground: Grounding, notices: Notices) -> None:
    if ground.undefined:
        for term, day in sorted(ground.undefined, key=lambda needed: (needed[1], needed[0].name)):
            notices.add("undefined-term", term=term.name, day=day)


def _article(outcome: Outcome, hearing: Hearing, prover: Prover, imposed: Imposed | None) -> ArticleResult:
    article, holding = outcome.article, outcome.holding
    governing = outcome.ruling[-1][1] if outcome.ruling else None
    # A sentencing rule says the same of each act, so one proof serves.
    proved = _most_telling(outcome, hearing)[: PROVED_ACTS if article.norm else 1]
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
        barred=bool(governing) and not hearing.readings.possible(hearing.punishable(outcome.applied)),
        rests_on_sentence=article.reads_sentence,
        acts=[act.name for _, act in holding],
        version=_version(article),
        proof=[prover.prove(version, act, imposed) for version, act in proved],
    )


@lru_cache(maxsize=2**12)
def _version(article: Article) -> Version:
    version = Version(
        in_force_from=None if article.period.start == date.min else article.period.start,
        repealed_on=None if article.period.end == date.max else article.period.end,
        sources=[str(pin) for pin in article.notes.pins],
    )
    return read_only(version)


def _most_telling(outcome: Outcome, hearing: Hearing) -> Sequence[tuple[Article, Act]]:
    """First the acts that carry the governing clause, and those for which the article surely holds."""
    if len(outcome.holding) <= PROVED_ACTS or not outcome.ruling:
        return outcome.holding
    article, clause = outcome.ruling[-1]

    def weight(pair: tuple[Article, Act]) -> int:
        holds = pair[0] is article and hearing.ground.clause_holds(article, clause, Context(pair[1]))
        return ("established", "open", "excluded").index(hearing.readings.status(holds))

    return sorted(outcome.holding, key=weight)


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
