"""A real `lexhorn serve`, in a process of its own, on a loopback port."""

import os
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import httpx

PATIENCE = 180


@dataclass
class Server:
    url: str
    process: subprocess.Popen
    log: Path
    http: httpx.Client

    def finished(self, job):
        """The job, once it has ended."""
        return until(lambda: (now := self.job(job))["state"] not in ("queued", "running") and now)

    def job(self, job):
        return self.http.get(f"/v1/jobs/{job['id']}").json()


def until(found):
    deadline = time.monotonic() + PATIENCE
    while not (value := found()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return value


@contextmanager
def served(folder, *flags, **variables):
    folder.mkdir(exist_ok=True)
    log = folder / "server.log"
    own = {name: value for name, value in os.environ.items() if not name.startswith("LEXHORN_") or "CACHE" in name}
    with log.open("w") as stream:
        command = [sys.executable, "-m", "lexhorn.cli", "serve", "--port", "0", *map(str, flags)]
        process = subprocess.Popen(command, cwd=folder, stdout=stream, stderr=stream, env=own | variables)
    try:
        until(lambda: "http://" in log.read_text() or process.poll() is not None)
        address = re.search(r"http://[^/]+", log.read_text())
        assert address, log.read_text()
        with httpx.Client(base_url=address[0], timeout=PATIENCE, trust_env=False) as http:
            yield Server(address[0], process, log, http)
    finally:
        process.terminate()
        process.wait(PATIENCE)
