"""Each provision of an official text, and what the pack has made of it."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal

from lexhorn.compiler.official_texts import OfficialTexts
from lexhorn.compiler.rules import Pack
from lexhorn.compiler.vocabulary import Notes
from lexhorn.grammar.source import InputError

Standing = Literal["formalised", "partly", "nothing to formalise", "missing"]


@dataclass
class Entry:
    provision: str
    rules: list[str] = field(default_factory=list)
    omitted: list[str] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)

    @property
    def standing(self) -> Standing:
        if self.rules:
            return "partly" if self.omitted else "formalised"
        return "nothing to formalise" if self.skipped else "missing"


def ledger(pack: Pack, texts: OfficialTexts, text: str | None = None) -> list[Entry]:
    """For `text`, or else the text that the pack pins most. An `omits` belongs to its rule's first pin."""
    pins = [pin for notes in pack.all_notes() for pin in notes.pins]
    text = text or next((name for name, _ in Counter(pin.text for pin in pins).most_common(1)), None)
    pins = [pin for pin in pins if pin.text == text and pin.headings]
    if not pins:
        raise InputError(f"{pack.root}: no rule pins a provision of {text or 'any text'}, so there is no ledger")
    entries = {line: Entry(heading) for line, heading in texts.provisions_like(pins).items()}

    def of(notes: Notes) -> list[Entry]:
        lines = (texts.first_line(pin) for pin in notes.pins if pin.text == text and pin.headings)
        return [entries[line] for line in lines if line in entries]

    rules: list[tuple[str, Notes, Notes]] = [("pack", pack.notes, pack.notes)]
    for article in (*pack.articles, *pack.guidelines):
        rules += ((article.id, notes, article.notes) for notes in (article.notes, *(c.notes for c in article.clauses)))
    rules += ((authority.id, authority.notes, authority.notes) for authority in pack.interpretations)
    rules += ((name, fact.notes, fact.notes) for name, fact in pack.vocabulary.parameters.items())
    for name, notes, enclosing in rules:
        for entry in of(notes):
            entry.rules += [name] * (name not in entry.rules)
        for entry in (of(notes) or of(enclosing))[:1]:
            entry.omitted += (what for what in notes.omits if what not in entry.omitted)
    for skip in pack.skips:
        for entry in of(skip.notes):
            entry.skipped.append(skip.reason)
    return list(entries.values())
