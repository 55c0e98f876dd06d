//! For languages whose strings are UTF-16: a string of the runtime then holds one code unit in each place.

use crate::string::{Str, Text};
use crate::{bytes, host};

/// The string with a pair of surrogates for each code point that needs one.
pub(crate) fn split(string: Str) -> Option<Str> {
    if string.text().width() < 4 {
        return Some(string);
    }
    Str::written_by(|writer| {
        string.code_points().for_each(|code| match char::from_u32(code) {
            Some(character) => {
                character.encode_utf16(&mut [0; 2]).iter().for_each(|&unit| writer.code(unit.into()))
            }
            None => writer.code(code),
        });
    })
}

/// The string with a code point for each pair of surrogates, and U+FFFD for each other surrogate.
pub(crate) fn join(string: Str) -> Option<Str> {
    if string.text().width() != 2 {
        return Some(string);
    }
    Str::written_by(|writer| {
        char::decode_utf16(string.code_points().map(|code| code as u16))
            .for_each(|character| writer.code(character.unwrap_or(char::REPLACEMENT_CHARACTER).into()));
    })
}

/// # Safety
///
/// `units` must point to `count` aligned units of 16 bits.
pub(crate) unsafe fn to_string(units: *const u8, count: i64) -> Option<Str> {
    // SAFETY: the caller's promise, and any two bytes are a unit.
    Str::from_text(Text::Medium(unsafe { bytes::at(units, count.saturating_mul(2)).align_to().1 }))
}

/// # Safety
///
/// `units` must be aligned, and have room for as many units of 16 bits as the string has code points.
pub(crate) unsafe fn store(string: Str, units: *mut u8) {
    host::charge(string.length());
    for (index, code) in string.code_points().enumerate() {
        // SAFETY: the caller's promise.
        unsafe { units.cast::<u16>().add(index).write(code as u16) };
    }
}
