"""Looking up the law: the pack, its articles on any day, and the facts that a case may state."""

from collections.abc import Iterable
from datetime import date
from typing import Literal

from lexhorn.adjudicator.literals import describe, plain, quoted, read_date
from lexhorn.adjudicator.ranges import spans
from lexhorn.adjudicator.result import Part, Span, Version
from lexhorn.agents.phrases import Language
from lexhorn.agents.plain_words import PlainWords
from lexhorn.cli.naming import versions_called
from lexhorn.compiler.drafts import as_written
from lexhorn.compiler.quantities import show
from lexhorn.compiler.rules import Article, Pack
from lexhorn.compiler.vocabulary import Fact
from lexhorn.grammar.source import InputError, suggest


class NotFound(InputError):
    pass


class FactSchema(Part):
    """`values` is every value that it can take; `choices` maps each choice to its other spellings."""

    name: str
    owner: Literal["act", "actor", "parameter"]
    type: str
    description: str
    values: str
    choices: dict[str, list[str]]
    presumed: str | None


class ActionName(Part):
    name: str
    description: str


class ActionFacts(ActionName):
    facts: list[FactSchema]


class PackInfo(Part):
    name: str
    title: str
    digest: str
    currency: str
    sanctions: dict[str, str]
    regions: list[str]
    actor_facts: list[FactSchema]
    actions: list[ActionName]


class ClauseRange(Part):
    id: str
    title: str
    range: list[Span]


class ArticleEntry(Part):
    id: str
    title: str
    norm: str | None
    charges: list[str]
    summary: str
    clauses: list[ClauseRange]


class Articles(Part):
    on: date
    articles: list[ArticleEntry]


class OutlineLine(Part):
    depth: int
    text: str


class ArticleText(ArticleEntry):
    """`actions` is null where it takes every act. `written` is its source, which a draft may start from."""

    version: Version
    versions: list[Version]
    actions: list[str] | None
    rule: list[OutlineLine]
    terms: list[OutlineLine]
    facts: list[FactSchema]
    written: str


class ArticleTexts(Part):
    """One number may be cited for several offences."""

    on: date
    articles: list[ArticleText]


def day_of(written: str | None) -> date:
    try:
        return read_date(written) if written else date.today()
    except ValueError as error:
        raise InputError(f"on: {error}") from None


def pack_info(pack: Pack) -> PackInfo:
    vocabulary = pack.vocabulary
    return PackInfo(
        name=pack.name,
        title=pack.title,
        digest=pack.digest,
        currency=vocabulary.currency,
        sanctions={sanction.name: sanction.label for sanction in vocabulary.sanctions.values()},
        regions=sorted({region for parameter in vocabulary.parameters.values() for region in parameter.regional}),
        actor_facts=_schemas(vocabulary.actor.values(), pack),
        actions=[ActionName(name=a.name, description=a.description) for a in vocabulary.actions.values()],
    )


def articles_on(day: date, pack: Pack, words: str = "") -> Articles:
    """Those whose number, title, charges, summary or actions have every word."""
    wanted = plain(words).casefold().split()
    found = (a for a in pack.in_force(day) if not wanted or all(map(_about(a, pack).__contains__, wanted)))
    return Articles(on=day, articles=list(map(_entry, found)))


def article_texts(
    name: str, day: date, pack: Pack, language: Language = "en", wording: type[PlainWords] = PlainWords
) -> ArticleTexts:
    try:
        versions = versions_called(name, day, pack)
    except InputError as error:
        raise NotFound(str(error)) from None
    return ArticleTexts(on=day, articles=[_text(wording(pack, version, day, language)) for version in versions])


def action_facts(name: str, pack: Pack) -> ActionFacts:
    actions = pack.vocabulary.actions
    if name not in actions:
        raise NotFound(f"the pack {pack.name} has no action {quoted(name)}; {suggest(name, actions, 'see its list')}")
    action = actions[name]
    return ActionFacts(name=name, description=action.description, facts=_schemas(action.facts.values(), pack))


def fact_schema(fact: Fact, pack: Pack) -> FactSchema:
    currency, type = pack.vocabulary.currency, fact.type
    return FactSchema(
        name=fact.name,
        owner=fact.owner,
        type=type.kind,
        description=fact.description,
        values=describe(fact.domain, fact, currency),
        choices={choice: list(labels) for choice, labels in zip(type.choices, type.labels, strict=True)},
        presumed=None if fact.presumed is None else show(fact.presumed, type, currency),
    )


def _schemas(facts: Iterable[Fact], pack: Pack) -> list[FactSchema]:
    return [fact_schema(fact, pack) for fact in facts]


def _about(article: Article, pack: Pack) -> str:
    actions = () if article.takes_every_act or not article.norm else article.actions
    described = (f"{name} {pack.vocabulary.actions[name].description}" for name in actions)
    return plain(" ".join((article.id, article.title, *article.charges, article.notes.summary, *described))).casefold()


def _entry(article: Article) -> ArticleEntry:
    return ArticleEntry(
        id=article.id,
        title=article.title,
        norm=article.norm,
        charges=list(article.charges),
        summary=article.notes.summary,
        clauses=[ClauseRange(id=c.id, title=c.title, range=spans(c.range)) for c in article.clauses],
    )


def _text(words: PlainWords) -> ArticleText:
    article, pack = words.article, words.pack
    return ArticleText(
        **dict(_entry(article)),
        version=_version(article),
        versions=list(map(_version, pack.versions[article.id])),
        actions=None if article.takes_every_act else sorted(article.actions),
        rule=[OutlineLine(**line._asdict()) for line in words.rule()],
        terms=[OutlineLine(**line._asdict()) for line in words.terms()],
        facts=_schemas(words.facts, pack),
        written=as_written(article.span),
    )


def _version(article: Article) -> Version:
    period = article.period
    return Version(
        in_force_from=None if period.start == date.min else period.start,
        repealed_on=None if period.end == date.max else period.end,
        sources=list(map(str, article.notes.pins)),
    )
