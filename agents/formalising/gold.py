"""The cases that a draft must decide as they expect."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from lexhorn.adjudicator.case import Case, typed
from lexhorn.adjudicator.case_files import case_of, case_paths, read_documents
from lexhorn.adjudicator.documents import CaseError, Document
from lexhorn.adjudicator.expectations import check_articles, check_expectation, differences
from lexhorn.adjudicator.literals import plain
from lexhorn.adjudicator.result import Part
from lexhorn.agents import weight_files
from lexhorn.agents.pipeline import decide
from lexhorn.agents.sentencing.adviser import fitted_adviser, no_adviser
from lexhorn.compiler.readings import SolverError
from lexhorn.compiler.rules import Pack
from lexhorn.grammar.source import InputError

CASE_CHARACTERS = 2000


class CaseResult(Part):
    """A case passes if it has no `faults`. One that `failed_before` the draft too is not held against it."""

    case: str
    place: str
    faults: list[str]
    failed_before: bool = False


@dataclass(frozen=True, eq=False)
class GoldCase:
    document: Document
    case: Case

    @property
    def place(self) -> str:
        return f"{self.document.name}:{self.document.line}"

    @property
    def name(self) -> str:
        return self.case.id or self.place

    @cached_property
    def actions(self) -> frozenset[str]:
        return frozenset(plain(fact.action) for fact in self.case.facts if fact.action)

    def as_json(self) -> str:
        return json.dumps(typed(self.document.data), ensure_ascii=False, default=str)

    def failure(self, faults: Sequence[str]) -> str:
        return "\n  ".join((f"the case {self.name} failed", *faults, self.as_json()[:CASE_CHARACTERS]))

    def faults_under(self, pack: Pack) -> list[str]:
        expect = self.case.expect or {}
        try:
            check_articles(expect, pack)
            adviser_for = no_adviser if self.case.facts else fitted_adviser
            return differences(expect, decide(self.case, pack, adviser_for=adviser_for))
        except (InputError, SolverError) as error:
            return [str(error)]


def gold_cases(documents: Iterable[Document | InputError]) -> list[GoldCase]:
    """Those with an `expect`. A fault that no draft could cure is bad input, found before a model is paid."""
    found = []
    for document in documents:
        if isinstance(document, InputError):
            raise document
        if (case := case_of(document)).expect:
            try:
                check_expectation(case.expect)
            except CaseError as fault:
                raise document.error(fault) from None
            found.append(GoldCase(document, case))
    return found


class PackCases:
    """The written cases in a pack's folder. Only those about the actions in question are decided."""

    def __init__(self, pack: Pack | None) -> None:
        self.pack = pack
        self._before: dict[GoldCase, bool] = {}

    @cached_property
    def _all(self) -> list[GoldCase]:
        root = self.pack and self.pack.root
        # What lies beside a pack of one file may be anything.
        paths = case_paths(root) if root and root.is_dir() else []
        own = (path for path in paths if root and path.parent != root / weight_files.FOLDER)
        return gold_cases(document for path in own for document in read_documents(path))

    def about(self, actions: frozenset[str]) -> list[GoldCase]:
        return [gold for gold in self._all if gold.actions & actions]

    def fails_already(self, gold: GoldCase) -> bool:
        if gold not in self._before:
            self._before[gold] = bool(self.pack and gold.faults_under(self.pack))
        return self._before[gold]

    def results(
        self, required: Sequence[GoldCase], actions: frozenset[str], pack: Pack
    ) -> Iterator[tuple[GoldCase, CaseResult]]:
        """The required cases, and then the pack's others that a change to these actions could break."""
        known = {gold.as_json() for gold in required}
        for gold in (*required, *(gold for gold in self.about(actions) if gold.as_json() not in known)):
            faults = gold.faults_under(pack)
            excused = bool(faults) and gold not in required and self.fails_already(gold)
            yield gold, CaseResult(case=gold.name, place=gold.place, faults=faults, failed_before=excused)
