//! The arithmetic in which Python differs from the machine.

// `core` has neither. Both are defined for every argument.
unsafe extern "C" {
    safe fn floor(value: f64) -> f64;
    safe fn pow(base: f64, exponent: f64) -> f64;
}

pub(crate) fn modulo(left: f64, right: f64) -> f64 {
    let remainder = left % right;
    if remainder == 0.0 {
        0f64.copysign(right)
    } else if (remainder < 0.0) != (right < 0.0) {
        remainder + right
    } else {
        remainder
    }
}

pub(crate) fn floor_divide(left: f64, right: f64) -> f64 {
    let remainder = left % right;
    let mut quotient = (left - remainder) / right;
    if remainder != 0.0 && (remainder < 0.0) != (right < 0.0) {
        quotient -= 1.0;
    }
    if quotient == 0.0 {
        return 0f64.copysign(left / right);
    }
    // The quotient is a whole number but for the rounding of the division.
    let whole = floor(quotient);
    if quotient - whole > 0.5 { whole + 1.0 } else { whole }
}

pub(crate) fn power(base: f64, exponent: f64) -> f64 {
    pow(base, exponent)
}

pub(crate) fn true_divide(left: i64, right: i64) -> f64 {
    let (dividend, divisor) = (left.unsigned_abs(), right.unsigned_abs());
    if dividend.max(divisor) <= 1 << f64::MANTISSA_DIGITS || left == 0 || right == 0 {
        return left as f64 / right as f64;
    }
    // The scaled quotient has at least 64 bits, so its lowest can stand for the remainder when it is rounded.
    let shift = u128::from(dividend).leading_zeros();
    let (scaled, divisor) = (u128::from(dividend) << shift, u128::from(divisor));
    let quotient = (scaled / divisor) | u128::from(!scaled.is_multiple_of(divisor));
    let magnitude = quotient as f64 / (1u128 << shift) as f64;
    if (left < 0) == (right < 0) { magnitude } else { -magnitude }
}

pub(crate) fn bit_length(value: i64) -> i64 {
    (u64::BITS - value.unsigned_abs().leading_zeros()).into()
}

pub(crate) fn bit_count(value: i64) -> i64 {
    value.unsigned_abs().count_ones().into()
}

pub(crate) fn power_modulo(base: i64, exponent: i64, modulus: i64) -> i64 {
    let modulus = i128::from(modulus).abs();
    let base = i128::from(base).checked_rem_euclid(modulus);
    let Some(mut base) = (if exponent < 0 { base.and_then(|base| inverse(base, modulus)) } else { base })
    else {
        return -1;
    };
    let (mut exponent, mut result) = (exponent.unsigned_abs(), 1 % modulus);
    while exponent > 0 {
        if exponent & 1 == 1 {
            result = result * base % modulus;
        }
        (base, exponent) = (base * base % modulus, exponent >> 1);
    }
    result as i64
}

/// By Euclid's extended algorithm. Each remainder is its factor times `value`, modulo `modulus`.
fn inverse(value: i128, modulus: i128) -> Option<i128> {
    let ((mut remainder, mut factor), mut next) = ((modulus, 0i128), (value, 1));
    while next.0 != 0 {
        let quotient = remainder / next.0;
        ((remainder, factor), next) = (next, (remainder - quotient * next.0, factor - quotient * next.1));
    }
    (remainder == 1).then(|| factor.rem_euclid(modulus))
}

pub(crate) fn compare_i64_f64(left: i64, right: f64) -> i64 {
    // Rounding keeps order, so only a tie is in doubt; `right` is then a whole number of at most 2^63.
    match (left as f64).partial_cmp(&right) {
        Some(order) => order.then_with(|| i128::from(left).cmp(&(right as i128))) as i64,
        None => 2,
    }
}
