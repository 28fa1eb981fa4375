"""An invented judgment, and the files that a user might hold it in."""

import io

import docx
import pypdf
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject, NumberObject

HEADING = """\
浙江省青岚县人民法院
刑 事 判 决 书
（2021）浙0199刑初77号
公诉机关青岚县人民检察院。
"""
PARTY = "被告人祁远舟，男，1988年3月9日出生，修船工。"
PROCEDURE = """\
因涉嫌犯盗窃罪于2021年2月20日被刑事拘留。
辩护人闻溪，浙江岚桥律师事务所律师。
青岚县人民检察院以岚检刑诉（2021）70号起诉书指控被告人祁远舟犯盗窃罪，并提起公诉。
"""
ACCOUNT = (
    "经审理查明，2021年2月17日夜里，被告人祁远舟趁渔具行打烊后无人看守，从后院货架上窃得船用发动机一台，"
    "用板车运回自家船坞藏匿。经鉴定，这台发动机价值人民币12600元。"
)
# Read as facts, the reasoning would add a surrender and a second offence.
REASONING = """
本院认为，被告人祁远舟事后主动投案，如实供述，系自首；其另于2021年2月18日持刀捅伤被害人邱某致重伤二级一节，与本案无关。\
依照《中华人民共和国刑法》第二百六十四条、第六十七条第一款、第五十二、五十三条及《中华人民共和国刑事诉讼法》第十五条之规定，\
判决如下：
"""
VERDICT = "被告人祁远舟犯盗窃罪，判处有期徒刑一年零二个月，缓刑二年，并处罚金人民币4，000元。"
CLOSING = """
如不服本判决，可于十日内上诉。
审　判　员　岑望
二〇二一年五月二十日
附：所引条文
"""


def judgment(verdict=VERDICT, account=ACCOUNT):
    return HEADING + PARTY + PROCEDURE + account + REASONING + verdict + CLOSING


def word(*blocks):
    """A text is its paragraphs, and a list is a table's rows."""
    document = docx.Document()
    for block in blocks:
        if isinstance(block, str):
            for line in block.split("\n"):
                document.add_paragraph(line)
            continue
        table = document.add_table(len(block), len(block[0]))
        for row, cells in zip(table.rows, block, strict=True):
            for cell, text in zip(row.cells, cells, strict=True):
                cell.text = text
    document.save(saved := io.BytesIO())
    return saved.getvalue()


def printed(text, width=22, lines_a_page=7):
    """Pages of lines broken at the margin, under a running head and over a page number."""
    lines = [line[start : start + width] for line in text.split("\n") for start in range(0, len(line), width)]
    starts = range(0, len(lines), lines_a_page)
    return [["裁判文书库", *lines[n : n + lines_a_page], f"- {page} -"] for page, n in enumerate(starts, 1)]


def pdf(pages, password=None):
    """A page is its lines, or `None` for a picture."""
    writer = pypdf.PdfWriter()
    for lines in pages:
        page = writer.add_blank_page(595, 842)
        if lines is None:
            picture = _stream(b"\0", Subtype="/Image", Width=1, Height=1, BitsPerComponent=8, ColorSpace="/DeviceGray")
            resources, drawing = _entries(XObject=_entries(I=writer._add_object(picture))), "/I Do"
        else:
            font = _entries(Type="/Font", Subtype="/Type0", BaseFont="/STSong-Light", Encoding="/UniGB-UTF16-H")
            font[NameObject("/DescendantFonts")] = pypdf.generic.ArrayObject([_entries(Subtype="/CIDFontType0")])
            shown = "".join(f"<{line.encode('utf-16-be').hex()}> Tj 0 -20 Td " for line in lines)
            resources, drawing = _entries(Font=_entries(F=font)), f"BT /F 12 Tf 60 780 Td {shown}ET"
        page[NameObject("/Resources")] = resources
        page[NameObject("/Contents")] = writer._add_object(_stream(drawing.encode()))
    if password is not None:
        writer.encrypt(password, "owner")
    writer.write(saved := io.BytesIO())
    return saved.getvalue()


def _entries(**entries):
    kinds = {str: NameObject, int: NumberObject}
    return DictionaryObject({NameObject(f"/{k}"): kinds.get(type(v), lambda v: v)(v) for k, v in entries.items()})


def _stream(data, **entries):
    stream = DecodedStreamObject()
    stream.set_data(data)
    stream.update(_entries(**entries))
    return stream
