//! The parts of the command line that depend on the plugins: a flag for each pass, and mlir-opt's spellings.

use super::{Cli, Command};
use clap::builder::BoolishValueParser;
use clap::{Arg, ArgAction, ArgMatches, CommandFactory, FromArgMatches};
use clap_lex::OsStrExt;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use terrace_pipeline::{PassInfo, Registry};

const PIPELINE: &str = "pass_pipeline";
const LOAD_PLUGIN: &str = "load-plugin";
const ERROR_FORMAT: &str = "error-format";

/// The files after `--load-plugin`. They decide which other flags there are, so they are picked out first.
pub(crate) fn plugin_files(arguments: &[OsString]) -> Vec<PathBuf> {
    values_of(LOAD_PLUGIN, arguments).into_iter().map(PathBuf::from).collect()
}

/// Whether `--error-format` asks for JSON. It is picked out first, as the other arguments may be in error.
pub(crate) fn wants_json(arguments: &[OsString]) -> bool {
    values_of(ERROR_FORMAT, arguments).last().is_some_and(|&format| format == "json")
}

fn values_of<'a>(name: &str, arguments: &'a [OsString]) -> Vec<&'a OsStr> {
    let mut values = Vec::new();
    for (index, argument) in
        arguments.iter().enumerate().skip(1).take_while(|(_, argument)| *argument != "--")
    {
        let flag = argument.strip_prefix("--").or(argument.strip_prefix("-"));
        let value = match flag.and_then(|flag| flag.strip_prefix(name)) {
            // If the value is missing, clap says so later.
            Some(rest) if rest.is_empty() => arguments
                .get(index + 1)
                .map(OsString::as_os_str)
                .filter(|next| !next.starts_with("-") || *next == "-"),
            rest => rest.and_then(|rest| rest.strip_prefix("=")),
        };
        values.extend(value.filter(|value| !value.is_empty()));
    }
    values
}

fn load_plugin_flag() -> Arg {
    Arg::new(LOAD_PLUGIN)
        .long(LOAD_PLUGIN)
        .help("Add the passes, dialects and targets that this TOML file declares")
        .value_name("FILE")
        .value_parser(clap::value_parser!(PathBuf))
        .action(ArgAction::Append)
        .global(true)
}

fn error_format_flag() -> Arg {
    Arg::new(ERROR_FORMAT)
        .long(ERROR_FORMAT)
        .help("How to print errors, warnings and remarks: for people, or as one JSON object on each line")
        .value_name("FORMAT")
        .value_parser(["text", "json"])
        .default_value("text")
        .overrides_with(ERROR_FORMAT)
        .global(true)
}

/// The whole command line, with a flag for each pass of `registry`.
pub(crate) fn command(registry: &Registry) -> clap::Command {
    Cli::command()
        .args([load_plugin_flag(), error_format_flag()])
        .mut_subcommands(|command| with_pass_flags(with_truth_values(command), registry))
}

/// Reads `arguments`. The error may also be the help or the version.
pub(crate) fn parse(registry: &Registry, arguments: Vec<OsString>) -> Result<Cli, clap::Error> {
    let mut command = command(registry);
    let arguments = with_double_dashes(&command, arguments);
    let matches = command.try_get_matches_from_mut(arguments)?;
    let mut cli = Cli::from_arg_matches(&matches)?;
    if let Command::Test(mut run) = cli.command {
        run.input.is_tested = true;
        cli.command = Command::Run(run);
    }
    let pipeline = match &mut cli.command {
        Command::Run(run) => &mut run.pipeline,
        Command::Build(build) => &mut build.pipeline,
        Command::Opt(opt) => &mut opt.pipeline,
        Command::Plan(plan) => &mut plan.pipeline,
        Command::Layout(layout) => &mut layout.pipeline,
        Command::Parity(parity) => &mut parity.pipeline,
        _ => return Ok(cli),
    };
    pipeline.pass_pipeline = matches.subcommand().map_or(Vec::new(), |(_, matches)| pipelines(matches));
    Ok(cli)
}

