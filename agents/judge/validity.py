"""The check that every draft passes before it is a judgment."""

from collections.abc import Iterator

from lexhorn.adjudicator.result import Defendant, Result
from lexhorn.agents.judge.judgment import Holding, Judgment
from lexhorn.agents.judge.penalties import sentence_faults
from lexhorn.agents.judge.prose import Prose
from lexhorn.agents.judge.standing import Bench
from lexhorn.compiler.rules import Pack


def faults_in(judgment: Judgment, result: Result, pack: Pack) -> list[str]:
    """Every way in which the judgment departs from the ruling. It is valid if there is none."""
    ruled = {one.name: one for one in result.defendants if isinstance(one, Defendant)}
    if sorted(decision.name for decision in judgment.decisions) != sorted(ruled):
        return [f"the judgment must decide once on each of: {', '.join(ruled)}"]
    faults: list[str] = []
    for decision in judgment.decisions:
        defendant = ruled[decision.name]
        found = holding_faults(decision, Bench(result, pack, defendant))
        if set(decision.charges) != set(defendant.charges):
            found.append(f"the charges must be: {', '.join(defendant.charges) or 'none'}")
        faults += (f"{decision.name}: {fault}" for fault in found)
    return faults


def holding_faults(holding: Holding, bench: Bench) -> list[str]:
    return list(dict.fromkeys(_faults(holding, bench)))


def _faults(holding: Holding, bench: Bench) -> Iterator[str]:
    verdict, standing = bench.defendant.verdict, bench.under(holding.sentence)
    if holding.verdict != verdict:
        yield f"the verdict is {verdict}, and a draft cannot change it"
    yield from sentence_faults(holding, bench, standing)
    if unheld := [article[:20] for article in holding.articles if article not in standing.cited]:
        held = ", ".join(standing.cited) or "no article"
        yield f"`articles` has {', '.join(unheld)}, but with this sentence the ruling holds {held}"
    if missing := [article for article in bench.offences if article not in holding.articles]:
        yield f"`articles` lacks the offence's own: {', '.join(missing)}"
    yield from Prose(holding, bench, standing).faults()
