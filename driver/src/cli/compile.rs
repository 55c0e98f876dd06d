//! The commands that make code.

use super::{InputOptions, LibraryArguments, PipelineOptions, WatchOptions};
use clap::{Args, ValueEnum};
use std::ffi::OsString;
use std::path::PathBuf;
use terrace_pipeline::{Emit, Limits};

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
pub(crate) struct CodeArguments {
    /// The back end: llvm, vm (which only runs), or one that a plugin adds [default: llvm; vm to run with limits or without LLVM]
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
