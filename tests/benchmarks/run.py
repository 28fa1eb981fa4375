"""Prints the table of site/docs/speed.md.

    python tests/benchmarks/run.py [NAME...] [--quick] [--strict]

Exits 1 if two sides disagree on an answer, and with --strict also if a target is missed.
"""

import argparse
import os
import platform
import sys
from importlib import import_module

from measure import Disagreement, Row, Skipped

# By name, in the table's order: the module beside this one, and its function.
BENCHMARKS = {
    "settled": "whole_code:settled",
    "disputed": "whole_code:disputed",
    "batch": "harbour:batch",
    "statute": "one_statute:one_at_a_time",
    "vectorised": "one_statute:all_at_once",
    "start-up": "start_up:one_case",
    "narrative": "narratives_read:against_baseline",
    "cases": "start_up:batch_growth",
    "compiling": "start_up:compiling",
    "length": "narratives_read:length",
    "articles": "growth:articles",
    "acts": "growth:acts",
    "disputed-acts": "growth:disputed_acts",
    "server": "server_load:small_pack",
    "server-prc": "server_load:whole_code",
}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of {', '.join(BENCHMARKS)}; all by default")
    parser.add_argument("--quick", action="store_true", help="a few cases: the answers count, and the times do not")
    parser.add_argument("--strict", action="store_true", help="fail on a missed target")
    parser.add_argument("--no-skips", action="store_true", help="fail on a skipped benchmark")
    options = parser.parse_args()
    if unknown := [name for name in options.names if name not in BENCHMARKS]:
        parser.error(f"there is no benchmark {unknown[0]}; choose from {', '.join(BENCHMARKS)}")
    if options.quick and options.strict:
        parser.error("--quick times too few cases for --strict")

    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}", file=sys.stderr)
    print(Row.HEADING, flush=True)
    failed = False
    for name in options.names or BENCHMARKS:
        module, function = BENCHMARKS[name].split(":")
        try:
            for row in getattr(import_module(module), function)(options.quick):
                print(row, flush=True)
                failed |= options.strict and row.met is False
        except Skipped as reason:
            print(f"{name}: skipped: {reason}", file=sys.stderr)
            failed |= options.no_skips
        except Disagreement as fault:
            print(f"{name}: {fault}", file=sys.stderr)
            failed = True
    sys.exit(failed)


if __name__ == "__main__":
    main()
