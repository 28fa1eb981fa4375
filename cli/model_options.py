"""The flags that choose a language model, for every command that can use one."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from lexhorn.agents.llm.gateway import Gateway

ModelOption = Annotated[
    list[str] | None,
    typer.Option("--model", metavar="[ROLE=]NAME", help="A language model, as litellm names it. Can be repeated."),
]
ApiBaseOption = Annotated[
    list[str] | None, typer.Option("--api-base", metavar="[ROLE=]URL", help="The address of the model's server.")
]


def gateway_from(model: Sequence[str] | str | None, api_base: Sequence[str] | str | None) -> "Gateway | None":
    """By the flags, the environment and `lexhorn.toml`. Nothing, where none of them names a model."""
    from lexhorn.agents.llm.configuration import configured

    settings = configured(*([given] if isinstance(given, str) else given or () for given in (model, api_base)))
    if settings is None:
        return None
    from lexhorn.agents.llm.gateway import Gateway

    return Gateway(settings)
