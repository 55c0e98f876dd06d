//! The steps from text to machine code, on a thread of their own so that even LLVM's fatal errors are survived.

use std::cell::OnceCell;
use std::ffi::{CStr, c_char};
use std::path::PathBuf;
use std::sync::{Once, mpsc};
use std::thread;

use llvm_sys::error_handling::LLVMInstallFatalErrorHandler;
use llvm_sys::target_machine::LLVMCodeGenFileType;
use terrace_pipeline::{CodeOptions, RuntimeFunction};

use crate::target::{Processor, Target};
use crate::{Emit, Error, imports, plugin_functions, program, translate, upstream};

/// MLIR and LLVM recurse over nested types and long chains of values.
pub(crate) const STACK_SIZE: usize = 256 << 20;

#[derive(Clone, Copy)]
pub(crate) enum Goal {
    Jit,
    File { emit: Emit },
}

pub(crate) struct Compiled {
    /// An object, or the text that was asked for.
    pub(crate) bytes: Vec<u8>,
    pub(crate) uses_runtime: bool,
    /// The length of the table of roots, which only code for the JIT has.
    pub(crate) root_count: usize,
    /// What an executable needs for the functions of plugins.
    pub(crate) libraries: Vec<PathBuf>,
    /// Code for the JIT holds their addresses.
    _functions: Vec<RuntimeFunction>,
}

thread_local! {
    static REPLY: OnceCell<mpsc::Sender<Result<Compiled, Error>>> = const { OnceCell::new() };
}

pub(crate) fn compile(text: &str, options: &CodeOptions, goal: Goal) -> Result<Compiled, Error> {
    static HANDLER: Once = Once::new();
    // SAFETY: LLVM takes one handler, and this installs it once.
    HANDLER.call_once(|| unsafe { LLVMInstallFatalErrorHandler(Some(on_fatal_error)) });
    let (sender, receiver) = mpsc::channel();
    let (text, options) = (text.to_owned(), options.clone());
    let _guard = upstream::hold_off_forks();
    let work = move || {
        REPLY.with(|reply| reply.set(sender.clone())).ok();
        sender.send(steps(&text, options, goal)).ok();
    };
    let failure =
        |reason: &dyn std::error::Error| Error::CodeGeneration(format!("its thread failed: {reason}"));
    thread::Builder::new().name("llvm".into()).stack_size(STACK_SIZE).spawn(work).map_err(|e| failure(&e))?;
    receiver.recv().map_err(|error| failure(&error))?
}

/// LLVM ends the process if this returns, so the thread reports the error and then sleeps for good.
extern "C" fn on_fatal_error(reason: *const c_char) {
    // SAFETY: LLVM passes a C string.
    let error = Error::CodeGeneration(unsafe { CStr::from_ptr(reason) }.to_string_lossy().trim_end().into());
    let Some(reply) = REPLY.with(|reply| reply.get().cloned()) else {
        return eprintln!("error: {error}");
    };
    reply.send(Err(error)).ok();
    loop {
        thread::park();
    }
}

fn steps(text: &str, options: CodeOptions, goal: Goal) -> Result<Compiled, Error> {
    let CodeOptions { level, gc_stress, functions, .. } = options;
    let target =
        Target::new(level, if matches!(goal, Goal::Jit) { Processor::Host } else { Processor::Generic })?;
    let mut module = translate::translate(text, &target)?;
    let must_run = matches!(goal, Goal::Jit | Goal::File { emit: Emit::Executable });
    let libraries = plugin_functions::bind(&module, &functions, goal)?;
    imports::check_and_annotate(&module, &functions, must_run)?;
    program::annotate_definitions(&module);
    match (program::find_main(&module)?, goal) {
        (Some(main), Goal::Jit) => _ = program::make_whole(&module, main)?,
        (Some(main), Goal::File { .. }) => {
            program::add_c_main(&module, program::make_whole(&module, main)?, gc_stress);
        }
        (None, _) if must_run => return Err(Error::MissingEntry),
        (None, _) => {}
    }
    target.optimize(&mut module)?;
    let root_count = if matches!(goal, Goal::Jit) { program::add_root_table(&module) } else { 0 };
    let uses_runtime = imports::uses_runtime(&module);
    let bytes = match goal {
        Goal::File { emit: Emit::LlvmIr } => module.to_text().into_bytes(),
        Goal::File { emit: Emit::Assembly } => {
            target.emit(&mut module, LLVMCodeGenFileType::LLVMAssemblyFile)?
        }
        _ => target.emit(&mut module, LLVMCodeGenFileType::LLVMObjectFile)?,
    };
    module.take_errors()?;
    Ok(Compiled { bytes, uses_runtime, root_count, libraries, _functions: functions })
}
