"""The text that is being formalised, as the gates' official text."""

from contextlib import suppress
from dataclasses import dataclass, replace

from lexhorn.compiler.official_texts import OfficialTexts, digest
from lexhorn.compiler.vocabulary import Pin
from lexhorn.grammar.source import Fault, InputError, Source, Span

TEXT_CHARACTERS = 30_000


@dataclass(frozen=True)
class LegalText:
    """`name` and `headings` are what a `source` line calls it: a file's stem, and the way to one provision."""

    name: str
    text: str
    headings: tuple[str, ...] = ()


class Texts(OfficialTexts):
    """The text that was given, in front of a folder of others."""

    def __init__(self, given: LegalText | None, others: OfficialTexts | None) -> None:
        self._given, self._others = given, others

    def lines(self, pin: Pin) -> list[str]:
        if self._given and pin.text == self._given.name:
            return [line.strip() for line in self._given.text.split("\n") if line.strip()]
        if self._others is None:
            raise Fault("source", pin.span, f"the text {pin.text} is not at hand", "name its folder with --sources")
        return self._others.lines(pin)

    def given_pin(self) -> Pin | None:
        if not (given := self._given):
            return None
        pin = Pin(Span(Source(given.name, ""), 0, 0), given.name, given.headings, None)
        if not all(part.isprintable() and part.strip() for part in (given.name, *given.headings)):
            raise InputError(f"{given.name}: a `source` line cannot hold this name or heading")
        try:
            return replace(pin, digest=digest(self.provision(pin)))
        except Fault as fault:
            raise InputError(f"--heading: {fault}; {fault.diagnostic.help}") from None

    def shown(self, pins: list[Pin], if_room: list[Pin]) -> dict[str, str]:
        """The provisions that are at hand, by name. There is one of `pins` at least."""
        found: dict[str, str] = {}
        missing = "the rule pins no text; give its text as a file"
        for pin in pins:
            try:
                found[str(pin)] = self.provision(pin)
            except Fault as fault:
                missing = f"{pin.span}: {fault}; {fault.diagnostic.help}"
        if not found:
            raise InputError(missing)
        if not any(found.values()):
            raise InputError(f"{', '.join(found)}: holds no text")
        if (size := sum(map(len, found.values()))) > TEXT_CHARACTERS:
            cause = f"{size:,} characters, over the limit of {TEXT_CHARACTERS:,}; choose one provision with --heading"
            raise InputError(f"{', '.join(found)}: {cause}")
        for pin in (pin for pin in if_room if str(pin) not in found):
            with suppress(Fault):
                if size + len(provision := self.provision(pin)) <= TEXT_CHARACTERS:
                    found[str(pin)], size = provision, size + len(provision)
        return found


def source_line(pin: Pin) -> str:
    words = (part.replace("\\", "\\\\").replace('"', '\\"') for part in (pin.text, *pin.headings))
    return " ".join(("source", *(f'"{word}"' for word in words), *([f'pin "{pin.digest}"'] if pin.digest else [])))
