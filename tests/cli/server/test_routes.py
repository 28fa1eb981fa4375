import json

import pytest
from serving import served
from support import ROOT, fact

SETTLED = {"id": "c1", "date": "2020-06-01", "facts": [fact("steal", value=40_000)]}
OPEN = {"date": "2020-06-01", "facts": [fact("steal")]}
DISPUTED = {
    "date": "2020-06-01",
    "facts": [fact("steal", side="prosecution", value=40_000), fact("steal", side="defence", value=900)],
}
CLASH = {"date": "2020-06-01", "facts": [fact("steal", value=5), fact("steal", value=6)]}


@pytest.mark.parametrize(
    ("case", "view"), [(SETTLED, None), (OPEN, None), (CLASH, None), (DISPUTED, None), (DISPUTED, "prosecution")]
)
def test_a_result_is_the_commands(case, view, town, town_law, lexhorn):
    flags = ("--view", view) if view else ()
    printed = lexhorn("adjudicate", "-", "--pack", town_law, "--json", *flags, stdin=json.dumps(case)).out
    assert town.http.post("/v1/adjudicate", json=case, params=view and {"view": view}).json() == json.loads(printed)


@pytest.mark.parametrize("kind", ["application/json", "application/x-www-form-urlencoded", "text/plain"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "gbk", "utf-16"])
def test_a_body_is_read_as_a_file_is(kind, encoding, town):
    body = json.dumps({**SETTLED, "id": "案一"}, ensure_ascii=False, indent=1).replace("\n", "\r\n").encode(encoding)
    result = town.http.post("/v1/adjudicate", content=body, headers={"content-type": kind}).json()
    assert (result["case"], result["defendants"][0]["verdict"]) == ("案一", "guilty")


def test_a_figure_is_never_a_float(town):
    body = json.dumps(SETTLED).replace("40000", "999.99999999999999999999")
    assert town.http.post("/v1/adjudicate", content=body).json()["defendants"][0]["verdict"] == "not_guilty"


@pytest.mark.parametrize(
    ("route", "body", "said"),
    [
        ("adjudicate", "", "is empty"),
        ("adjudicate", '{"facts": [', "request.json:1:12: not valid JSON"),
        ("adjudicate", '{"date": "2020-01-01", "date": "2021-01-01"}', "`date` is given twice"),
        ("adjudicate", '{"facts": [{"actor": "A", "action": "stael"}]}', "did you mean steal"),
        ("adjudicate", "[" * 300, "nested deeper"),
        ("adjudicate?view=judge", json.dumps(SETTLED), "prosecution or defence"),
        ("why", '{"case": {"facts": [{"actor": "A", "action": "stael"}]}}', "case.facts[1].action"),
        ("why", json.dumps({"case": SETTLED, "defendant": "Bo"}), "the case has no `Bo`"),
        ("why-not", json.dumps({"case": SETTLED}), "article: is missing"),
        ("why-not", json.dumps({"case": SETTLED, "article": "99"}), "has no article"),
        ("test", json.dumps({"draft": "", "cases": [SETTLED, {**SETTLED, "expect": {"citd": []}}]}), "cases[2].expect"),
        ("diff", json.dumps({"draft": "article 10\n  action fly\n"}), "draft.law:2:10"),
        ("verify", "{}", "request.json"),
        ("jobs/batch", "\n\n", "a batch holds from 1"),
    ],
)
def test_bad_input_has_its_place_and_cause(route, body, said, town):
    reply = town.http.post(f"/v1/{route}", content=body, headers={"content-type": "application/json"})
    assert (reply.status_code, reply.json()["code"]) == (422, "input")
    assert said in reply.json()["error"]


@pytest.mark.parametrize("key", ["pack", "model", "api_base", "api_key", "docket", "sources"])
def test_a_request_names_no_path_address_or_key(key, town):
    for route, body in {"adjudicate": SETTLED, "why": {"case": SETTLED}, "check": {"draft": ""}}.items():
        assert "unknown key" in town.http.post(f"/v1/{route}", json={**body, key: "x"}).json()["error"]


