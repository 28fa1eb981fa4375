"""`lexhorn roles`: which model each role would get, and whether it answers."""

from typing import Annotated

import typer
from pydantic import BaseModel

from lexhorn.cli.common import Exit, complain, say
from lexhorn.cli.model_options import ApiBaseOption, ModelOption, gateway_from
from lexhorn.grammar.source import InputError


class Ready(BaseModel):
    ready: bool


def roles(
    model: ModelOption = None,
    api_base: ApiBaseOption = None,
    ping: Annotated[bool, typer.Option("--ping", help="Ask each model one short question.")] = False,
) -> None:
    """Show the language model that each role gets from the flags, the environment and lexhorn.toml."""
    from lexhorn.agents.llm.gateway import Gateway, ModelError
    from lexhorn.agents.llm.keys import safe_to_show
    from lexhorn.agents.llm.prompting import PROMPTS
    from lexhorn.agents.llm.settings import ROLES

    gateway = gateway_from(model, api_base)
    endpoints = gateway.settings.endpoints if gateway else {}
    for role in ROLES:
        endpoint = endpoints.get(role)
        address = f" at {safe_to_show(endpoint.api_base, endpoint)}" if endpoint and endpoint.api_base else ""
        say(f"{role:<12}{endpoint.model if endpoint else 'no model'}{address}")
    if not ping:
        return
    if gateway is None:
        raise InputError("--ping: no role has a model; name one with --model NAME")
    # A reply from the cache would say nothing of the server.
    limits = gateway.settings.limits.model_copy(update={"cache": "off", "replay": False, "retries": 0})
    live, failed = Gateway(gateway.settings.model_copy(update={"limits": limits})), False
    for endpoint, role in {endpoint: role for role, endpoint in reversed(endpoints.items())}.items():
        try:
            live.ask(role, PROMPTS / "ping.md.jinja", Ready, max_tokens=50)
            say(f"{endpoint.model} answered in {live.calls[-1].seconds:.1f} s")
        except ModelError as error:
            complain(error)
            failed = True
    raise typer.Exit(Exit.SOLVER_FAILED if failed else 0)


COMMANDS = {"roles": roles}
