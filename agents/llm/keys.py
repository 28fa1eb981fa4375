"""Finding a model's key, and keeping every key out of what is shown or stored."""

import os
import re
from urllib.parse import parse_qsl, urlsplit

from lexhorn.agents.llm.settings import Endpoint
from lexhorn.grammar.source import InputError

KEY_VARIABLE = "LEXHORN_API_KEY"
SECRET_NAME = re.compile(r"(KEY|KEY_ID|TOKEN|SECRET|PASSWORD|CREDENTIALS)$|API_KEY")
# Providers echo a refused key, whole or with its middle starred out.
KEY_SHAPE = re.compile(r"\bsk-[\w*-]{6,}|(?<=Bearer )[^\s\"']+|(?<=://)[^/\s@]+(?=@)|(?<=key=)[^&\s\"']+")
HIDDEN = "[key]"


def key_for(endpoint: Endpoint) -> str | None:
    """Nothing, where litellm is to find the provider's own variable."""
    name = endpoint.key_variable or (KEY_VARIABLE if endpoint.api_base else "")
    key = os.environ.get(name, "").strip()
    if endpoint.key_variable and not key:
        raise InputError(f"{endpoint.model}: the environment variable that key_variable names is not set")
    return key or None


def without_keys(text: str, endpoint: Endpoint, shortest: int = 16) -> str:
    """A shorter key is a placeholder, and may be a word that a reply needs."""
    address = urlsplit(endpoint.api_base or "")
    keys = [value for name, value in os.environ.items() if SECRET_NAME.search(name) or name == endpoint.key_variable]
    keys += [address.password or "", *(value for _, value in parse_qsl(address.query))]
    for key in sorted((key.strip() for key in keys), key=len, reverse=True):
        if len(key) >= shortest:
            text = text.replace(key, HIDDEN)
    return text


def safe_to_show(cause: str, endpoint: Endpoint) -> str:
    return KEY_SHAPE.sub(HIDDEN, without_keys(cause, endpoint, shortest=5))
