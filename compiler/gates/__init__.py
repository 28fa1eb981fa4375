"""Checks on a pack that compiles."""
