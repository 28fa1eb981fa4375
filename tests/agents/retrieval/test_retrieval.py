import json
import subprocess
import sys

import pytest
from support import pack_of

from lexhorn.agents.evaluation.gold import Offences
from lexhorn.agents.retrieval import dense
from lexhorn.agents.retrieval.search import retrieve
from lexhorn.grammar.source import InputError

OFFENCES = {
    "10": ("Theft", "steal", "takes the property of another"),
    "20": ("Arson", "burn", "sets fire to a building"),
    "30": ("Poaching", "hunt", "hunts protected animals"),
    "40": ("Bribery", "bribe", "pays an official for a favour"),
}
RULES = "".join(
    f'action {action} "{words}"\narticle {id} "{title}"\n  action {action}\n  norm prohibited\n'
    "  clause 1\n    penalty custody\n"
    for id, (title, action, words) in OFFENCES.items()
)


def articles(*arguments, **options):
    return [candidate.article for candidate in retrieve(*arguments, **options)]


def test_a_pack_with_no_cues_and_no_weights_is_searched_by_its_own_words():
    pack = pack_of(RULES)
    assert articles("Ada was paying officials of the port.", pack)[0] == "40"
    assert articles("Ada set a fire in two buildings.", pack, limit=1) == ["20"]


@pytest.mark.parametrize("text", ["", "!!!", "\ud800", "无"])
def test_a_text_that_matches_nothing_gives_the_offences_in_order(text):
    assert articles(text, pack_of(RULES)) == [*OFFENCES]


def test_a_pack_with_no_offence_has_no_candidate():
    assert retrieve("Ada ran.", pack_of("action run\n")) == []


def test_each_suspect_has_their_own_ranking(prc):
    text = "被告人林某在夜市窃取摊主的手机一部，价值4000元。被告人郑某明知该手机是赃物，仍以600元收购并转卖。"
    assert retrieve(text, prc, suspect="林某")[0].actions[0] == "steal"
    assert articles(text, prc, suspect="郑某")[0] == "312"


def test_a_true_offence_is_in_the_top_ten_for_97_percent_of_dev_judgments(shared, prc):
    cases = [json.loads(line) for line in (shared / "cases/dev/judgments.jsonl").read_text("utf-8").splitlines()]
    offences = Offences(prc)
    hits = [bool(offences.among(case["expect"]["cited"]) & {*articles(case["narrative"], prc)}) for case in cases]
    assert sum(hits) / len(hits) >= 0.97


def test_embeddings_that_are_turned_off_are_not_imported():
    script = """
import sys
from lexhorn.agents.retrieval.search import retrieve
from lexhorn.compiler.load import load_pack
assert retrieve("sold heroin", load_pack("us-drugs"))
assert not {"torch", "sentence_transformers"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_a_named_model_without_the_extra_is_an_error_and_no_model_is_not(monkeypatch):
    monkeypatch.setattr(dense, "find_spec", lambda name: None)
    monkeypatch.delenv(dense.VARIABLE)
    assert dense.chosen_model() is None
    monkeypatch.setenv(dense.VARIABLE, "some/model")
    with pytest.raises(InputError, match=r"lexhorn\[dense\]"):
        dense.chosen_model()


@pytest.mark.skipif(dense.find_spec("sentence_transformers") is None, reason="needs the extra lexhorn[dense]")
def test_embeddings_find_what_shares_no_word_with_the_pack(monkeypatch, tmp_path):
    told = {"She torched his barn, which went up in flames.": "20", "他在山里射杀了两只珍稀的鹿。": "30"}
    assert [articles(text, pack_of(RULES))[0] for text in told] == ["10", "10"]
    monkeypatch.delenv(dense.VARIABLE)
    monkeypatch.setenv("LEXHORN_CACHE", str(tmp_path))
    # The second pack reads the vectors that the first one stored.
    assert [articles(text, pack_of(RULES))[0] for text in told] == [*told.values()]
    assert len([*tmp_path.glob("embeddings/*.vectors")]) == 1
    monkeypatch.setenv(dense.VARIABLE, str(tmp_path))
    with pytest.raises(InputError, match="cannot be loaded"):
        retrieve("anything", pack_of(RULES))
