"""`bisect`."""
