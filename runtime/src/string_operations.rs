//! Python's operations on strings.

use crate::string::{Builder, Str, Text};

pub(crate) fn concat(left: Str, right: Str) -> Option<Str> {
    join_all(Str::empty(), &[left, right])
}

pub(crate) fn equal(left: Str, right: Str) -> i64 {
    // Equal strings have equal widths, since both are the narrowest.
    (left.as_raw() == right.as_raw() || left.text() == right.text()).into()
}

pub(crate) fn compare(left: Str, right: Str) -> i64 {
    match (left.text(), right.text()) {
        (Text::Narrow(left), Text::Narrow(right)) => left.cmp(right) as i64,
        (left, right) => left.code_points().cmp(right.code_points()) as i64,
    }
}

pub(crate) fn char_at(string: Str, index: i64) -> i64 {
    let text = string.text();
    if (0..text.len() as i64).contains(&index) { text.at(index as usize).into() } else { -1 }
}

pub(crate) fn from_char(code: i64) -> Option<Str> {
    let code = if (0..=char::MAX as i64).contains(&code) { code as u32 } else { 0xfffd };
    Str::from_text(Text::Wide(&[code]))
}

pub(crate) fn slice(string: Str, start: i64, stop: i64) -> Option<Str> {
    let text = string.text();
    let stop = position(stop, text).min(text.len());
    let start = position(start, text).min(stop);
    if stop - start == text.len() { Some(string) } else { Str::from_text(text.slice(start, stop)) }
}

pub(crate) fn repeat(string: Str, count: i64) -> Option<Str> {
    let text = string.text();
    if count <= 0 || text.len() == 0 {
        return Some(Str::empty());
    }
    let mut builder = Builder::new(text.len().saturating_mul(count as usize), text.width())?;
    (0..count).for_each(|_| builder.push(text));
    Some(builder.finish())
}

pub(crate) fn find(string: Str, needle: Str, start: i64) -> i64 {
    let (text, needle) = (string.text(), needle.text());
    let start = position(start, text);
    if start > text.len() || needle.len() > text.len() - start || needle.width() > text.width() {
        return -1;
    }
    let found = match (text.slice(start, text.len()), needle) {
        (Text::Narrow(text), Text::Narrow(needle)) => search(text, needle),
        (Text::Medium(text), Text::Narrow(needle)) => search(text, needle),
        (Text::Medium(text), Text::Medium(needle)) => search(text, needle),
        (Text::Wide(text), Text::Narrow(needle)) => search(text, needle),
        (Text::Wide(text), Text::Medium(needle)) => search(text, needle),
        (Text::Wide(text), Text::Wide(needle)) => search(text, needle),
        _ => None,
    };
    found.map_or(-1, |index| (start + index) as i64)
}

/// Rabin and Karp's search, which stays linear on repetitive text. The needle is no longer than the text.
fn search<Unit: Copy + Into<u32>, Needle: Copy + Into<u32>>(
    text: &[Unit],
    needle: &[Needle],
) -> Option<usize> {
    const BASE: u64 = 0x9e37_79b9_7f4a_7c15;
    let extend = |hash: u64, code: u32| hash.wrapping_mul(BASE).wrapping_add(code.into());
    let wanted = needle.iter().fold(0, |hash, &unit| extend(hash, unit.into()));
    let leaving_weight = needle.iter().fold(1, |weight, _| extend(weight, 0));
    let mut hash = text[..needle.len()].iter().fold(0, |hash, &unit| extend(hash, unit.into()));
    let mut index = 0;
    while hash != wanted || needle.iter().zip(&text[index..]).any(|(&a, &b)| a.into() != b.into()) {
        let entering = (*text.get(index + needle.len())?).into();
        hash = extend(hash, entering).wrapping_sub(leaving_weight.wrapping_mul(text[index].into().into()));
        index += 1;
    }
    Some(index)
}

/// # Safety
///
/// If `count` is positive, `parts` must point to that many strings.
pub(crate) unsafe fn join(separator: Str, parts: *const Str, count: i64) -> Option<Str> {
    if count <= 0 {
        return Some(Str::empty());
    }
    // SAFETY: the caller's promise.
    join_all(separator, unsafe { core::slice::from_raw_parts(parts, count as usize) })
}

#[inline]
fn join_all(separator: Str, parts: &[Str]) -> Option<Str> {
    let separator = separator.text();
    if let [only] = parts {
        return Some(*only);
    }
    let (mut length, mut width) = (separator.len().saturating_mul(parts.len() - 1), separator.width());
    for part in parts {
        length = length.saturating_add(part.text().len());
        width = width.max(part.text().width());
    }
    let mut builder = Builder::new(length, width)?;
    for (index, part) in parts.iter().enumerate() {
        if index > 0 && separator.len() > 0 {
            builder.push(separator);
        }
        builder.push(part.text());
    }
    Some(builder.finish())
}

/// Resolves an index that may count from the end. The result may lie past the end.
fn position(index: i64, text: Text) -> usize {
    if index < 0 { (index + text.len() as i64).max(0) as usize } else { index as usize }
}
