"""The words of an account by where they stand to the defendant, and the classifier that weighs them."""

from dataclasses import replace

import numpy as np
import pytest

from lexhorn.agents.models.roles import Role, with_victim_accused
from lexhorn.agents.models.weights import Roles, packed, read_weights
from lexhorn.agents.reader import read_narrative
from lexhorn.agents.weight_files import READER, weights_path
from lexhorn.grammar.source import InputError

ROLES = Roles(np.array([2, 5, 9], np.int32), np.array([3.0, 4.0, 1.0]), np.array([1.0, -2.0, 7.0]), 0.5)


def matcher(pack, narrative):
    return read_narrative(narrative, pack).account.matcher


def buckets(pack, narrative):
    return Role(matcher(pack, narrative), "林某").buckets.tolist()


def test_the_same_clauses_differ_by_who_acts_in_them(prc):
    first, second, deed = "被告人林某到了，", "苏某到了，", "撬开房门，拿走现金。"
    assert buckets(prc, first + second + deed) != buckets(prc, second + first + deed)


def test_what_people_are_called_is_no_sign(prc):
    assert buckets(prc, "被告人林某推了被害人苏某。") == buckets(prc, "被告人林某推了苏某。")


@pytest.mark.parametrize(
    ("told", "turned"),
    [
        ("被告人林某拦住被害人苏某，抢走苏某的包。", "林某拦住被告人苏某,抢走苏某的包;"),
        ("被告人林某伙同苏某甲殴打被害人苏某。", "林某伙同苏某甲殴打被告人苏某;"),
        ("被告人林某某殴打被害人林某。", None),
        ("被告人林某拦住被害人，抢走一个包。", None),
        ("被告人林某拦住被害人林某，抢走一个包。", None),
    ],
)
def test_a_victim_takes_the_defendants_place(prc, told, turned):
    assert with_victim_accused(matcher(prc, told)) == turned


@pytest.mark.parametrize(("ids", "odds"), [([2, 5], -0.5), ([1, 2, 5, 7, 12], -0.5), ([12], 0.5), ([], 0.5)])
def test_only_known_buckets_count(ids, odds):
    assert ROLES.odds(np.array(ids, np.int32)) == pytest.approx(odds)


def saved(pack, folder, roles):
    weights = read_weights(weights_path(pack, READER))
    (folder / READER).write_bytes(packed(replace(weights, text=replace(weights.text, roles=roles))))
    return folder / READER


def test_a_file_may_hold_no_roles(prc, tmp_path):
    assert read_weights(saved(prc, tmp_path, None)).text.roles is None


def test_damaged_roles_are_refused(prc, tmp_path):
    with pytest.raises(InputError, match="is damaged"):
        read_weights(saved(prc, tmp_path, replace(ROLES, weights=np.array([1.0, np.nan, 7.0]))))
