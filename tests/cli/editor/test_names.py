"""What the editor takes a name to mean, offers and renames, and which files it takes for a pack."""

import pytest
from support import THEFT, law

from lexhorn.cli.editor.completion import offers
from lexhorn.cli.editor.packs import Packs, Snapshot
from lexhorn.cli.editor.rename import Refused, places_to_rename
from lexhorn.cli.editor.symbols import Index
from lexhorn.compiler import expressions as ir
from lexhorn.compiler.load import read_sources
from lexhorn.compiler.parse_cache import parse_all
from lexhorn.grammar.parse import KeptSource

TWINS = """
action sell
  size: integer
  kind: one of a, b
  other: one of a, b
action buy
  size: integer
action lend
  size: integer
article 1
  action sell, buy
  condition size > 1 and action is sell and kind is other and kind is a
article 2
  action lend
  condition size > 2 and count(acts of sell where size > this.size) > 0
"""


def test_the_editor_and_the_compiler_agree_on_every_name_of_the_prc_pack(prc):
    files = parse_all(read_sources(prc.root))
    index, words = Index(files), prc.vocabulary
    mentions = {(f.source.name, m.span.end): m for f in files for m in index.mentions_in(f.source)}
    rules = [(rule.expressions, rule.actions) for rule in (*prc.articles, *prc.guidelines)]
    rules += [((d.amount, d.when), d.actions) for definitions in prc.definitions.values() for d in definitions]
    compared = 0
    for expr, actions, _ in (step for rule in rules for step in ir.walk_in_scope(*rule)):
        if isinstance(expr, ir.FactRef | ir.TermRef) and expr.name != "occurred":
            symbols = mentions[expr.span.source.name, expr.span.end].symbols
            tables = [(words.actions[a].terms, words.actions[a].facts) for a in sorted(actions)[:20]]
            meant = {table[expr.name] for pair in tables for table in pair if expr.name in table}
            meant = meant or {words.actor.get(expr.name) or words.parameters[expr.name]}
            assert {str(meaning.span) for meaning in meant} & {str(symbol.at) for symbol in symbols}, expr.span
            compared += 1
    assert compared > 5000


def renamed(text, at, name):
    source = KeptSource("town.law", text)
    snapshot = Snapshot("town.law", (source,))
    for span in sorted(
        places_to_rename(snapshot, snapshot.index.at(source, text.index(at)), name), key=lambda s: -s.start
    ):
        text = text[: span.start] + name + text[span.end :]
    return text


def test_facts_of_one_name_are_renamed_together_only_where_a_rule_ties_them():
    text = law(TWINS)
    lent = (
        text.replace("lend\n  size", "lend\n  bulk").replace("size > 2", "bulk > 2").replace("this.size", "this.bulk")
    )
    assert renamed(text, "size > 2", "bulk") == lent
    assert renamed(lent, "size > this", "n") == lent.replace("size", "n")


@pytest.mark.parametrize(("at", "name"), [("other and", "b"), ("buy", "lend"), ("other and", "kind")])
def test_a_rename_that_would_change_a_meaning_is_refused(at, name):
    with pytest.raises(Refused):
        renamed(law(TWINS), at, name)


def test_a_rename_waits_for_a_line_that_does_not_parse():
    with pytest.raises(Refused, match="mend this first"):
        renamed(law(TWINS) + "  unless size >\n", "size > 2", "bulk")


@pytest.mark.parametrize(
    ("typed", "offered", "not_offered"),
    [
        ("", {"article", "term"}, {"condition"}),
        ("  ", {"condition", "clause"}, {"penalty", "value"}),
        ("  unless ", {"value", "age", "total(", "not"}, {"size", "prison"}),
        ("  unless armed and\n    val", {"value"}, {"size"}),
        ("  unless armed ", {"and", "is"}, {"value"}),
        ("  unless place is not ", {"home"}, {"armed"}),
        ("  unless place not in (home, ", {"street"}, {"armed"}),
        ("  unless action is ", {"steal"}, {"armed"}),
        ("  unless weight > 5 ", {"kg"}, {"armed"}),
        ("  unless count(acts of sell where ", {"size"}, {"armed"}),
        ("  unless count(acts of sell) > 1 and ", {"armed"}, {"size"}),
        ("  action steal, ", {"sell"}, {"armed"}),
        ("  norm ", {"prohibited"}, {"armed"}),
        ("  overrides 1, 5", {"10", "50"}, {"armed"}),
        ("  clause 1\n    penalty life or ", {"prison"}, {"armed"}),
        ("  clause 1\n    effect may ", {"mitigate"}, {"prison"}),
        ("  clause 1\n    effect must add ", {"fine"}, {"armed"}),
        ("actor\n  rank: ", {"integer", "one of"}, {"armed"}),
        ("actor\n  rank: one of low, high presumed ", {"low", "high"}, {"armed"}),
    ],
)
def test_completion(typed, offered, not_offered):
    found = completed(typed)
    assert offered <= found and not not_offered & found


@pytest.mark.parametrize("typed", ["  # unless ", '  charge "a ', "  > a ", "  unless ) ", "article "])
def test_nothing_is_offered_in_prose_or_after_an_error(typed):
    assert completed(typed) == set()


def completed(typed):
    source = KeptSource("town.law", law(THEFT + TWINS) + "article 60\n  action steal\n" + typed)
    return {offer.text for offer in offers(Index([source.file]), source, len(source.text))[1]}


def test_which_files_are_one_pack(write, tmp_path):
    for name in ("a/pack.law", "a/inner/pack.law", "b/one.law", "b/two.law", "c/head/pack.law"):
        write(name, "pack p\n")
    for name in ("a/x/y.law", "a/.old/y.law", "a/inner/z.law", "c/rules/r.law"):
        write(name, "")
    packs = Packs([tmp_path / "c"])
    packs.edit(str(tmp_path / "a/unsaved.law"), "")

    def members(name):
        return [source.name.removeprefix(f"{tmp_path}/") for source in packs.snapshot(str(tmp_path / name)).sources]

    assert members("a/x/y.law") == ["a/pack.law", "a/unsaved.law", "a/x/y.law"]
    assert members("a/inner/z.law") == ["a/inner/pack.law", "a/inner/z.law"]
    assert members("a/.old/y.law") == ["a/.old/y.law"]
    assert members("b/one.law") == ["b/one.law"]
    assert members("c/head/pack.law") == ["c/head/pack.law", "c/rules/r.law"]
