"""A whole debate on llama.cpp. The model is too small to argue well, so nothing here is about who wins."""

import json

from debaters import HIGH, LOW, OPEN, case_data
from support import THEFT, law


def test_a_debate_runs_to_its_end_and_onto_the_docket(lexhorn, write, local_model, tmp_path, monkeypatch):
    monkeypatch.setenv("LEXHORN_MODEL_ATTEMPTS", "1")
    page, docket = tmp_path / "debate.html", ["--docket", tmp_path / "docket.sqlite"]
    given = [write("case.json", json.dumps(case_data())), "--pack", write("town.law", law(THEFT))]
    ran = lexhorn("debate", *given, *local_model.flags, "--length", 60, "--json", "--html", page, *docket)
    assert ran.code == 0, ran
    heard = json.loads(ran.out)
    turns, checkpoints = heard["transcript"]["turns"], heard["transcript"]["checkpoints"]
    points = [point for turn in turns[:6] for point in turn["points"]]
    assert len(turns) == 7 and [each["after_turn"] for each in checkpoints] == [2, 4, 6]
    assert points and all(point["position"] in (HIGH, LOW, OPEN) and point["cites"][0]["place"] for point in points)
    (decision,) = heard["decisions"]
    assert heard["changed"] == bool(heard["findings"]) == (decision["status"] == "installed")
    assert heard["assurance"]["shared"] == "model" and page.read_text("utf-8").count("<circle") == 3
    (shift,) = json.loads(lexhorn("shifts", *docket, "--json").out)["items"]
    assert shift["calls"] == len(local_model.requests) and shift["tokens"] == heard["usage"]["tokens"] > 0
