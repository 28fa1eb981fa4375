"""What a side may reply, as pydantic models made from the pack. A reply has no way to name its own side."""

import operator
from collections.abc import Iterable, Sequence
from functools import reduce
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, create_model

from lexhorn.adjudicator.decide import Party
from lexhorn.agents.counsel.scope import Scope
from lexhorn.agents.reader.text import LONGEST_QUOTE
from lexhorn.compiler.quantities import BOOLEAN, CHOICE
from lexhorn.compiler.vocabulary import Fact

MOST_SUSPECTS, MOST_ACTS, MOST_CLAIMS, MOST_ARTICLES = 20, 30, 20, 12
LONGEST_ARGUMENT = 600
# A short narrative has room for few acts, and a bound that fits it lets a weak model's reply end.
CHARACTERS_AN_ACT = 40
Figure = Annotated[str, Field(max_length=40)]
Confidence = Annotated[float, Field(ge=0, le=1)]


def _without_titles(schema: dict[str, Any]) -> None:
    """They repeat the keys, and a schema is paid for by the token."""
    for part in (schema, *schema.get("properties", {}).values()):
        part.pop("title", None)


class Reply(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, json_schema_extra=_without_titles)


class Range(Reply):
    min: Figure | None = None
    max: Figure | None = None


class Said(Reply):
    quote: str
    fact: str
    value: bool | str | Range
    confidence: Confidence


class SaidAct(Reply):
    quote: str
    action: str
    occurred: bool | None
    confidence: Confidence
    facts: list[Said]
    date: Annotated[str, Field(max_length=12)] | None = None


class Brief(Reply):
    acts: list[SaidAct]
    circumstances: list[Said]
    articles: list[str]
    argument: str = Field(max_length=LONGEST_ARGUMENT)


class Answers(Reply):
    answers: list[Said]


def one_of(names: Iterable[str]) -> Any:
    literal: Any = Literal
    return literal[tuple(dict.fromkeys(names))]


def up_to(most: int, item: Any) -> Any:
    """A field that holds a list. With nothing to choose an item from, the list is empty."""
    return list[item if item and most else str], Field(max_length=most if item else 0)  # type: ignore[misc]


def quote_of(narrative: str) -> Any:
    return Annotated[str, Field(max_length=min(LONGEST_QUOTE, len(narrative)))]


def brief_model(scope: Scope, side: Party, narrative: str, *, names_accused: bool = False) -> type[Brief]:
    by_action = [[*scope.facts_of(a, common=False), *scope.facts_of(a, common=True)] for a in scope.actions]
    of_acts = _said_model("Act", [(fact.name, fact) for facts in by_action for fact in facts], narrative)
    of_person = _said_model("Person", [(fact.name, fact) for fact in scope.actor], narrative)
    act = scope.actions and create_model(
        "Act",
        __base__=SaidAct,
        quote=quote_of(narrative),
        action=one_of(action.name for action in scope.actions),
        occurred=bool if side == "prosecution" else bool | None,
        facts=up_to(min(MOST_CLAIMS, max(map(len, by_action))), of_acts),
    )
    accused = {"accused": up_to(MOST_SUSPECTS, Annotated[str, Field(min_length=1, max_length=60)])}
    return create_model(
        "Brief",
        __base__=Brief,
        acts=up_to(min(MOST_ACTS, 2 + len(narrative) // CHARACTERS_AN_ACT), act),
        circumstances=up_to(min(MOST_CLAIMS, len(scope.actor)), of_person),
        articles=up_to(min(MOST_ARTICLES, len(scope.articles)), scope.articles and one_of(scope.articles)),
        **(accused if names_accused else {}),
    )


def answers_model(questions: Sequence[tuple[str, Fact]], narrative: str) -> type[Answers]:
    said = _said_model("Answer", questions, narrative)
    return create_model("Answers", __base__=Answers, answers=up_to(len(questions), said))


def _said_model(title: str, facts: Sequence[tuple[str, Fact]], narrative: str) -> Any:
    """A union with one member for the yes-or-no facts, one for the figures, and one for each set of choices."""
    names: dict[tuple[str, ...] | bool, list[str]] = {}
    for name, fact in facts:
        names.setdefault(fact.type.choices if fact.type.kind == CHOICE else fact.type.kind == BOOLEAN, []).append(name)
    members: list[Any] = [
        create_model(
            f"{title}Fact{place}",
            __base__=Said,
            quote=quote_of(narrative),
            fact=one_of(named),
            value=one_of(kind) if isinstance(kind, tuple) else bool if kind else Figure | Range,
        )
        for place, (kind, named) in enumerate(names.items(), 1)
    ]

    def as_its_member(said: Any) -> Any:
        """The union's own error would list every member that the claim is not."""
        name = said.get("fact") if isinstance(said, dict) else None
        fitting = [member for member, named in zip(members, names.values(), strict=True) if name in named]
        if not fitting:
            raise ValueError(f"`fact` must be one of the facts listed here, and {str(name)[:60]!r} is not")
        return fitting[0].model_validate(said) if len(fitting) == 1 else said

    return Annotated[reduce(operator.or_, members), BeforeValidator(as_its_member)] if members else None
