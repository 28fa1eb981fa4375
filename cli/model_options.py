"""The flags that choose a language model, for every command that can use one."""

from typing import Annotated

import typer

from lexhorn.agents.llm.connecting import connect_models

ModelOption = Annotated[
    list[str] | None,
    typer.Option("--model", metavar="[ROLE=]NAME", help="A language model, as litellm names it. Can be repeated."),
]
ApiBaseOption = Annotated[
    list[str] | None, typer.Option("--api-base", metavar="[ROLE=]URL", help="The address of the model's server.")
]
gateway_from = connect_models
