//! Crochemore and Perrin's two-way search, which takes linear time on any text and needs no table.
//!
//! Text and needle are given as a length and a function of the index, so that reading both from the end searches
//! backwards.

use core::cmp::Ordering;

/// Where the needle first occurs. It must be no longer than the text.
pub(crate) fn find(
    (text_length, text): (usize, impl Fn(usize) -> u32),
    (length, needle): (usize, impl Fn(usize) -> u32),
) -> Option<usize> {
    if length == 0 {
        return Some(0);
    }
    let (cut, period) = maximal_suffix(length, &needle, Ordering::Less).max(maximal_suffix(
        length,
        &needle,
        Ordering::Greater,
    ));
    let is_periodic = (0..cut).all(|index| needle(index) == needle(period + index));
    let shift = if is_periodic { period } else { cut.max(length - cut) + 1 };
    let (pivot, mut start) = (needle(cut), 0);
    loop {
        start = (start..text_length - length + 1).find(|start| text(start + cut) == pivot)?;
        let differs = |index: &usize| needle(*index) != text(start + index);
        start += match (cut + 1..length).find(differs) {
            Some(index) => index - cut + 1,
            None if (0..cut).rfind(differs).is_some() => shift,
            None => return Some(start),
        };
    }
}

/// Where the suffix starts that is greatest if `lesser` means less, and its period.
fn maximal_suffix(length: usize, needle: impl Fn(usize) -> u32, lesser: Ordering) -> (usize, usize) {
    let (mut start, mut rival, mut offset, mut period) = (0, 1, 0, 1);
    while rival + offset < length {
        match needle(rival + offset).cmp(&needle(start + offset)) {
            Ordering::Equal if offset + 1 < period => offset += 1,
            Ordering::Equal => (rival, offset) = (rival + period, 0),
            order if order == lesser => {
                (rival, offset) = (rival + offset + 1, 0);
                period = rival - start;
            }
            _ => (start, rival, offset, period) = (rival, rival + 1, 0, 1),
        }
    }
    (start, period)
}
