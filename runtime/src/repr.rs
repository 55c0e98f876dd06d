//! Numbers and strings as CPython's `repr` spells them.

use core::fmt::{self, Write};

use crate::host;
use crate::string::{Str, Text};
use crate::unicode::{self, PRINTABLE};

/// A short piece of ASCII, kept on the stack. Any escape fits, any float's `repr`, and any integer's digits.
pub(crate) struct Ascii {
    bytes: [u8; u64::BITS as usize],
    length: usize,
}

impl Default for Ascii {
    fn default() -> Self {
        Self { bytes: [0; _], length: 0 }
    }
}

impl Ascii {
    pub(crate) fn new(arguments: fmt::Arguments) -> Self {
        let mut text = Self::default();
        // Writing to an `Ascii` never fails.
        let _ = text.write_fmt(arguments);
        text
    }

    fn push(&mut self, bytes: &[u8]) {
        self.bytes[self.length..][..bytes.len()].copy_from_slice(bytes);
        self.length += bytes.len();
    }

    pub(crate) fn as_bytes(&self) -> &[u8] {
        &self.bytes[..self.length]
    }

    pub(crate) fn as_str(&self) -> &str {
        core::str::from_utf8(self.as_bytes()).unwrap_or_default()
    }
}

impl Write for Ascii {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.push(text.as_bytes());
        Ok(())
    }
}

pub(crate) fn integer(value: i64) -> Ascii {
    Ascii::new(format_args!("{value}"))
}

pub(crate) fn float(value: f64) -> Ascii {
    let mut text = Ascii::default();
    if value.is_sign_negative() && !value.is_nan() {
        text.push(b"-");
    }
    if !value.is_finite() {
        text.push(if value.is_nan() { b"nan" } else { b"inf" });
        return text;
    }
    let scientific = shortest(value.abs());
    let (mantissa, exponent) = scientific.as_str().split_once('e').unwrap_or_default();
    let (first, rest) = (&mantissa.as_bytes()[..1], mantissa.as_bytes().get(2..).unwrap_or_default());
    let zeros = |count: usize| &b"000000000000000"[..count];
    match exponent.parse::<i32>().unwrap_or_default() {
        exponent @ -4..0 => {
            [b"0.", zeros((-exponent - 1) as usize), first, rest].iter().for_each(|part| text.push(part));
        }
        exponent @ 0..16 => {
            let parts = match rest.split_at_checked(exponent as usize) {
                Some((whole, fraction @ [_, ..])) => [first, whole, b".", fraction],
                _ => [first, rest, zeros(exponent as usize - rest.len()), b".0"],
            };
            parts.iter().for_each(|part| text.push(part));
        }
        exponent => text.push(Ascii::new(format_args!("{mantissa}e{exponent:+03}")).as_bytes()),
    }
    text
}

pub(crate) fn str_from_f32(value: f64) -> Option<Str> {
    Str::from_text(Text::Narrow(Ascii::new(format_args!("{:e}", value as f32)).as_bytes()))
}

/// The fewest digits that read back as `value`, in Rust's scientific notation.
pub(crate) fn shortest(value: f64) -> Ascii {
    let text = Ascii::new(format_args!("{value:e}"));
    // Midway between two candidates Rust rounds up, and CPython to even. Only a value with a short exact
    // expansion can be midway, and only when nearly all of a float's digits are needed.
    let decimals = text.as_str().find('e').unwrap_or_default().saturating_sub(2);
    let lowest_bit =
        (value.to_bits() >> 52) as i32 - 1075 + (value.to_bits() | 1 << 52).trailing_zeros() as i32;
    if decimals >= 15 && lowest_bit.abs() <= 25 {
        let even = Ascii::new(format_args!("{value:.decimals$e}"));
        if even.as_str().parse() == Ok(value) {
            return even;
        }
    }
    text
}

/// The backslash escape of a code point.
pub(crate) fn escape(code: u32) -> Ascii {
    match code {
        0x09 => Ascii::new(format_args!("\\t")),
        0x0a => Ascii::new(format_args!("\\n")),
        0x0d => Ascii::new(format_args!("\\r")),
        ..0x100 => Ascii::new(format_args!("\\x{code:02x}")),
        0x100..0x10000 => Ascii::new(format_args!("\\u{code:04x}")),
        _ => Ascii::new(format_args!("\\U{code:08x}")),
    }
}

pub(crate) fn str_from_i64(value: i64) -> Option<Str> {
    Str::from_text(Text::Narrow(integer(value).as_bytes()))
}

pub(crate) fn str_from_f64(value: f64) -> Option<Str> {
    Str::from_text(Text::Narrow(float(value).as_bytes()))
}

pub(crate) fn str_repr(string: Str) -> Option<Str> {
    host::charge(string.length());
    let contains = |character: char| string.code_points().any(|code| code == character as u32);
    let quote = if contains('\'') && !contains('"') { '"' } else { '\'' } as u32;
    Str::written_by(|out| {
        out.code(quote);
        for code in string.code_points() {
            if code == quote || code == '\\' as u32 {
                out.text(Text::Wide(&['\\' as u32, code]));
            } else if unicode::is(code, PRINTABLE) {
                out.code(code);
            } else {
                out.ascii(escape(code).as_bytes());
            }
        }
        out.code(quote);
    })
}

pub(crate) fn escape_non_ascii(string: Str) -> Option<Str> {
    host::charge(string.length());
    if string.text().as_ascii().is_some() {
        return Some(string);
    }
    Str::written_by(|out| {
        for code in string.code_points() {
            if code < 0x80 { out.code(code) } else { out.ascii(escape(code).as_bytes()) }
        }
    })
}
