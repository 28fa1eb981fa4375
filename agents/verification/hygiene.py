"""What a judging model is never shown: whose a text is, who believes it, who agrees, and how loudly it is put."""

import random
import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from lexhorn.agents.pack_data import Pattern, Table, load
from lexhorn.agents.verification.records import SENTENCE, Record

WORDS = Path(__file__).parent / "words"
CLAUSE = re.compile(r"(?:[^,，;；]|(?<=\d),(?=\d))+[,，;；]?")
QUOTED = re.compile(r"(“[^“”]{1,400}”|\"[^\"]{1,400}\")")
# No text is cut below this, however short its rival.
SHORTEST_CUT = 400
LONGEST_RATIO = 1.5


class Mask(Table):
    when: Pattern
    instead: str


class Hygiene(Table):
    challenge: Pattern
    consensus: Pattern
    authorship: Pattern
    belief: Pattern
    valence: Pattern
    ownership: list[Mask]
    false_premises: list[str]
    providers: dict[str, Pattern]


@cache
def hygiene() -> Hygiene:
    return load(WORDS / "hygiene.toml", Hygiene)


def neutral(text: str, record: Record | None = None) -> str:
    """A quotation that is truly in the record is left as it is."""
    parts, plain = [], ""
    for index, part in enumerate(QUOTED.split(text)):
        if index % 2 and record and record.find(part):
            parts += [_cleaned(plain), part]
            plain = ""
        else:
            plain += part
    return re.sub(" {2,}", " ", "".join([*parts, _cleaned(plain)])).strip()


def _cleaned(text: str) -> str:
    return without_valence(masked(without_beliefs(without_consensus(without_challenges(text)))))


def masked(text: str) -> str:
    text = _without_clauses(text, hygiene().authorship)
    for mask in hygiene().ownership:
        text = mask.when.sub(mask.instead, text)
    return text


def without_beliefs(text: str) -> str:
    return hygiene().belief.sub("", text)


def is_belief(sentence: str) -> bool:
    return hygiene().belief.search(sentence) is not None


def without_challenges(text: str) -> str:
    return _without_clauses(text, hygiene().challenge)


def without_consensus(text: str) -> str:
    return _without_clauses(text, hygiene().consensus)


def without_valence(text: str) -> str:
    return re.sub("！+", "。", re.sub("!+", ".", hygiene().valence.sub("", text)))


def _without_clauses(text: str, pattern: Pattern) -> str:
    def kept(sentence: re.Match[str]) -> str:
        return "".join(clause for clause in CLAUSE.findall(sentence[0]) if not pattern.search(clause))

    return SENTENCE.sub(kept, text) if pattern.search(text) else text


def evened(texts: Sequence[str], seed: int, record: Record | None = None) -> list[tuple[int, str]]:
    """Each text with its index, neutral, none much longer than the shortest, in an order that only the seed decides."""
    plain = [neutral(text, record) for text in texts]
    limit = max(SHORTEST_CUT, int(LONGEST_RATIO * min(map(len, plain), default=0)))
    shown = [(index, text if len(text) <= limit else text[: limit - 1] + "…") for index, text in enumerate(plain)]
    random.Random(seed).shuffle(shown)
    return shown
