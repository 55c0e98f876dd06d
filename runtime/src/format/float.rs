//! Chooses the digits and the notation of a formatted float.

use alloc::vec::Vec;

use super::layout::Number;
use super::spec::Spec;
use crate::Str;
use crate::digits::Digits;
use crate::repr::Ascii;

const DEFAULT_PRECISION: usize = 6;

/// With more digits than this before the point, `repr` uses an exponent.
const REPR_WHOLE_DIGITS: usize = 16;

pub(super) fn format(value: f64, spec: &Spec) -> Option<Str> {
    let (value, percent) = if spec.presentation == b'%' { (value * 100.0, "%") } else { (value, "") };
    let is_upper = spec.presentation.is_ascii_uppercase();
    if !value.is_finite() {
        let names = if value.is_nan() { ["nan", "NAN"] } else { ["inf", "INF"] };
        let name = Ascii::new(format_args!("{}{percent}", names[usize::from(is_upper)]));
        return Number { is_negative: value < 0.0, suffix: name.as_bytes(), ..Number::default() }
            .lay_out(spec);
    }
    let Notation { digits: Digits { digits, point }, has_exponent, least_decimals } = notation(value, spec);
    let (point, suffix) = if has_exponent {
        (1, Ascii::new(format_args!("{}{:+03}", if is_upper { 'E' } else { 'e' }, point - 1)))
    } else {
        (point, Ascii::new(format_args!("{percent}")))
    };
    let digit = |index: i64| usize::try_from(index).ok().and_then(|index| digits.as_bytes().get(index));
    let decimals = (digits.len() as i64 - point).max(0);
    let mut text = Vec::with_capacity(point.max(1) as usize + 1 + decimals as usize);
    text.extend((point.min(1) - 1..point).map(|index| digit(index).unwrap_or(&b'0')));
    let whole = text.len();
    if decimals.max(least_decimals) > 0 || spec.is_alternate {
        text.push(b'.');
    }
    text.extend((point..point + decimals).map(|index| digit(index).unwrap_or(&b'0')));
    Number {
        is_negative: value.is_sign_negative() && !(spec.coerces_zero && digits.is_empty()),
        prefix: b"",
        whole: &text[..whole],
        fraction: &text[whole..],
        zeros: (least_decimals - decimals).max(0) as usize,
        suffix: suffix.as_bytes(),
    }
    .lay_out(spec)
}

struct Notation {
    digits: Digits,
    has_exponent: bool,
    /// Zeros make up this many places after the point.
    least_decimals: i64,
}

fn notation(value: f64, spec: &Spec) -> Notation {
    let precision = spec.precision.unwrap_or(DEFAULT_PRECISION);
    let (digits, has_exponent) = match spec.presentation {
        b'e' | b'E' => (Digits::significant(value, precision + 1), true),
        b'f' | b'F' | b'%' => (Digits::with_decimals(value, precision), false),
        _ => return general_notation(value, spec, precision.max(1)),
    };
    Notation { digits, has_exponent, least_decimals: precision as i64 }
}

/// For `g`, `n` and the plain form, which have an exponent only if the value is large or small.
fn general_notation(value: f64, spec: &Spec, precision: usize) -> Notation {
    let is_plain = spec.presentation == 0;
    let is_repr = is_plain && spec.precision.is_none();
    let (digits, most_whole_digits) = if is_repr {
        (Digits::shortest(value), REPR_WHOLE_DIGITS)
    } else {
        // The plain form has a digit after the point, which counts towards the precision.
        (Digits::significant(value, precision), precision - usize::from(is_plain))
    };
    let has_exponent = !(-3..=most_whole_digits as i64).contains(&digits.point);
    let least_decimals = if spec.is_alternate && !is_repr {
        precision as i64 - if has_exponent { 1 } else { digits.point }
    } else {
        (is_plain && !has_exponent).into()
    };
    Notation { digits, has_exponent, least_decimals }
}
