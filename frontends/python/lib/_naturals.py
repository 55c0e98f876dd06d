"""Whole numbers of any size."""
