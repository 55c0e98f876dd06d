//! Plain bytes that a program points to.

use crate::host;

/// # Safety
///
/// Unless `count` is 0 or less, `start` must point to so many bytes, which outlive the result.
pub(crate) unsafe fn at<'a>(start: *const u8, count: i64) -> &'a [u8] {
    // SAFETY: the caller's promise.
    if count > 0 { unsafe { core::slice::from_raw_parts(start, count as usize) } } else { &[] }
}

/// # Safety
///
/// As for [`at`].
pub(crate) unsafe fn find(bytes: *const u8, count: i64, wanted: i64) -> i64 {
    // SAFETY: the caller's promise.
    let bytes = unsafe { at(bytes, count) };
    let index = bytes.iter().position(|&byte| i64::from(byte) == wanted);
    host::charge(index.unwrap_or(bytes.len()));
    index.map_or(-1, |index| index as i64)
}
