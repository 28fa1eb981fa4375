"""Commands for those who write packs: check, compile, list, pin and ledger."""

import json
from collections import Counter
from collections.abc import Callable
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Annotated, Any

import typer

from lexhorn.adjudicator.ranges import spans
from lexhorn.agents.phrases import Phrases
from lexhorn.cli.common import (
    STANDARD_STREAM,
    DayOption,
    Exit,
    JsonFlag,
    PackArgument,
    SourcesOption,
    complain,
    counted,
    day_from,
    say,
    writing,
)
from lexhorn.cli.findings import annotation, sarif
from lexhorn.compiler.gates.pins import with_missing_pins
from lexhorn.compiler.gates.run import run_gates
from lexhorn.compiler.ledger import ledger
from lexhorn.compiler.load import DEFAULT_PACK, compile_pack, find_pack, law_files, load_pack
from lexhorn.compiler.official_texts import OfficialTexts
from lexhorn.compiler.rules import Article, citation
from lexhorn.grammar.source import Fault, InputError, Source


class FindingsFormat(StrEnum):
    TEXT = "text"
    SARIF = "sarif"
    GITHUB = "github"


def check(
    pack: PackArgument = DEFAULT_PACK,
    sources: SourcesOption = None,
    only: Annotated[
        list[Path] | None, typer.Option(metavar="PATH", exists=True, help="Run the gates on this file or folder alone.")
    ] = None,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on a warning too.")] = False,
    format: Annotated[
        FindingsFormat, typer.Option(case_sensitive=False, help="For people, as SARIF, or as GitHub's annotations.")
    ] = FindingsFormat.TEXT,
) -> None:
    """Compile a pack and run its gates. With --sources, also check it against the official texts."""
    from lexhorn.agents.reader import check_cues

    texts = OfficialTexts(sources) if sources else None
    compilation = compile_pack(pack)
    findings = list(compilation.diagnostics)
    if compilation.pack:
        wanted = _within(only or [], find_pack(pack))
        findings += (finding for finding in check_cues(compilation.pack) if wanted(finding.span.source))
        findings += run_gates(compilation.pack, texts, wanted)
    if format == FindingsFormat.SARIF:
        print(json.dumps(sarif(findings), indent=2))
    elif format == FindingsFormat.GITHUB:
        for finding in findings:
            print(annotation(finding))
    else:
        for finding in findings:
            say(finding)
    errors = sum(finding.severity == "error" for finding in findings)
    articles = f"{counted(len(compilation.pack.versions), 'article')}, " if compilation.pack else ""
    summary = f"{articles}{counted(errors, 'error')}, {counted(len(findings) - errors, 'warning')}"
    (complain if format == FindingsFormat.SARIF else say)(summary)
    raise typer.Exit(Exit.FAILED if errors or (strict and findings) else 0)


def _within(places: list[Path], root: Path) -> Callable[[Source], bool]:
    for place in places:
        if not (place.resolve().is_relative_to(root.resolve()) or root.resolve().is_relative_to(place.resolve())):
            raise InputError(f"--only: {place} is not in the pack at {root}")
    return cache(
        lambda source: not places or any(Path(source.name).resolve().is_relative_to(p.resolve()) for p in places)
    )


def compile_rules(
    pack: PackArgument = DEFAULT_PACK,
    out: Annotated[Path, typer.Option("--out", "-o", metavar="FILE", help="Where to write.")] = Path(STANDARD_STREAM),
    on: DayOption = None,
    acts: Annotated[int, typer.Option(min=1, max=20, help="How many acts of each action to declare.")] = 1,
) -> None:
    """Write the rules in force on one day as SMT-LIB."""
    from lexhorn.compiler.smtlib import write_smtlib

    script = write_smtlib(load_pack(pack), day_from(on), acts)
    with writing(out, law_files(find_pack(pack))) as stream:
        stream.write(script)


