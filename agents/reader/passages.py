"""Who speaks in each clause, and how the account falls into episodes."""

from dataclasses import dataclass

from lexhorn.agents.reader.marks import Marks
from lexhorn.agents.reader.text import FIRST_ITEM, Clause, Narrative

# So many clauses may lead up to the words that show a sentence to be about the past, or to open an episode.
LEAD_IN = 3


@dataclass(slots=True)
class Episode:
    """One occasion. A `recap` tells over again what other episodes tell one by one."""

    start: int
    end: int
    in_findings: bool
    recap: bool = False


def assign_voices(narrative: Narrative, marks: Marks) -> None:
    text, voice, telling, closed = narrative.text, "account", None, False
    for sentence in narrative.sentences:
        first, end = sentence[0], sentence[-1].end
        dated = first.opens_paragraph and marks["episode"].match(text, first.start, end)
        brief = voice == "argument" or (
            voice == "defence" and first.opens_paragraph and not text[first.start].isdigit()
        )
        if closed or brief or marks["resumes"].match(text, first.start, end) or (dated and voice != "defence"):
            voice = "account"
        for clause in sentence:
            opened = (
                name
                for name in ("findings", "defence", "evidence", "argument", "indictment")
                if marks[name].search(text, clause.start, min(end, clause.end + 1))
            )
            if (name := next(opened, None)) in ("findings", "indictment"):
                voice, telling = "account", name
            elif name and (voice == "account" or name != "argument"):
                voice = name
            clause.voice, clause.in_findings, clause.in_indictment = (
                voice,
                telling == "findings",
                telling == "indictment",
            )
        closed = voice == "evidence" and marks["closes"].search(text, first.start, end) is not None
        _mark_history(narrative, sentence, marks)


def _mark_history(narrative: Narrative, sentence: list[Clause], marks: Marks) -> None:
    offset = narrative.index(sentence[0].start)
    for match in marks["history"].finditer(narrative.text, sentence[0].start, sentence[-1].end):
        first, last = narrative.index(match.start()) - offset, narrative.index(match.end() - 1) - offset
        for clause in sentence[0 if first < LEAD_IN - 1 else first : last + 1]:
            if clause.voice != "defence":
                clause.voice = "history"


def find_episodes(narrative: Narrative, text: str, marks: Marks) -> list[Episode]:
    episodes: list[Episode] = []
    for sentence in narrative.sentences:
        clauses = [clause for clause in sentence if clause.voice == "account"]
        if not clauses:
            continue
        start, end, in_findings = clauses[0].start, clauses[-1].end, clauses[-1].in_findings
        recap = marks["summary"].match(text, start, end) is not None
        opens = any(marks["episode"].match(text, clause.start, end) for clause in clauses[:LEAD_IN])
        # What comes just before the first numbered occasion, and speaks of several, is their overview.
        if episodes and FIRST_ITEM.match(text, start) and marks["repeatedly"].search(text, episodes[-1].start, start):
            episodes[-1].recap = True
        if recap or opens or not episodes or episodes[-1].in_findings != in_findings:
            episodes.append(Episode(start, end, in_findings, recap))
        episodes[-1].end = end
        episodes[-1].recap |= marks["overview"].search(text, start, end) is not None
    return episodes
