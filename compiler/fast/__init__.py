"""The fast path: rules indexed by action, and compiled to Python when a case first needs them."""
