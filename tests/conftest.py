import io
import os
import sys
from dataclasses import dataclass

import pytest
from hypothesis import HealthCheck, settings
from support import ROOT

from lexhorn.cli.main import run
from lexhorn.compiler.load import load_pack

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[*HealthCheck]
)
settings.load_profile("seeded")
# Only the test of dense retrieval loads a model, whether or not that extra is installed.
os.environ["LEXHORN_EMBEDDINGS"] = "none"


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="count a skipped test as a failure")
    parser.addoption(
        "--sample", type=int, default=4, help="how many of a set of cases go to the slow, solver-only path"
    )


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips"):
        report.outcome = "failed"
        report.longrepr = f"skipped, which --no-skips forbids: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def shared():
    folder = ROOT.parent / "shared"
    if not (folder / "conformance").is_dir():
        pytest.skip("needs ../shared, which holds the conformance suite, the official texts and the real cases")
    return folder


@pytest.fixture(scope="session")
def prc():
    return load_pack("prc")


@dataclass
class Ran:
    code: int
    out: str
    err: str


@pytest.fixture
def lexhorn(capsys, monkeypatch):
    """Runs the command in this process. An exception that would be a traceback fails the test."""

    def call(*arguments, stdin=b""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        with pytest.raises(SystemExit) as ended:
            run([str(argument) for argument in arguments])
        return Ran(ended.value.code or 0, *capsys.readouterr())

    return call


@pytest.fixture
def write(tmp_path):
    def written(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return written


@pytest.fixture(scope="session")
def postgres_server():
    import postgres

    if not (programs := postgres.programs()):
        pytest.skip("needs PostgreSQL's server (Debian: apt-get install postgresql) and the extra `postgres`")
    with postgres.running(programs) as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def docket_url(request, tmp_path):
    """Where to open a new docket: a file's name, and then an empty database on a real server."""
    if request.param == "sqlite":
        yield str(tmp_path / "docket.sqlite")
    else:
        with request.getfixturevalue("postgres_server").database() as url:
            yield url


@pytest.fixture
def docket(docket_url):
    from lexhorn.adjudicator.docket import open_docket

    with open_docket(docket_url) as opened:
        yield opened


@pytest.fixture(autouse=True)
def no_model_of_the_developers(monkeypatch):
    """A model that is set where the tests run must not answer them."""
    for name in [name for name in os.environ if name.startswith(("LEXHORN_MODEL", "LEXHORN_API", "LEXHORN_CONFIG"))]:
        monkeypatch.delenv(name)


@pytest.fixture
def scripted(monkeypatch):
    """`scripted(handler)` starts a server of tests/scripted.py. Commands run with no cache and no back-off."""
    from scripted import Scripted

    monkeypatch.setenv("LEXHORN_MODEL_CACHE", "off")
    monkeypatch.setenv("LEXHORN_MODEL_BACKOFF", "0")
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    servers = []

    def start(handler):
        servers.append(Scripted(handler))
        return servers[-1]

    yield start
    for server in servers:
        server.close()
    for crash in (crash for server in servers for crash in server.crashes):
        raise crash


@pytest.fixture(scope="session")
def local_model_url(tmp_path_factory):
    from local_model import server

    if not server.is_installed():
        pytest.skip("needs llama.cpp and SmolLM2; `make local-model` installs them")
    own = tmp_path_factory.getbasetemp()
    with server.shared_by_workers(own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) as url:
        yield url


@pytest.fixture
def local_model(local_model_url, monkeypatch):
    from local_model.client import LocalModel

    return LocalModel(local_model_url, monkeypatch)
