//! The gamma function by Lanczos's approximation. The parameters and the order of operations are those that CPython's
//! results come from, and C's `tgamma` differs from them in the last digits.

use core::f64::consts::PI;

use super::{cos, exp, log, sin};
use crate::number::power;

const G: f64 = 6.024_680_040_776_73;
const LOG_PI: f64 = 1.144_729_885_849_400_2;

/// The series as one fraction: the coefficients above and below the line, from the constant ones up.
const COEFFICIENTS: [(f64, f64); 13] = [
    (23531376880.41076, 0.0),
    (42919803642.6491, 39916800.0),
    (35711959237.35567, 120543840.0),
    (17921034426.03721, 150917976.0),
    (6039542586.352028, 105258076.0),
    (1439720407.3117216, 45995730.0),
    (248874557.86205417, 13339535.0),
    (31426415.585400194, 2637558.0),
    (2876370.6289353725, 357423.0),
    (186056.26539522348, 32670.0),
    (8071.672002365816, 1925.0),
    (210.82427775157936, 66.0),
    (2.5066282746310002, 1.0),
];

fn series(x: f64) -> f64 {
    let terms = COEFFICIENTS.iter();
    // In powers of `1 / x` where those of `x` would be large.
    let (above, below) = match x < 5.0 {
        true => terms.rfold((0.0, 0.0), |sums, term| (sums.0 * x + term.0, sums.1 * x + term.1)),
        false => terms.fold((0.0, 0.0), |sums, term| (sums.0 / x + term.0, sums.1 / x + term.1)),
    };
    above / below
}

/// `sin(PI * x)` for a positive `x`, which is reduced before it is multiplied.
fn sine_of_half_turns(x: f64) -> f64 {
    let x = x % 2.0;
    match [0.25, 0.75, 1.25, 1.75].iter().filter(|&&bound| x >= bound).count() {
        0 => sin(PI * x),
        1 => cos(PI * (x - 0.5)),
        2 => sin(PI * (1.0 - x)),
        3 => -cos(PI * (x - 1.5)),
        _ => sin(PI * (x - 2.0)),
    }
}

pub(crate) fn gamma(x: f64) -> f64 {
    let (size, is_whole) = (x.abs(), x % 1.0 == 0.0);
    if x.is_nan() || x == f64::NEG_INFINITY || is_whole && x <= 0.0 {
        return f64::NAN;
    } else if is_whole && x <= 23.0 {
        // These factorials are exact.
        return (2..x as u32).map(f64::from).product();
    } else if size < 1e-20 {
        return 1.0 / x;
    } else if size > 200.0 {
        return if x > 0.0 { f64::INFINITY } else { -0.0 / sine_of_half_turns(size) };
    }
    let (shift, base) = (G - 0.5, size + (G - 0.5));
    let excess = if size > shift { base - size - shift } else { base - shift - size };
    let mut result = match x > 0.0 {
        true => series(size) / exp(base),
        false => PI / sine_of_half_turns(size) / size * -exp(base) / series(size),
    };
    // This makes up for the rounding of `base`.
    result += x.signum() * (excess * G / base) * result;
    // A power that would overflow by itself is applied in two halves.
    let parts = if size < 140.0 { 1 } else { 2 };
    let factor = power(base, (size - 0.5) / f64::from(parts));
    (0..parts).fold(result, |result, _| if x > 0.0 { result * factor } else { result / factor })
}

pub(crate) fn log_gamma(x: f64) -> f64 {
    let size = x.abs();
    if !x.is_finite() {
        return size;
    } else if x % 1.0 == 0.0 && x <= 2.0 {
        return if x > 0.0 { 0.0 } else { f64::NAN };
    } else if size < 1e-20 {
        return -log(size);
    }
    let result = log(series(size)) - G + (size - 0.5) * (log(size + G - 0.5) - 1.0);
    if x > 0.0 { result } else { LOG_PI - log(sine_of_half_turns(size).abs()) - log(size) - result }
}
