"""The neutral formaliser: it strikes, grounds and aligns the sides' claims, and can add none."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import create_model

from lexhorn.agents.counsel.alignment import align
from lexhorn.agents.counsel.evidence import Unfounded
from lexhorn.agents.counsel.pleadings import Claim, Pleadings, Told, value_of
from lexhorn.agents.counsel.replies import Figure, Range, Reply, one_of, quote_of, up_to
from lexhorn.agents.llm.gateway import Gateway
from lexhorn.compiler.quantities import DATE

PROMPTS = Path(__file__).parent / "prompts"
LEAST_TOKENS, TOKENS_AN_ITEM = 256, 64


class Struck(Reply):
    id: str
    reason: Literal["another_person", "unsupported", "counted_twice"]


class Restated(Reply):
    id: str
    quote: str
    value: Figure | Range


class Review(Reply):
    same_act: list[list[str]]
    restated: list[Restated]
    struck: list[Struck]


def formalise(pleadings: Pleadings, gateway: Gateway, only: Sequence[Claim] | None = None) -> None:
    """With `only`, the acts are already aligned, and these claims have been added since."""
    items = pleadings.items() if only is None else [*only]
    review = Review(same_act=[], restated=[], struck=[])
    if items:
        review = gateway.ask(
            "formaliser",
            PROMPTS / "formaliser.md.jinja",
            _review_model(items, pleadings.evidence.narrative),
            max_tokens=LEAST_TOKENS + TOKENS_AN_ITEM * len(items),
            suspect=pleadings.suspect,
            narrative=pleadings.evidence.narrative,
            claims=listed(items, pleadings),
        )
    for restated in review.restated:
        claim, place = pleadings.item(restated.id), pleadings.evidence.place(restated.quote)
        # A restatement that the narrative does not bear out leaves the side's own claim to stand or fall.
        if isinstance(claim, Claim) and place:
            with suppress(Unfounded):
                pleadings.restate(claim, value_of(restated.value), place, by_formaliser=True)
    for struck in review.struck:
        if item := pleadings.item(struck.id):
            pleadings.drop(item, struck.reason)
    if only is None:
        align(pleadings, review.same_act)
        pleadings.settle_days()
    pleadings.check_figures()


def listed(items: Sequence[Told | Claim], pleadings: Pleadings) -> list[dict[str, str]]:
    """As the formaliser is shown them: with what each means, and without the side's confidence."""
    actions, rows = pleadings.scope.pack.vocabulary.actions, []
    for item in items:
        if isinstance(item, Told):
            row = {"act": str(item), "means": actions[item.action].description}
        else:
            row = {"of": item.act.id if item.act else "", "fact": str(item), "means": item.fact.description}
        row = {"id": item.id, **row, "quote": pleadings.evidence.words(item.place)}
        rows.append({key: text for key, text in row.items() if text})
    return rows


def _review_model(items: Sequence[Told | Claim], narrative: str) -> type[Review]:
    acts = [item.id for item in items if isinstance(item, Told)]
    figures = [i.id for i in items if isinstance(i, Claim) and (i.fact.type.is_quantity or i.fact.type.kind == DATE)]
    group: Any = len(acts) > 1 and Annotated[up_to(len(acts), one_of(acts))]
    restated = figures and create_model("Restated", __base__=Restated, id=one_of(figures), quote=quote_of(narrative))
    struck = create_model("Struck", __base__=Struck, id=one_of(item.id for item in items))
    return create_model(
        "Review",
        __base__=Review,
        same_act=up_to(len(acts) // 2, group),
        restated=up_to(len(figures), restated),
        struck=up_to(len(items), struck),
    )
