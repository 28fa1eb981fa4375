"""Prompts are Jinja files. Text that someone else wrote goes into them through the filter `data`."""

import hashlib
import json
import re
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic_core import to_jsonable_python

if TYPE_CHECKING:
    from jinja2 import Environment

PROMPTS = Path(__file__).parent / "prompts"
# A local server reads these as the end of a turn, even inside a message.
TURN_MARK = re.compile(r"<(?=[|｜]|/?s>|(start|end)_of_turn>)|\[(?=/?(INST|SYSTEM_PROMPT)\])")


def as_data(value: object) -> str:
    """Between tags that carry the text's own digest, so that it cannot close them."""
    text = value if isinstance(value, str) else json.dumps(to_jsonable_python(value), ensure_ascii=False)
    text = _whole(TURN_MARK.sub(r"\g<0> ", text))
    tag = f"data-{hashlib.sha256(text.encode()).hexdigest()[:8]}"
    while tag in text:
        tag += "0"
    return f"<{tag}>\n{text}\n</{tag}>"


def rendered(prompt: Path, /, **variables: Any) -> str:
    return _whole(_environment(prompt.parent).get_template(prompt.name).render(variables).strip())


def _whole(text: str) -> str:
    """Half of a character cannot be sent."""
    return text.encode(errors="replace").decode()


@cache
def _environment(folder: Path) -> "Environment":
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    loader = FileSystemLoader(folder)
    environment = Environment(loader=loader, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    environment.filters["data"] = as_data
    return environment
