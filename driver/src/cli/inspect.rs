//! The commands that show what the compiler makes of a file.

use super::{InputOptions, PipelineOptions, WatchOptions};
use clap::{Args, ValueEnum};
use std::path::PathBuf;

#[derive(Args)]
pub(crate) struct Check {
    #[command(flatten)]
    pub(crate) input: InputOptions,
}

#[derive(Args)]
#[command(mut_arg("file", |file| file.required(false).default_value("-")))]
pub(crate) struct Opt {
    #[command(flatten)]
    pub(crate) input: InputOptions,
    /// Lower to this level: class, mem, llvm, vm, or one that a plugin adds
    #[arg(long, value_name = "TARGET")]
    pub(crate) to: Option<String>,
    #[command(flatten)]
    pub(crate) pipeline: PipelineOptions,
    /// The file to write
    #[arg(short, long, value_name = "OUT", default_value = "-")]
    pub(crate) output: PathBuf,
    /// Treat each part between lines of `// -----` as a file of its own
    #[arg(long, conflicts_with = "report")]
    pub(crate) split_input_file: bool,
    /// Compare the diagnostics with the `expected-error {{text}}` comments in the input
    #[arg(long, conflicts_with = "report")]
    pub(crate) verify_diagnostics: bool,
    /// Run the pipeline that the input holds, as a reproducer does
    #[arg(long, conflicts_with = "pass_pipeline")]
    pub(crate) run_reproducer: bool,
    #[command(flatten)]
    pub(crate) watch: WatchOptions,
}

#[derive(Args)]
pub(crate) struct Plan {
    #[command(flatten)]
    pub(crate) input: InputOptions,
    /// The level to reach: class, mem, llvm, vm, or one that a plugin adds
    #[arg(long, value_name = "TARGET", default_value = "llvm")]
    pub(crate) to: String,
    /// How to show the plan
    #[arg(long, default_value = "text")]
    pub(crate) format: PlanFormat,
    #[command(flatten)]
    pub(crate) pipeline: PipelineOptions,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum PlanFormat {
    /// A numbered list with reasons
    Text,
    /// A graph for Graphviz
    Dot,
    /// One line to give to -p
    Pipeline,
}

#[derive(Args)]
pub(crate) struct Layout {
    #[command(flatten)]
    pub(crate) input: InputOptions,
    /// Show only this class, by its symbol or its name in the source; give the flag again for more
    #[arg(long = "class", value_name = "NAME")]
    pub(crate) classes: Vec<String>,
    /// Show the classes of a front end's library too
    #[arg(long, conflicts_with = "classes")]
    pub(crate) all: bool,
    /// How to show the classes
    #[arg(long, default_value = "text")]
    pub(crate) format: LayoutFormat,
    #[command(flatten)]
    pub(crate) pipeline: PipelineOptions,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum LayoutFormat {
    /// Tables for a terminal
    Text,
    /// A graph for Graphviz
    Dot,
}
