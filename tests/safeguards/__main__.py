"""Switches off each safeguard in turn, or those named, and requires its test to fail. No file is changed."""

import gc
import os
import sys
import sysconfig
import tempfile
from contextlib import suppress
from importlib import import_module
from importlib.machinery import SourceFileLoader
from multiprocessing import get_context
from pathlib import Path

import pytest
from safeguards.table import ROOT, safeguards

# Only a test's own check counts. A crash could be the switch's doing, and would show nothing.
CHECKS = (AssertionError, pytest.fail.Exception)


class Outcomes:
    def __init__(self):
        self.seen = set()

    def pytest_runtest_makereport(self, call):
        if call.excinfo:
            checked = call.when == "call" and call.excinfo.errisinstance(CHECKS)
            self.seen.add("failed" if checked else f"{call.excinfo.typename}: {call.excinfo.value}")
        elif call.when == "call":
            self.seen.add("passed")


def outcomes(tests, safeguard=None):
    """For a process of its own, which has imported nothing of Lexhorn."""
    if safeguard:
        load_instead(ROOT / safeguard.file, safeguard.switched_off())
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    with tempfile.TemporaryDirectory() as scratch:
        found = Outcomes()
        pytest.main([*tests, "-x", "--tb=no", "-p", "no:cacheprovider", f"--basetemp={scratch}/t"], plugins=[found])
    return found.seen


def load_instead(path, source):
    usual = SourceFileLoader.get_code

    def get_code(loader, name):
        return compile(source, loader.path, "exec") if Path(loader.path) == path else usual(loader, name)

    SourceFileLoader.get_code = get_code


def libraries_of(tests):
    """Runs the tests with every safeguard on. Gives the libraries that they loaded, or None unless all passed."""
    if outcomes(tests) != {"passed"}:
        return None
    folder = sysconfig.get_path("purelib")
    return [name for name, module in list(sys.modules.items()) if _file(module).startswith(folder)]


def _file(module):
    """Without `getattr`, on which a lazy module would import more."""
    return str(getattr(module, "__dict__", {}).get("__file__"))


def preload(libraries=()):
    """Once, before any fork, since importing them takes longer than the tests. The gateway puts litellm offline."""
    import_module("lexhorn.agents.llm.provider").library()
    for name in libraries:
        with suppress(ImportError):
            import_module(name)
    for name in [name for name in sys.modules if name.partition(".")[0] in ("lexhorn", "support")]:
        del sys.modules[name]
    gc.freeze()


def without(safeguard):
    return safeguard, outcomes([safeguard.test_id], safeguard)


def main(ids):
    chosen = [each for each in safeguards() if not ids or each.id in ids]
    if unknown := set(ids) - {each.id for each in chosen}:
        raise SystemExit(f"no safeguard is called {', '.join(sorted(unknown))}")
    os.chdir(ROOT)
    preload()
    tests, forks, held = list(dict.fromkeys(each.test_id for each in chosen)), get_context("fork"), 0
    with forks.Pool(1) as pool:
        if (libraries := pool.apply(libraries_of, [tests])) is None:
            raise SystemExit(f"with every safeguard on, these do not all pass: pytest {' '.join(tests)}")
    preload(libraries)
    with forks.Pool(maxtasksperchild=1) as pool:
        for each, seen in pool.imap(without, chosen):
            held += "failed" in seen
            said = "its test fails" if "failed" in seen else f"NOT HELD: {each.test} gave {sorted(seen)}"
            print(f"{each.id:<18}{said}", flush=True)
    print(f"{held} of {len(chosen)} safeguards have a test that fails without them")
    return held < len(chosen)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
