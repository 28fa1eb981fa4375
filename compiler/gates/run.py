"""Every gate in turn, less what the rules waive."""

import re
from collections.abc import Callable, Iterator
from itertools import chain

from lexhorn.compiler.gates.brackets import check_brackets
from lexhorn.compiler.gates.figures import PinnedFigures, check_figures, check_ranges
from lexhorn.compiler.gates.logic import Trials, check_logic
from lexhorn.compiler.gates.pins import check_pins
from lexhorn.compiler.gates.usage import check_defined, check_unused
from lexhorn.compiler.official_texts import OfficialTexts
from lexhorn.compiler.rules import Article, Pack
from lexhorn.compiler.vocabulary import Notes, Waiver
from lexhorn.grammar.source import Diagnostic, Source, Span, suggest
from lexhorn.grammar.tree import Statement

SOLVER_GATES = ("never-holds", "never-rules", "always-true", "gap", "milder")
TEXT_GATES = ("figure", "range-missing", "unsourced")


def run_gates(
    pack: Pack, texts: OfficialTexts | None = None, wanted: Callable[[Source], bool] = lambda _: True
) -> list[Diagnostic]:
    """`wanted` picks the files to report on. The gates that read official texts run only with `texts`."""
    waivers = _Waivers(pack)
    found = [*check_unused(pack), *check_defined(pack)]
    if texts:
        pinned = PinnedFigures(pack, texts)
        found += waivers.sift(chain(check_pins(pack, texts), check_figures(pinned), check_ranges(pinned)))
    found = [finding for finding in found if wanted(finding.span.source)]
    for article in (*pack.articles, *pack.guidelines):
        if (article.norm or article.clauses) and wanted(article.span.source):
            trials = Trials(pack, article)
            found += waivers.sift(chain(check_logic(trials), check_brackets(trials)), article)
    idle = waivers.idle((*SOLVER_GATES, *(TEXT_GATES if texts else ())))
    found += (finding for finding in idle if wanted(finding.span.source))
    return list({(finding.span, finding.message): finding for finding in found}.values())


class _Waivers:
    """A waiver covers the rule that it stands in. One for a figure covers only the figures that its reason names."""

    def __init__(self, pack: Pack) -> None:
        self._all = [
            (waiver, notes) for notes in pack.all_notes() if notes is not pack.notes for waiver in notes.waivers
        ]
        self._of_pack = pack.notes.waivers
        self._used: set[Waiver] = set()

    def sift(self, findings: Iterator[Diagnostic], article: Article | None = None) -> Iterator[Diagnostic]:
        for finding in findings:
            # An article answers for the clauses that it borrows, though they stand elsewhere.
            covering = [
                waiver
                for waiver, notes in self._all
                if _names(waiver, finding) and (_within(finding.span, notes) or (article and notes is article.notes))
            ]
            self._used.update(covering)
            if not covering:
                yield finding

    def idle(self, gates_run: tuple[str, ...]) -> Iterator[Diagnostic]:
        known = (*SOLVER_GATES, *TEXT_GATES)
        for waiver in self._of_pack:
            yield Diagnostic("waiver", waiver.span, "a whole pack cannot waive a gate", "move this to the rule")
        for waiver, _ in self._all:
            if waiver.gate not in known:
                yield Diagnostic(
                    "waiver", waiver.span, f"`{waiver.gate}` cannot be waived", suggest(waiver.gate, known)
                )
            elif waiver.gate in gates_run and waiver not in self._used:
                yield Diagnostic("waiver", waiver.span, "this waives nothing", "remove it", "warning")


def _names(waiver: Waiver, finding: Diagnostic) -> bool:
    if waiver.gate != finding.code:
        return False
    numbers = [re.findall(r"[0-9]+(?:\.[0-9]+)?", text.replace("_", "")) for text in (finding.span.text, waiver.reason)]
    return waiver.gate != "figure" or numbers[0][0] in numbers[1]


def _within(span: Span, notes: Notes) -> bool:
    rule = notes.statement
    return rule is not None and span.source is rule.span.source and rule.span.start <= span.start < _end(rule)


def _end(statement: Statement) -> int:
    return max((statement.span.end, *map(_end, statement.members)))
