"""Which model each role has, and the limits on a case."""

from typing import Annotated, Literal
from urllib.parse import urlsplit

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

ROLES = (
    "prosecutor",
    "defence",
    "formaliser",
    "judge",
    "verifier",
    "clerk",
    "plaintiff",
    "defendant",
    "lawyer",
    "evaluator",
)


def _address(url: str) -> str:
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable or not url.isprintable() or " " in url:
        raise ValueError("is not an address such as http://127.0.0.1:8080/v1")
    return url


def _name(name: str) -> str:
    if not name.isprintable() or name.split() != [name] or name.endswith("/"):
        raise ValueError("is not a model's name such as openai/gpt-5")
    return name


class Choices(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, hide_input_in_errors=True)


class Endpoint(Choices):
    """One role's model, and how it is reached."""

    model: Annotated[str, Field(max_length=300), AfterValidator(_name)]
    api_base: Annotated[str, AfterValidator(_address)] | None = Field(None, repr=False)
    key_variable: str | None = Field(None, pattern=r"^[A-Z_][A-Z0-9_]{0,63}$")
    timeout: float = Field(default=120, gt=0, le=3600)
    temperature: float = Field(default=0.2, ge=0, le=2)
    thinking_tokens: int = Field(default=0, ge=0, le=1_000_000)
    schema_in: Literal["both", "request", "prompt"] = "both"
    # Dollars for a million tokens, for a model that litellm has no price for.
    input_price: float | None = Field(None, ge=0)
    output_price: float | None = Field(None, ge=0)


class Limits(Choices):
    attempts: int = Field(default=3, ge=1, le=10)
    retries: int = Field(default=3, ge=0, le=10)
    backoff: float = Field(default=1, ge=0, le=60)
    max_calls: int = Field(default=200, ge=1)
    max_cost: float = Field(default=5, gt=0)
    parallel: int = Field(default=4, ge=1, le=64)
    # A folder, `off`, or nothing for the user's cache.
    cache: str | None = None
    replay: bool = False


class Settings(Choices):
    """Holds no key, so it can be logged, stored or sent to another process."""

    endpoints: dict[str, Endpoint]
    limits: Limits = Limits()
