//! Python's operators on strings, and the methods that only rearrange them.

use crate::string::{Builder, Str, Text};
use crate::{host, short};

pub(crate) fn concat(left: Str, right: Str) -> Option<Str> {
    join_all(Str::empty(), &[left, right])
}

/// # Safety
///
/// Unless `is_own` is 0, `left` must be a result of this function that nothing uses after the call, and not `right`.
pub(crate) unsafe fn append(left: Str, right: Str, is_own: i64) -> Option<Str> {
    let (length, width) =
        (left.length().saturating_add(right.length()), left.text().width().max(right.text().width()));
    // SAFETY: the caller's promise.
    let mut builder = match (is_own != 0).then(|| unsafe { Builder::resume(left, length, width) }).flatten() {
        Some(resumed) => {
            host::charge(right.length());
            resumed
        }
        None => {
            let mut builder = Builder::with_room(length, width)?;
            builder.push(left.text());
            builder
        }
    };
    builder.push(right.text());
    Some(builder.finish())
}

pub(crate) fn equal(left: Str, right: Str) -> i64 {
    if left.as_raw() == right.as_raw() || left.length() != right.length() {
        return (left.length() == right.length()).into();
    }
    host::charge(left.length());
    // Equal strings have equal widths, since both are the narrowest.
    short::equal(left.as_bytes(), right.as_bytes()).into()
}

pub(crate) fn compare(left: Str, right: Str) -> i64 {
    host::charge(left.length().min(right.length()));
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
    let stop = text.position(stop).min(text.len());
    string.substring(text.position(start).min(stop), stop)
}

pub(crate) fn stride(string: Str, start: i64, stop: i64, step: i64) -> Option<Str> {
    let text = string.text();
    let (length, is_backward) = (text.len() as i64, i64::from(step < 0));
    let [start, stop] = [start, stop].map(|index| {
        if index < 0 { index + length } else { index }.clamp(-is_backward, length - is_backward)
    });
    let distance = ((stop - start) * step.signum()).max(0).unsigned_abs();
    let count = distance.div_ceil(step.unsigned_abs().max(1)) as i64;
    host::charge(count as usize);
    Str::written_by(|out| (0..count).for_each(|index| out.code(text.at((start + index * step) as usize))))
}

pub(crate) fn repeat(string: Str, count: i64) -> Option<Str> {
    let text = string.text();
    if count <= 0 || text.len() == 0 {
        return Some(Str::empty());
    }
    let mut builder = Builder::new(text.len().saturating_mul(count as usize), text.width())?;
    builder.repeat(text, count as usize);
    Some(builder.finish())
}

pub(crate) fn expand_tabs(string: Str, size: i64) -> Option<Str> {
    host::charge(string.length());
    let size = size.max(0) as usize;
    Str::written_by(|out| {
        // Counted from the last tab stop that a tab led to.
        let mut column = 0usize;
        for code in string.code_points() {
            if code == '\t' as u32 {
                out.repeat(Text::Narrow(b" "), size - column.checked_rem(size).unwrap_or(0));
            } else {
                out.code(code);
            }
            column = if matches!(char::from_u32(code), Some('\t' | '\n' | '\r')) { 0 } else { column + 1 };
        }
    })
}

/// # Safety
///
/// If `count` is positive, `parts` must point to that many strings.
pub(crate) unsafe fn join(separator: Str, parts: *const Str, count: i64) -> Option<Str> {
    if count <= 0 {
        return Some(Str::empty());
    }
    host::charge(count as usize * size_of::<Str>());
    // SAFETY: the caller's promise.
    join_all(separator, unsafe { core::slice::from_raw_parts(parts, count as usize) })
}

#[inline(always)]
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
