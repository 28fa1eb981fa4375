"""`lexhorn docs`, read as a browser would read it."""

import json
import re
from html.parser import HTMLParser

import pytest
import yaml
from support import ROOT, THEFT, law

from lexhorn.agents.publishing.pages import safe_name

RULES = """
term large of steal "a large value"
parameter floor: money
  unofficial "the pack's own estimate"
  between 10 coins and 30 coins
  in north 20 coins
interpretation values "On values"
  in force from 2010-01-01
  omits "how goods are valued"
  action steal
  define large when value >= floor
article 11 "Robbery"
  repealed on 2015-01-01
  action steal
  condition armed
  norm prohibited
  clause 1
    penalty prison from 1 year to 2 years
# The amended text.
article 11 "Robbery"
  in force from 2015-01-01
  source "code" "Section 11."
  unofficial "read narrowly"
  action steal
  condition armed and large
  norm prohibited
  charge "robbery"
  overrides 10
  cites 50
  clause 1
    penalty prison from 5 years to 10 years or life

# About the next one.
article 11.2 "Armed at home"
  action steal
  condition article 10 and place is home
  norm prohibited
  clause 1
    penalty life
"""
LOAN = 'article 12 "Taking"\n  action steal\n  condition weight > 2 t\n  norm prohibited\n'
CASES = """\
id: by-article
facts: [{actor: Ada, action: steal}]  # a remark
expect: {defendants: [{name: Ada, verdict: guilty, governing: {"11.2": "1"}}]}
---
id: by-charge
facts: [{actor: Ada, action: steal}]
expect: {defendants: [{name: Ada, charges: [theft]}]}
---
id: by-action
facts: [{actor: Ada, action: steal}]
expect: {defendants: [{name: Ada, verdict: not_guilty}]}
---
id: private
narrative: Nobody expects anything of this one.
"""
HOSTILE = "</title></script><script>alert(1)</script><img src=x onerror='alert(1)'>{{7*7}}{0}&amp;"


