"""What a verdict passes over. It is listed for the person who signs, and changes nothing."""

from collections.abc import Iterator, Sequence

from lexhorn.agents.debate.setting import Setting
from lexhorn.agents.documents.sections import HALF_WIDTH
from lexhorn.agents.proceedings import Checkpoint, Cite, Turn
from lexhorn.agents.verification.findings import Omission, Place
from lexhorn.agents.verification.style import Style, style_of


def passed_over(belief: Checkpoint, turns: Sequence[Turn], setting: Setting) -> list[Omission]:
    """Passages that the verdict does not cite, and the provisos and exceptions of any law that its reasons do."""
    weighed = {cite.id for cite in belief.cites}
    passages = dict.fromkeys([*_cited_against(belief, turns, setting), *_qualifying(weighed, setting)])
    of_the_record = (
        Omission(kind="adverse fact", about=cite.id, text=cite.text, place=_place(cite, setting))
        for cite in passages
        if cite.id not in weighed
    )
    return [*of_the_record, *setting.law.omitted_from(belief.reasons)]


def _cited_against(belief: Checkpoint, turns: Sequence[Turn], setting: Setting) -> Iterator[Cite]:
    for point in (point for turn in turns for point in turn.points):
        if point.issue == belief.issue and point.position not in (belief.position, setting.undecided):
            yield from (cite for cite in point.cites if cite.id)


def _qualifying(weighed: set[str], setting: Setting) -> Iterator[Cite]:
    """The neighbours of a cited passage that hold a proviso, an exception or one of the pack's adverse facts."""
    passages, style = list(setting.passages.by_id.values()), style_of(setting.law.pack)
    for at in (at for at, cite in enumerate(passages) if cite.id in weighed):
        yield from (cite for cite in passages[max(at - 1, 0) : at + 2] if _qualifies(cite.text, style))


def _qualifies(passage: str, style: Style) -> bool:
    text, words = f";{passage.translate(HALF_WIDTH)}", style.omitting
    patterns = (words.proviso, words.exception, *(adverse.fact for adverse in style.adverse))
    return any(pattern.search(text) for pattern in patterns)


def _place(cite: Cite, setting: Setting) -> Place:
    return setting.passages.whole.find(cite.text) or Place(file=cite.place, line=1)
