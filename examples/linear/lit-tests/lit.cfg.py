"""Configures lit. `cargo test` runs all tests, and `cargo run -- lit PATH` some."""

from typing import Any

# lit runs this file with these two already defined.
config: Any = globals()["config"]
lit_config: Any = globals()["lit_config"]

config.name = "linear"
if "terrace_config" not in lit_config.params:
    lit_config.fatal("run these tests with `cargo test`, or with `cargo run -- lit PATH`")
lit_config.load_config(config, lit_config.params["terrace_config"])
