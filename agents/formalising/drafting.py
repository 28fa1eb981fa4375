"""Draft, check, and feed the failures back, until a draft passes or the rounds are spent."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field, create_model

from lexhorn.agents.formalising.briefing import briefing
from lexhorn.agents.formalising.commission import Commission
from lexhorn.agents.formalising.pinning import prepared
from lexhorn.agents.formalising.trial import Trial, try_draft
from lexhorn.agents.llm.gateway import Gateway, ModelError
from lexhorn.compiler.drafts import as_written
from lexhorn.grammar.source import InputError

ROLE = "formaliser"
PROMPT = Path(__file__).parent / "prompts/draft.md.jinja"
FAILURES_SHOWN = 10
LONGEST_QUOTE = 120


@dataclass(frozen=True)
class Effort:
    """`longest` is the most characters in a draft. `on_round` hears of each one, with its role and number."""

    rounds: int = 4
    longest: int = 12_000
    seed: int = 0
    on_round: Callable[[str, int, Trial], None] = lambda *_: None


@dataclass
class Drafts:
    trials: list[Trial] = field(default_factory=list)
    # The last reply's evidence, where that was asked for.
    quote: str = ""
    # The model's failure that ended the rounds early.
    stopped: ModelError | None = None

    @property
    def best(self) -> Trial:
        return min(reversed(self.trials), key=lambda trial: trial.distance)


def draft(commission: Commission, gateway: Gateway, effort: Effort, role: str = ROLE) -> Drafts:
    """A model that fails before its first draft raises. A role other than the formaliser must also cite the text."""
    previous, failures = _starting_point(commission)
    with_quote = role != ROLE
    shown, reply = briefing(commission), _reply(effort.longest, with_quote)
    tokens = effort.longest // 2 + (300 if with_quote else 100)
    drafts = Drafts()
    for number in range(effort.rounds):
        shown.update(with_quote=with_quote, previous=previous, failures=_feedback(failures))
        try:
            written = gateway.ask(
                role, PROMPT, reply, seed=effort.seed + number, max_tokens=tokens, **shown
            ).model_dump()
        except ModelError as error:
            if not drafts.trials:
                raise
            drafts.stopped = error
            break
        drafts.trials.append(trial := try_draft(prepared(written["law"], commission), commission))
        drafts.quote = written.get("quote", "")
        effort.on_round(role, number + 1, trial)
        if not trial.failures:
            break
        previous, failures = trial.draft.text, [*(failure.message for failure in trial.failures), *trial.warnings]
    return drafts


def _reply(longest: int, with_quote: bool) -> type[BaseModel]:
    fields: dict[str, Any] = {"law": (str, Field(min_length=1, max_length=longest))}
    if with_quote:
        fields["quote"] = (str, Field(max_length=LONGEST_QUOTE))
    return create_model("Draft", **fields)


def _starting_point(commission: Commission) -> tuple[str, list[str]]:
    """For a repair, the article as it stands and the cases that it fails."""
    if not (commission.repair and commission.pack):
        return "", []
    tried = ((gold, gold.faults_under(commission.pack)) for gold in commission.cases)
    failing = [gold.failure(faults) for gold, faults in tried if faults]
    if not failing:
        cause = f"no case fails ({len(commission.cases)} tried), so there is nothing to repair"
        raise InputError(f"article {commission.article}: {cause}; give one that shows the fault, with --cases")
    return "\n".join(map(as_written, dict.fromkeys(version.span for version in commission.rewrites))), failing


def _feedback(failures: list[str]) -> str:
    more = [f"and {len(failures) - FAILURES_SHOWN} more"] if failures[FAILURES_SHOWN:] else []
    return "\n".join([*failures[:FAILURES_SHOWN], *more])
