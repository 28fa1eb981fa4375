"""`lexhorn mutate`: would the written cases notice a fault in the rules?"""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Annotated, Any, get_args

import typer

from lexhorn.adjudicator.quality.equivalence import Examiner
from lexhorn.adjudicator.quality.mutants import Kind, mutants_of
from lexhorn.adjudicator.quality.mutation import Finding, Suite, try_mutants
from lexhorn.adjudicator.quality.scope import Scope, choose_articles
from lexhorn.cli.common import Exit, JsonFlag, PackArgument, complain, counted, say
from lexhorn.cli.testing import ArticlesOption, CasesOption, find_cases, listed, percent, read_replays
from lexhorn.compiler.load import DEFAULT_PACK, load_pack
from lexhorn.compiler.rules import citation, number_order
from lexhorn.grammar.source import InputError, suggest


def mutate(
    pack: PackArgument = DEFAULT_PACK,
    cases: CasesOption = None,
    article: ArticlesOption = None,
    kind: Annotated[
        list[str] | None, typer.Option(metavar="KIND", help="Only threshold, comparison or condition mutants.")
    ] = None,
    offer: Annotated[bool, typer.Option(help="Look for a case that kills each survivor.")] = True,
    fail_under: Annotated[
        float, typer.Option(metavar="PERCENT", help="Exit 1 if a smaller share of the mutants is killed.")
    ] = 0,
    as_json: JsonFlag = False,
) -> None:
    """Put small faults in the rules, and show those that no case notices."""
    if not 0 <= fail_under <= 100:
        raise InputError(f"--fail-under: {fail_under} is not a percentage from 0 to 100")
    kinds: Any = listed(kind, "--kind") or get_args(Kind)
    for unknown in (name for name in kinds if name not in get_args(Kind)):
        raise InputError(f"--kind: there is no kind `{unknown[:50]}`; {suggest(unknown, get_args(Kind))}")
    compiled = load_pack(pack)
    scope = Scope(compiled, choose_articles(compiled, listed(article, "--article")))
    mutants = mutants_of(scope, kinds)
    replays = read_replays(find_cases(pack, cases), compiled, scope.actions)
    suite = Suite(replays, {node for mutant in mutants for node in mutant.swaps})
    if not suite.replays:
        raise InputError("no case with an `expect` concerns these rules; write one, or name its folder with --cases")
    examiner = Examiner(compiled)
    findings = list(try_mutants(mutants, suite, examiner))
    for replay in suite.failing:
        complain(f"{replay.place}: {replay.name} fails on the rules as they are, so it is left out")
    used = len(suite.replays) - len(suite.failing)
    offers = {f: examiner.killing_case(f.mutant) for f in findings if offer and f.fate == "survived"}
    total = _tally(findings)
    if as_json:
        described = [_described(finding) | {"offer": offers.get(finding)} for finding in findings]
        report = {**total, "cases": used, "articles": _by_article(findings), "mutants": described}
        print(json.dumps(report, ensure_ascii=False, indent=2))
    else:
        say("\n".join(_lines(findings, offers, used)))
    too_few = fail_under > 0 and 100 * total["killed"] < fail_under * max(total["killed"] + total["survived"], 1)
    raise typer.Exit(Exit.FAILED if too_few or suite.failing else 0)


def _tally(findings: Sequence[Finding]) -> dict[str, Any]:
    fates = Counter(finding.fate for finding in findings)
    score = percent(fates["killed"], fates["killed"] + fates["survived"])
    return {"killed": fates["killed"], "survived": fates["survived"], "equivalent": fates["equivalent"], "score": score}


def _articles(finding: Finding) -> list[str]:
    return sorted({citation(reader.id) for reader in finding.mutant.readers}, key=number_order)


def _by_article(findings: Sequence[Finding]) -> dict[str, dict[str, Any]]:
    groups: dict[str, list[Finding]] = {}
    for finding in findings:
        for id in _articles(finding):
            groups.setdefault(id, []).append(finding)
    return {id: _tally(groups[id]) for id in sorted(groups, key=number_order)}


def _described(finding: Finding) -> dict[str, Any]:
    mutant, span = finding.mutant, finding.mutant.span
    return {
        "file": span.source.name,
        "line": span.line,
        "column": span.column,
        "kind": mutant.kind,
        "text": span.text,
        "change": mutant.change,
        "articles": _articles(finding),
        "fate": finding.fate,
        "killed_by": finding.killer.place if finding.killer else None,
    }


def _lines(findings: Sequence[Finding], offers: dict[Finding, dict[str, Any] | None], cases: int) -> Iterator[str]:
    for finding in (finding for finding in findings if finding.fate == "survived"):
        mutant = finding.mutant
        yield f"{mutant.span}: survived: `{mutant.span.text}`: {mutant.change} [{mutant.kind}]"
        if case := offers.get(finding):
            yield f"  confirm against the text, then add: {json.dumps(case, ensure_ascii=False)}"
        elif finding in offers:
            yield "  no killing case was found; it may take several acts, or a fact left unstated"
    groups = _by_article(findings)
    for id, tally in groups.items() if len(groups) > 1 else ():
        yield f"{id}: {_score(tally)}"
    total = _tally(findings)
    yield f"{_score(total)} by {counted(cases, 'case')}; {total['equivalent']} discarded as equivalent"


def _score(tally: dict[str, Any]) -> str:
    share = "" if tally["score"] is None else f" ({tally['score']}%)"
    return f"{tally['killed']} of {counted(tally['killed'] + tally['survived'], 'mutant')} killed{share}"


COMMANDS = {"mutate": mutate}
