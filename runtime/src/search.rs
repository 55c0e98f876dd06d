//! The methods of `str` that look for one string in another.

use crate::string::{Str, Text};
use crate::{host, two_way};

pub(crate) fn find(string: Str, needle: Str, start: i64, stop: i64) -> i64 {
    let Some((offset, text)) = window(string.text(), needle.length(), start, stop) else { return -1 };
    let found = first(text, needle.text());
    host::charge(found.map_or(text.len(), |index| index + needle.length()));
    found.map_or(-1, |index| (offset + index) as i64)
}

pub(crate) fn rfind(string: Str, needle: Str, start: i64, stop: i64) -> i64 {
    let Some((offset, text)) = window(string.text(), needle.length(), start, stop) else { return -1 };
    let found = last(text, needle.text());
    host::charge(text.len() - found.unwrap_or(0));
    found.map_or(-1, |index| (offset + index) as i64)
}

pub(crate) fn count(string: Str, needle: Str, start: i64, stop: i64) -> i64 {
    let Some((_, text)) = window(string.text(), needle.length(), start, stop) else { return 0 };
    host::charge(text.len());
    occurrences(text, needle.text()).count() as i64
}

pub(crate) fn starts_with(string: Str, prefix: Str, start: i64, stop: i64) -> i64 {
    let window = window(string.text(), prefix.length(), start, stop);
    window.is_some_and(|(_, text)| is_same(text.slice(0, prefix.length()), prefix.text())).into()
}

pub(crate) fn ends_with(string: Str, suffix: Str, start: i64, stop: i64) -> i64 {
    let window = window(string.text(), suffix.length(), start, stop);
    window
        .is_some_and(|(_, text)| is_same(text.slice(text.len() - suffix.length(), text.len()), suffix.text()))
        .into()
}

pub(crate) fn replace(string: Str, old: Str, new: Str, count: i64) -> Option<Str> {
    let (text, old, new) = (string.text(), old.text(), new.text());
    host::charge(text.len());
    let places = || occurrences(text, old).take(usize::try_from(count).unwrap_or(usize::MAX));
    if places().next().is_none() {
        return Some(string);
    }
    Str::written_by(|out| {
        let mut copied = 0;
        for place in places() {
            out.text(text.slice(copied, place));
            out.text(new);
            copied = place + old.len();
        }
        out.text(text.slice(copied, text.len()));
    })
}

/// The offset and text of `text[start:stop]`, if it has `room`. Past the end there is none even for nothing.
fn window(text: Text, room: usize, start: i64, stop: i64) -> Option<(usize, Text)> {
    let (start, stop) = (text.position(start), text.position(stop).min(text.len()));
    (stop.checked_sub(start)? >= room).then(|| (start, text.slice(start, stop)))
}

fn is_same(left: Text, right: Text) -> bool {
    host::charge(left.len());
    if left.width() == right.width() { left == right } else { left.code_points().eq(right.code_points()) }
}

/// Where the needle occurs, without overlaps.
fn occurrences(text: Text, needle: Text) -> impl Iterator<Item = usize> {
    let mut start = 0;
    core::iter::from_fn(move || {
        if start + needle.len() > text.len() {
            return None;
        }
        let place = start + first(text.slice(start, text.len()), needle)?;
        start = place + needle.len().max(1);
        Some(place)
    })
}

/// This and `last` take a needle that is no longer than the text.
fn first(text: Text, needle: Text) -> Option<usize> {
    match (text, needle) {
        (Text::Narrow(text), Text::Narrow([wanted])) => text.iter().position(|unit| unit == wanted),
        (Text::Narrow(text), Text::Narrow(needle)) => two_way::find(
            (text.len(), |index| text[index].into()),
            (needle.len(), |index| needle[index].into()),
        ),
        _ => two_way::find((text.len(), |index| text.at(index)), (needle.len(), |index| needle.at(index))),
    }
}

fn last(text: Text, needle: Text) -> Option<usize> {
    fn reversed(text: Text) -> (usize, impl Fn(usize) -> u32) {
        (text.len(), move |index| text.at(text.len() - 1 - index))
    }
    two_way::find(reversed(text), reversed(needle)).map(|index| text.len() - needle.len() - index)
}
