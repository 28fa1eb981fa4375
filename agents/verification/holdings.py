"""Whether an article is about what it is cited for, and whether each conviction has its article."""

from collections.abc import Sequence
from fractions import Fraction

from lexhorn.agents.verification.briefs import Brief
from lexhorn.agents.verification.charges import Charge, articles_of, charges_in, offences_of, place_of, selects
from lexhorn.agents.verification.citations import Citation
from lexhorn.agents.verification.findings import Checked, Place, Verdict, failed, unverified, verified
from lexhorn.agents.verification.library import Library
from lexhorn.agents.verification.provisions import Line
from lexhorn.agents.verification.quotes import check_quote
from lexhorn.agents.verification.style import article_id
from lexhorn.compiler.gates.numerals import figures_in, searchable


class Holdings:
    def __init__(self, brief: Brief, citations: Sequence[Citation], library: Library | None) -> None:
        self.brief, self.style, self.library = brief, brief.style, library
        self.charges = charges_in(brief)
        self._of_the_code = [c for c in citations if self.is_the_code(c.title) and c.article]

    def is_the_code(self, title: str) -> bool:
        return self.style.key_of(title) == self.style.key_of(self.brief.pack.title)

    def check(self, citation: Citation, cited: Sequence[Line], place: Place | None) -> Verdict | None:
        """`None` where the text claims nothing of the article."""
        verdict = None
        if self.is_the_code(citation.title) and citation.article:
            verdicts = filter(None, (self._charge(citation, cited), self._subject(citation, place)))
            verdict = max(verdicts, key=lambda verdict: verdict.status == "failed", default=None)
        if citation.paraphrase and (verdict is None or verdict.status == "verified"):
            return self._paraphrase(self.brief.text[slice(*citation.paraphrase)], cited)
        return verdict

    def _charge(self, citation: Citation, cited: Sequence[Line]) -> Verdict | None:
        offences = offences_of(self.brief.pack).get(citation.article or "")
        named = self._attributed(citation) or self.charges
        if not offences or not named:
            return None
        place = place_of(next(iter(offences.values())))
        if matching := [charge for charge in named if citation.article in charge.articles]:
            return self._paragraph(citation, matching) or verified(place, matching[0].name)
        referred = (found for line in cited for found in self.style.amending.target.finditer(line.text))
        borrowed = {article_id(found["number"], found["insert"]) for found in referred}
        beside = {other.article for other in self._beside(citation)}
        for charge in named:
            if charge.articles & beside and (
                charge.articles & borrowed or any(selects(charge.name, n) for n in offences)
            ):
                return verified(place, f"it leads to the article of {charge.name}")
        names = "、".join(list(dict.fromkeys(charge.name for charge in named))[:4])
        return failed(place, f"this is the article of {max(offences, key=len)}, and the text speaks of {names}")

    def _beside(self, citation: Citation) -> list[Citation]:
        part = self.brief.part_at(citation.start)
        return [other for other in self._of_the_code if self.brief.part_at(other.start) == part]

    def _attributed(self, citation: Citation) -> list[Charge]:
        """A charge that stands straight after the citation is said to be that article's."""
        found = self.style.parts.attributed_charge.match(self.brief.text, citation.end)
        articles = articles_of(found["charge"], self.brief.pack) if found else None
        return [Charge(found["charge"], *found.span("charge"), articles)] if found and articles else []

    def _paragraph(self, citation: Citation, named: list[Charge]) -> Verdict | None:
        """Fails a paragraph that holds another of the article's charges."""
        table = self.library.paragraphs_of_charges if self.library else {}
        rows = table.get(citation.article or "", [])
        # A charge that the table gives to the whole article stands in its first paragraph.
        here = [(name, place) for name, paragraph, place in rows if (paragraph or 1) == citation.paragraph]
        theirs = {paragraph for name, paragraph, _ in rows for charge in named if selects(charge.name, name)}
        cited = {other.paragraph for other in self._beside(citation) if other.article == citation.article}
        if here and theirs and None not in theirs and not theirs & cited:
            return failed(here[0][1], f"this is the paragraph of {here[0][0]}, and the text speaks of {named[0].name}")
        return None

    def _subject(self, citation: Citation, place: Place | None) -> Verdict | None:
        table = self.style.holdings
        words = table.get(f"{citation.article}.{citation.paragraph}") or table.get(citation.article or "")
        if words is None or not self.charges:
            return None
        if found := words.search(self.brief.text, 0, self.brief.body_end):
            return verified(place, found[0])
        return failed(place, f"nothing in the text concerns its subject ({words.pattern.partition('|')[0]})")

    def _paraphrase(self, words: str, cited: Sequence[Line]) -> Verdict:
        if not cited:
            return unverified("the provision's words are not held")
        verdict = check_quote(words, cited, cited, self.style, set_out=False)
        if verdict.status == "verified":
            return verdict
        law = self._terms("\n".join(line.text for line in cited))
        foreign = [written for amount, written in self._terms(words, bounds_only=True).items() if amount not in law]
        if law and foreign:
            return failed(cited[0].place, f"it is said to set a bound of {foreign[0]}, which it does not")
        return unverified("a paraphrase, which takes a model or a person to judge")

    def _terms(self, text: str, bounds_only: bool = False) -> dict[Fraction, str]:
        plain, words = searchable(text), self.style.figures
        return {
            figure.amount * figure.unit.size: plain[figure.start : figure.end]
            for figure in figures_in(plain, self.brief.pack.vocabulary.units)
            if figure.unit and (not bounds_only or words.threshold.match(plain[figure.end : figure.end + 8]))
        }

    def convictions(self) -> list[Checked]:
        """Each charge of the verdict needs its article among those that the court says it applies."""
        basis = [c for c in self._of_the_code if self.brief.part_at(c.start) == "reasoning"]
        start, end = self.brief.span_of("verdict")
        checked = []
        for found in self.brief.layout.verdict.charge.finditer(self.brief.text, start, end) if basis else ():
            name = found["charge"]
            if not (articles := articles_of(name, self.brief.pack)):
                verdict = unverified("the pack has no such charge")
            else:
                cited = articles & {citation.article for citation in basis}
                place = place_of(next(iter(offences_of(self.brief.pack)[min(cited or articles)].values())))
                missing = f"its article, {' or '.join(sorted(articles))}, is not in the legal basis"
                verdict = verified(place) if cited else failed(place, missing)
            checked.append(
                Checked(written=name, place=self.brief.place(*found.span("charge")), checks={"article": verdict})
            )
        return checked
