//! Functions of real numbers, with the results that CPython's `math` has. Errors show as infinities and NaNs.

mod gamma;
mod norm;

pub(crate) use self::gamma::{gamma, log_gamma};
pub(crate) use self::norm::{hypotenuse, norm};

/// Gives each function of C's a Rust function of the same name, which the table can hold.
macro_rules! from_c {
    ($($(#[$attribute:meta])* $name:ident($($parameter:ident),+);)*) => {$(
        pub(crate) fn $name($($parameter: f64),+) -> f64 {
            // It is defined for every argument.
            unsafe extern "C" {
                $(#[$attribute])*
                safe fn $name($($parameter: f64),+) -> f64;
            }
            $name($($parameter),+)
        }
    )*};
}

from_c! {
    acos(x);
    acosh(x);
    asin(x);
    asinh(x);
    atan(x);
    atan2(y, x);
    atanh(x);
    // Rust links a `cbrt` of its own, which rounds differently from the one that CPython calls.
    #[cfg_attr(all(target_os = "linux", target_env = "gnu"), link_name = "cbrtf64")]
    cbrt(x);
    cos(x);
    cosh(x);
    erf(x);
    erfc(x);
    exp(x);
    exp2(x);
    expm1(x);
    fma(x, y, z);
    log(x);
    log10(x);
    log1p(x);
    log2(x);
    remainder(x, y);
    sin(x);
    sinh(x);
    sqrt(x);
    tan(x);
    tanh(x);
}

pub(crate) fn truncated_remainder(x: f64, y: f64) -> f64 {
    x % y
}

pub(crate) fn scale(x: f64, exponent: i64) -> f64 {
    // It is defined for every argument.
    unsafe extern "C" {
        safe fn ldexp(x: f64, exponent: i32) -> f64;
    }
    ldexp(x, exponent.clamp(i32::MIN.into(), i32::MAX.into()) as i32)
}

/// The power of two that takes a magnitude between a half and one to that of `x`.
pub(crate) fn exponent(x: f64) -> i64 {
    let magnitude = x.abs().to_bits();
    match magnitude >> 52 {
        _ if x == 0.0 || !x.is_finite() => 0,
        0 => -1010 - i64::from(magnitude.leading_zeros()),
        biased => biased as i64 - 1022,
    }
}

pub(crate) fn step_towards(from: f64, to: f64, steps: i64) -> f64 {
    // The floats in their order, with both zeros at 0.
    let rank = |x: f64| i128::from(x.abs().to_bits()) * if x < 0.0 { -1 } else { 1 };
    let distance = rank(to) - rank(from);
    if steps <= 0 || from.is_nan() {
        return from;
    } else if to.is_nan() || distance.abs() <= steps.into() {
        return to;
    }
    match rank(from) + distance.signum() * i128::from(steps) {
        0 => 0f64.copysign(from),
        reached => f64::from_bits(reached.unsigned_abs() as u64).copysign(reached as f64),
    }
}
