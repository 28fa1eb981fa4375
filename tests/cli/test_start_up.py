import json
import os
import subprocess
import sys

from support import THEFT, fact, law

from lexhorn.cli.main import application
from lexhorn.compiler.cache_files import FOLDER_VARIABLE, LEAST_CHARACTERS

HEAVY = {"numpy", "scipy", "sklearn", "pygls", "jinja2", "pysmt", "cvc5", "dask", "networkx", "lark"}
SCRIPT = """
import atexit, sys
atexit.register(lambda: print(*sys.modules, file=sys.stderr))
from lexhorn.cli.main import run
run()
"""


def heavy_libraries(cache, *arguments):
    command, variables = [sys.executable, "-c", SCRIPT, *arguments], os.environ | {FOLDER_VARIABLE: str(cache)}
    return HEAVY & set(
        subprocess.run(command, env=variables, capture_output=True, text=True, check=True).stderr.split()
    )


def test_the_version_and_a_settled_case_load_no_heavy_library(write, tmp_path):
    pack = write("town.law", law(THEFT) + "#" * LEAST_CHARACTERS)
    case = write("case.json", json.dumps({"date": "2020-06-01", "facts": [fact("steal", value=40_000)]}))
    assert heavy_libraries(tmp_path, "--version") == set()
    assert heavy_libraries(tmp_path, "adjudicate", case, "--pack", pack) == {"networkx", "lark"}
    assert heavy_libraries(tmp_path, "adjudicate", case, "--pack", pack) == set()


def test_a_command_is_found_without_the_others():
    names = [command.name for command in application().registered_commands]
    assert {"adjudicate", "batch", "check"} <= set(names)
    for name in names:
        assert [command.name for command in application(name).registered_commands] == [name]
