"""`lexhorn interview`: asks only what can still change the outcome."""

import re
import sys
from contextlib import ExitStack
from itertools import count
from pathlib import Path
from typing import Annotated, Any

import typer
import yaml

from lexhorn.adjudicator.case import Case, Fact
from lexhorn.adjudicator.claims import Subject
from lexhorn.adjudicator.decide import adjudicate
from lexhorn.adjudicator.documents import CaseError
from lexhorn.adjudicator.literals import plain, read_values
from lexhorn.adjudicator.questions.inquiry import Inquiry
from lexhorn.adjudicator.questions.interview import Query, next_query
from lexhorn.agents.answers import in_words, outcome_in_words
from lexhorn.agents.phrases import Phrases, printable
from lexhorn.agents.pipeline import decide_document
from lexhorn.cli.common import STANDARD_STREAM, DayOption, Exit, PackOption, complain, day_from, say, writing
from lexhorn.cli.deciding import Lang, LangOption, document_at
from lexhorn.compiler.load import DEFAULT_PACK, load_pack
from lexhorn.compiler.quantities import BOOLEAN, CHOICE
from lexhorn.compiler.rules import Pack
from lexhorn.compiler.vocabulary import OCCURRED
from lexhorn.grammar.source import InputError, suggest

LONGEST_ANSWER = 1000


def interview(
    case: Annotated[Path | None, typer.Argument(metavar="[CASE]", help="What is known so far.")] = None,
    action: Annotated[str | None, typer.Option(metavar="NAME", help="Start from one act of this action.")] = None,
    on: DayOption = None,
    pack: PackOption = DEFAULT_PACK,
    presumed: Annotated[bool, typer.Option("--presumed", help="Also ask about presumptions that matter.")] = False,
    out: Annotated[Path | None, typer.Option("--out", "-o", metavar="FILE", help="Write the case so far.")] = None,
    lang: LangOption = Lang.EN,
) -> None:
    """Ask for the facts that can still change the outcome, most decisive first."""
    compiled = load_pack(pack)
    known, phrases = _start(case, action, on, compiled), Phrases(compiled, lang.value)
    with ExitStack() as stack:
        # Opened first, so that a bad path costs no answers.
        stream = stack.enter_context(writing(out, [case] if case else [])) if out else None
        for place, defendant in enumerate(adjudicate(known, compiled).defendants):
            if defendant.verdict == "inconsistent":
                complain(phrases("pair", defendant.name, phrases("verdict.inconsistent")))
                raise typer.Exit(Exit.INCONSISTENT)
            known = _question(known, place, compiled, phrases, presumed)
        if stream:
            written = known.model_dump(mode="json", exclude_unset=True, exclude={"expect"})
            yaml.safe_dump(written, stream, allow_unicode=True, sort_keys=False)


def _start(case: Path | None, action: str | None, on: str | None, pack: Pack) -> Case:
    if (case is None) == (action is None) or (case and on):
        raise InputError("give a case, or else --action NAME with an optional --on DATE")
    if str(case) == STANDARD_STREAM:
        raise InputError("standard input is for the answers, so give the case as a file")
    if case:
        read, result = decide_document(document_at(case), pack)
        return read.model_copy(update={"facts": result.facts, "date": result.date, "region": result.region})
    # Where the offence is to omit the act, whether it was done is the first thing to ask.
    duty = action in pack.vocabulary.actions and any(a.norm == "obligated" for a in pack.ever_taking(action or ""))
    about: dict[str, Any] = {OCCURRED: None} if duty else {}
    blank = Case(date=day_from(on), facts=[Fact(actor="A", action=action, **about)])
    try:
        adjudicate(blank, pack)
    except CaseError as fault:
        raise InputError(f"--action: {str(fault).partition(': ')[2]}") from None
    return blank


