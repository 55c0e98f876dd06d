//! What a program asks of the operating system: files, directories, its environment and the time.
//!
//! A failure is told as a negated `errno`. Only the clocks work under a host that has no [`Files`].

pub(crate) mod c;
pub(crate) mod files;
pub(crate) mod paths;
pub(crate) mod process;
mod table;

use alloc::ffi::CString;

pub use self::table::Files;
use crate::{Str, host, utf8};

/// A result, or an `errno`.
type Outcome<T = i64> = Result<T, i32>;

/// Does `work` if the host allows it.
fn with_files<T>(work: impl FnOnce(&mut Files) -> Outcome<T>) -> Outcome<T> {
    host::current(|host| work(&mut host.files().ok_or(c::EPERM)?.borrow_mut()))
}

/// The same, once all that has been written to any file can be seen. CPython writes out a file as soon as the
/// program drops it, and a collector cannot tell so soon.
fn after_writes<T>(work: impl FnOnce(&mut Files) -> Outcome<T>) -> Outcome<T> {
    with_files(|files| {
        files.flush();
        work(files)
    })
}

fn status(outcome: Outcome) -> i64 {
    outcome.unwrap_or_else(|error| -i64::from(error))
}

/// Gives the text, or an empty one, and stores the status.
///
/// # Safety
///
/// `place` must be valid for a write.
unsafe fn text_and_status(outcome: Outcome<alloc::vec::Vec<u8>>, place: *mut i64) -> Option<Str> {
    // SAFETY: the caller's promise.
    unsafe { place.write(status(outcome.as_ref().map(|_| 0).map_err(|&error| error))) };
    utf8::decode(&outcome.unwrap_or_default())
}

fn c_string(string: Str) -> Outcome<CString> {
    CString::new(utf8::encode(string).ok_or(c::EILSEQ)?).map_err(|_| c::EINVAL)
}
