"""Checking what a brief, a judgment, a debate or a formalisation says against the law and the record."""
