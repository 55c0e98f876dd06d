//! The command as a value, to which plugins can be added.

use crate::{cli, commands, diagnostics, plugin_file};
use std::process::ExitCode;
use std::sync::Once;
use terrace_pipeline::{Plugin, Registry, memory_cap, with_workers};
use terrace_vm::embed::Host;

/// The `terrace` command, with everything built in and any further plugins.
pub struct Driver {
    registry: Registry,
}

impl Default for Driver {
    fn default() -> Self {
        Driver::new()
    }
}

impl Driver {
    /// The command with the built-in plugins.
    pub fn new() -> Driver {
        let mut registry = Registry::default();
        registry.plugin(terrace_passes::Passes).plugin(terrace_python::Python).plugin(terrace_vm::Vm);
        #[cfg(feature = "cil")]
        registry.plugin(terrace_cil::Cil);
        #[cfg(feature = "llvm")]
        registry.plugin(terrace_llvm::Llvm);
        #[cfg(not(feature = "llvm"))]
        registry.plugin(crate::upstream::Absent);
        Driver { registry }
    }

    /// Adds a plugin.
    pub fn plugin(mut self, plugin: impl Plugin) -> Driver {
        self.registry.plugin(plugin);
        self
    }

    /// All that the plugins have added, for running passes without the command.
    pub fn registry(&self) -> &Registry {
        &self.registry
    }

    /// A host for scripts, which compiles them with these plugins. See [`crate::embed`].
    pub fn host(self) -> Host {
        Host::new(self.registry)
    }

    /// Does what the process's arguments say. The status is 1 for errors in the input, 2 for a wrong call,
    /// and for `run` that of the program.
    pub fn main(mut self) -> ExitCode {
        let arguments: Vec<_> = std::env::args_os().collect();
        if cli::wants_json(&arguments) {
            diagnostics::use_json();
        }
        let cx = terrace_ir::Context::new([]);
        if let Err(errors) = plugin_file::load(&mut self.registry, &cx, &cli::plugin_files(&arguments)) {
            diagnostics::show(&cx, &errors.0);
            return ExitCode::FAILURE;
        }
        let cli = match cli::parse(&self.registry, arguments) {
            Ok(cli) => cli,
            Err(answer) => return diagnostics::show_usage(&cx, &answer),
        };
        let cx = self.registry.context();
        if let Err(errors) = commands::rules::load(&mut self.registry, &cx, cli.command.rule_files()) {
            diagnostics::show(&cx, &errors.0);
            return ExitCode::FAILURE;
        }
        show_only_first_panic();
        let threads = if cli.command.wants_one_thread() { 1 } else { threads_within_cap() };
        let work = || commands::execute(&self.registry, cli.command);
        with_workers(threads, work).unwrap_or_else(|error| {
            diagnostics::show(&cx, &[error]);
            ExitCode::FAILURE
        })
    }
}

/// 0, for one on each core, unless their stacks would use up a cap on memory.
fn threads_within_cap() -> usize {
    const BYTES_FOR_EACH: u64 = 2 << 30;
    let cores = || std::thread::available_parallelism().map_or(1, usize::from);
    memory_cap().map_or(0, |cap| ((cap / BYTES_FOR_EACH) as usize).clamp(1, cores()))
}

/// A pass that panics does so on each thread, and again while its reproducer is made.
fn show_only_first_panic() {
    let (show, once) = (std::panic::take_hook(), Once::new());
    std::panic::set_hook(Box::new(move |panic| once.call_once(|| show(panic))));
}
