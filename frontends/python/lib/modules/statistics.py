"""`statistics`."""
