//! The steps from text to machine code, on a thread of their own so that even LLVM's fatal errors are survived.

use std::cell::OnceCell;
use std::ffi::{CStr, c_char};
use std::path::PathBuf;
use std::sync::{Once, mpsc};
use std::thread;

use llvm_sys::error_handling::LLVMInstallFatalErrorHandler;
use llvm_sys::target_machine::LLVMCodeGenFileType;
use terrace_pipeline::{CodeOptions, RuntimeFunction};

use crate::module::Module;
use crate::target::{Processor, Target};
use crate::{Emit, Error, c_names, imports, plugin_functions, program, translate, upstream};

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
    /// The symbols that C libraries have to define.
    pub(crate) imports: Vec<String>,
    /// The names that C can call.
    pub(crate) exports: Vec<String>,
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
    let CodeOptions { level, gc_stress, functions, libraries: of_c, .. } = options;
    let target =
        Target::new(level, if matches!(goal, Goal::Jit) { Processor::Host } else { Processor::Generic })?;
    let mut module = translate::translate(text, &target)?;
    let is_linked = matches!(goal, Goal::Jit | Goal::File { emit: Emit::Executable | Emit::Shared });
    c_names::bind(&module, &functions)?;
    let libraries = plugin_functions::bind(&module, &functions, goal)?;
    let imports = imports::check_and_annotate(&module, &functions, is_linked)?;
    // Only the linker knows what other libraries have, and it does not miss a call that LLVM has removed.
    let undefined: Vec<String> =
        imports.iter().filter(|name| !imports::c_library_has(name)).cloned().collect();
    if is_linked && of_c.is_empty() && libraries.is_empty() && !undefined.is_empty() {
        return Err(Error::UndefinedSymbols(undefined));
    }
    program::annotate_definitions(&module);
    let exports = add_ways_in(&module, goal, gc_stress)?;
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
    Ok(Compiled { bytes, uses_runtime, root_count, libraries, imports, exports, _functions: functions })
}

/// Adds the functions by which the module is entered, and gives the names of the exports among them.
fn add_ways_in(module: &Module, goal: Goal, gc_stress: bool) -> Result<Vec<String>, Error> {
    let (main, exports) = (program::find_main(module)?, c_names::exports(module));
    let must_run = matches!(goal, Goal::Jit | Goal::File { emit: Emit::Executable });
    match goal {
        _ if must_run && main.is_none() => return Err(Error::MissingEntry),
        Goal::File { emit: Emit::Shared } if exports.is_empty() => return Err(Error::NoExports),
        _ if main.is_none() && exports.is_empty() => return Ok(Vec::new()),
        _ => program::make_whole(module)?,
    }
    let start = match (main.map(|main| program::add_entry(module, main)), goal) {
        (_, Goal::Jit) => return Ok(Vec::new()),
        (Some(entry), _) if must_run || exports.is_empty() => {
            program::add_c_main(module, entry, gc_stress);
            None
        }
        (entry, _) => Some(program::add_library_start(module, entry, gc_stress)),
    };
    let add = |(name, target): (String, _)| program::add_export(module, &name, target, start).map(|()| name);
    exports.into_iter().map(add).collect()
}
