"""`lexhorn why` and `why-not`."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lexhorn.adjudicator.literals import quoted
from lexhorn.adjudicator.result import Defendant
from lexhorn.agents.phrases import printable
from lexhorn.agents.pipeline import decide_document
from lexhorn.cli.common import Exit, PackOption, say
from lexhorn.cli.deciding import CaseArgument, Lang, LangOption, document_at
from lexhorn.cli.naming import rules_called
from lexhorn.compiler.load import DEFAULT_PACK, load_pack
from lexhorn.compiler.rules import Pack
from lexhorn.grammar.source import InputError, suggest

if TYPE_CHECKING:
    from lexhorn.adjudicator.questions.inquiry import Inquiry
    from lexhorn.agents.answers import Answers

DefendantOption = Annotated[str | None, typer.Option(metavar="NAME", help="Only this defendant.")]
Answer = Callable[["Answers", Defendant, "Inquiry"], Iterator[str]]


def why(
    case: CaseArgument, pack: PackOption = DEFAULT_PACK, defendant: DefendantOption = None, lang: LangOption = Lang.EN
) -> None:
    """Give the reasons for a verdict, and the smallest changes of fact that would alter it."""
    _answer(case, load_pack(pack), defendant, lang, lambda answers, *about: answers.why(*about))


def why_not(
    article: Annotated[str, typer.Argument(metavar="ARTICLE", help="Its number, or the name of its charge.")],
    case: CaseArgument,
    pack: PackOption = DEFAULT_PACK,
    defendant: DefendantOption = None,
    lang: LangOption = Lang.EN,
) -> None:
    """Say why an article is not established, and the fewest facts that would establish it."""
    compiled = load_pack(pack)
    ids = rules_called(article, compiled)
    _answer(case, compiled, defendant, lang, lambda answers, found, inquiry: answers.why_not(found, inquiry, ids))


def _answer(case: Path, pack: Pack, name: str | None, lang: Lang, answer: Answer) -> None:
    from lexhorn.agents.answers import Answers

    _, result = decide_document(document_at(case), pack)
    names = [defendant.name for defendant in result.defendants]
    if not names:
        raise InputError(f"{case}: names no defendant")
    if name is not None and name not in names:
        raise InputError(f"--defendant: the case has no {quoted(name)}; {suggest(name, names)}")
    answers, blocks = Answers(result, pack, lang.value), []
    chosen = [(found, inquiry) for found, inquiry in answers.each_defendant() if name in (None, found.name)]
    for found, inquiry in chosen:
        lines = answer(answers, found, inquiry) if isinstance(found, Defendant) else answers.clash(found)
        heading = answers.say("pair", found.name, answers.say(f"verdict.{found.verdict}"))
        blocks.append("\n".join(map(printable, (heading, *lines))))
    say("\n".join(["\n\n".join(blocks), *map(printable, answers.report.warnings())]))
    if not all(isinstance(found, Defendant) for found, _ in chosen):
        raise typer.Exit(Exit.INCONSISTENT)


COMMANDS = {"why": why, "why-not": why_not}
