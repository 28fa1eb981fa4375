"""The law that a debate's words are checked against, by the audit that any brief gets."""

from dataclasses import dataclass
from datetime import date
from pathlib import Path

from lexhorn.agents.verification.auditing import audit, verify_citations
from lexhorn.agents.verification.findings import CheckedCitation, Omission
from lexhorn.compiler.rules import Pack


@dataclass(frozen=True)
class Law:
    pack: Pack
    sources: Path | None
    on: date

    def cited_in(self, text: str) -> list[CheckedCitation]:
        return verify_citations(text, self.pack, sources=self.sources, on=self.on)

    def omitted_from(self, text: str) -> list[Omission]:
        return audit(text, self.pack, sources=self.sources, on=self.on).omissions
