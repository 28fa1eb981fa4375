"""A real PostgreSQL server for the tests: on a loopback port, in a temporary folder, with a password."""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

START_SECONDS = 120


def programs():
    """The folder with `initdb`, if the server and its driver are installed. Debian keeps it off the PATH."""
    versions = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3]))
    initdb = versions[-1] if versions else shutil.which("initdb")
    return Path(initdb).parent if initdb and find_spec("psycopg") else None


class Server:
    def __init__(self, port, password):
        self.password = password
        self.root = f"postgresql://lexhorn:{password}@127.0.0.1:{port}"

    def execute(self, statement):
        import psycopg

        with psycopg.connect(f"{self.root}/postgres", autocommit=True) as connection:
            connection.execute(statement)

    @contextmanager
    def database(self):
        name = f"docket_{secrets.token_hex(6)}"
        self.execute(f"CREATE DATABASE {name}")
        yield f"{self.root}/{name}"
        self.execute(f"DROP DATABASE {name} WITH (FORCE)")


@contextmanager
def running(programs):
    # Not pytest's folder, which the server's user may not enter.
    with tempfile.TemporaryDirectory(prefix="lexhorn-postgres-") as name, socket.socket() as probe:
        folder, password = Path(name), secrets.token_hex(12)
        (folder / "password").write_text(password)
        how = {"cwd": folder, **_not_as_root(folder)}
        create = ["-D", "data", "-U", "lexhorn", "-A", "scram-sha-256", "--pwfile=password", "-E", "UTF8"]
        subprocess.run([programs / "initdb", *create, "--no-locale", "-N"], check=True, capture_output=True, **how)
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
        probe.close()
        # The tests kill clients, never the machine, so the server need not wait for the disk.
        start = ["-D", "data", "-h", "127.0.0.1", "-p", str(port), "-k", "", "-F"]
        with (folder / "log").open("w") as log:
            process = subprocess.Popen([programs / "postgres", *start], stdout=log, stderr=log, **how)
        try:
            yield _once_ready(Server(port, password), process, folder / "log")
        finally:
            process.send_signal(signal.SIGQUIT)
            process.wait()


def _not_as_root(folder):
    if os.name != "posix" or os.geteuid() != 0:
        return {}
    import pwd

    user = pwd.getpwnam("nobody")
    for path in (folder, *folder.iterdir()):
        os.chown(path, user.pw_uid, user.pw_gid)
    return {"user": user.pw_uid, "group": user.pw_gid, "extra_groups": []}


def _once_ready(server, process, log):
    import psycopg

    deadline = time.monotonic() + START_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        try:
            server.execute("SELECT 1")
            return server
        except psycopg.OperationalError:
            time.sleep(0.05)
    raise RuntimeError(f"PostgreSQL did not start:\n{log.read_text()}")
