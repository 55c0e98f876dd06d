//! Between strings and UTF-8. As in CPython's file names, a byte that is not UTF-8 stands for a lone surrogate.

use alloc::vec::Vec;

use crate::string::{Str, Text};
use crate::{bytes, host};

/// What is added to such a byte.
const ESCAPED: u32 = 0xdc00;

/// The byte that a surrogate stands for, if any.
pub(crate) fn escaped_byte(code: u32) -> Option<u8> {
    (ESCAPED + 0x80..=ESCAPED + 0xff).contains(&code).then_some(code as u8)
}

pub(crate) fn decode(bytes: &[u8]) -> Option<Str> {
    if bytes.is_ascii() {
        return Str::from_text(Text::Narrow(bytes));
    }
    Str::written_by(|writer| {
        for chunk in bytes.utf8_chunks() {
            chunk.valid().chars().for_each(|character| writer.code(character.into()));
            chunk.invalid().iter().for_each(|&byte| writer.code(ESCAPED + u32::from(byte)));
        }
    })
}

/// Fails on a surrogate that stands for no byte.
pub(crate) fn encode(string: Str) -> Option<Vec<u8>> {
    let mut bytes = Vec::with_capacity(string.length() + 1);
    for code in string.code_points() {
        match char::from_u32(code) {
            Some(character) => bytes.extend(character.encode_utf8(&mut [0; 4]).as_bytes()),
            None => bytes.push(escaped_byte(code)?),
        }
    }
    Some(bytes)
}

/// # Safety
///
/// As for [`bytes::at`].
pub(crate) unsafe fn valid_length(bytes: *const u8, count: i64) -> i64 {
    // SAFETY: the caller's promise.
    let bytes = unsafe { bytes::at(bytes, count) };
    let length = str::from_utf8(bytes).map_or_else(|error| error.valid_up_to(), str::len);
    host::charge(length);
    length as i64
}

/// # Safety
///
/// As for [`bytes::at`].
pub(crate) unsafe fn to_string(bytes: *const u8, count: i64) -> Option<Str> {
    // SAFETY: the caller's promise.
    decode(unsafe { bytes::at(bytes, count) })
}

pub(crate) fn size(string: Str) -> i64 {
    host::charge(string.length());
    if string.text().as_ascii().is_some() {
        return string.length() as i64;
    }
    let sizes = string.code_points().map(|code| Some(char::from_u32(code)?.len_utf8() as i64));
    sizes.sum::<Option<i64>>().unwrap_or(-1)
}

/// # Safety
///
/// `bytes` must have room for the string's [`size`], which must not be negative.
pub(crate) unsafe fn store(string: Str, mut bytes: *mut u8) {
    host::charge(string.length());
    // SAFETY: the caller's promise, as the parts add up to the size.
    let mut put = |part: &[u8]| unsafe {
        bytes.copy_from_nonoverlapping(part.as_ptr(), part.len());
        bytes = bytes.add(part.len());
    };
    match string.text().as_ascii() {
        Some([]) => {}
        Some(ascii) => put(ascii),
        None => {
            for character in string.code_points().filter_map(char::from_u32) {
                put(character.encode_utf8(&mut [0; 4]).as_bytes());
            }
        }
    }
}
