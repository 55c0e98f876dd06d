"""`timeit`."""
