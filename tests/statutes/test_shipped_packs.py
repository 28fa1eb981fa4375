"""The written cases of every shipped pack, and the PRC pack against the official list of charges."""

import csv
import json
import re
from collections import defaultdict

import cn2an
import pytest
from support import ROOT

from lexhorn.adjudicator.case_files import read_documents
from lexhorn.cli.testing import find_cases, run_trial

PRC = ROOT / "statutes/prc"


@pytest.mark.parametrize("path", find_cases(str(PRC), None), ids=lambda path: str(path.relative_to(PRC)))
def test_the_written_prc_cases(prc, path):
    trials = [run_trial(document, str(path), prc) for document in read_documents(path)]
    assert trials
    assert [trial.message for trial in trials if trial.ending != "passed"] == []


def test_the_written_us_cases(lexhorn):
    ran = lexhorn("test", "us-drugs")
    assert ran.code == 0, ran.out


@pytest.fixture
def listed(lexhorn, shared):
    """What `list --json` shows under each cited article, on the first day of Amendment XII."""
    entries = defaultdict(list)
    for entry in json.loads(lexhorn("list", "--json", "--on", "2024-03-01").out):
        entries[entry["id"].partition(".")[0]].append(entry)
    return entries


def test_every_official_charge_stands_under_its_article(listed, shared):
    with (shared / "law/prc/charges.tsv").open(encoding="utf-8") as table:
        official = {row["charge"]: row["article"] for row in csv.DictReader(table, delimiter="\t")}
    ours = {(charge, id) for id, entries in listed.items() for entry in entries for charge in entry["charges"]}
    assert len(official) == 483
    assert {charge for charge, _ in ours} == set(official)
    assert {(charge, id) for charge, id in official.items() if id in listed} <= ours


def stated_terms(text):
    """The bounds in months of each fixed term, read apart from the `range-missing` gate."""

    def months(words, absent):
        return cn2an.cn2an(words.replace("两", "二")) * 12 if words else absent

    years = "([一二两三四五六七八九十]+)年"
    for low, high, exact in re.findall(f"(?:(?:{years}以上)?(?:{years}以下)?|{years})有期徒刑", text):
        if low or high or exact:
            yield months(low or exact, 6), months(high or exact, 180)


def test_every_prison_range_in_the_text_is_a_clause(listed, shared, prc):
    text = (shared / "law/prc/criminal-law.md").read_text(encoding="utf-8")
    numeral, missing, seen = "[零一二三四五六七八九十百]+", [], 0
    for number, extra, body in re.findall(rf"^第({numeral})条(?:之({numeral}))? (.*?)(?=^第|\Z)", text, re.M | re.S):
        id = "-".join(str(cn2an.cn2an(part)) for part in (number, extra) if part)
        if cn2an.cn2an(number) < int(prc.first_offence):
            continue
        # An article that only sets penalties, as 383 does for 382, is met in the offences that pin it.
        heading = f"第{number}条{'之' + extra if extra else ''}"
        pinning = [e for entries in listed.values() for e in entries if f"criminal-law {heading}" in e["sources"]]
        own = [entry for entry in listed.get(id, ()) if entry["charges"]]
        spans = [span for entry in own or pinning for clause in entry["clauses"] for span in clause["range"]]
        ours = {(span["min_months"], span["max_months"]) for span in spans if span["sanction"] == "fixed_term"}
        # A term that someone has been sentenced to is a condition, as in 449, and not a penalty.
        terms = set(stated_terms(re.sub("被判处[^，]*?有期徒刑", "", body)))
        seen += len(terms)
        missing += [(id, term) for term in terms - ours]
    assert seen > 700
    assert missing == []