@pytest.mark.parametrize("path", ["articles/99", "actions/fly", "docket/999999", f"docket/{10**30}", "jobs/0", "nil"])
def test_what_is_not_there(path, town):
    reply = town.http.get(f"/v1/{path}")
    assert (reply.status_code, set(reply.json())) == (404, {"error", "code"})


def test_the_law_and_its_facts(town):
    assert [a["id"] for a in town.http.get("/v1/articles").json()["articles"]] == ["10", "50"]
    assert [a["id"] for a in town.http.get("/v1/articles?q=ＴＨＥＦＴ&on=2020年6月1日").json()["articles"]] == ["10"]
    (theft,) = town.http.get("/v1/articles/theft").json()["articles"]
    facts = {fact["name"]: fact for fact in theft["facts"]}
    assert (facts["age"]["owner"], facts["age"]["presumed"], facts["value"]["type"]) == ("actor", "18", "money")
    assert facts["place"]["choices"]["home"] == ["住宅"]
    assert facts["value"] in town.http.get("/v1/actions/steal").json()["facts"]
    assert facts["age"] in town.http.get("/v1/pack").json()["actor_facts"]
    assert "on: " in town.http.get("/v1/articles?on=soon").json()["error"]


def test_questions(town):
    def asked(route, case, **keys):
        return town.http.post(f"/v1/{route}", json={"case": case, **keys}).json()

    small = {**SETTLED, "facts": [fact("steal", value=5)]}
    assert "at least 1,000 coins" in "\n".join(asked("why-not", small, article="10")["answers"][0]["lines"])
    assert "under 30,000 coins" in "\n".join(asked("why", SETTLED)["answers"][0]["lines"])
    question = asked("next-question", OPEN)["defendants"][0]["question"]
    assert (question["name"], question["action"], len(question["answers"])) == ("steal.value", "steal", 3)
    assert asked("next-question", OPEN, asked=["steal.value"])["defendants"][0]["question"] is None
    assert asked("next-question", SETTLED)["defendants"][0]["question"] is None


def test_a_certificate_verifies_until_it_is_altered(town):
    certificate = town.http.post("/v1/certificate", json=SETTLED).text
    checked = town.http.post("/v1/verify", content=certificate).json()
    assert (checked["verified"], checked["same_pack"]) == (True, True)
    assert not town.http.post("/v1/verify", content=certificate.replace("40000", "400")).json()["verified"]


def test_a_draft_is_checked_tested_and_compared(town, town_law):
    written = town.http.get("/v1/articles/10").json()["articles"][0]["written"]
    draft, before = written.replace(">= 1000 coins", ">= 500 coins"), town_law.read_text()
    assert town.http.post("/v1/check", json={"draft": draft}).json() == {"passed": True, "findings": []}
    (change,) = town.http.post("/v1/diff", json={"draft": draft}).json()["changes"]
    assert (change["article"], change["direction"]) == ("10", "harsher")
    case = change["witness"] | {"expect": {"cited": ["10"]}}
    tested = [town.http.post("/v1/test", json={"draft": text, "cases": [case]}).json() for text in (draft, written)]
    assert [each["passed"] for each in tested] == [True, False]
    assert not town.http.post("/v1/test", json={"draft": draft, "cases": [SETTLED]}).json()["passed"]
    assert town_law.read_text() == before


def test_findings_name_no_folder_of_the_server(town, town_law):
    reply = town.http.post("/v1/check", json={"draft": "actor\n  age: money\n\naction steal\n  worth: money\n"})
    assert not reply.json()["passed"]
    assert {finding["file"] for finding in reply.json()["findings"]} == {"draft.law", "town.law"}
    assert str(town_law.parent) not in reply.text


