//! CPython's `int(string)` and `float(string)`.

use alloc::string::String;

use crate::Str;
use crate::unicode_tables::{DECIMAL_ZEROS, SPACES};

/// CPython refuses longer integers, even if most of the digits are leading zeros.
const MOST_INTEGER_DIGITS: usize = 4300;

enum Failure {
    Malformed = 1,
    Overflow = 2,
}

/// # Safety
///
/// `value` must be valid for a write.
pub(crate) unsafe fn store_i64(string: Str, value: *mut i64) -> i64 {
    // SAFETY: the caller's promise.
    status(integer(string).map(|parsed| unsafe { value.write(parsed) }))
}

/// # Safety
///
/// `value` must be valid for a write.
pub(crate) unsafe fn store_f64(string: Str, value: *mut f64) -> i64 {
    // Once spaces and underscores are gone, Rust's grammar of floats is Python's.
    let parsed = normalize(string).and_then(|text| text.trim_matches(' ').parse().ok());
    // SAFETY: the caller's promise.
    status(parsed.map(|parsed| unsafe { value.write(parsed) }).ok_or(Failure::Malformed))
}

fn status(result: Result<(), Failure>) -> i64 {
    result.map_or_else(|failure| failure as i64, |()| 0)
}

fn integer(string: Str) -> Result<i64, Failure> {
    let text = normalize(string).ok_or(Failure::Malformed)?;
    let text = text.trim_matches(' ');
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
    if !(1..=MOST_INTEGER_DIGITS).contains(&digits.len()) || !digits.bytes().all(|byte| byte.is_ascii_digit())
    {
        return Err(Failure::Malformed);
    }
    text.parse().map_err(|_| Failure::Overflow)
}

/// Maps every script's digits and spaces to ASCII, and drops underscores, which must stand between digits.
fn normalize(string: Str) -> Option<String> {
    let mut text = String::with_capacity(string.text().len());
    let mut previous = ' ';
    for code in string.code_points() {
        let character = to_ascii(code)?;
        if (character == '_' && !previous.is_ascii_digit())
            || (previous == '_' && !character.is_ascii_digit())
        {
            return None;
        }
        if character != '_' {
            text.push(character);
        }
        previous = character;
    }
    (previous != '_').then_some(text)
}

fn to_ascii(code: u32) -> Option<char> {
    match code {
        0x09..=0x0d => Some(' '),
        ..0x80 => Some(code as u8 as char),
        _ if SPACES.contains(&code) => Some(' '),
        _ => char::from_digit(code - DECIMAL_ZEROS.iter().rfind(|&&zero| zero <= code)?, 10),
    }
}
