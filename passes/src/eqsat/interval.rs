//! Intervals of mathematical integers. An operation gives one that holds every result, or `None` if a result
//! may not exist or may not fit.

/// The integers from `low` to `high`. It is never empty.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(super) struct Interval {
    pub(super) low: i128,
    pub(super) high: i128,
}

impl Interval {
    pub(super) fn new(low: i128, high: i128) -> Option<Interval> {
        (low <= high).then_some(Interval { low, high })
    }

    pub(super) const fn point(value: i128) -> Interval {
        Interval { low: value, high: value }
    }

    /// All that `width` bits can hold, read as signed. So the two values of an `i1` are -1 and 0.
    pub(super) fn of_width(width: u32) -> Interval {
        Interval { low: -1 << (width - 1), high: (1 << (width - 1)) - 1 }
    }

    /// 1 if `always`, 0 if `never`, and else either.
    pub(super) fn truth(always: bool, never: bool) -> Interval {
        Interval { low: always.into(), high: (!never).into() }
    }

    pub(super) fn as_point(self) -> Option<i128> {
        (self.low == self.high).then_some(self.low)
    }

    pub(super) fn is_within(self, other: Interval) -> bool {
        other.low <= self.low && self.high <= other.high
    }

    pub(super) fn intersect(self, other: Interval) -> Option<Interval> {
        Interval::new(self.low.max(other.low), self.high.min(other.high))
    }

