"""A model's text to a validated reply, or the reason why not."""

import json
import math
import re
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from lexhorn.adjudicator.documents import parse_json
from lexhorn.agents.llm.errors import Rejected
from lexhorn.grammar.source import InputError

Reply = TypeVar("Reply", bound=BaseModel)
REPLY_CHARACTERS = 1_000_000
FAULTS_SHOWN = 8


def validated(text: str, kind: type[Reply]) -> Reply:
    body = _unwrapped(text)
    if not body:
        raise Rejected("the reply is empty")
    try:
        # pydantic would take the last of two equal keys.
        parse_json(body, "the reply")
        json.loads(body, parse_float=_finite, parse_constant=_finite, parse_int=str)
        return kind.model_validate_json(body)
    except InputError as error:
        raise Rejected(str(error)) from None
    except ValidationError as error:
        faults = error.errors(include_url=False, include_input=False)[:FAULTS_SHOWN]
        lines = (f"{'.'.join(map(str, fault['loc']))[:100] or 'the reply'}: {fault['msg'][:300]}" for fault in faults)
        raise Rejected("; ".join(lines)) from None


def _finite(number: str) -> None:
    if not math.isfinite(float(number)):
        raise Rejected(f"{number[:20]} is not a finite number")


def _unwrapped(text: str) -> str:
    """A model that no schema constrains may think aloud first, fence its JSON, or put a sentence around it."""
    text = text.strip().lstrip("\ufeff")
    if text.startswith("<think>"):
        text = text.partition("</think>")[2].strip()
    first, last = text.find("{"), text.rfind("}")
    if 0 <= first < last and not re.search(r'[\["]', text[:first] + text[last:]):
        return text[first : last + 1]
    return text
