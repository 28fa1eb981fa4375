"""A saved proposal to the files that it would write, if it may be accepted."""

from pathlib import Path

from pydantic import ValidationError

from lexhorn.agents.formalising.proposal import Proposal
from lexhorn.compiler.load import compile_sources, load_pack, read_sources
from lexhorn.grammar import limits
from lexhorn.grammar.encoding import encode_like, read_bytes, read_text
from lexhorn.grammar.source import InputError, Source

# A proposal holds each changed file twice.
PROPOSAL_BYTES = 3 * limits.PACK_BYTES


def read_proposal(path: Path) -> Proposal:
    try:
        return Proposal.model_validate_json(read_text(path, PROPOSAL_BYTES))
    except ValidationError as error:
        fault = error.errors(include_input=False)[0]
        cause = ": ".join(filter(None, (".".join(map(str, fault["loc"]))[:100], fault["msg"])))
        raise InputError(f"{path}: not a proposal that `lexhorn formalise` wrote: {cause}") from None


def files_to_write(proposal: Proposal, pack: str | None, *, unconfirmed: bool) -> dict[Path, bytes]:
    """`pack` is for one that has moved. Each file keeps its encoding and its line endings."""
    if proposal.status == "failed":
        raise InputError("the proposal failed its checks; correct its draft.law by hand, or formalise again")
    if proposal.status == "unconfirmed" and not unconfirmed:
        raise InputError("no second model has confirmed the proposal; if you have checked it, add --unconfirmed")
    if proposal.pack is None:
        raise InputError("the proposal is a pack of its own: use its draft.law as it is")
    current = load_pack(pack or proposal.pack)
    assert current.root
    if current.digest != proposal.pack_digest:
        raise InputError(f"{current.root}: has changed since the proposal was tested; formalise again")
    folder = current.root if current.root.is_dir() else current.root.parent
    texts = {Path(source.name): source.text for source in read_sources(current.root)}
    written = {}
    for change in proposal.files:
        path = folder / change.path
        is_new = path.parent == current.root and path.suffix == ".law" and path.name[0] != "." and not path.is_symlink()
        if not (path in texts or is_new) or texts.get(path, "") != change.before:
            raise InputError(f"{path}: is not a file of this pack as the proposal knew it")
        saved = read_bytes(path, limits.PACK_BYTES) if path in texts else b""
        written[path], texts[path] = encode_like(change.after, saved, str(path)), change.after
    compile_sources([Source(str(path), text) for path, text in texts.items()], current.root).require()
    return written
