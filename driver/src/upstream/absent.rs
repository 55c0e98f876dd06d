//! In a build without MLIR, says why its parser and its passes are missing.

use std::ops::Range;
use terrace_ir::{Context, Diagnostics, Module, ParseOptions, SourceId};
use terrace_pipeline::{Input, Pass, PassContext, PassInfo, PassOption};

fn missing(what: &str) -> Diagnostics {
    let message = format!("{what} needs MLIR, and this terrace was built without it");
    crate::failure::error(message).with_help("build it with the Cargo feature `llvm`").into()
}

pub(crate) fn read_text(
    _: &Context,
    _: SourceId,
    _: Range<usize>,
    _: ParseOptions,
) -> Result<Module, Diagnostics> {
    Err(missing("--read-with-mlir"))
}

pub(crate) fn read_bytecode(_: &Context, _: &Input, _: ParseOptions) -> Result<Module, Diagnostics> {
    Err(missing("--read-with-mlir"))
}

/// Stands in for the pass `mlir`.
pub(crate) struct Absent;

impl terrace_pipeline::Plugin for Absent {
    fn name(&self) -> &str {
        "WithoutLlvm"
    }

    fn register(&self, registry: &mut terrace_pipeline::Registry) {
        registry.pass(Absent);
    }
}

impl Pass for Absent {
    fn info(&self) -> PassInfo {
        PassInfo::new("mlir")
            .summary("Would run MLIR's own passes, but needs the Cargo feature `llvm`.")
            .option(PassOption::<String>::new("pipeline", "", "The passes, as for mlir-opt."))
            .unpredictable()
    }

    fn run(&self, _: &mut Module, _: &PassContext) -> Result<(), Diagnostics> {
        Err(missing("the pass mlir"))
    }
}
