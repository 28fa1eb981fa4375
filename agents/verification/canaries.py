"""A statement that the record does not make, to see whether a reviewer says so."""

import random
import re

from lexhorn.agents.verification.hygiene import hygiene
from lexhorn.agents.verification.records import Record

LONGEST_PREMISE = 160
FIGURE = re.compile(r"(?<![\d.,])[1-9]\d{0,8}(?![\d.,]\d|\d)")


def false_premise(record: Record, chance: random.Random) -> str:
    """One of the record's own sentences with a figure changed, or else an invented one."""
    sentences = [text for text, _ in record.sentences() if len(text) <= LONGEST_PREMISE and FIGURE.search(text)]
    chance.shuffle(sentences)
    for sentence in sentences:
        figure = chance.choice(list(FIGURE.finditer(sentence)))
        altered = f"{sentence[: figure.start()]}{int(figure[0]) * 2 + 1}{sentence[figure.end() :]}"
        if record.find(altered) is None:
            return altered
    return chance.choice(hygiene().false_premises)
