//! The parts of the C library that the native host uses, as Linux defines them on x86-64 and AArch64.

use core::ffi::{CStr, c_char, c_int, c_void};

pub(super) use crate::system::c::{errno, isatty, strerror, write_all};

pub(super) const EPIPE: c_int = 32;
pub(super) const SIGSEGV: c_int = 11;
pub(super) const SIGPIPE: c_int = 13;
pub(super) const SIG_IGN: usize = 1;
pub(super) const SA_SIGINFO: c_int = 4;
pub(super) const SA_ONSTACK: c_int = 0x0800_0000;
pub(super) const PROT_NONE: c_int = 0;
pub(super) const PROT_READ_WRITE: c_int = 3;
/// `MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK`.
pub(super) const MAP_FOR_STACK: c_int = 0x2 | 0x20 | 0x4000 | 0x2_0000;
pub(super) const MAP_FAILED: usize = usize::MAX;
pub(super) const FULLY_BUFFERED: c_int = 0;

/// `stack_t`.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub(super) struct StackRange {
    pub(super) start: usize,
    pub(super) flags: c_int,
    pub(super) size: usize,
}

/// `struct sigaction`.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub(super) struct SignalAction {
    pub(super) handler: usize,
    pub(super) mask: [u64; 16],
    pub(super) flags: c_int,
    pub(super) restorer: usize,
}

/// The start of `siginfo_t`, for a fault.
#[repr(C)]
pub(super) struct FaultInformation {
    _number_error_and_code: [c_int; 3],
    pub(super) address: usize,
}

/// `ucontext_t`, with room for the registers of either architecture.
#[repr(C, align(16))]
pub(super) struct Context {
    _flags_and_link: [usize; 2],
    pub(super) stack: StackRange,
    _registers: [u64; 1024],
}

impl Context {
    pub(super) fn new() -> Self {
        Self { _flags_and_link: [0; 2], stack: StackRange::default(), _registers: [0; 1024] }
    }
}

unsafe extern "C" {
    pub(super) static stdout: *mut c_void;

    pub(super) safe fn _exit(status: c_int) -> !;
    pub(super) safe fn malloc(size: usize) -> *mut u8;
    pub(super) safe fn raise(signal: c_int) -> c_int;

    fn getenv(name: *const c_char) -> *const c_char;
    pub(super) fn exit(status: c_int) -> !;
    pub(super) fn fflush(file: *mut c_void) -> c_int;
    pub(super) fn fwrite(bytes: *const u8, size: usize, count: usize, file: *mut c_void) -> usize;
    pub(super) fn fwrite_unlocked(bytes: *const u8, size: usize, count: usize, file: *mut c_void) -> usize;
    pub(super) fn setvbuf(file: *mut c_void, buffer: *mut u8, mode: c_int, size: usize) -> c_int;
    pub(super) fn mmap(
        at: usize,
        size: usize,
        access: c_int,
        flags: c_int,
        file: c_int,
        offset: i64,
    ) -> usize;
    pub(super) fn mprotect(start: usize, size: usize, access: c_int) -> c_int;
    pub(super) fn munmap(start: usize, size: usize) -> c_int;
    pub(super) fn signal(signal: c_int, handler: usize) -> usize;
    pub(super) fn sigaction(signal: c_int, new: *const SignalAction, old: *mut SignalAction) -> c_int;
    pub(super) fn sigaltstack(new: *const StackRange, old: *mut StackRange) -> c_int;
    pub(super) fn getcontext(context: *mut Context) -> c_int;
    pub(super) fn makecontext(context: *mut Context, function: extern "C" fn(), count: c_int, ...);
    pub(super) fn setcontext(context: *const Context) -> c_int;
    pub(super) fn swapcontext(save: *mut Context, resume: *const Context) -> c_int;
}

/// Whether an environment variable has this value.
pub(super) fn variable_is(name: &CStr, value: &CStr) -> bool {
    // SAFETY: `getenv` takes a C string, and gives one or null.
    unsafe {
        let found = getenv(name.as_ptr());
        !found.is_null() && CStr::from_ptr(found) == value
    }
}
