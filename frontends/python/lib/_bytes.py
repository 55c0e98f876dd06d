"""`bytes` and `bytearray`."""
