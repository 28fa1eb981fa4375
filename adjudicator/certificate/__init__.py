"""Certificates: a ruling, the rules behind it, and obligations that a second solver can check.

`excerpt` and `write` make one. The other modules are the checker, which states what the rules mean a second time, and
shares no reasoning with the adjudicator. Its SMT-LIB text is part of the stored format: to change a character of it
is to make a new format version.
"""
