"""Checks on a pack that compiles. `run.py` lists them."""
