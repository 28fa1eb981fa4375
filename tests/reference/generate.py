"""Random packs and cases. References and overrides only ever point to lower numbers, so there is no cycle."""

import math
from dataclasses import dataclass, replace
from datetime import date
from random import Random

from reference import model
from reference.model import ACT_FACTS, ACTIONS, ACTOR_FACTS, Act, Article, Case, Claim, Clause, Definition, Pack, Period
from reference.reading import SIGNS
from reference.ruling import domains

CHANGE = date(2016, 2, 29)
DAYS = (date(2014, 2, 28), date(2016, 2, 28), CHANGE, date(2018, 2, 28), date(2018, 3, 1))
BIRTHDAYS = (date(2000, 2, 28), date(2000, 2, 29), date(2000, 3, 1))
RANGES = (
    {"custody": (1, 6)},
    {"custody": (1, 6), "prison": (6, 36)},
    {"prison": (6, 36)},
    {"prison": (36, 120)},
    {"prison": (60, 120)},
    {"prison": (120, 180), "life": (None, None)},
    {"life": (None, None)},
    {},
)
PLAIN_VERBS = ("lighten", "mitigate", "lighten or mitigate", "exempt", "aggravate", "unfloor", "bar")
MOST_READINGS = 96
TRUE = ("constant", True)


@dataclass(frozen=True)
class Scope:
    dice: Random
    terms: tuple = ()
    articles: tuple = ()
    of_ruling: tuple = ()
    counting: bool = False

    def pick(self, *makers):
        return self.dice.choice(makers)()

    def some(self, options):
        chosen = self.dice.sample(options, self.dice.randint(1, len(options)))
        return tuple(option for option in options if option in chosen)

    def aggregate(self, function, counted):
        where = replace(self, counting=True, of_ruling=(), terms=()).truth(1)
        return function, ("fact", counted), where, self.dice.choice(((), (), self.some(ACTIONS)))

    def number(self):
        dice = self.dice
        makers = [lambda: ("fact", "n"), lambda: ("+", ("fact", "n"), ("fact", "limit"))]
        if self.counting:
            makers.append(lambda: ("this", ("fact", "n")))
        else:
            makers += [lambda: self.aggregate(dice.choice(("total", "count", "distinct")), "n")] * 3
        makers += [lambda: ("term", "size")] * 2 * ("size" in self.terms)
        return self.pick(*makers)

    def atom(self):
        dice, sign = self.dice, self.dice.choice(list(SIGNS))
        other_day = ("this", ("date",)) if self.counting else dice.choice((("judgment date",), ("day", CHANGE)))
        makers = [
            *[lambda: ("fact", dice.choice(("a", "b", "p", "q", "excused")))] * 4,
            *[lambda: ("compare", sign, self.number(), ("constant", dice.randint(0, 3)))] * 2,
            lambda: ("compare", sign, ("/", self.number(), 2), ("fact", "limit")),
            lambda: ("compare", sign, ("fact", "age"), ("constant", dice.choice((14, 16, 18)))),
            lambda: ("compare", sign, ("fact", "load"), ("crates", dice.choice((3, 4, 8)))),
            lambda: ("compare", sign, ("date",), ("moved", other_day, dice.choice((-24, 0, 24)))),
            lambda: ("kind in", self.some(("x", "y", "z"))),
            lambda: ("action in", self.some(ACTIONS)),
            lambda: ("stated", dice.choice(("b", "p", "born"))),
        ]
        makers += [lambda name=name: ("term", name) for name in self.terms if name in ("plain", "grave")]
        makers += [lambda: ("and", ("action in", ("take", "snatch")), ("term", "taking"))] * ("taking" in self.terms)
        makers += [lambda: ("article", dice.choice(self.articles))] * bool(self.articles)
        makers += [lambda expr=expr: expr for expr in self.of_ruling]
        return self.pick(*makers)

    def truth(self, depth=2):
        kind = self.dice.choice(("atom", "atom", "not", "and", "or", "or")) if depth else "atom"
        if kind == "atom":
            return self.atom()
        return (kind, *(self.truth(depth - 1) for _ in range(1 if kind == "not" else 2)))


def periods(dice):
    reach = dice.choice((None, "retroactive", "stands in"))
    always, before, after = [Period()], Period(end=CHANGE), Period(CHANGE)
    return dice.choice((always, always, [before, after], [before], [replace(after, reach=reach)]))


def offence_clauses(scope):
    dice = scope.dice
    kinds = [
        dice.choice(("otherwise", "otherwise", "always")),
        *dice.choices(("when", "when", "instead when"), k=dice.randint(0, 3)),
    ]
    dice.shuffle(kinds)
    return tuple(
        Clause(
            str(n),
            kind,
            scope.truth(1) if "when" in kind else None,
            bounds := dice.choice(RANGES),
            (),
            scope.number() if bounds else None,
        )
        for n, kind in enumerate(kinds, 1)
    )