class Html(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(source)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data

    def values(self, *names):
        return [attributes[name] for _, attributes in self.tags for name in names if name in attributes]

    def having(self, kind):
        return [attributes for _, attributes in self.tags if kind in attributes.get("class", "").split()]


def read(site, name):
    return Html((site / name).read_text("utf-8"))


def search_index(site):
    script = (site / "search-index.js").read_text("utf-8")
    return {entry["file"]: entry for entry in json.loads(script.partition(" = ")[2].rstrip(";\n"))}


def assert_links_hold(site):
    pages = {path.name: read(site, path.name) for path in site.glob("*.html")}
    ids = {name: page.values("id") for name, page in pages.items()}
    for name, page in pages.items():
        assert len(set(ids[name])) == len(ids[name]), name
        assert [tag for tag, _ in page.tags].count("h1") == 1, name
        for link in page.values("href", "src", "action"):
            file, _, anchor = link.partition("#")
            assert "/" not in file and (site / (file or name)).is_file(), (name, link)
            assert not anchor or anchor in ids[file or name], (name, link)
    assert set(pages) <= {"index.html", *pages["index.html"].values("href", "action")}
    assert set(search_index(site)) == set(pages) - {"index.html", "search.html"}


@pytest.fixture
def town(write, tmp_path):
    write("town/pack.law", "# A made-up code.\n\n" + law(THEFT))
    write("town/force/robbery.law", RULES)
    write("town/force/lesser/taking.law", LOAN + "  punished as article 10\n")
    write("town/cases/all.yaml", CASES)
    return tmp_path / "town"


@pytest.fixture
def build(lexhorn, town, tmp_path):
    def built(*options, pack=town, out=tmp_path / "site"):
        ran = lexhorn("docs", pack, "--out", out, *options)
        assert (ran.code, ran.err) == (0, "")
        return out

    return built


def test_the_index_follows_the_folders_and_no_link_is_broken(build, tmp_path):
    site = build()
    assert_links_hold(site)
    listed = r"A made-up code.*10 Theft\s+50 Surrender\s+force\s+11 Robbery · Armed at home\s+lesser\s+12 Taking"
    assert re.search(listed, read(site, "index.html").text, re.DOTALL)
    assert not [path for path in site.iterdir() if str(tmp_path) in path.read_text("utf-8")]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_us_pack_is_published_in_each_language(build, language):
    site = build("--lang", language, pack="us-drugs")
    assert_links_hold(site)
    page = read(site, "article-841.html")
    assert page.values("lang")[0].startswith(language)
    assert ("刑档" in page.text) == (language == "zh")


def test_the_conformance_pack_is_published_from_its_one_file(build, shared):
    site = build(pack=shared / "conformance/harbour/harbour.law")
    assert_links_hold(site)
    assert "interpretation-umber.html#part-umber" in read(site, "article-20.html").values("href")


def test_both_languages_have_the_same_words():
    en, zh = (yaml.safe_load((ROOT / f"agents/publishing/wording/{name}.yaml").read_bytes()) for name in ("en", "zh"))
    assert {k: set(v) if isinstance(v, dict) else 0 for k, v in en.items()} == {
        k: set(v) if isinstance(v, dict) else 0 for k, v in zh.items()
    }


@pytest.mark.parametrize(("day", "first", "second"), [("2014-12-31", 1, 5), ("2015-01-01", 5, 1)])
def test_the_version_of_the_day_comes_first_and_the_other_follows(build, day, first, second):
    current, _, other = read(build("--on", day), "article-11.html").text.partition("Other versions")
    assert f"penalty: prison {first} year" in current and f"penalty: prison {second} year" not in current
    assert f"penalty: prison {second} year" in other


def test_a_page_has_its_source_interpretations_and_caveats(build):
    text = read(build(), "article-11.html").text
    assert RULES[RULES.index("# The amended") : RULES.index("\n\n# About")] + "\n\n" in text
    assert text.count("# About the next one.") == 1
    for shown in ("Unofficial read narrowly", "Left out how goods are valued", "Unofficial the pack's own estimate"):
        assert shown in text
    assert "Interpretation values (On values)" in text and "north: 20 coins" in text


def test_the_chart_is_to_scale(build):
    site = build()
    custody, short, long = [
        (float(b["x"][:-1]), float(b["width"][:-1])) for b in read(site, "article-10.html").having("bar")
    ]
    # The axis runs from 2% to 98%, over ten years.
    assert [*custody, *short, *long] == pytest.approx([2.8, 4, 6.8, 24, 30.8, 67.2])
    assert [tag for tag, _ in read(site, "article-11.html").tags].count("circle") == 2
    assert not read(site, "article-50.html").having("chart")


def test_the_graph_has_every_kind_of_reference_both_ways(build):
    site = build()

    def nodes(name):
        return {a["href"]: a["class"].split()[1] for a in read(site, name).having("node") if "href" in a}

    assert nodes("article-10.html") == {"article-11.html": "overrides", "article-12.html": "borrows"}
    assert nodes("article-11.html") == {
        "article-10.html": "overrides",
        "article-50.html": "cites",
        "interpretation-values.html": "terms",
    }
    assert nodes("article-50.html") == {"article-11.html": "cites"}
    assert "overrides it, refers to it" in read(site, "article-10.html").text


def test_a_crowded_graph_lists_what_it_leaves_out(build, write):
    rules = (f"article {n}\n  condition convicted of 10\n  clause 1\n    effect may lighten\n" for n in range(60, 80))
    write("town/many.law", "".join(rules))
    page = read(build(), "article-10.html")
    assert "12 more" in page.text
    assert {f"article-{n}.html" for n in range(60, 80)} <= set(page.values("href"))


def test_cases_go_with_their_articles(build):
    site = build()
    shown = {n: set(re.findall(r"id: (\S+)", read(site, f"article-{n}.html").text)) for n in (10, 11, 50)}
    assert shown == {10: {"by-charge", "by-action"}, 11: {"by-article", "by-action"}, 50: set()}
    assert CASES.partition("\n---")[0] + "\n" in read(site, "article-11.html").text
    assert "by-article" not in read(build("--no-cases"), "article-11.html").text


def test_official_text_is_published_only_when_asked_for(build, write, town):
    texts = write("texts/code.md", "Section 11. Whoever robs a pedlar is punished.\nSection 12. Another.\n").parent
    site = build("--sources", texts)
    text = read(site, "article-11.html").text
    assert "robs a pedlar" in text and "Another." not in text and "This text differs" not in text
    assert any("pedlar" in line for line in search_index(site)["article-11.html"]["text"])
    write("town/force/robbery.law", RULES.replace('"Section 11."', '"Section 11." pin "000000000000"'))
    assert "This text differs" in read(build("--sources", texts), "article-11.html").text
    assert not [path for path in build().iterdir() if "pedlar" in path.read_text("utf-8")]


def test_all_text_stays_text(build, write):
    def markup(site):
        tags = (tag for path in site.glob("*.html") for tag in read(site, path.name).tags)
        return {(tag, name) for tag, attributes in tags for name in ("", *attributes)}

    def publish(text):
        quoted = r'"(?!code"| "|Section)[^"\n]*"'
        write("town/pack.law", f"# {text}\n" + re.sub(quoted, f'"{text}"', law(THEFT)))
        write("town/force/robbery.law", re.sub(quoted, f'"{text}"', RULES) + f"  > {text}\n")
        case = {"id": f'"{text}', "narrative": text, "expect": {"defendants": [{"verdict": text, "cited": ["11"]}]}}
        write("town/cases/one.json", json.dumps(case))
        return build("--sources", write("texts/code.md", f'Section 11. "{text}').parent)

    harmless = markup(publish("harmless"))
    site = publish(HOSTILE)
    assert markup(site) == harmless
    assert not [path for path in site.glob("*.html") if "<script>" in path.read_text("utf-8")]
    assert f"Article 11 {HOSTILE}" in read(site, "article-11.html").text
    assert search_index(site)["article-11.html"]["title"] == HOSTILE


def test_any_id_makes_a_file_name_of_its_own(build, write):
    ids = ["a", "A", "CON", "index", "第一条", "第二条", "x" * 300, "x" * 301]
    write(
        "town/odd #1/odd.law",
        "".join(f"article {id}\n  clause 1\n    when armed\n    effect may lighten\n  action steal\n" for id in ids),
    )
    site = build()
    assert_links_hold(site)
    assert {entry["id"] for entry in search_index(site).values()} >= set(ids)
    assert len({safe_name(id).casefold() for id in ids}) == len(ids)
    assert all(re.fullmatch(r"[a-z0-9_.~-]{1,100}", path.name) for path in site.iterdir())


def test_a_folder_of_other_files_is_refused_and_left_alone(lexhorn, town, write):
    mine = write("mine/index.html", "mine")
    for out in (mine.parent, mine, town):
        ran = lexhorn("docs", town, "--out", out)
        assert ran.code == 2 and ran.err.startswith(f"{out}: ")
    assert [path.read_text() for path in mine.parent.iterdir()] == ["mine"]


def test_a_second_build_removes_only_its_own_stale_pages(build, write, town):
    site = build()
    kept = [write("site/CNAME", "mine"), write("site/notes.html", "mine"), write("outside.html", "mine")]
    with (site / ".lexhorn-site").open("a") as manifest:
        manifest.write(f"../outside.html\n{kept[2]}\n")
    (town / "force/lesser/taking.law").unlink()
    assert not (build() / "article-12.html").exists()
    assert [path.read_text() for path in kept] == ["mine"] * 3


def test_a_file_in_the_way_of_a_new_page_is_not_overwritten(build, lexhorn, write, town):
    site = build()
    mine = write("site/article-99.html", "mine")
    write("town/new.law", "article 99\n  clause 1\n    when surrendered\n    effect may lighten\n")
    ran = lexhorn("docs", town, "--out", site)
    assert (ran.code, mine.read_text()) == (2, "mine") and "article-99.html" in ran.err


@pytest.mark.parametrize(
    ("file", "content", "place"),
    [("town/cases/bad.yaml", "facts: []\nexpcet: {}\n", "bad.yaml:2"), ("texts/code.md", "Section 9.", "robbery.law:")],
)
def test_bad_input_leaves_the_earlier_site_as_it_was(build, lexhorn, write, town, file, content, place):
    texts = write("texts/code.md", "Section 11. Robbery.").parent
    site = build("--sources", texts)
    before = {path: path.read_bytes() for path in site.iterdir()}
    write(file, content)
    ran = lexhorn("docs", town, "--out", site, "--sources", texts, "--lang", "zh")
    assert ran.code == 2 and place in ran.err
    assert {path: path.read_bytes() for path in site.iterdir()} == before


@pytest.mark.parametrize(("encoding", "ending"), [("utf-8-sig", "\r\n"), ("gbk", "\r\n"), ("utf-16", "\r")])
def test_a_case_is_shown_whole_however_its_file_was_saved(build, write, encoding, ending):
    cases = CASES.replace("Ada", "张三")
    write("town/cases/all.yaml", cases.replace("\n", ending).encode(encoding))
    assert cases.split("---\n")[1] in read(build(), "article-10.html").text
