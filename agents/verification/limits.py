"""A term, a fine or a probation against the widest limits that any version of its offence has had.

To lie within them proves no figure right, so these checks can only fail.
"""

import math
from fractions import Fraction

from lexhorn.agents.verification.briefs import Brief
from lexhorn.agents.verification.charges import articles_of, place_of, selects
from lexhorn.agents.verification.findings import Verdict, failed
from lexhorn.agents.verification.mentions import Mention
from lexhorn.compiler.expressions import Constant, Expr
from lexhorn.compiler.quantities import Number
from lexhorn.compiler.rules import Article, citation

Bound = Fraction | int | float


def check_term(term: Mention, charge: str, brief: Brief) -> Verdict | None:
    rules, sanction = _rules(charge, brief), brief.pack.vocabulary.sanctions[term.kind]
    low, high = sanction.low or 0, sanction.high or math.inf
    own = [s for rule in rules for clause in rule.clauses for s in clause.range if s.sanction is sanction]
    ceiling = max((stretch.high or high for stretch in own), default=high)
    floor = low if _is_mitigated(brief) else min((stretch.low or low for stretch in own), default=low)
    return _outside(term, floor, ceiling, rules, f"months of {sanction.label} for {charge}")


def check_fine(fine: Mention, charge: str, brief: Brief) -> Verdict | None:
    """A bound that is reckoned from the facts counts as none."""
    rules, sanction = _rules(charge, brief), brief.pack.vocabulary.sanctions.get(brief.style.figures.fine_sanction)
    penalties = (clause.penalty for rule in rules for clause in rule.clauses if clause.penalty)
    options = [
        o for penalty in penalties for added in penalty.additions for o in added.options if o.sanction is sanction
    ]
    if not options or sanction is None:
        return None
    lows = (sanction.low if option.low is None else option.low for option in options)
    floor = min(_fixed(low) or 0 for low in lows)
    highs = [high for option in options if (high := _fixed(option.high)) is not None]
    ceiling = max(highs) if len(highs) == len(options) else math.inf
    return _outside(fine, 0 if _is_mitigated(brief) else floor, ceiling, rules, f"as a fine for {charge}")


def check_probation(term: Mention, probation: Mention, brief: Brief) -> Verdict | None:
    rule = brief.style.probation
    if rule is None or term.kind not in rule.limits:
        return None
    low, high = rule.limits[term.kind]
    if term.value > rule.longest_term:
        return failed(brief.style.place_of("probation"), f"no term above {rule.longest_term} months is suspended")
    if not low <= probation.value <= high or probation.value < term.value:
        reason = f"probation must be from {low} to {high} months, and no shorter than the term"
        return failed(brief.style.place_of("probation"), reason)
    return None


def _fixed(bound: Number | Expr | None) -> Number | None:
    return bound.value if isinstance(bound, Constant) else None if isinstance(bound, Expr) else bound


def _rules(charge: str, brief: Brief) -> list[Article]:
    ids = articles_of(charge, brief.pack)
    rules = (article for article in brief.pack.articles if article.is_offence and citation(article.id) in ids)
    return [rule for rule in rules if any(selects(charge, name) for name in rule.charges)]


def _is_mitigated(brief: Brief) -> bool:
    return brief.style.figures.mitigated.search(brief.text, *brief.span_of("reasoning")) is not None


def _outside(mention: Mention, floor: Bound, ceiling: Bound, rules: list[Article], what: str) -> Verdict | None:
    if not rules or floor <= mention.value <= ceiling:
        return None
    bound = f"at least {floor}" if mention.value < floor else f"at most {ceiling}"
    return failed(place_of(rules[-1]), f"the law allows {bound} {what}")
