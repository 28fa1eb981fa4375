"""What a model is asked to write, and what its draft is held to."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property

from lexhorn.adjudicator.quality.scope import Scope, choose_articles
from lexhorn.agents.formalising.gold import GoldCase, PackCases
from lexhorn.agents.formalising.placing import Site
from lexhorn.agents.formalising.provisions import LegalText, Texts
from lexhorn.compiler.official_texts import OfficialTexts
from lexhorn.compiler.rules import Article, Authority, Pack, citation
from lexhorn.compiler.vocabulary import Pin
from lexhorn.grammar.source import InputError


@dataclass(frozen=True)
class Commission:
    """With no `pack`, the draft is a pack of its own. `rewrites` are versions whose pins and dates it takes over."""

    pack: Pack | None
    text: LegalText | None = None
    sources: OfficialTexts | None = None
    cases: Sequence[GoldCase] = ()
    article: str | None = None
    in_force: date | None = None
    rewrites: Sequence[Article] = ()
    # The model sees the rules that it rewrites. In the benchmark it does not.
    repair: bool = False
    pack_cases: PackCases = field(default_factory=lambda: PackCases(None))
    # For a second derivation: the names that the first draft declared, and the heads of its rules.
    declared: str = ""
    outline: str = ""

    @cached_property
    def site(self) -> Site:
        return Site(self.pack)

    @cached_property
    def texts(self) -> Texts:
        return Texts(self.text, self.sources)

    @cached_property
    def pins(self) -> list[Pin]:
        notes = (n for version in self.rewrites for n in (version.notes, *(c.notes for c in version.clauses)))
        given = self.texts.given_pin()
        return list({str(pin): pin for pin in (*(p for n in notes for p in n.pins), *filter(None, [given]))}.values())

    @cached_property
    def provisions(self) -> dict[str, str]:
        return self.texts.shown(self.pins, [pin for behind in self.interpretations for pin in behind.notes.pins])

    @cached_property
    def interpretations(self) -> list[Authority]:
        """Those that an article under repair reads, for the fault may be in one of them."""
        if not (self.repair and self.pack):
            return []
        scope = Scope(self.pack, [])
        behind = (d for version in self.rewrites for d in scope.behind(version.expressions, version.actions))
        found = (d.authority for d in behind if not d.term.of_actor and d.authority.kind != "article")
        return list({authority.span: authority for authority in found}.values())

    @property
    def name(self) -> str:
        return self.text.name if self.text and not self.repair else f"article-{self.article}"

    def is_asked_for(self, id: str) -> bool:
        return self.article in (id, citation(id))


def to_formalise(
    text: LegalText,
    pack: Pack | None,
    *,
    cases: Sequence[GoldCase] = (),
    article: str | None = None,
    in_force: date | None = None,
    sources: OfficialTexts | None = None,
) -> Commission:
    if article is not None and not re.fullmatch(r"\w[\w.-]{0,49}", article):
        raise InputError("--article: give one article's id, such as 264 or 133-1")
    return Commission(pack, text, sources, cases, article, in_force, pack_cases=PackCases(pack))


def to_repair(
    article: str,
    pack: Pack,
    *,
    text: LegalText | None = None,
    cases: Sequence[GoldCase] = (),
    sources: OfficialTexts | None = None,
) -> Commission:
    """The draft must pass the cases given, and all the pack's own about the article's actions."""
    try:
        versions = choose_articles(pack, [article])
    except InputError as error:
        raise InputError(str(error).replace("--article", "--repair", 1)) from None
    pack_cases, given = PackCases(pack), {gold.as_json() for gold in cases}
    own = pack_cases.about(frozenset().union(*(version.actions for version in versions)))
    required = [*cases, *(gold for gold in own if gold.as_json() not in given)]
    return Commission(pack, text, sources, required, article, rewrites=versions, repair=True, pack_cases=pack_cases)
