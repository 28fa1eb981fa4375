"""Facts are corrected, findings made and questions answered, and the ruling follows."""

import json
import re

import pytest
from browsing import THEFT
from playwright.sync_api import expect
from support import fact

HEAVY, LIGHT = "Statutory rangefixed term 3 years to 10 years", "Statutory rangesurveillance"
WORKSHEET = "**/v1/page/worksheet?*"


def theft(*facts):
    return {"date": "2023-04-09", "region": "CN-ZJ", "facts": list(facts)}


def test_a_correction_a_dispute_and_a_finding_each_move_the_ruling(visit):
    reader = visit().paste(theft(fact("steal", fault="intent", value=86000)))
    page, value = reader.page, reader.row("Value")
    expect(reader.verdict).to_contain_text(HEAVY)
    reader.fill(re.compile("Correct Value"), "２，０００")
    expect(reader.verdict).to_contain_text("Not guilty")
    reader.button("Undo").click()
    expect(reader.verdict).to_contain_text(HEAVY)

    reader.button(re.compile("Correct Value")).click()
    page.get_by_label("Value", exact=True).last.fill("a lot")
    reader.button("Save").click()
    expect(reader.alert).to_contain_text("Write it in digits")
    reader.button("Cancel").click()

    reader.fill("Finding on Value", "5.2万元", side="Defence")
    expect(value.locator(".claim.prosecution")).to_have_text("86,000 yuan")
    expect(value.locator(".claim.defence")).to_have_text("52,000 yuan")
    expect(reader.verdict).to_contain_text(LIGHT)
    expect(page.locator(".views .prosecution")).to_contain_text("3 years to 10 years")
    expect(page.locator(".views .defence")).not_to_contain_text("10 years")
    reader.fill("Value: Answer", "90000")
    expect(reader.verdict).to_contain_text(HEAVY)
    expect(value.locator(".displaced")).to_have_count(2)
    expect(page.locator(".part.open")).not_to_contain_text("Value")

    reader.button(re.compile("Correct Value, Court")).click()
    page.get_by_label("How well it is known").select_option("range")
    page.get_by_label("Upper limit").fill("1000")
    reader.submit()
    expect(value.locator(".claim.court")).to_contain_text("≤ 1,000 yuan")
    expect(reader.verdict).to_contain_text("Not guilty")
    reader.button(re.compile("Correct Value, Court")).click()
    reader.button("Remove").click()
    expect(reader.verdict).to_contain_text(LIGHT)
    expect(page.locator(".claim.court")).to_have_count(0)


def test_a_finding_on_one_fact_does_not_find_that_the_act_took_place(visit):
    reader = visit().paste(theft(fact("steal", fault="intent", value=86000)))
    reader.fill("Finding on The act took place", "no", side="Defence")
    expect(reader.verdict).to_contain_text("Undetermined")
    reader.fill("Finding on Value", "90000")
    expect(reader.row("Value").locator(".claim.court")).to_contain_text("90,000")
    expect(reader.verdict).to_contain_text("Undetermined")
    reader.button("The act took place: No").click()
    expect(reader.verdict).to_contain_text("Not guilty")
    reader.fill(re.compile("Correct The act took place, Court"), "yes")
    expect(reader.verdict).to_contain_text(HEAVY)
    reader.button(re.compile("Correct The act took place, Court")).click()
    reader.button("Remove").click()
    expect(reader.verdict).to_contain_text("Undetermined")
    expect(reader.row("Value").locator(".claim.court")).to_contain_text("90,000")


def test_a_late_answer_never_replaces_a_newer_one(visit):
    reader = visit().paste(
        theft(
            fact("steal", side="prosecution", fault="intent", value=86000),
            fact("steal", side="defence") | {"occurred": False},
        )
    )
    page, held = reader.page, []
    page.route(WORKSHEET, lambda route: held.append(route), times=1)
    reader.button("The act took place: No").click()
    expect(reader.button("File and sign")).to_be_disabled()
    reader.button("The act took place: Yes").click()
    expect(reader.verdict).to_contain_text(HEAVY)

    late = held[0].fetch()
    assert late.json()["people"][0]["verdict"] == "not_guilty"
    with page.expect_event("requestfinished"):
        held[0].fulfill(response=late)
    assert json.loads(reader.download("Case file")[1])["facts"][-1]["occurred"] is True
    expect(reader.verdict).to_contain_text(HEAVY)


