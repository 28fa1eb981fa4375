"""The bench's arithmetic and blindness. A scripted model here says nothing of how well a lawyer does."""

import re
from itertools import count

import pytest
from litigants import GOOSE, NIGHT, TITLE, asked, bench_of, court, point, reflection, suit

from lexhorn.agents.moot.bench.chance import interval, sign_test
from lexhorn.agents.moot.bench.contests import DIMENSIONS, contest
from lexhorn.agents.moot.bench.lineup import lineup
from lexhorn.agents.moot.bench.questions import Question, examine
from lexhorn.agents.moot.lawyers import Lawyer
from lexhorn.agents.moot.memories import Experience, Memories
from lexhorn.agents.moot.training import train

FEE = Question.from_data(
    {"question": "集日的摊位费是多少？", "options": ["二十元", "三十元"], "answer": "b", "kind": "fee"}
)
OTHER = Question.from_data({"question": "Who?", "options": {"b": "Bo", "a": "Ada"}, "answer": "A", "kind": "who"})
SEASONED = Lawyer("seasoned", Memories(experience=[Experience(lesson="摊位 PRIVATE-NOTE")]))
NOVICE = Lawyer("novice")


def test_each_lawyer_has_only_its_own_stores(scripted, records, law):
    lessons = bench_of(reflection=lambda r: reflection(provisions=[f"{TITLE}第三条"] * ("照明费" in r.prompt)))
    list(train([suit(GOOSE), suit(NIGHT)], court(law), scripted(lessons).gateway(), records))
    compared = lineup(records, "first", retrieval=True, sizes=[1, 2], ablate=True)
    assert {each.name: each.memories.counts() for each in compared.lawyers} == {
        "base": (0, 0, 0),
        "retrieval": (0, 0, 0),
        "evolved": (1, 4, 2),
        "evolved on 1": (0, 2, 1),
        "evolved without provisions": (0, 4, 2),
        "evolved without experience": (1, 0, 2),
        "evolved without cases": (1, 4, 0),
    }
    assert [rival.name for _, rival in compared.pairings] == ["base", "retrieval", "evolved on 1", *["base"] * 3]
    server = scripted(lambda request: {"answer": "B" if "雨天减半" in request.prompt else "A"})
    scores = examine([FEE, OTHER], compared.lawyers, court(law), server.gateway)
    assert [score.right for score in scores] == [1, 2, 2, 1, 1, 2, 2]
    assert [(s.by_kind, s.better, s.worse) for s in scores[:2]] == [
        ({"fee": 0, "who": 1}, 0, 0),
        ({"fee": 1, "who": 1}, 1, 0),
    ]
    assert len([request for request in server.requests if "Who?" in request.prompt]) == 1


def test_the_key_is_never_shown_and_no_answer_is_wrong(scripted):
    server = scripted(lambda _: {"answer": "Z"})
    staged = FEE.model_copy(update={"background": "BACKGROUND", "focus": "FOCUS", "record": "RECORD"})
    questions = [staged, staged.model_copy(update={"answer": "A"})]
    [score] = examine(questions, [NOVICE], court(), lambda: server.gateway(attempts=1))
    one, other = (request.prompt for request in server.requests)
    assert one == other and all(word in one for word in ("BACKGROUND", "FOCUS", "RECORD"))
    assert (score.right, score.unanswered) == (0, 2)


def test_options_are_shown_in_the_order_of_their_letters():
    assert list(OTHER.shown["options"].items()) == [("A", "Ada"), ("B", "Bo")]


def test_chance_by_known_values():
    assert interval(5, 10) == pytest.approx((0.2366, 0.7634), abs=1e-4)
    assert (sign_test(5, 0), sign_test(3, 3), sign_test(0, 0)) == (0.0625, 1, 1)


def contested(scripted, verdict, pairing=(SEASONED, NOVICE)):
    numbers = count()

    def argument(request):
        return point(f"{'SHARP' if 'PRIVATE-NOTE' in request.prompt else 'dull'} n{next(numbers)}")

    def judged(request):
        return {"reasons": "-", **dict.fromkeys(DIMENSIONS, verdict(request.prompt))}

    server = scripted(bench_of(argument=argument, verdict=judged))
    [result] = contest([suit()], [pairing], court(), lambda: server.gateway(attempts=1))
    return result.dimensions["logical_rigour"].model_dump(exclude={"p"}, exclude_defaults=True), server


def by_merit(prompt):
    return "first" if re.search(r'"the advocate".*SHARP', prompt.partition("The second hearing")[0]) else "second"


@pytest.mark.parametrize(
    ("verdict", "pairing", "counts"),
    [
        (by_merit, (SEASONED, NOVICE), {"win": 2}),
        (by_merit, (NOVICE, SEASONED), {"loss": 2}),
        (lambda _: "first", (SEASONED, NOVICE), {"tie": 2, "unstable": 2}),
        (lambda _: "tie", (SEASONED, NOVICE), {"tie": 2}),
        (lambda _: "both", (SEASONED, NOVICE), {"unjudged": 2}),
    ],
)
def test_a_win_must_hold_in_both_orders(verdict, pairing, counts, scripted):
    tally, _ = contested(scripted, verdict, pairing)
    assert {key: number for key, number in tally.items() if number} == counts


def test_the_evaluator_is_blind_to_who_argued(scripted):
    _, server = contested(scripted, by_merit)
    verdicts = asked(server, "verdict")
    assert len(verdicts) == 4 and {request.role for request in verdicts} == {"evaluator"}
    for hidden in ("seasoned", "novice", "PRIVATE-NOTE", "secret of", "scripted"):
        assert not any(hidden in request.prompt for request in verdicts)
