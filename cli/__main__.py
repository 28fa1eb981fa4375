"""The `lexhorn` process, which does no work for Python's sake on its way in or out. In another program, call `run`."""

import atexit
import gc
import os
import sys
from contextlib import suppress


def main() -> None:
    codes: list[int] = []
    # Registered first, so it runs last: after the threads have ended, and after every other handler.
    atexit.register(_leave, codes)
    gc.disable()
    from lexhorn.cli.main import run

    gc.freeze()
    gc.enable()
    try:
        run()
    except SystemExit as end:
        if isinstance(end.code, int):
            codes.append(end.code)
        raise


def _leave(codes: list[int]) -> None:
    """Without taking every module apart first. If the output cannot be written, Python ends as usual and says so."""
    with suppress(OSError, ValueError, AttributeError):
        for code in codes:
            sys.stdout.flush()
            sys.stderr.flush()
            os._exit(code)


if __name__ == "__main__":
    main()
