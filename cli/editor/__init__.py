"""The language server, and highlighting for Pygments."""
