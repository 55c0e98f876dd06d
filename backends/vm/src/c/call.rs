//! A call from the VM to C.

use super::signature::{Signature, read};
use crate::machine::Machine;
use crate::stop::Halt;
use smallvec::SmallVec;
use std::cell::Cell;
use std::ffi::c_void;
use terrace_ir::{Context, Type};

thread_local! {
    /// The machine that is waiting for the C code that runs on this thread, if any. Only that may be called back.
    pub(super) static WAITING: Cell<*const Machine> = const { Cell::new(std::ptr::null()) };
}

pub(crate) struct Function {
    /// Without one, the first argument is the address.
    address: Option<usize>,
    signature: Signature,
}

impl Function {
    /// A variadic function has `fixed` parameters.
    pub(crate) fn new(
        address: Option<usize>,
        ty: Type,
        fixed: Option<usize>,
        cx: &Context,
    ) -> Result<Function, String> {
        let (inputs, results) = ty.as_function(cx).unwrap_or_default();
        let inputs = inputs.get(usize::from(address.is_none())..).ok_or("it needs an address to call")?;
        Ok(Function { address, signature: Signature::new(inputs, results, fixed, cx)? })
    }

    pub(crate) fn address(&self) -> Option<usize> {
        self.address
    }

    /// # Safety
    ///
    /// As for [`crate::import::Import::call`]. The C function is trusted to have the declared type.
    pub(crate) unsafe fn call(&self, machine: &Machine, words: *mut i64) -> Result<*const i64, Halt> {
        let (Signature { cif, inputs, results }, mut returned) = (&self.signature, [0_i64; 2]);
        // The machine and C buffer their output apart, so each flushes before the other runs.
        machine.flush();
        machine.go_on()?;
        // SAFETY: the caller's promises. `returned` has room for any result, and so has the stack's margin.
        unsafe {
            let (address, arguments) =
                self.address.map_or_else(|| (*words as usize, words.add(1)), |at| (at, words));
            let mut places: SmallVec<[*mut c_void; 16]> =
                (0..inputs.len()).map(|index| arguments.add(index).cast()).collect();
            let (outer, outer_base) = (WAITING.replace(machine), machine.c_stack_base.get());
            machine.c_stack_base.set(outer_base.or(Some(returned.as_ptr().expose_provenance())));
            let function = std::mem::transmute::<usize, Option<unsafe extern "C" fn()>>(address);
            libffi::raw::ffi_call(
                cif.as_raw_ptr(),
                function,
                returned.as_mut_ptr().cast(),
                places.as_mut_ptr(),
            );
            machine.c_stack_base.set(outer_base);
            WAITING.set(outer);
            for (index, &ty) in results.iter().enumerate() {
                *words.add(index) = read(&returned[index], ty);
            }
        }
        flush_c_output();
        machine.go_on().map(|()| words.cast_const())
    }
}

pub(super) fn flush_c_output() {
    unsafe extern "C" {
        static stdout: *mut libc::FILE;
    }
    // SAFETY: `stdout` is a valid stream. If it is broken, that is for C's code to find.
    unsafe { libc::fflush(stdout) };
}
