"""`lexhorn serve` under load on loopback, against an empty FastAPI route that is sent the same bodies.

The two servers take turns, a second at a time, so that both meet the same machine. Every answer is checked.
"""

import asyncio
import json
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import cycle

import harbour
import psutil
import whole_code as prc
from measure import Disagreement, Row, agree, shared

from lexhorn.adjudicator import Case, load_pack
from lexhorn.agents import decide

CASES, CLIENTS, SECONDS = 2000, 32, 60
HEAD = b"POST /v1/adjudicate HTTP/1.1\r\n"
HEAD += b"Host: localhost\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n"
EMPTY = """
import sys, uvicorn
from fastapi import FastAPI
app = FastAPI()
@app.post("/v1/adjudicate")
async def empty(body: dict):
    return {}
uvicorn.run(app, port=int(sys.argv[1]), log_level="warning", access_log=False)
"""


def exchanges(cases, pack):
    """Each request, with its right answer."""
    for number, case in enumerate(cases):
        body = json.dumps(case, default=str).encode()
        ruling = decide(Case.from_data(case), pack).model_dump_json()
        if number % 200 == 0:
            agree("server", [ruling], [decide(Case.from_data(case), pack, solver_only=True).model_dump_json()])
        yield HEAD % len(body) + body, ruling.encode()


@dataclass
class Loaded:
    process: psutil.Process
    port: int
    work: cycle
    answers: int = 0
    wrong: int = 0
    seconds: float = 0
    memory: list = field(default_factory=list)

    async def ask(self, connection, until):
        reader, writer = connection
        while time.perf_counter() < until:
            request, right = next(self.work)
            writer.write(request)
            head = await reader.readuntil(b"\r\n\r\n")
            body = await reader.readexactly(int(head.partition(b"content-length:")[2].partition(b"\r")[0]))
            self.answers += 1
            self.wrong += body != right or not head.startswith(b"HTTP/1.1 200")

    async def turn(self, clients):
        connections = [await asyncio.open_connection("127.0.0.1", self.port) for _ in range(clients)]
        started = time.perf_counter()
        await asyncio.gather(*(self.ask(connection, started + 1) for connection in connections))
        self.seconds += time.perf_counter() - started
        self.memory.append(sum(each.memory_info().rss for each in self.family()))
        for _, writer in connections:
            writer.close()

    def family(self):
        return [self.process, *self.process.children(recursive=True)]


@contextmanager
def started(arguments, work):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        process = subprocess.Popen([sys.executable, *arguments, str(port)], cwd=folder)
        try:
            while not is_listening(port):
                if process.poll() is not None:
                    sys.exit("a server did not start")
                time.sleep(0.1)
            yield Loaded(psutil.Process(process.pid), port, cycle(work))
        finally:
            process.terminate()
            process.wait()


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


async def load(servers, clients, seconds):
    for _ in range(seconds):
        for server in servers:
            await server.turn(clients)


def small_pack(quick):
    yield from _rows("harbour", shared("conformance/harbour"), harbour.settled_cases(50 if quick else CASES), quick)


def whole_code(quick):
    yield from _rows("PRC", "prc", prc.settled_cases(10 if quick else CASES), quick)


def _rows(name, pack, cases, quick):
    work = list(exchanges(cases, load_pack(pack)))
    with (
        started(["-m", "lexhorn.cli", "serve", "--pack", pack, "--port"], work) as ours,
        started(["-c", EMPTY], [(request, b"{}") for request, _ in work]) as peer,
    ):
        asyncio.run(load([ours, peer], CLIENTS, 1 if quick else SECONDS))
    if ours.wrong or peer.wrong:
        raise Disagreement(f"{ours.wrong} of {ours.answers} answers were wrong, and {peer.wrong} of the peer's")
    costs = (each.seconds / each.answers for each in (ours, peer))
    yield Row(f"`lexhorn serve`, settled {name} cases, {CLIENTS} clients", "an empty FastAPI route", *costs, at_most=2)
    sizes = ours.memory[-1], ours.memory[len(ours.memory) // 4]
    yield Row(f"its memory after {SECONDS} s of that", f"after {SECONDS // 4} s", *sizes, at_most=1.05, memory=True)
