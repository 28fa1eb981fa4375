"""Three trials with reflection, on a real server. The model is too small to argue well, so only the path is tested."""

import json

from litigants import GOOSE, LOAN_CASE, lines

from lexhorn.adjudicator.docket import open_docket
from lexhorn.agents.moot.memories import memories_of
from lexhorn.agents.proceedings import Transcript

SUITS = [
    GOOSE | {"defence": "Your gate was open.《民法典》第一千二百四十五条"},
    {"id": "loan", "complaint": "Bo must repay my loan.", "defence": "The rate is too high.", "case": LOAN_CASE},
    {"id": "goat", "complaint": "A goat ate my lettuces.", "defence": "动物 did no damage."},
]


def test_the_lawyers_train_over_three_suits(local_model, lexhorn, write, tmp_path, shared):
    path, docket = write("suits.jsonl", lines(*SUITS)), tmp_path / "docket.sqlite"
    options = ["--rounds", 1, "--length", 30, "--on", "2023-03-01", "--sources", shared / "law", "--docket", docket]
    ran = lexhorn("moot", "train", path, *options, *local_model.flags)
    assert ran.code == 0 and ran.out.endswith("3 tried, 0 already learnt, 0 failed\n"), ran
    with open_docket(docket) as records:
        goose, loan, goat = (Transcript.model_validate(records.transcripts.get(n).content) for n in (1, 2, 3))
        learnt = [memories_of(records, name) for name in ("first", "second")]
    assert all(any(turn.phase == "argument" and turn.points for turn in t.turns) for t in (goose, loan, goat))
    assert "a principal of 97,000 yuan, and interest and charges of 29,876 yuan" in loan.outcome[0].lines[0]
    for memories in learnt:
        assert memories.counts()[1:] == (6, 3) and memories.provisions[0].article == "1245"
    recalled = json.dumps(learnt[0].provisions[0].text, ensure_ascii=False)
    assert any(recalled in request.prompt and "A goat" in request.prompt for request in local_model.requests)
