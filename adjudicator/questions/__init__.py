"""What would change one defendant's ruling: one fact, the fewest facts, or the next answer."""
