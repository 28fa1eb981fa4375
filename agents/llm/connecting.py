"""The gateway that a caller's choices, the environment and `lexhorn.toml` describe."""

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING

from lexhorn.agents.llm.places import FILE_NAME, VARIABLES

if TYPE_CHECKING:
    from lexhorn.agents.llm.gateway import Gateway

Choices = Sequence[str] | str | None


def connect_models(model: Choices = None, api_base: Choices = None) -> "Gateway | None":
    """Each is written as its flag is: `NAME`, or `ROLE=NAME`. Nothing, where no model is named anywhere."""
    if not (model or api_base or os.path.lexists(FILE_NAME) or any(name.startswith(VARIABLES) for name in os.environ)):
        return None
    from lexhorn.agents.llm.configuration import configured

    models, addresses = ([given] if isinstance(given, str) else given or () for given in (model, api_base))
    settings = configured(models, addresses)
    if settings is None:
        return None
    from lexhorn.agents.llm.gateway import Gateway

    return Gateway(settings)