def test_the_proof_unfolds_to_a_quote_and_the_chart_is_to_scale(visit):
    reader = visit().paste(THEFT)
    page = reader.page
    article = page.locator(".reasons > .proof > li", has_text="Article 264").first
    quote = article.locator("li:has(> details > summary:has-text('Fault is intent')) button.quote").first
    expect(quote).to_be_hidden()
    article.locator("summary", has_text="Theft").first.click()
    article.locator("summary", has_text="Fault is intent").first.click()
    quote.click()
    expect(page.locator("mark.lit")).to_have_text("窃得相机一台、镜头两只")

    def months(mark, edge=0.5):
        box, axis = mark.bounding_box(), page.locator(".chart .grid").bounding_box()
        return (box["x"] + box["width"] * edge - axis["x"]) / axis["width"] * 120

    statutory, lawful = page.locator(".bar.statutory"), page.locator(".bar.lawful").last
    assert [months(statutory, 0), months(statutory, 1), months(lawful, 0)] == pytest.approx([36, 120, 6], abs=0.5)
    assert sorted(map(months, page.locator(".dot.similar").all())) == pytest.approx([42, 60], abs=0.5)
    reader.fill("Role: Answer", "principal")
    expect(quote).to_be_visible()
    assert months(lawful, 0) == pytest.approx(36, abs=0.5)
    years, rest = re.search(
        r"Recommended sentencefixed term (\d+) years(?: (\d+) month)?", reader.verdict.text_content()
    ).groups()
    assert months(page.locator(".dot.recommended")) == pytest.approx(12 * int(years) + int(rest or 0), abs=0.5)
    page.get_by_text("Similar cases (2)").click()
    expect(page.locator("ul.similar")).to_contain_text("fixed term 3 years 6 months")

    article.get_by_role("link").click()
    expect(page.get_by_label("In force on")).to_have_value("2023-04-09")
    expect(page.locator(".reading h2")).to_contain_text("盗窃罪")


def test_a_case_is_entered_by_hand_with_two_defendants(visit):
    reader = visit()
    page = reader.page
    reader.button("Enter facts by hand").click()
    expect(page.locator(".ruling-pane")).to_contain_text("There is nothing to decide yet")
    for name in ("Ada", "Ben"):
        reader.button("Add an act").click()
        page.get_by_label("Defendant").last.fill(name)
        page.get_by_role("searchbox").fill("盗窃财物")
        reader.submit()
    page.locator(".people button", has_text="Ben").click()
    reader.fill("Fault: Answer", "intent")
    reader.button("Add a fact: Steal").click()
    page.get_by_role("searchbox").fill("value")
    reader.button("Next").click()
    page.get_by_label("Value", exact=True).last.fill("2500")
    reader.submit()
    reader.button(re.compile("Set the region")).first.click()
    page.get_by_label("Region").last.select_option(label="Beijing")
    reader.submit()
    expect(page.locator(".people button")).to_have_text(["AdaUndetermined", "BenGuilty"])
    reader.button("Edit: Steal").click()
    reader.button("Remove this act").click()
    expect(reader.verdict).to_contain_text("Ada")


def test_facts_in_conflict_are_marked_until_one_goes(visit):
    reader = visit().paste(theft(fact("steal", fault="intent", value=86000), fact("steal", value=100)))
    expect(reader.verdict).to_contain_text("cannot all be true")
    expect(reader.row("Value").locator(".clash")).to_have_count(2)
    reader.button("Correct Value, Undisputed: 100 yuan").click()
    reader.button("Remove").click()
    expect(reader.verdict).to_contain_text(HEAVY)


def test_the_keyboard_alone_reads_finds_and_signs(visit):
    reader = visit()
    page, keys = reader.page, reader.page.keyboard
    reader.tab_to(page.locator(".example", has_text="沈舟"))
    keys.press("Enter")
    finding = reader.button("Finding on Value")
    reader.tab_to(finding)
    keys.press("Enter")
    expect(page.get_by_label("Value", exact=True).last).to_be_focused()
    keys.type("5000\n")
    expect(reader.verdict).to_contain_text(LIGHT)
    expect(finding).to_be_focused()
    expect(page.locator("#announcer")).to_contain_text("沈舟: Guilty")
    reader.tab_to(reader.button("File and sign"))
    keys.press("Space")
    keys.type("Lin Lan\n")
    expect(page.locator(".signatures")).to_contain_text("Lin Lan: agrees")


def test_every_view_fits_a_phone(visit):
    reader = visit(viewport={"width": 360, "height": 700}, has_touch=True, locale="zh-CN").paste(THEFT)
    page = reader.page
    page.locator(".jumps button", has_text="裁断").tap()
    expect(reader.verdict).to_be_in_viewport()
    page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
    views = {"docket": ".filters", "transcripts": ".listing", "law?article=264": ".reading h2", "playground": ".editor"}
    for address, ready in ({"case": ".verdict", "new": ".example"} | views).items():
        page.evaluate("address => { location.hash = `#/${address}` }", address)
        page.locator(ready).first.wait_for()
        assert not reader.overflows(), address
