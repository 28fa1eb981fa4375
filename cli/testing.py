"""`lexhorn test`: cases against their `expect`, for people and for CI."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal, get_args
from xml.etree import ElementTree

import typer

from lexhorn.adjudicator.case_files import case_of, case_paths, read_documents
from lexhorn.adjudicator.documents import CaseError, Document
from lexhorn.adjudicator.expectations import check_articles, check_expectation, differences
from lexhorn.adjudicator.literals import plain
from lexhorn.adjudicator.quality.coverage import Level, measure
from lexhorn.adjudicator.quality.replay import Replay
from lexhorn.adjudicator.quality.scope import Scope, choose_articles
from lexhorn.agents import weight_files
from lexhorn.agents.phrases import printable
from lexhorn.agents.pipeline import decide
from lexhorn.agents.sentencing.adviser import fitted_adviser, no_adviser
from lexhorn.cli.common import Exit, PackArgument, SolverOnlyFlag, complain, say, writing
from lexhorn.compiler.load import DEFAULT_PACK, find_pack, load_pack
from lexhorn.compiler.readings import SolverError
from lexhorn.compiler.rules import Pack
from lexhorn.grammar.source import InputError

Ending = Literal["passed", "failure", "skipped", "bad input", "solver"]
ArticlesOption = Annotated[
    list[str] | None, typer.Option(metavar="N,N", help="Only these articles, and the terms that they read.")
]
CasesOption = Annotated[
    list[Path] | None, typer.Option(metavar="PATH", help="A case file or folder. The pack's folder by default.")
]


@dataclass(frozen=True)
class Trial:
    file: str
    name: str
    ending: Ending
    message: str
    seconds: float


def test(
    pack: PackArgument = DEFAULT_PACK,
    cases: CasesOption = None,
    junit: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write a JUnit XML report.")] = None,
    coverage: Annotated[bool, typer.Option("--coverage", help="Also show the rules that no case exercises.")] = False,
    article: ArticlesOption = None,
    solver_only: SolverOnlyFlag = False,
) -> None:
    """Decide cases, and compare each with its `expect`."""
    compiled, places, paths = load_pack(pack), _places(pack, cases), find_cases(pack, cases)
    if article and not coverage:
        raise InputError("--article: narrows the coverage report; add --coverage, or choose cases with --cases")
    scope = Scope(compiled, choose_articles(compiled, listed(article, "--article"))) if coverage else None
    trials = []
    for path in paths:
        for document in read_documents(path):
            trials.append(trial := run_trial(document, str(path), compiled))
            if trial.ending != "passed":
                say(trial.message)
    if junit:
        with writing(junit, paths) as stream:
            stream.write(junit_report(compiled.name, trials))
    endings = Counter(trial.ending for trial in trials)
    failed = len(trials) - endings["passed"] - endings["skipped"]
    if not endings["passed"] + failed:
        complain(f"no case with an `expect` was found in {', '.join(map(str, places))}")
    if scope and not (endings["bad input"] or endings["solver"]):
        say("\n".join(_coverage_lines(scope, paths)))
    skipped = f", {endings['skipped']} skipped" if endings["skipped"] else ""
    say(f"{endings['passed']} passed, {failed} failed{skipped}")
    if endings["bad input"] or endings["solver"]:
        raise typer.Exit(Exit.BAD_INPUT if endings["bad input"] else Exit.SOLVER_FAILED)
    raise typer.Exit(Exit.FAILED if failed or not endings["passed"] else 0)


def find_cases(pack: str, cases: list[Path] | None) -> list[Path]:
    """A pack's fitted weights may be JSON too, and are passed over unless they are named."""
    found = ((place, path) for place in _places(pack, cases) for path in case_paths(place))
    return [path for place, path in found if path.parent != place / weight_files.FOLDER]


def _places(pack: str, cases: list[Path] | None) -> list[Path]:
    places = cases or [root if (root := find_pack(pack)).is_dir() else root.parent]
    for place in (place for place in places if not place.exists()):
        raise InputError(f"{place}: no such file or folder")
    return places


