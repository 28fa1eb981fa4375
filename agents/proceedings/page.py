"""A transcript as one HTML file that needs nothing beside it."""

from importlib.resources import files
from string import ascii_uppercase

from lexhorn.agents.phrases import Language
from lexhorn.agents.proceedings import chart
from lexhorn.agents.proceedings.transcript import Transcript
from lexhorn.agents.proceedings.wording import Words


def letter(place: int) -> str:
    """What an option is called: A to Z, and then its number."""
    return ascii_uppercase[place] if place < len(ascii_uppercase) else str(place + 1)


def transcript_html(transcript: Transcript, lang: Language = "en") -> str:
    import jinja2

    environment = jinja2.Environment(
        autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters["letter"] = letter
    template = files("lexhorn.agents.proceedings").joinpath("transcript.html.jinja").read_text(encoding="utf-8")
    return environment.from_string(template).render(
        transcript=transcript,
        lang=lang,
        say=Words(lang),
        seats={seat.id: seat for seat in transcript.seats},
        sides=list(dict.fromkeys(seat.side for seat in transcript.seats if seat.side)),
        charts=chart.charts(transcript),
        width=chart.WIDTH,
        height=chart.HEIGHT,
    )
