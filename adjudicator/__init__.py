"""Packs, cases, rulings and certificates. The names in `__all__` are the public ones."""

from typing import TYPE_CHECKING

from lexhorn.adjudicator.exports import on_first_use

if TYPE_CHECKING:
    from lexhorn.adjudicator.case import Case, Fact
    from lexhorn.adjudicator.case_files import load_case
    from lexhorn.adjudicator.certificate.excerpt import Uncertifiable
    from lexhorn.adjudicator.certificate.verification import verify
    from lexhorn.adjudicator.certificate.write import certify
    from lexhorn.adjudicator.decide import adjudicate
    from lexhorn.adjudicator.docket import Docket, open_docket
    from lexhorn.adjudicator.fast.screening import Screen
    from lexhorn.adjudicator.result import Result, Verification
    from lexhorn.compiler.load import load_pack
    from lexhorn.compiler.rules import Pack
    from lexhorn.compiler.solving import SolverError, time_limit
    from lexhorn.grammar.source import InputError
else:
    __getattr__ = on_first_use(
        __name__,
        {
            "load_pack": "compiler.load",
            "Pack": "compiler.rules",
            "load_case": "adjudicator.case_files",
            "Case": "adjudicator.case",
            "Fact": "adjudicator.case",
            "adjudicate": "adjudicator.decide",
            "Screen": "adjudicator.fast.screening",
            "time_limit": "compiler.solving",
            "Result": "adjudicator.result",
            "certify": "adjudicator.certificate.write",
            "verify": "adjudicator.certificate.verification",
            "Verification": "adjudicator.result",
            "open_docket": "adjudicator.docket",
            "Docket": "adjudicator.docket",
            "InputError": "grammar.source",
            "SolverError": "compiler.solving",
            "Uncertifiable": "adjudicator.certificate.excerpt",
        },
    )

__all__ = [
    "Case",
    "Docket",
    "Fact",
    "InputError",
    "Pack",
    "Result",
    "Screen",
    "SolverError",
    "Uncertifiable",
    "Verification",
    "adjudicate",
    "certify",
    "load_case",
    "load_pack",
    "open_docket",
    "time_limit",
    "verify",
]
