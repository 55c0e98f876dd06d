//! The commands that look for a miscompile, and shrink it.

use super::{InputOptions, Level, LibraryArguments, PipelineOptions};
use clap::Args;
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

#[derive(Args)]
#[command(mut_arg("pass_pipeline", |flag| flag.help("Passes to run first, in every run but the reference")))]
#[command(mut_arg("level", |flag| flag.help("The highest level to compare")))]
pub(crate) struct Parity {
    #[command(flatten)]
    pub(crate) input: InputOptions,
    /// Find the first pass after which the program behaves differently, and show what it changed
    #[arg(long)]
    pub(crate) each_pass: bool,
    /// The back ends to compare; the first that can run the program is the reference [default: vm,llvm]
    #[arg(long, value_name = "BACKENDS", value_delimiter = ',')]
    pub(crate) backend: Vec<String>,
    /// Give each run this file as its standard input, which is otherwise empty
    #[arg(long, value_name = "FILE")]
    pub(crate) stdin: Option<PathBuf>,
    /// Stop a run that takes longer than this
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = seconds)]
    pub(crate) timeout: Duration,
    #[command(flatten)]
    pub(crate) libraries: LibraryArguments,
    #[command(flatten)]
    pub(crate) pipeline: PipelineOptions,
    /// The program's own arguments
    #[arg(last = true)]
    pub(crate) args: Vec<OsString>,
}

/// One run of `parity`, in a process of its own.
#[derive(Args)]
pub(crate) struct RunLowered {
    /// IR that has reached the back end's target.
    pub(crate) file: PathBuf,
    pub(crate) backend: String,
    pub(crate) level: Level,
    /// The file that gets the reason, if the back end refuses the module.
    pub(crate) refusal: PathBuf,
    #[command(flatten)]
    pub(crate) libraries: LibraryArguments,
    #[arg(last = true)]
    pub(crate) args: Vec<OsString>,
}

#[derive(Args)]
pub(crate) struct Reduce {
    #[command(flatten)]
    pub(crate) input: InputOptions,
    /// A shell command that fails on the module. The path of the IR takes the place of `{}`, or else comes last
    #[arg(long, value_name = "CMD")]
    pub(crate) test: String,
    /// Count a failure only if the command prints this [default: if its first line of errors is as at the start]
    #[arg(long, value_name = "TEXT")]
    pub(crate) matching: Option<String>,
    /// Stop a command that takes longer than this [default: 2 more than 5 times the first run, which gets 600]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub(crate) timeout: Option<Duration>,
    /// The file to write. It always holds the smallest module so far
    #[arg(short, long, value_name = "OUT", default_value = "-")]
    pub(crate) output: PathBuf,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds: &f64| (0.001..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds, from 0.001 to 1000000")
}
