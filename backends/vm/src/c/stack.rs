//! The roots that C holds while it calls back.

use crate::machine::Machine;
use std::mem::MaybeUninit;
use std::ops::Range;

/// Calls `work` with the addresses of the frames and registers of all C code that `machine` is waiting for.
///
/// C may have the only reference to what an earlier callback returned.
pub(crate) fn with_stack<T>(machine: &Machine, work: impl FnOnce(Range<usize>) -> T) -> T {
    match machine.c_stack_base.get() {
        Some(base) => below(base, work),
        None => work(0..0),
    }
}

/// The registers that its callers have not saved yet are saved in this frame, so it must lie below theirs.
#[inline(never)]
fn below<T>(base: usize, work: impl FnOnce(Range<usize>) -> T) -> T {
    let mut registers = MaybeUninit::<libc::ucontext_t>::zeroed();
    // SAFETY: this only writes the context, which is never resumed.
    unsafe { libc::getcontext(registers.as_mut_ptr()) };
    let result = work(registers.as_ptr().expose_provenance()..base);
    std::hint::black_box(&registers);
    result
}
