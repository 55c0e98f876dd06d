"""`%` on a string, and `str.format`."""