    pub(super) fn hull(self, other: Interval) -> Interval {
        Interval { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    /// The signed values of `width` bits that these wrap to.
    pub(super) fn wrap(self, width: u32) -> Interval {
        let wrap = |value: i128| value << (128 - width) >> (128 - width);
        let wrapped = Interval::new(wrap(self.low), wrap(self.high));
        let is_whole =
            |wrapped: &Interval| wrapped.high.abs_diff(wrapped.low) == self.high.abs_diff(self.low);
        wrapped.filter(is_whole).unwrap_or(Interval::of_width(width))
    }

    /// These signed values of `width` bits, read as unsigned.
    pub(super) fn unsigned(self, width: u32) -> Interval {
        match self {
            Interval { low: 0.., .. } => self,
            Interval { low, high: high @ ..0 } => {
                Interval { low: low + (1 << width), high: high + (1 << width) }
            }
            _ => Interval { low: 0, high: (1 << width) - 1 },
        }
    }

    /// For a function that is monotonic in each argument while the other is fixed.
    fn corners(self, other: Interval, f: impl Fn(i128, i128) -> Option<i128>) -> Option<Interval> {
        let along = |x| Some(Interval::point(f(x, other.low)?).hull(Interval::point(f(x, other.high)?)));
        Some(along(self.low)?.hull(along(self.high)?))
    }

    pub(super) fn add(self, other: Interval) -> Option<Interval> {
        self.corners(other, i128::checked_add)
    }

    pub(super) fn sub(self, other: Interval) -> Option<Interval> {
        self.corners(other, i128::checked_sub)
    }

    pub(super) fn mul(self, other: Interval) -> Option<Interval> {
        self.corners(other, i128::checked_mul)
    }

    pub(super) fn min(self, other: Interval) -> Interval {
        Interval { low: self.low.min(other.low), high: self.high.min(other.high) }
    }

    pub(super) fn max(self, other: Interval) -> Interval {
        Interval { low: self.low.max(other.low), high: self.high.max(other.high) }
    }

    fn without_zero(self) -> Option<Interval> {
        (self.low > 0 || self.high < 0).then_some(self)
    }

    /// The quotient, rounded down.
    pub(super) fn floor_div(self, divisor: Interval) -> Option<Interval> {
        let divide =
            |x: i128, y: i128| Some(x.checked_div(y)? - i128::from(x % y != 0 && (x < 0) != (y < 0)));
        self.corners(divisor.without_zero()?, divide)
    }

    /// The quotient, rounded towards zero.
    pub(super) fn truncating_div(self, divisor: Interval) -> Option<Interval> {
        self.corners(divisor.without_zero()?, i128::checked_div)
    }

    /// The remainder with the sign of the divisor.
    pub(super) fn floor_mod(self, divisor: Interval) -> Option<Interval> {
        let any = match divisor.without_zero()? {
            Interval { low: 1.., high } if self.low >= 0 => {
                Interval { low: 0, high: self.high.min(high - 1) }
            }
            Interval { low: 1.., high } => Interval { low: 0, high: high - 1 },
            Interval { low, .. } => Interval { low: low + 1, high: 0 },
        };
        match self.floor_div(divisor)?.as_point() {
            Some(quotient) => self.sub(divisor.mul(Interval::point(quotient))?)?.intersect(any),
            None => Some(any),
        }
    }

    pub(super) fn shl(self, count: Interval) -> Option<Interval> {
        count.is_within(SHIFTS).then(|| self.corners(count, |x, count| x.checked_mul(1 << count)))?
    }

    pub(super) fn shr(self, count: Interval) -> Option<Interval> {
        count.is_within(SHIFTS).then(|| self.corners(count, |x, count| Some(x >> count)))?
    }

    pub(super) fn not(self) -> Interval {
        Interval { low: !self.high, high: !self.low }
    }

    /// The smallest interval from a negative power of two to just below that power that holds both.
    fn bits(self, other: Interval) -> Interval {
        let Interval { low, high } = self.hull(other);
        let high = i128::MAX.checked_shr(high.max(!low).leading_zeros().saturating_sub(1)).unwrap_or(0);
        Interval { low: !high, high }
    }

    pub(super) fn and(self, other: Interval) -> Interval {
        let both = self.bits(other);
        match (self.as_point().zip(other.as_point()), self.low >= 0, other.low >= 0) {
            (Some((x, y)), ..) => Interval::point(x & y),
            (_, true, true) => Interval { low: 0, high: self.high.min(other.high) },
            (_, true, false) => Interval { low: 0, high: self.high },
            (_, false, true) => Interval { low: 0, high: other.high },
            _ if self.high < 0 && other.high < 0 => Interval { high: self.high.min(other.high), ..both },
            _ => Interval { high: self.high.max(other.high), ..both },
        }
    }

    pub(super) fn or(self, other: Interval) -> Interval {
        self.not().and(other.not()).not()
    }

    pub(super) fn xor(self, other: Interval) -> Interval {
        let (both, sign) = (self.bits(other), |x: Interval| (x.low >= 0 || x.high < 0).then_some(x.low < 0));
        match (self.as_point().zip(other.as_point()), sign(self).zip(sign(other))) {
            (Some((x, y)), _) => Interval::point(x ^ y),
            (_, Some((x, y))) if x == y => Interval { low: 0, ..both },
            (_, Some(_)) => Interval { high: -1, ..both },
            _ => both,
        }
    }

    pub(super) fn less(self, other: Interval) -> Interval {
        Interval::truth(self.high < other.low, self.low >= other.high)
    }

    pub(super) fn equal(self, other: Interval) -> Interval {
        Interval::truth(self == other && self.as_point().is_some(), self.intersect(other).is_none())
    }

    /// Of a truth, its opposite.
    pub(super) fn negated(self) -> Interval {
        Interval { low: 1 - self.high, high: 1 - self.low }
    }
}

/// The counts that a rule may shift by.
pub(super) const SHIFTS: Interval = Interval { low: 0, high: 64 };

#[cfg(test)]
mod tests {
    use super::*;

    type Exact = fn(i128, i128) -> Option<i128>;
    type Abstract = fn(Interval, Interval) -> Option<Interval>;

    #[test]
    fn each_result_is_in_the_interval_and_points_are_exact() {
        let floor_div: Exact = |x, y| (y != 0).then(|| (x as f64 / y as f64).floor() as i128);
        let operations: [(Exact, Abstract); 16] = [
            (|x, y| Some(x + y), Interval::add),
            (|x, y| Some(x - y), Interval::sub),
            (|x, y| Some(x * y), Interval::mul),
            (floor_div, Interval::floor_div),
            (i128::checked_div, Interval::truncating_div),
            (|x, y| (y != 0).then(|| (x % y + y) % y), Interval::floor_mod),
            (|x, y| (y >= 0).then(|| x << y), Interval::shl),
            (|x, y| (y >= 0).then(|| x >> y), Interval::shr),
            (|x, y| Some(x & y), |x, y| Some(x.and(y))),
            (|x, y| Some(x | y), |x, y| Some(x.or(y))),
            (|x, y| Some(x ^ y), |x, y| Some(x.xor(y))),
            (|x, y| Some(x.min(y) - x.max(y)), |x, y| x.min(y).sub(x.max(y))),
            (|x, y| Some((x >= y).into()), |x, y| Some(x.less(y).negated())),
            (|x, y| Some((x == y).into()), |x, y| Some(x.equal(y))),
            (|x, y| Some((x * y + 4).rem_euclid(8) - 4), |x, y| Some(x.mul(y)?.wrap(3))),
            (|x, _| Some(x.rem_euclid(16)), |x, _| Some(x.unsigned(4))),
        ];
        let all: Vec<_> =
            (-6..=5).flat_map(|low| (low..=5).map(move |high| Interval { low, high })).collect();
        for (index, (exact, by_interval)) in operations.into_iter().enumerate() {
            for (&a, &b) in all.iter().flat_map(|a| all.iter().map(move |b| (a, b))) {
                let found = by_interval(a, b);
                if let Some((x, y)) = a.as_point().zip(b.as_point()) {
                    assert_eq!(found, exact(x, y).map(Interval::point), "operation {index} on {x}, {y}");
                }
                for (x, y) in (a.low..=a.high).flat_map(|x| (b.low..=b.high).map(move |y| (x, y))) {
                    let holds =
                        |found| exact(x, y).is_some_and(|result| Interval::point(result).is_within(found));
                    assert!(found.is_none_or(holds), "operation {index} on {x} of {a:?}, {y} of {b:?}");
                }
            }
        }
    }
}
