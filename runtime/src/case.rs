//! The methods of `str` that change case.

use crate::host;
use crate::string::{Builder, Str, Text};
use crate::unicode::{self, CASE_IGNORABLE, CASED, LOWER, TO_FOLDED, TO_LOWER, TO_TITLE, TO_UPPER, UPPER};
use crate::writer::Writer;

const CAPITAL_SIGMA: u32 = 'Σ' as u32;
const FINAL_SIGMA: u32 = 'ς' as u32;

#[derive(Clone, Copy)]
enum Case {
    Lower,
    Upper,
    Title,
    Folded,
    Unchanged,
}

pub(crate) fn lower(string: Str) -> Option<Str> {
    convert(string, |_, _| Case::Lower)
}

pub(crate) fn upper(string: Str) -> Option<Str> {
    convert(string, |_, _| Case::Upper)
}

pub(crate) fn casefold(string: Str) -> Option<Str> {
    convert(string, |_, _| Case::Folded)
}

pub(crate) fn capitalize(string: Str) -> Option<Str> {
    convert(string, |_, index| if index == 0 { Case::Title } else { Case::Lower })
}

pub(crate) fn title(string: Str) -> Option<Str> {
    convert(string, |text, index| {
        if index > 0 && unicode::is(text.at(index - 1), CASED) { Case::Lower } else { Case::Title }
    })
}

pub(crate) fn swapcase(string: Str) -> Option<Str> {
    convert(string, |text, index| match unicode::classes(text.at(index)) & (LOWER | UPPER) {
        UPPER => Case::Lower,
        LOWER => Case::Upper,
        _ => Case::Unchanged,
    })
}

fn convert(string: Str, case_at: impl Fn(Text, usize) -> Case) -> Option<Str> {
    let text = string.text();
    if let Some(bytes) = text.as_ascii() {
        let mut builder = Builder::new(bytes.len(), 1)?;
        for (index, (slot, byte)) in builder.next(bytes.len()).iter_mut().zip(bytes).enumerate() {
            *slot = of_ascii(*byte, case_at(text, index));
        }
        return Some(builder.finish());
    }
    host::charge(text.len());
    Str::written_by(|out| (0..text.len()).for_each(|index| write(out, text, index, case_at(text, index))))
}

fn of_ascii(byte: u8, case: Case) -> u8 {
    match case {
        Case::Lower | Case::Folded => byte.to_ascii_lowercase(),
        Case::Upper | Case::Title => byte.to_ascii_uppercase(),
        Case::Unchanged => byte,
    }
}

fn write(out: &mut Writer, text: Text, index: usize, case: Case) {
    let code = text.at(index);
    let mapping = match case {
        _ if code < 0x80 => return out.code(of_ascii(code as u8, case).into()),
        Case::Lower if code == CAPITAL_SIGMA && ends_word(text, index) => return out.code(FINAL_SIGMA),
        Case::Lower => &TO_LOWER,
        Case::Upper => &TO_UPPER,
        Case::Title => &TO_TITLE,
        Case::Folded => &TO_FOLDED,
        Case::Unchanged => return out.code(code),
    };
    mapping.apply(code).for_each(|code| out.code(code));
}

fn ends_word(text: Text, index: usize) -> bool {
    starts_cased(text.slice(0, index).code_points().rev())
        && !starts_cased(text.slice(index + 1, text.len()).code_points())
}

fn starts_cased(mut codes: impl Iterator<Item = u32>) -> bool {
    codes.find(|&code| !unicode::is(code, CASE_IGNORABLE)).is_some_and(|code| unicode::is(code, CASED))
}
