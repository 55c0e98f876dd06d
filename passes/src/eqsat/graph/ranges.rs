//! The range of each integer op's result, from those of its operands, and what a comparison says of its own.

use super::Signature;
use crate::eqsat::interval::Interval;
use terrace_dialects::arith::{self, IntPredicate};
use terrace_dialects::class;
use terrace_ir::{AttrCodec, Context, OpDef, OpView};

/// Gives an interval that holds the result wherever the op is defined. It may be wider than the type.
pub(super) type Transfer = fn(&[Interval], &Signature, &Context) -> Option<Interval>;

fn width(signature: &Signature, cx: &Context) -> Option<u32> {
    signature.result?.integer_width(cx)
}

/// Applies `f` to the negative and the positive part of `divisor`.
fn by_nonzero(divisor: Interval, f: impl Fn(Interval) -> Option<Interval>) -> Option<Interval> {
    let parts =
        [Interval::new(divisor.low, divisor.high.min(-1)), Interval::new(divisor.low.max(1), divisor.high)];
    parts.into_iter().flatten().map(f).reduce(|first, second| Some(first?.hull(second?)))?
}

fn remainder(dividend: Interval, divisor: Interval) -> Option<Interval> {
    let largest = divisor.low.abs().max(divisor.high.abs()) - 1;
    Interval::new(dividend.low.min(0).max(-largest), dividend.high.max(0).min(largest))
}

/// Applies `f` to the operands read as unsigned.
fn as_unsigned(
    operands: &[Interval],
    width: u32,
    f: fn(Interval, Interval) -> Option<Interval>,
) -> Option<Interval> {
    Some(f(operands[0].unsigned(width), operands[1].unsigned(width))?.wrap(width))
}

/// The counts of a shift, if none gives poison.
fn counts(range: Interval, width: u32) -> Option<Interval> {
    (range.low >= 0 && range.high < width.into()).then_some(range)
}

macro_rules! transfers {
    (|$x:ident, $w:ident| $($($op:ty)|+ => $range:expr,)*) => {
        /// The transfer of an op whose result depends only on its operands and its width.
        fn plain_transfer(def: &OpDef) -> Option<Transfer> {
            $(if $(std::ptr::eq(def, <$op>::def()))||+ {
                return Some(|$x, signature, cx| {
                    #[allow(unused_variables)]
                    let $w = width(signature, cx)?;
                    $range
                });
            })*
            None
        }
    };
}

transfers! { |x, w|
    arith::Addi => Some(x[0].add(x[1])?.wrap(w)),
    arith::Subi => Some(x[0].sub(x[1])?.wrap(w)),
    arith::Muli => Some(x[0].mul(x[1])?.wrap(w)),
    class::Add => x[0].add(x[1]),
    class::Sub => x[0].sub(x[1]),
    class::Mul => x[0].mul(x[1]),
    class::Floordiv => by_nonzero(x[1], |divisor| x[0].floor_div(divisor)),
    class::Modulo => by_nonzero(x[1], |divisor| x[0].floor_mod(divisor)),
    arith::Divsi => by_nonzero(x[1], |divisor| x[0].truncating_div(divisor)),
    arith::Remsi => remainder(x[0], x[1]),
    arith::Divui => as_unsigned(x, w, |x, y| by_nonzero(y, |divisor| x.floor_div(divisor))),
    arith::Remui => as_unsigned(x, w, remainder),
    arith::Andi => Some(x[0].and(x[1])),
    arith::Ori => Some(x[0].or(x[1])),
    arith::Xori => Some(x[0].xor(x[1])),
    arith::Shli => Some(x[0].shl(counts(x[1], w)?)?.wrap(w)),
    arith::Shrsi => x[0].shr(counts(x[1], w)?),
    arith::Shrui => Some(x[0].unsigned(w).shr(counts(x[1], w)?)?.wrap(w)),
    arith::Minsi => Some(x[0].min(x[1])),
    arith::Maxsi => Some(x[0].max(x[1])),
    arith::Minui => as_unsigned(x, w, |x, y| Some(x.min(y))),
    arith::Maxui => as_unsigned(x, w, |x, y| Some(x.max(y))),
    arith::Extsi | arith::Trunci | arith::IndexCast => Some(x[0].wrap(w)),
    arith::Select => Some(x[0].as_point().map_or(x[1].hull(x[2]), |truth| if truth == 0 { x[2] } else { x[1] })),
}

pub(super) fn transfer(def: &OpDef) -> Option<Transfer> {
    if std::ptr::eq(def, arith::Extui::def()) {
        Some(|x, signature, cx| Some(x[0].unsigned(signature.operands[0].integer_width(cx)?)))
    } else if std::ptr::eq(def, arith::Cmpi::def()) {
        Some(|x, signature, cx| {
            let predicate = IntPredicate::read(signature.slots[0], cx)?;
            let width = signature.operands[0].integer_width(cx)?;
            let may_be = |truth| narrow_by_comparison(x[0], (predicate, truth), x[1], width).is_some();
            Interval::new(-i128::from(may_be(true)), -i128::from(!may_be(false)))
        })
    } else {
        plain_transfer(def)
    }
}

/// The part of `left` for which comparing it with some value of `right` can give `truth`.
pub(in crate::eqsat) fn narrow_by_comparison(
    left: Interval,
    (predicate, truth): (IntPredicate, bool),
    right: Interval,
    width: u32,
) -> Option<Interval> {
    use IntPredicate::*;
    let is_unsigned = matches!(predicate, Ult | Ule | Ugt | Uge);
    let (all, right) = match is_unsigned {
        true => (Interval::of_width(width).unsigned(width), right.unsigned(width)),
        false => (Interval::of_width(width), right),
    };
    let allowed = match (predicate, truth) {
        (Eq, true) | (Ne, false) => right,
        (Eq, false) | (Ne, true) => {
            let is_excluded = |bound: i128| i128::from(right == Interval::point(bound));
            return Interval::new(left.low + is_excluded(left.low), left.high - is_excluded(left.high));
        }
        (Slt | Ult, true) | (Sge | Uge, false) => Interval::new(all.low, right.high - 1)?,
        (Sle | Ule, true) | (Sgt | Ugt, false) => Interval::new(all.low, right.high)?,
        (Sgt | Ugt, true) | (Sle | Ule, false) => Interval::new(right.low + 1, all.high)?,
        (Sge | Uge, true) | (Slt | Ult, false) => Interval::new(right.low, all.high)?,
    };
    let below_zero = allowed.sub(Interval::point(1 << width)).filter(|_| is_unsigned);
    [Some(allowed), below_zero].into_iter().filter_map(|part| part?.intersect(left)).reduce(Interval::hull)
}
