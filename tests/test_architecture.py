"""Which folder may import which, and a kernel that knows no jurisdiction."""

import ast
import re
import subprocess
import sys
import tomllib

import pytest
from support import ROOT

MAY_IMPORT = {
    "grammar": set(),
    "statutes": set(),
    "compiler": {"grammar", "statutes"},
    "adjudicator": {"compiler", "grammar", "statutes"},
    "agents": {"adjudicator", "compiler", "grammar", "statutes"},
    "cli": {"agents", "adjudicator", "compiler", "grammar", "statutes"},
}
KERNEL = ("grammar", "compiler", "adjudicator")
# Ways of writing a number, a range, a unit, a date, yes and no. None is a word of any law.
NOTATION = set("零〇一二两三四五六七八九十百千万亿半点分之第至到或以上不满斤克米瓦年月日号是否")


def imported_folders(source):
    names = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, "a relative import would hide from this test"
            names += [f"{node.module}.{alias.name}" for alias in node.names]
    return {name.split(".")[1] for name in names if name.startswith("lexhorn.")}


def test_every_form_of_import_is_seen():
    source = (
        "import lexhorn.cli.main\ndef late():\n    from lexhorn import agents\n    from lexhorn.grammar import tree"
    )
    assert imported_folders(source) == {"cli", "agents", "grammar"}


@pytest.mark.parametrize("folder", MAY_IMPORT)
def test_a_folder_imports_only_what_it_may(folder):
    paths = list((ROOT / folder).rglob("*.py"))
    assert paths
    for path in paths:
        assert imported_folders(path.read_text(encoding="utf-8")) <= MAY_IMPORT[folder] | {folder}, path


def kernel_files():
    return [path for folder in KERNEL for path in (ROOT / folder).rglob("*") if path.suffix in (".py", ".lark")]


def test_the_kernel_holds_no_chinese_legal_word():
    for path in kernel_files():
        assert set(re.findall(r"[\u4e00-\u9fff]", path.read_text(encoding="utf-8"))) <= NOTATION, path


def test_the_kernel_names_no_article_of_a_shipped_pack(prc):
    ids = {article.id for article in prc.articles if len(article.id) > 1}
    for path in (path for path in kernel_files() if path.suffix == ".py"):
        nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        assert not {node.value for node in nodes if isinstance(node, ast.Constant)} & ids, path


def test_every_package_is_in_the_wheel():
    listed = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    for path in (path for folder in MAY_IMPORT for path in (ROOT / folder).rglob("*.py")):
        assert f'"lexhorn.{".".join(path.parent.relative_to(ROOT).parts)}"' in listed


def test_every_kind_of_data_file_is_in_the_wheel():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["tool"]["setuptools"]
    patterns = ["*.py", "*.pyc", *(pattern.removeprefix("**/") for pattern in settings["package-data"]["*"])]
    files = [path for folder in MAY_IMPORT for path in (ROOT / folder).rglob("[!.]*") if path.is_file()]
    # The editor's extension has its own packaging.
    assert [path for path in files if not any(map(path.match, patterns)) and "vscode" not in path.parts] == []


def test_the_architecture_page_names_every_package_and_no_other():
    page = (ROOT / "site/docs/architecture.md").read_text(encoding="utf-8")
    named = {
        name for cell in re.findall(r"^\| (`.*?) \|", page, re.MULTILINE) for name in cell.strip("`").split("`, `")
    }
    inner = {
        path.parent.relative_to(ROOT).as_posix() for top in MAY_IMPORT for path in ROOT.glob(f"{top}/*/__init__.py")
    }
    assert named == {*MAY_IMPORT, *inner}


def test_the_checker_of_certificates_shares_no_reasoning_with_the_adjudicator():
    """In a fresh process, so that whatever pysmt or a late import loads is seen too."""
    script = """
import pathlib, sys
sys.modules["z3"] = None  # Now it cannot be imported.
from lexhorn.adjudicator.certificate import check, document, excerpt
assert check.check(*document.read_certificate(pathlib.Path(sys.argv[1]).read_text("utf-8"), "sample")) == []
print(*sys.modules)
"""
    sample = ROOT / "tests/adjudicator/certificate/samples/version-1.json"
    loaded = subprocess.run([sys.executable, "-c", script, sample], capture_output=True, text=True, check=True).stdout
    modules = set(loaded.split())
    assert "cvc5" in modules
    shared = {name.split(".", 1)[1] for name in modules if name.startswith("lexhorn.") and name.count(".") == 2}
    # Reading facts, and the data types that this needs.
    assert shared <= {
        *(f"adjudicator.{name}" for name in ("certificate", "case", "claims", "documents", "literals", "unchecked")),
        "adjudicator.exports",
        *(f"compiler.{name}" for name in ("domain", "expressions", "keeping", "quantities", "rules", "vocabulary")),
        *(f"grammar.{name}" for name in ("limits", "records", "source", "tree")),
    }
