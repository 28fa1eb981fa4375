"""Articles, guidelines and definitions to typed rules."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import cast, get_args

from lexhorn.compiler import arithmetic
from lexhorn.compiler.consequences import lower_effect, lower_penalty
from lexhorn.compiler.expressions import Not
from lexhorn.compiler.findings import Unknown
from lexhorn.compiler.notes import read_notes, read_period
from lexhorn.compiler.rules import CLAIM, Article, Authority, Clause, ClauseKind, Definition, Element, Norm, Period
from lexhorn.compiler.typecheck import Checker, Scope, narrowed
from lexhorn.compiler.vocabulary import Term
from lexhorn.grammar import limits
from lexhorn.grammar.records import record
from lexhorn.grammar.source import Fault, suggest
from lexhorn.grammar.tree import Define, File, Name, Quantity, Statement

OFFENCE_ONLY = ("charge", "naming", "yields", "punished_as")
NOT_IN_GUIDELINES = ("norm", "overrides", "define", "cites", "tagged", *OFFENCE_ONLY)


@record()
class Lowered:
    """The rules of one file."""

    articles: list[Article]
    guidelines: list[Article]
    interpretations: list[Authority]
    definitions: list[Definition]


class Lowerer:
    def __init__(self, checker: Checker, articles: Sequence[Statement]) -> None:
        self.checker = checker
        self.findings = checker.findings
        self.versions: defaultdict[str, list[Statement]] = defaultdict(list)
        for article in articles:
            self.versions[article.name.text].append(article)
        self.terms: defaultdict[str, list[Term]] = defaultdict(list)
        for term in checker.vocabulary.terms:
            self.terms[term.name].append(term)

    def file(self, file: File) -> Lowered:
        lowered = Lowered([], [], [], [])
        for statement in (s for s in file.declarations if s.kind in ("article", "guideline", "interpretation")):
            authority = self.authority(statement)
            lowered.definitions.extend(self.definitions(statement, authority))
            if statement.kind == "interpretation":
                lowered.interpretations.append(authority)
                continue
            with self.findings.catching():
                rules = lowered.articles if statement.kind == "article" else lowered.guidelines
                rules += self.articles(statement, authority)
        return lowered

    def authority(self, statement: Statement) -> Authority:
        period, notes = read_period(statement, self.findings), read_notes(statement, self.findings)
        return Authority(statement.span, statement.kind, statement.name.text, statement.text, period, notes)

    def articles(self, statement: Statement, authority: Authority) -> Iterator[Article]:
        """One article, or one for each version of the article whose penalties it borrows."""
        self.findings.at_most_once(statement, "norm", "punished_as", "stage")
        norm, named = self.norm(statement), statement.listed("actions")
        actions = self.checker.actions(named) if named else self.checker.vocabulary.all_actions
        scope = Scope(actions, actions, sentencing=norm is None and bool(statement.all("clause")))
        elements = []
        for member in statement.all("actor_guard", "condition", "unless"):
            expr = self.checker.guard(member.parts[0], scope)
            if member.kind == "unless":
                elements.append(Element("unless", Not(member.span, expr.type, expr)))
            else:
                elements.append(Element("actor" if member.kind == "actor_guard" else "condition", expr))
        stage, lender = statement.first("stage"), statement.first("punished_as")
        article = Article(
            span=statement.span,
            id=authority.id,
            title=authority.title,
            period=authority.period,
            actions=actions,
            takes_every_act=not named,
            elements=tuple(elements),
            norm=norm,
            charges=tuple(member.text for member in statement.all("charge")),
            namings=tuple((m.text, self.checker.guard(m.parts[1], scope)) for m in statement.all("naming")),
            overrides={
                id: name.span for name in statement.listed("overrides") for id in self.overridden(name, authority.id)
            },
            yields=statement.first("yields") is not None,
            clauses=(),
            borrowed_from=lender.name.text if lender else None,
            cites=self.cites(statement),
            tags=frozenset(name.text for name in statement.listed("tagged")),
            stage=int(cast(Quantity, stage.parts[0]).amount) if stage else 0,
            notes=authority.notes,
        )
        self.check_members(statement, article)
        for period, members in self.clause_sets(statement, authority.period, ()):
            self.check_clauses(members)
            for member in members:
                self.check_consequence(member, article, statement.damaged)
            yield replace(article, period=period, clauses=tuple(self.clause(m, article, scope) for m in members))

    def norm(self, statement: Statement) -> Norm | None:
        member = statement.first("norm")
        if member is None:
            return None
        civil = self.checker.vocabulary.civil
        if member.name.text == CLAIM:
            if not civil:
                raise Fault("member", member.span, "this pack decides offences", "add `decides claims` under `pack`")
            # A claim holds just as a prohibition does.
            return "prohibited"
        if member.name.text not in get_args(Norm):
            help = suggest(member.name.text, (*get_args(Norm), *[CLAIM] * civil))
            raise Fault("unknown-name", member.name.span, f"there is no norm `{member.name.text}`", help)
        return cast(Norm, member.name.text)

    def referenced(self, name: Name) -> tuple[str, ...]:
        with self.findings.catching():
            return self.checker.catalogue.find(name)
        return ()

    def overridden(self, name: Name, own_id: str) -> list[str]:
        """`115` covers the other offences of 115. An article that names only itself is left to the cycle check."""
        ids = self.referenced(name)
        return [id for id in ids if id != own_id or len(ids) == 1]

    def cites(self, statement: Statement) -> tuple[str, ...]:
        return tuple(name.text for name in statement.listed("cites") if self.referenced(name))

    def check_members(self, statement: Statement, article: Article) -> None:
        if statement.kind == "guideline":
            misplaced, where = statement.all(*NOT_IN_GUIDELINES), "an article"
        elif article.is_offence or statement.damaged:
            misplaced, where = statement.all("stage"), "a guideline"
        else:
            misplaced, where = statement.all(*OFFENCE_ONLY), "an offence"
        for member in misplaced:
            help = "add `norm prohibited`, or remove this line" if where == "an offence" else "remove this line"
            self.findings.error("member", member.span, f"this belongs only in {where}", help)
        for member in statement.all("naming"):
            if not member.text or not any(member.text in charge for charge in article.charges):
                self.findings.error("member", member.span, "this is no part of the charge", "copy it from `charge`")
        if article.is_offence and not statement.all("clause", "punished_as") and not statement.damaged:
            help = "add a clause with a penalty, or `punished as article …`"
            self.findings.error("no-clause", statement.span, f"offence {article.id} has no clause", help)

    def clause_sets(
        self, statement: Statement, period: Period, borrowers: tuple[str, ...]
    ) -> Iterator[tuple[Period, list[Statement]]]:
        own, loan = statement.all("clause"), statement.first("punished_as")
        if loan is None or not self.referenced(loan.name):
            yield period, own
            return
        lender, path = loan.name.text, (*borrowers, statement.name.text)
        if lender in path or len(path) > limits.NESTING:
            message = f"penalties are borrowed in a cycle: {' → '.join((*path, lender))}"
            raise Fault("cycle", loan.span, message, "give one of them its own clauses")
        if lender not in self.versions:
            help = suggest(lender, self.referenced(loan.name))
            raise Fault("reference", loan.span, f"article {lender} holds several offences", help)
        dated = ((read_period(version, self.findings), version) for version in self.versions[lender])
        covered = period.start
        for lent, version in sorted(dated, key=lambda pair: pair[0].start):
            if lent.overlaps(period) and lent.start <= covered:
                end = min(period.end, lent.end)
                shared = replace(period, end=end) if covered == period.start else Period(covered, end)
                for part, clauses in self.clause_sets(version, shared, path):
                    yield part, own + clauses
                covered = end
        if covered < period.end:
            message = f"article {lender} is not in force on {covered}, when this article is"
            raise Fault("date", loan.span, message, "give this article the lender's dates")

    def check_clauses(self, members: Sequence[Statement]) -> None:
        seen: set[str] = set()
        for member in members:
            if member.name.text in seen:
                self.findings.error(
                    "duplicate", member.span, f"there are two clauses {member.name.text}", "renumber one"
                )
            seen.add(member.name.text)
        for again in [guard for member in members for guard in member.all("otherwise")][1:]:
            self.findings.error("duplicate", again.span, "an article has one `otherwise` at most", "give this a `when`")

    def clause(self, statement: Statement, article: Article, scope: Scope) -> Clause:
        self.findings.at_most_once(statement, "penalty")
        guards = statement.all("when", "instead", "otherwise")
        for again in guards[1:]:
            self.findings.error("clause", again.span, "a clause has one guard", "join them with `and` or `or`")
        guard = self.checker.guard(guards[0].parts[0], scope) if guards and guards[0].parts else None
        figures = replace(narrowed(scope, guard), linear=False)
        penalty, effects = None, []
        with self.findings.catching():
            penalty = lower_penalty(statement, self.checker, figures)
        for member in statement.all("effect"):
            with self.findings.catching():
                effects.append(lower_effect(member, self.checker, figures))
        return Clause(
            span=statement.span,
            id=statement.name.text,
            title=statement.text,
            kind=cast(ClauseKind, guards[0].kind) if guards else "always",
            guard=guard,
            penalty=penalty,
            effects=tuple(effects),
            cites=self.cites(statement),
            notes=read_notes(statement, self.findings),
        )

    def check_consequence(self, clause: Statement, article: Article, damaged: bool) -> None:
        penalty = clause.first("penalty")
        civil = self.checker.vocabulary.civil
        if penalty and civil:
            self.findings.error("clause", penalty.span, "a claim has no penalty", "write `effect must award exactly …`")
        elif penalty and not article.is_offence and not damaged:
            help = "add `norm prohibited` to the article, or write an `effect`"
            self.findings.error("clause", penalty.span, "only an offence has a penalty", help)
        elif article.is_offence and not (penalty or civil or clause.damaged):
            help = "add `penalty`; an effect alone belongs in a sentencing rule, an article with no norm"
            self.findings.error("clause", clause.span, "a clause of an offence needs a penalty", help)
        elif not clause.all("penalty", "effect") and not clause.damaged:
            self.findings.error("clause", clause.span, "this clause has no consequence", "add an `effect`")

    def definitions(self, statement: Statement, authority: Authority) -> Iterator[Definition]:
        for member in statement.all("define"):
            node = cast(Define, member.parts[0])
            with self.findings.catching():
                for term, actions in self.defined_terms(node, statement):
                    self.check_reach(node, term, statement)
                    yield self.definition(node, term, actions, authority)

    def check_reach(self, node: Define, term: Term, enclosing: Statement) -> None:
        """An `action` line looks as if it narrowed the definitions under it, and it does not."""
        vocabulary = self.checker.vocabulary
        named = frozenset(name.text for name in enclosing.listed("actions") if name.text in vocabulary.actions)
        beyond = term.actions - vocabulary.with_heirs(named)
        if named and beyond and not node.actions and not term.of_actor:
            message = f"this also defines `{term.name}` for {min(beyond)}, which the `action` line leaves out"
            self.findings.warn("wide-definition", node.term.span, message, f"say whose: `define {term.name} of …`")

    def defined_terms(self, node: Define, enclosing: Statement) -> list[tuple[Term, frozenset[str]]]:
        """Actions may each have a term of one name. `of`, else the enclosing `action` line, says whose."""
        name, terms = node.term, self.terms.get(node.term.text)
        if not terms:
            help = suggest(name.text, self.terms, f"declare it with `term {name.text}`")
            raise Unknown(name.text, name.span, f"there is no term `{name.text}`", help)
        if len(terms) == 1 and not node.actions:
            return [(terms[0], terms[0].actions)]
        named = node.actions or enclosing.listed("actions")
        if not named:
            help = f"write `define {name.text} of ACTION`"
            raise Fault("scope", name.span, f"several actions have a term `{name.text}`", help)
        actions = self.checker.vocabulary.with_heirs(self.checker.actions(named))
        found = [(t, t.actions & actions if node.actions else t.actions) for t in terms if t.actions & actions]
        covered = {action for _, some in found for action in some}
        if not found or (node.actions and covered != actions):
            message = f"`{name.text}` is not a term of {min(actions - covered)}"
            raise Fault("scope", name.span, message, "add the action to the `term` line")
        return found

    def definition(self, node: Define, term: Term, actions: frozenset[str], authority: Authority) -> Definition:
        scope = Scope(actions, actions, actor_only=term.of_actor)
        when = self.checker.guard(node.when, scope) if node.when else None
        if term.type.is_quantity != (node.amount is not None) or not (node.amount or when):
            form = "as AMOUNT" if term.type.is_quantity else "when CONDITION"
            raise Fault("type", node.span, f"`{term.name}` is {term.type}", f"write `define {term.name} {form}`")
        amount = self.checker.check(node.amount, narrowed(scope, when)) if node.amount else None
        if amount:
            arithmetic.require(amount, term.type)
        return Definition(node.span, term, actions, amount, when, authority)
