//! What is done to files and directories by their names.

use alloc::vec::Vec;
use core::ffi::{CStr, c_char, c_int};

use super::{after_writes, c, c_string, status, text_and_status};
use crate::Str;

fn on_path(path: Str, call: impl Fn(*const c_char) -> c_int) -> i64 {
    status(after_writes(|_| c_string(path).and_then(|path| c::checked(|| call(path.as_ptr())))))
}

pub(crate) fn remove(path: Str) -> i64 {
    // SAFETY: the path is a C string.
    on_path(path, |path| unsafe { c::unlink(path) })
}

pub(crate) fn rename(old: Str, new: Str) -> i64 {
    match c_string(new) {
        // SAFETY: both paths are C strings.
        Ok(new) => on_path(old, |old| unsafe { c::rename(old, new.as_ptr()) }),
        Err(error) => status(Err(error)),
    }
}

pub(crate) fn make_directory(path: Str, mode: i64) -> i64 {
    // SAFETY: the path is a C string.
    on_path(path, |path| unsafe { c::mkdir(path, mode as u32) })
}

pub(crate) fn remove_directory(path: Str) -> i64 {
    // SAFETY: the path is a C string.
    on_path(path, |path| unsafe { c::rmdir(path) })
}

pub(crate) fn change_directory(path: Str) -> i64 {
    // SAFETY: the path is a C string.
    on_path(path, |path| unsafe { c::chdir(path) })
}

/// # Safety
///
/// `facts` must have room for six words.
pub(crate) unsafe fn describe(path: Str, follows: i64, facts: *mut i64) -> i64 {
    status(after_writes(|_| {
        let flags = if follows == 0 { c::AT_SYMLINK_NOFOLLOW } else { 0 };
        let c::Status { mode, size, modified, device, inode, .. } =
            c::status_of(c::AT_FDCWD, &c_string(path)?, flags)?;
        let found =
            [mode.into(), size as i64, modified.seconds, modified.nanoseconds, device as i64, inode as i64];
        // SAFETY: the caller's promise.
        unsafe { facts.cast::<[i64; 6]>().write(found) };
        Ok(0)
    }))
}

/// # Safety
///
/// `status` must be valid for a write.
pub(crate) unsafe fn list(path: Str, status: *mut i64) -> Option<Str> {
    let names = after_writes(|files| {
        let path = c_string(path)?;
        // SAFETY: the path is a C string.
        let open =
            || Some(unsafe { c::opendir(path.as_ptr()) }).filter(|it| !it.is_null()).ok_or_else(c::errno);
        let (directory, mut names) = (files.with_room(open)?, Vec::new());
        // SAFETY: the directory is open until the end of the block, and each entry holds a C string until the next
        // is read. Only `errno` tells the end from a failure.
        unsafe {
            let error = loop {
                c::__errno_location().write(0);
                let entry = c::readdir(directory);
                if entry.is_null() {
                    break c::errno();
                }
                let name = CStr::from_ptr(&raw const (*entry).name).to_bytes();
                if name != b"." && name != b".." {
                    names.extend(name.iter().chain(b"/"));
                }
            };
            c::closedir(directory);
            if error == 0 { Ok(names) } else { Err(error) }
        }
    });
    // SAFETY: the caller's promise.
    unsafe { text_and_status(names, status) }
}

/// # Safety
///
/// `status` must be valid for a write.
pub(crate) unsafe fn read_link(path: Str, status: *mut i64) -> Option<Str> {
    let target = after_writes(|_| {
        let (path, mut target) = (c_string(path)?, [0; c::PATH_MAX]);
        // SAFETY: the path is a C string, and the pointer and length are an array's.
        let length = c::checked(|| unsafe { c::readlink(path.as_ptr(), target.as_mut_ptr(), target.len()) })?;
        Ok(target[..length as usize].to_vec())
    });
    // SAFETY: the caller's promise.
    unsafe { text_and_status(target, status) }
}

/// # Safety
///
/// `status` must be valid for a write.
pub(crate) unsafe fn current_directory(status: *mut i64) -> Option<Str> {
    let path = after_writes(|_| {
        let mut buffer = alloc::vec![0; 16 * c::PATH_MAX];
        // SAFETY: the pointer and length are a vector's, in which the call leaves a C string unless it fails.
        unsafe {
            let path = c::getcwd(buffer.as_mut_ptr(), buffer.len());
            if path.is_null() { Err(c::errno()) } else { Ok(CStr::from_ptr(path).to_bytes().to_vec()) }
        }
    });
    // SAFETY: the caller's promise.
    unsafe { text_and_status(path, status) }
}
