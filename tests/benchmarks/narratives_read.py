"""Reading and deciding a narrative: against a TF-IDF classifier, and at ten times the length."""

import gc
import json
import math
import warnings
from contextlib import contextmanager
from functools import partial
from itertools import islice

import numpy as np
from measure import Disagreement, Row, agree, each, in_turns, shared
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import SGDClassifier, SGDRegressor
from sklearn.multiclass import OneVsRestClassifier
from sklearn.preprocessing import MultiLabelBinarizer

from lexhorn.adjudicator.case import Case
from lexhorn.agents.pipeline import decide
from lexhorn.cli.main import COLLECTOR_THRESHOLDS
from lexhorn.compiler.load import load_pack

FIRST_OFFENCE, GROUP = 102, 12
OCCASION = "{n}、2019年{month}月{day}日，被告人赵明在本市一家商店内，趁店员不备，窃取现金人民币{amount}元。\n"


def _cases(name, count=None):
    with shared(f"cases/{name}.jsonl").open(encoding="utf-8") as lines:
        return [json.loads(line) for line in islice(lines, count)]


def _offences(articles):
    return {article for article in articles if int(article.split("-")[0]) >= FIRST_OFFENCE}


class Baseline:
    """Characters and their pairs, with linear models for the articles and the months. A prediction is one product."""

    def __init__(self, cases):
        self.vectoriser = TfidfVectorizer(analyzer="char", ngram_range=(1, 2), min_df=3, sublinear_tf=True)
        texts, labels = self.vectoriser.fit_transform(case["narrative"] for case in cases), MultiLabelBinarizer()
        cited = labels.fit_transform(case["expect"]["cited"] for case in cases)
        months = [case["expect"]["defendants"][0].get("sentence", {}).get("months") or 0 for case in cases]
        timed = np.flatnonzero(months)
        with warnings.catch_warnings(action="ignore"):
            articles = OneVsRestClassifier(SGDClassifier(max_iter=5, random_state=0)).fit(texts, cited).estimators_
            term = SGDRegressor(max_iter=5, random_state=0).fit(texts[timed], np.log(np.take(months, timed)))
        self.articles, self.is_offence = labels.classes_, np.isin(labels.classes_, [*_offences(labels.classes_)])
        self.weights = np.column_stack([model.coef_.ravel() for model in (*articles, term)]).copy(order="C")
        self.biases = np.concatenate([model.intercept_ for model in (*articles, term)])

    def predict(self, narrative):
        (scores,) = self.vectoriser.transform([narrative]) @ self.weights + self.biases
        likeliest = np.argmax(np.where(self.is_offence, scores[:-1], -np.inf))
        return {self.articles[likeliest], *self.articles[scores[:-1] > 0]}, np.exp(scores[-1])


def _given(data):
    return Case.from_data({key: value for key, value in data.items() if key != "expect"})


@contextmanager
def _collecting_as_the_commands_do():
    usual = gc.get_threshold()
    gc.set_threshold(*COLLECTOR_THRESHOLDS)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


def against_baseline(quick):
    """The two sides may answer differently, so each must name one of the court's offences in most cases."""
    pack, fitted = load_pack("prc"), ("judgments",) if quick else ("judgments", "offences", "codefendants")
    baseline = Baseline([case for name in fitted for case in _cases(f"train/{name}")])
    cases = _cases("train/judgments", 5) if quick else _cases("dev/judgments")
    sides = {
        "Lexhorn": lambda data: decide(_given(data), pack).cited,
        "the baseline": lambda data: baseline.predict(data["narrative"])[0],
    }
    # Other narratives warm both up. The timed ones are each seen once, so no kept result serves twice.
    for data in _cases("train/judgments", 1 if quick else None):
        for side in sides.values():
            side(data)
    answers, costs = {name: [] for name in sides}, dict.fromkeys(sides, 0.0)

    def turn(name, number):
        group = cases[number * GROUP : (number + 1) * GROUP]
        costs[name] += each(lambda data: answers[name].append(sides[name](data)), group) * len(group)
        return 0

    # The figure is the mean, where the median of the turns would drop the slow narratives.
    with _collecting_as_the_commands_do():
        in_turns(math.ceil(len(cases) / GROUP), *(partial(turn, name) for name in sides))
    courts = [_offences(case["expect"]["cited"]) for case in cases]
    right = {name: sum(not c.isdisjoint(a) for c, a in zip(courts, answers[name], strict=True)) for name in sides}
    if 2 * min(right.values()) <= len(cases):
        raise Disagreement(f"of {len(cases)} narratives, the court's offence is named in {right}")
    ours, theirs = (cost / len(cases) for cost in costs.values())
    yield Row("reading and deciding a real narrative", "the TF-IDF baseline's prediction", ours, theirs, at_most=20)


def _thefts(count, seed):
    amounts = [2100 + 37 * n + seed for n in range(count)]
    told = (OCCASION.format(n=n + 1, month=1 + n // 4, day=1 + n % 4 * 7, amount=a) for n, a in enumerate(amounts))
    narrative = "被告人赵明，男，1990年3月4日出生。\n经审理查明：\n" + "".join(told)
    return Case.from_data({"judged": "2020-06-01", "region": "CN-BJ", "narrative": narrative}), amounts


def length(quick):
    pack, sizes = load_pack("prc"), (3, 30)
    for (case, amounts), clause in zip((_thefts(size, 99) for size in sizes), "12", strict=True):
        result = decide(case, pack)
        values = [fact.conditions["value"] for fact in result.facts if "value" in fact.conditions]
        agree("the amounts", values, [f"{amount} yuan" for amount in amounts])
        agree("the clause of theft", [result.defendants[0].governing], [{"264": clause}])

    def side(size):
        count = 1 if quick else 90 // size
        return lambda n: each(lambda case: decide(case, pack), [_thefts(size, 100 * n + k)[0] for k in range(count)])

    short, long = in_turns(1 if quick else 5, *map(side, sizes))
    yield Row("reading and deciding a narrative of 30 thefts", "one of 3", long, short, at_most=15)
