"""What programs are written against. Each line of `public_interface.txt` is a promise: add lines, and remove none."""

import inspect
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from support import ROOT, THEFT, fact, law
from typer.main import get_command

from lexhorn import adjudicator, agents
from lexhorn.adjudicator import Case, InputError, certify, load_pack, verify
from lexhorn.agents import decide, draft_judgment, explain, load_document, rendered
from lexhorn.cli.main import application
from lexhorn.cli.server.app import create_app
from lexhorn.cli.server.court import Court
from lexhorn.cli.server.guard import Admission

PROMISED = ROOT / "tests/public_interface.txt"


def names():
    for package in (adjudicator, agents):
        for name in package.__all__:
            yield f"{package.__name__}.{name}"
            if inspect.isfunction(found := getattr(package, name)):
                for place, each in enumerate(inspect.signature(found).parameters.values()):
                    where = "keyword" if each.kind == each.KEYWORD_ONLY else place
                    yield f"{package.__name__}.{name}({where}: {each.name}{'=' * (each.default is not each.empty)})"


def flags(command, called="lexhorn"):
    yield called
    yield from (f"{called} {flag}" for option in command.params for flag in option.opts if flag.startswith("-"))
    for name, inner in getattr(command, "commands", {}).items():
        yield from flags(inner, f"{called} {name}")


def routes(pack):
    for path, methods in create_app(Court(pack, 1, 1), Admission()).openapi()["paths"].items():
        for method, operation in methods.items():
            yield f"{method.upper()} {path}"
            queries = (each["name"] for each in operation.get("parameters", ()) if each["in"] == "query")
            yield from (f"{method.upper()} {path}?{name}" for name in queries)


@pytest.fixture
def town(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return load_pack(write("town.law", law(THEFT)))


def test_the_names_flags_and_routes_are_those_promised(town):
    offered = {*names(), *flags(get_command(application())), *routes(town)}
    promised = set(PROMISED.read_text(encoding="utf-8").splitlines())
    assert not promised - offered, "these were promised:\n" + "\n".join(sorted(promised - offered))
    assert not offered - promised, f"add these to {PROMISED.name}:\n" + "\n".join(sorted(offered - promised))


def test_every_name_and_route_is_in_the_manual(town):
    python, serving = ((ROOT / "site/docs" / name).read_text("utf-8") for name in ("python.md", "serving.md"))
    assert [name for name in (*adjudicator.__all__, *agents.__all__) if f"`{name}" not in python] == []
    assert [route for route in routes(town) if re.split("[ ?]", route)[1] not in serving] == []


@pytest.mark.parametrize("page", ["README.md", "site/docs/python.md"])
def test_the_example_runs(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    (example,) = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
    exec(example, variables := {})
    assert variables["result"].defendants[0].charges == ["贩卖毒品罪"]


def test_a_ruling_is_explained_only_by_its_own_pack(town, prc):
    with pytest.raises(InputError, match="another pack"):
        explain(decide(Case.from_data({"facts": [fact("steal")]}), town), prc)


def test_threads_get_what_one_thread_gets(town, prc):
    def disputed(number):
        acts = [fact("steal", act=name, value={"min": number, "max": 900 * number}) for name in "ab"]
        return Case.from_data({"date": "2020-06-01", "facts": acts}), town

    def everything(work):
        case, pack = work
        result = decide(case, pack)
        checked = verify(certify(result, pack), pack)
        assert (checked.verified, checked.same_pack) == (True, True)
        return result, explain(result, pack), rendered(draft_judgment(case, result, pack), "md")

    work = [(load_document(ROOT / "statutes/prc/examples/mdma-sale.txt"), prc)] * 3 + [*map(disputed, range(1, 30))]
    with ThreadPoolExecutor(8) as threads:
        together = list(threads.map(everything, work))
    assert together == list(map(everything, work))