def test_the_docket_is_paged_and_signed(town):
    ids = [town.http.post("/v1/docket", json={**SETTLED, "id": "paged"}).json()["id"] for _ in range(3)]
    page = town.http.get("/v1/docket", params={"case": "paged", "limit": 2, "offset": 1}).json()
    assert (page["total"], [item["id"] for item in page["items"]]) == (3, [ids[1], ids[0]])
    assert town.http.post(f"/v1/docket/{ids[0]}/sign-offs", json={"person": " "}).status_code == 422
    assert town.http.post(f"/v1/docket/{ids[0]}/sign-offs", json={"person": "Reviewer", "agrees": False}).is_success
    (signature,) = town.http.get(f"/v1/docket/{ids[0]}").json()["sign_offs"]
    assert (signature["person"], signature["agrees"]) == ("Reviewer", False)


def test_a_bad_line_of_a_batch_spoils_no_other(town):
    body = "\n".join((json.dumps(SETTLED), "{", "", json.dumps({"id": "x", "facts": [fact("fly")]}), json.dumps(OPEN)))
    job = town.finished(town.http.post("/v1/jobs/batch", content=body).json())
    assert (job["state"], job["done"], job["total"]) == ("done", 4, 4)
    lines = town.http.get(f"/v1/jobs/{job['id']}/results").json()["items"]
    assert [(line["case"], line.get("error", "")[:15]) for line in lines[1:3]] == [
        (None, "request.jsonl:2"),
        ("x", "request.jsonl:4"),
    ]
    assert lines[::3] == [town.http.post("/v1/adjudicate", json=case).json() for case in (SETTLED, OPEN)]


def test_a_cancelled_batch_stops(town):
    long, short = (town.http.post("/v1/jobs/batch", json=[OPEN] * size).json() for size in (20_000, 1))
    assert town.http.delete(f"/v1/jobs/{long['id']}").json()["state"] == "cancelled"
    assert town.finished(short)["state"] == "done"
    assert town.job(long)["done"] < 20_000


def test_a_narrative_is_extracted_and_a_server_that_only_decides_writes_nothing(tmp_path, lexhorn):
    path = ROOT / "statutes/prc/examples/mdma-sale.txt"
    with served(tmp_path) as server:
        case = server.http.post("/v1/extract", content=path.read_bytes()).json()
        assert case == json.loads(lexhorn("extract", path, "--json").out)
        assert server.http.post("/v1/adjudicate", json=case).json() == json.loads(
            lexhorn("adjudicate", "-", "--json", stdin=json.dumps(case)).out
        )
    assert [file.name for file in tmp_path.iterdir()] == ["server.log"]


def test_a_rulings_documents_are_the_same_stored_or_not(town):
    case = {**SETTLED, "facts": [fact("steal", actor="<b>Ada</b>", value=40_000)]}
    stored = f"/v1/docket/{town.http.post('/v1/docket', json=case).json()['id']}"
    page = town.http.post("/v1/judgment", json={"case": case, "format": "html"})
    assert page.text == town.http.get(f"{stored}/judgment?format=html").text
    assert "&lt;b&gt;Ada" in page.text
    assert town.http.get(f"{stored}/judgment?format=docx").content.startswith(b"PK")
    assert town.http.post("/v1/verify", content=town.http.get(f"{stored}/certificate").content).json()["verified"]


def test_precedents_come_from_the_docket(tmp_path, town_law, lexhorn, write):
    told = {"cited": ["10"], "defendants": [{"name": "Ada", "sentence": {"sanction": "prison", "months": 40}}]}
    earlier = {**SETTLED, "id": "earlier", "facts": [fact("steal", value=50_000)], "expect": told}
    flags = "--pack", town_law, "--docket", tmp_path / "kept.sqlite"
    assert lexhorn("precedents", "import", write("earlier.jsonl", json.dumps(earlier)), *flags).code == 0
    with served(tmp_path, *flags) as server:
        (found,) = server.http.post("/v1/precedents", json={"case": SETTLED}).json()["precedents"]
    assert (found["case"], found["sentence"]["months"]) == ("earlier", 40)
