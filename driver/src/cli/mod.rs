//! The command line.

use clap::{Args, Parser, Subcommand, ValueEnum};
use std::ffi::OsString;
use std::path::PathBuf;
use terrace_pipeline::{Emit, OptLevel};

/// A multi-level compiler: from typed Python or MLIR text, through the class and mem dialects, to LLVM.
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
    /// Print a file's IR after a pipeline; with neither -p nor --to, as it was read
    Opt(Opt),
}

#[derive(Args)]
pub(crate) struct InputOptions {
    /// A .py or .mlir file, one that a plugin reads, or - for IR on standard input
    pub(crate) file: PathBuf,
    /// Keep the ops, types and attributes of unknown dialects
    #[arg(long)]
    pub(crate) allow_unregistered_dialect: bool,
}

#[derive(Args)]
pub(crate) struct PipelineOptions {
    /// Passes to run first, with commas between them
    #[arg(short, long, value_name = "PASSES", value_delimiter = ',')]
    pub(crate) pass_pipeline: Vec<String>,
    /// How hard to optimise
    #[arg(short = 'O', value_name = "LEVEL", default_value = "2", overrides_with = "level")]
    pub(crate) level: Level,
    /// Verify the IR after each pass [default: true for opt]
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    pub(crate) verify_each: Option<bool>,
}

#[derive(Args)]
pub(crate) struct CodeArguments {
    /// The back end
    #[arg(long, default_value = "llvm")]
    pub(crate) backend: String,
    /// Collect garbage at every allocation, to find lost references
    #[arg(long)]
    pub(crate) gc_stress: bool,
}

#[derive(Args)]
pub(crate) struct Run {
    #[command(flatten)]
    pub(crate) input: InputOptions,
    #[command(flatten)]
    pub(crate) code: CodeArguments,
    #[command(flatten)]
    pub(crate) pipeline: PipelineOptions,
    /// The program's own arguments
    #[arg(last = true)]
    pub(crate) args: Vec<OsString>,
}

#[derive(Args)]
pub(crate) struct Build {
    #[command(flatten)]
    pub(crate) input: InputOptions,
    /// The file to write, or - for standard output
    #[arg(short, long, value_name = "OUT")]
    pub(crate) output: PathBuf,
    /// What to write
    #[arg(long, default_value = "exe")]
    pub(crate) emit: EmitKind,
    #[command(flatten)]
    pub(crate) code: CodeArguments,
    #[command(flatten)]
    pub(crate) pipeline: PipelineOptions,
}

#[derive(Args)]
pub(crate) struct Check {
    #[command(flatten)]
    pub(crate) input: InputOptions,
}

#[derive(Args)]
pub(crate) struct Opt {
    #[command(flatten)]
    pub(crate) input: InputOptions,
    /// Lower to this level: class, mem, llvm, or one that a plugin adds
    #[arg(long, value_name = "TARGET")]
    pub(crate) to: Option<String>,
    #[command(flatten)]
    pub(crate) pipeline: PipelineOptions,
    /// The file to write
    #[arg(short, long, value_name = "OUT", default_value = "-")]
    pub(crate) output: PathBuf,
    /// Treat each part between lines of `// -----` as a file of its own
    #[arg(long)]
    pub(crate) split_input_file: bool,
    /// Compare the diagnostics with the `expected-error {{text}}` comments in the input
    #[arg(long)]
    pub(crate) verify_diagnostics: bool,
    /// Print every op in the generic form
    #[arg(long)]
    pub(crate) mlir_print_op_generic: bool,
    /// Print locations
    #[arg(long)]
    pub(crate) mlir_print_debuginfo: bool,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Level {
    #[value(name = "0")]
    Zero,
    #[value(name = "1")]
    One,
    #[value(name = "2")]
    Two,
}

impl From<Level> for OptLevel {
    fn from(level: Level) -> OptLevel {
        match level {
            Level::Zero => OptLevel::O0,
            Level::One => OptLevel::O1,
            Level::Two => OptLevel::O2,
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum EmitKind {
    Exe,
    Obj,
    Asm,
    LlvmIr,
}

impl From<EmitKind> for Emit {
    fn from(kind: EmitKind) -> Emit {
        match kind {
            EmitKind::Exe => Emit::Executable,
            EmitKind::Obj => Emit::Object,
            EmitKind::Asm => Emit::Assembly,
            EmitKind::LlvmIr => Emit::LlvmIr,
        }
    }
}
