"""One draft through the compiler, the gates and the cases."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Literal

from lexhorn.adjudicator.changes import Differences, compare
from lexhorn.adjudicator.result import Part
from lexhorn.agents.formalising.commission import Commission
from lexhorn.agents.formalising.gold import CaseResult
from lexhorn.agents.formalising.placing import RULES, first_day, members_within
from lexhorn.compiler import expressions as ir
from lexhorn.compiler.diff.editions import Edition
from lexhorn.compiler.diff.search import Comparison
from lexhorn.compiler.gates.numerals import figures_in, searchable
from lexhorn.compiler.gates.run import run_gates
from lexhorn.compiler.readings import SolverError
from lexhorn.compiler.rules import Pack
from lexhorn.grammar.parse import parse
from lexhorn.grammar.source import Diagnostic, InputError, Source, Span
from lexhorn.grammar.tree import Statement

Stage = Literal["compile", "lint", "figures", "cases", "diff"]
OF_THE_TEXT = ("figure", "range-missing", "quote", "date")
EXEMPTIONS = ("waive", "unofficial")
DATES = ("in_force", "repealed", "retroactive", "stands_in")


class Failure(Part):
    stage: Stage
    message: str


@dataclass(frozen=True)
class Trial:
    draft: Source
    declared: Sequence[Statement]
    failures: list[Failure]
    pack: Pack | None = None
    warnings: list[str] = field(default_factory=list)
    cases: list[CaseResult] = field(default_factory=list)
    # The figures that the gates did not find in the text.
    invented: frozenset[Span] = frozenset()

    @property
    def distance(self) -> tuple[bool, int, int]:
        """From passing. An invented figure is worse than a failing case."""
        return self.pack is None, sum(failure.stage != "cases" for failure in self.failures), len(self.failures)


def try_draft(draft: Source, commission: Commission) -> Trial:
    file = parse(draft)
    declared = file.declarations
    if refused := [*map(str, file.errors)] or [*_refusals(declared, commission)]:
        return Trial(draft, declared, [Failure(stage="compile", message=message) for message in refused])
    compilation = commission.site.compiled(draft, declared)
    if (pack := compilation.pack) is None:
        errors = (found for found in compilation.diagnostics if found.severity == "error")
        return Trial(draft, declared, [Failure(stage="compile", message=str(error)) for error in errors])
    if not (actions := _actions_decided(pack, draft, declared)):
        message = "the draft decides nothing: it needs a `norm`, a `clause` or a `define`"
        return Trial(draft, declared, [Failure(stage="compile", message=message)])

    findings = [found for found in compilation.diagnostics if found.span.source is draft]
    findings += (found for rule in declared for found in (*_exemptions(rule, commission), *_dates(rule, commission)))
    failures = []
    try:
        findings += _gates(pack, draft, commission)
    except SolverError as error:
        failures.append(Failure(stage="lint", message=f"the gates could not check the draft: {error}"))
    for found in (found for found in findings if found.severity == "error"):
        failures.append(Failure(stage="figures" if found.code in OF_THE_TEXT else "lint", message=str(found)))
    results = []
    for gold, result in commission.pack_cases.results(commission.cases, actions, pack):
        results.append(result)
        if result.faults and not result.failed_before:
            failures.append(Failure(stage="cases", message=gold.failure(result.faults)))
    warnings = [str(found) for found in findings if found.severity == "warning"]
    invented = frozenset(found.span for found in findings if found.code == "figure")
    return Trial(draft, declared, failures, pack, warnings, results, invented)


def _refusals(declared: Sequence[Statement], commission: Commission) -> Iterator[str]:
    rules = [statement for statement in declared if statement.kind in RULES]
    for statement in declared:
        if statement.kind == "skip" or (statement.kind in ("pack", "sanction") and commission.pack):
            yield f"{statement.span}: this draft cannot declare a `{statement.kind}`; remove it"
    articles = [rule for rule in rules if rule.kind in ("article", "guideline")]
    if commission.article and not commission.repair:
        if not any(commission.is_asked_for(rule.name.text) for rule in rules):
            yield f"the draft must declare article {commission.article}"
        others = (rule for rule in articles if not commission.is_asked_for(rule.name.text))
        yield from (f"{rule.span}: only article {commission.article} is asked for; remove this" for rule in others)
    written = {(rule.kind, rule.name.text, first_day(rule)) for rule in rules}
    for old in filter(None, (version.notes.statement for version in commission.rewrites if not commission.repair)):
        if (old.kind, old.name.text, first_day(old)) not in written:
            yield f"the draft must have `{old.kind} {old.name.text}`, with the dates that are shown"
    for rule in (rule for rule in rules if commission.in_force and rule.kind != "parameter"):
        if first_day(rule) != commission.in_force:
            yield f"{rule.span}: this needs the line `in force from {commission.in_force}`"


def _actions_decided(pack: Pack, draft: Source, declared: Sequence[Statement]) -> frozenset[str]:
    """The actions whose cases the draft can change."""
    found = [a.actions for a in (*pack.articles, *pack.guidelines) if a.span.source is draft and (a.norm or a.clauses)]
    found += [d.actions for each in pack.definitions.values() for d in each if d.span.source is draft]
    named = {statement.name.text for statement in declared if statement.kind in RULES}
    found += [article.actions for article in pack.articles if article.borrowed_from in named]
    parameters = named & pack.vocabulary.parameters.keys()
    readers: list[tuple[Sequence[ir.Expr | None], frozenset[str]]]
    readers = [(a.expressions, a.actions) for a in pack.articles] if parameters else []
    readers += [((d.amount, d.when), d.actions) for each in pack.definitions.values() for d in each if parameters]
    for roots, actions in readers:
        if any(isinstance(e, ir.FactRef) and e.name in parameters for e in ir.walk(*filter(None, roots))):
            found.append(actions)
    if found and any(statement.kind == "actor" for statement in declared if statement.all("fact")):
        redeclared = {fact.name for fact in pack.vocabulary.actor.values() if fact.span.source is draft}
        outside = (e for e in ir.walk(*pack.expressions()) if e.span.source is not draft)
        if any(isinstance(e, ir.FactRef) and e.name in redeclared for e in outside):
            return pack.vocabulary.all_actions
    return frozenset().union(*found)


def _gates(pack: Pack, draft: Source, commission: Commission) -> Iterator[Diagnostic]:
    """The pins are Lexhorn's own or the pack's, so a fault in one is none of the model's."""
    found = run_gates(pack, commission.texts, lambda source: source is draft)
    return (finding for finding in found if finding.code not in ("source", "pin"))


