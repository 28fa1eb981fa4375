"""`lexhorn show`: one article in plain words."""

from collections.abc import Iterator
from datetime import date
from pathlib import Path
from typing import Annotated

import typer

from lexhorn.agents.blank_case import blank_case
from lexhorn.agents.phrases import Language
from lexhorn.agents.plain_words import PlainWords
from lexhorn.cli.common import DayOption, PackOption, SourcesOption, day_from, say, writing
from lexhorn.cli.deciding import Lang, LangOption
from lexhorn.cli.naming import versions_called
from lexhorn.compiler.load import DEFAULT_PACK, load_pack
from lexhorn.compiler.official_texts import OfficialTexts
from lexhorn.compiler.rules import Article, Pack
from lexhorn.grammar.source import Fault, InputError, suggest


def show(
    article: Annotated[str, typer.Argument(metavar="ARTICLE", help="Its number, or the name of its charge.")],
    pack: PackOption = DEFAULT_PACK,
    on: DayOption = None,
    sources: SourcesOption = None,
    lang: LangOption = Lang.EN,
    case: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a blank case; - is standard output.")] = None,
    action: Annotated[str | None, typer.Option(metavar="NAME", help="The action of the blank case.")] = None,
) -> None:
    """Print an article in plain words, or write a blank case for it."""
    compiled, day = load_pack(pack), day_from(on)
    versions = versions_called(article, day, compiled)
    if case is None:
        texts = OfficialTexts(sources) if sources else None
        say("\n\n".join("\n".join(_lines(compiled, version, day, lang.value, texts)) for version in versions))
        return
    actions = [name for version in versions for name in sorted(version.actions)]
    if action is not None and action not in actions:
        raise InputError(f"--action: article {article} does not take `{action}`; {suggest(action, actions)}")
    if case.is_file():
        raise InputError(f"{case}: exists, so it is not overwritten; name another file")
    chosen = action or actions[0]
    facts = {fact: None for v in versions if chosen in v.actions for fact in PlainWords(compiled, v, day).facts}
    duty = any(version.norm == "obligated" for version in versions if chosen in version.actions)
    with writing(case) as stream:
        stream.write(blank_case(compiled, chosen, facts, day, omitted=duty))


def _lines(pack: Pack, article: Article, day: date, language: Language, texts: OfficialTexts | None) -> Iterator[str]:
    words = PlainWords(pack, article, day, language)
    phrase, period = words.say, article.period
    yield phrase.aside(
        f"{phrase('article', article.id)} {article.title}".strip(),
        phrase("in_force", period.start) * (period.start != date.min),
        phrase("repealed", period.end) * (period.end != date.max),
    )
    yield from (f"  {line}" for line in article.notes.summary.splitlines())
    for pin in article.notes.pins:
        try:
            text = texts.provision(pin) if texts else ""
        except Fault as fault:
            raise InputError(str(fault.diagnostic)) from None
        yield f"  {phrase.aside(phrase('official_text'), str(pin))}"
        yield from (f"    > {line}" for line in text.splitlines())
    for lines in (list(words.rule()), list(words.terms())):
        yield from [""] * bool(lines)
        yield from ("  " * (line.depth + 1) + line.text for line in lines)


COMMANDS = {"show": show}
