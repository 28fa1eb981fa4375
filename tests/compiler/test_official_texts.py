"""Pins, figures and the ledger, against an invented code."""

import json
import re
from fractions import Fraction

import pytest

from lexhorn.compiler.gates.numerals import figures_in, searchable
from lexhorn.compiler.quantities import BUILT_IN_UNITS

TEXT = """\
# 镇规
第一条 本规约为全镇而设。
第二条 取人货物值三万元的，处三年以下徒刑；
持械的，处三年以上十年以下徒刑。
第二条之一 夜间喧哗的，予以告诫。
"""
PACK = """\
pack town
  currency yuan
sanction prison "徒刑" from 6 months to 15 years
unit 元 is 1 yuan
unit 年 is 1 year
action steal
  value: money
  armed: boolean
article 2
  source "town" "第二条"
  > 取人货物值三万元的
  action steal
  condition value >= 30_000 yuan
  norm prohibited
  clause 1
    otherwise
    penalty prison up to 3 years
  clause 2
    when armed
    penalty prison from 3 years to 10 years
skip "states a purpose"
  source "town" "第一条"
"""


@pytest.fixture
def town(lexhorn, write):
    """Pins the pack, changes it or the text, and runs a command on them."""

    def run(command, *flags, pack=("", ""), text=("", "")):
        sources, path = write("texts/town.md", TEXT).parent, write("town.law", PACK)
        assert lexhorn("pin", path, "--sources", sources).code == 0
        write("town.law", path.read_text().replace(*pack))
        write("texts/town.md", TEXT.replace(*text))
        return lexhorn(command, path, "--sources", sources, *flags)

    return run


def codes(ran):
    return re.findall(r"\[([a-z-]+)\]$", ran.out, re.MULTILINE)


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({}, []),
        ({"text": ("，", ", ")}, []),
        ({"text": ("告诫", "训诫")}, []),
        ({"text": ("持械", "结伙")}, ["pin"]),
        ({"pack": ("30_000", "3000")}, ["figure"]),
        ({"pack": ("to 10 years", "to 7 years")}, ["figure", "range-missing"]),
        ({"pack": ("from 3 years to", "up to")}, ["range-missing"]),
        ({"pack": ("取人货物", "取人财物")}, ["quote"]),
        ({"pack": ("30_000 yuan", '3000 yuan\n  waive figure "3000: by custom"')}, []),
        ({"pack": ("30_000 yuan", '3000 yuan\n  waive figure "by custom"')}, ["figure", "waiver"]),
        ({"pack": ("30_000 yuan", '3000 yuan\n  unofficial "by custom"')}, []),
    ],
)
def test_the_text_gates(town, change, expected):
    ran = town("check", **change)
    assert (codes(ran), ran.code) == (expected, int(bool(expected)))


def test_a_missing_provision_is_named(town):
    assert "no line of town starts with 第九条" in town("check", pack=("第一条", "第九条")).out


def test_the_ledger(town):
    ran = town("ledger", "--json", pack=("  action steal\n", '  omits "night"\n  action steal\n'))
    standings = [(entry["provision"], entry["standing"]) for entry in json.loads(ran.out)]
    assert standings == [("第一条", "nothing to formalise"), ("第二条", "partly"), ("第二条之一", "missing")]
    assert ran.code == 1


def test_the_official_text_stands_beside_the_rule(town):
    assert "> 持械的" in town("list").out


@pytest.mark.parametrize(
    ("text", "amounts"),
    [
        ("一千零五十", [1050]),
        ("二十五万", [250_000]),
        ("一亿五千万", [150_000_000]),
        ("1.5万", [15_000]),
        ("零点五", [Fraction(1, 2)]),
        ("百分之三十", [Fraction(3, 10)]),
        ("二千克", [2]),
        ("$10,000 or twenty years", [10_000, 20]),
        ("第一百三十三条之一第二款", []),
    ],
)
def test_figures_in_a_text(text, amounts):
    assert list(dict.fromkeys(figure.amount for figure in figures_in(searchable(text), BUILT_IN_UNITS))) == amounts
