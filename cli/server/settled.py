"""A small, settled case is decided in less time than it takes to hand it to a worker."""

from lexhorn.adjudicator.decide import Party
from lexhorn.adjudicator.documents import parse_json
from lexhorn.agents.pipeline import decide_document
from lexhorn.cli.server.bodies import JSON_NAME
from lexhorn.compiler.rules import Pack
from lexhorn.compiler.solving import SolverError, time_limit
from lexhorn.grammar.encoding import decode

# Every other request waits meanwhile, so only what is surely quick is tried.
MOST_BYTES, MOST_FACTS = 8_000, 12
CASE_KEYS = {"id", "date", "judged", "region", "facts", "expect"}


def settled_ruling(body: bytes, name: str, view: Party | None, pack: Pack) -> str | None:
    """`None` where the case needs a reader or the solver."""
    if name != JSON_NAME or len(body) > MOST_BYTES or not body.startswith(b"{"):
        return None
    document = parse_json(decode(body, name), name)
    facts = document.data.get("facts")
    if not (isinstance(facts, list) and 0 < len(facts) <= MOST_FACTS) or document.data.keys() - CASE_KEYS:
        return None
    try:
        with time_limit(0):
            return decide_document(document, pack, view=view)[1].model_dump_json()
    except SolverError:
        return None
