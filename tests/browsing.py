"""A person at the web page."""

import json

from serving import PATIENCE
from support import ROOT

from lexhorn.agents.proceedings.transcript import Checkpoint, Issue, Point, Seat, Transcript, Turn

TOKEN = "a-token-for-the-tests"
MARKUP = "<img src=x onerror=alert(1)><script>alert(2)</script><b>bold</b>"
THEFT = (ROOT / "statutes/prc/examples/disputed-theft.txt").read_text(encoding="utf-8")
TRANSCRIPT = Transcript(
    kind="debate",
    seats=[Seat(id=side, role=side, side=side) for side in ("prosecution", "defence")],
    issues=[Issue(id="I1", question="What was the watch worth?", options=["much", "little"])],
    turns=[
        Turn(number=1, seat="prosecution", phase="opening", points=[Point(id="P1", text=f"It was gold. {MARKUP}")]),
        Turn(number=2, seat="defence", phase="opening", points=[Point(id="D1", answers="P1", text="It was brass.")]),
    ],
    checkpoints=[Checkpoint(after_turn=2, issue="I1", position="little", confidence=70)],
)


class Reader:
    def __init__(self, page, url, token):
        self.page, self.faults, self.requests = page, [], []
        page.set_default_timeout(PATIENCE * 1000 / 6)
        page.context.on("request", lambda request: self.requests.append(request.url))
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("dialog", lambda dialog: (self.faults.append(dialog.message), dialog.dismiss()))
        page.on("console", self._logged)
        if token:
            page.add_init_script(
                f"origin === {url!r} && sessionStorage.setItem('lexhorn.token', {json.dumps(token)!r})"
            )
        self.verdict, self.dialog, self.alert = (page.locator(each) for each in (".verdict", "dialog", ".problem"))

    def _logged(self, message):
        """A refusal is logged too, and the tests provoke those. A breach of the policy is not one."""
        if message.type == "error" and not message.text.startswith("Failed to load resource"):
            self.faults.append(message.text)

    def button(self, name):
        within = self.dialog if self.dialog.count() else self.page
        return within.get_by_role("button", name=name, exact=isinstance(name, str))

    def link(self, name):
        return self.page.get_by_role("link", name=name, exact=True)

    def paste(self, narrative):
        """A case may be given as data."""
        self.page.locator("#narrative").fill(narrative if isinstance(narrative, str) else json.dumps(narrative))
        self.page.locator(".start .primary").click()
        self.page.locator(".bench, .problem").wait_for()
        return self

    def fill(self, button, value, *, side=None):
        """Opens a claim's form, and saves it."""
        self.button(button).click()
        control = self.dialog.get_by_label("Value", exact=True).or_(self.dialog.locator("label > select"))
        if control.evaluate("control => control.tagName") == "SELECT":
            control.select_option(label=value)
        else:
            control.fill(value)
        if side:
            self.dialog.get_by_label(side).check()
        self.submit()

    def submit(self):
        self.dialog.locator(".primary").click()
        self.dialog.wait_for(state="detached")

    def row(self, label):
        return self.page.locator(".group tbody").filter(has=self.page.locator("th", has_text=label)).first

    def download(self, button):
        with self.page.expect_download() as started:
            self.button(button).click()
        return started.value.suggested_filename, started.value.path().read_bytes()

    def tab_to(self, target):
        """By the Tab key alone."""
        for _ in range(150):
            if target.evaluate("element => element === document.activeElement"):
                return
            self.page.keyboard.press("Tab")
        raise AssertionError(f"the keyboard never reaches {target}")

    def overflows(self):
        return self.page.evaluate("document.documentElement.scrollWidth > innerWidth")
