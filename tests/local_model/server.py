"""A real llama.cpp server with a small model: installing it, and running it on a loopback port."""

import http.client
import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from platformdirs import user_cache_path

FOLDER_VARIABLE = "LEXHORN_LOCAL_MODEL"
MODEL = "openai/smollm2-135m"
START_SECONDS = 120
# conda-forge's build has no AVX, so it is slow at 16-bit floats, to which flash attention would convert the cache.
OPTIONS = "--ctx-size 8192 --parallel 1 --flash-attn off --cache-type-k f32 --cache-type-v f32 --cache-ram 1024"
QUIET = "--no-warmup --no-webui --offline"


def folder():
    return Path(os.environ.get(FOLDER_VARIABLE) or user_cache_path("lexhorn-local-model"))


def weights():
    return folder() / "smollm2-135m.gguf"


def program():
    return shutil.which("llama-server", path=folder() / "llama/bin") or shutil.which("llama-server")


def is_installed():
    return bool(program()) and weights().is_file()


def install():
    folder().mkdir(parents=True, exist_ok=True)
    if not program():
        installer = next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None)
        if not installer:
            raise SystemExit("put llama.cpp's llama-server on the PATH, or micromamba, which can install it")
        package = "llama.cpp=*=cpu*"
        create = ["create", "--yes", "--quiet", "--override-channels", "--channel", "conda-forge"]
        subprocess.run([installer, *create, "--prefix", folder() / "llama", package], check=True)
    if not weights().is_file():
        from local_model.weights import convert

        convert(weights())


def command(port):
    threads = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    place = ["--host", "127.0.0.1", "--port", str(port), "--threads", str(min(threads, 8))]
    return [program(), "--model", str(weights()), *place, *OPTIONS.split(), *QUIET.split()]


@contextmanager
def running(log):
    """Gives the server's address."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    # Threads that spin while they wait are ruinous when other tests want the cores.
    environment = os.environ | {"OMP_WAIT_POLICY": "passive", "KMP_BLOCKTIME": "0"}
    with log.open("w") as stream:
        process = subprocess.Popen(command(port), stdout=stream, stderr=stream, env=environment)
    try:
        _wait_until_ready(port, process, log)
        yield f"http://127.0.0.1:{port}/v1"
    finally:
        process.kill()
        process.wait()


def _wait_until_ready(port, process, log):
    deadline = time.monotonic() + START_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        connection = http.client.HTTPConnection("127.0.0.1", port, timeout=10)
        with suppress(OSError):
            connection.request("GET", "/health")
            ready = connection.getresponse().status == 200
            connection.close()
            if ready:
                return
        time.sleep(0.1)
    raise RuntimeError(f"llama-server did not start:\n{log.read_text()[-3000:]}")


@contextmanager
def shared_by_workers(meeting):
    """The first process that comes to this folder starts the server, and stops it when the last has left."""
    import fcntl

    address = meeting / "llama.address"
    with (meeting / "llama.door").open("w") as door, (meeting / "llama.users").open("w") as users:
        fcntl.flock(door, fcntl.LOCK_EX)
        fcntl.flock(users, fcntl.LOCK_SH)
        if address.exists():
            fcntl.flock(door, fcntl.LOCK_UN)
            yield address.read_text()
            return
        with running(meeting / "llama.log") as url:
            address.write_text(url)
            fcntl.flock(door, fcntl.LOCK_UN)
            try:
                yield url
            finally:
                fcntl.flock(users, fcntl.LOCK_EX)
                address.unlink()
