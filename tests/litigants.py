"""Invented suits under the by-law of briefs.py, and scripted replies for every seat of a moot court."""

import json
import re
from datetime import date
from functools import cache
from itertools import count

from lexhorn.agents.moot.court import Court
from lexhorn.agents.moot.suits import Suit
from lexhorn.compiler.load import load_pack

TITLE = "《青溪镇市集条例》"
STALL = {
    "id": "stall",
    "complaint": "2021年3月1日，被告租下原告在渡口的摊位。\n被告连续半月不开张，请求收回摊位，并付摊位费600元。",
    "defence": "被告那半个月因病住院，有诊所的单据。\n摊位不应收回。",
}
NIGHT = {"id": "night", "complaint": "被告的夜市摊位欠照明费90元，请求补缴。", "defence": "夜市的灯一直是坏的。"}
GOOSE = {"id": "goose", "complaint": "A goose ate my lettuces.", "defence": "Your gate was open."}
LOAN = {
    "id": "loan",
    "complaint": "2021年3月1日，原告借给被告阿波100000元，月利率3%，约定2022年3月1日还清。请求判令阿波偿还借款及利息。",
    "defence": "阿波只是代人收款，而且已经还了30000元。",
}
# By hand: the ceiling is 4 × 3.85% = 15.4% a year, and two years at that on 97,000 are 29,876.
LOAN_CASE = {
    "date": "2021-03-01",
    "judged": "2023-03-01",
    "parameters": {"lpr": {"2021-01-01 to 2023-12-31": "3.85%"}},
    "facts": [
        {"actor": "阿波", "conditions": {"filed_on": "2022-09-01"}},
        {
            "actor": "阿波",
            "action": "borrow",
            "conditions": {
                "note_amount": 100000,
                "interest_withheld": 3000,
                "monthly_rate": "3%",
                "due_on": "2022-03-01",
            },
        },
    ],
}
KINDS = {
    "strategy": "plan",
    "disputes": "disputes",
    "points": "argument",
    "own": "reflection",
    "award": "ruling",
    "order": "ruling",
    "I1": "belief",
    "words": "statement",
    "answer": "answer",
    "logical_rigour": "verdict",
}


@cache
def lending():
    return load_pack("prc-lending")


def court(sources=None, **keys):
    return Court(lending(), sources, **{"on": date(2023, 3, 1), "rounds": 1} | keys)


def suit(data=STALL, **keys):
    return Suit.from_data(data | keys)


def lines(*rows):
    return "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)


def kind_of(request):
    return next((kind for key, kind in KINDS.items() if key in request.schema["properties"]), None)


def side_of(request):
    found = re.search(r"You (?:are|were) the (plaintiff|defendant)", request.prompt)
    return found and found[1]


def asked(server, kind, side=None):
    return [r for r in server.requests if kind_of(r) == kind and side in (None, side_of(r))]


def point(text, **keys):
    return {"points": [{"issue": "I1", "passages": ["C1"], "text": text} | keys]}


def reflection(**keys):
    return {
        "own": {"situation": "收回摊位", "lesson": "先问摊主为何停业"},
        "opponent": {"situation": "收回摊位", "lesson": "对方用单据说话"},
        "case": {
            "background": "摊位久不开张",
            "category": "租赁",
            "keywords": ["摊位"],
            "quick_response_points": ["查停业天数"],
            "response_directions": ["主张因病停业"],
        },
        "provisions": [],
        "search": "-",
    } | keys


def bench_of(other=None, **own):
    """A handler. Each reply is by its kind, and may be a function of the request."""
    numbers = count()
    finding = {"I1": {"reasons": "单据可信。", "favours": "defendant", "confidence": 80}}

    def ruling(request):
        award = {"principal": 97000, "interest": 29876, "yearly_percent": 15.4}
        return finding | ({"award": own.get("award", award)} if "award" in request.schema["properties"] else order)

    order = {"order": "驳回原告的请求。"}
    replies = {
        "plan": lambda request: {"strategy": f"secret of the {side_of(request)}", "search": "摊位"},
        "statement": {"words": "请法庭公断。"},
        "disputes": {"disputes": [{"question": "摊位应否收回？", "favours": "plaintiff", "confidence": 55}]},
        "argument": lambda _: point(" ".join(f"word{next(numbers)}" for _ in range(4))),
        "belief": {"I1": {"reasons": "尚难分晓。", "favours": "plaintiff", "confidence": 51}},
        "ruling": ruling,
        "reflection": reflection(),
    } | own

    def handler(request):
        reply = replies.get(kind_of(request), other)
        return reply(request) if callable(reply) else reply

    return handler
