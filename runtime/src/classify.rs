//! The methods of `str` that ask what kind of characters it has.

use crate::string::{Str, Text};
use crate::unicode::{
    self, ALPHA, CASED, DECIMAL, DIGIT, IDENTIFIER_PART, IDENTIFIER_START, LOWER, NUMERIC, PRINTABLE, SPACE,
    TITLE, UPPER,
};

/// Whether the string is not empty, and each code point is in one of the `CLASSES`.
fn consists_of<const CLASSES: u16>(string: Str) -> i64 {
    (string.length() > 0 && all(string.text(), |code| unicode::is(code, CLASSES))).into()
}

fn all(text: Text, holds: impl FnMut(u32) -> bool) -> bool {
    text.count_leading(holds) == text.len()
}

pub(crate) fn is_alpha(string: Str) -> i64 {
    consists_of::<ALPHA>(string)
}

pub(crate) fn is_alnum(string: Str) -> i64 {
    consists_of::<{ ALPHA | DECIMAL | DIGIT | NUMERIC }>(string)
}

pub(crate) fn is_decimal(string: Str) -> i64 {
    consists_of::<DECIMAL>(string)
}

pub(crate) fn is_digit(string: Str) -> i64 {
    consists_of::<DIGIT>(string)
}

pub(crate) fn is_numeric(string: Str) -> i64 {
    consists_of::<NUMERIC>(string)
}

pub(crate) fn is_space(string: Str) -> i64 {
    consists_of::<SPACE>(string)
}

pub(crate) fn is_printable(string: Str) -> i64 {
    all(string.text(), |code| unicode::is(code, PRINTABLE)).into()
}

pub(crate) fn is_ascii(string: Str) -> i64 {
    all(string.text(), |code| code < 0x80).into()
}

pub(crate) fn is_identifier(string: Str) -> i64 {
    let starts_well = string.code_points().next().is_some_and(|code| unicode::is(code, IDENTIFIER_START));
    (starts_well && all(string.text(), |code| unicode::is(code, IDENTIFIER_PART))).into()
}

pub(crate) fn is_lower(string: Str) -> i64 {
    has_cases(string, |_| LOWER)
}

pub(crate) fn is_upper(string: Str) -> i64 {
    has_cases(string, |_| UPPER)
}

pub(crate) fn is_title(string: Str) -> i64 {
    has_cases(string, |follows_cased| if follows_cased { LOWER } else { UPPER | TITLE })
}

/// Whether some code point is cased, and each such has a case that is `allowed` in its place.
fn has_cases(string: Str, allowed: impl Fn(bool) -> u16) -> i64 {
    let (mut follows_cased, mut has_cased) = (false, false);
    let all_fit = all(string.text(), |code| {
        let case = unicode::classes(code) & CASED;
        let fits = case & !allowed(follows_cased) == 0;
        follows_cased = case != 0;
        has_cased |= follows_cased;
        fits
    });
    (all_fit && has_cased).into()
}
