from lexhorn.grammar.source import InputError


class DocketError(InputError):
    """The docket cannot be opened, read or written. The message holds no password and no stored text."""


class NotOnDocket(InputError):
    """There is no record with that id."""
