"""A narrative goes in, and comes back with its facts marked."""

import papers
from browsing import MARKUP, THEFT, TOKEN
from playwright.sync_api import expect
from support import fact

DROP = """([bytes, name]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
  document.querySelector("#narrative").dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
}"""


def test_the_token_is_asked_for_and_the_example_shows_both_sides(visit):
    reader = visit(token=None, locale="zh-CN")
    page = reader.page
    page.get_by_label("访问口令", exact=True).fill("不是口令")
    page.keyboard.press("Enter")
    expect(reader.alert).to_have_text("访问口令不正确。")
    page.get_by_label("访问口令", exact=True).fill(TOKEN)
    page.keyboard.press("Enter")

    page.locator(".example", has_text="沈舟").click()
    expect(reader.verdict).to_contain_text("盗窃罪")
    assert page.locator(".narrative").text_content().strip() == THEFT.strip()
    expect(page.locator("mark.defence")).to_contain_text("系从犯")
    expect(page.locator("mark.prosecution", has_text="86000元")).to_be_visible()
    alleged, pleaded = (
        reader.row("在共同犯罪中的作用").locator(f".claim.{side}") for side in ("prosecution", "defence")
    )
    expect(alleged).to_contain_text("主犯")
    expect(pleaded).to_contain_text("从犯")
    left, right = alleged.bounding_box(), pleaded.bounding_box()
    assert left["x"] + left["width"] <= right["x"] and abs(left["y"] - right["y"]) < left["height"]
    page.locator("mark.defence").click()
    expect(page.locator(".claim.lit")).to_contain_text("从犯")
    assert "_" not in page.locator(".panes").text_content()

    reader.button("English").click()
    expect(reader.row("Role")).to_contain_text("accessory")
    page.reload()
    expect(reader.verdict).to_contain_text("Guilty")
    assert page.locator("html").get_attribute("lang") == "en"
    assert not any(TOKEN in url for url in reader.requests)


def test_files_of_each_kind_are_read_and_a_bad_one_is_explained(visit):
    reader, text = visit(), papers.judgment()
    page = reader.page
    files = {
        "gbk.txt": text.replace("\n", "\r\n").encode("gbk"),
        "wide.txt": text.encode("utf-16"),
        "word.docx": papers.word(text),
        "printed.pdf": papers.pdf(papers.printed(text)),
    }
    for name, content in files.items():
        page.locator("#narrative").wait_for()
        if name.endswith(".txt"):
            page.evaluate(DROP, [list(content), name])
        else:
            with page.expect_file_chooser() as chooser:
                reader.button("Choose a file").click()
            chooser.value.set_files({"name": name, "mimeType": "", "buffer": content})
        expect(reader.row("Value")).to_contain_text("12,600 yuan")
        expect(page.locator("mark", has_text="12600元")).to_be_visible()
        reader.link("New case").click()

    reader.button("Read and decide").click()
    expect(reader.alert).to_contain_text("There is no text to read")
    page.evaluate(DROP, [list(b"\x89PNG\r\n"), "scan.png"])
    expect(reader.alert).to_contain_text("Run text recognition")
    expect(reader.alert).to_contain_text("scan.png")
    page.route("**/worksheet?*", lambda route: route.abort())
    expect(reader.paste("任何案情").alert).to_contain_text("The server cannot be reached")
    expect(page.locator("#narrative")).to_have_value("任何案情")


def test_marks_fall_on_their_words_after_wide_characters_and_where_words_recur(visit):
    narrative = "𠮷𠀀😀三月，𠮷某偷走一辆车，值4000元。𠀀四月，𠮷某偷走一辆车，值5000元。"
    facts = [
        fact("steal", actor="𠮷某", act=act, **stated) | {"quote": quote}
        for act, value in (("second", 5000), ("first", 4000))
        for quote, stated in (("𠮷某偷走一辆车", {"fault": "intent"}), (f"车，值{value}元", {"value": value}))
    ]
    page = visit().paste({"date": "2020-06-01", "narrative": narrative, "facts": facts}).page
    marks = page.locator("mark").evaluate_all("all => all.map(mark => [mark.textContent, mark.dataset.facts])")
    assert [(words, sorted(ids.strip("[]").replace('"', "").split(","))) for words, ids in marks] == [
        ("𠮷某偷走一辆", ["f3"]),
        ("车", ["f3", "f4"]),
        ("，值4000元", ["f4"]),
        ("𠮷某偷走一辆", ["f1"]),
        ("车", ["f1", "f2"]),
        ("，值5000元", ["f2"]),
    ]
    assert page.locator(".narrative").text_content() == narrative


def test_markup_stays_text_everywhere(visit, court):
    reader = visit().paste(THEFT.replace("一家数码店", MARKUP))
    page = reader.page
    expect(page.locator(".narrative")).to_contain_text(MARKUP)

    def assert_only_text():
        assert page.locator("main").locator("img, script, b:text-is('bold')").count() == 0

    assert_only_text()
    reader.link("New case").click()
    stolen = fact("steal", actor=MARKUP, fault="intent", value=5000) | {"quote": MARKUP}
    reader.paste({"id": MARKUP, "date": "2020-06-01", "region": MARKUP, "narrative": MARKUP, "facts": [stolen]})
    for place in ("mark", ".verdict h3", ".toolbar h1", ".warnings", ".quote q"):
        expect(page.locator(place).first).to_contain_text(MARKUP)
    reader.button("File and sign").click()
    for label in ("Your name", "Note"):
        page.get_by_label(label, exact=True).fill(MARKUP)
    reader.submit()
    expect(page.locator(".signatures p")).to_have_text(MARKUP)
    assert_only_text()
    assert b"<script>" not in reader.download("Judgment (web page)")[1]
    reader.link("Docket").click()
    expect(page.locator(".listing")).to_contain_text(MARKUP)
    assert_only_text()
    assert not any(url.endswith("/x") for url in reader.requests)

    # Even the page's own script could not make markup of it.
    assert "TrustedHTML" in page.evaluate("try { document.body.innerHTML = '<p>' } catch (error) { error.message }")
    reader.faults[:] = [fault for fault in reader.faults if "TrustedHTML" not in fault]
    assert court.http.get("/").headers["content-security-policy"].startswith("default-src 'none'; script-src 'self';")
