"""The modules that programs import. The package keeps mypy from taking them for its own."""
