"""Similar cases for each convicted defendant: by verified articles, then bracket, then facts, then text."""

import datetime
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from pydantic import BaseModel

from lexhorn.adjudicator.case import Case
from lexhorn.adjudicator.result import Defendant, Result
from lexhorn.agents.precedents.profiles import Convict, CourtSentence, Decided, facts_alike, overlap, profile_of
from lexhorn.compiler.rules import Pack

if TYPE_CHECKING:
    from lexhorn.adjudicator.docket import Docket

# The texts of so many, the best by everything else, are read.
SHORTLIST = 100
EXCERPT_CHARACTERS = 200


class Match(BaseModel):
    """Each from 0 to 1, in the order in which they count."""

    articles: float
    bracket: float
    facts: float
    text: float


class Precedent(BaseModel):
    """A defendant of a decided case, who is like the present case's `defendant`. `id` is the docket's."""

    defendant: str
    id: int
    case: str | None
    judged: datetime.date | None
    name: str
    charges: list[str]
    articles: list[str]
    brackets: list[str]
    sentence: CourtSentence | None
    excerpt: str
    match: Match


class _Candidate(NamedTuple):
    scores: tuple[float, float, float]
    id: int
    decided: Decided
    convict: Convict


def similar_cases(docket: "Docket", case: Case, result: Result, pack: Pack, limit: int = 5) -> list[Precedent]:
    """Up to `limit` for each defendant, the best first. The verdict comes before them: only the guilty have any."""
    guilty = (one for one in result.defendants if isinstance(one, Defendant) and one.counts)
    return [found for one in guilty for found in _similar(docket, case, result, one, pack, max(limit, 0))]


def _similar(
    docket: "Docket", case: Case, result: Result, defendant: Defendant, pack: Pack, limit: int
) -> list[Precedent]:
    from lexhorn.agents.precedents.texts import Account, account_of, facts_digest

    ours, digest = Account(account_of(case), (one.name for one in result.defendants)), facts_digest(case)
    candidates = sorted(_candidates(docket, defendant, pack), key=lambda one: one.scores, reverse=True)
    found: dict[int, Precedent] = {}
    for start in range(0, len(candidates), SHORTLIST):
        if len(found) >= limit:
            break
        shortlist = candidates[start : start + SHORTLIST]
        rows = docket.precedents.rows({candidate.id for candidate in shortlist})
        for (articles, bracket, facts), id, decided, convict in shortlist:
            row = rows[id]
            theirs = Account(row.narrative, decided.names)
            same_facts = digest is not None and digest == decided.facts_digest
            if id in found or (case.id and case.id == row.name) or same_facts or ours.is_same(theirs):
                continue
            found[id] = Precedent(
                **dict(convict),
                defendant=defendant.name,
                id=id,
                case=row.name,
                judged=row.judged,
                excerpt=" ".join(max(row.narrative.split("\n"), key=len)[:EXCERPT_CHARACTERS].split()),
                match=Match(articles=articles, bracket=bracket, facts=facts, text=round(ours.likeness(theirs), 3)),
            )
    return sorted(found.values(), key=lambda one: tuple(dict(one.match).values()), reverse=True)[:limit]


def _candidates(docket: "Docket", defendant: Defendant, pack: Pack) -> Iterator[_Candidate]:
    ours = profile_of(defendant, pack)
    for id, stored in docket.precedents.profiles(pack.name, ours.articles).items():
        decided = Decided.model_validate(stored)
        for theirs in decided.convicts:
            if shared := set(ours.articles).intersection(theirs.articles):
                # The court's sentence covered its unconfirmed offences too.
                articles = len(shared) / len({*ours.articles, *theirs.articles, *theirs.unconfirmed})
                # Facts go by tenths, which leaves near ties to the text.
                scores = round(articles, 3), round(overlap(ours.brackets, theirs.brackets), 3)
                yield _Candidate((*scores, round(facts_alike(ours, theirs), 1)), id, decided, theirs)
