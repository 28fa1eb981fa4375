"""Reading a narrative of the tests' own writing, and asking what was claimed."""

from lexhorn.adjudicator.case import Case
from lexhorn.agents.pipeline import decide
from lexhorn.agents.reader import read_narrative

THEFT = "2020年5月3日，被告人林海在河边的菜场偷走摊主的一部手机，价值6000元。"


def claims(pack, narrative, actor="林海", *, action=None, side=None, weak=False):
    """Everything claimed of one defendant, with the facts of all their acts, or of one `action`, merged."""
    facts = read_narrative(narrative, pack).facts
    return {
        name: value
        for fact in facts
        if fact.actor == actor and (fact.confidence < 0.5) == weak and side in (None, fact.side)
        if action in (None, fact.action)
        for name, value in fact.conditions.items()
    }


def acts(pack, narrative):
    """Each defendant's acts, by name."""
    found = {}
    for fact in read_narrative(narrative, pack).facts:
        names = found.setdefault(fact.actor, [])
        if fact.action and (fact.act or fact.action) not in names:
            names.append(fact.act or fact.action)
    return found


def decided(pack, narrative, **keys):
    return decide(Case.from_data({"narrative": narrative, "judged": "2023-12-01", **keys}), pack)
