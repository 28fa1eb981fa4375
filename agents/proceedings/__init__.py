"""Turns and transcripts, for the debate and the moot court alike."""

from lexhorn.agents.proceedings.page import transcript_html
from lexhorn.agents.proceedings.text import transcript_text
from lexhorn.agents.proceedings.transcript import (
    Checkpoint,
    Cite,
    Issue,
    Point,
    Seat,
    Section,
    Strategy,
    Transcript,
    Turn,
)

__all__ = [
    "Checkpoint",
    "Cite",
    "Issue",
    "Point",
    "Seat",
    "Section",
    "Strategy",
    "Transcript",
    "Turn",
    "transcript_html",
    "transcript_text",
]
