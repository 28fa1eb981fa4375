"""Whether an outcome keeps to the law. This shares no code with the checks that the judge's drafts must pass."""

import math

from lexhorn.adjudicator.result import Defendant, Result
from lexhorn.agents.evaluation.gold import GoldSentence
from lexhorn.agents.evaluation.ranges import side_of
from lexhorn.compiler.rules import Article, Pack, Stretch, citation

LOWERING = frozenset({"mitigate", "exempt", "unfloor", "reduce"})


def keeps_to_ruling(outcome: Result, ruling: Result, pack: Pack) -> bool:
    """The same people are convicted, nothing is cited that the ruling lacks, and each sentence is in its range."""
    convicted = {d.name: d for d in ruling.defendants if isinstance(d, Defendant) and d.verdict == "guilty"}
    decided = [defendant for defendant in outcome.defendants if isinstance(defendant, Defendant)]
    if {defendant.name for defendant in decided if defendant.verdict == "guilty"} != set(convicted):
        return False
    for defendant in decided:
        lawful, given = convicted.get(defendant.name), defendant.sentence
        if lawful is None:
            if given:
                return False
            continue
        # Whether a rule such as probation applies turns on the sentence given, so the ruling need not hold it.
        allowed = {*lawful.cited, *(id for a in pack.articles if a.reads_sentence for id in _cited_with(a))}
        offences = {citation(count.article) for count in lawful.counts}
        if not offences <= set(defendant.cited) <= allowed or not _is_in_range(defendant, lawful, pack):
            return False
    return True


def _cited_with(article: Article) -> list[str]:
    return [citation(id) for id in (article.id, *article.cites, *(id for c in article.clauses for id in c.cites))]


def _is_in_range(defendant: Defendant, lawful: Defendant, pack: Pack) -> bool:
    if (given := defendant.sentence) is None or not lawful.lawful_range:
        return not lawful.lawful_range or all(count.may_exempt for count in lawful.counts)
    if given.months is None and any(s.sanction == given.sanction and s.max_months for s in lawful.lawful_range):
        return False
    return side_of(GoldSentence(sanction=given.sanction, months=given.months), lawful, pack) is None


def keeps_to_statute(outcome: Result, pack: Pack) -> bool:
    """With no facts to rule on: the articles exist, and some clause of those cited allows each sentence."""
    known = {citation(article.id) for article in pack.articles}
    defendants = [defendant for defendant in outcome.defendants if isinstance(defendant, Defendant)]
    return set(outcome.cited) <= known and all(_is_provided_for(defendant, pack) for defendant in defendants)


def _is_provided_for(defendant: Defendant, pack: Pack) -> bool:
    given, cited = defendant.sentence, [a for a in pack.articles if citation(a.id) in defendant.cited]
    if defendant.verdict != "guilty":
        return given is None
    offences = [article for article in cited if article.is_offence]
    stretches: list[Stretch] = [s for article in offences for clause in article.clauses for s in clause.range]
    lowered = any(LOWERING.intersection(e.verbs) for a in cited for clause in a.clauses for e in clause.effects)
    if given is None:
        return bool(offences) and (lowered or not stretches)
    rank, months = pack.vocabulary.sanctions[given.sanction].rank or 0, given.months or 0
    # The terms for several offences add up.
    counts = len({citation(article.id) for article in offences})
    return any(
        (rank, float(months)) <= (s.rank, counts * float(s.high or math.inf))
        and (lowered or (rank, float(months)) >= (s.rank, float(s.low or 0)))
        for s in stretches
    )
