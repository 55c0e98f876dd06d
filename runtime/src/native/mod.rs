//! The host of native code: Boehm's collector, the process's streams, and a guarded stack.

#[cfg(not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))))]
compile_error!("native code is supported on Linux, on x86-64 and AArch64");

mod collector;
#[cfg(terrace_standalone)]
mod executable;
mod libc;
#[cfg(terrace_standalone)]
mod library;
mod small;
mod stack;
mod streams;

use alloc::vec::Vec;
use core::cell::{Cell, RefCell};
use core::ptr::NonNull;

pub use self::collector::Root;
use crate::{Contents, Files, Host, Str, Stream, messages};

/// The runtime as one relocatable object, for executables. It needs libgc, libm and libc.
#[cfg(not(terrace_standalone))]
pub static OBJECT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/terrace_runtime.o"));

/// The function of [`OBJECT`] that a C `main` hands over to:
/// `i32 terrace_start(i32 argc, ptr argv, ptr entry, i64 flags)`, where `entry` is an [`Entry`].
pub const START_SYMBOL: &str = "terrace_start";

/// The function of [`OBJECT`] that each export of a library calls first: `void terrace_enter(ptr entry, i64 flags)`.
/// The first call runs `entry`, unless that is null.
pub const ENTER_SYMBOL: &str = "terrace_enter";

/// The flag of [`START_SYMBOL`] and [`ENTER_SYMBOL`] that makes every allocation collect.
pub const FLAG_GC_STRESS: i64 = 1;

/// A program's entry, which gives its status.
pub type Entry = unsafe extern "C" fn() -> i32;

/// State of the one native program that a process runs at a time.
struct ProgramState<T>(T);

// SAFETY: programs are single-threaded, and `run` lets only one of them run at a time. The callers of a library
// promise that only one thread is in it at a time.
unsafe impl<T> Sync for ProgramState<T> {}

static ARGUMENTS: ProgramState<Cell<&[Vec<u8>]>> = ProgramState(Cell::new(&[]));
static FILES: ProgramState<RefCell<Files>> = ProgramState(RefCell::new(Files::new()));
static IS_LIBRARY: ProgramState<Cell<bool>> = ProgramState(Cell::new(false));
static TRACE: ProgramState<RefCell<Vec<Str>>> = ProgramState(RefCell::new(Vec::new()));

pub(crate) struct NativeHost;

// SAFETY: Boehm's objects are aligned to 16 bytes and never move; `collector` zeroes them, and has the stack,
// the registers and the globals scanned for interior pointers. It says which objects are live by their marks.
unsafe impl Host for NativeHost {
    #[inline]
    fn allocate(&self, size: usize, contents: Contents) -> Option<NonNull<u8>> {
        // A pointer just past the end must keep an array alive too. Boehm adds that byte to its own objects.
        let padded = size.saturating_add(1);
        Some(small::take(padded, contents).unwrap_or_else(|| allocate_slowly(padded, size, contents)))
    }

    #[inline]
    fn allocate_object(&self, size: usize, contents: Contents) -> Option<NonNull<u8>> {
        Some(small::take(size, contents).unwrap_or_else(|| allocate_slowly(size, size, contents)))
    }

    fn write(&self, stream: Stream, bytes: &[u8]) {
        match stream {
            // A library does not end its caller for lost output.
            Stream::Output if !streams::write_output(bytes) && !self.is_library() => stack::leave(0),
            Stream::Output => {}
            Stream::Error => streams::write_error(bytes),
        }
    }

    fn flush(&self) {
        streams::flush_output();
        // Ends the program if that failed.
        self.write(Stream::Output, b"");
    }

    fn files(&self) -> Option<&RefCell<Files>> {
        Some(&FILES.0)
    }

    fn clear_unreachable(&self, addresses: &mut [usize]) {
        collector::clear_unreachable(addresses);
    }

    fn exit(&self, status: i32) {
        stack::leave(status)
    }

    fn arguments(&self) -> &[Vec<u8>] {
        ARGUMENTS.0.get()
    }

    fn is_library(&self) -> bool {
        IS_LIBRARY.0.get()
    }

    fn trace(&self) -> &RefCell<Vec<Str>> {
        &TRACE.0
    }
}

#[cold]
#[inline(never)]
fn allocate_slowly(padded: usize, size: usize, contents: Contents) -> NonNull<u8> {
    small::refill(padded, contents)
        .or_else(|| collector::allocate(size, contents))
        .unwrap_or_else(|| out_of_memory())
}

fn wants_stress(by_flag: bool) -> bool {
    by_flag || libc::variable_is(c"TERRACE_GC_STRESS", c"1")
}

#[cold]
fn out_of_memory() -> ! {
    streams::write_error_line(messages::OUT_OF_MEMORY);
    stack::leave(1)
}

/// Runs code that was compiled into this process, on any thread, and gives its status. Concurrent calls take
/// turns. Running out of stack ends the whole process, with a message and status 1.
///
/// # Safety
///
/// `entry` must be sound to call, and `roots` must cover every global in which it keeps a reference.
#[cfg(not(terrace_standalone))]
pub unsafe fn run(entry: Entry, arguments: &[Vec<u8>], roots: &[Root], gc_stress: bool) -> i32 {
    static TURN: std::sync::Mutex<()> = std::sync::Mutex::new(());
    let _turn = TURN.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
    // SAFETY: the caller's promises, and the lock keeps other programs out.
    crate::with_host(&NativeHost, || unsafe { start(entry, arguments, Some(roots), gc_stress) })
}

/// Writes out what the running program has printed, for code that it calls and that prints by other means.
///
/// # Safety
///
/// A program must be running on this thread.
#[cfg(not(terrace_standalone))]
pub unsafe fn flush_output() {
    streams::flush_output();
}

/// Without `roots`, the data segments of the process are scanned.
///
/// # Safety
///
/// As for `run`; and no other program may be running.
unsafe fn start(entry: Entry, arguments: &[Vec<u8>], roots: Option<&[Root]>, gc_stress: bool) -> i32 {
    streams::prepare();
    let Some(stack) = stack::Stack::new() else {
        streams::write_error_line(messages::OUT_OF_MEMORY);
        return 1;
    };
    let gc_stress = wants_stress(gc_stress);
    // SAFETY: the statics that borrow `arguments` and `roots` are reset before this function returns, and the
    // collector is told of the stack that `entry` runs on.
    let status = unsafe {
        ARGUMENTS.0.set(&*core::ptr::from_ref(arguments));
        collector::attach(stack.top(), roots, gc_stress);
        small::set_enabled(!gc_stress);
        let status = stack.run(entry);
        small::set_enabled(false);
        collector::detach();
        status
    };
    ARGUMENTS.0.set(&[]);
    // Still borrowed if memory ran out while it grew.
    if let Ok(mut trace) = TRACE.0.try_borrow_mut() {
        trace.clear();
    }
    if let Ok(mut files) = FILES.0.try_borrow_mut() {
        *files = Files::new();
    }
    streams::finish(status)
}

/// Writes out the files of a program that cannot go on, unless it was stopped in the middle of using them.
fn flush_files() {
    if let Ok(mut files) = FILES.0.try_borrow_mut() {
        files.flush();
    }
}
