"""Training and test sets of suits, made from raw cases."""
