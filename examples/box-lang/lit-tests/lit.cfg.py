"""Configures lit. `cargo test` runs all tests, and `cargo run -- lit PATH` some."""

from typing import Any

# lit runs this file with these two already defined.
config: Any = globals()["config"]
lit_config: Any = globals()["lit_config"]

config.name = "box-lang"
if "terrace_config" not in lit_config.params:
    lit_config.fatal("run these tests with `cargo test`, or with `cargo run -- lit PATH`")
lit_config.load_config(config, lit_config.params["terrace_config"])
config.suffixes = [".hako", ".test"]
# `parity` fails unless all back ends agree at all levels, so one run's output stands for them all.
config.substitutions.insert(0, ("%run", "terrace parity %s && terrace run %s --backend=vm"))
