"""The audit's figures, on whole judgments with seeded errors."""

from briefs import THEFT

from lexhorn.agents.verification import redteam
from lexhorn.agents.verification.auditing import audit
from lexhorn.agents.verification.redteam import red_team


def test_the_figures_in_the_manual_hold_on_the_35_whole_judgments(shared, prc):
    drafts = {path.name: path.read_text("utf-8") for path in sorted(shared.glob("cases/*/full-text/*.txt"))}
    report = red_team(drafts, prc, shared / "law")
    assert report.drafts == 35 and report.overall.seeded > 400
    assert report.overall.rate >= 0.884 and report.overall.rate_with_source >= 0.95
    assert all(report.kinds[kind].rate >= 0.97 for kind in ("offence", "paragraph", "quote", "instrument"))
    citations = report.unaltered["citations"]
    assert citations.fail_rate < 0.05 and citations.unverified < 0.05 * citations.verified


def test_a_figure_stated_once_is_counted_apart_until_the_record_gives_it(shared, prc):
    drafts = {"brief": "他拿走现金4200元。"}
    alone, beside = (red_team(drafts, prc, shared / "law", with_record=given).overall for given in (False, True))
    assert [(c.seeded, c.caught, c.unverified) for c in (alone, beside)] == [(3, 0, 3), (3, 3, 0)]


def test_an_audit_that_fails_the_same_things_whatever_the_draft_catches_nothing(shared, prc, monkeypatch):
    always = audit(THEFT.replace("第二百六十四条", "第二百六十三条"), prc)
    monkeypatch.setattr(redteam, "audit", lambda *_, **__: always)
    overall = red_team({"theft": THEFT}, prc, shared / "law").overall
    assert always.failed and overall.seeded > 0 and overall.caught == 0
