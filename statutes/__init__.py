"""The shipped packs, one folder each."""
