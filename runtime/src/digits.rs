//! The decimal digits of a float, correctly rounded with ties to even; and Python's `round`, which rests on them.

use alloc::format;
use alloc::string::String;

use crate::repr;

/// No float has more significant digits, or more after its point. Any further ones are zeros.
const MOST_SIGNIFICANT: usize = 767;
const MOST_DECIMALS: usize = 1074;

/// From here on every float is a whole number.
const FIRST_WITHOUT_FRACTION: f64 = (1u64 << 52) as f64;

/// The magnitude of a finite float, as `0.digits * 10 ** point`.
pub(crate) struct Digits {
    /// With no zero at either end, so zero has none.
    pub(crate) digits: String,
    /// 1 for zero.
    pub(crate) point: i64,
}

impl Digits {
    /// The fewest that read back as `value`.
    pub(crate) fn shortest(value: f64) -> Self {
        Self::read(repr::shortest(value.abs()).as_str().into())
    }

    /// `count` must be positive.
    pub(crate) fn significant(value: f64, count: usize) -> Self {
        Self::read(format!("{:.*e}", count.min(MOST_SIGNIFICANT) - 1, value.abs()))
    }

    pub(crate) fn with_decimals(value: f64, count: usize) -> Self {
        Self::read(format!("{:.*}", count.min(MOST_DECIMALS), value.abs()))
    }

    /// Takes Rust's plain or scientific notation.
    fn read(mut text: String) -> Self {
        let length = text.find('e').unwrap_or(text.len());
        let exponent: i64 = text.get(length + 1..).and_then(|exponent| exponent.parse().ok()).unwrap_or(0);
        text.truncate(length);
        let whole = text.find('.').unwrap_or(length);
        text.retain(|character| character != '.');
        text.truncate(text.trim_end_matches('0').len());
        let zeros = text.len() - text.trim_start_matches('0').len();
        text.drain(..zeros);
        let point = if text.is_empty() { 1 } else { whole as i64 - zeros as i64 + exponent };
        Self { digits: text, point }
    }

    fn value(&self) -> f64 {
        format!("0.{}e{}", self.digits, self.point).parse().unwrap_or_default()
    }
}

pub(crate) fn round(value: f64, decimals: i64) -> f64 {
    let magnitude = value.abs();
    let rounded = match decimals {
        _ if !value.is_finite() => magnitude,
        0.. if magnitude >= FIRST_WITHOUT_FRACTION => magnitude,
        // The sum has no room for a fraction, so the addition rounds.
        0 => magnitude + FIRST_WITHOUT_FRACTION - FIRST_WITHOUT_FRACTION,
        1.. => Digits::with_decimals(value, decimals as usize).value(),
        ..0 => round_before_point(magnitude, decimals),
    };
    rounded.copysign(value)
}

fn round_before_point(magnitude: f64, decimals: i64) -> f64 {
    if magnitude < 1.0 {
        return 0.0;
    }
    let exact = Digits::with_decimals(magnitude, f64::MANTISSA_DIGITS as usize);
    match exact.point + decimals {
        kept @ 1.. => Digits::significant(magnitude, kept as usize).value(),
        0 if exact.digits.as_str() > "5" => Digits { digits: "1".into(), point: exact.point + 1 }.value(),
        _ => 0.0,
    }
}
