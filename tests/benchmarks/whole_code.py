"""Cases against the whole PRC pack, in process."""

import re
from contextlib import suppress
from datetime import timedelta
from functools import cache
from random import Random

import l4l
from answer_sets import Overflow, Program
from brief import brief_of, our_answer
from measure import Row, agree, each, in_turns

from lexhorn.adjudicator.case import Case
from lexhorn.adjudicator.case_files import case_paths, read_documents
from lexhorn.adjudicator.decide import adjudicate
from lexhorn.compiler.fast import source
from lexhorn.compiler.load import load_pack
from lexhorn.compiler.solving import SolverError, time_limit

QUANTITY = re.compile(r"([0-9.]+) ([a-z]+)")
# The template is slow, so in each round it gets one case in this many.
L4L_SHARE = 5
WARMING_DRAWS = 3


@cache
def _prc():
    return load_pack("prc")


@cache
def _patterns(count):
    """The pack's own written cases, drawn by seed from those in which one act with an amount surely offends."""
    dice, found = Random(0), []
    paths = [path for folder in sorted(_prc().root.glob("**/cases")) for path in case_paths(folder)]
    documents = [
        document for path in (paths if count > 20 else dice.sample(paths, 8)) for document in read_documents(path)
    ]
    dice.shuffle(documents)
    for data in (document.data for document in documents):
        case = Case.from_data(data)
        if len(case.facts) != 1 or not case.date or not _amounts(case.facts[0].conditions):
            continue
        with suppress(SolverError), time_limit(0):
            counts = getattr(adjudicate(case, _prc()).defendants[0], "counts", ())
            if counts and brief_of(case, _prc(), counts[0].article, l4l.CANDIDATES):
                found.append((case.model_dump(exclude={"expect"}, exclude_none=True), counts[0].article))
        if len(found) == count:
            break
    return found


def _amounts(conditions):
    matches = {name: QUANTITY.fullmatch(value) for name, value in conditions.items() if isinstance(value, str)}
    return {name: (float(m[1]), m[2]) for name, m in matches.items() if m and m[2] in ("yuan", "g", "kg", "t")}


def _redrawn(data, dice):
    """Each amount is raised by up to a half, and the day put off by up to a month, so that no case is met twice."""
    (fact,) = data["facts"]
    amounts = _amounts(fact["conditions"]).items()
    drawn = {name: f"{n * dice.uniform(1, 1.5):.{0 if n >= 1000 else 2}f} {unit}" for name, (n, unit) in amounts}
    day = data["date"] + timedelta(dice.randrange(31))
    return data | {"date": day, "facts": [fact | {"conditions": fact["conditions"] | drawn}]}


def settled_cases(count):
    dice, patterns = Random(2), _patterns(min(count, 100))
    return [_redrawn(dice.choice(patterns)[0], dice) for _ in range(count)]


def _in_dispute(data):
    """The defence says a quarter of each amount, and nobody knows whether the defendant confessed."""
    (fact,) = data["facts"]
    lower = {name: f"{n / 4:.2f} {unit}" for name, (n, unit) in _amounts(fact["conditions"]).items()}
    defence = fact | {"id": None, "side": "defence", "conditions": lower}
    unknown = {"actor": fact["actor"], "conditions": {"confessed": None}}
    return data | {"facts": [fact | {"side": "prosecution"}, defence, unknown]}


def _rounds(quick, change=lambda data: data):
    """Lists of cases, each with its article: those for warming up, and then each round's."""
    dice, patterns = Random(1), _patterns(10 if quick else 100)

    def draw():
        return [(Case.from_data(change(_redrawn(data, dice))), id) for data, id in patterns]

    return [[pair for _ in range(WARMING_DRAWS) for pair in draw()], *(draw() for _ in range(1 if quick else 10))]


def _decide(case):
    return adjudicate(case, _prc())


def _briefs(rounds, count, share=1):
    """Each round takes other patterns."""
    chosen = (cases[number % share :: share] for number, cases in enumerate(rounds))
    return [[(case, brief) for case, id in cases if (brief := brief_of(case, _prc(), id, count))] for cases in chosen]


def _compare(name, rounds, decide):
    """In a copy of the pack, so that the timed one has kept nothing of these cases."""
    pack, pairs = load_pack("prc"), [pair for cases in rounds for pair in cases]
    ours = (our_answer(adjudicate(case, pack), brief) for case, brief in pairs)
    agree(name, ours, (decide(brief) for _, brief in pairs))


def _programs(rounds):
    programs = {}
    for _, brief in (pair for cases in rounds for pair in cases):
        with suppress(Overflow):
            if all(values.only is not None for values in brief.facts.values()):
                programs[id(brief)] = Program(brief)
    return programs


def settled(quick):
    warming, *rounds = _rounds(quick)
    briefs, sliced = _briefs(rounds, l4l.CANDIDATES, L4L_SHARE), _briefs(rounds, 1)
    programs = _programs(sliced)
    sliced = [[pair for pair in cases if id(pair[1]) in programs] for cases in sliced]
    built = {id(brief): l4l.built_beforehand(brief) for cases in briefs for _, brief in cases}
    _compare("L4L's template", briefs, lambda brief: l4l.decide(brief, built[id(brief)]))
    _compare("clingo", sliced, lambda brief: programs[id(brief)].decide())
    each(lambda pair: _decide(pair[0]), warming)
    unused = load_pack("prc")
    ours, template, prebuilt, clingo = in_turns(
        len(rounds),
        lambda n: each(_decide, [case for case, _ in rounds[n]]),
        lambda n: each(l4l.decide, [brief for _, brief in briefs[n]]),
        lambda n: each(lambda brief: l4l.decide(brief, built[id(brief)]), [brief for _, brief in briefs[n]]),
        lambda n: each(Program.decide, [programs[id(brief)] for _, brief in sliced[n]]),
    )
    # Every pack in a process shares this code.
    source._compiled.cache_clear()
    (first,) = in_turns(1, lambda _: each(lambda pair: adjudicate(pair[0], unused), rounds[0]))
    yield Row("a settled case, whole PRC pack", "L4L's template, 5 candidate articles", ours, template, faster=50)
    yield Row("the same", "clingo, given only the right article", ours, clingo, faster=2)
    yield Row("the same", "L4L's template, with its Z3 terms built beforehand", ours, prebuilt)
    yield Row("the same, when it is the first of its kind in the process", "clingo, as above", first, clingo)


def disputed(quick):
    warming, *rounds = _rounds(quick, _in_dispute)
    briefs = _briefs(rounds, l4l.CANDIDATES, L4L_SHARE)
    _compare("L4L's template", briefs, l4l.decide)
    each(lambda pair: _decide(pair[0]), warming)
    ours, template = in_turns(
        len(rounds),
        lambda n: each(_decide, [case for case, _ in briefs[n]]),
        lambda n: each(l4l.decide, [brief for _, brief in briefs[n]]),
    )
    work = "a case with disputed and unknown facts, with `depends_on` and each side's view"
    yield Row(work, "L4L's template, which answers less", ours, template, faster=2)
