"""A drafted judgment gets the audit that any brief gets."""

from support import ROOT

from lexhorn.adjudicator.case_files import load_case
from lexhorn.agents.judge.drafting import draft_judgment
from lexhorn.agents.pipeline import decide


def test_a_draft_is_audited_and_tells_its_reviewer_what_was_found(prc):
    case = load_case(ROOT / "statutes/prc/examples/mdma-sale.txt")
    judgment = draft_judgment(case, decide(case, prc), prc)
    assert judgment.audit and any("引用、数字和日期的核查" in block.text for block in judgment.blocks)
    assert ("347", "verified") in [(each.article, each.status) for each in judgment.audit.citations]
    assert ("1000元", "verified") in [(each.written, each.status) for each in judgment.audit.figures]
