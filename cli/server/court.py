"""What the routes of one server share."""

import threading
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from fastapi import Request

from lexhorn.adjudicator.docket import Docket, open_docket
from lexhorn.cli.docket_options import DEFAULT_DOCKET
from lexhorn.cli.service.isolation import Workers
from lexhorn.compiler.rules import Pack

if TYPE_CHECKING:
    from lexhorn.agents.llm.gateway import Gateway


@dataclass
class Court:
    """The pack, the docket and the models are the operator's to name, and never a request's."""

    pack: Pack
    processes: int
    seconds: float
    docket_address: str | None = None
    gateway: "Gateway | None" = None
    _docket: Docket | None = None
    _opening: threading.Lock = field(default_factory=threading.Lock)

    def __post_init__(self) -> None:
        self.workers = Workers(self.pack, self.processes, self.seconds)
        if self.docket_address is not None or Path(DEFAULT_DOCKET).exists():
            # What was running when the last server stopped.
            self.docket().jobs.requeue()

    @property
    def has_docket(self) -> bool:
        return self._docket is not None

    def docket(self) -> Docket:
        """The default one is made on first use, so that a server that only decides writes nothing."""
        with self._opening:
            if self._docket is None:
                self.docket_address = DEFAULT_DOCKET if self.docket_address is None else self.docket_address
                self._docket = open_docket(self.docket_address)
            return self._docket


def court_of(request: Request) -> Court:
    court: Court = request.app.state.court
    return court
