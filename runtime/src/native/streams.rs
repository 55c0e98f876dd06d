//! Standard output and error. Output goes through C's `stdout`, so it stays in order with what C code prints.

use core::cell::Cell;
use core::ffi::{CStr, c_int};

use super::{IS_LIBRARY, ProgramState, libc};
use crate::messages;

const BUFFER_SIZE: usize = 64 << 10;

static PREPARED: ProgramState<Cell<bool>> = ProgramState(Cell::new(false));
/// The `errno` of the first write to standard output that failed.
static FAILURE: ProgramState<Cell<Option<c_int>>> = ProgramState(Cell::new(None));

pub(super) fn prepare() {
    if PREPARED.0.replace(true) {
        return;
    }
    // SAFETY: ignoring a signal installs no code. The buffer is never freed; if it is null, C picks its own.
    unsafe {
        libc::signal(libc::SIGPIPE, libc::SIG_IGN);
        if libc::isatty(1) == 0 {
            libc::setvbuf(libc::stdout, libc::malloc(BUFFER_SIZE), libc::FULLY_BUFFERED, BUFFER_SIZE);
        }
    }
}

/// Gives false if standard output is broken, and the program should end.
pub(super) fn write_output(bytes: &[u8]) -> bool {
    // The caller of a library may have other threads that print.
    let write = if IS_LIBRARY.0.get() { libc::fwrite } else { libc::fwrite_unlocked };
    // SAFETY: the pointer and length are a slice's. The lock is left out only for a program, whose one thread is
    // the only user of `stdout`.
    note(unsafe { write(bytes.as_ptr(), 1, bytes.len(), libc::stdout) } == bytes.len());
    FAILURE.0.get().is_none()
}

pub(super) fn flush_output() {
    // SAFETY: `stdout` is a valid stream.
    note(unsafe { libc::fflush(libc::stdout) } == 0);
}

fn note(succeeded: bool) {
    if !succeeded && FAILURE.0.get().is_none() {
        FAILURE.0.set(Some(libc::errno()));
    }
}

pub(super) fn write_error(bytes: &[u8]) {
    flush_output();
    // There is nowhere left to report a failure.
    _ = libc::write_all(2, bytes);
}

pub(super) fn write_error_line(line: &str) {
    write_error(line.as_bytes());
    write_error(b"\n");
}

/// Flushes, and gives the status to end with: lost output is a failure, unless the reader just went away.
pub(super) fn finish(status: i32) -> i32 {
    flush_output();
    let Some(error) = FAILURE.0.take().filter(|&error| error != libc::EPIPE) else { return status };
    write_error(messages::OUTPUT_FAILED.as_bytes());
    // SAFETY: `strerror` gives a C string for any number.
    write_error(unsafe { CStr::from_ptr(libc::strerror(error)) }.to_bytes());
    write_error(b"\n");
    if status == 0 { 1 } else { status }
}
