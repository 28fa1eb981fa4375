"""Packs and cases as plain data. An expression is a tuple, its operator first."""

from dataclasses import dataclass, field
from datetime import date

# Principal sanctions, mildest first, with their general limits in months. A range is {sanction: (low, high)}.
LADDER = {"custody": (1, 6), "prison": (6, 180), "life": (None, None)}
ACTIONS = ("take", "snatch", "give")
TRUTHS = (False, True)
# Each fact's values, and its presumption. A fact with no finite set of values is always stated.
ACTOR_FACTS = {
    "p": (TRUTHS, False),
    "q": (TRUTHS, None),
    "excused": (TRUTHS, False),
    "age": ((), 18),
    "born": ((), None),
}
ACT_FACTS = {
    "occurred": (TRUTHS, None),
    "a": (TRUTHS, None),
    "b": (TRUTHS, False),
    "grave": (TRUTHS, False),
    "n": ((0, 1, 2, 3), None),
    "kind": (("x", "y", "z"), "x"),
    "load": ((), 0),
}
BURDEN_ON_DEFENCE = {"excused"}
LIMIT = {None: (1, 2), "north": (2,)}
# `snatch` is declared `like take`, so it has take's term.
TERM_ACTIONS = {"taking": ("take", "snatch"), "plain": ACTIONS, "grave": ACTIONS, "size": ACTIONS}
VOCABULARY = """
unit crate
unit pallet is 4 crate
actor
  p: boolean presumed false
  q: boolean
  excused: boolean presumed false burden defence
  age: integer from 0 to 130 presumed 18 or years since born
  born: date
action any
  a: boolean
  b: boolean presumed false
  n: integer from 0 to 3
  kind: one of x, y, z presumed x
  load: number in crate presumed 0
action take, give
action snatch like take
parameter limit: integer
  between 1 and 2
  in north 2
term plain of any
term grave of any open to court presumed false
term size: integer of any
term taking of take
"""


@dataclass(frozen=True)
class Period:
    start: date = date.min
    end: date = date.max
    reach: str | None = None


@dataclass(eq=False)
class Clause:
    id: str
    kind: str
    guard: tuple | None
    range: dict = field(default_factory=dict)
    # Each is (may or must, verb, argument).
    effects: tuple = ()
    fine: tuple | None = None


@dataclass(eq=False)
class Article:
    id: str
    period: Period
    actions: tuple
    guard: tuple
    norm: str | None = None
    clauses: tuple = ()
    overrides: tuple = ()
    yields: bool = False
    borrows: str | None = None
    tagged: bool = False


@dataclass
class Definition:
    term: str
    period: Period
    when: tuple
    amount: tuple | None = None


@dataclass
class Pack:
    articles: list
    definitions: list
    milder_law: bool = False
    series: bool = False


@dataclass(frozen=True)
class Act:
    name: str
    action: str
    day: date
    law_day: date


@dataclass
class Claim:
    """`act` is None for a fact of the actor."""

    act: str | None
    fact: str
    values: tuple
    side: str = "record"
    weak: bool = False


@dataclass
class Case:
    acts: list
    claims: list
    judged: date | None = None
    region: str | None = None
