//! The steps from text to machine code, on a thread of their own so that even LLVM's fatal errors are survived.

use std::cell::OnceCell;
use std::ffi::{CStr, c_char};
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Once, OnceLock, mpsc};
use std::{iter, thread};

use llvm_sys::error_handling::LLVMInstallFatalErrorHandler;
use llvm_sys::target_machine::LLVMCodeGenFileType;
use terrace_pipeline::{CodeOptions, RuntimeFunction};

use crate::module::Module;
use crate::parts::Parts;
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
    /// The objects, or the one text that was asked for.
    pub(crate) parts: Vec<Vec<u8>>,
    pub(crate) uses_runtime: bool,
    /// The length of the table of roots, which only code for the JIT has.
    pub(crate) root_count: usize,
    /// What an executable needs for the functions of plugins.
    pub(crate) libraries: Vec<PathBuf>,
    /// The symbols that C libraries have to define.
    pub(crate) imports: Vec<String>,
    /// The names that C can call.
    pub(crate) exports: Vec<String>,
    /// Code for the JIT holds their addresses, so a copy would not do.
    _functions: Vec<RuntimeFunction>,
}

type Reply = mpsc::Sender<Result<Compiled, Error>>;

thread_local! {
    static REPLY: OnceCell<Reply> = const { OnceCell::new() };
}

/// One compilation.
struct Job {
    options: CodeOptions,
    goal: Goal,
    processor: Processor,
    threads: usize,
    reply: Reply,
}

/// What becomes of a module, or of a part of one.
struct Output {
    bytes: Vec<u8>,
    uses_runtime: bool,
    root_count: usize,
}

pub(crate) fn compile(text: &str, options: &CodeOptions, goal: Goal) -> Result<Compiled, Error> {
    static HANDLER: Once = Once::new();
    let processor = match (&options.target_cpu, goal) {
        (Some(name), _) => Processor::named(name)?,
        (None, Goal::Jit) => Processor::Host,
        (None, Goal::File { .. }) => Processor::Generic,
    };
    // SAFETY: LLVM takes one handler, and this installs it once.
    HANDLER.call_once(|| unsafe { LLVMInstallFatalErrorHandler(Some(on_fatal_error)) });
    let ((reply, receiver), text) = (mpsc::channel(), text.to_owned());
    let job = Job { options: options.clone(), goal, processor, threads: rayon::current_num_threads(), reply };
    let _guard = upstream::hold_off_forks();
    let work = move || {
        job.take_fatal_errors();
        job.reply.clone().send(job.run(&text)).ok();
    };
    llvm_thread().spawn(work).map_err(|error| thread_failure(&error))?;
    receiver.recv().map_err(|error| thread_failure(&error))?
}

fn llvm_thread() -> thread::Builder {
    thread::Builder::new().name("llvm".into()).stack_size(STACK_SIZE)
}

fn thread_failure(reason: &dyn std::error::Error) -> Error {
    Error::CodeGeneration(format!("its thread failed: {reason}"))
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

impl Job {
    fn take_fatal_errors(&self) {
        REPLY.with(|reply| reply.set(self.reply.clone())).ok();
    }

    fn run(self, text: &str) -> Result<Compiled, Error> {
        let (CodeOptions { gc_stress, functions, libraries: of_c, .. }, goal) = (&self.options, self.goal);
        let target = Target::new(self.options.level, &self.processor)?;
        let module = translate::translate(text, &target)?;
        let is_linked = matches!(goal, Goal::Jit | Goal::File { emit: Emit::Executable | Emit::Shared });
        c_names::bind(&module, functions)?;
        let libraries = plugin_functions::bind(&module, functions, goal)?;
        let imports = imports::check_and_annotate(&module, functions, is_linked)?;
        // Only the linker knows what other libraries have, and it does not miss a call that LLVM has removed.
        let undefined: Vec<String> =
            imports.iter().filter(|name| !imports::c_library_has(name)).cloned().collect();
        if is_linked && of_c.is_empty() && libraries.is_empty() && !undefined.is_empty() {
            return Err(Error::UndefinedSymbols(undefined));
        }
        program::annotate_definitions(&module);
        let has_main = program::find_main(&module)?.is_some();
        let exports = add_ways_in(&module, goal, *gc_stress)?;
        let is_text = matches!(goal, Goal::File { emit: Emit::Assembly | Emit::LlvmIr });
        let may_cut = !is_text && (has_main || !exports.is_empty());
        let outputs = match may_cut.then(|| Parts::of(&module, !matches!(goal, Goal::Jit))).flatten() {
            Some(parts) => {
                drop(module);
                self.finish_all(&parts)?
            }
            None => vec![self.finish(module, &target, true)?],
        };
        Ok(Compiled {
            uses_runtime: outputs.iter().any(|output| output.uses_runtime),
            root_count: outputs[0].root_count,
            parts: outputs.into_iter().map(|output| output.bytes).collect(),
            libraries,
            imports,
            exports,
            _functions: self.options.functions,
        })
    }

    fn finish(&self, mut module: Module, target: &Target, has_variables: bool) -> Result<Output, Error> {
        target.optimize(&mut module)?;
        let has_roots = has_variables && matches!(self.goal, Goal::Jit);
        let root_count = if has_roots { program::add_root_table(&module) } else { 0 };
        let uses_runtime = imports::uses_runtime(&module);
        let bytes = match self.goal {
            Goal::File { emit: Emit::LlvmIr } => module.to_text().into_bytes(),
            Goal::File { emit: Emit::Assembly } => {
                target.emit(&mut module, LLVMCodeGenFileType::LLVMAssemblyFile)?
            }
            _ => target.emit(&mut module, LLVMCodeGenFileType::LLVMObjectFile)?,
        };
        module.take_errors().map(|()| Output { bytes, uses_runtime, root_count })
    }

    /// A thread that meets a fatal error never ends, so these cannot be the workers that run passes.
    fn finish_all(&self, parts: &Parts) -> Result<Vec<Output>, Error> {
        let (next, outputs) =
            (AtomicUsize::new(0), Vec::from_iter((0..parts.count).map(|_| OnceLock::new())));
        let work = || {
            self.take_fatal_errors();
            let unclaimed = iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            for part in unclaimed.take_while(|&part| part < parts.count) {
                let target = Target::new(self.options.level, &self.processor);
                outputs[part].get_or_init(|| self.finish(parts.module(part)?, &target?, part == 0));
            }
        };
        thread::scope(|scope| {
            // If a thread cannot start, the others do its share.
            (1..self.threads.min(parts.count)).for_each(|_| _ = llvm_thread().spawn_scoped(scope, work));
            work();
        });
        outputs.into_iter().flat_map(OnceLock::into_inner).collect()
    }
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
