"""A case's time at ten times the usual size. The answers are compared with those that the cases are built to have."""

from random import Random

from measure import Row, agree, each, in_turns

from lexhorn.adjudicator.case import Case
from lexhorn.adjudicator.decide import adjudicate
from lexhorn.compiler.load import compile_sources, load_pack
from lexhorn.grammar.source import Source

HEADER = """\
pack grown "A code of any size"
  currency coins
sanction prison from 1 month to 15 years
actor
  age: integer from 0 to 130 presumed 18
  surrendered: boolean presumed false
action any
  value: money
  armed: boolean presumed false
article 1 "Surrender"
  clause 1
    when surrendered
    effect may lighten or mitigate
"""
OFFENCE = """\
action act_{n}
article {id} "Offence {n}"
  actor age >= 16
  action act_{n}
  condition total(value) >= {least} coins
  norm prohibited
  clause 1
    otherwise
    penalty prison up to 3 years
  clause 2
    when total(value) >= 30_000 coins or armed
    penalty prison from 3 years to 10 years
  clause 3
    when total(value) >= 300_000 coins
    penalty prison from 10 years
"""
ASKED_OFFENCES = 20
# In Beijing, the least amounts for the clauses of theft.
THEFT_CLAUSES = {"3": 400_000, "2": 60_000, "1": 2000}


def code_of(offences):
    """The text of a pack whose offences each have three clauses and an action of their own."""
    return HEADER + "".join(OFFENCE.format(n=n, id=n + 2, least=500 + n % 500) for n in range(offences))


def articles(quick):
    usual, count = (ASKED_OFFENCES, 40) if quick else (480, 1000)
    packs = [compile_sources([Source("grown.law", code_of(size))]).require() for size in (usual, 10 * usual)]

    def drawn(seed):
        dice = Random(seed)
        return [(dice.randrange(ASKED_OFFENCES), round(10 ** dice.uniform(3, 6))) for _ in range(count)]

    def cases(seed):
        facts = ({"actor": "Ada", "action": f"act_{n}", "conditions": {"value": value}} for n, value in drawn(seed))
        return [Case.from_data({"date": "2020-06-01", "facts": [fact]}) for fact in facts]

    expected = [{str(n + 2): str(1 + (value >= 30_000) + (value >= 300_000))} for n, value in drawn(99)]
    for pack in packs:
        agree("the clause", (adjudicate(case, pack).defendants[0].governing for case in cases(99)), expected)
    sides = (lambda n, pack=pack: each(lambda case: adjudicate(case, pack), cases(n)) for pack in packs)
    small, large = in_turns(1 if quick else 7, *sides)
    yield Row(f"a case, among {10 * usual:,} offences", f"among {usual}", large, small, at_most=1.5)


def _thefts(*claims):
    """Each of `claims` is a side, and the amount that it gives for each act."""
    facts = [
        {"actor": "甲", "action": "steal", "act": f"theft{n}", "side": side, "conditions": {"value": amount}}
        for side, amounts in claims
        for n, amount in enumerate(amounts)
    ]
    intent = [fact | {"conditions": fact["conditions"] | {"fault": "intent"}} for fact in facts]
    return Case.from_data({"date": "2019-06-01", "region": "CN-BJ", "facts": intent})


def _amounts(count, seed):
    dice = Random(seed)
    return [dice.randint(300, 1500) for _ in range(count)]


def _theft_clause(amounts):
    return next(clause for clause, least in THEFT_CLAUSES.items() if sum(amounts) >= least)


def acts(quick):
    pack, sizes = load_pack("prc"), (10, 100)
    for amounts in (_amounts(size, 99) for size in sizes):
        (ruling,) = adjudicate(_thefts(("record", amounts)), pack).defendants
        agree("the clause of theft", [ruling.governing], [{"264": _theft_clause(amounts)}])

    def side(size):
        count = 1 if quick else 500 // size
        cases = lambda n: [_thefts(("record", _amounts(size, 100 * n + k))) for k in range(count)]  # noqa: E731
        return lambda n: each(lambda case: adjudicate(case, pack), cases(n))

    few, many = in_turns(1 if quick else 7, *map(side, sizes))
    yield Row("100 settled thefts by one defendant, PRC pack", "10 thefts", many, few, at_most=15)


def disputed_acts(quick):
    """The two sides' totals lie either side of a threshold, so that every amount bears on the clause."""
    pack, count, results = load_pack("prc"), 15 if quick else 100, []
    alleged = [amount * 100 // count for amount in _amounts(count, 0)]
    admitted = [amount // 3 for amount in alleged]
    disputed, settled = _thefts(("prosecution", alleged), ("defence", admitted)), _thefts(("record", alleged))
    adjudicate(settled, pack)
    ours, undisputed = in_turns(
        1,
        lambda _: each(lambda case: results.append(adjudicate(case, pack)), [disputed]),
        lambda _: each(lambda case: adjudicate(case, pack), [settled]),
    )
    (ruling,) = results[0].defendants
    (theft,) = (article for article in ruling.articles if article.id == "264")
    found = ruling.verdict, theft.governing, theft.at_worst, len(theft.depends_on)
    agree("the verdict", [found], [("guilty", _theft_clause(admitted), _theft_clause(alleged), count)])
    listed = "a marked superset" if theft.depends_on_is_superset else "exact"
    yield Row(f"{count} thefts of disputed value; `depends_on` is {listed}", "the same, settled", ours, undisputed)
