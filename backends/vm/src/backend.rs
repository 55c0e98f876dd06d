//! The back end `vm`, which runs a whole program with this process's streams.

use crate::c::Libraries;
use crate::interpret;
use crate::link::Program;
use crate::machine::Machine;
use crate::stop::{Halt, Stop};
use std::ffi::OsString;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};
use terrace_dialects::vm;
use terrace_ir::{Diagnostic, Diagnostics, Location, Module, Symbol};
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

    fn enforces_limits(&self) -> bool {
        true
    }

    fn run(
        &self,
        module: &Module,
        options: &CodeOptions,
        arguments: &[OsString],
    ) -> Result<i32, Diagnostics> {
        let (main, has_status) = entry(module)?;
        // SAFETY: a program's libraries are trusted as it is.
        let libraries = unsafe { Libraries::load(&options.libraries, &options.library_folders) };
        let libraries = libraries.map_err(|message| Diagnostic::error(Location::UNKNOWN, message))?;
        let program = Program::new(module, &options.functions, &libraries, |_| None)?;
        let mut machine = Machine::new(program, module, standard_output())?;
        machine.owns_process = true;
        machine.limits = options.limits;
        machine.collects_always |= options.gc_stress;
        machine.arguments = arguments.iter().map(|argument| argument.as_encoded_bytes().to_vec()).collect();
        machine.renew_limits();
        let frame = machine.top.get();
        // SAFETY: the module has been verified, and beyond that is trusted. A result is left where the frame was.
        let outcome = unsafe {
            let outcome = interpret::call(&machine, machine.program.function(main), frame);
            outcome.map(
                |()| if has_status { *std::ptr::with_exposed_provenance::<i64>(frame) as i32 } else { 0 },
            )
        };
        Ok(finish(&machine, outcome))
    }
}

/// Writes what is left to write once the program has ended, and returns its status.
pub(crate) fn finish(machine: &Machine, outcome: Result<i32, Halt>) -> i32 {
    let stopped = outcome.map_err(|halt| machine.take_stop(halt));
    machine.files.borrow_mut().flush();
    machine.flush();
    let flushed = machine.go_on().map_err(|halt| machine.take_stop(halt));
    let status = stopped.unwrap_or_else(report);
    match flushed.map_or_else(report, |()| 0) {
        0 => status,
        failure => status.max(failure),
    }
}

/// The entry, and whether it returns a status.
fn entry(module: &Module) -> Result<(Symbol, bool), Diagnostic> {
    let (main, (module_op, outer)) = (module.symbol("main"), module.op());
    let (location, problem) = match module.lookup_as::<vm::Func>(main) {
        Some(op) if op.parameter_count(module) == 0 && op.result_count(module) <= 1 => {
            return Ok((main, op.result_count(module) == 1));
        }
        Some(op) => (op.location(module), "`main` must take no arguments and return nothing or an i32"),
        None => (module_op.location(outer), "the program has no entry: define a function `main`"),
    };
    Err(Diagnostic::error(location, problem))
}

fn standard_output() -> Box<dyn Write + Send> {
    match io::stdout() {
        lines if lines.is_terminal() => Box::new(lines),
        other => Box::new(BufWriter::with_capacity(64 << 10, other)),
    }
}

/// Says why the program stopped, and returns its status.
fn report((stop, text): (Stop, String)) -> i32 {
    match stop {
        Stop::Exit(status) => status,
        // Lost output is a failure, unless the reader just went away.
        Stop::Output(error) if error.kind() == ErrorKind::BrokenPipe => 0,
        _ => {
            _ = io::stderr().write_all(text.as_bytes());
            1
        }
    }
}