def _exemptions(rule: Statement, commission: Commission) -> Iterator[Diagnostic]:
    """Only a person excuses a rule from a gate. A repair may keep an exemption where it stood."""
    old = commission.site.replaced_by(rule) if commission.repair else None

    def held(statement: Statement) -> Iterator[tuple[tuple[str, str], Statement]]:
        for holder in (statement, *statement.all("clause")):
            clause = "" if holder is statement else holder.name.text
            yield from (((clause, member.span.text), member) for member in holder.all(*EXEMPTIONS))

    allowed = dict(held(old)) if old else {}
    for member in (member for key, member in held(rule) if key not in allowed):
        help = "remove it, and take every figure from the text"
        yield Diagnostic("exemption", member.span, f"a draft cannot use `{member.kind}`", help)


def _dates(rule: Statement, commission: Commission) -> Iterator[Diagnostic]:
    """A day is the user's, the pack's, or one whose year and day of the month are in the text."""
    old = commission.site.replaced_by(rule)
    known: set[date | None] = {None, commission.in_force, *(m.day for m in (old.all(*DATES) if old else ()))}
    for member in (member for member in members_within(rule, *DATES) if member.day not in known):
        stated = {
            figure.amount for text in commission.provisions.values() for figure in figures_in(searchable(text), {})
        }
        if member.day and not {member.day.year, member.day.day} <= stated:
            yield Diagnostic("date", member.span, f"{member.day} is not in the text", "correct it, or remove the line")


def differences_between(old: Pack, new: Pack) -> tuple[Differences | None, list[Failure]]:
    try:
        return compare(Comparison(Edition(old), Edition(new))), []
    except (SolverError, InputError) as error:
        return None, [Failure(stage="diff", message=f"the semantic diff could not be finished: {error}")]
