"""One request to a model, through litellm."""

import json
import logging
import os
import re
import warnings
from concurrent.futures import wait
from contextlib import suppress
from functools import cache
from importlib import import_module
from threading import Lock
from typing import Any, Literal

from pydantic import BaseModel

from lexhorn.agents.llm.keys import key_for, safe_to_show, without_keys
from lexhorn.agents.llm.prompting import PROMPTS, rendered
from lexhorn.agents.llm.replies import REPLY_CHARACTERS
from lexhorn.agents.llm.settings import Endpoint
from lexhorn.agents.llm.threads import started

# Without these, litellm fetches lists from the internet, and reads a `.env` that may be a stranger's.
OFFLINE = {
    "LITELLM_MODE": "PRODUCTION",
    "LITELLM_LOCAL_MODEL_COST_MAP": "True",
    "LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS": "True",
}
CAUSE_CHARACTERS = 500
LONGEST_ENFORCED = 1000
_importing = Lock()


class Question(BaseModel, frozen=True):
    role: str
    endpoint: Endpoint
    # What the user and the model said in turn, the user first and last.
    turns: tuple[str, ...]
    reply_schema: dict[str, Any]
    seed: int
    max_tokens: int


class Answer(BaseModel, frozen=True):
    text: str
    cut_off: bool
    prompt_tokens: int
    completion_tokens: int
    cost: float


class Failure(Exception):
    """`passing` may go away by itself, `request` may be the schema's fault, and `length` and `final` will recur."""

    def __init__(
        self, cause: str, kind: Literal["passing", "request", "length", "final"], retry_after: float = 0
    ) -> None:
        super().__init__(cause)
        self.kind, self.retry_after = kind, retry_after


def library() -> Any:
    with _importing:
        return _imported()


@cache
def _imported() -> Any:
    os.environ.update(OFFLINE)
    litellm: Any = import_module("litellm")
    litellm.suppress_debug_info = True
    litellm.disable_hf_tokenizer_download = True
    # Their logs hold whole requests, and errors as the provider wrote them.
    for name in ("LiteLLM", "openai._base_client"):
        logging.getLogger(name).disabled = True
    warnings.filterwarnings("ignore", message="Pydantic serializer warnings")
    return litellm


def send(question: Question, with_schema: bool) -> Answer:
    """Raises `Failure`. The time-out covers the whole request: a reply that trickles in does not put it off."""
    endpoint, litellm = question.endpoint, library()
    request = _request(question, with_schema)
    pending = started(lambda: litellm.completion(**request))
    if not wait([pending], endpoint.timeout).done:
        raise Failure(f"timed out after {endpoint.timeout:g} s", "passing")
    try:
        return _answer(pending.result(), endpoint)
    except Failure:
        raise
    except Exception as error:
        failure = _failure(error, endpoint)
    # Outside the handler, so that the provider's error, which holds the request's headers, is not attached.
    raise failure


def _routed(endpoint: Endpoint) -> tuple[str, str]:
    """The name for litellm, and its provider. A server at an address speaks OpenAI's protocol unless told otherwise."""
    litellm = library()
    prefix = endpoint.model.partition("/")[0]
    if "/" in endpoint.model and prefix in litellm.provider_list:
        return endpoint.model, prefix
    if endpoint.api_base:
        return f"openai/{endpoint.model}", "openai"
    with suppress(Exception):
        return endpoint.model, litellm.get_llm_provider(endpoint.model)[1]
    raise Failure("litellm knows no such model; write PROVIDER/NAME, or give its address with --api-base", "final")


def _takes_schema(model: str, provider: str) -> bool:
    with suppress(Exception):
        name = model.removeprefix(f"{provider}/")
        return "response_format" in library().get_supported_openai_params(name, custom_llm_provider=provider)
    return False


