"""`init`, `fmt`, `check --format` and `schema`."""

import json
import os
import shlex
import subprocess

import pytest
import yaml
from jsonschema import Draft202012Validator
from support import THEFT, law

from lexhorn.adjudicator.case import typed
from lexhorn.adjudicator.case_files import case_paths, read_documents
from lexhorn.cli.findings import annotation, sarif
from lexhorn.grammar.source import Diagnostic, Source, Span

MESSY, TIDY = 'actor\n     年龄 :integer "行为人的年龄"\n', 'actor\n  年龄: integer "行为人的年龄"\n'


def steps(folder):
    return yaml.safe_load((folder / ".github/workflows/law.yml").read_text(encoding="utf-8"))["jobs"]["check"]["steps"]


@pytest.mark.parametrize("name", ["orchard", "2024 my-law", "果园法", "---", "a/b"])
def test_a_new_pack_passes_its_own_workflow(name, lexhorn, tmp_path, monkeypatch):
    assert lexhorn("init", tmp_path / name).code == 0
    monkeypatch.chdir(tmp_path / name)
    commands = [shlex.split(s["run"])[1:] for s in steps(tmp_path / name) if s.get("run", "").startswith("lexhorn")]
    assert [(command[0], lexhorn(*command).code) for command in commands] == [("fmt", 0), ("check", 0), ("test", 0)]


@pytest.mark.parametrize(
    ("source", "installed"), [("", False), ("lexhorn", False), ("vendor/lex horn.whl", True), ('a/"$(b)', True)]
)
def test_the_workflow_never_installs_by_name(source, installed, lexhorn, tmp_path):
    lexhorn("init", tmp_path, *(["--install-from", source] if installed else []))
    step = next(step for step in steps(tmp_path) if "env" in step)
    assert step["env"]["LEXHORN_SOURCE"] == (source if installed else "${{ vars.LEXHORN_SOURCE }}")
    script = 'python() { echo "installs $5"; }\n' + step["run"]
    ran = subprocess.run(["bash", "-ec", script], env=os.environ | {"LEXHORN_SOURCE": source}, capture_output=True)
    assert (ran.returncode == 0, ran.stdout.decode() == f"installs {source}\n") == (installed, installed)


@pytest.mark.parametrize("name", ["pack.law", "cases/scrumping.yaml", ".github/workflows/law.yml", "old.law", "cases"])
def test_init_overwrites_nothing(name, lexhorn, write, tmp_path):
    mine = write(name, "mine")
    ran = lexhorn("init", tmp_path)
    assert ran.code == 2 and name in ran.err
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == [mine] and mine.read_text() == "mine"


def test_init_refuses_a_bare_name(lexhorn, tmp_path):
    assert lexhorn("init", tmp_path, "--install-from", "lexhorn").code == 2


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gbk", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_fmt_keeps_how_a_file_was_saved(encoding, ending, lexhorn, write):
    path = write("a.law", MESSY.replace("\n", ending).encode(encoding))
    path.chmod(0o640)
    assert lexhorn("fmt", path).out == "1 file, 1 changed\n"
    assert path.read_bytes() == TIDY.replace("\n", ending).encode(encoding)
    assert path.stat().st_mode & 0o777 == 0o640
    assert lexhorn("fmt", "--check", path).code == 0


def test_fmt_check_writes_nothing(lexhorn, write):
    path = write("a.law", MESSY)
    assert (ran := lexhorn("fmt", "--check", path)).code == 1 and "a.law: would change" in ran.out
    assert (ran := lexhorn("fmt", "--diff", path)).code == 1 and "+  年龄: integer" in ran.out
    assert path.read_text(encoding="utf-8") == MESSY


def test_a_broken_file_stops_no_other(lexhorn, write, tmp_path):
    broken, messy = write("a.law", "article  1\n condition (\n"), write("b.law", MESSY)
    ran = lexhorn("fmt", tmp_path)
    assert (ran.code, ran.out) == (2, "2 files, 1 changed, 1 failed\n") and "a.law:2:" in ran.err
    assert (broken.read_text(), messy.read_text(encoding="utf-8")) == ("article  1\n condition (\n", TIDY)


