//! What Unicode says of one code point: its classes, its value as a digit, and its other cases.

mod tables;

pub(crate) use tables::*;

pub(crate) const CASED: u16 = LOWER | UPPER | TITLE;

/// The classes that a code point is in, a bit for each.
#[inline]
pub(crate) fn classes(code: u32) -> u16 {
    match LATIN_1_CLASSES.get(code as usize) {
        Some(&classes) => classes,
        None => RUN_CLASSES[RUN_STARTS.partition_point(|&start| start <= code) - 1],
    }
}

/// Whether a code point is in any of the `wanted` classes.
#[inline]
pub(crate) fn is(code: u32, wanted: u16) -> bool {
    classes(code) & wanted != 0
}

/// The value of a decimal digit of any script.
pub(crate) fn decimal_value(code: u32) -> Option<u32> {
    let zero = DECIMAL_ZEROS.iter().take_while(|&&zero| zero <= code).last()?;
    Some(code - zero).filter(|&value| value < 10)
}

/// A change of case. Both tables are sorted, and a code point that is in neither stays as it is.
pub(crate) struct CaseMapping {
    /// The first and last code point of a run, the stride between its members, and what is added to each.
    runs: &'static [(u32, u32, u32, i32)],
    /// The code points that become two or three. A zero fills the third place.
    expansions: &'static [(u32, [u32; 3])],
}

impl CaseMapping {
    pub(crate) fn apply(&self, code: u32) -> impl Iterator<Item = u32> {
        let (codes, count) = match self.expansions.binary_search_by_key(&code, |&(code, _)| code) {
            Ok(index) => (self.expansions[index].1, if self.expansions[index].1[2] == 0 { 2 } else { 3 }),
            Err(_) => ([self.apply_runs(code), 0, 0], 1),
        };
        codes.into_iter().take(count)
    }

    fn apply_runs(&self, code: u32) -> u32 {
        match self.runs.get(self.runs.partition_point(|&(_, last, ..)| last < code)) {
            Some(&(first, _, stride, offset)) if code >= first && (code - first).is_multiple_of(stride) => {
                code.wrapping_add_signed(offset)
            }
            _ => code,
        }
    }
}
