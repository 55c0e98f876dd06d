//! Terrace's front end for typed Python.
//!
//! A program passes through three stages, each with types of its own: `resolve` binds names, `check`
//! builds a typed tree, and `emit` writes that out in the class dialect. The built-in types and functions
//! are typed Python too, in `lib/`.
#![forbid(unsafe_code)]

mod check;
mod emit;
mod error;
mod ids;
mod library;
mod programs;
#[cfg(test)]
mod reference;
mod resolve;
mod script;
mod sources;
#[cfg(test)]
mod tests;

use terrace_ir::{Context, Diagnostic, Diagnostics, Location, Module};
use terrace_pipeline::{Bindings, Frontend, HostInterface, Input, Plugin, Registry};

use crate::resolve::Testing;

/// The stages recurse over the program, whose depth is limited to fit in this. Only what is touched
/// takes memory.
const STACK_SIZE: usize = 512 << 20;

/// The stub of the module `terrace`, for editors and type checkers.
pub const STUB: &str = include_str!("../terrace.pyi");

/// The plugin that compiles `.py` files.
pub struct Python;

impl Plugin for Python {
    fn register(&self, registry: &mut Registry) {
        registry.frontend(PythonFrontend);
    }
}

struct PythonFrontend;

impl Frontend for PythonFrontend {
    fn name(&self) -> &str {
        "python"
    }

    fn extensions(&self) -> &[&str] {
        &["py"]
    }

    fn compile(&self, cx: &Context, input: Input) -> Result<Module, Diagnostics> {
        let source = input.into_source_with(cx, resolve::decode)?;
        on_deep_stack(|| programs::compile(cx, source, Testing::default()))
    }

    fn compile_tests(&self, cx: &Context, input: Input) -> Result<Module, Diagnostics> {
        let source = input.into_source_with(cx, resolve::decode)?;
        on_deep_stack(|| programs::compile(cx, source, Testing { is_command: true, ..Testing::default() }))
    }

    fn compile_script(
        &self,
        cx: &Context,
        input: Input,
        host: &HostInterface,
        bindings: &mut Bindings,
    ) -> Result<Module, Diagnostics> {
        let source = input.into_source_with(cx, resolve::decode)?;
        on_deep_stack(|| script::compile(cx, source, host, bindings))
    }
}

fn on_deep_stack(work: impl FnOnce() -> Result<Module, Diagnostics>) -> Result<Module, Diagnostics> {
    if terrace_pipeline::memory_cap().is_some() {
        // `stacker` panics where a thread with as much stack gives an error.
        let trial = std::thread::Builder::new().stack_size(STACK_SIZE).spawn(|| ());
        let no_room =
            |_| Diagnostic::error(Location::UNKNOWN, "there is no memory for the Python front end's stack");
        _ = trial.map_err(no_room)?.join();
    }
    stacker::grow(STACK_SIZE, work)
}
