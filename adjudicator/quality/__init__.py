"""How well written cases test a pack: coverage, and mutation."""
