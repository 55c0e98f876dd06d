//! The back end as a plugin: it hands MLIR the module as text, and puts errors back at their ops.

use std::ffi::OsString;
use std::path::Path;

use terrace_dialects::mem;
use terrace_ir::{Diagnostic, Diagnostics, Location, Module, Op, PrintOptions};
use terrace_pipeline::{Backend, CodeOptions, Emit, Plugin, Registry};
use terrace_runtime::libraries::missing_symbol;

use crate::target::Processor;
use crate::upstream::{UpstreamPasses, round_trip};
use crate::{Error, debug, widths};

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

    fn check_options(&self, options: &CodeOptions) -> Result<(), Diagnostic> {
        let processor = options.target_cpu.as_deref().map(Processor::named).transpose();
        processor.map(drop).map_err(|error| Diagnostic::error(Location::UNKNOWN, error.to_string()))
    }

    fn run(
        &self,
        module: &Module,
        options: &CodeOptions,
        arguments: &[OsString],
    ) -> Result<i32, Diagnostics> {
        widths::check(module)?;
        let text = module.print(PrintOptions::default());
        crate::run_with_log(&text, options, arguments, module.log()).map_err(|error| locate(&error, module))
    }

    fn builds_files(&self) -> bool {
        true
    }

    fn build(
        &self,
        module: &Module,
        options: &CodeOptions,
        emit: Emit,
        output: &Path,
    ) -> Result<(), Diagnostics> {
        widths::check(module)?;
        let text = match options.debug_info {
            true => debug::print(module, options.level),
            false => module.print(PrintOptions::default()),
        };
        crate::build_with_log(&text, options, emit, output, module.log())
            .map_err(|error| locate(&error, module))
    }
}

/// Whether `func-to-llvm` has noted that `op` is called `name` in C.
fn is_c_function(op: Op, name: &str, module: &Module) -> bool {
    let pairs = op.attr(module, "passthrough").and_then(|pairs| pairs.as_array(module)).unwrap_or_default();
    pairs.iter().filter_map(|pair| pair.as_array(module)).any(|pair| {
        matches!(*pair, [key, value] if matches!(key.as_str(module), Some(mem::SYMBOL | mem::EXPORT)) && value.as_str(module) == Some(name))
    })
}

fn locate(error: &Error, module: &Module) -> Diagnostics {
    // The text had no locations, which would slow every run down. MLIR's verifier can say it again with them.
    if let Error::InvalidModule(_) = error
        && let Err(errors) = round_trip(module, "")
    {
        return errors;
    }
    let find = |name: &str| {
        let named = module.top_level().find(|&op| is_c_function(op, name, module));
        named.or(module.lookup(module.symbol(name)))
    };
    let definition = |name: &str| find(name).map(|op| op.location(module));
    if let Error::UndefinedSymbols(names) = error {
        let mut names: Vec<&String> = names.iter().collect();
        names.sort_by_cached_key(|name| {
            find(name).and_then(|found| module.top_level().position(|op| op == found))
        });
        let error = |name: &String| {
            Diagnostic::error(definition(name).unwrap_or(Location::UNKNOWN), missing_symbol(name))
        };
        return Diagnostics(names.into_iter().map(error).collect());
    }
    let (module_op, outer) = module.op();
    let location = match error {
        Error::IllTypedEntry(_) => definition("main"),
        Error::WrongRuntimeSignature { name, .. }
        | Error::ReservedFunction(name)
        | Error::UnfitForC(name)
        | Error::ExportHidesC(name)
        | Error::FunctionWithoutLibrary(name) => definition(name),
        Error::MissingEntry | Error::NoExports | Error::InvalidModule(_) => Some(module_op.location(outer)),
        _ => None,
    };
    Diagnostic::error(location.unwrap_or(Location::UNKNOWN), error.to_string()).into()
}
