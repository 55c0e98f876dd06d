"""Encoding and decoding text."""
