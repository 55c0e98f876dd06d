//! The back end as a plugin: it hands MLIR the module as text, and puts errors back at their ops.

use std::ffi::OsString;
use std::path::Path;

use terrace_ir::{Diagnostic, Diagnostics, Location, Module, PrintOptions};
use terrace_pipeline::{Backend, CodeOptions, Emit, Plugin, Registry};

use crate::upstream::{UpstreamPasses, round_trip};
use crate::{Error, widths};

/// The plugin that adds the back end `llvm` and the pass `mlir`.
pub struct Llvm;

impl Plugin for Llvm {
    fn register(&self, registry: &mut Registry) {
        registry.plugin(terrace_dialects::Dialects).backend(Llvm).pass(UpstreamPasses);
    }
}

impl Backend for Llvm {
    fn name(&self) -> &str {
        "llvm"
    }

    fn target(&self) -> &str {
        "llvm"
    }

    fn run(
        &self,
        module: &Module,
        options: &CodeOptions,
        arguments: &[OsString],
    ) -> Result<i32, Diagnostics> {
        let text = text_for_llvm(module)?;
        crate::run(&text, options, arguments).map_err(|error| locate(&error, module))
    }

    fn build(
        &self,
        module: &Module,
        options: &CodeOptions,
        emit: Emit,
        output: &Path,
    ) -> Result<(), Diagnostics> {
        let text = text_for_llvm(module)?;
        crate::build(&text, options, emit, output).map_err(|error| locate(&error, module))
    }
}

fn text_for_llvm(module: &Module) -> Result<String, Diagnostics> {
    widths::check(module)?;
    Ok(module.print(PrintOptions::default()))
}

fn locate(error: &Error, module: &Module) -> Diagnostics {
    // The text had no locations, which would slow every run down. MLIR's verifier can say it again with them.
    if let Error::InvalidModule(_) = error
        && let Err(errors) = round_trip(module, "")
    {
        return errors;
    }
    let definition = |name: &str| module.lookup(module.symbol(name)).map(|op| op.location(module));
    let (module_op, outer) = module.op();
    let location = match error {
        Error::IllTypedEntry(_) => definition("main"),
        Error::UndefinedSymbols(names) => names.first().and_then(|name| definition(name)),
        Error::WrongRuntimeSignature { name, .. }
        | Error::ReservedFunction(name)
        | Error::FunctionWithoutLibrary(name) => definition(name),
        Error::MissingEntry | Error::InvalidModule(_) => Some(module_op.location(outer)),
        _ => None,
    };
    Diagnostic::error(location.unwrap_or(Location::UNKNOWN), error.to_string()).into()
}
