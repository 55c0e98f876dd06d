//! `completions`: the script that completes this command, and what its plugins add, in a shell.

use crate::cli;
use clap::builder::PossibleValuesParser;
use clap::{Arg, Command};
use clap_complete::Shell;
use std::path::Path;
use terrace_pipeline::Registry;

pub(super) fn script(registry: &Registry, shell: Shell) -> String {
    // A plugin's driver has a name of its own.
    let program = std::env::args_os().next().unwrap_or_default();
    let name =
        Path::new(&program).file_name().map_or("terrace".into(), |name| name.to_string_lossy().into_owned());
    let whole = cli::command(registry);
    let shown = whole.get_subcommands().filter(|command| !command.is_hide_set());
    let shown = shown.map(|command| command.clone().mut_args(|flag| with_choices(flag, registry)));
    let (mut command, mut script) =
        (Command::new(&name).args(whole.get_arguments()).subcommands(shown), Vec::new());
    clap_complete::generate(shell, &mut command, name, &mut script);
    String::from_utf8_lossy(&script).into_owned()
}

fn with_choices(flag: Arg, registry: &Registry) -> Arg {
    let names: Vec<&str> = match flag.get_long() {
        Some("to") => registry.targets().map(|target| target.name()).collect(),
        Some("backend") => registry.backends().map(|backend| backend.name()).collect(),
        Some("pass-pipeline" | "disable-pass" | "prefer-pass") => {
            registry.passes().map(|pass| pass.name()).collect()
        }
        _ => return flag,
    };
    // A plugin may name a target as it likes, and the script is code.
    let is_plain = |name: &&str| name.chars().all(|c| c.is_alphanumeric() || "-_.".contains(c));
    flag.value_parser(PossibleValuesParser::new(names.into_iter().filter(is_plain).map(str::to_owned)))
}
