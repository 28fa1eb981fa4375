"""Text to case, and results to scores."""
