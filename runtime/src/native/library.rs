//! The start of a library. It is a guest in C's process, so it runs on its caller's stack, and leaves the signals
//! and the buffering of output as they are.

use core::cell::Cell;
use core::ffi::{c_int, c_uint, c_void};

use super::{Entry, FLAG_GC_STRESS, IS_LIBRARY, ProgramState, collector, out_of_memory, wants_stress};

unsafe extern "C" {
    fn pthread_key_create(key: *mut c_uint, at_thread_exit: unsafe extern "C" fn(usize)) -> c_int;
    fn pthread_getspecific(key: c_uint) -> *mut c_void;
    fn pthread_setspecific(key: c_uint, value: usize) -> c_int;
}

/// Has a value for each thread that has called the library.
static KEY: ProgramState<Cell<c_uint>> = ProgramState(Cell::new(0));

/// The values of [`KEY`]: who made the thread known to the collector.
const BY_US: usize = 1;
const BY_ANOTHER: usize = 2;

/// # Safety
///
/// `entry` must be sound to call, and no other thread may be in the library.
#[unsafe(no_mangle)]
unsafe extern "C" fn terrace_enter(entry: Option<Entry>, flags: i64) {
    // This is set before `entry` runs, as that may call C, which may call an export.
    let is_first = !IS_LIBRARY.0.replace(true);
    // SAFETY: the caller's promises, and the key is made before it is used.
    unsafe {
        if is_first && pthread_key_create(KEY.0.as_ptr(), at_thread_exit) != 0 {
            out_of_memory();
        }
        if pthread_getspecific(KEY.0.get()).is_null() {
            let is_new = collector::join(wants_stress(flags & FLAG_GC_STRESS != 0));
            pthread_setspecific(KEY.0.get(), if is_new { BY_US } else { BY_ANOTHER });
        }
        if let Some(entry) = entry.filter(|_| is_first) {
            entry();
        }
    }
}

/// The collector would wait for ever for a thread that is gone.
unsafe extern "C" fn at_thread_exit(registered: usize) {
    if registered == BY_US {
        // SAFETY: the thread has joined, and is ending.
        unsafe { collector::forget_thread() };
    }
}
