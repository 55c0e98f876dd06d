//! A call from C to the VM, which runs on top of the frame that is waiting for C.

use super::call::{WAITING, flush_c_output};
use super::signature::{Signature, read};
use crate::link::Function;
use crate::machine::Machine;
use crate::stop::{Halt, Stop};
use crate::{backend, interpret};
use libffi::low::ffi_cif;
use libffi::middle::Closure;
use std::ffi::c_void;
use std::io::Write;
use std::mem::{ManuallyDrop, MaybeUninit};
use std::ptr::{null, with_exposed_provenance, with_exposed_provenance_mut};
use terrace_ir::{Context, Type};

/// Each callback nests on the thread's own stack, and leaves this much of it for the runtime and for C.
const STACK_RESERVE: usize = 256 << 10;

struct Target {
    program: u64,
    /// The address of a [`Function`], for as long as the program lives.
    function: usize,
    signature: Signature,
}

/// The address at which C calls the `function` of the program with this identity.
///
/// It is never freed, so that C code that keeps it too long gets a message and not a wild jump.
pub(crate) fn entry(program: u64, function: usize, ty: Type, cx: &Context) -> Result<usize, String> {
    let (inputs, results) = ty.as_function(cx).unwrap_or_default();
    let signature = Signature::new(inputs, results, None, cx)?;
    let target: &Target = Box::leak(Box::new(Target { program, function, signature }));
    let closure = Closure::try_new(target.signature.cif.clone(), called_by_c, target);
    let closure = ManuallyDrop::new(closure.map_err(|_| "libffi cannot make a callback")?);
    Ok(*closure.code_ptr() as usize)
}

/// # Safety
///
/// Only libffi may call this, for a closure with the signature of `target`.
unsafe extern "C" fn called_by_c(
    _: &ffi_cif,
    result: &mut MaybeUninit<u8>,
    arguments: *const *const c_void,
    target: &Target,
) {
    // SAFETY: a machine is in `WAITING` only during a call that borrows it.
    let machine = unsafe { WAITING.replace(null()).as_ref() };
    let Some(machine) = machine.filter(|machine| machine.program.identity == target.program) else {
        let message =
            "error: C called back into the VM from another thread, or while the program was not calling C";
        _ = writeln!(std::io::stderr(), "{message}");
        // SAFETY: this only ends the process. `exit` may be what called us.
        unsafe { libc::_exit(1) }
    };
    flush_c_output();
    let top = machine.top.get();
    // SAFETY: libffi passes the signature's arguments, and the machine is stopped at a call.
    let outcome = unsafe { run(machine, target, arguments) };
    machine.flush();
    let outcome = outcome.and_then(|values| machine.go_on().map(|()| values));
    // C's frames cannot be unwound. So either the process ends here, or C gets zeros until it returns.
    if outcome.is_err() && machine.owns_process {
        std::process::exit(backend::finish(machine, Err(Halt)));
    }
    let result = with_exposed_provenance_mut::<i64>(result.as_mut_ptr().expose_provenance());
    for index in 0..target.signature.results.len() {
        // SAFETY: libffi has a whole word for each result, and the function has left as many.
        unsafe { *result.add(index) = outcome.as_ref().map_or(0, |values| *values.add(index)) };
    }
    machine.top.set(top);
    WAITING.set(machine);
}

/// Returns the address of the results.
///
/// # Safety
///
/// `arguments` must be those of `target`, which must be of the program that `machine` runs.
unsafe fn run(
    machine: &Machine,
    target: &Target,
    arguments: *const *const c_void,
) -> Result<*const i64, Halt> {
    machine.go_on()?;
    // C could call a function that takes no steps for ever.
    machine.steps_left.set(machine.steps_left.get() - 1);
    if machine.steps_left.get() < 0 {
        return Err(machine.halt(Stop::Steps));
    }
    let (inputs, frame) = (&target.signature.inputs, machine.top.get().next_multiple_of(16));
    let top = frame + 8 * inputs.len();
    if top > machine.stack_end() || stacker::remaining_stack().is_some_and(|left| left < STACK_RESERVE) {
        return Err(machine.halt(Stop::OutOfStack));
    }
    machine.top.set(top);
    let words = with_exposed_provenance_mut::<i64>(frame);
    // SAFETY: the caller's promises. The words fit the stack, and are the last on it.
    unsafe {
        for (index, &ty) in inputs.iter().enumerate() {
            *words.add(index) = read((*arguments.add(index)).cast(), ty);
        }
        match &*with_exposed_provenance::<Function>(target.function) {
            Function::Code(code) => interpret::call(machine, code, frame).map(|()| words.cast_const()),
            Function::Import(import) => import.call(machine, words, inputs.len()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::link::Program;

    #[test]
    fn a_stop_in_a_hosted_callback_takes_effect_when_c_returns() {
        let module = crate::testing::module(
            "
            vm.import @qsort : (index, i64, i64, index) -> ()
            vm.import @terrace_exit : (i32) -> ()
            vm.entry @entry for @compare : (index, index) -> i32
            vm.func @compare returns 1 {
            ^start(%left: i64, %right: i64):
              %status = vm.constant 7
              vm.call @terrace_exit(%status)
              vm.unreachable
            }
            vm.func @main returns 0 {
              %items = vm.slot 64
              %eight = vm.constant 8
              %entry = vm.address @entry
              vm.call @qsort(%items, %eight, %eight, %entry)
              vm.unreachable
            }",
        );
        let program = Program::new(&module, &[], &Default::default(), |_| None).unwrap();
        let machine = Machine::new(program, &module, Box::new(std::io::sink())).unwrap();
        let (main, frame) = (machine.program.function(module.symbol("main")), machine.top.get());
        for _ in 0..2 {
            machine.renew_limits();
            // SAFETY: `qsort` is given what it asks for.
            let halt = unsafe { interpret::call(&machine, main, frame) }.unwrap_err();
            assert!(matches!(machine.take_stop(halt).0, Stop::Exit(7)));
        }
    }
}
