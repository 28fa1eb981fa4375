"""The prosecutor and the defence attorney. Neither is ever shown what the other has said."""

from collections.abc import Sequence
from pathlib import Path

from lexhorn.adjudicator.decide import Party
from lexhorn.agents.counsel.replies import Answers, Brief, answers_model, brief_model
from lexhorn.agents.counsel.scope import Scope, described
from lexhorn.agents.llm.gateway import Gateway
from lexhorn.compiler.vocabulary import Fact

PROMPTS = Path(__file__).parent / "prompts"
ROLE_OF: dict[Party, str] = {"prosecution": "prosecutor", "defence": "defence"}
LEAST_TOKENS, MOST_TOKENS, TOKENS_A_CHARACTER, TOKENS_AN_ANSWER = 1024, 8192, 4, 200


def ask_for_brief(gateway: Gateway, side: Party, suspect: str | None, scope: Scope, narrative: str) -> Brief:
    """With no `suspect`, the brief also names the accused, and is about the first of them."""
    return gateway.ask(
        ROLE_OF[side],
        PROMPTS / f"{ROLE_OF[side]}.md.jinja",
        brief_model(scope, side, narrative, names_accused=suspect is None),
        max_tokens=min(MOST_TOKENS, LEAST_TOKENS + TOKENS_A_CHARACTER * len(narrative)),
        suspect=suspect,
        scope=scope,
        described=lambda fact: described(fact, scope.pack, narrow=scope.narrow),
        narrative=narrative,
    )


def ask_questions(
    gateway: Gateway,
    side: Party,
    suspect: str,
    questions: Sequence[tuple[str, Fact]],
    acts: dict[str, str],
    scope: Scope,
    narrative: str,
) -> Answers:
    """`acts` has the narrative's words for each act that a question names."""
    return gateway.ask(
        ROLE_OF[side],
        PROMPTS / "questions.md.jinja",
        answers_model(questions, narrative),
        max_tokens=min(MOST_TOKENS, TOKENS_AN_ANSWER * (1 + len(questions))),
        side=side,
        suspect=suspect,
        questions=[described(fact, scope.pack, name) for name, fact in questions],
        acts=acts,
        narrative=narrative,
    )
