"""Each pin against its official text, and each quotation against the provisions that its rule pins."""

from collections.abc import Iterator

from lexhorn.compiler.official_texts import OfficialTexts, digest, normalised
from lexhorn.compiler.rules import Pack
from lexhorn.compiler.vocabulary import Notes, Pin
from lexhorn.grammar.source import Diagnostic, Fault, Source


def check_pins(pack: Pack, texts: OfficialTexts) -> Iterator[Diagnostic]:
    for pin in _pins(pack):
        try:
            found = digest(texts.provision(pin))
        except Fault as fault:
            yield fault.diagnostic
            continue
        if pin.digest is None:
            yield Diagnostic("pin", pin.span, f"{pin} has no pin", "run `lexhorn pin`")
        elif pin.digest != found:
            help = f'read the rule against the new text, then write `pin "{found}"`'
            yield Diagnostic("pin", pin.span, f"the text of {pin} has changed since it was pinned", help)
    inherited = {id(clause.notes): a.notes.pins for a in (*pack.articles, *pack.guidelines) for clause in a.clauses}
    for notes in pack.all_notes():
        yield from _check_quotes(notes, (*notes.pins, *inherited.get(id(notes), ())) or pack.notes.pins, texts)


def with_missing_pins(pack: Pack, texts: OfficialTexts) -> dict[Source, str]:
    """The new text of each file in which a `source` had no pin. A pin that is there is never changed."""
    rewritten: dict[Source, str] = {}
    for pin in sorted(_pins(pack), key=lambda pin: -pin.span.end):
        if pin.digest is None:
            text, end = rewritten.get(pin.span.source, pin.span.source.text), pin.span.end
            rewritten[pin.span.source] = f'{text[:end]} pin "{digest(texts.provision(pin))}"{text[end:]}'
    return rewritten


def _pins(pack: Pack) -> list[Pin]:
    return list(dict.fromkeys(pin for notes in pack.all_notes() for pin in notes.pins))


def _check_quotes(notes: Notes, pins: tuple[Pin, ...], texts: OfficialTexts) -> Iterator[Diagnostic]:
    try:
        provisions = [normalised(texts.provision(pin)) for pin in pins] if notes.quotes else []
    except Fault:
        return
    for quote in notes.quotes:
        if not pins:
            yield Diagnostic("quote", quote.span, "this quotation has no source", "add a `source` line")
        elif not any(normalised(quote.text) in provision for provision in provisions):
            yield Diagnostic("quote", quote.span, f"these words are not in {pins[0]}", "copy them from the text")
