"""A small, settled case is decided in less time than it takes to route it, and to hand it to a worker."""

from starlette.types import ASGIApp, Receive, Scope, Send

from lexhorn.adjudicator.documents import parse_json
from lexhorn.agents.pipeline import decide_document
from lexhorn.cli.server.bodies import JSON_NAME
from lexhorn.compiler.rules import Pack
from lexhorn.compiler.solving import SolverError, time_limit
from lexhorn.grammar.encoding import decode

# Every other request waits meanwhile, so only what is surely quick is tried.
MOST_BYTES, MOST_FACTS = 8_000, 12
CASE_KEYS = {"id", "date", "judged", "region", "facts", "expect", "parameters"}
JSON = b"application/json"


class Settled:
    """Answers `POST /v1/adjudicate` ahead of its route, where it can. It stands behind the guard."""

    path = "/v1/adjudicate"

    def __init__(self, app: ASGIApp, pack: Pack) -> None:
        self._app, self._pack = app, pack

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if self._is_plain_json(scope):
            scope["route"] = self
            if ruling := settled_ruling(scope["body"], self._pack):
                headers = [(b"content-length", b"%d" % len(ruling)), (b"content-type", JSON)]
                await send({"type": "http.response.start", "status": 200, "headers": headers})
                await send({"type": "http.response.body", "body": ruling})
                return
        await self._app(scope, receive, send)

    def _is_plain_json(self, scope: Scope) -> bool:
        if scope.get("path") != self.path or scope.get("method") != "POST" or scope["query_string"]:
            return False
        kind: bytes = next((value for name, value in scope["headers"] if name == b"content-type"), b"")
        return kind.partition(b";")[0] == JSON


def settled_ruling(body: bytes, pack: Pack) -> bytes | None:
    """`None` where the case needs a reader or the solver."""
    if len(body) > MOST_BYTES or not body.startswith(b"{"):
        return None
    document = parse_json(decode(body, JSON_NAME), JSON_NAME)
    facts = document.data.get("facts")
    if not (isinstance(facts, list) and 0 < len(facts) <= MOST_FACTS) or document.data.keys() - CASE_KEYS:
        return None
    try:
        with time_limit(0):
            result = decide_document(document, pack)[1]
    except SolverError:
        return None
    return result.__pydantic_serializer__.to_json(result)
