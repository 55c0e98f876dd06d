//! The flags that several commands have.

use clap::builder::{BoolishValueParser, NonEmptyStringValueParser};
use clap::{Args, ValueEnum};
use std::path::PathBuf;
use terrace_pipeline::OptLevel;

#[derive(Args)]
pub(crate) struct InputOptions {
    /// A .py, .dll or .mlir file, one that a plugin reads, or - for IR on standard input
    pub(crate) file: PathBuf,
    /// Keep the ops, types and attributes of unknown dialects
    #[arg(long)]
    pub(crate) allow_unregistered_dialect: bool,
    /// Read IR with MLIR's own parser, which knows all of its dialects' custom syntax, and bytecode
    #[arg(long)]
    pub(crate) read_with_mlir: bool,
    #[arg(skip)]
    pub(crate) is_tested: bool,
}

#[derive(Args)]
pub(crate) struct PipelineOptions {
    /// Passes to run first: `a,b{option=value}`, or nested as for mlir-opt
    #[arg(short, long, value_name = "PIPELINE")]
    pub(crate) pass_pipeline: Vec<String>,
    /// How hard to optimise
    #[arg(short = 'O', value_name = "LEVEL", default_value = "2", overrides_with = "level")]
    pub(crate) level: Level,
    /// Verify the IR after each pass [default: true for opt]
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    #[arg(value_parser = BoolishValueParser::new(), hide_possible_values = true, overrides_with = "verify_each")]
    pub(crate) verify_each: Option<bool>,
    /// Plan without these passes
    #[arg(long, value_name = "PASSES", value_delimiter = ',')]
    pub(crate) disable_pass: Vec<String>,
    /// Where there are several routes, take the one through these passes
    #[arg(long, value_name = "PASSES", value_delimiter = ',')]
    pub(crate) prefer_pass: Vec<String>,
    /// Options for passes wherever they run, unless the pipeline sets them: `a{option=value},b{flag}`
    #[arg(long, value_name = "PASSES")]
    pub(crate) pass_options: Vec<String>,
    /// Give the eqsat pass the rules in this file too
    #[arg(long, value_name = "FILE")]
    pub(crate) rules: Vec<PathBuf>,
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

#[derive(Args)]
pub(crate) struct LibraryArguments {
    /// Let the program call the C library libNAME; libc and libm need no flag
    #[arg(short = 'l', value_name = "NAME", value_parser = NonEmptyStringValueParser::new())]
    pub(crate) names: Vec<String>,
    /// Look for C libraries in this folder first
    #[arg(short = 'L', value_name = "DIR")]
    pub(crate) folders: Vec<PathBuf>,
}
