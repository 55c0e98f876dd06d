"""`functools`."""
