"""The one layout, reached from any spacing, with every comment kept."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import ROOT, THEFT, law

from lexhorn.grammar import formatter
from lexhorn.grammar.formatter import Unformattable, comments, format_source
from lexhorn.grammar.source import Source

LAYOUTS = {
    "spaces": (
        'article  1"T"\n\tcondition(a+b )*2>=- 5g and x in( p ,q)and total (this. v where y)>50 %*z-1\n',
        'article 1 "T"\n  condition (a + b) * 2 >= -5 g and x in (p, q) and total(this.v where y) > 50% * z - 1\n',
    ),
    "choices": ('actor\n    p : one  of a ( "甲  #" ,"乙" ) , b\n', 'actor\n  p: one of a("甲  #", "乙"), b\n'),
    "comments inside an expression": (
        "article 1\n condition a#first\n# second\n       or b     # third  \n",
        "article 1\n  condition a  #first\n    # second\n    or b  # third\n",
    ),
    "a comment inside a phrase": ("sanction s up\n       to 1 year # c\n", "sanction s up\n  to 1 year  # c\n"),
    "a continuation that looks like a quotation": (
        "article 1\n condition a\n     > 5 # c\n",
        "article 1\n  condition a\n    > 5  # c\n",
    ),
    "nested continuations": (
        "article 1\n condition a\n  or (b\n   and c)\n  or d\n",
        "article 1\n  condition a\n    or (b\n      and c)\n    or d\n",
    ),
    "headings and titles": (
        'action a,\n b\n "title"\n x: boolean\n',
        'action a,\n    b\n  "title"\n  x: boolean\n',
    ),
    "quotations": (
        "article 1\n    >甲，  乙 # 丙,\n      >\n    norm permitted",
        "article 1\n  > 甲，  乙 # 丙,\n  >\n  norm permitted\n",
    ),
    "full width": (
        "actor\n\u3000年龄：integer　presumed　１８　“年，𠀀”＃注，\n",
        'actor\n  年龄: integer presumed 18 "年，𠀀"  ＃注，\n',
    ),
    "empty lines": (
        "\n\n# top\n\n\nterm a\nterm b\n# about 1\narticle 1\n norm permitted\n     # end of 1\narticle 2\n\n\n",
        "# top\n\nterm a\nterm b\n\n# about 1\narticle 1\n  norm permitted\n  # end of 1\n\narticle 2\n",
    ),
    "only comments": ("  # one\n\n\n# two", "# one\n\n# two\n"),
    "nothing": (" \n\n", ""),
}


def formatted(text):
    return format_source(Source("t.law", text))


@pytest.mark.parametrize(("written", "wanted"), LAYOUTS.values(), ids=LAYOUTS)
def test_layout(written, wanted):
    assert formatted(written) == wanted
    assert formatted(wanted) == wanted


@settings(max_examples=40)
@given(st.randoms(use_true_random=False))
def test_any_spacing_gives_one_layout_and_keeps_the_comments(random):
    plain, messy, notes = formatted(law(THEFT)), [], []
    unit = random.choice([" ", "   ", "\t", "\u3000"])
    for line in plain.splitlines():
        code = re.sub(r'"[^"]*"| ', lambda m: m[0] if m[0] != " " else " " * random.randint(1, 3), line.lstrip())
        margin = unit * ((len(line) - len(line.lstrip())) // 2)
        for part, text in enumerate(re.split(r" (?=or )", code)):
            notes.append(f'# note {len(notes)} "')
            messy.append(margin + unit * bool(part) + text + random.choice(["", " ", "\n", "\n     "]) + notes[-1])
    once = formatted("\n".join(messy))
    assert comments(Source("t.law", once)) == notes
    assert re.sub("#.*", "", once).split() == plain.split()
    assert formatted(once) == once


def test_a_shipped_pack_is_stable():
    for path in (ROOT / "statutes/us-drugs").rglob("*.law"):
        once = formatted(path.read_text(encoding="utf-8"))
        assert formatted(once.replace("\n  ", "\n     ")) == once


def test_five_thousand_terms():
    assert formatted("article 1\n condition " + "+".join(["a"] * 5000) + ">1").count(" + ") == 4999


def test_a_syntax_error_is_refused_with_its_place():
    with pytest.raises(Unformattable, match=r"t\.law:2:"):
        formatted("article 1\n  condition a and\n")


@pytest.mark.parametrize(
    ("old", "new", "cause"), [(">=", ">", "means"), ("16", "17", "means"), ("# why", "", "comments")]
)
def test_output_that_differs_is_refused(monkeypatch, old, new, cause):
    arranged = formatter._arranged
    monkeypatch.setattr(formatter, "_arranged", lambda *given: (line.replace(old, new) for line in arranged(*given)))
    with pytest.raises(Unformattable, match=cause):
        formatted("article 1\n actor age >= 16 # why\n")
