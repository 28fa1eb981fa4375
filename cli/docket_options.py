"""`--docket`, for every command that keeps or reads records. Importing this loads no database library."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from lexhorn.adjudicator.docket import Docket

DOCKET_VARIABLE = "LEXHORN_DOCKET"
DEFAULT_DOCKET = "docket.sqlite"
DOCKET_HELP = "The docket: a SQLite file, or postgresql://USER@HOST/DATABASE."
# Text and not a path, which would fold the two slashes of a URL into one.
DocketOption = Annotated[
    str | None, typer.Option("--docket", metavar="FILE|URL", envvar=DOCKET_VARIABLE, help=DOCKET_HELP)
]


@contextmanager
def docket_from(option: str | None, *, create: bool = True) -> Iterator["Docket"]:
    """For a command that cannot do without one: `docket.sqlite` in the current folder unless another is named."""
    from lexhorn.adjudicator.docket import open_docket

    with open_docket(DEFAULT_DOCKET if option is None else option, create=create) as docket:
        yield docket


@contextmanager
def docket_if_named(option: str | None) -> Iterator["Docket | None"]:
    """For a command that keeps records only when asked to."""
    if option is None:
        yield None
    else:
        with docket_from(option) as docket:
            yield docket
