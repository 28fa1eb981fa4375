"""Where a docket is: a file or a URL, and a name for it that is safe to print."""

import re
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from lexhorn.adjudicator.docket.columns import UNSTORABLE
from lexhorn.adjudicator.docket.errors import DocketError

# Also a mistyped URL, or libpq's own form: taken for a file's name, either would put a password on the disk.
MEANT_AS_URL = re.compile(r"(?i)://|^\s*(?:postgres|sqlite)[\w+]*:|^[^\\]{2,}:[^\\]*@|\bpassword\s*=")
URL_HELP = "write postgresql://USER:PASSWORD@HOST:PORT/DATABASE, with %40 for an @ in the password"


@dataclass(frozen=True, repr=False)
class Address:
    url: URL
    shown: str
    path: Path | None = None

    def fault(self, cause: object) -> DocketError:
        """Only a driver's first line: the later ones quote the values that were sent."""
        words = str(cause)
        for secret in filter(None, (self.url.password, *self.url.normalized_query.get("password", ()))):
            words = words.replace(secret, "***")
        return DocketError(f"{self.shown}: {words.strip().splitlines()[0] if words.strip() else 'failed'}")


def address_of(where: str | Path) -> Address:
    if isinstance(where, Path) or not MEANT_AS_URL.search(where):
        return _file(str(where))
    try:
        url = make_url(where.strip())
    except (ArgumentError, ValueError):
        raise DocketError(f"the docket's URL cannot be read; {URL_HELP}") from None
    backend = url.get_backend_name().lower()
    if backend == "sqlite" and not (url.host or url.query):
        return _file(url.database or "")
    # After a bare @ in a password, the rest of it would be read as the host, and shown.
    spilt = "@" in where.partition("@")[2] and "@" not in (url.username or "")
    if backend not in ("postgres", "postgresql") or spilt or "@" in (url.host or "") or UNSTORABLE.search(where):
        raise DocketError(f"the docket's URL cannot be used; name a file, or {URL_HELP}")
    shown = URL.create("postgresql", url.username, None, url.host, url.port, url.database).render_as_string()
    if find_spec("psycopg") is None:
        raise DocketError(f"{shown}: PostgreSQL needs the extra `postgres`: pip install 'lexhorn[postgres]'")
    return Address(url.set(drivername="postgresql+psycopg"), shown)


def _file(name: str) -> Address:
    if name.strip() in ("", "-", ":memory:") or "\0" in name:
        raise DocketError("a docket needs a file's name or a PostgreSQL URL")
    path = Path(name).expanduser().absolute()
    return Address(URL.create("sqlite", database=str(path)), name, path)
