"""`lexhorn moot prepare`: raw cases to a training set and a test set."""

import json
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from lexhorn.adjudicator.case_files import case_paths
from lexhorn.cli.common import Exit, JsonFlag, complain, say, writing
from lexhorn.cli.moot_options import SeedOption
from lexhorn.grammar.source import InputError

LARGEST_SET = 5000


def prepare(
    cases: Annotated[list[Path], typer.Argument(metavar="CASES...", help="Files of raw cases, or folders of them.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where to write train.jsonl and test.jsonl.")],
    train: Annotated[int, typer.Option(min=1, max=LARGEST_SET, metavar="N", help="Suits to train on.")] = 1000,
    test: Annotated[int, typer.Option(min=0, max=LARGEST_SET, metavar="N", help="Suits to keep for tests.")] = 50,
    seed: SeedOption = 0,
    as_json: JsonFlag = False,
) -> None:
    """Make training and test sets from raw cases."""
    from lexhorn.agents.moot.rows import documents_in, row_of
    from lexhorn.agents.moot.sets import preparing
    from lexhorn.agents.moot.sets.filtering import RawCase
    from lexhorn.agents.retrieval.dense import chosen_model

    read, faulty, model = [], 0, chosen_model()
    for document in (document for path in cases for document in documents_in(path)):
        try:
            if isinstance(document, InputError):
                raise document
            read.append(row_of(document, RawCase))
        except InputError as fault:
            complain(fault)
            faulty += 1
    sets = preparing.prepare(read, train, test, seed, model)
    dropped = [f"{count} {reason}" for reason, count in sets.dropped.items()]
    if not sets.train:
        raise InputError(f"{cases[0]}: has no case to try ({', '.join(dropped) or 'none was read'})")
    inputs = [file for path in cases for file in case_paths(path)]
    with ExitStack() as stack:
        for name, suits in (("train", sets.train), ("test", sets.test)):
            stream = stack.enter_context(writing(out / f"{name}.jsonl", inputs))
            stream.writelines(suit.model_dump_json(exclude_defaults=True) + "\n" for suit in suits)
    counts = {"read": len(read), "faulty": faulty, "train": len(sets.train), "test": len(sets.test)}
    if as_json:
        print(json.dumps({**counts, "dropped": sets.dropped, "embedding": model or "tf-idf"}, indent=2))
    else:
        say("{read} read, {faulty} faulty; {train} to train on and {test} to test".format(**counts))
        say("\n".join(f"  dropped: {line}" for line in dropped or ["none"]))
        say("Names were masked by patterns, which miss some. Read the sets before you share them.")
    raise typer.Exit(Exit.FAILED if faulty else 0)
