"""`itertools`."""
