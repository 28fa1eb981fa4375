"""The patterns by which prose is read, from `forms/prose.toml`."""

import tomllib
import unicodedata
from functools import cache
from importlib.resources import files
from itertools import pairwise

import regex

from lexhorn.compiler.rules import Pack

Cues = dict[str, "regex.Pattern[str]"]


def plain(text: str) -> str:
    """As the patterns see it. An invisible character or a mark of emphasis must not hide a citation."""
    return regex.sub(r"[\p{Cf}*`]", "", unicodedata.normalize("NFKC", text))


def spellings(pack: Pack) -> dict[str, str]:
    """Each way to write a sanction, with its name."""
    sanctions = pack.vocabulary.sanctions.values()
    return {word.casefold(): s.name for s in sanctions for word in (s.name.replace("_", " "), s.label) if word}


def whole_word(word: str) -> str:
    return rf"(?<![a-z]){regex.escape(word)}(?![a-z])"


def cues_for(pack: Pack) -> Cues:
    return _compiled(tuple(sorted(spellings(pack), key=len, reverse=True)))


@cache
def _compiled(sanctions: tuple[str, ...]) -> Cues:
    data = tomllib.loads(files(__package__).joinpath("forms/prose.toml").read_text(encoding="utf-8"))
    parts = data["parts"] | {"sanction": f"(?:{'|'.join(map(whole_word, sanctions)) or '(?!)'})"}
    cues = {}
    for name, written in data["patterns"].items():
        pattern = written if isinstance(written, str) else "|".join(written)
        for part, meaning in parts.items():
            pattern = pattern.replace(f"{{{part}}}", meaning)
        cues[name] = regex.compile(pattern, regex.IGNORECASE)
    return cues


def pieces(text: str, end: "regex.Pattern[str]") -> list[str]:
    """Cut after each end, with nothing lost."""
    cuts = sorted({0, len(text), *(found.end() for found in end.finditer(text))})
    return [text[start:stop] for start, stop in pairwise(cuts)]
