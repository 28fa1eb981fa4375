"""The part of a pack that bears on one result, in the form of a certificate's `rules`."""

from collections.abc import Iterable, Iterator
from datetime import date
from typing import Any

from lexhorn.adjudicator.case import Case
from lexhorn.adjudicator.certificate.document import Certificate, Result
from lexhorn.adjudicator.claims import numbered, sort_claims
from lexhorn.adjudicator.documents import CaseError
from lexhorn.adjudicator.literals import plain, quoted
from lexhorn.compiler import expressions as ir
from lexhorn.compiler.quantities import BOOLEAN, DAYS_IN_MONTH, Number
from lexhorn.compiler.rules import Article, Clause, Definition, Pack, Period
from lexhorn.compiler.vocabulary import OCCURRED, Fact, Term

Data = dict[str, Any]


class Uncertifiable(Exception):
    """No certificate can be written for this result."""


def excerpt(pack: Pack, result: Result) -> Data:
    return _Excerpt(pack, result).rules()


def departures(certificate: Certificate, written: Data, pack: Pack) -> Iterator[str]:
    """How the certificate's rules, as `written`, differ from all that the pack has for these acts and days."""
    if (certificate.pack.name, certificate.pack.digest) != (pack.name, pack.digest):
        named = f"{quoted(certificate.pack.name)} with digest {quoted(certificate.pack.digest[:12])}"
        yield f"it was made with the pack {named}, and this is `{pack.name}` with digest `{pack.digest[:12]}`"
    try:
        wanted = excerpt(pack, certificate.result)
    except (CaseError, Uncertifiable) as fault:
        yield f"its facts do not fit this pack: {fault}"
        return
    for key in sorted(key for key in {*wanted, *written} if wanted.get(key) != written.get(key)):
        if key not in ("articles", "terms", "facts"):
            yield f"`rules.{key}` is not the pack's"
            continue
        ours, theirs = (_by_name(rules.get(key, [])) for rules in (wanted, written))
        changed = [name for name in {**ours, **theirs} if ours.get(name) != theirs.get(name)]
        for name in changed:
            how = "is left out" if name not in theirs else "is not the pack's"
            yield f"the {key[:-1]} {quoted(name)} {how}"
        if not changed:
            yield f"`rules.{key}` is not in the pack's order"


def _by_name(entries: Iterable[Data]) -> dict[str, list[Data]]:
    found: dict[str, list[Data]] = {}
    for entry in entries:
        found.setdefault(entry["id" if "id" in entry else "name"], []).append(entry)
    return found


def _sparse(**keys: Any) -> Data:
    return {key: value for key, value in keys.items() if value not in (None, False, [], {})}


def _figure(number: Number | None) -> str | None:
    return None if number is None else str(number + 0)


def _period(period: Period) -> Data:
    start, end, reach_from = (
        None if d in (date.min, date.max) else str(d) for d in (period.start, period.end, period.reach_from)
    )
    return _sparse(start=start, end=end, reach=period.reach, reach_from=reach_from)


