"""What holds in one reading."""

import calendar
import operator
from dataclasses import replace
from datetime import date
from fractions import Fraction
from functools import cache

from reference.model import ACTOR_FACTS, LADDER, TERM_ACTIONS

SIGNS = {"<": operator.lt, "<=": operator.le, "=": operator.eq, "!=": operator.ne, ">=": operator.ge, ">": operator.gt}


def moved(day, months):
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return date(year, month + 1, min(day.day, calendar.monthrange(year, month + 1)[1]))


def severity(range):
    if not range:
        return (-1, 0, -1, 0)
    ranks = [rank for rank, sanction in enumerate(LADDER) if sanction in range]
    heaviest, mildest = (range[list(LADDER)[rank]] for rank in (ranks[-1], ranks[0]))
    return ranks[-1], heaviest[1] or float("inf"), ranks[0], mildest[0] or 0


def gravest(rules):
    """Of (article, clause) pairs. Of two equal ones, the earlier."""

    def weight(rule):
        article, clause = rule
        place = int(article.id), article.period.start, article.clauses.index(clause)
        return [-part for part in severity(clause.range)], place

    return min(rules, key=weight, default=None)


def covers(period, day, judged):
    if day < period.start:
        return period.reach == "stands in" or (period.reach == "retroactive" and (judged or date.max) >= period.start)
    return day < period.end


class Law:
    """The versions of the articles, with borrowed clauses written out."""

    def __init__(self, pack, judged):
        self.pack, self.judged = pack, judged
        self.versions = [article for article in pack.articles if not article.borrows]
        for article in (article for article in pack.articles if article.borrows):
            for lender in (lender for lender in pack.articles if lender.id == article.borrows):
                self.versions.append(replace(article, period=lender.period, clauses=lender.clauses))

    def taking(self, act):
        versions = (article for article in self.versions if act.action in article.actions)
        return [article for article in versions if covers(article.period, act.law_day, self.judged)]

    def offences(self, act):
        return [article for article in self.taking(act) if article.norm in ("prohibited", "obligated")]


class Reading:
    def __init__(self, law, acts, values, stated, sentence=None):
        self.law, self.acts, self.values, self.stated, self.sentence = law, acts, values, stated, sentence
        self.stands, self.holds, self.term = cache(self.stands), cache(self.holds), cache(self.term)

    def value(self, expr, act, actions, offence=None, this=None):
        def of(part):
            return self.value(part, act, actions, offence, this)

        match expr:
            case ("constant", value) | ("crates", value) | ("day", value):
                return value
            case ("fact", "age") if (None, "born") in self.stated:
                born = self.values[None, "born"]
                return max(years for years in range(130) if moved(born, 12 * years) <= act.day)
            case ("fact", name):
                return self.values[None if name in ACTOR_FACTS or name == "limit" else act.name, name]
            case ("stated", name):
                return (None if name in ACTOR_FACTS else act.name, name) in self.stated
            case ("this", part):
                return self.value(part, this, actions)
            case ("date",):
                return act.day
            case ("judgment date",):
                return self.law.judged or act.day
            case ("moved", day, months):
                return moved(of(day), months)
            case ("not", part):
                return not of(part)
            case ("and", *parts):
                return all(map(of, parts))
            case ("or", *parts):
                return any(map(of, parts))
            case ("compare", sign, left, right):
                return SIGNS[sign](of(left), of(right))
            case ("+", left, right):
                return of(left) + of(right)
            case ("/", part, divisor):
                return Fraction(of(part), divisor)
            case ("kind in", kinds):
                return of(("fact", "kind")) in kinds
            case ("action in", names):
                return act.action in names
            case ("term", name):
                return self.term(name, act)
            case ("article", id):
                return any(self.guard(article, act) for article in self.law.taking(act) if article.id == id)
            case ("total" | "count" | "distinct" as function, counted, where, over):
                acts = [a for a in self.acts if a.action in (over or actions) and self.values[a.name, "occurred"]]
                acts = [a for a in acts if self.value(where, a, actions, None, act)]
                found = [self.value(counted, a, actions) for a in acts]
                return sum(found) if function == "total" else len(set(found) if function == "distinct" else found)
            case ("convicted of", id, clause):
                return offence.id == id and clause in (None, self.ruling_clause(offence, act).id)
            case ("convicted of tag",):
                return offence.tagged
            case ("punishable by", months):
                return severity(self.ruling_clause(offence, act).range)[:2] >= (1, months)
            case ("offences",):
                return len({o.id for a in self.acts for o in self.law.offences(a) if self.holds(o, a)})
            case ("sentenced to", months):
                return bool(self.sentence) and self.sentence[0] == "prison" and self.sentence[1] <= months
        raise ValueError(expr)

    def term(self, name, act):
        definitions = (d for d in self.law.pack.definitions if d.term == name)
        actions = TERM_ACTIONS[name]
        in_force = (d for d in definitions if covers(d.period, act.law_day, self.law.judged))
        true = [d for d in in_force if self.value(d.when, act, actions)]
        if name == "size":
            return sum(self.value(d.amount, act, actions) for d in true)
        return bool(true) or self.values.get((act.name, name), False)

    def guard(self, article, act, offence=None):
        return self.value(article.guard, act, article.actions, offence)

    def true_clauses(self, article, act, offence=None):
        def of_kind(*kinds):
            clauses = (clause for clause in article.clauses if clause.kind in kinds)
            return [c for c in clauses if not c.guard or self.value(c.guard, act, article.actions, offence)]

        return of_kind("instead when") or of_kind("when", "always") or of_kind("otherwise")

    def ruling_clause(self, offence, act):
        return gravest((offence, clause) for clause in self.true_clauses(offence, act))[1]

    def stands(self, article, act):
        others = self.law.taking(act)
        defeaters = [other for other in others if article.id in other.overrides]
        defeaters += [other for other in others if (other.norm, article.norm) == ("permitted", "prohibited")]
        acted = self.values[act.name, "occurred"] != (article.norm == "obligated")
        return acted and self.guard(article, act) and not any(self.stands(other, act) for other in defeaters)

    def holds(self, article, act):
        if not self.stands(article, act):
            return False
        standing = [(o, self.ruling_clause(o, act)) for o in self.law.offences(act) if self.stands(o, act)]
        return not article.yields or gravest(standing)[0] is article

    def sentencing(self, offence, act):
        """The rules and clauses that hold for this offence of this act."""
        rules = (rule for rule in self.law.taking(act) if rule.norm is None and self.guard(rule, act, offence))
        return [(rule, clause) for rule in rules for clause in self.true_clauses(rule, act, offence)]

    def barred(self, offence, act):
        return any(verb == "bar" for _, clause in self.sentencing(offence, act) for _, verb, _ in clause.effects)

    def offending(self, acts=None):
        return [(o, act) for act in acts or self.acts for o in self.law.offences(act) if self.holds(o, act)]

    def rules(self):
        """Each article that holds, with each of its clauses that does. A permission has None."""
        found = [(a, None) for act in self.acts for a in self.law.taking(act) if a.norm and self.holds(a, act)]
        for offence, act in self.offending():
            found += [(offence, clause) for clause in self.true_clauses(offence, act)] + self.sentencing(offence, act)
        return found
