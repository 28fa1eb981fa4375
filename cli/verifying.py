"""`lexhorn verify`: a certificate checked again, with a second solver. Also the writing of certificates."""

import json
import os
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lexhorn.adjudicator.result import Result
from lexhorn.cli.common import STANDARD_STREAM, STDIN_NAME, Exit, JsonFlag, complain, counted, say, writing
from lexhorn.compiler.load import law_files, load_pack
from lexhorn.compiler.readings import SolverError
from lexhorn.compiler.rules import Pack
from lexhorn.grammar.encoding import read_stream, read_text

if TYPE_CHECKING:
    from lexhorn.adjudicator.certificate.document import Certificate

CertificateOption = Annotated[
    Path | None, typer.Option("--certificate", metavar="FILE", help="Also write a certificate, for `lexhorn verify`.")
]
CertificatesOption = Annotated[
    Path | None, typer.Option("--certificates", metavar="DIR", help="Also write a certificate for each result.")
]
MOST_FAILURES = 20


def verify(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A certificate; - is standard input.")],
    pack: Annotated[
        str | None, typer.Option("--pack", metavar="PACK", help="Also confirm that the rules are this pack's.")
    ] = None,
    smtlib: Annotated[
        Path | None, typer.Option(metavar="FILE", help="If it verifies, write its obligations for any other solver.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Check a certificate with cvc5: that its ruling follows from its facts and rules. Needs no pack."""
    from lexhorn.adjudicator.certificate.check import check
    from lexhorn.adjudicator.certificate.confirm import Unanswered
    from lexhorn.adjudicator.certificate.document import MOST_BYTES, read_certificate
    from lexhorn.adjudicator.certificate.excerpt import departures

    piped = str(file) == STANDARD_STREAM
    name = STDIN_NAME if piped else str(file)
    text = read_stream(sys.stdin.buffer, name, MOST_BYTES) if piped else read_text(file, MOST_BYTES)
    certificate, document = read_certificate(text, name)
    compiled = None if pack is None else load_pack(pack)
    try:
        failures = check(certificate, document)
    except Unanswered as error:
        raise SolverError(f"{name}: {error}") from None
    if compiled:
        failures += departures(certificate, document.data["rules"], compiled)
    obligations = sum(len(hearing.obligations) for hearing in certificate.hearings)
    if smtlib and not failures:
        with writing(smtlib, [file]) as stream:
            stream.writelines(f"{line}\n" for line in _script(certificate))
    stream = sys.stderr if str(smtlib) == STANDARD_STREAM else sys.stdout
    if as_json:
        report = {"verified": not failures, "obligations": obligations, "pack_checked": bool(compiled)}
        print(json.dumps(report | {"failures": failures}, ensure_ascii=False), file=stream)
    elif failures:
        more = [f"and {len(failures) - MOST_FAILURES} more"] * (len(failures) > MOST_FAILURES)
        say("\n  ".join([f"{name}: NOT verified", *failures[:MOST_FAILURES], *more]), stream)
    else:
        heading = f"{name}: verified; cvc5 confirms {counted(obligations, 'obligation')}"
        say("\n  ".join([heading, *_summary(certificate, bool(compiled))]), stream)
    raise typer.Exit(Exit.FAILED if failures else 0)


def _summary(certificate: "Certificate", pack_checked: bool) -> Iterator[str]:
    def one_line(text: str) -> str:
        return " ".join(text.split())

    if certificate.result.view:
        yield f"This is the view of the {certificate.result.view}, without the other side's claims."
    for defendant in certificate.result.defendants:
        charges = f" ({', '.join(defendant.charges)})" if defendant.charges else ""
        yield one_line(f"{defendant.name}: {defendant.verdict}{charges}")
    if pack_checked:
        yield f"The rules are all that the pack {certificate.pack.name} has for these acts."
    else:
        yield "The rules are the certificate's own; --pack compares them with a pack."
    figures = "the award" if certificate.rules.decides_claims else "the sentence"
    yield f"Not proved: that the facts are true, that the rules are the law, or {figures}."


def _script(certificate: "Certificate") -> Iterator[str]:
    """Each `check-sat` comes after a comment with the answer that it should give."""
    for hearing in certificate.hearings:
        yield f"; {json.dumps(hearing.defendant)}, {hearing.view or 'all claims'}"
        yield from hearing.script
        for obligation in hearing.obligations:
            yield f"; {obligation.answer}: {json.dumps(obligation.about)}"
            yield f"(push 1) (assert {obligation.goal}) (check-sat) (pop 1)"
        yield "(reset)"


def write_certificate(path: Path, result: Result, pack: Pack, inputs: Iterable[Path]) -> bool:
    """Says why, and is false, if the result can have none."""
    from lexhorn.adjudicator.certificate.excerpt import Uncertifiable
    from lexhorn.adjudicator.certificate.write import certify

    try:
        text = certify(result, pack)
    except Uncertifiable as error:
        complain(f"{path}: no certificate is written: {error}")
        return False
    # Only a file that is already there can be an input.
    sources = law_files(pack.root) if pack.root and os.path.exists(path) else []
    with writing(path, [*inputs, *sources]) as stream:
        stream.write(text)
    return True


COMMANDS = {"verify": verify}
