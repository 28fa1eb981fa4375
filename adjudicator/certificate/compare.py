"""A result against what follows from its obligations."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from lexhorn.adjudicator.certificate.document import ArticleResult, Defendant, Result
from lexhorn.adjudicator.certificate.hearing import Inquiry
from lexhorn.adjudicator.certificate.rules import Article
from lexhorn.adjudicator.literals import quoted

ARTICLE_KEYS = ("status", "clauses", "governing", "at_worst", "range", "barred")
NOTHING: dict[str, Any] = {"range": [], "articles": {}, "excluded": [], "convicted": [], "law_of": {}}


def differences(result: Result, inquiries: Sequence[Inquiry]) -> Iterator[str]:
    findings: dict[str, dict[str | None, dict[str, Any]]] = {}
    for inquiry in inquiries:
        findings.setdefault(inquiry.defendant, {})[inquiry.view] = inquiry.findings
    for defendant in result.defendants:
        for key, stated, proved in _pairs(defendant, findings[defendant.name]):
            if stated != proved:
                said, shown = (json.dumps(value, ensure_ascii=False, default=str)[:200] for value in (stated, proved))
                yield f"{quoted(defendant.name)}, {key}: the result has {said}, but the facts and rules give {shown}"


def _pairs(stated: Defendant, by_view: dict[str | None, dict[str, Any]]) -> Iterator[tuple[str, Any, Any]]:
    proved, written = NOTHING | by_view[None], stated.model_dump()
    yield from ((key, written[key], proved[key]) for key in ("verdict", "range"))
    yield "views", written["views"], {view: found for view, found in by_view.items() if view}
    yield "articles", sorted(article.id for article in stated.articles), sorted(proved["articles"])
    yield "excluded", sorted(exclusion.id for exclusion in stated.excluded), sorted(proved["excluded"])
    for article in written["articles"]:
        if found := proved["articles"].get(article["id"]):
            for key in ARTICLE_KEYS:
                default = ArticleResult.model_fields[key].default
                yield f"article {article['id']}, {key}", article[key], found.get(key, default)
    yield (
        "governing",
        stated.governing,
        {id: a["governing"] for id, a in proved["articles"].items() if "governing" in a},
    )
    for proof in (proof for entry in (*written["articles"], *written["excluded"]) for proof in entry["proof"]):
        yield f"the day of the law for {quoted(proof['act'])}", proof["law_of"], proved["law_of"].get(proof["act"])
    names = (next((c for c in stated.charges if _may_name(c, a)), _full_name(a)) for a in proved["convicted"])
    extra = (charge for charge in stated.charges if any(_may_name(charge, a) for a in proved["convicted"]))
    yield "charges", sorted(stated.charges), sorted({*names, *extra})


def _full_name(article: Article) -> str:
    return next(iter(article.charges), article.title or article.id)


def _may_name(charge: str, article: Article) -> bool:
    """The article's charge, perhaps less some of its `naming` parts and the marks between them."""
    if not article.namings:
        return charge == _full_name(article)
    fixed = _full_name(article)
    for part in article.namings:
        fixed = fixed.replace(part, "", 1)
    return _is_within(charge, _full_name(article)) and _is_within(re.sub(r"[\W_]", "", fixed), charge)


def _is_within(short: str, long: str) -> bool:
    rest = iter(long)
    return all(char in rest for char in short)
