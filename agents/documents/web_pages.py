"""The text of a web page."""

import re
from html.parser import HTMLParser

from lexhorn.grammar.source import InputError


class WebPage(HTMLParser):
    """Courts' sites give judgments as web pages, often under the name `.doc`."""

    BLOCKS = frozenset(("p", "div", "br", "tr", "li", "h1", "h2", "h3", "h4"))
    UNSEEN = frozenset(("script", "style", "title", "xml"))

    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self.seen = True

    @classmethod
    def text_of(cls, html: str, name: str) -> str:
        page = cls()
        page.feed(html)
        page.close()
        if not (text := "\n".join(filter(None, map(str.strip, "".join(page.parts).split("\n"))))):
            raise InputError(f"{name}: holds no text")
        return text

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.seen = self.seen and tag not in self.UNSEEN
        self.parts.append("\n" if tag in self.BLOCKS else " " if tag == "td" else "")

    def handle_endtag(self, tag: str) -> None:
        self.seen = self.seen or tag in self.UNSEEN
        self.parts.append("\n" if tag in self.BLOCKS else "")

    def handle_data(self, data: str) -> None:
        if self.seen:
            self.parts.append(re.sub(r"(?<=[!-~])\s+(?=[!-~])", " ", data).replace("\n", ""))
