"""Word files, PDFs and pasted pages give the same text as the plain one, or a refusal that says what to do."""

import io
import zipfile

import pytest
from papers import judgment, pdf, printed, word

from lexhorn.agents.documents.files import text_of
from lexhorn.agents.documents.layout import layout_of
from lexhorn.agents.documents.lines import from_pages, unwrapped
from lexhorn.agents.documents.sections import split

W = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'


def zipped(content, name="word/document.xml"):
    with zipfile.ZipFile(saved := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return saved.getvalue()


FORMS = {
    "docx": lambda text: word(text),
    "pdf": lambda text: pdf(printed(text)),
    "pdf that only forbids printing": lambda text: pdf(printed(text), password=""),
    "copied from a pdf": lambda text: "\n".join(line for page in printed(text) for line in page[1:]).encode(),
    "web page": lambda text: f"<html><style>p{{}}</style><p>{text.replace(chr(10), '<p>')}</html>".encode("gbk"),
    "one line": lambda text: text.replace("\n", " ").encode(),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_parts(prc, form):
    plain, read = (split(text, layout_of(prc)) for text in (judgment(), text_of(FORMS[form](judgment()), "j")))
    assert "".join(read.narrative.split()) == "".join(plain.narrative.split())
    assert "价值人民币12600元" in read.narrative
    assert (read.judged, read.region) == (plain.judged, plain.region)


def test_printing_leaves_no_trace():
    pages = ["文书库\n货主称这批⻋轴于 2020 年入库，价值 12\n第 1 页 共 2 页", "文书库\n600 元，⽆⼈⼊⼾。\n2"]
    assert from_pages(pages) == "文书库\n货主称这批车轴于2020年入库，价值12600元，无人入户。\n"


def test_a_spaced_script_keeps_its_spaces():
    text = from_pages(["Ada took the goods from the\nharbour shed.\nPage 1 of 1"])
    assert text == "Ada took the goods from the harbour shed.\n"


def test_paragraphs_are_not_taken_for_printed_lines():
    assert unwrapped(judgment()) == judgment()


def test_a_table_is_read_where_it_stands():
    rows = [["时间", "物品", "价值（元）"], ["2021年3月2日", "电缆", "1800"], ["2021年3月9日", "", "2,400"]]
    assert text_of(word("前", rows, [["指控事实", "见上表"]], "后"), "t.docx").split("\n") == [
        "前",
        "2021年3月2日，物品电缆，价值1800元。",
        "2021年3月9日，价值2,400元。",
        "指控事实：见上表",
        "后",
    ]


def test_tracked_changes_are_accepted():
    runs = "<w:t>价值</w:t><w:del><w:r><w:delText>9</w:delText></w:r></w:del><w:ins><w:r><w:t>5元</w:t></w:r></w:ins>"
    assert text_of(zipped(f"<w:document {W}><w:body><w:p>{runs}</w:p></w:body></w:document>"), "t") == "价值5元"


def test_an_entity_reads_no_other_file(write):
    declared = f'<!DOCTYPE d [<!ENTITY e SYSTEM "{write("other.txt", "elsewhere").as_uri()}">]>'
    assert text_of(zipped(f"{declared}<w:document {W}><w:p><w:t>a&e;</w:t></w:p></w:document>"), "t") == "a"


REFUSED = {
    "a scan": (lambda: pdf([["第一页有字。"], None]), "page 2: a scan"),
    "blank pages": (lambda: pdf([[]]), "holds no text"),
    "unmapped fonts": (lambda: pdf([["\ue001\ue002\ue003"]]), "page 1: its fonts"),
    "a password": (lambda: pdf([["字"]], password="secret"), "an encrypted PDF"),
    "half a pdf": (lambda: pdf([["字"]])[:300], "a PDF that is damaged"),
    "too many pages": (lambda: pdf([[]] * 501), "limit of 500"),
    "an old doc": (lambda: b"\xd0\xcf\x11\xe0" + bytes(600), "save it as .docx"),
    "a locked docx": (lambda: b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "encrypted Office"),
    "rtf": (lambda: b"{\\rtf1 text}", "an RTF file"),
    "a photograph": (lambda: b"\xff\xd8\xff\xe0", "run OCR"),
    "a zip bomb": (lambda: zipped(bytes(30_000_000)), "limit of 20 MB"),
    "a workbook": (lambda: zipped("<a/>", "xl/workbook.xml"), "no Word document"),
    "half a docx": (lambda: word("字")[:900], "damaged Word file"),
    "broken xml": (lambda: zipped("<a>"), "damaged Word file"),
    "an empty docx": (lambda: word(""), "holds no text"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_what_cannot_be_read_is_refused(lexhorn, write, kind):
    content, cause = REFUSED[kind]
    ran = lexhorn("adjudicate", write("paper.bin", content()), "--pack", "us-drugs")
    assert (ran.code, ran.out) == (2, "")
    assert "paper.bin" in ran.err and cause in ran.err
