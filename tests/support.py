"""Small packs and cases for the tests."""

from pathlib import Path
from textwrap import dedent

from lexhorn.adjudicator.case import Case
from lexhorn.adjudicator.decide import adjudicate
from lexhorn.compiler.load import compile_sources
from lexhorn.grammar.source import Source

ROOT = Path(__file__).parent.parent
HEADER = """\
pack town "The Town Code"
  currency coins
{options}
sanction custody from 1 month to 6 months
sanction prison from 6 months to 15 years
sanction life
sanction fine supplementary
"""
THEFT = """
actor
  age: integer from 0 to 130 presumed 18 "age in years"
  surrendered: boolean presumed false
action steal
  value: money "what the goods are worth"
  weight: mass
  armed: boolean presumed false
  place: one of street, home("住宅"), no presumed street
  seen_on: date
article 10 "Theft"
  actor age >= 16
  action steal
  condition total(value) >= 1000 coins
  norm prohibited
  charge "theft"
  clause 1
    otherwise
    penalty custody or prison up to 3 years
    plus fine from 100 coins
  clause 2
    when total(value) >= 30_000 coins or armed or place is home or stated(seen_on) and weight > 1 t
    penalty prison from 3 years to 10 years
article 50 "Surrender"
  clause 1
    when surrendered
    effect may lighten or mitigate
"""


def law(rules, *options):
    return HEADER.format(options="".join(f"  {option}\n" for option in options)) + dedent(rules)


def compiled(rules, *options):
    return compile_sources([Source("town.law", law(rules, *options))])


def pack_of(rules, *options):
    return compiled(rules, *options).require()


def offence(condition, facts, action="act"):
    """The rules of one offence, article 10, with one condition."""
    declared = "".join(f"  {fact}\n" for fact in facts)
    return (
        f"action {action}\n{declared}article 10\n  action {action}\n  condition {condition}\n"
        "  norm prohibited\n  clause 1\n    penalty custody\n"
    )


def fact(action=None, *, act=None, side=None, on=None, confidence=None, actor="Ada", **conditions):
    keys = {"actor": actor, "action": action, "act": act, "side": side, "date": on, "confidence": confidence}
    return {key: value for key, value in keys.items() if value is not None} | {"conditions": conditions}


def result_of(pack, *facts, date="2020-06-01", view=None, **keys):
    return adjudicate(Case.from_data({"date": date, "facts": list(facts), **keys}), pack, view=view)


def ruling(pack, *facts, **keys):
    return result_of(pack, *facts, **keys).defendants[0]


def article(defendant, id):
    return next((found for found in defendant.articles if found.id == id), None)


def status(defendant, id):
    found = article(defendant, id)
    return found.status if found else "excluded"


def months(spans):
    return [(span.sanction, span.min_months, span.max_months) for span in spans]
