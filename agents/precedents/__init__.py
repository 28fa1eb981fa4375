"""Decided cases: checked by the kernel on the way in, and found again by what it verified."""