def test_fmt_as_a_filter_and_with_nothing_to_read(lexhorn, tmp_path):
    assert lexhorn("fmt", "-", stdin=MESSY).out == lexhorn("fmt", "-", stdin=TIDY).out == TIDY
    assert lexhorn("fmt", "--check", tmp_path).code == lexhorn("fmt", tmp_path / "absent.law").code == 2


@pytest.fixture
def faulty(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = law(THEFT).replace('  charge "theft"', '  charge "盗窃𠀀"\n  naming "𠀀" when armd')
    return write("my 法,1.law", text), text.split("\n").index('  naming "𠀀" when armd') + 1


def test_check_as_sarif(faulty, lexhorn):
    ran = lexhorn("check", faulty[0], "--format", "sarif")
    log = json.loads(ran.out)
    [run] = log["runs"]
    [result] = run["results"]
    assert (ran.code, log["version"], run["columnKind"], result["level"]) == (1, "2.1.0", "unicodeCodePoints", "error")
    assert run["tool"]["driver"]["rules"][result["ruleIndex"]]["id"] == result["ruleId"] == "unknown-name"
    assert result["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "my%20%E6%B3%95%2C1.law"},
        "region": {"startLine": faulty[1], "startColumn": 19, "endLine": faulty[1], "endColumn": 23},
    }


def test_check_as_annotations(faulty, lexhorn):
    ran = lexhorn("check", faulty[0], "--format", "github")
    assert ran.code == 1 and ran.out.splitlines()[0] == (
        f"::error file=my 法%2C1.law,line={faulty[1]},endLine={faulty[1]},col=19,endColumn=22,title=unknown-name"
        "::nothing is called `armd`%0Ahelp: did you mean armed?"
    )


def test_a_message_stays_text():
    finding = Diagnostic("gap", Span(Source("a:b\n.law", "x\ny"), 0, 3), "5% {0} [a](b)\r\n::error::", "", "warning")
    escaped = "::warning file=a%3Ab%0A.law,line=1,endLine=2,title=gap::5%25 {0} [a](b)%0D%0A::error::"
    assert annotation(finding) == escaped
    assert sarif([finding])["runs"][0]["results"][0]["message"]["text"].startswith(r"5% {{0}} \[a\](b)")


@pytest.fixture
def validator(lexhorn):
    def of(kind):
        schema = json.loads(lexhorn("schema", kind).out)
        Draft202012Validator.check_schema(schema)
        return Draft202012Validator(schema, format_checker=Draft202012Validator.FORMAT_CHECKER)

    return of


def test_the_conformance_cases_and_their_results_fit_the_schemas(shared, validator, lexhorn, write):
    harbour, of_case, of_result = shared / "conformance/harbour", validator("case"), validator("result")
    files = [[typed(document.data) for document in read_documents(path)] for path in case_paths(harbour / "cases")]
    for case in (case for cases in files for case in cases):
        of_case.validate(case)
    sample = write("sample.jsonl", "\n".join(json.dumps(case) for cases in files for case in cases[:20]))
    results = [json.loads(line) for line in lexhorn("batch", sample, "--pack", harbour, "-o", "-").out.splitlines()]
    verdicts = {defendant["verdict"] for result in results for defendant in result["defendants"]}
    assert verdicts == {"guilty", "undetermined", "not_guilty", "inconsistent"}
    for result in results:
        of_result.validate(result)
    assert not of_result.is_valid(results[0] | {"date_source": "guess"})
    assert not of_result.is_valid({key: value for key, value in results[0].items() if key != "pack"})


@pytest.mark.parametrize(
    "case",
    [
        {"expcet": {}},
        {"expect": {"defendents": []}},
        {"date": "2021-02-30"},
        {"facts": [{"action": "steal"}]},
        {"facts": [{"actor": "Ada", "side": "jury"}]},
        {"facts": [{"actor": "Ada", "confidence": 2}]},
        {"facts": [{"actor": "Ada", "conditions": {"age": {"least": 1}}}]},
        {"facts": [{"actor": "Ada", "conditions": {"age": []}}]},
    ],
)
def test_the_schema_refuses_a_faulty_case(case, validator):
    assert not validator("case").is_valid(case)
