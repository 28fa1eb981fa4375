"""The findings of `check` for machines: SARIF 2.1.0, and GitHub's workflow commands."""

import os
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any
from urllib.parse import quote

from lexhorn.agents.phrases import printable
from lexhorn.grammar.source import Diagnostic, Span

SARIF_SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
MESSAGE_ESCAPES = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
PROPERTY_ESCAPES = MESSAGE_ESCAPES | str.maketrans({":": "%3A", ",": "%2C"})
# In SARIF, braces are placeholders and square brackets are links.
SARIF_ESCAPES = str.maketrans({"{": "{{", "}": "}}", "[": "\\[", "]": "\\]"})


def full_message(finding: Diagnostic) -> str:
    return "\n".join(filter(None, (finding.message, finding.help and f"help: {finding.help}", finding.note)))


def sarif(findings: Sequence[Diagnostic]) -> dict[str, Any]:
    codes = sorted({finding.code for finding in findings})
    driver = {"name": "Lexhorn", "version": version("lexhorn"), "rules": [{"id": code} for code in codes]}
    results = [
        {
            "ruleId": finding.code,
            "ruleIndex": codes.index(finding.code),
            "level": finding.severity,
            "message": {"text": full_message(finding).translate(SARIF_ESCAPES)},
            "locations": [{"physicalLocation": _location(finding.span)}],
        }
        for finding in findings
    ]
    run = {"tool": {"driver": driver}, "columnKind": "unicodeCodePoints", "results": results}
    return {"$schema": SARIF_SCHEMA, "version": "2.1.0", "runs": [run]}


def annotation(finding: Diagnostic) -> str:
    span, end = finding.span, _end(finding.span)
    properties = {"file": _path(span).as_posix(), "line": span.line, "endLine": end.line}
    # GitHub takes columns only within one line, and its last column is part of the range.
    if end.line == span.line:
        properties |= {"col": span.column, "endColumn": max(span.column, end.column - 1)}
    properties["title"] = finding.code
    written = ",".join(f"{key}={str(value).translate(PROPERTY_ESCAPES)}" for key, value in properties.items())
    return f"::{finding.severity} {written}::{printable(full_message(finding).translate(MESSAGE_ESCAPES))}"


def _location(span: Span) -> dict[str, Any]:
    path, end = _path(span), _end(span)
    return {
        "artifactLocation": {"uri": path.as_uri() if path.is_absolute() else quote(os.fsencode(path.as_posix()))},
        "region": {"startLine": span.line, "startColumn": span.column, "endLine": end.line, "endColumn": end.column},
    }


def _end(span: Span) -> Span:
    end = min(span.end, len(span.source.text))
    return Span(span.source, end, end)


def _path(span: Span) -> Path:
    """From the working folder, which in a workflow is the repository, if the file is under it."""
    path = Path(os.path.abspath(span.source.name))
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
