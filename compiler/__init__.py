"""Syntax trees to typed, guarded Horn rules. `load.py` lists the passes."""
