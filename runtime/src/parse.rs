//! CPython's `int(string, base)` and `float(string)`.

use alloc::string::String;

use crate::unicode::{self, SPACE};
use crate::{Str, host};

/// Unless the base is a power of two, CPython refuses longer integers, even if they start with zeros.
const MOST_INTEGER_DIGITS: usize = 4300;

enum Failure {
    Malformed,
    Overflow,
    TooLong { digits: usize },
}

/// # Safety
///
/// `value` must be valid for a write.
pub(crate) unsafe fn store_i64(string: Str, base: i64, value: *mut i64) -> i64 {
    let (status, stored) = match integer(string, base) {
        Ok(parsed) => (0, parsed),
        Err(Failure::Malformed) => return 1,
        Err(Failure::Overflow) => return 2,
        Err(Failure::TooLong { digits }) => (3, digits as i64),
    };
    // SAFETY: the caller's promise.
    unsafe { value.write(stored) };
    status
}

/// # Safety
///
/// `value` must be valid for a write.
pub(crate) unsafe fn store_f64(string: Str, value: *mut f64) -> i64 {
    // Once spaces and underscores are gone, Rust's grammar of floats is Python's.
    let text = to_ascii(string).and_then(|text| without_underscores(text.trim_matches(' '), 10));
    let Some(parsed) = text.and_then(|text| text.parse().ok()) else { return 1 };
    // SAFETY: the caller's promise.
    unsafe { value.write(parsed) };
    0
}

fn integer(string: Str, base: i64) -> Result<i64, Failure> {
    let text = to_ascii(string).ok_or(Failure::Malformed)?;
    let signed = text.trim_matches(' ');
    let unsigned = signed.strip_prefix(['+', '-']).unwrap_or(signed);
    let (radix, digits) = radix_and_digits(unsigned, base).ok_or(Failure::Malformed)?;
    let digits = without_underscores(digits, radix)
        .filter(|digits| !digits.is_empty() && digits.chars().all(|digit| digit.is_digit(radix)))
        .ok_or(Failure::Malformed)?;
    if digits.len() > MOST_INTEGER_DIGITS && !radix.is_power_of_two() {
        return Err(Failure::TooLong { digits: digits.len() });
    }
    // As in source code, where it would look like C's octal.
    if base == 0 && radix == 10 && digits.starts_with('0') && digits.bytes().any(|digit| digit != b'0') {
        return Err(Failure::Malformed);
    }
    let magnitude = i128::from(u64::from_str_radix(&digits, radix).map_err(|_| Failure::Overflow)?);
    i64::try_from(if signed.starts_with('-') { -magnitude } else { magnitude }).map_err(|_| Failure::Overflow)
}

/// Takes off a prefix such as `0x` if it agrees with `base`. A base of 0 agrees with all.
fn radix_and_digits(text: &str, base: i64) -> Option<(u32, &str)> {
    let prefixed = match text.as_bytes() {
        [b'0', b'b' | b'B', ..] => Some(2),
        [b'0', b'o' | b'O', ..] => Some(8),
        [b'0', b'x' | b'X', ..] => Some(16),
        _ => None,
    };
    match (prefixed, base) {
        (Some(radix), _) if base == 0 || base == radix.into() => {
            Some((radix, text[2..].strip_prefix('_').unwrap_or(&text[2..])))
        }
        (_, 0) => Some((10, text)),
        (_, 2..=36) => Some((base as u32, text)),
        _ => None,
    }
}

/// Each underscore must stand between two digits.
fn without_underscores(text: &str, radix: u32) -> Option<String> {
    let is_digit = |character: char| character.is_digit(radix);
    let is_between_digits =
        |index: usize| text[..index].ends_with(is_digit) && text[index + 1..].starts_with(is_digit);
    text.match_indices('_').all(|(index, _)| is_between_digits(index)).then(|| text.split('_').collect())
}

/// Maps every script's digits and spaces to ASCII.
fn to_ascii(string: Str) -> Option<String> {
    host::charge(string.length());
    let mut text = String::with_capacity(string.length());
    for code in string.code_points() {
        text.push(match code {
            0x09..=0x0d => ' ',
            ..0x80 => code as u8 as char,
            _ if unicode::is(code, SPACE) => ' ',
            _ => char::from_digit(unicode::decimal_value(code)?, 10)?,
        });
    }
    Some(text)
}