class _Excerpt:
    def __init__(self, pack: Pack, result: Result) -> None:
        facts = numbered(Case.from_data({"facts": result.facts}).facts)
        dossiers = sort_claims(facts, pack)
        self.pack, self.judged, self.region = pack, result.judged, plain(result.region or "").casefold()
        self.actions = frozenset(act.action for dossier in dossiers for act in dossier.acts.values())
        self.days = {day for day in (result.date, result.judged, *(fact.date for fact in facts)) if day}
        self.facts = {(s.fact.owner, s.fact.name) for d in dossiers for s in d.claims} | {("act", OCCURRED)}
        self.taking = {article.id for action in self.actions for article in pack.ever_taking(action)}
        self.articles: dict[Article, Data] = {}
        self.terms: dict[Term, Data] = {}
        self.pending: list[Article | Term] = [v for id in self.taking for v in pack.versions[id]]

    def rules(self) -> Data:
        while self.pending:
            rule = self.pending.pop()
            if isinstance(rule, Term) and rule not in self.terms:
                self.terms[rule] = self._term(rule)
            elif isinstance(rule, Article) and rule not in self.articles and self._bears(rule.period):
                self.articles[rule] = self._article(rule)
        words = self.pack.vocabulary
        facts = self._facts()
        kinds = {"integer", "number", *(fact["type"] for fact in facts)}
        principal = sorted((s.rank, s.name) for s in words.sanctions.values() if s.rank is not None)
        return _sparse(
            milder_law_applies=self.pack.milder_law_applies,
            series_takes_last_law=self.pack.series_takes_last_law,
            decides_claims=self.pack.civil,
            sanctions=[name for _, name in principal],
            units=sorted(
                [name, unit.kind, _figure(unit.size)] for name, unit in words.units.items() if unit.kind in kinds
            ),
            actions=sorted(self.actions),
            facts=facts,
            terms=sorted(self.terms.values(), key=lambda term: (term["name"], term["actions"])),
            articles=[self.articles[article] for article in sorted(self.articles, key=lambda article: article.order)],
        )

    def _bears(self, period: Period) -> bool:
        return any(period.in_force(day) or period.reaches_back(day, self.judged) for day in self.days)

    def _ours(self, actions: frozenset[str]) -> list[str]:
        return sorted(actions & self.actions)

    def _facts(self) -> list[Data]:
        words = self.pack.vocabulary
        found: dict[Fact, list[str]] = {}
        for action in sorted(self.actions):
            for fact in (f for f in words.actions[action].facts.values() if ("act", f.name) in self.facts):
                found.setdefault(fact, []).append(action)
        found |= {f: [] for f in (*words.actor.values(), *words.parameters.values()) if (f.owner, f.name) in self.facts}
        found |= {words.actor[fact.years_since]: [] for fact in found if fact.years_since}
        return [self._fact(f, found[f]) for f in sorted(found, key=lambda f: (f.owner, f.name, found[f]))]

    def _fact(self, fact: Fact, actions: list[str]) -> Data:
        (bounds,) = fact.regional.get(self.region, fact.domain).intervals
        return _sparse(
            name=fact.name,
            owner=fact.owner,
            actions=actions,
            type=fact.type.kind,
            choices=[[name, *labels] for name, labels in zip(fact.type.choices, fact.type.labels, strict=True)],
            bounds=[_figure(bounds.low), _figure(bounds.high)],
            presumed=_figure(fact.presumed),
            burden_on_defence=fact.burden_on_defence,
            years_since=fact.years_since,
        )

    def _term(self, term: Term) -> Data:
        if term.finding:
            self.facts.add((term.finding.owner, term.name))
        ours = (d for d in self.pack.definitions.get(term, ()) if self._ours(d.actions))
        definitions = [self._definition(definition) for definition in ours if self._bears(definition.authority.period)]
        return _sparse(
            name=term.name,
            type=term.type.kind,
            actions=self._ours(term.actions),
            finding=term.finding and term.finding.owner,
            # The order of a pack's files is no part of it.
            definitions=sorted(definitions, key=str),
        )

    def _definition(self, definition: Definition) -> Data:
        return _sparse(
            source=f"{definition.authority.kind} {definition.authority.id}",
            period=_period(definition.authority.period),
            actions=self._ours(definition.actions),
            when=definition.when and self._expression(definition.when),
            amount=definition.amount and self._expression(definition.amount),
        )

    def _article(self, article: Article) -> Data:
        head = _sparse(id=article.id, title=article.title or None, period=_period(article.period))
        # A version for other acts matters only because it can keep a later one from reaching back.
        if not self._ours(article.actions):
            return head
        return head | _sparse(
            actions=self._ours(article.actions),
            norm=article.norm,
            guard=[self._expression(element.expr) for element in article.elements],
            charges=list(article.charges),
            namings=[part for part, _ in article.namings],
            overrides=sorted(self.taking.intersection(article.overrides)),
            yields=article.yields,
            clauses=[self._clause(clause) for clause in article.clauses],
        )

    def _clause(self, clause: Clause) -> Data:
        return _sparse(
            id=clause.id,
            kind=clause.kind,
            when=clause.guard and self._expression(clause.guard),
            range=[[s.sanction.name, _figure(s.low), _figure(s.high)] for s in clause.range],
            bars=any("bar" in effect.verbs for effect in clause.effects),
        )

    def _expression(self, expr: ir.Expr) -> list[Any]:
        written, words = self._expression, self.pack.vocabulary
        match expr:
            case ir.Constant() if expr.type.kind == BOOLEAN:
                return ["true" if expr.value else "false"]
            case ir.Constant():
                return ["number", _figure(expr.value)]
            case ir.FactRef():
                self.facts.add((expr.owner, expr.name))
                return ["fact", expr.owner, expr.name]
            case ir.Stated():
                return ["stated", *written(expr.fact)[1:]]
            case ir.TermRef():
                self.pending += words.terms_called(expr.name, self.actions)
                return ["term", expr.name]
            case ir.ArticleRef():
                self.pending += (v for id in expr.ids for v in self.pack.versions[id])
                return ["article", *expr.ids]
            case ir.ActionIn():
                return ["action", *self._ours(expr.actions)]
            case ir.Among():
                chosen = (n for n, name in enumerate(expr.subject.type.choices) if name in expr.choices)
                return ["or", *(["=", written(expr.subject), ["number", str(n)]] for n in chosen)]
            case ir.Not() | ir.Outer():
                return ["not" if isinstance(expr, ir.Not) else "this", written(expr.inner)]
            case ir.All() | ir.AnyOf():
                return ["and" if isinstance(expr, ir.All) else "or", *map(written, expr.parts)]
            case ir.Compare():
                return [expr.operator, written(expr.left), written(expr.right)]
            case ir.Sum():
                parts = zip(map(written, expr.parts), expr.factors, strict=True)
                return ["+", *(part if factor == 1 else ["*", _figure(factor), part] for part, factor in parts)]
            case ir.Shift():
                day = written(expr.day)
                for period, sign in zip(expr.periods, expr.signs, strict=True):
                    in_days = isinstance(period, ir.Constant) and period.in_days
                    length = ["*", str(sign * (DAYS_IN_MONTH if in_days else 1)), written(period)]
                    day = ["add days" if in_days else "add months", day, length]
                return day
            case ir.Aggregate():
                value = written(expr.value) if expr.value else ["number", "1"]
                where = written(expr.where) if expr.where else ["true"]
                return ["distinct" if expr.function == "distinct" else "total", value, where, *self._ours(expr.actions)]
            case ir.Convicted():
                return ["convicted", expr.clause, *sorted(expr.ids & self.taking)]
            case ir.Punishable():
                sanction = next(s.name for s in words.sanctions.values() if s.rank == expr.rank)
                return ["punishable", sanction, _figure(expr.months)]
            case ir.Sentenced():
                return ["or", *(["sentenced", name, _figure(low), _figure(high)] for name, low, high in expr.options)]
        bare = {ir.ActDate: "date", ir.JudgmentDate: "judged", ir.OffenceCount: "offences", ir.Suspended: "suspended"}
        if type(expr) not in bare:
            raise Uncertifiable(f"{expr.span}: a certificate has no way to write `{expr.span.text}`")
        return [bare[type(expr)]]
