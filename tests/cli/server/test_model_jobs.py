from advocates import act, brief, counsel, said
from debaters import case_data, court
from scripted import HANG, Fault, in_turn
from serving import served, until
from support import fact

NARRATIVE = "On 1 June 2020 Ada took a watch worth 2000 coins from a shop."
THEFT = brief(act("steal", "Ada took a watch", said("value", "2000 coins", "worth 2000 coins")))
HOLDING = {
    "verdict": "guilty",
    "articles": ["10"],
    "sentence": {"sanction": "prison", "months": 7, "added": [{"sanction": "fine", "amount": 100}]},
    "reasons": "The watch was of some value.",
}
TOLD = {"case": {"date": "2020-06-01", "narrative": NARRATIVE}}


def test_a_server_without_models_takes_no_job_for_them(town):
    reply = town.http.post("/v1/jobs/debate", json=TOLD)
    assert (reply.status_code, reply.json()["code"]) == (409, "no-model")


def test_model_jobs_leave_records_fail_plainly_and_survive_a_kill(scripted, town_law, tmp_path):
    model = scripted(in_turn(HANG))
    flags = "--pack", town_law, *model.flags

    def start(kind, asked):
        return server.http.post(f"/v1/jobs/{kind}", json=asked).raise_for_status().json()

    with served(tmp_path, *flags, LEXHORN_MODEL_CACHE="off") as server:
        assert "case.facts[1]" in server.http.post("/v1/jobs/debate", json={"case": case_data(fact("fly"))}).text
        job = start("judgment", TOLD)
        until(lambda: model.requests and server.job(job)["done"])
        server.process.kill()

    model.handler = counsel(THEFT, other=HOLDING)
    with served(tmp_path, *flags, LEXHORN_MODEL_CACHE="off") as server:
        ended = server.finished(job)
        assert (ended["state"], ended["error"], ended["attempts"]) == ("done", None, 2)
        entry = server.http.get(f"/v1/docket/{ended['result']['ruling']}").json()
        assert len(entry["calls"]) == ended["done"] == ended["total"]
        assert {"prosecutor", "defence", "judge"} <= {call["role"] for call in entry["calls"]}
        assert HOLDING["reasons"] in server.http.get(f"/v1/docket/{entry['id']}/judgment").text

        read = server.finished(start("adjudicate", TOLD))["result"]
        assert server.http.get(f"/v1/docket/{read['ruling']}").json()["result"]["cited"] == ["10"]

        model.handler = court()
        debated = server.finished(start("debate", {"case": case_data()}))["result"]
        assert debated["debated"]
        page = server.http.get(f"/v1/transcripts/{debated['transcript']}/page")
        assert "<svg" in page.text
        assert page.headers["content-security-policy"].startswith("sandbox")

        model.handler = in_turn(Fault(401, "no such key"))
        failed = server.finished(start("adjudicate", TOLD))
        assert (failed["state"], "no such key" in failed["error"]) == ("failed", True)

        model.handler = in_turn(HANG)
        stuck = [start("adjudicate", TOLD) for _ in range(2)]
        until(lambda: all(server.job(job)["done"] for job in stuck))
        model.handler = counsel(THEFT)
        assert server.http.delete(f"/v1/jobs/{stuck[0]['id']}").json()["state"] == "cancelled"
        assert server.finished(start("adjudicate", TOLD))["state"] == "done"
    assert "watch" not in server.log.read_text()
