//! Python's `format(value, spec)` for strings and numbers.
//!
//! An invalid specification gives the empty string, and [`error`] says what is wrong with it.

mod float;
mod layout;
mod spec;

use crate::host;
use crate::repr::Ascii;
use crate::string::{Str, Text};
use crate::writer::Writer;
use layout::Number;
use spec::{Problem, Spec, Subject};

pub(crate) fn string(value: Str, spec: Str) -> Option<Str> {
    with_spec(spec, Subject::String, |spec| {
        let length = value.length().min(spec.precision.unwrap_or(usize::MAX));
        if spec.width <= length {
            return value.substring(0, length);
        }
        layout::text(value.text().slice(0, length), spec)
    })
}

pub(crate) fn integer(value: i64, spec: Str) -> Option<Str> {
    any_integer(value.into(), spec)
}

pub(crate) fn unsigned(bits: i64, spec: Str) -> Option<Str> {
    any_integer(bits.cast_unsigned().into(), spec)
}

fn any_integer(value: i128, spec: Str) -> Option<Str> {
    with_spec(spec, Subject::Integer, |spec| match spec.presentation {
        b'c' if (0..=char::MAX as i128).contains(&value) => layout::text(Text::Wide(&[value as u32]), spec),
        b'c' => Some(Str::empty()),
        _ if spec.is_for_floats() => {
            float::format((value.unsigned_abs() as u64 as f64).copysign(value.signum() as i8 as f64), spec)
        }
        _ => whole_number(value, spec),
    })
}

pub(crate) fn float(value: f64, spec: Str) -> Option<Str> {
    with_spec(spec, Subject::Float, |spec| float::format(value, spec))
}

pub(crate) fn error(spec: Str, type_name: Str) -> Option<Str> {
    let subject = match type_name.text() {
        Text::Narrow(b"str") => Subject::String,
        Text::Narrow(b"float") => Subject::Float,
        _ => Subject::Integer,
    };
    host::charge(spec.length());
    let Err(problem) = Spec::parse(spec.text(), subject) else { return Some(Str::empty()) };
    let write_type = |out: &mut Writer| {
        out.ascii(b"' for object of type '");
        out.text(type_name.text());
        out.ascii(b"'");
    };
    Str::written_by(|out| match problem {
        Problem::Said(message) => out.ascii(message.as_bytes()),
        Problem::Malformed => {
            out.ascii(b"Invalid format specifier '");
            out.text(spec.text());
            write_type(out);
        }
        Problem::UnknownType(presentation) => {
            out.ascii(b"Unknown format code '");
            out.ascii(spelling(presentation).as_bytes());
            write_type(out);
        }
        Problem::Ungroupable { separator, presentation } => {
            let presentation = spelling(presentation);
            for part in [b"Cannot specify '", &[separator][..], b"' with '", presentation.as_bytes(), b"'."] {
                out.ascii(part);
            }
        }
    })
}

/// How a message shows a presentation type.
fn spelling(code: u32) -> Ascii {
    match code {
        0x21..0x80 => Ascii::new(format_args!("{}", code as u8 as char)),
        _ => Ascii::new(format_args!("\\x{code:x}")),
    }
}

fn with_spec(spec: Str, subject: Subject, format: impl FnOnce(&Spec) -> Option<Str>) -> Option<Str> {
    host::charge(spec.length());
    Spec::parse(spec.text(), subject).map_or(Some(Str::empty()), |spec| format(&spec))
}

fn whole_number(value: i128, spec: &Spec) -> Option<Str> {
    let magnitude = value.unsigned_abs() as u64;
    let (prefix, digits) = match spec.presentation {
        b'b' => ("0b", Ascii::new(format_args!("{magnitude:b}"))),
        b'o' => ("0o", Ascii::new(format_args!("{magnitude:o}"))),
        b'x' => ("0x", Ascii::new(format_args!("{magnitude:x}"))),
        b'X' => ("0X", Ascii::new(format_args!("{magnitude:X}"))),
        _ => ("", Ascii::new(format_args!("{magnitude}"))),
    };
    let prefix = if spec.is_alternate { prefix } else { "" }.as_bytes();
    Number { is_negative: value < 0, prefix, whole: digits.as_bytes(), ..Number::default() }.lay_out(spec)
}
