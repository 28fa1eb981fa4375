"""The forms of reply. Each has one entry for each issue, so no side can say more than the other."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, create_model

MOST_CITES = 3
# Room for the keys and cites of one entry. A character of Chinese can cost two tokens.
ENTRY_TOKENS = 120


class Claim(BaseModel):
    position: str
    cites: list[str]
    text: str


class Belief(BaseModel):
    cites: list[str]
    reasons: str
    position: str
    confidence: int = Field(ge=0, le=100)


def speech_form(
    options: Mapping[str, Sequence[str]], passages: Iterable[str], length: int, answerable: Mapping[str, list[str]]
) -> type[BaseModel]:
    """`options` and `answerable` are by issue. An issue with claims to answer also asks which is answered."""
    entries: dict[str, Any] = {}
    for issue, positions in options.items():
        fields: dict[str, Any] = {"position": (_one_of(positions), ...), "cites": _cites(passages)}
        if issue in answerable:
            fields["answers"] = (_offered(answerable[issue]), ...)
        fields["text"] = (str, Field(max_length=length))
        entries[issue] = (create_model(f"Claim{issue}", __base__=Claim, **fields), ...)
    return create_model("Speech", strategy=(str, Field(max_length=length)), **entries)


def belief_form(options: Mapping[str, Sequence[str]], passages: Iterable[str], length: int) -> type[BaseModel]:
    entries: dict[str, Any] = {}
    for issue, positions in options.items():
        fields: dict[str, Any] = {"cites": _cites(passages), "reasons": (str, Field(max_length=length))}
        entries[issue] = (
            create_model(f"Belief{issue}", __base__=Belief, position=(_one_of(positions), ...), **fields),
            ...,
        )
    return create_model("Beliefs", **entries)


def tokens_for(issues: int, length: int) -> int:
    return (issues + 1) * (ENTRY_TOKENS + 2 * length)


def _one_of(options: Sequence[str]) -> Any:
    return Literal[tuple(options)]


def _offered(names: Iterable[str]) -> Any:
    """The schema lists the names. Any other still gets through, to be refused or recorded with its reason."""
    return Annotated[str, Field(max_length=40, json_schema_extra={"enum": [*names]})]


def _cites(passages: Iterable[str]) -> Any:
    name = _offered(passages)
    return list[name], Field(min_length=1, max_length=MOST_CITES)  # type: ignore[valid-type]
