"""The embedded reader: narrative to fact tuples, by the cues that a pack holds."""

from lexhorn.agents.reader.account import Account
from lexhorn.agents.reader.cue_files import check_cues, has_cues
from lexhorn.agents.reader.reading import Reading, read_narrative

__all__ = ["Account", "Reading", "check_cues", "has_cues", "read_narrative"]
