"""The moot court: civil trials between two lawyers who learn from them."""
