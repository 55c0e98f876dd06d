//! The command line.

mod arguments;
mod search;
mod tools;
mod watch;

pub(crate) use arguments::{command, parse, plugin_files, wants_json};
pub(crate) use search::{Parity, Reduce, RunLowered};
pub(crate) use tools::{List, ListFormat, Lit, NewPlugin, Subject, UpdateChecks};
pub(crate) use watch::{StatisticsDisplay, TimingDisplay, WatchOptions};

use clap::builder::{BoolishValueParser, NonEmptyStringValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum};
use std::ffi::OsString;
use std::path::PathBuf;
use terrace_pipeline::{Emit, Limits, OptLevel};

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

#[derive(Subcommand)]
pub(crate) enum RulesCommand {
    /// Prove rules with Z3, or give a counter-example
    Check(CheckRules),
}

#[derive(Args)]
pub(crate) struct CheckRules {
    /// The .rules files to check [default: the rules of all plugins]
    #[arg(value_name = "FILE")]
    pub(crate) files: Vec<PathBuf>,
    /// Check these rule sets of plugins
    #[arg(long, value_name = "SETS", value_delimiter = ',')]
    pub(crate) set: Vec<String>,
    /// Fail also if a rule is unproved
    #[arg(long)]
    pub(crate) strict: bool,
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

#[derive(Args)]
pub(crate) struct CodeArguments {
    /// The back end: llvm, vm, or one that a plugin adds [default: llvm; vm to run with limits or without LLVM]
    #[arg(long)]
    pub(crate) backend: Option<String>,
    /// The processor to make native code for: native, generic, or a name of LLVM's [default: native to run; generic to build]
    #[arg(long, value_name = "CPU")]
    pub(crate) target_cpu: Option<String>,
    /// Collect garbage at every allocation, to find lost references
    #[arg(long)]
    pub(crate) gc_stress: bool,
    #[command(flatten)]
    pub(crate) libraries: LibraryArguments,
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

#[derive(Args)]
pub(crate) struct LimitArguments {
    /// Stop the program after this many steps: jumps, calls, and work on 64 bytes
    #[arg(long, value_name = "COUNT")]
    max_steps: Option<u64>,
    /// Stop the program if its calls nest deeper than this
    #[arg(long, value_name = "COUNT")]
    max_depth: Option<u64>,
    /// Stop the program if its live objects need more than this: 4096, 64K, 16M or 1G
    #[arg(long, value_name = "BYTES", value_parser = byte_count)]
    max_heap: Option<u64>,
}

impl From<&LimitArguments> for Limits {
    fn from(arguments: &LimitArguments) -> Limits {
        let mut limits = Limits::default();
        (limits.steps, limits.depth, limits.heap) =
            (arguments.max_steps, arguments.max_depth, arguments.max_heap);
        limits
    }
}

fn byte_count(text: &str) -> Result<u64, &'static str> {
    let (digits, unit) = text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
    let unit = unit.to_ascii_uppercase();
    let power =
        ["", "K", "M", "G"].iter().position(|name| *name == unit.trim_end_matches('B').trim_end_matches('I'));
    let bytes =
        digits.parse::<u64>().ok().zip(power).and_then(|(count, power)| count.checked_mul(1 << (10 * power)));
    bytes.ok_or("expected a number of bytes, perhaps with K, M or G")
}

#[derive(Args)]
pub(crate) struct Run {
    #[command(flatten)]
    pub(crate) input: InputOptions,
    #[command(flatten)]
    pub(crate) code: CodeArguments,
    #[command(flatten)]
    pub(crate) pipeline: PipelineOptions,
    #[command(flatten)]
    pub(crate) limits: LimitArguments,
    /// Run the program again each time that one of its files is saved
    #[arg(id = "rerun", long = "watch")]
    pub(crate) reruns: bool,
    /// This is the run that --watch started
    #[arg(long, hide = true)]
    pub(crate) is_watched: bool,
    /// The program's own arguments
    #[arg(last = true)]
    pub(crate) args: Vec<OsString>,
    #[command(flatten)]
    pub(crate) watch: WatchOptions,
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
    /// Add debug information: functions, files and lines
    #[arg(short = 'g', long)]
    pub(crate) debug_info: bool,
    /// Where to write the C header of a program with exports [default: OUT with the extension .h]
    #[arg(long, value_name = "FILE")]
    pub(crate) header: Option<PathBuf>,
    /// Write a rule for Ninja or Make that lists the files that were read
    #[arg(long, value_name = "FILE")]
    pub(crate) depfile: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) code: CodeArguments,
    #[command(flatten)]
    pub(crate) pipeline: PipelineOptions,
    #[command(flatten)]
    pub(crate) watch: WatchOptions,
}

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
    Shared,
    Asm,
    LlvmIr,
}

impl From<EmitKind> for Emit {
    fn from(kind: EmitKind) -> Emit {
        match kind {
            EmitKind::Exe => Emit::Executable,
            EmitKind::Obj => Emit::Object,
            EmitKind::Shared => Emit::Shared,
            EmitKind::Asm => Emit::Assembly,
            EmitKind::LlvmIr => Emit::LlvmIr,
        }
    }
}
