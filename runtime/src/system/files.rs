//! Reading and writing files. A program names one by a handle: a pointer to a word that holds its descriptor.
//!
//! Each unsafe function here needs a valid handle, and `count` bytes at `bytes` if it takes those.

use core::ffi::c_int;

use super::{Outcome, after_writes, c, c_string, status, with_files};
use crate::{Str, Stream, bytes, host, output};

const IS_DIRECTORY: core::ops::Range<u16> = 0o040_000..0o050_000;

fn flags(mode: Str) -> c_int {
    let has = |letter: char| mode.code_points().any(|code| code == letter.into());
    let (access, creation) = match () {
        () if has('w') => (c::O_WRONLY, c::O_CREAT | c::O_TRUNC),
        () if has('a') => (c::O_WRONLY, c::O_CREAT | c::O_APPEND),
        () if has('x') => (c::O_WRONLY, c::O_CREAT | c::O_EXCL),
        () => (0, 0),
    };
    c::O_CLOEXEC | creation | if has('+') { c::O_RDWR } else { access }
}

/// Does `work` on a file's descriptor, once all that was written is out.
///
/// # Safety
///
/// `file` must be a handle.
unsafe fn on_descriptor(file: *mut i64, work: impl FnOnce(c_int) -> Outcome) -> i64 {
    // SAFETY: the caller's promise.
    let descriptor = unsafe { descriptor_of(file) };
    status(after_writes(|files| files.check(descriptor).and_then(|_| work(descriptor))))
}

/// # Safety
///
/// `file` must be a handle.
unsafe fn descriptor_of(file: *mut i64) -> c_int {
    // SAFETY: the caller's promise.
    unsafe { file.read() }.try_into().unwrap_or(-1)
}

pub(crate) unsafe fn open(path: Str, mode: Str, file: *mut i64) -> i64 {
    status(after_writes(|files| {
        let path = c_string(path)?;
        // SAFETY: the path is a C string.
        let opened =
            files.with_room(|| c::checked(|| unsafe { c::open(path.as_ptr(), flags(mode), 0o666) }))?;
        let descriptor = opened as c_int;
        if c::status_of(descriptor, c"", c::AT_EMPTY_PATH)
            .is_ok_and(|status| IS_DIRECTORY.contains(&status.mode))
        {
            return files.close(descriptor).and(Err(c::EISDIR));
        }
        // SAFETY: the caller's promise.
        unsafe { file.write(opened) };
        files.add(descriptor, file.expose_provenance());
        Ok(0)
    }))
}

pub(crate) unsafe fn close(file: *mut i64) -> i64 {
    // SAFETY: the caller's promise.
    let descriptor = unsafe { descriptor_of(file) };
    // The host goes on using the standard streams.
    status(with_files(|files| if (0..=2).contains(&descriptor) { Ok(0) } else { files.close(descriptor) }))
}

pub(crate) unsafe fn read(file: *mut i64, bytes: *mut u8, count: i64) -> i64 {
    // SAFETY: the caller's promises.
    unsafe {
        // Whoever is to answer must see the question.
        if descriptor_of(file) == 0 {
            output::flush();
        }
        on_descriptor(file, |descriptor| {
            c::checked(|| c::read(descriptor, bytes.cast(), count.max(0) as usize))
        })
    }
}

pub(crate) unsafe fn write(file: *mut i64, bytes: *const u8, count: i64) -> i64 {
    // SAFETY: the caller's promises.
    let (descriptor, bytes) = unsafe { (descriptor_of(file), bytes::at(bytes, count)) };
    match descriptor {
        1 => output::write(Stream::Output, bytes),
        2 => output::write(Stream::Error, bytes),
        _ => {
            host::charge(bytes.len());
            return status(with_files(|files| files.write(descriptor, bytes)));
        }
    }
    0
}

pub(crate) unsafe fn flush(file: *mut i64) -> i64 {
    // SAFETY: the caller's promise.
    unsafe {
        if descriptor_of(file) == 1 {
            output::flush();
        }
        on_descriptor(file, |_| Ok(0))
    }
}

pub(crate) unsafe fn seek(file: *mut i64, offset: i64, whence: i64) -> i64 {
    let whence = whence.try_into().unwrap_or(-1);
    // SAFETY: the caller's promise, and the call takes any numbers.
    unsafe { on_descriptor(file, |descriptor| c::checked(|| c::lseek(descriptor, offset, whence))) }
}

pub(crate) unsafe fn truncate(file: *mut i64, size: i64) -> i64 {
    // SAFETY: the caller's promise, and the call takes any numbers.
    unsafe { on_descriptor(file, |descriptor| c::checked(|| c::ftruncate(descriptor, size))) }
}

pub(crate) fn is_terminal(descriptor: i64) -> i64 {
    // SAFETY: it takes any number.
    with_files(|_| Ok(unsafe { c::isatty(descriptor.try_into().unwrap_or(-1)) })).unwrap_or(0).into()
}
