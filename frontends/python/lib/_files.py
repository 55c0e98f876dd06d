"""`open`, `input` and `exit`."""