def _request(question: Question, with_schema: bool) -> dict[str, Any]:
    endpoint = question.endpoint
    model, provider = _routed(endpoint)
    constrained = with_schema and _takes_schema(model, provider)
    written = json.dumps(question.reply_schema, ensure_ascii=False, separators=(",", ":"))
    shown = "" if constrained and endpoint.schema_in == "request" else written
    messages = [{"role": "system", "content": rendered(PROMPTS / "system.md.jinja", role=question.role, schema=shown)}]
    messages += [{"role": ("user", "assistant")[at % 2], "content": text} for at, text in enumerate(question.turns)]
    key = key_for(endpoint)
    if not key and endpoint.api_base and provider == "openai":
        # OpenAI's client needs some key, and would otherwise hand OPENAI_API_KEY to whatever server is named.
        key = "none"
    request: dict[str, Any] = {
        "model": model,
        "messages": messages,
        "api_base": endpoint.api_base,
        "api_key": key,
        "seed": question.seed,
        "temperature": endpoint.temperature,
        "max_tokens": question.max_tokens + endpoint.thinking_tokens,
        "timeout": endpoint.timeout,
        "max_retries": 0,
        "drop_params": True,
    }
    if constrained:
        # Not strict: that mode refuses optional fields. The reply is validated here in any case.
        named = {"name": question.role, "schema": json.loads(written, object_hook=_loosened), "strict": False}
        request["response_format"] = {"type": "json_schema", "json_schema": named}
    return request


def _loosened(part: dict[str, Any]) -> dict[str, Any]:
    """llama.cpp spells a length out in its grammar, and refuses a long one."""
    lengths = ("maxLength", "maxItems")
    return {k: v for k, v in part.items() if not (k in lengths and isinstance(v, int) and v > LONGEST_ENFORCED)}


def _answer(response: Any, endpoint: Endpoint) -> Answer:
    if not response.choices:
        raise Failure("the server's answer holds no reply", "passing")
    choice, usage = response.choices[0], getattr(response, "usage", None)
    text = choice.message.content or ""
    if not isinstance(text, str) or len(text) > REPLY_CHARACTERS:
        raise Failure(f"the reply is not a text of at most {REPLY_CHARACTERS:,} characters", "final")
    read, written = (max(0, getattr(usage, name, 0) or 0) for name in ("prompt_tokens", "completion_tokens"))
    return Answer(
        text=without_keys(text.encode(errors="replace").decode(), endpoint),
        cut_off=choice.finish_reason == "length",
        prompt_tokens=read,
        completion_tokens=written,
        cost=_cost(response, read, written, endpoint),
    )


def _cost(response: Any, read: int, written: int, endpoint: Endpoint) -> float:
    if endpoint.input_price is not None or endpoint.output_price is not None:
        return (read * (endpoint.input_price or 0) + written * (endpoint.output_price or 0)) / 1_000_000
    return max(0.0, float(response._hidden_params.get("response_cost") or 0))


def _failure(error: Exception, endpoint: Endpoint) -> Failure:
    litellm = library()
    if isinstance(error, litellm.Timeout):
        return Failure(f"timed out after {endpoint.timeout:g} s", "passing")
    said = safe_to_show(str(error), endpoint).partition("Traceback (most recent call last)")[0]
    said = " ".join(re.sub(r"^(?:(?:litellm\.)?\w+(?:Error|Exception)(?::| -) )+", "", said).split())[:CAUSE_CHARACTERS]
    status = getattr(error, "status_code", None)
    if isinstance(error, litellm.APIConnectionError) or said.startswith("Connection error"):
        where = safe_to_show(endpoint.api_base or "the provider", endpoint)
        return Failure(f"no answer from {where}: {said}", "passing")
    if isinstance(error, litellm.ContextWindowExceededError):
        return Failure(f"the prompt is too long for this model: {said}", "length")
    if not isinstance(status, int):
        return Failure(said or type(error).__name__, "final")
    cause = f"HTTP {status}: {said}"
    if status in (400, 422) or (status >= 500 and re.search("response_format|schema|grammar", said, re.IGNORECASE)):
        return Failure(cause, "request")
    return Failure(cause, "passing" if status in (408, 409, 429) or status >= 500 else "final", _retry_after(error))


def _retry_after(error: Any) -> float:
    with suppress(AttributeError, KeyError, TypeError, ValueError):
        headers = getattr(error, "litellm_response_headers", None) or error.response.headers
        return max(0.0, float(headers["retry-after"]))
    return 0
