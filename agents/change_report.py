"""The differences between two editions in words, and the cases whose ruling they change."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from lexhorn.adjudicator.case_files import case_of
from lexhorn.adjudicator.changes import Change, Decision, Differences, outcome
from lexhorn.adjudicator.documents import Document
from lexhorn.adjudicator.result import Defendant, Part, Result
from lexhorn.agents.phrases import Phrases, printable
from lexhorn.agents.pipeline import decide_document
from lexhorn.compiler.rules import Pack
from lexhorn.grammar.source import InputError

DIRECTIONS = {"both": "harsher in some cases, milder in others", "other": "changed, neither harsher nor milder"}
UNCONFIRMED = "The rules differ here, but this case gets the same ruling under both: review the change by eye."


class ChangedRuling(Part):
    case: str
    old: str
    new: str


def changed_rulings(documents: Iterable[Document | InputError], old: Pack, new: Pack) -> list[ChangedRuling]:
    """A case that only one edition can read has changed. One that neither can read is an error."""
    changed = []
    for number, document in enumerate(documents, 1):
        if isinstance(document, InputError):
            raise document
        name = case_of(document).id or f"case {number}"
        before, after = _attempt(document, old), _attempt(document, new)
        if isinstance(before, InputError) and isinstance(after, InputError):
            raise after
        if isinstance(before, InputError) or isinstance(after, InputError) or outcome(before) != outcome(after):
            changed.append(ChangedRuling(case=name, old=_summary(before, old), new=_summary(after, new)))
    return changed


def _attempt(document: Document, pack: Pack) -> Result | InputError:
    try:
        return decide_document(document, pack)[1]
    except InputError as error:
        return error


def _summary(result: Result | InputError, pack: Pack) -> str:
    if isinstance(result, InputError):
        return f"not decided: {str(result).splitlines()[0]}"
    say = Phrases(pack, "en")

    def parts(defendant: Defendant) -> Iterator[str]:
        yield ", ".join(defendant.charges)
        yield say.range(defendant.range) if defendant.range else ""
        yield f"recommended {say.sentence(defendant.sentence)}" if defendant.sentence else ""
        yield f"cites {', '.join(defendant.cited)}" if defendant.cited else ""

    return " | ".join(
        say.aside(f"{d.name}: {d.verdict}", *(parts(d) if isinstance(d, Defendant) else ())) for d in result.defendants
    )


def describe(found: Differences, rulings: Sequence[ChangedRuling] | None, pack: Pack, *, markdown: bool) -> str:
    text: Callable[[str], str] = _escaped if markdown else printable
    heading, item = ("### ", "- ") if markdown else ("", "  ")
    blocks = ["\n".join(_change(change, Phrases(pack, "en"), text, markdown)) for change in found.changes]
    blocks += (f"{heading}Changed outside the articles: {text(setting)}" for setting in found.settings)
    if rulings is not None:
        lines = [f"{heading}Cases whose ruling changes: {len(rulings)}"]
        for ruling in rulings:
            lines += item + text(ruling.case), f"  {item}old: {text(ruling.old)}", f"  {item}new: {text(ruling.new)}"
        blocks.append("\n".join(lines))
    totals = f"Articles: {len(found.changes)} changed, {len(found.unchanged)} proved unchanged."
    bounds = ", ".join(f"{id} ({acts})" for id, acts in found.bounds.items())
    limit = f" These are proved only up to a number of acts of each action: {text(bounds)}." if bounds else ""
    return "\n\n".join([*blocks, totals + limit])


def _change(change: Change, say: Phrases, text: Callable[[str], str], markdown: bool) -> Iterator[str]:
    def decided(id: str, decision: Decision) -> str:
        range = say.range(decision.range) if decision.range else ""
        return say.aside(decision.verdict, ", ".join(decision.charges), f"{id} {decision.status}", range)

    name = text(f"{change.article} {change.title}".strip())
    yield f"{'### ' * markdown}Article {name}: {DIRECTIONS.get(change.direction, change.direction)}"
    item = "- " if markdown else "  "
    if change.borrowers:
        yield f"{item}its penalties also serve {text(', '.join(change.borrowers))}"
    for example in change.examples:
        if len(change.examples) > 1:
            yield f"\n**{example.direction}**\n" if markdown else f"  [{example.direction}]"
        yield f"{item}old: {text(decided(example.article, example.old))}"
        yield f"{item}new: {text(decided(example.article, example.new))}"
        if not example.replays:
            yield item + UNCONFIRMED
        same = example.old.case == example.new.case
        cases = {"witness": example.new} if same else {"old witness": example.old, "new witness": example.new}
        for label, decision in cases.items():
            line = json.dumps(decision.case, ensure_ascii=False)
            fence = "`" * (1 + max(map(len, re.findall("`+", line)), default=0))
            yield f"- {label}: {fence}{line}{fence}" if markdown else f"  {label}: {line}"


def _escaped(text: str) -> str:
    """A title or a name stays text: no markup, link or mention."""
    return re.sub(r"[\\`*_\[\]<>|#!&~$]", r"\\\g<0>", printable(text)).replace("@", "@<!-- -->")
