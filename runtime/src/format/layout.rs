//! Pads a formatted value to its width, and groups a number's digits.

use super::spec::{Align, Spec};
use crate::string::{Str, Text};
use crate::writer::Writer;

pub(super) fn text(text: Text, spec: &Spec) -> Option<Str> {
    Str::written_by(|out| padded(out, spec, text.len(), |_| {}, |out| out.text(text)))
}

/// The parts of a number, in order. All are ASCII.
#[derive(Default)]
pub(super) struct Number<'a> {
    pub is_negative: bool,
    pub prefix: &'a [u8],
    /// The digits that are grouped. An infinity and a NaN have none.
    pub whole: &'a [u8],
    /// The point and the digits after it.
    pub fraction: &'a [u8],
    /// A count, as a precision may ask for more than there is memory for.
    pub zeros: usize,
    pub suffix: &'a [u8],
}

impl Number<'_> {
    pub(super) fn lay_out(&self, spec: &Spec) -> Option<Str> {
        let sign = if self.is_negative { Some(b'-') } else { spec.sign.filter(|&sign| sign != b'-') };
        let lead = sign.as_slice().len() + self.prefix.len();
        let others = lead + self.fraction.len() + self.zeros + self.suffix.len();
        let groups = spec.separator.filter(|_| !self.whole.is_empty()).map(|separator| {
            // Zeros that pad the digits are grouped with them.
            let pads_digits = spec.align == Align::AfterSign && spec.fill == '0' as u32;
            let size = if b"boxX".contains(&spec.presentation) { 4 } else { 3 };
            let room = if pads_digits { spec.width.saturating_sub(others) } else { 0 };
            let digits = self.whole.len().max(room - room.saturating_sub(1) / (size + 1));
            Groups { separator, size, digits }
        });
        let length = others + groups.as_ref().map_or(self.whole.len(), Groups::length);
        let write_lead = |out: &mut Writer| {
            out.ascii(sign.as_slice());
            out.ascii(self.prefix);
        };
        let write_rest = |out: &mut Writer| {
            match &groups {
                Some(groups) => groups.write(out, self.whole),
                None => out.ascii(self.whole),
            }
            out.ascii(self.fraction);
            out.repeat(Text::Narrow(b"0"), self.zeros);
            out.ascii(self.suffix);
        };
        Str::written_by(|out| padded(out, spec, length, write_lead, write_rest))
    }
}

struct Groups {
    separator: u8,
    size: usize,
    /// How many there are, with the zeros in front.
    digits: usize,
}

impl Groups {
    fn length(&self) -> usize {
        self.digits + (self.digits - 1) / self.size
    }

    fn write(&self, out: &mut Writer, whole: &[u8]) {
        let mut left = self.digits;
        while left > 0 {
            if left < self.digits && left.is_multiple_of(self.size) {
                // Whole groups of zeros go at once, as a width may ask for more than there is memory for.
                let blank = left.saturating_sub(whole.len()) / self.size;
                out.repeat(Text::Narrow(&[self.separator, b'0', b'0', b'0', b'0'][..=self.size]), blank);
                out.ascii(&[self.separator]);
                left -= blank * self.size;
            }
            out.code(whole.len().checked_sub(left).map_or(b'0', |index| whole[index]).into());
            left -= 1;
        }
    }
}

/// `length` is that of what `lead` and `rest` write together.
fn padded(
    out: &mut Writer,
    spec: &Spec,
    length: usize,
    lead: impl Fn(&mut Writer),
    rest: impl Fn(&mut Writer),
) {
    let (fill, padding) = ([spec.fill], spec.width.saturating_sub(length));
    let (before, between) = match spec.align {
        Align::Left => (0, 0),
        Align::Right => (padding, 0),
        Align::Center => (padding / 2, 0),
        Align::AfterSign => (0, padding),
    };
    out.repeat(Text::Wide(&fill), before);
    lead(out);
    out.repeat(Text::Wide(&fill), between);
    rest(out);
    out.repeat(Text::Wide(&fill), padding - before - between);
}
