"""The members that any rule may carry: its dates, sources and caveats."""

from datetime import date

from lexhorn.compiler.findings import Findings
from lexhorn.compiler.rules import Period
from lexhorn.compiler.vocabulary import Notes, Pin, Waiver
from lexhorn.grammar.tree import Statement, Text


def read_notes(statement: Statement, findings: Findings) -> Notes:
    for caveat in statement.all("unofficial", "omits", "waive"):
        if not caveat.text.strip():
            findings.error("reason", caveat.span, f"`{caveat.kind}` needs a reason", "say why, in the quotes")
    return Notes(
        pins=tuple(_pin(source) for source in statement.all("source")),
        quotes=tuple(part for quote in statement.all("quote") for part in quote.parts if isinstance(part, Text)),
        summary=" ".join(member.text for member in statement.all("summary")),
        unofficial=" ".join(member.text for member in statement.all("unofficial")),
        omits=tuple(member.text for member in statement.all("omits")),
        waivers=tuple(Waiver(member.span, member.name.text, member.text) for member in statement.all("waive")),
        statement=statement,
    )


def read_period(statement: Statement, findings: Findings) -> Period:
    findings.at_most_once(statement, "in_force", "repealed", "retroactive", "stands_in")
    begins, ends = statement.first("in_force"), statement.first("repealed")
    start, end = (begins and begins.day) or date.min, (ends and ends.day) or date.max
    if ends and end <= start:
        findings.error("date", ends.span, f"repealed on {end}, but in force only from {start}", "check both days")
    reaches = statement.all("retroactive", "stands_in")
    if not reaches:
        return Period(start, end)
    reach = reaches[-1]
    if reach.kind != reaches[0].kind:
        findings.error("date", reach.span, "a rule is `retroactive` or `stands in`, not both", "keep one")
    if (reach.day or date.min) >= start:
        help = "give `in force from` a later day"
        findings.error("date", reach.span, "this reaches back to no earlier day", help)
    return Period(start, end, "retroactive" if reach.kind == "retroactive" else "stands_in", reach.day or date.min)


def _pin(source: Statement) -> Pin:
    text, *headings = (part.text for part in source.parts if isinstance(part, Text))
    pin = source.first("pin")
    return Pin(source.span, text, tuple(headings), pin.text if pin else None)
