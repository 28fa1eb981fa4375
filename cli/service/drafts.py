"""A draft rule: checked, tried on cases, and compared with the pack. The pack itself is never changed."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from lexhorn.adjudicator.case import Case, Written
from lexhorn.adjudicator.changes import Differences, compare
from lexhorn.adjudicator.documents import CaseError
from lexhorn.adjudicator.expectations import check_articles, check_expectation, differences
from lexhorn.adjudicator.result import Part, Result
from lexhorn.agents.pipeline import decide
from lexhorn.agents.sentencing.adviser import fitted_adviser, no_adviser
from lexhorn.compiler.diff.editions import Edition
from lexhorn.compiler.diff.search import Comparison
from lexhorn.compiler.drafts import compile_draft
from lexhorn.compiler.gates.run import run_gates
from lexhorn.compiler.load import Compilation
from lexhorn.compiler.rules import Pack
from lexhorn.grammar.encoding import decode
from lexhorn.grammar.source import Diagnostic, InputError, Source, Span

DRAFT_NAME = "draft.law"
DRAFT_CHARACTERS, MOST_CASES, MOST_FINDINGS = 200_000, 100, 100
DRAFT_HELP = (
    "`.law` text. With a `pack` line it stands alone; otherwise it joins the pack, in place of what it repeats."
)


class Draft(Written):
    draft: Annotated[str, Field(max_length=DRAFT_CHARACTERS, description=DRAFT_HELP)]


class DraftWithCases(Draft):
    cases: Annotated[list[Case], Field(min_length=1, max_length=MOST_CASES)]


class Finding(Part):
    """Lines and columns count characters, from 1."""

    file: str
    line: int
    column: int
    end_line: int
    end_column: int
    severity: Literal["error", "warning"]
    code: str
    message: str
    help: str


class Checked(Part):
    passed: bool
    findings: list[Finding]


class Trial(Part):
    """`passed` is null for a case with no `expect`."""

    passed: bool | None
    differences: list[str]
    result: Result


class Tested(Part):
    """`passed` needs a case with an `expect`, and no case that fails."""

    passed: bool
    trials: list[Trial]


def check(asked: Draft, pack: Pack) -> Checked:
    source, compilation = _compiled(asked, pack)
    found = [d for d in compilation.diagnostics if d.severity == "error" or d.span.source is source]
    if compilation.pack:
        found += run_gates(compilation.pack, None, lambda other: other is source)
    passed = not any(diagnostic.severity == "error" for diagnostic in found)
    return Checked(passed=passed, findings=_findings(found, pack))


def test(asked: DraftWithCases, pack: Pack) -> Tested:
    drafted, trials = compiled_or_refused(asked, pack), []
    for place, case in enumerate(asked.cases):
        try:
            trials.append(_trial(case, drafted))
        except CaseError as fault:
            raise fault.under("cases", place) from None
    return Tested(passed={trial.passed for trial in trials} - {None} == {True}, trials=trials)


def diff(asked: Draft, pack: Pack) -> Differences:
    return compare(Comparison(Edition(pack), Edition(compiled_or_refused(asked, pack))))


def _trial(case: Case, pack: Pack) -> Trial:
    if case.expect:
        check_expectation(case.expect)
        check_articles(case.expect, pack)
    result = decide(case, pack, adviser_for=no_adviser if case.facts else fitted_adviser)
    wrong = differences(case.expect, result) if case.expect else []
    return Trial(passed=not wrong if case.expect else None, differences=wrong, result=result)


def _compiled(asked: Draft, pack: Pack) -> tuple[Source, Compilation]:
    source = Source(DRAFT_NAME, decode(asked.draft.encode(), DRAFT_NAME))
    return source, compile_draft(source, pack)


def compiled_or_refused(asked: Draft, pack: Pack) -> Pack:
    compilation = _compiled(asked, pack)[1]
    if compilation.pack:
        return compilation.pack
    errors = _findings([found for found in compilation.diagnostics if found.severity == "error"], pack)
    raise InputError("\n".join(f"{e.file}:{e.line}:{e.column}: {e.message} [{e.code}]" for e in errors))


def _findings(diagnostics: list[Diagnostic], pack: Pack) -> list[Finding]:
    def unplaced(text: str) -> str:
        """Where the pack lies on this machine is nobody's business."""
        folder = pack.root and (pack.root if pack.root.is_dir() else pack.root.parent)
        return text.replace(f"{folder / '_'}"[:-1], "") if folder and folder != Path() else text

    def finding(found: Diagnostic) -> Finding:
        span, last = found.span, min(found.span.end, len(found.span.source.text))
        end = Span(span.source, last, last)
        return Finding(
            file=unplaced(span.source.name),
            line=span.line,
            column=span.column,
            end_line=end.line,
            end_column=end.column,
            severity=found.severity,
            code=found.code,
            message=unplaced(found.message),
            help=unplaced("\n".join(filter(None, (found.help, found.note)))),
        )

    drafts_first = sorted(dict.fromkeys(diagnostics), key=lambda found: found.span.source.name != DRAFT_NAME)
    return list(map(finding, drafts_first[:MOST_FINDINGS]))
