//! The length of a vector, rounded as CPython rounds it: almost always correctly.

use super::{exponent, fma, scale, sqrt};
use crate::host;

/// A sum of products below one. It starts at 1, so that it outweighs each of them, and what an addition loses is exact.
struct Sum {
    rounded: f64,
    lost_multiplying: f64,
    lost_adding: f64,
}

impl Sum {
    fn add_product(&mut self, left: f64, right: f64) {
        let (product, before) = (left * right, self.rounded);
        self.rounded += product;
        self.lost_multiplying += fma(left, right, -product);
        self.lost_adding += (before - self.rounded) + product;
    }

    fn value(&self) -> f64 {
        self.rounded - 1.0 + (self.lost_multiplying + self.lost_adding)
    }
}

fn length(coordinates: &[f64]) -> f64 {
    let largest =
        coordinates.iter().fold(0.0, |largest, x| if x.abs() > largest { x.abs() } else { largest });
    if largest.is_finite() && coordinates.iter().any(|x| x.is_nan()) {
        return f64::NAN;
    } else if largest.is_infinite() || largest == 0.0 || coordinates.len() == 1 {
        return largest;
    }
    // No one factor can bring the smallest floats up to a half.
    let unit = if exponent(largest) < -1023 { f64::MIN_POSITIVE } else { 1.0 };
    let factor = scale(1.0, -exponent(largest / unit));
    let mut sum = Sum { rounded: 1.0, lost_multiplying: 0.0, lost_adding: 0.0 };
    coordinates.iter().map(|x| x / unit * factor).for_each(|x| sum.add_product(x, x));
    let root = sqrt(sum.value());
    // One step of Newton's method.
    sum.add_product(-root, root);
    (root + sum.value() / (2.0 * root)) / factor * unit
}

pub(crate) fn hypotenuse(x: f64, y: f64) -> f64 {
    length(&[x, y])
}

/// # Safety
///
/// `coordinates` must point to `count` floats.
pub(crate) unsafe fn norm(coordinates: *mut f64, count: i64) -> f64 {
    if count <= 0 {
        return 0.0;
    }
    host::charge(count as usize * size_of::<f64>());
    // SAFETY: the caller's promise.
    length(unsafe { core::slice::from_raw_parts(coordinates, count as usize) })
}
