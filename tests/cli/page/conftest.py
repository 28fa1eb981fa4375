"""One server, which demands a token, and one Chromium. Every test fails on a page's error or an outside request."""

import json
import shutil

import pytest
from browsing import TOKEN, TRANSCRIPT, Reader
from serving import PATIENCE, served
from support import fact

from lexhorn.adjudicator.docket import open_docket
from lexhorn.cli.main import run

BROWSERS = ("chromium", "chromium-browser", "google-chrome")


def precedent(number, value, months):
    return {
        "id": f"theft-{number}",
        "date": "2021-03-01",
        "region": "CN-ZJ",
        "facts": [fact("steal", actor="乙", fault="intent", value=value)],
        "expect": {
            "cited": ["264"],
            "defendants": [{"name": "乙", "sentence": {"sanction": "fixed_term", "months": months}}],
        },
    }


@pytest.fixture(scope="package")
def browser():
    if not (program := next(filter(None, map(shutil.which, BROWSERS)), None)):
        pytest.skip("needs Chromium on the PATH (Debian: apt-get install chromium)")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE * 1000 / 6)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-gpu", "--disable-quic"])


@pytest.fixture(scope="package")
def court(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("page")
    docket, decided = folder / "docket.sqlite", folder / "decided.jsonl"
    decided.write_text("\n".join(json.dumps(precedent(*one)) for one in ((1, 90_000, 42), (2, 120_000, 60))))
    with pytest.raises(SystemExit) as ended:
        run(["precedents", "import", str(decided), "--docket", str(docket)])
    assert not ended.value.code
    with open_docket(str(docket)) as opened:
        opened.transcripts.add("debate", TRANSCRIPT, name="watch")
    with served(
        folder, "--workers", 1, "--time-limit", PATIENCE, LEXHORN_TOKEN=TOKEN, LEXHORN_EMBEDDINGS="none"
    ) as server:
        server.http.headers["authorization"] = f"Bearer {TOKEN}"
        yield server
    assert "failed" not in server.log.read_text()


@pytest.fixture
def visit(browser, court):
    """`visit("#/law", locale="zh-CN")` opens the page in a tab that has the token already."""
    readers = []

    def opened(address="", *, token=TOKEN, **options):
        options = {"locale": "en-GB", "viewport": {"width": 1366, "height": 800}} | options
        readers.append(Reader(browser.new_context(**options).new_page(), court.url, token))
        readers[-1].page.goto(f"{court.url}/{address}")
        return readers[-1]

    yield opened
    for reader in readers:
        reader.page.context.close()
        assert reader.faults == []
        assert reader.requests
        assert [url for url in reader.requests if not url.removeprefix("blob:").startswith(f"{court.url}/")] == []
