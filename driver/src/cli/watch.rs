//! The flags that watch a pipeline.

use clap::{Args, ValueEnum};
use std::path::PathBuf;

#[derive(Args, Default)]
#[command(next_help_heading = "Watching a pipeline")]
pub(crate) struct WatchOptions {
    /// Write one page that shows the schedule, the IR after each pass, the classes, the rewrites and the remarks
    #[arg(long, value_name = "FILE.html")]
    pub(crate) report: Option<PathBuf>,
    /// Print every op in the generic form
    #[arg(long)]
    pub(crate) mlir_print_op_generic: bool,
    /// Print locations
    #[arg(long)]
    pub(crate) mlir_print_debuginfo: bool,
    /// Print the IR to standard error before these passes
    #[arg(long, value_name = "PASSES", value_delimiter = ',')]
    pub(crate) mlir_print_ir_before: Vec<String>,
    /// Print the IR before each pass
    #[arg(long)]
    pub(crate) mlir_print_ir_before_all: bool,
    /// Print the IR after these passes
    #[arg(long, value_name = "PASSES", value_delimiter = ',')]
    pub(crate) mlir_print_ir_after: Vec<String>,
    /// Print the IR after each pass
    #[arg(long)]
    pub(crate) mlir_print_ir_after_all: bool,
    /// Print the IR after a pass only if the pass changed it
    #[arg(long)]
    pub(crate) mlir_print_ir_after_change: bool,
    /// Print the IR after a pass only if the pass failed
    #[arg(long)]
    pub(crate) mlir_print_ir_after_failure: bool,
    /// Print the whole module around a pass, which is always done
    #[arg(long)]
    mlir_print_ir_module_scope: bool,
    /// Report the time that each pass took
    #[arg(long)]
    pub(crate) mlir_timing: bool,
    /// How to order that report
    #[arg(long, value_name = "ORDER", default_value = "tree")]
    pub(crate) mlir_timing_display: TimingDisplay,
    /// Report what each pass counted
    #[arg(long)]
    pub(crate) mlir_pass_statistics: bool,
    /// How to order that report
    #[arg(long, value_name = "ORDER", default_value = "pipeline")]
    pub(crate) mlir_pass_statistics_display: StatisticsDisplay,
    /// Run passes on one thread
    #[arg(long)]
    pub(crate) mlir_disable_threading: bool,
    /// Say which calls stayed virtual, which objects stayed on the heap and which fields are still tested, and why
    #[arg(long)]
    pub(crate) remarks: bool,
    /// Trace these topics: `patterns`, or the name of a pass
    #[arg(long, value_name = "TOPICS", value_delimiter = ',')]
    pub(crate) debug_only: Vec<String>,
    /// Write a reproducer here if a pass fails in any way [default: a temporary file, if a pass is at fault]
    #[arg(long, value_name = "FILE")]
    pub(crate) mlir_pass_pipeline_crash_reproducer: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Default, ValueEnum)]
pub(crate) enum TimingDisplay {
    /// As the passes first ran
    #[default]
    Tree,
    /// The slowest first
    List,
}

#[derive(Clone, Copy, PartialEq, Default, ValueEnum)]
pub(crate) enum StatisticsDisplay {
    /// As the passes first ran
    #[default]
    Pipeline,
    /// By name
    List,
}
