"""A case and its ruling, as the page lays them out."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from lexhorn.adjudicator.case import Case
from lexhorn.adjudicator.claims import Dossier, sort_claims
from lexhorn.adjudicator.documents import CaseError
from lexhorn.adjudicator.result import (
    ArticleResult,
    Defendant,
    EffectResult,
    InconsistentDefendant,
    Notice,
    Part,
    Question,
    Result,
)
from lexhorn.agents.award_report import award_accounts
from lexhorn.agents.documents.drafts import draft_data
from lexhorn.agents.labels import Labels, capital, labels_of, spaced
from lexhorn.agents.phrases import Language
from lexhorn.agents.precedents.search import Precedent
from lexhorn.agents.report import INDENT, Report
from lexhorn.cli.service.worksheet.chart import Chart, chart_of
from lexhorn.cli.service.worksheet.claims import Group, groups_as_written, groups_of, spelt_as_the_pack
from lexhorn.cli.service.worksheet.proofs import Node, article_node, exclusion_node
from lexhorn.cli.service.worksheet.subjects import Shown, Subjects
from lexhorn.compiler.quantities import BOOLEAN
from lexhorn.compiler.rules import Pack

Pair = tuple[str, str]


class Open(Shown):
    changes: str
    is_boolean: bool


class Working(Part):
    """How a sentence, or an account, is worked out. Each line has its depth."""

    title: str
    lines: list[tuple[int, str]]


class Person(Part):
    name: str
    verdict: str
    verdict_words: str
    groups: list[Group]
    clash: Sequence[str] = ()
    summary: Sequence[Pair] = ()
    views: dict[str, str] | None = None
    chart: Chart | None = None
    questions: Sequence[Open] = ()
    proof: Sequence[Node] = ()
    excluded: Sequence[Node] = ()
    workings: Sequence[Working] = ()
    presumptions: Sequence[Shown] = ()


class Worksheet(Part):
    """Deciding `case` gives this ruling again, unless it was made under `another_pack`."""

    case: dict[str, Any]
    date: str
    particulars: list[Pair]
    people: list[Person]
    warnings: list[str]
    another_pack: bool


class _LabelledReport(Report):
    def __init__(self, result: Result, labels: Labels) -> None:
        super().__init__(result, labels.pack, labels.language, None)
        self.say = self.labels = labels

    def effect(self, effect: EffectResult) -> str:
        return super().effect(effect.model_copy(update={"text": self.labels.effect(effect.text)}))


def worksheet(
    case: Case, result: Result, pack: Pack, language: Language, precedents: Sequence[Precedent] = ()
) -> Worksheet:
    say = labels_of(pack, language)
    subjects = {one.name: Subjects(one.name, result, say) for one in result.defendants}
    worded = [_worded(notice, subjects.values(), say) for notice in result.warnings]
    report = _LabelledReport(result.model_copy(update={"warnings": worded}), say)
    data = {key: value for key, value in draft_data(case, result).items() if value is not None}
    try:
        dossiers = {dossier.name: dossier for dossier in sort_claims(result.facts, pack)}
    except CaseError:
        dossiers = {}
    else:
        data["facts"] = [spelt_as_the_pack(fact, subjects[fact["actor"]]) for fact in data["facts"]]
    return Worksheet(
        case=data,
        date=str(result.date),
        particulars=list(_particulars(result, say)),
        people=[_person(d, dossiers.get(d.name), subjects[d.name], report, precedents) for d in result.defendants],
        warnings=[capital(line.removeprefix(f"{INDENT}! ")) for line in report.warnings() if line.startswith(INDENT)],
        another_pack=result.pack.digest != pack.digest,
    )


def _particulars(result: Result, say: Labels) -> Iterator[Pair]:
    yield say("date"), say.aside(str(result.date), say(f"date_from.{result.date_source}"))
    if result.judged:
        yield say("judged"), str(result.judged)
    if result.region:
        yield say("region"), say.region(result.region)


def _worded(notice: Notice, everyone: Iterable[Subjects], say: Labels) -> Notice:
    details, message = dict(notice.details), notice.message
    if act := details.get("act"):
        details["act"] = say("quote", next((s.act_label(act) for s in everyone if act in s.actions), spaced(act)))
        message = message.replace(f"act {act}", f"act {details['act']}")
    if rule := details.get("rule"):
        details["rule"] = say.rule(rule)
        message = message.replace(rule, details["rule"], 1)
    return notice.model_copy(update={"details": details, "message": message})


def _person(
    ruled: Defendant | InconsistentDefendant,
    dossier: Dossier | None,
    subjects: Subjects,
    report: Report,
    precedents: Sequence[Precedent],
) -> Person:
    say = subjects.say
    about: dict[str, Any] = {
        "name": ruled.name,
        "verdict": ruled.verdict,
        "verdict_words": verdict_words(say).get(ruled.verdict, spaced(ruled.verdict)),
        "groups": list(groups_of(dossier, subjects) if dossier else groups_as_written(subjects)),
    }
    if isinstance(ruled, InconsistentDefendant):
        return Person(**about, clash=ruled.clash)
    # The report's last lines are the sides' views.
    lines = [line.partition(say("pair", "", ""))[::2] for line in report.summary(ruled)]
    own = len(lines) - len(ruled.views)
    return Person(
        **about,
        summary=lines[:own],
        views={side: capital(words) for side, (_, words) in zip(ruled.views, lines[own:], strict=True)} or None,
        chart=chart_of(ruled, precedents, say),
        questions=[_open(question, subjects) for question in ruled.questions],
        proof=[article_node(article, subjects) for article in sorted(ruled.articles, key=_weight)],
        excluded=[exclusion_node(exclusion, subjects) for exclusion in ruled.excluded],
        workings=list(_workings(ruled, subjects, report)),
        presumptions=list(map(subjects.shown, ruled.presumptions)),
    )


def _weight(article: ArticleResult) -> tuple[bool, bool]:
    """Offences come first, and of those, what is established."""
    return article.range is None, article.range is not None and article.status != "established"


def _open(question: Question, subjects: Subjects) -> Open:
    say, subject = subjects.say, subjects.subject(question.fact.name)
    return Open(
        **dict(subjects.shown(question.fact)),
        changes=say.join("list", (say("article", id) for id in question.articles)),
        is_boolean=subject is not None and subject.fact.type.kind == BOOLEAN,
    )


def verdict_words(say: Labels) -> dict[str, str]:
    return {verdict: capital(words) for verdict, words in say.words["verdict_word"].items()}


def _workings(ruled: Defendant, subjects: Subjects, report: Report) -> Iterator[Working]:
    def lines(written: Iterable[str]) -> list[tuple[int, str]]:
        return [(int(line.startswith(INDENT * 2)), line.strip().removeprefix("· ")) for line in written]

    for count in ruled.counts:
        yield Working(title=report.say("sentencing", count.charge), lines=lines(report.count(count)))
    for account in "\n".join(award_accounts(_with_acts_labelled(ruled, subjects), report.say)).split("\n\n"):
        title, *rest = account.strip("\n").split("\n")
        yield from [Working(title=title, lines=lines(rest))] if title else ()


def _with_acts_labelled(ruled: Defendant, subjects: Subjects) -> Defendant:
    if ruled.award is None:
        return ruled
    accounts = [one.model_copy(update={"act": subjects.act_label(one.act)}) for one in ruled.award.accounts]
    return ruled.model_copy(update={"award": ruled.award.model_copy(update={"accounts": accounts})})
