"""A judgment as Markdown, HTML or a Word document. Its text stays text in each."""

import io
import re
from importlib.resources import files
from typing import Any, Literal

from lexhorn.agents.judge.judgment import Judgment
from lexhorn.agents.phrases import printable

Format = Literal["md", "html", "docx"]
MEDIA_TYPES: dict[Format, str] = {
    "md": "text/markdown; charset=utf-8",
    "html": "text/html; charset=utf-8",
    "docx": "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
}
MARKDOWN = {"notice": "> **{}**", "title": "# {}", "heading": "## {}", "annex": "---\n\n## {}", "item": "- {}"}
# A bracket alone is no link, and the placeholders have many.
MARKUP = re.compile(r"[\\`*_<>&|~$]|(?<=\])[(\[:]|:(?=//)|(?<=www)\.|^[#+=-]|(?<=^\d)[.)](?= )|(?<=^\d\d)[.)](?= )")


def rendered(judgment: Judgment, format: Format) -> bytes:
    return {"md": _markdown, "html": _html, "docx": _docx}[format](judgment)


def _markdown(judgment: Judgment) -> bytes:
    blocks = []
    for block in judgment.blocks:
        # The number of an order is the one piece of a block that is meant as markup.
        number = found[0] if block.kind == "order" and (found := re.match(r"\d+\. ", block.text)) else ""
        text = number + MARKUP.sub(r"\\\g<0>", block.text.removeprefix(number))
        blocks.append(MARKDOWN.get(block.kind, "{}").format(text))
    return ("\n\n".join(blocks) + "\n").encode()


def _title(judgment: Judgment) -> str:
    title = next((block.text for block in judgment.blocks if block.kind == "title"), "")
    return f"{title} {printable(judgment.case or '')}".strip()[:200]


def _html(judgment: Judgment) -> bytes:
    from jinja2 import Environment

    source = files(__package__).joinpath("forms/judgment.html.jinja").read_text(encoding="utf-8")
    template = Environment(autoescape=True, trim_blocks=True).from_string(source)
    return template.render(language=judgment.language, title=_title(judgment), blocks=judgment.blocks).encode()


def _docx(judgment: Judgment) -> bytes:
    from docx import Document
    from docx.enum.text import WD_ALIGN_PARAGRAPH as Align
    from docx.shared import Mm, Pt, RGBColor

    chinese = judgment.language == "zh"
    size = 15 if chinese else 12
    document = Document()
    properties, page = document.core_properties, document.sections[0]
    properties.title, properties.author, properties.comments = _title(judgment), "Lexhorn", ""
    properties.content_status = "Draft"
    page.page_width, page.page_height, page.left_margin, page.right_margin = Mm(210), Mm(297), Mm(28), Mm(26)
    _set_fonts(document.styles["Normal"], size, chinese)
    sizes = {"notice": 10.5, "court": 22, "title": 26, "annex": 12, "item": 10.5}
    places = dict.fromkeys(("notice", "court", "title"), Align.CENTER) | dict.fromkeys(
        ("number", "signature"), Align.RIGHT
    )
    for block in judgment.blocks:
        # In the header, the mark of a draft is on every page.
        paragraph = page.header.paragraphs[0] if block.kind == "notice" else document.add_paragraph()
        if block.kind == "item":
            paragraph.style = document.styles["List Bullet"]
        run, layout = paragraph.add_run(block.text), paragraph.paragraph_format
        run.font.size, run.bold = Pt(sizes.get(block.kind, size)), block.kind in ("title", "heading", "order", "annex")
        layout.alignment, layout.page_break_before = places.get(block.kind), block.kind == "annex"
        layout.keep_with_next = block.kind in ("heading", "annex")
        if block.kind == "notice":
            run.font.color.rgb = RGBColor(0xAA, 0x11, 0x11)
            opening = document.add_paragraph()
            opening.alignment, opening.add_run(block.text).font.size = Align.CENTER, run.font.size
        elif chinese and block.kind in ("paragraph", "order"):
            layout.first_line_indent, layout.alignment, layout.space_after = Pt(2 * size), Align.JUSTIFY, Pt(0)
    stream = io.BytesIO()
    document.save(stream)
    return stream.getvalue()


def _set_fonts(style: Any, size: float, chinese: bool) -> None:
    from docx.oxml.ns import qn
    from docx.shared import Pt

    style.font.name, style.font.size = "Times New Roman", Pt(size)
    style.paragraph_format.line_spacing = 1.4 if chinese else 1.15
    # python-docx sets only the Latin font, and Word picks the other by the language.
    properties = style.element.rPr
    properties.rFonts.set(qn("w:eastAsia"), "FangSong")
    properties.append(properties.makeelement(qn("w:lang"), {qn("w:eastAsia"): "zh-CN"}))
