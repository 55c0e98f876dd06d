//! Terrace's register VM: the back end `vm`.
//!
//! `link` and `encode` turn a module of the vm dialect into a `Program`, whose instructions `interpret` runs.
//! Code uses real addresses, into a `heap` of the machine's own, so a module is trusted as native code is.

mod encode;
mod heap;
mod host;
mod import;
mod instruction;
mod interpret;
mod link;

use std::ffi::OsString;
use terrace_ir::{Diagnostics, Module};
use terrace_pipeline::{Backend, CodeOptions, Plugin, Registry};

/// The plugin that adds the back end `vm`.
pub struct Vm;

impl Plugin for Vm {
    fn register(&self, registry: &mut Registry) {
        registry.plugin(terrace_dialects::Dialects).backend(Vm);
    }
}

impl Backend for Vm {
    fn name(&self) -> &str {
        "vm"
    }

    fn target(&self) -> &str {
        "vm"
    }

    fn run(
        &self,
        module: &Module,
        options: &CodeOptions,
        arguments: &[OsString],
    ) -> Result<i32, Diagnostics> {
        let program = link::Program::new(module, &options.functions)?;
        let arguments = arguments.iter().map(|argument| argument.as_encoded_bytes().to_vec()).collect();
        let machine = host::Machine::new(&program, arguments, options.gc_stress);
        // SAFETY: the module has been verified, and beyond that is trusted.
        let outcome = terrace_runtime::with_host(&machine, || unsafe { interpret::run(&program, &machine) });
        Ok(machine.finish(outcome))
    }
}
