"""The part of a pack that the sides are asked about: the candidate articles' actions and facts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from lexhorn.agents.retrieval.entries import common_facts
from lexhorn.agents.retrieval.search import Candidate
from lexhorn.compiler.expressions import ArticleRef, Expr, FactRef, TermRef, walk_in_scope
from lexhorn.compiler.quantities import BOOLEAN, CHOICE, DATE, NUMBER, show
from lexhorn.compiler.rules import Pack, citation
from lexhorn.compiler.vocabulary import OCCURRED, Action, Fact

# A pack with no more actions than this is asked about whole.
MOST_ACTIONS = 20
ACTIONS_OF_A_CANDIDATE = 4
NARROW_CANDIDATES = 3


@dataclass(frozen=True)
class Scope:
    """`articles` has the candidate offences' titles, and then those of the general rules for the same actions.

    A `narrow` scope is for a model with a short context: it has few actions, and its prompt explains no fact.
    """

    pack: Pack
    candidates: Sequence[Candidate]
    articles: dict[str, str]
    actions: list[Action]
    actor: list[Fact]
    narrow: bool = False

    def facts_of(self, action: Action, *, common: bool) -> list[Fact]:
        shared = common_facts(self.pack) if len(self.actions) > 1 else frozenset()
        return [fact for fact in action.facts.values() if fact.name != OCCURRED and (fact.name in shared) == common]

    def omissions(self) -> list[str]:
        """The actions that it is an offence to leave undone."""
        return [a.name for a in self.actions if any(rule.norm == "obligated" for rule in self.pack.ever_taking(a.name))]


def scope_of(candidates: Sequence[Candidate], pack: Pack, *, narrow: bool = False) -> Scope:
    known = pack.vocabulary.actions
    if narrow:
        candidates = candidates[:NARROW_CANDIDATES]
        names = list(dict.fromkeys(candidate.actions[0] for candidate in candidates))
    else:
        names = list(dict.fromkeys(name for c in candidates for name in c.actions[:ACTIONS_OF_A_CANDIDATE]))
        names = (list(dict.fromkeys([*names, *known])) if len(known) <= MOST_ACTIONS else names)[:MOST_ACTIONS]
    read = frozenset[str]().union(*(_actor_facts(pack, name) for name in names))
    actor = pack.vocabulary.actor
    births = {actor[name].years_since for name in read}
    rules = sorted((a for name in names for a in pack.ever_taking(name) if not a.is_offence), key=lambda a: a.order)
    articles = {candidate.article: candidate.title for candidate in candidates}
    for rule in () if narrow else rules:
        articles.setdefault(citation(rule.id), rule.title)
    personal = [fact for name, fact in actor.items() if name in read or name in births]
    return Scope(pack, candidates, articles, [known[name] for name in names], personal, narrow)


def described(fact: Fact, pack: Pack, name: str = "", *, narrow: bool = False) -> str:
    """One line of a prompt. Most facts are yes or no and presumed false, which a brief's prompt says once."""
    type, currency, meaning = fact.type, pack.vocabulary.currency, "" if narrow else fact.description
    if type.kind == BOOLEAN and fact.presumed == 0 and not name:
        return f"{fact.name} {meaning}".rstrip()
    if type.kind == CHOICE:
        labelled = zip(type.choices, type.labels, strict=True)
        kind = " | ".join(f"{choice}={labels[0]}" if labels and not narrow else choice for choice, labels in labelled)
    elif type.kind in (BOOLEAN, DATE) or type.is_plain_number:
        kind = {BOOLEAN: "true | false", DATE: "YYYY-MM-DD", NUMBER: "such as 1.5 or 3%"}.get(type.kind, type.kind)
    else:
        kind = f"such as {show(12, type, currency)}"
    presumed = "" if fact.presumed is None else f"; presumed {show(fact.presumed, type, currency)}"
    return f"{name or fact.name} ({kind}{presumed}) {meaning}".rstrip()


def is_for_the_court(fact: Fact, action: Action) -> bool:
    """Whether it is the finding of a term that the pack leaves open to the court."""
    return any(term.finding and term.finding.name == fact.name for term in action.terms.values())


@lru_cache(maxsize=1024)
def _actor_facts(pack: Pack, action: str) -> frozenset[str]:
    """The facts about a person that some rule for this action reads, however indirectly."""
    rules = [*pack.ever_taking(action), *(rule for rule in pack.guidelines if action in rule.actions)]
    pending = [root for rule in rules for root in rule.expressions]
    seen, found = set(pending), set()
    while pending:
        for expr, _, _ in walk_in_scope([pending.pop()], frozenset([action])):
            if isinstance(expr, FactRef) and expr.owner == "actor":
                found.add(expr.name)
            further = set(_behind(expr, action, pack)) - seen
            seen |= further
            pending += further
    return frozenset(found)


def _behind(expr: Expr, action: str, pack: Pack) -> Iterator[Expr]:
    if isinstance(expr, TermRef):
        for term in pack.vocabulary.terms_called(expr.name, frozenset([action])):
            definitions = (d for d in pack.definitions.get(term, ()) if action in d.actions)
            yield from (root for d in definitions for root in (d.amount, d.when) if root)
    elif isinstance(expr, ArticleRef):
        versions = (v for id in expr.ids for v in pack.versions.get(id, ()) if action in v.actions)
        yield from (element.expr for version in versions for element in version.elements)
