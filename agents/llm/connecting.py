"""The gateway that a caller's choices, the environment and `lexhorn.toml` describe."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from lexhorn.agents.llm.gateway import Gateway

Choices = Sequence[str] | str | None


def connect_models(model: Choices = None, api_base: Choices = None) -> "Gateway | None":
    """Each is written as its flag is: `NAME`, or `ROLE=NAME`. Nothing, where no model is named anywhere."""
    from lexhorn.agents.llm.configuration import configured

    settings = configured(*([given] if isinstance(given, str) else given or () for given in (model, api_base)))
    if settings is None:
        return None
    from lexhorn.agents.llm.gateway import Gateway

    return Gateway(settings)
