"""Numbers as judgments write them."""

from fractions import Fraction

ZEROS = str.maketrans(dict.fromkeys("〇○ΟOo", "零") | {"两": "二"})
DIGITS = str.maketrans("零一二三四五六七八九", "0123456789")


def number(text: str | None) -> Fraction:
    """Raises ValueError where the text is no number. An absent one is 0."""
    import cn2an

    text = (text or "0").replace(",", "").translate(ZEROS)
    if len(text) > 30:
        raise ValueError(text)
    # A year is written digit by digit.
    digits = text.translate(DIGITS)
    return Fraction(digits if digits.isdecimal() else str(cn2an.cn2an(text, "smart")))
