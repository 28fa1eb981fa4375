"""A model-written act, drafts of it, and scripted models that write and review them."""

from reviewers import is_canary, is_opinion
from scripted import in_turn

from lexhorn.agents.verification.panel import DEFECTIVE, SOUND

ACT = """\
The Litter Act

Section 1. Dumping
Whoever dumps 20 kg of waste or more is liable to custody, unless the town licensed it.
From 500 kg, the penalty is prison from 1 year to 3 years.

Section 2. Farms
Section 1 does not apply to a farmer within 30 days of the harvest.
"""
DRAFT = """\
action dump "dumps waste"
  weight: mass
  licensed: boolean presumed false

# The author's own reasoning.
article 20 "Dumping"
  summary "What the author makes of it."
  action dump
  condition weight >= 20 kg
  > unless the town licensed it
  unless licensed
  norm prohibited
  charge "dumping"
  clause 1
    otherwise
    penalty custody
  clause 2
    when weight >= 500 kg
    penalty prison from 1 year to 3 years
"""
RULE = DRAFT[DRAFT.index("article 20") :]
CASES = """\
id: at-the-line
date: 2024-01-01
facts: [{actor: Ada, action: dump, conditions: {weight: 20 kg}}]
expect: {defendants: [{name: Ada, verdict: guilty}]}
"""
QUOTE = "dumps 20 kg of waste"


def court(*drafts, second=RULE, quote=QUOTE, opinion=SOUND, canary=DEFECTIVE):
    """A handler. The formaliser gives `drafts` in turn, and the reviewers what the keywords say."""
    first = in_turn(*({"law": draft} if isinstance(draft, str) else draft for draft in drafts))

    def handler(request):
        if request.role == "formaliser":
            return first(request)
        if is_opinion(request):
            return {"answer": canary if is_canary(request) else opinion, "quote": quote}
        return {"law": second, "quote": quote} if isinstance(second, str) else second

    return handler