def offences(scope):
    dice, found = scope.dice, []
    for id in map(str, range(10, 10 + dice.randint(1, 4))):
        lower = tuple(dict.fromkeys(article.id for article in found))
        own = replace(scope, articles=lower)
        norm, actions = dice.choice(("prohibited",) * 5 + ("obligated",)), dice.choice((ACTIONS, own.some(ACTIONS)))
        # The first is in force on every day, so any other can borrow its penalties.
        borrows = "10" if lower and dice.random() < 0.25 else None
        dates = periods(dice) if lower else dice.choice(([Period()], [Period(end=CHANGE), Period(CHANGE)]))
        for period in [Period()] if borrows else dates:
            overrides = own.some(lower) if lower and dice.random() < 0.3 else ()
            clauses = () if borrows else offence_clauses(own)
            guard = dice.choice((TRUE, own.truth(), own.truth()))
            found.append(
                Article(id, period, actions, guard, norm, clauses, overrides, dice.random() < 0.25, borrows, not lower)
            )
    return found


def effect(scope):
    dice = scope.dice
    plain = [(dice.choice(("may", "must")), dice.choice(PLAIN_VERBS), None)] * 6
    combine = ("must", "combine", (dice.choice((120, 240)), dice.choice((0, 200))))
    return dice.choice([*plain, combine, combine, ("must", "exclude", "life"), ("must", "award", scope.number())])


def sentencing_rules(scope, ids):
    dice = scope.dice
    for id in map(str, range(50, 50 + dice.randint(0, 3))):
        about = [("convicted of", dice.choice(ids), None), ("convicted of", "10", "1"), ("convicted of tag",)]
        about += [("punishable by", dice.choice((36, 120, 180))), ("compare", ">=", ("offences",), ("constant", 2))]
        own = replace(scope, articles=ids, of_ruling=tuple(about) * 2)
        kinds = dice.choice((("always",), ("when",), ("when", "otherwise"), ("when", "instead when")))
        clauses = [
            Clause(str(n), k, own.truth(1) if "when" in k else None, {}, (effect(scope),))
            for n, k in enumerate(kinds, 1)
        ]
        yield Article(
            id,
            periods(dice)[0],
            dice.choice((ACTIONS, own.some(ACTIONS))),
            dice.choice((TRUE, own.truth(1))),
            None,
            tuple(clauses),
        )
    if dice.random() < 0.3:
        clause = Clause("1", "always", None, {}, (("must", "note", '"short"'),))
        yield Article("60", Period(), ACTIONS, ("sentenced to", dice.choice((12, 36, 60))), None, (clause,))


def random_pack(dice):
    scope, definitions = Scope(dice), []
    for term in model.TERM_ACTIONS:
        # An amount with no definition is unknown, with no bound, and that cannot be tried value by value.
        for period in [Period()] * (term == "size") + periods(dice):
            definitions.append(Definition(term, period, scope.truth(1), scope.number() if term == "size" else None))
        scope = replace(scope, terms=(*scope.terms, term))
    # An article may take only `give`, which has no term `taking`.
    scope = replace(scope, terms=scope.terms[1:])
    articles = offences(scope)
    articles += sentencing_rules(scope, tuple(dict.fromkeys(article.id for article in articles)))
    if dice.random() < 0.4:
        articles.append(
            Article("5", periods(dice)[0], scope.some(ACTIONS), ("and", scope.atom(), scope.atom()), "permitted")
        )
    return Pack(articles, definitions, dice.random() < 0.5, dice.random() < 0.5)


def random_claims(dice, act, fact, every, settled):
    if settled:
        return [Claim(act, fact, (dice.choice(every),))]
    sides = dice.choices(("record", "prosecution", "defence", "defence", "court"), k=dice.randint(1, 3))
    return [Claim(act, fact, Scope(dice).some(every), side, dice.random() < 0.25) for side in sides]


def random_case(dice, disputes=0.2):
    days = dice.choices(DAYS, k=dice.randint(1, 3))
    acts = [Act(f"act{n}", dice.choice(ACTIONS), day, day) for n, day in enumerate(days)]
    facts = {(None, name): ACTOR_FACTS[name][0] for name in ("p", "q", "excused")}
    facts |= dice.choice(({(None, "age"): (13, 16, 30)}, {(None, "born"): BIRTHDAYS}, {}))
    facts |= {(act.name, name): every or (0, 3, 4, 9) for act in acts for name, (every, _) in ACT_FACTS.items()}
    claims = []
    for (act, name), every in facts.items():
        settled = dice.random() >= disputes
        if name == "occurred" and settled:
            continue
        if dice.random() < (0.5 if (ACTOR_FACTS | ACT_FACTS)[name][1] is not None else disputes / 2):
            continue
        claims += random_claims(dice, act, name, every, settled)
        # Doubts alone would leave every day of birth open.
        if name == "born":
            claims[-1].weak = False
    judged, region = (
        dice.choice((None, date(2016, 1, 1), date(2019, 1, 1))),
        dice.choice((None, "north")) if disputes else "north",
    )
    case = Case(acts, claims, judged, region)
    small = math.prod(len(values) for values in domains(case)[0].values()) <= MOST_READINGS
    return case if small else random_case(dice, disputes / 2)
