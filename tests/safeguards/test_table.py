"""The table names code and tests that exist. `make safeguards` shows that each test fails without its safeguard."""

import ast

import pytest
from safeguards.table import SWITCHES, around, safeguards
from support import ROOT


def test_each_row_has_one_switch():
    assert [each.id for each in safeguards()] == list(SWITCHES)


@pytest.mark.parametrize("safeguard", safeguards(), ids=lambda each: each.id)
def test_a_row_s_code_and_test_exist_and_its_switch_still_fits(safeguard):
    assert around(ROOT / "tests" / safeguard.test_file, safeguard.test)[1].startswith("def test_")
    ast.parse(source := safeguard.switched_off())
    assert source != (ROOT / safeguard.file).read_text("utf-8")
