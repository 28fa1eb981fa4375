"""`lexhorn train`: the fitted models, from a user's own decided cases."""

import json
import os
import tempfile
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from lexhorn.adjudicator.case import Case
from lexhorn.adjudicator.case_files import case_of
from lexhorn.adjudicator.documents import CaseError
from lexhorn.agents.weight_files import READER, VARIABLE
from lexhorn.cli.batches import documents_in
from lexhorn.cli.common import JsonFlag, PackOption, complain, say
from lexhorn.compiler.load import DEFAULT_PACK, load_pack
from lexhorn.compiler.rules import Pack
from lexhorn.grammar.source import InputError

MOST_CASES = 100_000


class Part(StrEnum):
    READER = "reader"
    SENTENCING = "sentencing"


def train(
    cases: Annotated[list[Path], typer.Argument(metavar="CASES.jsonl...", help="Narratives, each with `expect`.")],
    out: Annotated[Path, typer.Option("--out", "-o", metavar="DIR", help="The folder for the weights.")],
    pack: PackOption = DEFAULT_PACK,
    seed: Annotated[int, typer.Option(min=0, max=2**31, metavar="N", help="The same seed gives the same weights.")] = 0,
    only: Annotated[Part | None, typer.Option(help="Fit this model alone.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Fit the reading and sentencing models on decided cases. Set LEXHORN_WEIGHTS to the folder to use them."""
    from lexhorn.agents.reader import has_cues

    compiled = load_pack(pack)
    if not has_cues(compiled):
        raise InputError(f"the pack {compiled.name} has no cues, so it cannot read the narratives to learn from")
    decided = _decided_cases(cases)
    try:
        out.mkdir(parents=True, exist_ok=True)
        # Made first, so that a folder that cannot be written is found before the work and not after it.
        with tempfile.TemporaryDirectory(dir=out, prefix=".lexhorn-") as drafts:
            fits = {Part.READER: _fit_reader, Part.SENTENCING: _fit_sentencing}
            chosen = [only] if only else list(Part)
            figures = {part.value: fits[part](decided, compiled, seed, Path(drafts)) for part in chosen}
            if not any(Path(drafts).iterdir()):
                raise InputError("too few of the cases give one charge and its months to fit a sentence on")
            for draft in Path(drafts).iterdir():
                os.replace(draft, out / draft.name)
    except OSError as error:
        raise InputError(f"{out}: cannot be written: {error.strerror}") from None
    lines = (f"{part} {name:<28}{value:>8}" for part, found in figures.items() for name, value in found.items())
    say(json.dumps(figures) if as_json else "\n".join(lines))
    complain(f"to use these weights, set {VARIABLE} to {out}")


def _decided_cases(paths: list[Path]) -> list[Case]:
    from lexhorn.agents.models.examples import golds

    cases: list[Case] = []
    for path in paths:
        before = len(cases)
        for document in documents_in(path):
            if isinstance(document, InputError):
                raise document
            cases.append(case := case_of(document))
            try:
                if not (case.narrative or "").strip():
                    raise CaseError((), "a case to train on needs a `narrative`")
                golds(case.expect)
            except CaseError as fault:
                raise document.error(fault) from None
            if len(cases) > MOST_CASES:
                raise InputError(f"{path}: takes the cases past the limit of {MOST_CASES:,}")
        if len(cases) == before:
            raise InputError(f"{path}: holds no case")
    return cases


def _fit_reader(cases: list[Case], pack: Pack, seed: int, folder: Path) -> dict[str, Any]:
    from lexhorn.agents.models import training, weights

    trained = training.train(cases, pack, seed, complain)
    (folder / READER).write_bytes(weights.packed(trained.weights))
    return trained.figures


def _fit_sentencing(cases: list[Case], pack: Pack, seed: int, folder: Path) -> dict[str, Any]:
    from lexhorn.agents.pipeline import decide
    from lexhorn.agents.sentencing.training import fit_sentencing

    complain("deciding each case that gives a sentence")
    return fit_sentencing(cases, pack, lambda case, listener: decide(case, pack, adviser_for=listener), seed, folder)


COMMANDS = {"train": train}
