//! Terrace's LLVM back end: takes MLIR text in the `llvm` dialect, and runs it or writes it out as native code.
//!
//! A program's entry is `llvm.func @main()`, with no result or an `i32` status. This is the only crate that
//! knows melior or LLVM.

mod compile;
mod error;
mod imports;
mod jit;
mod link;
mod module;
mod plugin;
mod program;
mod target;
mod translate;

use std::ffi::OsString;
use std::path::Path;

use terrace_pipeline::{Contents, Emit, OptLevel, write_output};

use crate::compile::{Goal, compile};
pub use crate::error::Error;
pub use crate::plugin::Llvm;

/// Compiles a program for this machine's processor, runs it in this process, and gives its status.
///
/// `arguments` start with the program's name. With `gc_stress`, every allocation collects. Any thread may call
/// this, and concurrent programs take turns. The program is trusted as any native code is: one that misuses
/// pointers can crash the process, and one that runs out of stack ends it, with a message and status 1.
pub fn run(text: &str, level: OptLevel, arguments: &[OsString], gc_stress: bool) -> Result<i32, Error> {
    jit::run(&compile(text, level, Goal::Jit)?, arguments, gc_stress)
}

/// Compiles a module for any processor of this architecture, and replaces `output` in one step.
///
/// An `output` of `-` is standard output. Only an executable has to have an entry.
pub fn build(text: &str, level: OptLevel, emit: Emit, gc_stress: bool, output: &Path) -> Result<(), Error> {
    let compiled = compile(text, level, Goal::File { emit, gc_stress })?;
    let bytes = match emit {
        Emit::Executable => link::executable(&compiled.bytes)?,
        Emit::Object if compiled.uses_runtime => link::object_with_runtime(&compiled.bytes)?,
        Emit::Object | Emit::Assembly | Emit::LlvmIr => compiled.bytes,
    };
    let contents = match emit {
        Emit::Executable => Contents::Executable,
        Emit::Object => Contents::Binary,
        Emit::Assembly | Emit::LlvmIr => Contents::Text,
    };
    write_output(output, &bytes, contents).map_err(|source| Error::Write { path: output.into(), source })
}
