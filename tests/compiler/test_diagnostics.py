"""Each fault in a pack: its code, the words underlined, and the help."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import THEFT, compiled, law

from lexhorn.compiler.load import compile_pack, compile_sources
from lexhorn.grammar.source import InputError, Source

FAULTS = [
    ("armed or", "armd or", "unknown-name", "armd", "did you mean armed?"),
    ("place is home", "place is hom", "unknown-name", "hom", "did you mean home?"),
    ("  action steal\n", "  action stael\n", "unknown-name", "stael", "did you mean steal?"),
    ("norm prohibited", "norm prohibted", "unknown-name", "prohibted", "did you mean prohibited?"),
    ("custody or prison up", "custdy or prison up", "unknown-name", "custdy", "did you mean custody?"),
    ("may lighten", "may lihgten", "effect", "lihgten", "did you mean lighten?"),
    ("  charge", "  chrage", "syntax", "chrage", "did you mean charge?"),
    (">= 1000 coins", ">= 1000 kg", "type", "1000 kg", ""),
    (">= 1000 coins", ">= 1000", "type", "1000", "currency"),
    ("total(value) >= 1000", "value + weight >= 1000", "type", "weight", ""),
    ("total(value) >= 1000", "age * value >= 1000", "not-linear", "age * value", ""),
    ("when surrendered", "when age", "type", "age", ""),
    ("when surrendered", "when article 99", "unknown-name", "99", ""),
    ("when surrendered", "when date > 2021-02-29", "date", "2021-02-29", ""),
    ("from 3 years to 10 years", "from 10 years to 3 years", "range", "from 10 years to 3 years", "swap"),
    ("to 10 years", "to 16 years", "range", "prison from 3 years to 16 years", "sanction"),
    ("  actor age >= 16", "  actor article 10", "cycle", "article 10", ""),
    ("  actor age >= 16", "  actor convicted of 10", "scope", "convicted of 10", ""),
    ("  weight: mass\n", "  weight: mass\n  weight: mass\n", "duplicate", "weight", ""),
    ("to 130 presumed 18", "to 130 presumed 200", "range", "presumed 200", ""),
    ("  clause 2\n", "  clause 1\n", "duplicate", "clause 1", "renumber"),
    ("plus fine from 100 coins", "plus life", "penalty", "life", "offer it in `penalty`"),
]


@pytest.mark.parametrize(("right", "wrong", "code", "underlined", "help"), FAULTS)
def test_a_fault_is_underlined_and_helped(right, wrong, code, underlined, help):
    assert THEFT.count(right) == 1
    (error,) = compiled(THEFT.replace(right, wrong)).diagnostics
    assert (error.code, error.span.text) == (code, underlined)
    assert error.help and help in error.help


def test_one_run_reports_every_error():
    rules = THEFT.replace("armed or", "armd or").replace(">= 1000 coins", ">= (1000 coins").replace("may", "might")
    errors = compiled(rules).diagnostics
    assert [error.code for error in errors] == ["syntax", "unknown-name", "effect"]
    assert str(errors[1]).splitlines()[1:] == [
        "  29 |     when total(value) >= 30_000 coins or armd or place is home or stated(seen_on) and weight > 1 t",
        "     |                                          ^^^^",
        "  help: did you mean armed?",
    ]


def test_a_line_that_does_not_parse_causes_no_second_error():
    (error,) = compiled(THEFT.replace("armed: boolean", "armed boolean")).diagnostics
    assert error.code == "syntax"


def test_the_order_of_files_does_not_matter():
    head, _, tail = law(THEFT).partition("article 10")
    sources = [Source("a.law", head), Source("b.law", "article 10" + tail)]
    first, second = compile_sources(sources).require(), compile_sources(sources[::-1]).require()
    assert (first.digest, list(first.versions)) == (second.digest, list(second.versions))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gbk"])
def test_a_pack_as_windows_saves_it(write, encoding):
    text = (
        law(THEFT)
        .replace('"theft"', '"盗窃罪"')
        .replace("\n", "\r\n")
        .replace("    ", "\t\t")
        .replace(">= 16", "＞＝ １６")
    )
    pack = compile_pack(write("town.law", text.replace("\n  ", "\n\t").encode(encoding))).require()
    assert pack.articles[0].charges == ("盗窃罪",)
    assert pack.articles[0].elements[0].expr.right.value == 16


def test_a_pack_past_the_size_limit_is_refused(write):
    with pytest.raises(InputError, match="limit of 20 MB"):
        compile_pack(write("town.law", "#" * 20_000_001))


def test_a_chain_of_terms_past_the_limit_is_refused():
    chain = "".join(f"term t{n} of any\n" for n in range(701)) + "interpretation i\n  define t700 when armed\n".replace(
        "armed", "surrendered"
    )
    chain += "".join(f"  define t{n} when t{n + 1}\n" for n in range(700))
    assert [error.code for error in compiled(THEFT + chain).diagnostics] == ["limit"]


@settings(max_examples=300)
@given(st.integers(0, 2**32))
def test_a_mangled_pack_compiles_or_gets_located_errors(seed):
    dice, words = Random(seed), law(THEFT).split(" ")
    for _ in range(dice.randint(1, 3)):
        words[dice.randrange(len(words))] = dice.choice([*words, "", "(", "\n", '"', "0", "/ 0"])
    compilation = compile_sources([Source("town.law", " ".join(words))])
    assert compilation.pack or compilation.diagnostics
    assert all(str(error).startswith("town.law:") for error in compilation.diagnostics)


@pytest.mark.parametrize(("of", "codes"), [("", ["wide-definition"]), ("of steal ", []), ("of steal, beg ", [])])
def test_a_definition_wider_than_its_action_line_draws_a_warning(of, codes):
    rules = f"action beg\nterm bold of steal, beg\ninterpretation i\n  action steal\n  define bold {of}when age > 60\n"
    assert [found.code for found in compiled(THEFT + rules).diagnostics] == codes
