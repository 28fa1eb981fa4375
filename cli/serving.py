"""`lexhorn serve` and `lexhorn mcp`."""

import os
import socket
from pathlib import Path
from typing import Annotated

import typer

from lexhorn.cli.common import PackOption, complain
from lexhorn.cli.docket_options import DocketOption
from lexhorn.cli.model_options import ApiBaseOption, ModelOption, gateway_from
from lexhorn.compiler.load import DEFAULT_PACK, load_pack
from lexhorn.grammar.encoding import read_text
from lexhorn.grammar.limits import MEGABYTE
from lexhorn.grammar.source import InputError

TOKEN_VARIABLE, SHORTEST_TOKEN = "LEXHORN_TOKEN", 16
RATE_ON_LOOPBACK, RATE_ELSEWHERE = 50_000, 200
SecondsOption = Annotated[
    float, typer.Option("--time-limit", metavar="SECONDS", min=0.01, max=3600, help="For the work of one request.")
]


def serve(
    pack: PackOption = DEFAULT_PACK,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free one.")] = 8000,
    host: Annotated[str, typer.Option(metavar="ADDRESS", help="Any but loopback needs a token.")] = "127.0.0.1",
    token_file: Annotated[
        Path | None, typer.Option(metavar="FILE", help=f"Holds the token that requests must send; or {TOKEN_VARIABLE}.")
    ] = None,
    allow_host: Annotated[list[str] | None, typer.Option(metavar="NAME", help="Also answer to this name.")] = None,
    docket: DocketOption = None,
    model: ModelOption = None,
    api_base: ApiBaseOption = None,
    workers: Annotated[int, typer.Option(min=1, max=256, help="Processes for narratives and hard cases.")] = 4,
    time_limit: SecondsOption = 20,
    rate: Annotated[int | None, typer.Option(min=1, help="The most requests a second from one address.")] = None,
    max_body: Annotated[int, typer.Option(metavar="MB", min=1, max=1000, help="The largest body.")] = 20,
) -> None:
    """Serve the web page and the HTTP API."""
    import uvicorn

    from lexhorn.cli.server.app import create_app
    from lexhorn.cli.server.court import Court
    from lexhorn.cli.server.guard import Admission, is_loopback

    token = _token(token_file)
    names = frozenset(name.strip().lower() for name in allow_host or ())
    if any(not name or set(name) & set(":/* ") for name in names):
        raise InputError("--allow-host: give a bare name, such as law.example.org")
    if token is None and not all(map(is_loopback, (host, *names))):
        raise InputError(f"other machines could reach this server, so it needs --token-file or {TOKEN_VARIABLE}")
    rate = rate or (RATE_ON_LOOPBACK if is_loopback(host) else RATE_ELSEWHERE)
    admission = Admission(token, names | {host.lower()}, rate, max_body * MEGABYTE)
    compiled, gateway = load_pack(pack), gateway_from(model, api_base)
    # Before the docket, so that a second server on the same port takes over no job of the first.
    with _listening(host, port) as listener:
        app = create_app(Court(compiled, workers, time_limit, docket, gateway), admission)
        shown = f"[{host}]" if ":" in host else host
        complain(f"Serving {compiled.name} at http://{shown}:{listener.getsockname()[1]}/")
        # The access log would hold query strings, and a proxy's headers would let a client choose its own address.
        quiet = uvicorn.Config(
            app, log_level="warning", access_log=False, proxy_headers=False, server_header=False, ws="none"
        )
        uvicorn.Server(quiet).run([listener])


def mcp(pack: PackOption = DEFAULT_PACK, time_limit: SecondsOption = 60) -> None:
    """Serve an assistant over standard input and output, by the Model Context Protocol."""
    from lexhorn.cli.assistant import assistant_server

    assistant_server(load_pack(pack), time_limit).run("stdio")


def _token(path: Path | None) -> str | None:
    written = read_text(path, MEGABYTE) if path else os.environ.get(TOKEN_VARIABLE)
    if written is None:
        return None
    token = written.strip()
    if len(token) < SHORTEST_TOKEN or not all("!" <= char <= "~" for char in token):
        cause = f"a token is one word of at least {SHORTEST_TOKEN} ASCII characters"
        raise InputError(f"{path or TOKEN_VARIABLE}: {cause}")
    return token


def _listening(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, ValueError, TypeError) as error:
        raise InputError(f"cannot listen on {host} port {port}: {getattr(error, 'strerror', error)}") from None
    # Connections inherit this. Without it a reply's body waits some 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


COMMANDS = {"serve": serve, "mcp": mcp}