def read_replays(paths: Sequence[Path], pack: Pack, actions: frozenset[str]) -> Iterator[Replay]:
    """The cases that expect something of a ruling on one of these actions. A narrative is read only once."""
    for document in (document for path in paths for document in read_documents(path)):
        if isinstance(document, InputError):
            raise document
        if not (case := case_of(document)).expect:
            continue
        try:
            if not (case.facts and case.date):
                read = decide(case, pack)
                case = case.model_copy(update={"facts": read.facts, "date": read.date, "region": read.region})
            replay = Replay(case, pack, f"{document.name}:{document.line}")
            if replay.actions & actions and replay.tests_rules:
                check_expectation(case.expect)
                check_articles(case.expect or {}, pack)
                yield replay
        except CaseError as fault:
            raise document.error(fault) from None


def listed(options: list[str] | None, flag: str) -> list[str]:
    names = [name for option in options or () for name in plain(option).replace(",", " ").split()]
    if options and not names:
        raise InputError(f"{flag}: is empty; name one at least, or leave the option out")
    return names


def percent(part: int, whole: int) -> float | None:
    """Rounded down, so that 100.0 means all."""
    return 1000 * part // whole / 10 if whole else None


def _coverage_lines(scope: Scope, paths: Sequence[Path]) -> Iterator[str]:
    items = measure(scope, read_replays(paths, scope.pack, scope.actions))
    yield from (f"{item.span}: {item.name} {item.gap} [{item.level}]" for item in items if item.gap)
    for level in get_args(Level):
        gaps = [item.gap for item in items if item.level == level]
        share = f" ({percent(gaps.count(''), len(gaps))}%)" if gaps else ""
        yield f"{level}s: {gaps.count('')} of {len(gaps)} covered{share}"


def run_trial(document: Document | InputError, file: str, pack: Pack) -> Trial:
    started, name = time.perf_counter(), Path(file).name

    def ended(ending: Ending, message: str = "") -> Trial:
        return Trial(file, name, ending, message, time.perf_counter() - started)

    if isinstance(document, InputError):
        return ended("bad input", str(document))
    where = f"{document.name}:{document.line}"
    try:
        case = case_of(document)
        name = case.id or f"{name}:{document.line}"
        if not case.expect:
            return ended("skipped", f"{where}: {name} has no `expect`, so it was skipped")
        check_expectation(case.expect)
        check_articles(case.expect, pack)
        # A written case tests the law, so refitting a model must not change it.
        result = decide(case, pack, adviser_for=no_adviser if case.facts else fitted_adviser)
        wrong = differences(case.expect, result)
    except CaseError as fault:
        return ended("bad input", str(document.error(fault)))
    except InputError as error:
        return ended("bad input", str(error))
    except SolverError as error:
        return ended("solver", f"{where}: {error}")
    return ended("failure", "\n  ".join((f"{where}: {name} failed", *wrong))) if wrong else ended("passed")


def junit_report(pack_name: str, trials: Sequence[Trial]) -> str:
    tags = {"failure": "failure", "skipped": "skipped", "bad input": "error", "solver": "error"}
    counts = Counter(tags.get(trial.ending) for trial in trials)
    totals = {
        "tests": len(trials),
        "failures": counts["failure"],
        "errors": counts["error"],
        "skipped": counts["skipped"],
    }
    attributes = {key: str(value) for key, value in totals.items()}
    root = ElementTree.Element("testsuites", attributes)
    suite = ElementTree.SubElement(root, "testsuite", attributes, name=pack_name)
    for trial in trials:
        names = {"classname": printable(trial.file), "name": printable(trial.name), "time": f"{trial.seconds:.3f}"}
        element = ElementTree.SubElement(suite, "testcase", names)
        if trial.ending in tags:
            lines = [printable(line) for line in trial.message.split("\n")]
            ElementTree.SubElement(element, tags[trial.ending], message=lines[0]).text = "\n".join(lines)
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{ElementTree.tostring(root, encoding="unicode")}\n'


COMMANDS = {"test": test}