/// In LLVM's tools a switch also takes `=0`, `=1`, `=false` or `=true`, and the last one given counts.
fn with_truth_values(command: clap::Command) -> clap::Command {
    command.mut_args(|flag| match flag.get_action() {
        ArgAction::SetTrue => {
            let id = flag.get_id().clone();
            flag.action(ArgAction::Set)
                .value_parser(BoolishValueParser::new())
                .hide_possible_values(true)
                .value_name("BOOL")
                .num_args(0..=1)
                .require_equals(true)
                .default_missing_value("true")
                .default_value("false")
                .hide_default_value(true)
                .overrides_with(id)
        }
        _ => flag,
    })
}

fn pass_id(name: &str) -> String {
    format!("pass {name}")
}

fn with_pass_flags(command: clap::Command, registry: &Registry) -> clap::Command {
    if !command.get_arguments().any(|argument| argument.get_id() == PIPELINE) {
        return command;
    }
    // A pass that has the name of a flag can still be run with -p.
    let taken = |name: &str| {
        ["help", LOAD_PLUGIN, ERROR_FORMAT].contains(&name)
            || command.get_arguments().any(|flag| flag.get_long() == Some(name))
    };
    let is_shown = command.get_name() == "opt";
    let is_free = |alias: &&String| !taken(alias) && registry.passes().all(|other| other.name() != *alias);
    let flag =
        |info: &PassInfo| pass_flag(info).visible_aliases(info.aliases().iter().filter(is_free).cloned());
    let flags: Vec<Arg> = registry.passes().filter(|info| !taken(info.name())).map(flag).collect();
    command.args(flags.into_iter().map(|flag| flag.hide(!is_shown)))
}

fn pass_flag(info: &PassInfo) -> Arg {
    let options = info.options().iter().map(|option| {
        format!("\n  {}=<{}>: {} [default: {}]", option.name, option.kind, option.help, option.default)
    });
    Arg::new(pass_id(info.name()))
        .long(info.name().to_owned())
        .help(info.description().to_owned() + &options.collect::<String>())
        .help_heading("Passes")
        .value_name("OPTIONS")
        .num_args(0..=1)
        .require_equals(true)
        .default_missing_value("")
        .action(ArgAction::Append)
}

/// The text of each `-p` and of each pass's flag, in the order in which they were given.
fn pipelines(matches: &ArgMatches) -> Vec<String> {
    let mut given = Vec::new();
    for id in matches.ids().map(clap::Id::as_str) {
        let pass = id.strip_prefix(&pass_id(""));
        if pass.is_none() && id != PIPELINE {
            continue;
        }
        let texts = matches.get_many::<String>(id).into_iter().flatten().map(|text| match pass {
            Some(pass) if text.is_empty() => pass.to_owned(),
            Some(pass) => format!("{pass}{{{text}}}"),
            None => text.clone(),
        });
        given.extend(matches.indices_of(id).into_iter().flatten().zip(texts));
    }
    given.sort();
    given.into_iter().map(|(_, text)| text).collect()
}

/// LLVM's tools take `-flag` for `--flag`, and many RUN lines are written that way.
fn with_double_dashes(command: &clap::Command, mut arguments: Vec<OsString>) -> Vec<OsString> {
    let commands = std::iter::once(command).chain(command.get_subcommands());
    let flags: Vec<&str> = commands
        .flat_map(clap::Command::get_arguments)
        .filter_map(Arg::get_long_and_visible_aliases)
        .flatten()
        .collect();
    for argument in arguments.iter_mut().skip(1).take_while(|argument| *argument != "--") {
        let Some(text) = argument.to_str().and_then(|text| text.strip_prefix('-')) else { continue };
        let name = text.split('=').next().unwrap_or(text);
        if name.len() > 1 && flags.contains(&name) {
            *argument = format!("--{text}").into();
        }
    }
    arguments
}
