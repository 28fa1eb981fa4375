import json
import os
import re
import subprocess
import sys
from importlib import import_module

from support import ROOT, THEFT, fact, law
from typer.main import get_command

from lexhorn.cli.directory import GROUPS, MODULES
from lexhorn.cli.main import application
from lexhorn.compiler.cache_files import FOLDER_VARIABLE, LEAST_CHARACTERS

HEAVY = {
    *(
        "numpy",
        "scipy",
        "sklearn",
        "torch",
        "sentence_transformers",
        "bm25s",
        "networkx",
        "lark",
        "z3",
        "pysmt",
        "cvc5",
    ),
    *("litellm", "openai", "httpx", "fastapi", "starlette", "uvicorn", "mcp", "prometheus_client", "pygls"),
    *("sqlalchemy", "sqlmodel", "alembic", "psycopg", "dask", "distributed", "jinja2", "docx", "pypdf", "rich"),
}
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


def test_no_command_loads_a_heavy_library_before_it_runs(tmp_path):
    """Help imports them all. Z3 comes with those, such as `diff`, that never run without it."""
    assert heavy_libraries(tmp_path, "--help") <= {"z3"}
    for command in ("list", "batch", "test"):
        assert heavy_libraries(tmp_path, command, "--help") == set()


def test_a_narrative_loads_numpy_for_its_models_and_nothing_that_fitted_them(write, prc):
    narrative = write("theft.txt", "2020年5月3日，被告人林海在北京市一家商店窃取现金人民币9000元。")
    assert heavy_libraries(os.environ.get(FOLDER_VARIABLE, ""), "adjudicate", narrative) - {"z3"} == {"numpy"}


def test_the_process_ends_with_its_code_and_all_of_its_output(write, lexhorn):
    buffered = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    for arguments in (["list", write("town.law", law(THEFT))], ["list", "no-such-pack"]):
        command = [sys.executable, "-m", "lexhorn.cli", *arguments]
        ended, expected = subprocess.run(command, env=buffered, capture_output=True, text=True), lexhorn(*arguments)
        assert (ended.returncode, ended.stdout, ended.stderr) == (expected.code, expected.out, expected.err)
        assert ended.stdout if ended.returncode == 0 else ended.stderr


def test_a_command_is_found_without_the_others():
    for name in MODULES:
        assert list(get_command(application(name)).commands) == [name]


def test_help_lists_every_command_under_those_who_use_it(lexhorn):
    modules = (import_module(f"lexhorn.cli.{path.stem}") for path in (ROOT / "cli").glob("[a-z]*.py"))
    assert {name for module in modules for name in getattr(module, "COMMANDS", ())} == set(MODULES)
    sections = lexhorn("--help").out.split("\n\n")
    for title, names in GROUPS.items():
        (section,) = (section for section in sections if section.startswith(f"{title}:"))
        assert re.findall(r"(?m)^  (\S+)", section) == list(names)
