"""The docket: cases, rulings and all that is said about them, in SQLite or PostgreSQL."""

from lexhorn.adjudicator.docket.database import Page
from lexhorn.adjudicator.docket.errors import DocketError, NotOnDocket
from lexhorn.adjudicator.docket.opening import Docket, open_docket

__all__ = ["Docket", "DocketError", "NotOnDocket", "Page", "open_docket"]
