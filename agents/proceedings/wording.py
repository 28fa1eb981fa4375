"""The words of a transcript, in one language."""

from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from lexhorn.agents.phrases import Language
from lexhorn.agents.proceedings.transcript import Seat, Transcript


@cache
def _entries(package: str, language: Language) -> dict[str, Any]:
    entries: dict[str, Any] = yaml.safe_load(files(package).joinpath(f"words/{language}.yaml").read_bytes())
    return entries


class Words:
    """Reads `words/LANGUAGE.yaml` of a package."""

    def __init__(self, language: Language, package: str = "lexhorn.agents.proceedings") -> None:
        self._entries = _entries(package, language)

    def __call__(self, key: str, *arguments: object) -> str:
        section, _, entry = key.partition(".")
        template: str = self._entries[section][entry] if entry else self._entries[section]
        return template.format(*arguments)

    def label(self, section: str, name: str) -> str:
        """A name that the wording lacks stands for itself."""
        label: str = self._entries[section].get(name, name)
        return label

    def seat(self, seat: Seat) -> str:
        label = self.label("seat", seat.id)
        return self("aside", label, seat.name) if seat.name else label

    def heading(self, transcript: Transcript) -> str:
        kind = self.label("kind", transcript.kind)
        return self("pair", kind, transcript.title) if transcript.title else kind