def list_articles(
    pack: PackArgument = DEFAULT_PACK,
    on: DayOption = None,
    as_json: JsonFlag = False,
    article: Annotated[str | None, typer.Option(metavar="ID", help="Only this article.")] = None,
    sources: SourcesOption = None,
) -> None:
    """List the articles in force. With --sources, show each beside its official text."""
    compiled, day = load_pack(pack), day_from(on)
    texts = OfficialTexts(sources) if sources else None
    articles = [a for a in compiled.in_force(day) if article in (None, a.id, citation(a.id))]
    if not articles:
        complain(f"no article {article + ' ' if article else ''}is in force on {day}")
    entries = [_entry(version, texts) for version in articles]
    if as_json:
        print(json.dumps(entries, ensure_ascii=False, indent=2))
        return
    phrases = Phrases(compiled, "en")
    for version, entry in zip(articles, entries, strict=True):
        charges = [charge for charge in version.charges if charge != version.title]
        say(phrases.aside(f"{version.id}  {version.title}", version.norm or "", *charges, *entry.get("unofficial", ())))
        for clause in version.clauses:
            effects = (effect.span.text.removeprefix("effect ") for effect in clause.effects)
            penalty = phrases.range(spans(clause.range)) if clause.penalty else ""
            say(f"    {clause.id}: {phrases.join('clauses', (penalty, *effects))}")
        for line in entry.get("text", "").splitlines():
            say(f"    > {line}")


def _entry(article: Article, texts: OfficialTexts | None) -> dict[str, Any]:
    entry: dict[str, Any] = {
        "id": article.id,
        "title": article.title,
        "norm": article.norm,
        "charges": article.charges,
        "clauses": [{"id": c.id, "range": [span.model_dump() for span in spans(c.range)]} for c in article.clauses],
        "actions": None if article.takes_every_act else sorted(article.actions),
        "summary": article.notes.summary,
        "sources": [str(pin) for pin in article.notes.pins],
    }
    if reasons := [n.unofficial for n in (article.notes, *(c.notes for c in article.clauses)) if n.unofficial]:
        entry["unofficial"] = [f"unofficial: {reason}" for reason in reasons]
    if texts:
        try:
            entry["text"] = "\n".join(texts.provision(pin) for pin in article.notes.pins)
        except Fault as fault:
            raise InputError(str(fault.diagnostic)) from None
    return entry


def pin(
    sources: Annotated[Path, typer.Option(metavar="DIR", help="A folder of official texts.")],
    pack: PackArgument = DEFAULT_PACK,
) -> None:
    """Add the text's digest to each `source` line that has none."""
    try:
        rewritten = with_missing_pins(load_pack(pack), OfficialTexts(sources))
    except Fault as fault:
        raise InputError(str(fault.diagnostic)) from None
    for source, text in rewritten.items():
        with writing(Path(source.name)) as stream:
            stream.write(text)
    say(f"added pins to {counted(len(rewritten), 'file')}")


def print_ledger(
    sources: Annotated[Path, typer.Option(metavar="DIR", help="A folder of official texts.")],
    pack: PackArgument = DEFAULT_PACK,
    text: Annotated[str | None, typer.Option(metavar="NAME", help="The text. By default, the most pinned.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Say of each provision whether it is formalised, and what is left out. Fails if one is missing."""
    try:
        entries = ledger(load_pack(pack), OfficialTexts(sources), text)
    except Fault as fault:
        raise InputError(str(fault.diagnostic)) from None
    standings = Counter(entry.standing for entry in entries)
    if as_json:
        print(json.dumps([{"standing": e.standing, **vars(e)} for e in entries], ensure_ascii=False, indent=2))
    else:
        for entry in entries:
            why = entry.omitted if entry.rules else entry.skipped
            say(
                f"{entry.provision}  {entry.standing}  {', '.join(entry.rules)}".rstrip()
                + "".join(f"\n    {w}" for w in why)
            )
        say(", ".join(f"{count} {standing}" for standing, count in standings.most_common()))
    raise typer.Exit(Exit.FAILED if standings["missing"] else 0)


COMMANDS = {"check": check, "compile": compile_rules, "list": list_articles, "pin": pin, "ledger": print_ledger}
