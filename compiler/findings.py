"""The diagnostics of one run, gathered so that a fault in one construct hides no other."""

from collections.abc import Iterator
from contextlib import contextmanager

from lexhorn.grammar.source import Diagnostic, Fault, Span
from lexhorn.grammar.tree import Statement


class Unknown(Fault):
    """A name that nothing declares."""

    def __init__(self, name: str, span: Span, message: str, help: str) -> None:
        super().__init__("unknown-name", span, message, help)
        self.name = name


class Findings:
    def __init__(self) -> None:
        self._found: dict[tuple[Span, str], Diagnostic] = {}
        # Names whose declaration is faulty. Their uses are not faults too.
        self.lost_names: set[str] = set()

    def add(self, diagnostic: Diagnostic) -> None:
        self._found.setdefault((diagnostic.span, diagnostic.message), diagnostic)

    def error(self, code: str, span: Span, message: str, help: str) -> None:
        self.add(Diagnostic(code, span, message, help))

    def warn(self, code: str, span: Span, message: str, help: str) -> None:
        self.add(Diagnostic(code, span, message, help, "warning"))

    def record(self, fault: Fault) -> None:
        if not (isinstance(fault, Unknown) and fault.name in self.lost_names):
            self.add(fault.diagnostic)

    @contextmanager
    def catching(self, declares: str | None = None) -> Iterator[None]:
        try:
            yield
        except Fault as fault:
            self.record(fault)
            if declares:
                self.lost_names.add(declares)

    def at_most_once(self, statement: Statement, *kinds: str) -> None:
        for kind in kinds:
            for again in statement.all(kind)[1:]:
                word = again.span.text.split()[0]
                self.error("duplicate", again.span, f"`{word}` is given twice here", "keep one of them")

    @property
    def failed(self) -> bool:
        return any(diagnostic.severity == "error" for diagnostic in self._found.values())

    def sorted(self) -> list[Diagnostic]:
        return sorted(self._found.values(), key=lambda d: (d.severity, d.span.source.name, d.span.start))
