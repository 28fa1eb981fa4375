"""A whole trial, from preparation to the archive."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING

from lexhorn.agents.debate.record import stated
from lexhorn.agents.llm.gateway import Gateway, ModelError, NoValidReply
from lexhorn.agents.moot.bounds import Bounds, Sums, alleged_bounds, reach_over, settled_bounds
from lexhorn.agents.moot.court import Court
from lexhorn.agents.moot.hearing import CLERK, KIND, Hearing, seat_of
from lexhorn.agents.moot.lawyers import NAMES, Lawyer, drawn
from lexhorn.agents.moot.memories import distinct, memories_of
from lexhorn.agents.moot.reflection import Learnt, reflect
from lexhorn.agents.moot.ruling import Ruling, rule, weigh
from lexhorn.agents.moot.suits import Side, Suit
from lexhorn.agents.pipeline import READING_ROLES
from lexhorn.agents.proceedings import Section, Transcript
from lexhorn.agents.proceedings.engine import Person, Speech
from lexhorn.agents.proceedings.wording import Words

if TYPE_CHECKING:
    from lexhorn.adjudicator.docket import Docket


@dataclass
class Trial:
    """`failure` is why it broke off, if it did. `number` is its transcript's, once it is on the docket."""

    transcript: Transcript
    ruling: Ruling | None = None
    bounds: Bounds | None = None
    learnt: dict[str, Learnt] = field(default_factory=dict)
    failure: BaseException | None = None
    number: int | None = None


def hold(
    suit: Suit,
    court: Court,
    gateway: Gateway,
    docket: "Docket",
    *,
    names: tuple[str, str] = NAMES,
    people: Mapping[Side, Person] | None = None,
    learn: bool = True,
) -> Trial:
    """Stores nothing. A lawyer recalls nothing that it learnt from this same suit, and learns from a suit once."""
    past = {name: set(docket.memories.trials(name)) for name in names}
    first, second = (Lawyer(name, memories_of(docket, name, past[name] - {suit.key})) for name in names)
    seated = {
        side: each for side, each in drawn((first, second), suit, court.seed).items() if side not in (people or ())
    }
    hearing = Hearing(suit, court, gateway, seated, people)
    trial, warnings = Trial(hearing.proceeding.transcript, bounds=settled_bounds(suit, court)), []
    try:
        if trial.bounds is None and (reach := reach_over(suit, court)):
            for role in READING_ROLES:
                gateway.model_of(role)
            trial.bounds = alleged_bounds(suit, court, gateway, reach)
            warnings.append(court.say("warning.alleged" if trial.bounds else "warning.unread"))
        _try(hearing, trial, [side for side, each in seated.items() if learn and suit.key not in past[each.name]])
    except (ModelError, KeyboardInterrupt) as failure:
        trial.failure = failure
        warnings.append(court.say("warning.adjourned", str(failure) or court.say("interrupted")))
    if trial.bounds and trial.ruling and trial.ruling.proposed:
        warnings.append(Sums(trial.bounds, court).proposal(trial.ruling.proposed))
    if court.sources is None:
        warnings.append(court.say("warning.no_sources"))
    trial.transcript = hearing.proceeding.conclude(*_outcome(hearing, trial), warnings=warnings)
    return trial


def archive(trial: Trial, suit: Suit, gateway: Gateway, docket: "Docket") -> None:
    """The transcript, the calls and the memories are kept together or not at all."""
    lessons = {name: list(learnt.memories.rows()) for name, learnt in trial.learnt.items()}
    trial.number = docket.memories.learn(suit.key, lessons, KIND, trial.transcript, name=suit.name, calls=gateway.calls)


def _try(hearing: Hearing, trial: Trial, learners: Collection[Side]) -> None:
    proceeding, court = hearing.proceeding, hearing.court
    proceeding.enter(CLERK, "preparation", Speech(court.say("opening", court.day_of(hearing.suit), court.rounds)))
    hearing.prepare()
    hearing.hear_parties()
    hearing.list_disputes()
    for round in range(court.rounds):
        if round:
            weigh(hearing)
        hearing.argue()
    trial.ruling = rule(hearing, trial.bounds)
    if trial.ruling is None:
        raise NoValidReply(f"the judge gave no valid ruling: {proceeding.transcript.turns[-1].refusals[-1]}")
    proceeding.take(hearing.invitation(CLERK, "archive", "clerk", hearing.forms.statement(), hearing.spoken, 1))
    learnt = hearing.gateway.together(*(partial(reflect, hearing, side) for side in learners))
    trial.learnt = {hearing.lawyers[side].name: each for side, each in zip(learners, learnt, strict=True)}


def _outcome(hearing: Hearing, trial: Trial) -> Iterator[Section]:
    say, calls = hearing.say, hearing.gateway.calls
    if trial.ruling:
        yield Section(title="ruling", lines=trial.ruling.order.split("\n"))
    if trial.bounds:
        facts = [say("bounds.fact", stated(fact)) for fact in trial.bounds.facts]
        yield Section(title=say("bounds.title"), lines=[*Sums(trial.bounds, hearing.court).allowed(), *facts])
    if lines := list(_learning(hearing, trial)):
        yield Section(title=say("memory.title"), lines=lines)
    tokens = sum(call.prompt_tokens + call.completion_tokens for call in calls)
    yield Section(title="cost", lines=[say("cost", len(calls), tokens, sum(call.cost for call in calls))])


def _learning(hearing: Hearing, trial: Trial) -> Iterator[str]:
    say, words = hearing.say, Words(hearing.court.lang)
    for side, lawyer in hearing.lawyers.items():
        who = words.seat(hearing.proceeding.seats[seat_of(side)])
        yield say("memory.recalled", who, say("memory.counts", *hearing.recalled[side].counts()))
        if learnt := trial.learnt.get(lawyer.name):
            yield say("memory.learnt", who, say("memory.counts", *learnt.memories.counts()))
    both = trial.learnt.values()
    kept = distinct([provision for learnt in both for provision in learnt.memories.provisions])
    yield from (say("memory.provision", provision.citation, provision.place) for provision in kept)
    yield from dict.fromkeys(say("memory.refused", citation) for learnt in both for citation in learnt.refused)
