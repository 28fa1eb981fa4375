"""What every request passes first: host, origin, rate, token and size. Also where a refusal becomes a reply."""

import asyncio
import hmac
import json
import logging
from dataclasses import dataclass
from ipaddress import ip_address
from time import monotonic

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from lexhorn.cli.server.metrics import Metrics
from lexhorn.cli.service.isolation import Failure, Refusal, refusal_of
from lexhorn.compiler.readings import SolverError
from lexhorn.grammar.limits import MEGABYTE
from lexhorn.grammar.source import InputError

GUARDED = ("/v1/", "/metrics")
BODY_SECONDS, MOST_CLIENTS = 60, 10_000
HEADERS = [
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cache-control", b"no-store"),
]
log = logging.getLogger("lexhorn.server")


@dataclass(frozen=True)
class Admission:
    """`hosts` are the names that the server answers to besides loopback's. With a token, any address will do too."""

    token: str | None = None
    hosts: frozenset[str] = frozenset()
    rate: float = 20_000
    body_bytes: int = 20 * MEGABYTE


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def _is_address(host: str) -> bool:
    try:
        return bool(ip_address(host))
    except ValueError:
        return False


class Guard:
    """Plain ASGI, since Starlette's own middleware costs more than deciding a settled case."""

    def __init__(self, app: ASGIApp, admission: Admission, metrics: Metrics) -> None:
        self._app, self._admission, self._metrics = app, admission, metrics
        self._allowances: dict[str, tuple[float, float]] = {}
        self._last_host: bytes | None = None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        started, status = monotonic(), 0

        async def sending(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status, message["headers"] = message["status"], [*message["headers"], *HEADERS]
            await send(message)

        try:
            headers = dict(scope["headers"])
            self._admit(scope, headers, started)
            scope["body"] = await self._body(headers, receive)
            await self._app(scope, receive, sending)
        except Exception as error:
            refusal = refusal_for(error)
            if not status:
                await _refuse(refusal, sending)
        self._metrics.count(getattr(scope.get("route"), "path", "other"), status, monotonic() - started)

    def _admit(self, scope: Scope, headers: dict[bytes, bytes], now: float) -> None:
        host = headers.get(b"host", b"").lower()
        if host != self._last_host:
            self._check_host(host.decode("latin-1"))
            self._last_host = host
        if (origin := headers.get(b"origin")) is not None and origin.lower() not in (
            b"http://" + host,
            b"https://" + host,
        ):
            raise Refusal(403, "origin", "a page from another origin may not use this server")
        self._spend(scope["client"][0] if scope.get("client") else "", now)
        if (token := self._admission.token) and scope["path"].startswith(GUARDED):
            scheme, _, given = headers.get(b"authorization", b"").partition(b" ")
            if scheme.lower() != b"bearer" or not hmac.compare_digest(given.strip(), token.encode()):
                raise Refusal(401, "token", "send the server's token as `Authorization: Bearer TOKEN`")

    def _check_host(self, host: str) -> None:
        """A foreign name that resolves to this machine would make a stranger's page the same origin."""
        name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
        if not (is_loopback(name) or name in self._admission.hosts or (self._admission.token and _is_address(name))):
            raise Refusal(403, "host", "this server does not answer to that host name; see --allow-host")

    def _spend(self, client: str, now: float) -> None:
        """A bucket for each address, which holds one second's requests."""
        rate = self._admission.rate
        left, then = self._allowances.pop(client, (rate, now))
        left = min(rate, left + (now - then) * rate)
        self._allowances[client] = left - (left >= 1), now
        if len(self._allowances) > MOST_CLIENTS:
            del self._allowances[next(iter(self._allowances))]
        if left < 1:
            raise Refusal(429, "rate", f"more than the limit of {rate:g} requests a second")

    async def _body(self, headers: dict[bytes, bytes], receive: Receive) -> bytes:
        most, parts, more = self._admission.body_bytes, [], True
        promised, size = int(headers.get(b"content-length", 0)), 0
        try:
            async with asyncio.timeout(BODY_SECONDS):
                while more and max(promised, size) <= most:
                    message = await receive()
                    if message["type"] != "http.request":
                        raise Refusal(400, "input", "the body was cut short")
                    parts.append(message.get("body", b""))
                    size, more = size + len(parts[-1]), message.get("more_body", False)
        except TimeoutError:
            raise Refusal(408, "slow", f"the body did not arrive within {BODY_SECONDS} seconds") from None
        if max(promised, size) > most:
            raise Refusal(413, "size", f"the body is larger than the limit of {most / MEGABYTE:g} MB")
        return b"".join(parts)


def refusal_for(error: Exception) -> Refusal:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, InputError | SolverError):
        return refusal_of(error)
    log.error("a request failed: %s", Failure.of(error))
    return Refusal(500, "fault", "a fault in Lexhorn; the server's log says where")


def problem_body(code: str, message: str) -> bytes:
    return json.dumps({"error": message, "code": code}, ensure_ascii=False).encode(errors="replace")


async def _refuse(refusal: Refusal, send: Send) -> None:
    body = problem_body(refusal.code, refusal.message)
    headers = [(b"content-type", b"application/json"), (b"content-length", str(len(body)).encode())]
    headers += {
        401: [(b"www-authenticate", b"Bearer")],
        408: [(b"connection", b"close")],
        429: [(b"retry-after", b"1")],
    }.get(refusal.status, [])
    await send({"type": "http.response.start", "status": refusal.status, "headers": headers})
    await send({"type": "http.response.body", "body": body})
