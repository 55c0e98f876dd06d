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
mod plugin_functions;
mod program;
mod target;
mod translate;
mod upstream;
mod widths;

use std::ffi::OsString;
use std::path::Path;

use terrace_pipeline::{CodeOptions, Contents, Emit, write_output};

use crate::compile::{Goal, compile};
pub use crate::error::Error;
pub use crate::plugin::Llvm;
pub use crate::upstream::{read_bytecode, read_text};

/// Compiles a program for this machine's processor, runs it in this process, and gives its status.
///
/// `arguments` start with the program's name. Any thread may call this, and
/// concurrent programs take turns. The program is trusted as any native code is: one that misuses
/// pointers can crash the process, and one that runs out of stack ends it, with a message and status 1.
pub fn run(text: &str, options: &CodeOptions, arguments: &[OsString]) -> Result<i32, Error> {
    jit::run(&compile(text, options, Goal::Jit)?, arguments, options.gc_stress)
}

/// Compiles a module for any processor of this architecture, and replaces `output` in one step.
///
/// An `output` of `-` is standard output. Only an executable has to have an entry.
pub fn build(text: &str, options: &CodeOptions, emit: Emit, output: &Path) -> Result<(), Error> {
    let compiled = compile(text, options, Goal::File { emit })?;
    let bytes = match emit {
        Emit::Executable => link::executable(&compiled.bytes, &compiled.libraries)?,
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
