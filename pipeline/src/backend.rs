//! Back ends, which run a lowered module or make a file of it.

use crate::{Limits, OptLevel, RuntimeFunction};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use terrace_ir::{Diagnostic, Diagnostics, Location, Module};

/// Runs or builds modules that have reached its target.
pub trait Backend: Send + Sync + 'static {
    /// What `--backend` calls it.
    fn name(&self) -> &str;

    /// The name of the [`crate::Target`] that a module must have reached.
    fn target(&self) -> &str;

    /// Whether [`Backend::run`] heeds [`CodeOptions::limits`]. If not, it is never given any.
    fn enforces_limits(&self) -> bool {
        false
    }

    /// Whether it has [`Backend::build`]. If not, that is never called.
    fn builds_files(&self) -> bool {
        false
    }

    /// Refuses options that this back end cannot honour, before anything is compiled.
    fn check_options(&self, _options: &CodeOptions) -> Result<(), Diagnostic> {
        Ok(())
    }

    /// Runs the module's `@main`, and returns its exit status. The first argument is the program's name.
    fn run(&self, module: &Module, options: &CodeOptions, arguments: &[OsString])
    -> Result<i32, Diagnostics>;

    /// Writes the module to `output`, which is left as it was if that fails.
    fn build(
        &self,
        _module: &Module,
        _options: &CodeOptions,
        _emit: Emit,
        _output: &Path,
    ) -> Result<(), Diagnostics> {
        Err(Diagnostic::error(Location::UNKNOWN, format!("the {} back end cannot build files", self.name()))
            .into())
    }
}

/// How a back end makes code.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct CodeOptions {
    /// How hard to optimise.
    pub level: OptLevel,
    /// Collect garbage at every allocation, to find references that the collector cannot see.
    pub gc_stress: bool,
    /// The processor to make code for: `native`, `generic`, or a name that the back end knows.
    pub target_cpu: Option<String>,
    /// Put in a built file what a debugger needs to show functions and lines.
    pub debug_info: bool,
    /// The functions of plugins that the module may call.
    pub functions: Vec<RuntimeFunction>,
    /// How much the program may do.
    pub limits: Limits,
    /// The C libraries that the module may call besides libc and libm, as `-l` names them.
    pub libraries: Vec<String>,
    /// Where to look for them before the system's folders.
    pub library_folders: Vec<PathBuf>,
}

/// The kinds of file that a back end can be asked for.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum Emit {
    /// A program that runs alone.
    Executable,
    /// An object file.
    Object,
    /// A shared library.
    Shared,
    /// Assembly text.
    Assembly,
    /// LLVM's IR, as text.
    LlvmIr,
}
