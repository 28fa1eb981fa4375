"""Finding the citations in a text, and the words that it attributes to each."""

from dataclasses import dataclass, replace

import regex

from lexhorn.agents.verification.briefs import Brief
from lexhorn.agents.verification.style import article_id, count_of

LONGEST_RANGE = 30
SENTENCE_ENDS = '。;:”"….'


@dataclass(frozen=True)
class Citation:
    """One article, paragraph or item. `quote` and `paraphrase` are stretches of the text, shared by a whole chain."""

    start: int
    end: int
    title: str = ""
    number: str = ""
    article: str | None = None
    paragraph: int | None = None
    item: int | None = None
    chain_end: int = 0
    quote: tuple[int, int] | None = None
    paraphrase: tuple[int, int] | None = None
    set_out: bool = False


def citations_in(brief: Brief) -> list[Citation]:
    return _Scanner(brief).scan()


class _Scanner:
    def __init__(self, brief: Brief) -> None:
        self.brief, self.text, self.words = brief, brief.text, brief.style.citing
        self.found: list[Citation] = []
        self.last = Citation(0, 0)
        self.short_titles: dict[str, Citation] = {}

    def scan(self) -> list[Citation]:
        starts = regex.compile(f"{self.words.instrument.pattern}|{self.words.first_pinpoint.pattern}", regex.MULTILINE)
        at = 0
        while start := starts.search(self.text, at, self.brief.body_end):
            chain, at = self._chain(start.start(), same_line=True)
            at = self._attribute(chain, max(at, start.end()))
        self._appendix()
        return self.found

    def _chain(self, at: int, same_line: bool = False) -> tuple[list[Citation], int]:
        """An instrument and the pinpoints after it. With none named, they belong to the last one."""
        named = self.words.instrument.match(self.text, at)
        if named:
            current, start, at = self._instrument(named), named.start(), named.end()
        else:
            inherits = not same_line or self.text.find("\n", self.last.end, at) < 0
            current, start = replace(self.last, paragraph=None, item=None) if inherits else Citation(at, at), at
        chain: list[Citation] = []
        while (joiner := self.words.joiner.match(self.text, at)) and (
            unit := self.words.pinpoint.match(self.text, joiner.end())
        ):
            if not unit["article"] and current.article is None:
                break
            cited = _narrowed(current, unit, through=bool(joiner["through"]))
            if chain and _lies_within(cited[0], chain[-1]):
                start = chain.pop().start
            elif chain:
                start = unit.start()
            chain += [replace(citation, start=start, end=unit.end()) for citation in cited]
            current, at = chain[-1], unit.end()
        if named and not chain and self.words.legal_title.search(current.title):
            chain = [current]
        if chain:
            self.last = chain[-1]
        return [replace(citation, chain_end=at) for citation in chain], at

    def _instrument(self, named: regex.Match[str]) -> Citation:
        known = self.last if named["same"] else self.short_titles.get(named["title"])
        title, number = (known.title, known.number) if known else (named["title"], named["number"] or "")
        citation = Citation(named.start(), named.end(), title, number)
        if named["short"]:
            self.short_titles[named["short"]] = citation
        return citation

    def _attribute(self, chain: list[Citation], at: int) -> int:
        """Citations inside a quotation are the law's own, and are passed over."""
        if chain and (quoted := self.words.quotation.match(self.text, at)):
            chain, at = [replace(citation, quote=quoted.span("quote")) for citation in chain], quoted.end()
        elif chain and (said := self.words.paraphrase.match(self.text, at)):
            chain = [replace(citation, paraphrase=said.span("words")) for citation in chain]
        self.found += chain
        return at

    def _appendix(self) -> None:
        """Each heading, with the lines up to the next as its quotation."""
        at = self.brief.body_end
        chain: list[Citation] = []
        stretch: tuple[int, int] | None = None
        while at < len(self.text):
            end = self.brief.line_end(at)
            heading, start = self._heading(at, end)
            if heading:
                self._set_out(chain, stretch)
                chain, stretch = heading, None
            words = self.text[start:end].strip()
            if chain and words and (heading or words[-1] in SENTENCE_ENDS):
                stretch = (stretch[0] if stretch else start, end)
            at = end + 1
        self._set_out(chain, stretch)

    def _heading(self, at: int, end: int) -> tuple[list[Citation], int]:
        lead = self.words.before_heading.match(self.text, at, end)
        start = lead.end() if lead else at
        unit = self.words.pinpoint.match(self.text, start)
        # `(一)` opens an item of the quotation, and only a pinpoint that is spelt out opens a heading.
        if not self.words.instrument.match(self.text, start) and not (unit and unit.start() < unit.starts("number")[0]):
            return [], at
        chain, start = self._chain(start)
        rest = self.words.after_heading.match(self.text, start, end)
        return chain, (rest.end() if rest else start) if chain else at

    def _set_out(self, chain: list[Citation], stretch: tuple[int, int] | None) -> None:
        # A title alone on its line only heads the articles below it.
        kept = (citation for citation in chain if stretch or citation.article)
        self.found += [replace(citation, quote=stretch, set_out=True) for citation in kept]


def _narrowed(current: Citation, unit: regex.Match[str], through: bool) -> list[Citation]:
    numerals = unit.captures("number")
    numbers = [count_of(numeral) for numeral in numerals]
    before = current.item if unit["item"] else current.paragraph if unit["paragraph"] else current.article
    if unit["through"] or (through and str(before).isdecimal()):
        low = numbers[0] if unit["through"] else int(before or 0) + 1
        numbers = list(range(low, numbers[-1] + 1)) if 0 <= numbers[-1] - low < LONGEST_RANGE else numbers
    if unit["item"]:
        return [replace(current, item=number) for number in numbers]
    if unit["paragraph"]:
        return [replace(current, paragraph=number, item=None) for number in numbers]
    ids = [*map(str, numbers[:-1]), article_id(numerals[-1], unit["insert"])]
    return [replace(current, article=id, paragraph=None, item=None) for id in ids]


def _lies_within(narrow: Citation, wide: Citation) -> bool:
    if narrow.article != wide.article or wide.item is not None:
        return False
    return (narrow.paragraph, narrow.item) != (None, None) and (
        wide.paragraph is None or (narrow.paragraph == wide.paragraph and narrow.item is not None)
    )
