"""A transcript as a page and as text."""

from html.parser import HTMLParser

import pytest
import yaml
from pydantic import ValidationError
from support import ROOT

from lexhorn.agents.proceedings import (
    Checkpoint,
    Cite,
    Issue,
    Point,
    Seat,
    Section,
    Strategy,
    Transcript,
    Turn,
    transcript_html,
    transcript_text,
)
from lexhorn.agents.proceedings.chart import HEIGHT, WIDTH, charts


def transcript(text="words"):
    point = Point(id=text, issue=text, position=text, answers=text, text=text, cites=[Cite(text=text, place=text)])
    beliefs = [(1, "6 g", 40, True), (2, text, 100, False), (4, "6 g", 50, True)]
    return Transcript(
        kind=text,
        title=text,
        seats=[Seat(id="defence", role="defence", side=text, name=text, model=text)],
        issues=[Issue(id="I1", question=text, options=["60 g", "6 g"])],
        background=[Section(title=text, lines=[text])],
        turns=[Turn(number=n, seat="defence", phase=text, words=text, points=[point], refusals=[text]) for n in (1, 2)],
        strategies=[Strategy(turn=1, seat="defence", text=f"secret {text}")],
        checkpoints=[
            Checkpoint(after_turn=turn, issue="I1", position=position, confidence=sure, counted=counted, reasons=text)
            for turn, position, sure, counted in beliefs
        ],
        outcome=[Section(title=text, lines=[text])],
        warnings=[text],
    )


class Tags(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.found = []
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        self.found.append((tag, dict(attributes)))


def test_the_line_follows_only_the_beliefs_that_counted():
    (chart,) = charts(transcript())
    assert [(mark.x, mark.y, mark.option) for mark in chart.marks] == [
        (WIDTH / 4, 0.6 * HEIGHT, 1),
        (WIDTH / 2, 0, 2),
        (WIDTH, HEIGHT / 2, 1),
    ]
    assert [y for _, y in chart.line] == [0.6 * HEIGHT, 0.6 * HEIGHT, HEIGHT / 2]
    marks = [each["class"] for tag, each in Tags(transcript_html(transcript())).found if tag == "g"]
    assert ["hollow" in mark for mark in marks] == [False, True, False]


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_text_stays_text_and_the_page_needs_nothing_else(lang):
    plain, marked = (Tags(transcript_html(transcript(t), lang)).found for t in ("a", '"><img src=x>{0}{{ 1 }}</title>'))
    assert [(tag, list(each)) for tag, each in marked] == [(tag, list(each)) for tag, each in plain]
    assert not {"script", "link", "img", "iframe"} & {tag for tag, _ in plain}
    assert all(each["href"].startswith("#") for _, each in marked if "href" in each)


def test_strategies_are_on_the_page_unless_it_is_public_and_never_in_the_text():
    assert "secret" in transcript_html(transcript())
    assert "secret" not in transcript_html(transcript().public()) + transcript_text(transcript())
    assert "\x1b" not in transcript_text(transcript("\x1b[2J"))


@pytest.mark.parametrize("change", [{"version": 2}, {"seats": []}])
def test_a_later_format_or_a_turn_without_a_seat_is_refused(change):
    with pytest.raises(ValidationError):
        Transcript.model_validate(transcript().model_dump() | change)


@pytest.mark.parametrize("package", ["proceedings", "debate", "verification"])
def test_both_languages_have_the_same_words(package):
    def keys(language):
        words = yaml.safe_load((ROOT / f"agents/{package}/words/{language}.yaml").read_bytes())
        return {key: sorted(value) if isinstance(value, dict) else None for key, value in words.items()}

    assert keys("en") == keys("zh")
