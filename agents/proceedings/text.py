"""A transcript for the terminal. It holds no private strategy."""

from collections.abc import Iterator, Sequence

from lexhorn.agents.phrases import Language, printable
from lexhorn.agents.proceedings.transcript import Checkpoint, Section, Transcript, Turn
from lexhorn.agents.proceedings.wording import Words

INDENT = "  "


def transcript_text(transcript: Transcript, lang: Language = "en") -> str:
    return "\n".join(printable(line).rstrip() for line in _lines(transcript, Words(lang))) + "\n"


def turn_lines(turn: Turn, transcript: Transcript, say: Words) -> Iterator[str]:
    seat = next(seat for seat in transcript.seats if seat.id == turn.seat)
    yield say("pair", say("turn", turn.number), say("aside", say.seat(seat), say.label("phase", turn.phase)))
    yield from (INDENT + line for line in turn.words.splitlines())
    for point in turn.points:
        about = (point.id, point.issue, point.position, point.answers and say("answers", point.answers))
        yield INDENT + say("pair", " · ".join(filter(None, about)), point.text)
        for cite in point.cites:
            yield f"{INDENT * 2}← {say('aside', f'{cite.id} {cite.text}'.strip(), cite.place or say('unverified'))}"
    yield from (f"{INDENT}✗ {reason}" for reason in dict.fromkeys(turn.refusals))
    if turn.forfeited:
        yield INDENT + say("forfeited")


def _lines(transcript: Transcript, say: Words) -> Iterator[str]:
    yield say.heading(transcript)
    if transcript.issues:
        yield from ("", say("issues"))
    for issue in transcript.issues:
        yield INDENT + say("pair", issue.id, issue.question)
        yield from (f"{INDENT * 2}- {option}" for option in issue.options)
    for turn in transcript.turns:
        yield from ("", *turn_lines(turn, transcript, say))
        yield from _beliefs([each for each in transcript.checkpoints if each.after_turn == turn.number], say)
    for section in transcript.outcome:
        yield from _section(section, say)
    yield from ("", *(f"! {warning}" for warning in transcript.warnings), say("review"))


def _beliefs(checkpoints: Sequence[Checkpoint], say: Words) -> Iterator[str]:
    if checkpoints:
        yield from ("", say("checkpoint", checkpoints[0].after_turn))
    for each in checkpoints:
        belief = f"{each.issue} · {each.position} · {each.confidence}%"
        yield INDENT + say("pair", belief if each.counted else say("aside", belief, say("not_counted")), each.reasons)
        if each.note:
            yield INDENT * 2 + each.note


def _section(section: Section, say: Words) -> Iterator[str]:
    yield from ("", say.label("section", section.title), *(INDENT + line for line in section.lines))
