"""Which tellings are of one act. The formaliser proposes; these rules see that no act counts twice."""

from collections.abc import Sequence

from lexhorn.agents.counsel.pleadings import Pleadings, Told


def align(pleadings: Pleadings, groups: Sequence[Sequence[str]]) -> None:
    """`groups` are the ids that the formaliser says are one event. An act's first group is the one that counts."""
    group_of: dict[str, int] = {}
    for number, group in enumerate(groups):
        for id in group if len(set(group)) > 1 else ():
            group_of.setdefault(id, number)

    def grouped_with(act: Told) -> list[Told]:
        return [other for other in pleadings.acts if act.id in group_of and group_of.get(other.id) == group_of[act.id]]

    alleged = [act for act in pleadings.acts if act.side == "prosecution"]
    for act in alleged:
        act.event = next((other for other in alleged if other in grouped_with(act) and other.action == act.action), act)
    defended = [act for act in pleadings.acts if act.side == "defence"]
    for act in defended:
        same = [other for other in alleged if other.action == act.action]
        act.event = _only_event([o for o in same if o in grouped_with(act)] or [o for o in same if _overlap(o, act)])
    for act in (act for act in defended if act.event is None):
        harmless = not any(rule.is_offence for rule in pleadings.scope.pack.ever_taking(act.action))
        answered = {other.event for other in defended}
        unanswered = [other for other in alleged if other.action == act.action and other.event not in answered]
        act.event = _only_event([other for other in unanswered if not (harmless and _on_other_days(act, other))])
        if act.event is None and harmless:
            # An act that accuses of nothing, such as a repayment, is the defence's to add.
            twins = (other.event for other in grouped_with(act) if other.action == act.action and other.event)
            act.event = next(twins, act)
    denied = {
        act.event for act in defended if act.event and act.occurred is not None and act.event.occurred != act.occurred
    }
    for act in [act for act in defended if act.event is None]:
        rivals = {other.event for other in alleged if other in grouped_with(act) or _overlap(other, act)}
        # "Not robbery, but theft" is heard only with the denial: otherwise one deed would convict of both.
        if rivals and rivals <= denied and all(other.action != act.action for other in pleadings.events().values()):
            act.event = act
        else:
            pleadings.drop(act, "counted_twice" if rivals else "unalleged")


def _overlap(first: Told, second: Told) -> bool:
    return first.place[0] < second.place[1] and second.place[0] < first.place[1]


def _on_other_days(first: Told, second: Told) -> bool:
    return bool(first.day and second.day and first.day != second.day)


def _only_event(acts: Sequence[Told]) -> Told | None:
    events = {act.event for act in acts}
    return events.pop() if len(events) == 1 else None
