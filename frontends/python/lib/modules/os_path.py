"""`os.path`."""
