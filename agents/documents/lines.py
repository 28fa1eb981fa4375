"""Printed lines back to paragraphs."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

WIDE = "\u2e80-\u9fff\uff00-\uffef"
PAGE_NUMBER = re.compile(
    r"[-–—－·\s]*(?:[0-9]{1,4}(?:\s*/\s*[0-9]{1,4})?|(?:[第共]\s*[0-9]{1,4}\s*页[\s,，/]*){1,2}"
    r"|page(?:\s+[0-9]{1,4}(?:\s+of\s+[0-9]{1,4})?)?)[-–—－·\s]*",
    re.IGNORECASE,
)
GAP = re.compile(rf"(?<=[{WIDE}])[ \xa0]++(?=[{WIDE}0-9])|(?<=[0-9])[ \xa0]++(?=[{WIDE}])")
ENDS_A_SENTENCE = re.compile(r"(?:[。：:；;！？!?]|(?<![0-9])\.)[”\"）)]?$")
# A line of fewer columns than this, or than this share of the usual line, was not ended by the margin.
NARROWEST_PAGE, FULL_SHARE = 24, 0.75
# Fonts draw these radicals with the glyphs of whole characters, so PDFs give one for the other. NFKC knows the rest.
RADICALS = str.maketrans(
    "⺠⻁⻄⻅⻆⻉⻋⻓⻔⻘⻙⻚⻛⻜⻝⻢⻣⻤⻥⻦⻧⻨⻩⻬⻮⻰⻳⼾⾭⿈",
    "民虎西见角贝车长门青韦页风飞食马骨鬼鱼鸟卤麦黄齐齿龙龟户青黄",
)
LOOK_ALIKE = re.compile("[\u2e80-\u2fdf\uf900-\ufb06]")


def from_pages(pages: Sequence[str]) -> str:
    """Without page numbers, running heads, or the breaks and gaps that only the printing made."""
    lined = [[line for line in map(_tidy, page.splitlines()) if line] for page in pages]
    edges = Counter(line for lines in lined for line in {*lines[:2], *lines[-2:]})
    running = {line for line, count in edges.items() if count >= max(2, len(pages) - 1) and not _ends(line)}
    kept = []
    for lines in lined:
        for place, line in enumerate(lines):
            at_edge = place < 2 or place >= len(lines) - 2
            # The first sight of a running head may be the document's own title.
            if not (at_edge and (PAGE_NUMBER.fullmatch(line) or (line in running and lines is not lined[0]))):
                kept.append(line)
        if lines is lined[0] and len(kept) > 2 and kept[-1] in running:
            kept.pop()
    return _joined(kept)


def unwrapped(text: str) -> str:
    """Text that was copied from printed pages loses their breaks. Any other is left as it is."""
    lines = [line for line in map(str.strip, text.split("\n")) if line]
    long = [line for line in lines if _width(line) >= NARROWEST_PAGE]
    broken = sum(not _ends(line) for line in long)
    if broken < 3 or broken * 3 < len(long):
        return text
    return _joined([_tidy(line) for line in lines if not PAGE_NUMBER.fullmatch(line)])


def _joined(lines: Sequence[str]) -> str:
    widths = sorted(_width(line) for line in lines if not _ends(line))
    full = max(NARROWEST_PAGE, FULL_SHARE * widths[len(widths) * 3 // 4]) if widths else 0
    parts = []
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        if _ends(line) or (_width(line) < full and line[-1] not in "，、,"):
            parts += [line, "\n"]
        else:
            # A number may break at the margin, but only words in a spaced script had a space there.
            spaced = not re.search(f"[{WIDE}]", line[-12:] + following[:12])
            parts += [line, " " if spaced else ""]
    return "".join(parts)


def _tidy(line: str) -> str:
    line = LOOK_ALIKE.sub(lambda found: unicodedata.normalize("NFKC", found[0].translate(RADICALS)), line)
    return GAP.sub("", line.replace("\0", "")).strip()


def _ends(line: str) -> bool:
    return ENDS_A_SENTENCE.search(line[-3:]) is not None


def _width(line: str) -> int:
    return 2 * len(line) - len(line.encode("ascii", "ignore"))
