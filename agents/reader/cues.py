"""A pack's cues, checked against its vocabulary."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from lexhorn.agents.reader.patterns import Pattern
from lexhorn.compiler.quantities import Number

VOICES = ("account", "argument", "history", "evidence", "defence")
MARKS = (
    # Who is who.
    "defendant_label", "suspect_label", "nameless", "accomplice", "brought_to_justice",
    "listed_elsewhere", "other_label", "victim_label",
    "unit_label", "unit_name", "surname", "masked_name", "name_suffix", "name_ending", "after_name",
    "introduction", "tried_elsewhere", "all_tried_elsewhere", "other_person", "all_defendants", "and", "before_object",
    "relative", "harms", "harmed_by_another", "cleared",
    # Who acts.
    "stranger", "lead_in", "owns", "before_agent", "before_seen", "turns_back", "joins_in", "stands_apart",
    "answers_for_it",
    # Who speaks.
    "prosecutor", "indictment", "findings", "argument", "history", "evidence", "defence", "closes", "resumes",
    "reasoning",
    # How the account is laid out.
    "episode", "item", "repeatedly", "aside",
    "overview", "summary", "total", "part", "share", "set_aside", "taken", "birth", "born_on", "negation", "denial",
    "ignored",
)  # fmt: skip


@dataclass(frozen=True)
class Context:
    """A test on the clause, the sentence or the whole account in which a cue is found."""

    reach: str
    wanted: bool
    pattern: Pattern


@dataclass(frozen=True, eq=False)
class Cue:
    """`value` is as a case would write it. A pattern with a slot takes its value from the text."""

    pattern: Pattern
    value: Any = True
    contexts: tuple[Context, ...] = ()
    voices: frozenset[str] = frozenset(("account", "argument"))
    take: str = "first"
    of: str = "anyone"
    anywhere: bool = False
    weak: bool = False
    units: Mapping[str, Number] = field(default_factory=dict)


FactCues = Mapping[str, tuple[Cue, ...]]


@dataclass(frozen=True, eq=False)
class ActCue:
    """Words that tell of an act. `shows` holds what that conduct itself shows, such as intent."""

    action: str
    cue: Cue
    shows: Mapping[str, Any] = field(default_factory=dict)
    facts: FactCues = field(default_factory=dict)
    each_episode: bool = False
    yields_to: frozenset[str] = frozenset()
    displaces: frozenset[str] = frozenset()
    # One act for each figure of this fact, of which all but the first also claim `further`.
    split: str | None = None
    further: Mapping[str, Any] = field(default_factory=dict)
    # The fact that says how many occasions there were, where they are read as one act.
    tally: str | None = None
    # The words that end an act which goes on, such as keeping a gun. It takes their date.
    until: Cue | None = None


@dataclass
class Cues:
    marks: dict[str, Pattern] = field(default_factory=dict)
    regions: dict[str, Pattern] = field(default_factory=dict)
    # For each kind of quantity, the size of each spelling of a unit, in lower case.
    units: dict[str, dict[str, Number]] = field(default_factory=dict)
    actor: dict[str, tuple[Cue, ...]] = field(default_factory=dict)
    of_action: dict[str, dict[str, tuple[Cue, ...]]] = field(default_factory=dict)
    of_any_action: dict[str, tuple[Cue, ...]] = field(default_factory=dict)
    acts: list[ActCue] = field(default_factory=list)
    # What is claimed of a defendant that is a unit, and of an act that several defendants share.
    unit: dict[str, Any] = field(default_factory=dict)
    together: dict[str, Any] = field(default_factory=dict)

    _facts: dict[ActCue, FactCues] = field(default_factory=dict, init=False, repr=False, compare=False)

    def facts_of(self, act: ActCue) -> FactCues:
        if act not in self._facts:
            sources = (act.facts, self.of_action.get(act.action, {}), self.of_any_action)
            names = dict.fromkeys(name for source in sources for name in source)
            found = {name: tuple(cue for source in sources for cue in source.get(name, ())) for name in names}
            # A cue made for one supposed act would only fill the table.
            if act not in self.acts:
                return found
            self._facts[act] = found
        return self._facts[act]
