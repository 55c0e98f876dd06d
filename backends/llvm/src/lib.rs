//! Terrace's LLVM back end: takes MLIR text in the `llvm` dialect, and runs it or writes it out as native code.
//!
//! A program's entry is `llvm.func @main()`, with no result or an `i32` status. This is the only crate that
//! knows melior or LLVM.

mod builder;
mod c_names;
mod compile;
mod debug;
mod error;
mod imports;
mod jit;
mod link;
mod module;
mod parts;
mod plugin;
mod plugin_functions;
mod program;
mod target;
mod translate;
mod upstream;
mod widths;

use std::ffi::OsString;
use std::path::Path;

use terrace_ir::Log;
use terrace_pipeline::{CodeOptions, Contents, Emit, write_output};
use terrace_runtime::libraries::Libraries;

use crate::compile::{Goal, compile};
pub use crate::error::Error;
pub use crate::plugin::Llvm;
pub use crate::upstream::{read_bytecode, read_text};

const COMPILING: &str = "making native code";

/// Compiles a program, by default for this machine's processor, runs it in this process, and gives its status.
///
/// `arguments` start with the program's name. Any thread may call this, and
/// concurrent programs take turns. The program is trusted as any native code is: one that misuses
/// pointers can crash the process, and one that runs out of stack ends it, with a message and status 1.
pub fn run(text: &str, options: &CodeOptions, arguments: &[OsString]) -> Result<i32, Error> {
    run_with_log(text, options, arguments, &Log::default())
}

fn run_with_log(text: &str, options: &CodeOptions, arguments: &[OsString], log: &Log) -> Result<i32, Error> {
    // SAFETY: a program's libraries are trusted as it is.
    let libraries =
        unsafe { Libraries::load(&options.libraries, &options.library_folders) }.map_err(Error::Library)?;
    let compiled = log.during(COMPILING, || compile(text, options, Goal::Jit))?;
    jit::run(&compiled, &libraries, arguments, options.gc_stress)
}

/// Compiles a module, by default for any processor of this architecture, and replaces `output` in one step.
///
/// An `output` of `-` is standard output. Only an executable has to have an entry. Any other output is a
/// library if the module has exports.
pub fn build(text: &str, options: &CodeOptions, emit: Emit, output: &Path) -> Result<(), Error> {
    build_with_log(text, options, emit, output, &Log::default())
}

fn build_with_log(
    text: &str,
    options: &CodeOptions,
    emit: Emit,
    output: &Path,
    log: &Log,
) -> Result<(), Error> {
    let contents = match emit {
        Emit::Executable | Emit::Shared => Contents::Executable,
        Emit::Object => Contents::Binary,
        Emit::Assembly | Emit::LlvmIr => Contents::Text,
        _ => return Err(Error::CodeGeneration(format!("LLVM cannot emit {emit:?}"))),
    };
    let compiled = log.during(COMPILING, || compile(text, options, Goal::File { emit }))?;
    let bytes = log.during("linking", || match emit {
        Emit::Executable => link::executable(&compiled, options),
        Emit::Shared => link::shared(&compiled, options),
        Emit::Object if compiled.uses_runtime || compiled.parts.len() > 1 => {
            link::object_with_runtime(&compiled, options)
        }
        _ => Ok(compiled.parts.concat()),
    })?;
    write_output(output, &bytes, contents).map_err(|source| Error::Write { path: output.into(), source })
}
