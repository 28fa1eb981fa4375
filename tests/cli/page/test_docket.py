"""What is downloaded, filed and signed, and what the docket shows of it."""

import io
import json
import re

import docx
from browsing import MARKUP, THEFT
from playwright.sync_api import expect
from support import fact


def test_the_corrected_ruling_is_what_is_downloaded_filed_and_signed(visit, court):
    reader = visit().paste(THEFT)
    page = reader.page
    reader.fill("Finding on Value", "91234")
    reader.button("Edit the number, dates and region").click()
    page.get_by_label("Case number").fill("浙01刑初9号")
    reader.submit()

    name, word = reader.download("Judgment (Word)")
    assert name == "浙01刑初9号-judgment.docx"
    assert "沈舟" in "".join(paragraph.text for paragraph in docx.Document(io.BytesIO(word)).paragraphs)
    certificate = reader.download("Certificate")[1]
    assert court.http.post("/v1/verify", content=certificate).json()["verified"]
    assert {"value": "91234 yuan"} in [each["conditions"] for each in json.loads(certificate)["result"]["facts"]]

    reader.button("File and sign").click()
    page.get_by_label("Your name").fill("123")
    reader.button("Sign").click()
    expect(reader.alert).to_have_text("Give the name of the person who signs.")
    page.get_by_label("Your name").fill("林岚")
    reader.submit()
    expect(page.locator(".signatures")).to_contain_text("林岚: agrees")
    expect(reader.row("Value")).to_contain_text("91,234 yuan")
    expect(page.locator("button.claim")).to_have_count(0)
    assert json.loads(reader.download("Certificate")[1]) == json.loads(certificate)

    reader.button("Sign off").click()
    page.get_by_label("Your name").fill("林岚")
    page.get_by_label("I disagree").check()
    reader.submit()
    expect(page.locator(".signatures li")).to_have_count(2)
    (listed,) = court.http.get("/v1/docket", params={"case": "浙01刑初9号"}).json()["items"]
    assert [(one["person"], one["agrees"]) for one in listed["sign_offs"]] == [("林岚", True), ("林岚", False)]

    reader.link("Docket").click()
    expect(page.locator(".listing tr", has_text="浙01刑初9号").locator(".signature")).to_have_text("林岚: disagrees")
    reader.link(f"Ruling {listed['id']}").click()
    reader.button("Open a copy to correct").click()
    expect(reader.button(re.compile("Correct Value, Court"))).to_contain_text("91,234")


def test_the_docket_is_paged_and_filtered(visit, court):
    for value in range(21):
        case = {"id": "series", "date": "2020-06-01", "facts": [fact("steal", fault="accident", value=value)]}
        court.http.post("/v1/docket", json=case).raise_for_status()
    reader = visit("#/docket")
    page, rows = reader.page, reader.page.locator(".listing tbody tr")
    page.get_by_label("Case number").fill("series")
    reader.button("Filter").click()
    expect(page.locator(".pager")).to_contain_text("1–20 of 21")
    reader.link("Older").click()
    expect(rows).to_have_count(1)
    page.get_by_label("Sign-off").select_option(label="Signed")
    reader.button("Filter").click()
    expect(page.locator(".empty")).to_contain_text("No ruling matches")
    page.evaluate("location.hash = '#/docket/9999'")
    expect(reader.alert).to_contain_text("There is no such page or record")


def test_a_transcript_is_shown_with_its_style_and_as_text(visit):
    reader = visit("#/docket")
    reader.link("Transcripts").click()
    reader.link("Transcript 1").click()
    frame = reader.page.frame_locator("iframe")
    expect(frame.locator("#point-P1")).to_contain_text(MARKUP)
    expect(frame.locator("figure svg")).to_be_visible()
    expect(frame.locator("#point-P1 .said")).to_have_css("white-space", "pre-wrap")
    frame.locator("#point-D1 a").click()
    expect(frame.locator("#point-P1:target")).to_be_visible()


def test_a_job_for_the_models_is_followed_to_its_end_or_stopped(visit):
    """The server has no model, so the job's replies are given here."""
    reader = visit()
    page, states, cancelled = reader.page, [], []

    def job(route):
        if route.request.method == "DELETE":
            cancelled.append(route.request.url)
        route.fulfill(json={"id": 7, "state": "running", "done": 3} | (states.pop(0) if states else {}))

    page.route("**/glossary?*", lambda route: route.fulfill(json=route.fetch().json() | {"models": True}))
    page.route("**/v1/jobs/*", job)
    page.reload()
    debate = reader.paste(THEFT).button("Have the models debate it")
    debate.click()
    expect(reader.dialog).to_contain_text("so far: 3")
    with page.expect_response(lambda reply: reply.request.method == "DELETE"):
        reader.button("Stop").click()
    assert cancelled[0].endswith("/v1/jobs/7")

    states += [{}, {"state": "failed", "error": "no such key"}]
    expect(debate).not_to_have_attribute("aria-busy", "true")
    debate.click()
    expect(reader.alert).to_contain_text("no such key")
    states += [{}, {"state": "done", "result": {"transcript": 1}}]
    debate.click()
    expect(page.locator("h1")).to_have_text("Transcript 1")
