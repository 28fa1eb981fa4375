"""The sizes past which input is refused."""

import sys

MEGABYTE = 1_000_000
PACK_BYTES = 20 * MEGABYTE
CASE_BYTES = 5 * MEGABYTE
LINE_CHARACTERS = 200_000
FACTS = 2_000
NESTING = 200
# Nesting again, counted through terms, references and overrides.
EXPANDED_NESTING = 600
DIGITS = 40
YAML_VALUES = 500_000


def make_room_for_nesting() -> None:
    """The passes recurse a few frames a level, which Python's default stack cannot hold at the limit."""
    sys.setrecursionlimit(max(sys.getrecursionlimit(), 12 * EXPANDED_NESTING))
