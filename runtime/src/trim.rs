//! The methods of `str` that cut it at spaces, line breaks or given characters.

use alloc::vec;

use crate::host;
use crate::string::Str;
use crate::unicode::{self, LINE_BREAK, SPACE};

/// Up to here, looking through the characters to strip is quicker than making a table of them.
const FEW_CHARACTERS: usize = 16;

pub(crate) fn strip_spaces(string: Str, left: i64, right: i64) -> Option<Str> {
    strip_where(string, left, right, |code| unicode::is(code, SPACE))
}

pub(crate) fn strip(string: Str, characters: Str, left: i64, right: i64) -> Option<Str> {
    if characters.length() <= FEW_CHARACTERS {
        return strip_where(string, left, right, |code| characters.code_points().any(|each| each == code));
    }
    let mut table = vec![0u8; characters.code_points().max().unwrap_or(0) as usize / 8 + 1];
    host::charge(characters.length() + table.len());
    characters.code_points().for_each(|code| table[code as usize / 8] |= 1 << (code % 8));
    strip_where(string, left, right, |code| {
        table.get(code as usize / 8).is_some_and(|bits| bits & 1 << (code % 8) != 0)
    })
}

fn strip_where(string: Str, left: i64, right: i64, is_stripped: impl Fn(u32) -> bool) -> Option<Str> {
    let text = string.text();
    let start = if left == 0 { 0 } else { text.count_leading(&is_stripped) };
    let trailing = if right == 0 { 0 } else { text.slice(start, text.len()).count_trailing(&is_stripped) };
    string.substring(start, text.len() - trailing)
}

pub(crate) fn skip(string: Str, start: i64, spaces: i64) -> i64 {
    skip_while(string, start, |code| unicode::is(code, SPACE) == (spaces != 0))
}

pub(crate) fn skip_back(string: Str, stop: i64, spaces: i64) -> i64 {
    let text = string.text();
    let before = text.slice(0, text.position(stop).min(text.len()));
    (before.len() - before.count_trailing(|code| unicode::is(code, SPACE) == (spaces != 0))) as i64
}

pub(crate) fn line_end(string: Str, start: i64) -> i64 {
    skip_while(string, start, |code| !unicode::is(code, LINE_BREAK))
}

fn skip_while(string: Str, start: i64, holds: impl Fn(u32) -> bool) -> i64 {
    let text = string.text();
    let start = text.position(start).min(text.len());
    (start + text.slice(start, text.len()).count_leading(holds)) as i64
}
