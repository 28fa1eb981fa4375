import pytest
from pack_contents import described

from lexhorn.compiler import cache_files
from lexhorn.compiler.load import compile_sources, find_pack, read_sources
from lexhorn.compiler.lower import Lowerer
from lexhorn.grammar.source import Source

FILES = {
    "pack": """\
pack town "Town"
  currency coins
sanction prison from 1 month to 15 years
actor
  age: integer presumed 18
  surrendered: boolean presumed false
""",
    "goods": """\
action steal "Takes goods"
  value: money
term large of steal
""",
    "theft": """\
article 10 "Theft"
  actor age >= 16
  action steal
  condition large
  define large when value >= 500 coins
  norm prohibited
  clause 1
    penalty prison up to 3 years
""",
    "poaching": """\
action poach
article 11 "Poaching"
  action poach
  norm prohibited
  punished as article 10
""",
    "wounding": """\
action wound
  harm: one of slight, serious
article 20 "Wounding"
  action wound
  condition harm is serious
  norm prohibited
  clause 1
    penalty prison up to 5 years
""",
    "surrender": """\
article 1 "Surrender"
  clause 1
    when surrendered
    effect may lighten
""",
    "repeat": """\
article 2 "Repeat"
  action wound
  clause 1
    when convicted of 20 to 29
    effect must aggravate
""",
}
STABBING = 'article 21 "Stabbing"\n  action wound\n  norm prohibited\n  punished as article 20\n'


@pytest.fixture
def lowered(monkeypatch, tmp_path):
    """The names of the files that had to be lowered. The pack and its diagnostics are checked against fresh ones."""
    monkeypatch.setattr(cache_files, "LEAST_CHARACTERS", 0)
    real, names = Lowerer.file, []
    monkeypatch.setattr(Lowerer, "file", lambda self, file: names.append(file.source.name) or real(self, file))

    def run(files=FILES, fails=False):
        sources = [Source(*pair) for pair in files.items()]
        monkeypatch.setenv(cache_files.FOLDER_VARIABLE, "off")
        fresh = compile_sources(sources)
        names.clear()
        monkeypatch.setenv(cache_files.FOLDER_VARIABLE, str(tmp_path))
        cached = compile_sources(sources)
        assert (fresh.pack is None) == fails, "\n".join(map(str, fresh.diagnostics))
        assert described(cached.pack) == described(fresh.pack)
        assert cached.diagnostics == fresh.diagnostics
        return set(names)

    return run


def edited(name, old, new):
    assert old in FILES[name]
    return FILES | {name: FILES[name].replace(old, new, 1)}


@pytest.mark.parametrize(
    ("name", "old", "new", "others"),
    [
        ("wounding", "5 years", "7 years", set()),
        ("goods", 'action steal "Takes goods"', '# moved\naction steal "Takes things"', set()),
        ("pack", '"Town"', '"City"', set()),
        ("theft", "3 years", "4 years", {"poaching"}),
        ("pack", "age: integer", "age: number", {"theft"}),
        ("pack", "15 years", "20 years", {"theft", "poaching", "wounding"}),
        ("goods", "value: money", "value: money\n  night: boolean", {"theft", "surrender"}),
        ("wounding", "slight, serious", "serious, slight", {"surrender", "repeat"}),
        ("poaching", "action poach\n", "action fish\naction poach\n", {"surrender"}),
        ("poaching", "action poach\n", "action snatch like steal\naction poach\n", {"theft", "surrender"}),
        ("wounding", "article 20", STABBING + "article 20", {"repeat"}),
    ],
)
def test_an_edit_lowers_its_file_and_those_that_read_what_changed(lowered, name, old, new, others):
    assert lowered() == set(FILES)
    assert lowered(edited(name, old, new)) == {name, *others}
    assert lowered(edited(name, old, new)) == set()


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("goods", "value: money", "value: mass"),
        ("goods", "value: money", "value: monney"),
        ("goods", "term large of steal", ""),
        ("pack", "  currency coins\n", ""),
        ("pack", "age:", "years:"),
        ("pack", "sanction prison", "sanction jail"),
        ("theft", "article 10", "article 12"),
        ("theft", "  actor age", "  repealed on 2000-01-01\n  actor age"),
        ("wounding", "article 20", "article 30"),
    ],
)
def test_an_edit_that_breaks_another_file_is_reported_each_time(lowered, name, old, new):
    lowered()
    for _ in range(2):
        lowered(edited(name, old, new), fails=True)
    lowered()


def test_a_kept_file_still_gives_its_warning(lowered):
    wide = edited("goods", "term large of steal", "term large of steal, poach") | {
        "more": "action poach\n  value: money"
    }
    assert compile_sources([Source(*pair) for pair in wide.items()]).diagnostics
    assert [lowered(wide), lowered(wide)] == [set(wide), set()]


def test_a_damaged_entry_is_replaced(lowered, tmp_path):
    lowered()
    for entry in tmp_path.rglob("*.rules"):
        entry.write_bytes(entry.read_bytes().replace(b"steal", b"poach")[:-1])
    assert [lowered(), lowered()] == [set(FILES), set()]


@pytest.mark.parametrize("name", ["us-drugs", "prc-lending"])
def test_a_shipped_pack_is_the_same_from_kept_files(lowered, name):
    files = {source.name: source.text for source in read_sources(find_pack(name))}
    assert [lowered(files), lowered(files)] == [set(files), set()]
