"""What the judge's model is shown, the shape of its reply, and the loop that sends an unlawful draft back."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from pydantic import Field

from lexhorn.adjudicator.result import Count, Span, Supplement
from lexhorn.agents.judge.account import Account
from lexhorn.agents.judge.form import Form
from lexhorn.agents.judge.judgment import Holding
from lexhorn.agents.judge.penalties import between, choices, is_timed, without_term
from lexhorn.agents.judge.prose import interpretations_of
from lexhorn.agents.judge.standing import Bench, Standing
from lexhorn.agents.judge.template import open_facts, recommended
from lexhorn.agents.judge.validity import holding_faults
from lexhorn.agents.llm.gateway import Gateway, Rejected
from lexhorn.agents.precedents.search import Precedent

ROLE = "judge"
PROMPT = Path(__file__).parent / "prompts/judge.md.jinja"
LANGUAGES = {"en": "English", "zh": "Chinese"}
REASONS_CHARACTERS, ACCOUNT_CHARACTERS, ARGUMENT_CHARACTERS = 1000, 4000, 1500
MOST_FAULTS = 8
LONGEST_MONTHS = 1200
Schema = dict[str, Any]
NULL: Schema = {"type": "null"}


def asked_holding(
    gateway: Gateway,
    bench: Bench,
    account: Account,
    arguments: Mapping[str, str],
    precedents: Sequence[Precedent],
    form: Form,
) -> Holding:
    """Raises `NoValidReply` if no draft passes. The template never stands in for a model that was asked for."""
    defendant, suspended = bench.defendant, _if_suspended(bench)
    schema = _schema(bench, suspended)

    class Reply(Holding):
        """The schema steers a model that obeys one. Any other is told its fault in the check's words."""

        reasons: str = Field(max_length=2 * REASONS_CHARACTERS)

        @classmethod
        def model_json_schema(cls, *_: Any, **__: Any) -> Schema:
            return schema

    def check(reply: Holding) -> None:
        if faults := holding_faults(reply, bench):
            raise Rejected("; ".join(faults[:MOST_FAULTS]))

    return gateway.ask(
        ROLE,
        PROMPT,
        Reply,
        check=check,
        max_tokens=2048,
        language=LANGUAGES[form.language],
        counts=len(defendant.counts),
        ruling=_ruling(bench, suspended, form),
        interpretations=list(interpretations_of(defendant).values()),
        account="\n".join(account.findings())[:ACCOUNT_CHARACTERS],
        arguments={side: words[:ARGUMENT_CHARACTERS] for side, words in arguments.items() if words},
        precedents=[
            {"facts": one.excerpt, "sentence": one.sentence.model_dump(exclude_none=True)}
            for one in precedents
            if one.defendant == defendant.name and one.sentence
        ],
    )


def _if_suspended(bench: Bench) -> Standing | None:
    """Under the heaviest kind of sanction that may be suspended at its least, if there is one."""
    defendant = bench.defendant
    for span in filter(is_timed, reversed(defendant.lawful_range)) if defendant.sentence else ():
        assert defendant.sentence is not None
        least = {"sanction": span.sanction, "months": span.min_months or 1, "probation_months": 1}
        standing = bench.under(recommended(defendant.sentence, defendant.counts).model_copy(update=least))
        if standing.may_suspend:
            return standing
    return None


def _ruling(bench: Bench, suspended: Standing | None, form: Form) -> Schema:
    defendant = bench.defendant
    ruling: Schema = {"defendant": defendant.name, "verdict": defendant.verdict, "articles": defendant.cited}
    if defendant.questions:
        ruling["unsettled"] = open_facts(defendant, form)
    if defendant.sentence is None:
        return ruling | {"rules": [f"{one.id} {one.title}: {one.status}" for one in defendant.articles]}
    periods = " ".join(f"for {between(one.min, one.max)} months" for one in suspended.supervision) if suspended else ""
    return ruling | {
        "charges": [_count(count, bench) for count in defendant.counts],
        "probation": f"possible for a short term {periods}".strip() if suspended else "not allowed",
        "recommended": recommended(defendant.sentence, defendant.counts),
    }


def _count(count: Count, bench: Bench) -> Schema:
    def option(one: Supplement) -> str:
        if bench.is_unsettled(count.article, one):
            return f"{one.sanction} with the amount {one.min or 'null'}, as its bounds are unsettled"
        return f"{one.sanction} {between(one.min, one.max)} {one.unit}" if one.unit else one.sanction

    return {
        "charge": count.charge,
        "lawful_range": choices(count.lawful_range, without_term(count)),
        "added": [f"{one.mode}: {' or '.join(map(option, one.options))}" for one in count.additions],
        "grounds": [f"{one.title}: {one.text} ({one.status})" for one in count.effects],
    }


def _object(**properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}


def _array(items: Schema, least: int, most: int) -> Schema:
    return {"type": "array", "items": items, "minItems": least, "maxItems": most}


def _one_of(values: Sequence[str]) -> Schema:
    return {"type": "string", "enum": list(dict.fromkeys(values))} if values else {"type": "string", "maxLength": 40}


def _schema(bench: Bench, suspended: Standing | None) -> Schema:
    defendant, counts = bench.defendant, bench.defendant.counts
    articles = list(dict.fromkeys([*defendant.cited, *(suspended.cited if suspended else ())]))
    several = {}
    if len(counts) > 1:
        each = _penalty(bench, [span for count in counts for span in count.lawful_range], may_suspend=False)
        several["counts"] = _array(each, len(counts), len(counts))
    return _object(
        verdict=_one_of([defendant.verdict]),
        articles=_array(_one_of(articles), len(bench.offences), len(articles)),
        **several,
        sentence=_penalty(bench, defendant.lawful_range, may_suspend=bool(suspended)) if counts else NULL,
        reasons={"type": "string", "minLength": 20, "maxLength": REASONS_CHARACTERS},
    )


def _penalty(bench: Bench, spans: Sequence[Span], *, may_suspend: bool) -> Schema:
    """One shape for each sanction, so that none can take another's term."""
    counts = bench.defendant.counts
    terms = {span.sanction: _months([s for s in spans if s.sanction == span.sanction]) for span in spans}
    terms |= {name: NULL for count in counts for name in without_term(count)}
    names = [s.name for s in bench.pack.vocabulary.sanctions.values() if s.rank is None]
    offered = any(count.additions or any(e.amount for e in count.effects) for count in counts)
    most_added = len(names) if offered or not all(map(is_timed, spans)) else 0
    added = _array(_object(sanction=_one_of(names), amount={"anyOf": [{"type": "number"}, NULL]}), 0, most_added)
    probation = {"anyOf": [{"type": "integer", "minimum": 1, "maximum": LONGEST_MONTHS}, NULL]}
    shapes = [
        _object(
            sanction=_one_of([sanction]),
            months=months,
            probation_months=probation if may_suspend and months is not NULL else NULL,
            added=added,
        )
        for sanction, months in terms.items()
    ]
    return shapes[0] if len(shapes) == 1 else {"anyOf": shapes}


def _months(spans: Sequence[Span]) -> Schema:
    if not any(map(is_timed, spans)):
        return NULL
    least, most = min(s.min_months or 0 for s in spans), max(s.max_months or LONGEST_MONTHS for s in spans)
    return {"type": "integer", "minimum": max(1, int(least)), "maximum": max(1, int(most))}
