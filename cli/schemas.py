"""`lexhorn schema`: JSON Schemas of a case and of a result, made from the models that read and write them."""

import json
from enum import StrEnum
from typing import Annotated, Any

import typer

from lexhorn.adjudicator.case import CIVIL_SIDES, SIDES, Case
from lexhorn.adjudicator.literals import RANGE_KEYS
from lexhorn.adjudicator.result import Result
from lexhorn.grammar import limits

DIALECT = "https://json-schema.org/draft/2020-12/schema"
Schema = dict[str, Any]
CASE_KEYS = {
    "id": "Names the case in results.",
    "date": "The day of the offence; else the narrative's, else `judged`, else today.",
    "judged": "The day of judgment.",
    "region": "Picks the figures of the pack's parameters.",
    "narrative": "Read when there are no facts.",
    "facts": "The claims.",
    "parameters": "For each dated parameter of the pack, its figures by `DAY` or by `DAY to DAY`.",
    "expect": "Any part of the result. Never read in deciding.",
}
FACT_KEYS = {
    "id": "f1, f2… by default.",
    "actor": "Every actor named is a defendant.",
    "action": "One of the pack's. Leave it out for facts about the actor alone.",
    "act": "Tells one act from another. The action's name by default.",
    "date": "This act's own day.",
    "occurred": "`false` is a denial or an omission.",
    "conditions": "Facts of the act or of the actor, with their values.",
    "side": "Who claims it. `record` is undisputed.",
    "confidence": "Under 0.5 the claim is weak.",
    "quote": "The words of the narrative that support it.",
}


class Kind(StrEnum):
    CASE = "case"
    RESULT = "result"


def schema(kind: Annotated[Kind, typer.Argument(case_sensitive=False, help="What to describe.")]) -> None:
    """Print the JSON Schema of a case, or of a result."""
    print(json.dumps(case_schema() if kind == Kind.CASE else result_schema(), ensure_ascii=False, indent=2))


def result_schema() -> Schema:
    made = Result.model_json_schema()
    describe_facts(made)
    # `discriminator` is OpenAPI's word, and a strict validator refuses it.
    del made["properties"]["defendants"]["items"]["discriminator"]
    return {"$schema": DIALECT, **made}


def case_schema() -> Schema:
    made = Case.model_json_schema()
    describe_facts(made)
    describe_case(made)
    # For editors alone: the server passes `expect` through unread.
    made["properties"]["expect"]["propertyNames"] = {"enum": list(Result.model_fields)}
    return {"$schema": DIALECT, **made}


def describe_case(made: Schema) -> None:
    keys = made["properties"]
    _describe(keys, CASE_KEYS, numeric=("id", "region"))
    keys["facts"] |= {"type": ["array", "null"], "maxItems": limits.FACTS}


def describe_facts(made: Schema) -> None:
    """What the model checks in code, and so leaves out of its own schema."""
    keys = made["$defs"]["Fact"]["properties"]
    _describe(keys, FACT_KEYS, numeric=("id", "act"))
    keys["actor"] |= {"type": ["string", "number"], "minLength": 1}
    keys["side"]["enum"] = [*SIDES, "defense", *CIVIL_SIDES]
    keys["confidence"] |= {"minimum": 0, "maximum": 1}
    keys["conditions"] |= {"type": ["object", "null"], "additionalProperties": {"$ref": "#/$defs/Value"}}
    single = [{"type": ["string", "number", "boolean", "null"]}, {"$ref": "#/$defs/Range"}]
    made["$defs"]["Value"] = {
        "description": "A literal such as `6 g`, a range, a list (one of these), or null (unknown).",
        "anyOf": [*single, {"type": "array", "minItems": 1, "items": {"anyOf": single}}],
    }
    made["$defs"]["Range"] = {
        "description": "`min` and `max` include their ends; `over` and `under` do not.",
        "type": "object",
        "properties": {key: {"type": ["string", "number", "null"]} for key in RANGE_KEYS},
        "additionalProperties": False,
        "minProperties": 1,
    }


def _describe(keys: Schema, descriptions: dict[str, str], numeric: tuple[str, ...]) -> None:
    for key, description in descriptions.items():
        keys[key]["description"] = description
    for key in numeric:
        keys[key]["anyOf"].append({"type": "number"})


COMMANDS = {"schema": schema}
