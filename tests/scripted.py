"""A loopback server that speaks OpenAI's protocol and says what a test tells it to. It yields no reported figure."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Lock, Thread

from lexhorn.agents.llm.gateway import Gateway
from lexhorn.agents.llm.settings import ROLES, Endpoint, Limits, Settings


@dataclass(frozen=True)
class Fault:
    """What a handler returns in place of a reply. `body` replaces the whole of the server's answer."""

    status: int = 200
    text: str = ""
    finish_reason: str = "stop"
    headers: dict = field(default_factory=dict)
    body: bytes | None = None
    hangs: bool = False
    trickles: bool = False


BROKEN_JSON = Fault(text='{"facts": [oops}')
CUT_OFF = Fault(text='{"facts": [{"actor": "A', finish_reason="length")
RATE_LIMITED = Fault(429, "slow down")
SERVER_ERROR = Fault(500, "the server broke")
HANG = Fault(hangs=True)
FAULTS = {"broken": BROKEN_JSON, "cut-off": CUT_OFF, "429": RATE_LIMITED, "500": SERVER_ERROR, "hang": HANG}


@dataclass(frozen=True)
class Request:
    body: dict
    headers: dict = field(default_factory=dict)

    @property
    def model(self):
        return self.body["model"]

    @property
    def system(self):
        return self.body["messages"][0]["content"]

    @property
    def role(self):
        return re.match(r"Role: (\w+)", self.system)[1]

    @property
    def prompt(self):
        """On a retry, this ends with the rejected reply and the reason."""
        return "\n\n".join(message["content"] for message in self.body["messages"][1:])

    @property
    def schema(self):
        return self.body.get("response_format", {}).get("json_schema", {}).get("schema")


def in_turn(*replies):
    """A handler that gives these in order, and then the last for ever."""
    left, lock = list(replies), Lock()

    def handler(_request):
        with lock:
            return left.pop(0) if len(left) > 1 else left[0]

    return handler


def gateway_to(model, url, **settings):
    """`settings` are those of an endpoint and of the limits, and `ROLE="openai/NAME"` for one role's model."""
    limits = {key: settings.pop(key) for key in Limits.model_fields if key in settings}
    models = {role: settings.pop(role, model) for role in ROLES}
    endpoints = {role: Endpoint(model=name, api_base=url, **settings) for role, name in models.items()}
    return Gateway(Settings(endpoints=endpoints, limits=Limits(**{"backoff": 0, "cache": "off"} | limits)))


class Scripted:
    """A test of `HANG` sets a short time-out: `gateway(timeout=0.5)`, or LEXHORN_MODEL_TIMEOUT for a command."""

    model = "openai/scripted"

    def __init__(self, handler):
        self.handler, self.requests, self.crashes, self.closing = handler, [], [], Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Exchange)
        self._server.script = self
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"
        self.flags = ["--model", self.model, "--api-base", self.url]
        Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def gateway(self, **settings):
        return gateway_to(self.model, self.url, **settings)

    def answer(self, request):
        self.requests.append(request)
        try:
            reply = self.handler(request)
        except Exception as crash:
            self.crashes.append(crash)
            return Fault(403, f"the test's handler raised {crash!r}")
        if isinstance(reply, Fault):
            return reply
        return Fault(text=reply if isinstance(reply, str) else json.dumps(reply, ensure_ascii=False))

    def close(self):
        self.closing.set()
        self._server.shutdown()
        self._server.server_close()


class Exchange(BaseHTTPRequestHandler):
    def do_POST(self):
        script = self.server.script
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        request = Request(body, {name.lower(): value for name, value in self.headers.items()})
        reply = script.answer(request)
        if reply.hangs:
            script.closing.wait()
            return
        data = json.dumps(_envelope(request, reply)).encode() if reply.body is None else reply.body
        with suppress(OSError):
            self.send_response(reply.status)
            for name, value in {"Content-Type": "application/json", **reply.headers}.items():
                self.send_header(name, value)
            if not reply.trickles:
                self.send_header("Content-Length", str(len(data)))
            self.end_headers()
            while reply.trickles and not script.closing.wait(0.05):
                self.wfile.write(b" ")
            self.wfile.write(data)

    def log_message(self, *_arguments):
        pass


def _envelope(request, reply):
    if reply.status != 200:
        return {"error": {"message": reply.text, "type": "scripted", "code": reply.status}}
    read, written = len(request.prompt) // 4 + 1, len(reply.text) // 4 + 1
    message = {"role": "assistant", "content": reply.text}
    return {
        "id": "scripted",
        "object": "chat.completion",
        "created": 0,
        "model": request.model,
        "choices": [{"index": 0, "message": message, "finish_reason": reply.finish_reason}],
        "usage": {"prompt_tokens": read, "completion_tokens": written, "total_tokens": read + written},
    }
