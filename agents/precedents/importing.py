"""A decided case into the docket, with the court's articles checked against the kernel's."""

from collections.abc import Iterator
from typing import Literal

from lexhorn.adjudicator.case import Case
from lexhorn.adjudicator.docket import Docket
from lexhorn.adjudicator.docket.columns import digest_of
from lexhorn.adjudicator.docket.tables import PrecedentRow
from lexhorn.adjudicator.documents import CaseError
from lexhorn.adjudicator.literals import plain
from lexhorn.adjudicator.result import Defendant, Result
from lexhorn.agents.documents.sections import facts_only
from lexhorn.agents.evaluation.gold import Gold, GoldDefendant, Offences
from lexhorn.agents.pipeline import decide
from lexhorn.agents.precedents.profiles import Convict, CourtSentence, Decided, profile_of
from lexhorn.agents.precedents.texts import Account, account_of, facts_digest
from lexhorn.compiler.rules import Pack

Outcome = Literal["added", "updated", "unchanged", "unconfirmed"]


class _Sentenced(GoldDefendant):
    sentence: CourtSentence | None = None  # type: ignore[assignment]


class _Court(Gold):
    defendants: list[_Sentenced] = []  # type: ignore[assignment]  # noqa: RUF012


def import_precedent(docket: Docket, case: Case, pack: Pack) -> Outcome:
    """A case in which the kernel confirms no offence is kept, so as not to be decided again, but never found."""
    if not case.expect:
        raise CaseError((), "a precedent needs the court's decision under `expect`; `lexhorn import` writes that")
    court, case = _Court.from_expect(case.expect), facts_only(case, pack)
    account, named = account_of(case), sorted(one.name or "" for one in court.defendants)
    digest = digest_of(pack.name, Account(account).words or facts_digest(case), named)
    # Not the id: the same case under another is no news.
    edition = digest_of(pack.digest, case.model_dump(mode="json", exclude={"id"}))
    if docket.precedents.edition(digest) == edition:
        return "unchanged"
    result = decide(case, pack)
    convicts = list(_confirmed(court, result, pack))
    profile = Decided(names=[one.name for one in result.defendants], facts_digest=facts_digest(case), convicts=convicts)
    row = PrecedentRow(
        digest=digest,
        edition=edition,
        pack=pack.name,
        name=case.id,
        judged=case.judged,
        narrative=account,
        profile=profile.model_dump(mode="json"),
    )
    is_new = docket.precedents.put(row, [article for convict in convicts for article in convict.articles])
    return "unconfirmed" if not convicts else "added" if is_new else "updated"


def _confirmed(court: _Court, result: Result, pack: Pack) -> Iterator[Convict]:
    offences = Offences(pack)
    guilty = {one.name: one for one in result.defendants if isinstance(one, Defendant) and one.counts}
    alone = len(court.defendants) <= 1 and len(result.defendants) == 1
    sentenced = court.defendants or [_Sentenced()]
    for theirs in sentenced:
        ours = next(iter(guilty.values()), None) if alone else guilty.get(plain(theirs.name or ""))
        cited = offences.of(theirs, court.model_copy(update={"defendants": sentenced}))
        if ours is None or not (profile := profile_of(ours, pack, cited)).articles:
            continue
        if not _allows(ours, theirs.sentence):
            profile.brackets = []
        yield Convict(
            **dict(profile),
            name=ours.name,
            charges=theirs.charges or ours.charges,
            unconfirmed=sorted(cited.difference(profile.articles)),
            sentence=theirs.sentence,
        )


def _allows(defendant: Defendant, sentence: CourtSentence | None) -> bool:
    """A term outside the lawful range shows that the court used another bracket than the kernel."""
    if sentence is None or not sentence.months:
        return True
    return any(
        sentence.sanction in (None, span.sanction)
        and (span.min_months or 0) <= sentence.months <= (span.max_months or sentence.months)
        for span in defendant.lawful_range
    )
