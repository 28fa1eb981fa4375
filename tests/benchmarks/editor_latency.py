"""How long the editor's diagnostics take after an edit, against a cold `check` of the same pack.

    python tests/benchmarks/editor_latency.py [PACK] [--edits N]

Each edit goes to a real server over standard input and output, in a file picked by seed. It adds a misspelt name, and
the next takes it out again. Exits 1 if the slowest takes over a tenth of the time of `check`.
"""

import argparse
import asyncio
import os
import random
import statistics
import subprocess
import sys
import time
from collections import defaultdict
from pathlib import Path

from lsprotocol import types as lsp
from pygls.lsp.client import LanguageClient

from lexhorn.compiler.load import find_pack, law_files

LEXHORN = [sys.executable, "-c", "from lexhorn.cli.main import run; run()"]
FAULT = "\narticle 999999\n  condition no_such_name\n"
TARGET = 0.1


def clocks(pid):
    """Seconds on the wall, and of the process's CPU time where the system tells it."""
    stat = Path(f"/proc/{pid}/stat")
    ticks = stat.read_text().rpartition(")")[2].split()[11:13] if stat.exists() else ["nan"]
    return time.perf_counter(), sum(map(float, ticks)) / (os.sysconf("SC_CLK_TCK") if stat.exists() else 1)


def cold_check(root):
    wall, before = time.perf_counter(), os.times()
    ran = subprocess.run([*LEXHORN, "check", root], env=os.environ | {"LEXHORN_CACHE": "off"}, capture_output=True)
    if ran.returncode:
        sys.exit(f"`check` failed, so its time says nothing:\n{(ran.stdout + ran.stderr).decode()[-2000:]}")
    after = os.times()
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    return time.perf_counter() - wall, cpu


async def edit(paths):
    client, published, times = LanguageClient("benchmark", "1"), asyncio.Queue(), defaultdict(list)
    client.feature(lsp.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)(lambda params: published.put_nowait(params))
    await client.start_io(*LEXHORN, "lsp")
    await client.initialize_async(lsp.InitializeParams(lsp.ClientCapabilities()))
    client.initialized(lsp.InitializedParams())
    pid = client._server.pid

    async def heard(uri, version, start):
        async with asyncio.timeout(600):
            while ((params := await published.get()).uri, params.version) != (uri, version):
                pass
        spent = tuple(now - then for now, then in zip(clocks(pid), start, strict=True))
        return spent, any("no_such_name" in found.message for found in params.diagnostics)

    for number, path in enumerate(paths):
        uri, text, start = path.as_uri(), path.read_text(encoding="utf-8"), clocks(pid)
        client.text_document_did_open(lsp.DidOpenTextDocumentParams(lsp.TextDocumentItem(uri, "law", 0, text)))
        opening, _ = await heard(uri, 0, start)
        times["first opening"] += [opening] * (number == 0)
        await heard(uri, 0, start)
        for version, faulty in ((1, True), (2, False)):
            change, start = lsp.TextDocumentContentChangeWholeDocument(text + FAULT * faulty), clocks(pid)
            document = lsp.VersionedTextDocumentIdentifier(version, uri)
            client.text_document_did_change(lsp.DidChangeTextDocumentParams(document, [change]))
            spent, reported = await heard(uri, version, start)
            if reported != faulty:
                sys.exit(f"{path}: the diagnostics are not those of the edit")
            times["an edit"].append(spent)
        times["an edit, with the solver's round"].append((await heard(uri, 2, start))[0])
        client.text_document_did_close(lsp.DidCloseTextDocumentParams(lsp.TextDocumentIdentifier(uri)))
    await client.shutdown_async(None)
    client.exit(None)
    await client.stop()
    return times


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pack", nargs="?", default="prc")
    parser.add_argument("--edits", type=int, default=10, help="two to a file")
    options = parser.parse_args()
    root = find_pack(options.pack).resolve()
    files = law_files(root)
    times = asyncio.run(edit(random.Random(0).choices(files, k=max(1, options.edits // 2))))
    check = cold_check(root)
    print(f"{len(files)} files; cold check: {check[0]:.1f} s wall, {check[1]:.1f} s CPU")
    for what, spent in times.items():
        for clock, name in enumerate(("wall", "CPU")):
            median, slowest = (pick(s[clock] for s in spent) for pick in (statistics.median, max))
            ratios = f"ratio {median / check[clock]:.3f} and {slowest / check[clock]:.3f}"
            print(f"{what} (n={len(spent)}), {name}: median {median:.2f} s, slowest {slowest:.2f} s; {ratios}")
    sys.exit(max(wall for wall, _ in times["an edit"]) > TARGET * check[0])


if __name__ == "__main__":
    main()