def _question(case: Case, place: int, pack: Pack, phrases: Phrases, presumed: bool) -> Case:
    """An empty answer leaves a fact as it is. The end of the input ends the questions, and keeps the answers."""
    asked: set[str] = set()
    while True:
        inquiry = Inquiry.of(adjudicate(case, pack), pack)[place]
        query = next_query(inquiry, asked, presumed=presumed)
        if query is None or (answer := _ask(inquiry, query, phrases)) is None:
            say(phrases("pair", inquiry.dossier.name, outcome_in_words(inquiry.outcome, phrases)))
            return case
        try:
            if answer.casefold() not in ("", "?", "null", plain(phrases("unknown"))):
                case = _answered(case, inquiry, query, answer, phrases)
            asked.add(query.subject.name)
        except ValueError as error:
            complain(f"{query.subject.name}: {error}")
        if query.subject.fact.owner == "parameter" and query.subject.name in asked:
            asked |= pack.vocabulary.parameters.keys()


def _ask(inquiry: Inquiry, query: Query, phrases: Phrases) -> str | None:
    subject, fact = query.subject, query.subject.fact
    listed = [fact.domain] if fact.type.kind in (BOOLEAN, CHOICE) else query.answers
    hint = " / ".join(sorted(fact.regional) or (in_words(values, fact, phrases) for values in listed))
    about = phrases("region") if fact.owner == "parameter" else phrases.aside(subject.name, fact.description)
    print(printable(phrases("ask.prompt", inquiry.dossier.name, about, hint)), end=" ", flush=True)
    try:
        line = sys.stdin.readline(LONGEST_ANSWER)
    except KeyboardInterrupt:
        line = ""
    except UnicodeDecodeError:
        raise InputError(f"the answers are not in {sys.stdin.encoding}") from None
    answer = plain(line).removeprefix("\ufeff")
    if not (line and sys.stdin.isatty()):
        say(answer)
    return answer if line else None


def _as_range(answer: str, phrases: Phrases) -> dict[str, str] | None:
    """A stretch in the words that the question offered, such as "at least 1 g but under 10 g"."""
    ends: dict[str, str] = {}
    for part in answer.split(phrases("but")):
        patterns = (
            (key, r"\s*(.+?)\s*".join(re.escape(words.strip()) for words in template.split("{0}")))
            for scale in ("amounts", "days")
            for key, template in phrases.words[scale].items()
        )
        # The longest first, since "{0} 之后" would also take "{0} 或之后".
        for key, pattern in sorted(patterns, key=lambda entry: -len(entry[1])):
            if key not in ends and (match := re.fullmatch(pattern, part.strip(), re.IGNORECASE)):
                ends[key] = match[1]
                break
        else:
            return None
    return ends


def _answered(case: Case, inquiry: Inquiry, query: Query, answer: str, phrases: Phrases) -> Case:
    subject, dossier = query.subject, inquiry.dossier
    if subject.fact.owner == "parameter":
        if answer.casefold() not in subject.fact.regional:
            raise ValueError(f"it has no figure there; {suggest(answer.casefold(), subject.fact.regional)}")
        return case.model_copy(update={"region": answer})
    pack, (_, values) = inquiry.setting.pack, inquiry.heard
    value = _as_range(answer, phrases) or answer
    given, claims = read_values(value, subject.fact, pack), values.claims(subject)
    if any(claim.side == "court" for claim in claims) and not given & inquiry.domain(subject):
        raise ValueError("the court has found otherwise")
    # Only a finding ends a dispute.
    about: dict[str, Any] = {"side": "court" if claims else "record", "conditions": {subject.fact.name: value}}
    if subject.act:
        action = pack.vocabulary.actions[dossier.acts[subject.act].action]
        about |= {"action": action.name, "act": subject.act}
        # To give a weight is not to say that the act occurred.
        occurred = inquiry.domain(Subject(subject.act, action.facts[OCCURRED])).only
        if subject.fact.name != OCCURRED and not occurred:
            about[OCCURRED] = None if occurred is None else False
    taken = {fact.id for fact in case.facts}
    id = next(name for number in count(1) if (name := f"answer{number}") not in taken)
    return case.model_copy(update={"facts": [*case.facts, Fact(id=id, actor=dossier.name, **about)]})


COMMANDS = {"interview": interview}
