"""A pack as a static site."""
