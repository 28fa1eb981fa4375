"""Reading around each cited passage, for the provisos, exceptions and adverse facts that were not carried over."""

import re
from collections.abc import Iterable, Iterator, Sequence

from lexhorn.agents.documents.sections import HALF_WIDTH
from lexhorn.agents.verification.briefs import FACTS, Brief
from lexhorn.agents.verification.fields import Lookup
from lexhorn.agents.verification.findings import Checked, Omission, Place
from lexhorn.agents.verification.provisions import Line, flat
from lexhorn.agents.verification.quotes import comparable
from lexhorn.agents.verification.records import Record, bare
from lexhorn.agents.verification.style import Style, article_id

# So many articles on each side of the cited one are read.
REACH = 2
# Words that more of an instrument's articles share name no subject.
MOST_SHARING = 10
STATEMENT = re.compile(r"[^。;]+[。;]?")
LONGEST_SHOWN = 200


def qualifications(lines: Iterable[Line], style: Style, about: str) -> Iterator[tuple[Omission, str]]:
    """Each with the words that a text must have, to have carried it over."""
    for line in lines:
        for statement in STATEMENT.finditer(line.text):
            proviso = style.omitting.proviso.search(f";{statement[0]}")
            if proviso or style.omitting.exception.search(statement[0]):
                text = line.written[slice(*statement.span())]
                omission = Omission(
                    kind="proviso" if proviso else "exception", about=about, text=text, place=line.place
                )
                yield omission, statement[0][proviso.end() - 1 if proviso else 0 :]


def omitted_law(brief: Brief, lookups: Sequence[Lookup]) -> list[Omission]:
    carried, style = comparable(brief.text, brief.style), brief.style
    cited = {line for lookup in lookups if lookup.citation.article for line in lookup.cited}
    omissions: dict[tuple[Place, str], Omission] = {}
    for lookup in {(style.key_of(o.citation.title), o.citation.article): o for o in reversed(lookups)}.values():
        citation = lookup.citation
        if citation.article not in lookup.provisions:
            continue
        # A neighbour that the text cites in its own right is read around in its own turn.
        around = [
            *flat(lookup.provisions[citation.article]),
            *(n for n in _neighbours(lookup, brief) if n not in cited),
        ]
        for omission, words in qualifications(around, style, brief.written[citation.start : citation.end]):
            if comparable(words, style) not in carried:
                omissions[omission.place, omission.text] = omission
    return list(omissions.values())[::-1]


def _neighbours(lookup: Lookup, brief: Brief) -> Iterator[Line]:
    """The lines nearby that name the cited article, or that share its subject."""
    style, article, ids = brief.style, lookup.citation.article or "", list(lookup.provisions)
    is_the_code = style.key_of(lookup.citation.title) == style.key_of(brief.pack.title)
    subject = style.holdings.get(article) if is_the_code else None
    opening = bare(lookup.provisions[article][0][0].text)[:4]
    if sum(opening in other[0][0].text for other in lookup.provisions.values()) > MOST_SHARING:
        opening = ""
    at = ids.index(article)
    for id in ids[max(at - REACH, 0) : at] + ids[at + 1 : at + 1 + REACH]:
        for line in flat(lookup.provisions[id]):
            named = {
                article_id(found["number"], found["insert"]) for found in style.amending.target.finditer(line.text)
            }
            if article in named or (subject.search(line.text) if subject else opening and opening in line.text):
                yield line


def omitted_facts(brief: Brief, record: Record | None) -> list[Omission]:
    """Facts of the record, or of a judgment's own account, that the argument does not weigh."""
    start, end = (
        (brief.span_of("reasoning")[0], brief.span_of("verdict")[1]) if brief.is_judgment else (0, brief.body_end)
    )
    sentences = list(record.sentences()) if record else []
    if brief.is_judgment:
        own = (span for span in brief.sentences if brief.part_at(span[0]) in ("heading", *FACTS))
        sentences += [(brief.written[slice(*span)].strip(), brief.place(*span)) for span in own]
    omissions = []
    for adverse in brief.style.adverse:
        stating = (
            (sentence, place)
            for sentence, place in sentences
            for text in [sentence.translate(HALF_WIDTH)]
            for found in adverse.fact.finditer(text)
            if not brief.style.omitting.negation.search(text[: found.start()])
        )
        if not adverse.weighed.search(brief.text, start, end) and (stated := next(stating, None)):
            omissions.append(
                Omission(kind="adverse fact", about=adverse.about, text=stated[0][:LONGEST_SHOWN], place=stated[1])
            )
    return omissions


def omitted_context(brief: Brief, quotations: Sequence[Checked], record: Record) -> list[Omission]:
    """What the record goes on to say against the words quoted from it."""
    omissions = []
    for quotation in quotations:
        if (place := quotation.checks["record"].checked_against) and quotation.status == "verified":
            text, end = record.texts[place.file], place.end or 0
            following = text.text[end : text.sentence_at(text.sentence_at(end)[1] + 1)[1]][: 2 * LONGEST_SHOWN]
            turn = brief.style.omitting.proviso.search(following.translate(HALF_WIDTH).replace("。", ";"))
            if turn and brief.find(rest := following[turn.start() :].lstrip("，,；;。")) is None:
                where = text.place(end + turn.start(), end + len(following))
                omissions.append(
                    Omission(kind="adverse fact", about=quotation.written, text=rest[:LONGEST_SHOWN], place=where)
                )
    return omissions
