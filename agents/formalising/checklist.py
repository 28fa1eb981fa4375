"""A draft beside its text, with no model: where each figure comes from, and what was not carried over."""

import re
from collections.abc import Iterator

from lexhorn.adjudicator.result import Part
from lexhorn.agents.documents.sections import HALF_WIDTH
from lexhorn.agents.formalising.commission import Commission
from lexhorn.agents.formalising.placing import members_within
from lexhorn.agents.formalising.trial import Trial
from lexhorn.agents.verification.findings import Checked, Omission, Place, failed, unverified, verified
from lexhorn.agents.verification.omissions import qualifications
from lexhorn.agents.verification.provisions import Line
from lexhorn.agents.verification.records import bare
from lexhorn.agents.verification.style import style_of
from lexhorn.compiler.gates.figures import occurs, quantities_in
from lexhorn.compiler.gates.numerals import Figure, figures_in, searchable
from lexhorn.compiler.quantities import Unit, find_unit
from lexhorn.grammar.tree import Quantity

# The number of a provision is no figure.
REFERENCE = re.compile(
    r"(?:§+|\b(?:sub)?(?:section|article|paragraph|chapter|title|part)s?) ?\(?[0-9]+|前.[条款项]", re.IGNORECASE
)


class Unused(Part):
    written: str
    place: Place


class Checklist(Part):
    """`figures` are the draft's. `unused` figures and `omissions` are the text's. `omits` is what the draft admits."""

    figures: list[Checked]
    unused: list[Unused]
    omissions: list[Omission]
    omits: list[str]


def checklist(trial: Trial, commission: Commission) -> Checklist:
    if trial.pack is None:
        return Checklist(figures=[], unused=[], omissions=[], omits=[])
    units, lines = trial.pack.vocabulary.units, list(_lines(commission))
    stated = [(figure, line) for line in lines for figure in figures_in(_searchable(line), units)]
    parts = (part for rule in trial.declared for part in (rule, *rule.all("clause")))
    used = [(quantity, find_unit(units, quantity.unit or "")) for part in parts for quantity in quantities_in(part)]
    # Zero and a bare 1 need no source.
    used = [(quantity, unit) for quantity, unit in used if not occurs(quantity, unit, [])]
    taken = {(line, f.start) for f, line in stated if any(occurs(quantity, unit, [f]) for quantity, unit in used)}
    # A repair leaves most of the interpretations that it is shown as they are.
    own = [line for line in lines if line.file in _own_files(commission)]
    return Checklist(
        figures=[_checked(quantity, unit, stated, trial) for quantity, unit in used],
        unused=[
            Unused(written=_searchable(line)[figure.start : figure.end], place=line.place)
            for figure, line in {(line, f.start): (f, line) for f, line in stated if line in own}.values()
            if (line, figure.start) not in taken and (figure.unit or figure.amount > 1)
        ],
        omissions=list(_omissions([*own, *_referring(commission, own)], trial, commission)),
        omits=[member.text for rule in trial.declared for member in members_within(rule, "omits")],
    )


def _searchable(line: Line) -> str:
    return searchable(REFERENCE.sub(" ", line.text))


def _own_files(commission: Commission) -> set[str]:
    return {*map(str, commission.pins), *([commission.text.name] if commission.text else [])}


def _lines(commission: Commission) -> Iterator[Line]:
    """Those of the text that was given have their numbers in it. The others count from their provision's start."""
    given, whole = commission.texts.given_pin(), list(_whole_text(commission))
    for name, provision in commission.provisions.items():
        texts = provision.split("\n")
        if given and name == str(given):
            start = next(at for at in range(len(whole)) if [x.written for x in whole[at : at + len(texts)]] == texts)
            yield from whole[start : start + len(texts)]
        else:
            yield from (Line(text.translate(HALF_WIDTH), text, name, at) for at, text in enumerate(texts, 1))


def _whole_text(commission: Commission) -> Iterator[Line]:
    if text := commission.text:
        numbered = enumerate((line.strip() for line in text.text.split("\n")), 1)
        yield from (Line(line.translate(HALF_WIDTH), line, text.name, at) for at, line in numbered if line)


def _referring(commission: Commission, own: list[Line]) -> list[Line]:
    """The rest of the text, where it names the provision."""
    heading = commission.text.headings[0].rstrip(". ") if commission.text and commission.text.headings else None
    return [line for line in _whole_text(commission) if heading and heading in line.written and line not in own]


def _checked(quantity: Quantity, unit: Unit | None, stated: list[tuple[Figure, Line]], trial: Trial) -> Checked:
    line = next((line for figure, line in stated if occurs(quantity, unit, [figure])), None)
    place = Place(file=trial.draft.name, line=quantity.span.line)
    if quantity.span in trial.invented:
        verdict = failed(place, "it is not in the text")
    else:
        verdict = verified(line.place) if line else unverified("it is not in the text that the model was shown")
    return Checked(written=quantity.span.text, place=place, checks={"text": verdict})


def _omissions(lines: list[Line], trial: Trial, commission: Commission) -> Iterator[Omission]:
    """A proviso counts as carried over where the draft quotes it. Whether it was carried over well is for a person."""
    style = style_of(commission.pack)
    quoted = [bare(member.span.text) for rule in trial.declared for member in members_within(rule, "quote")]
    for omission, words in qualifications(lines, style, commission.name):
        marks = style.omitting.exception.findall(words) if omission.kind == "exception" else [""]
        if not all(any(_covers(quote, bare(words), bare(mark)) for quote in quoted) for mark in marks):
            yield omission


def _covers(quote: str, words: str, mark: str) -> bool:
    return words in quote or (bool(quote) and quote in words and mark in quote)
