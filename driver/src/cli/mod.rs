//! The command line.

mod arguments;
mod compile;
mod inspect;
mod search;
mod shared;
mod tools;
mod watch;

pub(crate) use arguments::{command, parse, plugin_files, wants_json};
pub(crate) use compile::{Build, CodeArguments, Run};
pub(crate) use inspect::{Check, Layout, LayoutFormat, Opt, Plan, PlanFormat};
pub(crate) use search::{Parity, Reduce, RunLowered};
pub(crate) use shared::{InputOptions, Level, LibraryArguments, PipelineOptions};
pub(crate) use tools::{CheckRules, List, ListFormat, Lit, NewPlugin, RulesCommand, Subject, UpdateChecks};
pub(crate) use watch::{StatisticsDisplay, TimingDisplay, WatchOptions};

use clap::{Parser, Subcommand};
use std::path::PathBuf;

/// A multi-level compiler: from typed Python or MLIR text, through the class and mem dialects, to LLVM or a VM.
#[derive(Parser)]
#[command(name = "terrace", version)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Command,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Compile a program and run it; the exit status is the program's
    Run(Run),
    /// Compile a program ahead of time
    Build(Build),
    /// Report all errors in a file, and make nothing
    Check(Check),
    /// Compile and run a module's doctests; the exit status is 1 if one fails
    Test(Run),
    /// Print a file's IR after a pipeline; with neither -p nor --to, as it was read
    Opt(Opt),
    /// Show the pipeline that reaches a target, and why each pass is in it
    Plan(Plan),
    /// Show each class's MRO, field offsets, padding and vtable
    Layout(Layout),
    /// Run a program on each back end at each level, and show the first difference
    Parity(Parity),
    #[command(hide = true)]
    RunLowered(RunLowered),
    /// Shrink a module for as long as a command still fails on it
    Reduce(Reduce),
    /// List the passes, dialects, ops, targets, back ends or plugins, or write their reference page
    List(List),
    /// Print the stub of the Python module `terrace`; save it as terrace.pyi for editors and mypy
    Stub,
    /// Print the script that completes this command in a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Write a crate with a dialect, a lowering and a lit suite
    NewPlugin(NewPlugin),
    /// Run lit tests, in which `terrace` is this command
    Lit(Lit),
    /// Write or refresh the CHECK lines of lit tests
    UpdateChecks(UpdateChecks),
    /// Work with the rules of the eqsat pass
    #[command(subcommand)]
    Rules(RulesCommand),
}

impl Command {
    pub(crate) fn rule_files(&self) -> &[PathBuf] {
        match self {
            Command::Run(Run { pipeline, .. })
            | Command::Build(Build { pipeline, .. })
            | Command::Opt(Opt { pipeline, .. })
            | Command::Layout(Layout { pipeline, .. })
            | Command::Parity(Parity { pipeline, .. })
            | Command::Plan(Plan { pipeline, .. }) => &pipeline.rules,
            Command::Rules(RulesCommand::Check(check)) => &check.files,
            _ => &[],
        }
    }

    fn watch(&self) -> Option<&WatchOptions> {
        match self {
            Command::Run(Run { watch, .. })
            | Command::Build(Build { watch, .. })
            | Command::Opt(Opt { watch, .. }) => Some(watch),
            _ => None,
        }
    }

    /// Traces are only in order on one thread.
    pub(crate) fn wants_one_thread(&self) -> bool {
        self.watch().is_some_and(|watch| watch.mlir_disable_threading || !watch.debug_only.is_empty())
    }

    /// Traces would run into the line of progress.
    pub(crate) fn shows_progress(&self) -> bool {
        self.watch().is_none_or(|watch| watch.debug_only.is_empty())
    }
}
