"""The law of any day, and the playground."""

from playwright.sync_api import expect
from support import fact

SELECTED = "area => area.value.slice(area.selectionStart, area.selectionEnd)"


def test_the_law_is_searched_and_read_on_any_day(visit):
    reader = visit("#/law", locale="zh-CN")
    page, text = reader.page, reader.page.locator(".reading")
    page.get_by_label("搜索").fill("第264条")
    expect(page.locator(".articles a").first).to_contain_text("第264条")
    reader.tab_to(page.locator(".articles a").first)
    for key in ("ArrowDown", "ArrowUp", "Enter"):
        page.keyboard.press(key)
    expect(text).to_contain_text("有期徒刑3年至10年")
    assert "_" not in text.inner_text()
    assert "死刑" not in text.inner_text()
    page.get_by_label("施行于").fill("2010-01-01")
    expect(text.locator("article > .outline")).to_contain_text("死刑")
    text.get_by_role("button", name="2011-05-01 起施行").click()
    expect(page.get_by_label("施行于")).to_have_value("2011-05-01")
    expect(text.locator("article > .outline")).not_to_contain_text("死刑")
    page.get_by_label("施行于").fill("1990-01-01")
    expect(reader.alert).to_contain_text("该条文在所选日期不生效")
    expect(page.locator(".index")).to_contain_text("没有符合条件的")


def test_a_draft_is_checked_as_it_is_typed_and_tried_on_a_case(visit):
    reader = visit("#/playground")
    page, draft = reader.page, reader.page.get_by_label("Draft rule")
    expect(page.locator(".passed")).to_contain_text("passes every check")
    reader.button("Decide under the draft").click()
    expect(reader.verdict).to_contain_text("prison 1 year to 3 years")

    sample = draft.input_value()
    draft.fill(sample.replace('"a cartload"\n    when total(weight)', '"a cartload"\n    when total(wieght)'))
    expect(page.locator(".finding.error")).to_contain_text("weight")
    expect(page.locator(".copy .error u")).to_have_text("wieght")
    expect(reader.verdict).to_have_count(0)

    draft.fill(sample.replace('weight: mass "of the fruit picked"', 'weight: mass "𠀀𠀀😀" presumed nonsense'))
    expect(page.locator(".copy .error u").first).to_have_text("nonsense")
    page.locator("button.finding").first.click()
    assert draft.evaluate(SELECTED) == "nonsense"

    draft.fill(sample.replace(">= 500 kg", "> 500 kg"))
    expect(page.locator(".passed")).to_be_visible()
    reader.button("Decide under the draft").click()
    expect(reader.verdict).to_contain_text("custody 1 month to 6 months")


def test_an_article_of_the_pack_is_changed_and_tried_on_the_open_case(visit):
    reader = visit().paste(
        {"date": "2023-04-09", "region": "CN-ZJ", "facts": [fact("steal", fault="intent", value=86000)]}
    )
    page, draft = reader.page, reader.page.get_by_label("Draft rule")
    # Compiling the whole pack once is enough.
    page.route("**/v1/check", lambda route: route.fulfill(json={"passed": True, "findings": []}))
    page.evaluate("location.hash = '#/law?article=264'")
    reader.button("Try a change in the playground").click()
    draft.fill(draft.input_value().replace("from 3 years to 10 years", "from 3 years to 9 years"))
    reader.button("Decide under the draft").click()
    expect(reader.verdict).to_contain_text("Statutory rangefixed term 3 years to 9 years")
    reader.link("Case").click()
    expect(reader.verdict).to_contain_text("Statutory rangefixed term 3 years to 10 years")
