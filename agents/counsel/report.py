"""The sides' arguments and what the models cost, to print after a ruling."""

from collections.abc import Iterator, Sequence

from lexhorn.agents.counsel.minutes import Minutes
from lexhorn.agents.llm.gateway import Call
from lexhorn.agents.phrases import Language, Phrases, printable
from lexhorn.agents.report import INDENT
from lexhorn.compiler.rules import Pack


def usage_of(calls: Sequence[Call]) -> dict[str, float]:
    """`seconds` adds up calls that may have run side by side."""
    return {
        "calls": len(calls),
        "cached_calls": sum(call.cached for call in calls),
        "prompt_tokens": sum(call.prompt_tokens for call in calls),
        "completion_tokens": sum(call.completion_tokens for call in calls),
        "cost": round(sum(call.cost for call in calls), 6),
        "seconds": round(sum(call.seconds for call in calls), 2),
    }


def render_minutes(minutes: Minutes, calls: Sequence[Call], pack: Pack, language: Language = "en") -> str:
    return "".join(f"{printable(line).rstrip()}\n" for line in _lines(minutes, calls, Phrases(pack, language)))


def _lines(minutes: Minutes, calls: Sequence[Call], say: Phrases) -> Iterator[str]:
    yield from ("", say("counsel.arguments")) if minutes.arguments else ()
    for argument in minutes.arguments:
        articles = say.join("list", (say("article", id) for id in argument.articles))
        speaker = say.aside(say("counsel.speaker", say(f"side.{argument.side}"), argument.suspect), articles)
        yield INDENT + say("pair", speaker, argument.text)
    yield from ("", say("counsel.grounded")) if minutes.grounded else ()
    yield from (f"{INDENT}{g.id}  {g.said} → {g.became}  “{g.quote}”" for g in minutes.grounded)
    usage, models = usage_of(calls), say.join("list", dict.fromkeys(call.model for call in calls))
    tokens = usage["prompt_tokens"] + usage["completion_tokens"]
    yield from ("", say("counsel.usage", models, usage["calls"], f"{tokens:,}", f"{usage['cost']:.4f}"))
