"""What the rules say in one reading: for each article and clause, a term that is true when it holds."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from typing import Any, cast

from lexhorn.adjudicator.certificate.code import Act, Code, Rule, Where
from lexhorn.adjudicator.certificate.document import Sentence
from lexhorn.adjudicator.certificate.evaluate import Evaluator, once
from lexhorn.adjudicator.certificate.facts import Facts
from lexhorn.adjudicator.certificate.terms import Senseless, Term, truth
from lexhorn.adjudicator.literals import quoted


class Law(Evaluator):
    """The rules, for one defendant's acts, each under the law of its `law_day`."""

    def __init__(self, code: Code, facts: Facts, acts: Sequence[Act], sentence: Sentence | None = None) -> None:
        super().__init__(code, facts, acts)
        self.articles, self.sentence = code.rules.articles, sentence
        self.taking = {act: [n for n, a in enumerate(self.articles) if code.applies(a, act)] for act in acts}
        self.offences = {act: [n for n in self.taking[act] if self.articles[n].is_offence] for act in acts}
        self._permissions = {act: [n for n in self.taking[act] if self.articles[n].norm == "permitted"] for act in acts}

    def rules_of(self, article: int) -> list[Rule]:
        return [(article, clause) for clause in range(len(self.articles[article].clauses))]

    def places(self, article: int, act: Act, sentenced: bool) -> list[Where]:
        """A sentencing rule is asked about each offence of the act in turn."""
        if self.articles[article].norm:
            return [Where(act)]
        return [Where(act, offence, sentenced) for offence in self.offences[act] if self.holds(offence, act, False)]

    @once("articles")
    def guard(self, article: int, at: Where) -> Term:
        return self.s.every(self.value(element, at) for element in self.articles[article].guard)

    @once("articles")
    def clause_true(self, article: int, clause: int, at: Where) -> Term:
        clauses = self.articles[article].clauses
        own, kind = truth(self.value(clauses[clause].when, at)), clauses[clause].kind
        if own is False or kind == "instead":
            return own
        self.code.step(len(clauses))
        rivals = (n for n, c in enumerate(clauses) if n != clause and (c.kind == "instead" or kind == "otherwise"))
        return self.s.both(own, self.s.none(self.clause_true(article, rival, at) for rival in rivals))

    @once("articles")
    def stands(self, article: int, at: Where) -> Term:
        """Whether the article holds, before any offence yields to a heavier one."""
        return self.s.every(self._requirements(article, at))

    def _requirements(self, position: int, at: Where) -> Iterator[Term]:
        s, act, article = self.s, at.act, self.articles[position]
        if at.offence is None:
            yield s.negate(self.occurred(act)) if article.norm == "obligated" else self.occurred(act)
        yield self.guard(position, at)
        if at.offence is not None:
            yield s.some(self.clause_true(*rule, at) for rule in self.rules_of(position))
            yield self.holds(at.offence, act, False)
        overriders = [n for n in self.code.overriders.get(article.id, ()) if n in self.taking[act]]
        for other in (*(self._permissions[act] if article.norm == "prohibited" else ()), *overriders):
            yield s.none(self.stands(other, there) for there in self.places(other, act, at.sentenced))

    @once("articles")
    def holds(self, article: int, act: Act, sentenced: bool) -> Term:
        holds = self.s.some(self.stands(article, at) for at in self.places(article, act, sentenced))
        if self.articles[article].yields and holds is not False:
            holds = self.s.both(holds, self.s.none(self._outweighed(article, Where(act))))
        return self.s.labelled(f"article {self.articles[article].id} for {act.name}", holds)

    def _outweighed(self, article: int, at: Where) -> Iterator[Term]:
        for other in (o for o in self.offences[at.act] if o != article and self.stands(o, at)):
            for theirs in self.rules_of(other):
                graver = (own for own in self.rules_of(article) if self.code.gravity(own) > self.code.gravity(theirs))
                none_graver = self.s.none(self.clause_true(*own, at) for own in graver)
                yield self.s.both(self.stands(other, at), self.clause_true(*theirs, at), none_graver)

    def clause_holds(self, rule: Rule, at: Where) -> Term:
        holds = self.holds(rule[0], at.act, False) if at.offence is None else self.stands(rule[0], at)
        return holds and self.s.both(holds, self.clause_true(*rule, at))

    @once("articles")
    def punishable(self, offence: int, act: Act) -> Term:
        """Whether the offence holds, and nothing bars it."""
        rules = (rule for n in self.taking[act] if not self.articles[n].norm for rule in self.rules_of(n))
        bars = (self.clause_holds(r, Where(act, offence)) for r in rules if self.articles[r[0]].clauses[r[1]].bars)
        holds = self.holds(offence, act, False)
        return holds and self.s.both(holds, self.s.none(bars))

    def about_articles(self, expression: tuple[Any, ...], at: Where) -> Term:
        s, sentence = self.s, self.sentence if at.sentenced else None
        match expression:
            case "article", *ids:
                versions = (n for id in ids for n in self.code.versions.get(id, ()) if n in self.taking[at.act])
                return s.some(self.guard(version, Where(at.act)) for version in versions)
            case "convicted", clause, *ids if at.offence is not None and self.articles[at.offence].id in ids:
                clauses = self.articles[at.offence].clauses
                return clause is None or self._rules_with(at.offence, at.act, lambda r: clauses[r[1]].id == clause)
            case "punishable", sanction, months if at.offence is not None:
                if sanction not in self.code.ranks:
                    raise Senseless(f"the rules have no sanction {quoted(sanction)}")
                least = self.code.ranks[sanction], months
                return self._rules_with(at.offence, at.act, lambda rule: self.code.severity(rule)[:2] >= least)
            case ("offences",):
                by_charge: dict[object, list[Term]] = {}
                for act, offence in ((each, n) for each in self.acts for n in self.offences[each]):
                    charge = tuple(self.articles[offence].charges) or self.articles[offence].id
                    by_charge.setdefault(charge, []).append(self.holds(offence, act, False))
                return s.add(*(s.choose(s.some(holding), 1, 0) for holding in by_charge.values()))
            case "sentenced", sanction, low, high if sentence:
                term = None if sentence.months is None else Fraction(str(sentence.months))
                within = term is None or ((low or 0) <= term and (high is None or term <= high))
                return bool(sanction in sentence.supplementary or (sanction == sentence.sanction and within))
            case ("suspended",) if sentence:
                return sentence.probation_months is not None
        return False

    def _rules_with(self, offence: int, act: Act, wanted: Callable[[Rule], bool]) -> Term:
        """Whether the gravest clause that is true for this act is a wanted one."""
        s, result = self.s, cast(Term, False)
        for rule in sorted(self.rules_of(offence), key=self.code.gravity):
            true = self.clause_true(*rule, Where(act))
            result = s.some((true, result)) if wanted(rule) else s.both(s.negate(true), result)
        return result
