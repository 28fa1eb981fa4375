"""How many seeded errors the audit catches, and how much of the unaltered drafts it fails."""

import random
from collections import Counter
from collections.abc import Mapping
from datetime import date
from pathlib import Path

from pydantic import BaseModel, computed_field

from lexhorn.agents.verification.auditing import audit
from lexhorn.agents.verification.briefs import FACTS, Brief
from lexhorn.agents.verification.findings import Audit, CheckedCitation, Status
from lexhorn.agents.verification.records import Record
from lexhorn.agents.verification.seeding import FURTHER_KINDS, MAIN_KINDS, Seeder
from lexhorn.compiler.rules import Pack

CONTEXT = 12


class Catch(BaseModel):
    """`unverified` counts the misses in a figure or date that has no source, which the audit lists as unverified."""

    seeded: int = 0
    caught: int = 0
    unverified: int = 0

    @computed_field  # type: ignore[prop-decorator]
    @property
    def rate(self) -> float | None:
        return self.caught / self.seeded if self.seeded else None

    @computed_field  # type: ignore[prop-decorator]
    @property
    def rate_with_source(self) -> float | None:
        return self.caught / (self.seeded - self.unverified) if self.seeded > self.unverified else None


class Unaltered(BaseModel):
    """What is unverified is counted apart, and is no part of the rate."""

    verified: int = 0
    failed: int = 0
    unverified: int = 0

    @computed_field  # type: ignore[prop-decorator]
    @property
    def fail_rate(self) -> float | None:
        return self.failed / (self.failed + self.verified) if self.failed + self.verified else None


class Miss(BaseModel):
    draft: str
    kind: str
    was: str
    became: str


class RedTeam(BaseModel):
    """`overall` pools the main kinds."""

    drafts: int
    kinds: dict[str, Catch]
    overall: Catch
    unaltered: dict[str, Unaltered]
    misses: list[Miss]


def red_team(
    drafts: Mapping[str, str],
    pack: Pack,
    sources: Path,
    *,
    on: date | None = None,
    trials: int = 3,
    seed: int = 0,
    with_record: bool = False,
) -> RedTeam:
    """One error at a time. It is caught if the audit fails something that it did not fail before."""
    seeder, kinds = Seeder(sources, pack.title), {kind: Catch() for kind in (*MAIN_KINDS, *FURTHER_KINDS)}
    counts: dict[str, Counter[Status]] = {name: Counter() for name in ("citations", "figures", "dates")}
    misses = []
    for name, text in drafts.items():
        brief = Brief(name, text, pack)
        account = "".join(brief.written[slice(*brief.span_of(part))] for part in FACTS)
        draft, record = brief.written, Record({"record": account}) if with_record else None
        before = audit(draft, pack, sources=sources, on=on, record=record, name=name)
        for group, count in counts.items():
            count.update(entry.status for entry in getattr(before, group))
        for kind, catch in kinds.items():
            # Drawn from the draft's own words, so that its errors are the same whichever drafts it is tested with.
            for slip in seeder.slips(draft, kind, before.days[0], trials, random.Random(f"{seed} {kind} {draft}")):
                after = audit(slip.made_in(draft), pack, sources=sources, on=on, record=record, name=name)
                catch.seeded += 1
                if _failures(after) - _failures(before):
                    catch.caught += 1
                else:
                    catch.unverified += all(_is_unverified(found, slip.start) for found in (before, after))
                    lead = draft[max(slip.start - CONTEXT, 0) : slip.start]
                    tail = draft[slip.end : slip.end + CONTEXT // 3]
                    was, became = (lead + words + tail for words in (draft[slip.start : slip.end], slip.instead))
                    misses.append(Miss(draft=name, kind=kind, was=was, became=became))
    main = [kinds[kind] for kind in MAIN_KINDS]
    return RedTeam(
        drafts=len(drafts),
        kinds=kinds,
        overall=Catch(**{count: sum(getattr(catch, count) for catch in main) for count in Catch.model_fields}),
        unaltered={group: Unaltered.model_validate(dict(count)) for group, count in counts.items()},
        misses=misses,
    )


def _is_unverified(found: Audit, at: int) -> bool:
    there = [e for e in (*found.figures, *found.dates) if (e.place.start or 0) <= at < (e.place.end or 0)]
    return bool(there) and all(entry.status == "unverified" for entry in there)


def _failures(found: Audit) -> Counter[str]:
    verdicts = (
        pair
        for entry in found.entries()
        for pair in (entry.fields if isinstance(entry, CheckedCitation) else entry.checks).items()
    )
    return Counter(f"{name}: {verdict.reason}" for name, verdict in verdicts if verdict.status == "failed")
