"""A citation, checked field by field against the official texts, or against the pack where they are not given."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date

from lexhorn.agents.verification.briefs import Brief
from lexhorn.agents.verification.charges import place_of
from lexhorn.agents.verification.citations import Citation
from lexhorn.agents.verification.findings import CheckedCitation, FieldName, Verdict, failed, unverified, verified
from lexhorn.agents.verification.holdings import Holdings
from lexhorn.agents.verification.library import Library, Standing
from lexhorn.agents.verification.provisions import Line, Provision, flat
from lexhorn.agents.verification.quotes import check_quote
from lexhorn.agents.verification.style import count_of
from lexhorn.compiler.rules import citation as as_cited

ORDER: tuple[FieldName, ...] = ("instrument", "article", "paragraph", "quote", "holding", "in_force")


@dataclass
class Lookup:
    """What one day's law makes of a citation: its verdicts, the lines cited, and the instrument around them."""

    citation: Citation
    fields: dict[FieldName, Verdict]
    cited: list[Line] = field(default_factory=list)
    provisions: dict[str, Provision] = field(default_factory=dict)

    @property
    def faults(self) -> tuple[int, int]:
        statuses = [verdict.status for verdict in self.fields.values()]
        return statuses.count("failed"), statuses.count("unverified")


class CitationChecker:
    def __init__(
        self, brief: Brief, citations: Sequence[Citation], library: Library | None, days: Sequence[date]
    ) -> None:
        self.brief, self.style, self.library, self.days = brief, brief.style, library, days
        self.citations, self.holdings = citations, Holdings(brief, citations, library)

    def look_up(self, citation: Citation) -> Lookup:
        """Under the law of whichever day suits it best."""
        lookup = min((self._on(citation, day) for day in self.days), key=lambda lookup: lookup.faults)
        article = lookup.fields.get("article")
        if holding := self.holdings.check(citation, lookup.cited, article.checked_against if article else None):
            lookup.fields["holding"] = holding
        return lookup

    def reported(self, lookup: Lookup) -> CheckedCitation:
        citation = lookup.citation
        stated = {
            "article": citation.article,
            "paragraph": citation.paragraph or citation.item,
            "quote": citation.quote,
        }
        absent = unverified("no text to check it against" if self.library else "no official texts were given")
        fields = {
            name: lookup.fields.get(name, absent)
            for name in ORDER
            if name in lookup.fields or stated.get(name, name != "holding")
        }
        return CheckedCitation(
            written=self.brief.written[citation.start : citation.end],
            place=self.brief.place(citation.start, citation.end),
            instrument=citation.title,
            article=citation.article,
            paragraph=citation.paragraph,
            item=citation.item,
            fields=fields,
            text="\n".join(line.written for line in lookup.cited) if citation.article else "",
        )

    def _on(self, citation: Citation, day: date) -> Lookup:
        if not citation.title:
            return Lookup(citation, {"instrument": unverified("no instrument is named")})
        standing = self.library.standing(citation.title, citation.number, day) if self.library else None
        if standing is None:
            return self._in_pack(citation, day)
        lookup = Lookup(
            citation, {"instrument": standing.known, "in_force": standing.in_force}, [], standing.provisions
        )
        if standing.edition is None:
            return lookup
        if citation.article is None:
            return self._within(lookup, [[line] for line in standing.edition.lines])
        provision = standing.provisions.get(citation.article)
        if provision is None or self.style.texts.deleted.match(provision[0][0].text):
            lookup.fields |= self._missing(citation.article, standing, day)
            return lookup
        lookup = self._within(lookup, provision)
        if (
            lookup.faults[0]
            and self.library
            and (later := self.library.unexplained(standing.edition, citation.article))
        ):
            other = self._within(Lookup(citation, {"instrument": standing.known, "in_force": standing.in_force}), later)
            return min(lookup, other, key=lambda lookup: lookup.faults)
        return lookup

    def _missing(self, article: str, standing: Standing, day: date) -> dict[FieldName, Verdict]:
        assert self.library and standing.edition
        if not standing.provisions:
            return {"article": unverified("the instrument's text is not divided into articles")}
        for edition in self.library.editions[self.style.key_of(standing.edition.title)]:
            provision = edition.provisions(self.library.amendments_to(edition, date.max)).get(article)
            provision = edition.provisions().get(article) or provision
            if provision and not self.style.texts.deleted.match(provision[0][0].text):
                absent = failed(standing.in_force.checked_against, f"the instrument had no such article on {day}")
                return {"article": verified(provision[0][0].place), "in_force": absent}
        last = list(standing.provisions.values())[-1]
        return {"article": failed(last[0][0].place, "the instrument has no such article")}

    def _within(self, lookup: Lookup, provision: Provision) -> Lookup:
        citation, fields = lookup.citation, lookup.fields
        if citation.article:
            fields["article"] = verified(provision[0][0].place)
        lookup.cited, fault = self._pinpointed(citation, provision)
        if citation.paragraph is not None or citation.item is not None:
            fields["paragraph"] = (
                failed(provision[-1][0].place, fault)
                if fault
                else verified(lookup.cited[-1 if citation.item else 0].place)
            )
        if citation.quote:
            sharing = [other for other in self.citations if other.quote == citation.quote]
            versions = [
                (
                    other,
                    provision if other.article == citation.article else lookup.provisions.get(other.article or "", []),
                )
                for other in sharing
            ]
            cited = [line for other, version in versions for line in self._pinpointed(other, version)[0]]
            around = list(dict.fromkeys(line for _, version in versions for line in flat(version)))
            quote = self.brief.text[slice(*citation.quote)]
            fields["quote"] = check_quote(quote, cited, around, self.style, citation.set_out)
        return lookup

    def _pinpointed(self, citation: Citation, provision: Provision) -> tuple[list[Line], str]:
        """The lines cited, or all of them and what is wrong."""
        everything = list(flat(provision))
        if citation.paragraph is not None and not 1 <= citation.paragraph <= len(provision):
            return everything, f"the article has {len(provision)} paragraph{'s' * (len(provision) != 1)}"
        paragraphs = [provision[citation.paragraph - 1]] if citation.paragraph else provision
        if citation.item is None:
            return list(flat(paragraphs)), ""
        for opening, *items in paragraphs:
            # By position, since an amendment that adds an item leaves the later ones their old labels.
            if 1 <= citation.item <= len(items):
                return [opening, items[citation.item - 1]], ""
            if citation.item in (count_of(found["number"]) for found in self.style.texts.item.finditer(opening.text)):
                return [opening], ""
        return everything, f"the {'paragraph' if citation.paragraph else 'article'} has no item {citation.item}"

    def _in_pack(self, citation: Citation, day: date) -> Lookup:
        """A pack knows its own articles and their days, but not their words."""
        pack = self.brief.pack
        if not self.holdings.is_the_code(citation.title):
            return Lookup(citation, {"instrument": unverified("it is not among the official texts")})
        versions = [article for article in pack.articles if citation.article in (None, as_cited(article.id))]
        if not versions:
            return Lookup(citation, {"instrument": unverified("the pack has no rule for this article")})
        current = next((article for article in versions if pack.applies(article, day, None)), None)
        place = place_of(current or versions[0])
        in_force = verified(place, f"on {day}") if current else failed(place, f"the pack has no version of it on {day}")
        fields: dict[FieldName, Verdict] = {"instrument": verified(place), "in_force": in_force}
        return Lookup(citation, fields | ({"article": verified(place)} if citation.article else {}))
