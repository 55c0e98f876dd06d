//! Constants as folders compute with them. A wider integer, a vector or an `f16` is never known.

use terrace_ir::{Attr, AttrKind, Context, Folded, Folder, Op, Type, Value};

/// The width of `ty`, if it is an integer type that folders compute with.
pub(crate) fn width(ty: Type, cx: &Context) -> Option<u32> {
    if ty == Type::I64 { Some(64) } else { ty.integer_width(cx).filter(|width| (1..=64).contains(width)) }
}

/// An integer constant.
#[derive(Clone, Copy)]
pub(crate) struct Known {
    /// Its bits, extended by the sign. So a true `i1` is -1.
    pub(crate) signed: i64,
    pub(crate) width: u32,
}

impl Known {
    #[inline]
    pub(crate) fn of(value: Value, f: &Folder) -> Option<Known> {
        let AttrKind::Integer(bits, ty) = *f.constant(value)?.kind(f) else { return None };
        let width = width(ty, f).filter(|_| ty == value.ty(f))?;
        Some(Known { signed: bits << (64 - width) >> (64 - width), width })
    }

    pub(crate) fn unsigned(self) -> u64 {
        self.signed as u64 & u64::MAX >> (64 - self.width)
    }

    /// The smallest signed integer of this width.
    pub(crate) fn smallest(self) -> i64 {
        -1 << (self.width - 1)
    }

    /// Whether `exact` is a signed integer of this width.
    pub(crate) fn holds(self, exact: i128) -> bool {
        (i128::from(self.smallest())..=i128::from(!self.smallest())).contains(&exact)
    }
}

/// `value`, wrapped to the type of the first result of `op`.
pub(crate) fn integer_result(op: Op, value: i64, f: &Folder) -> Option<Folded> {
    let ty = op.result(f, 0).ty(f);
    width(ty, f).map(|_| Attr::integer(f, value, ty).into())
}

pub(crate) fn truth(value: bool, cx: &Context) -> Folded {
    Attr::integer(cx, value.into(), Type::I1).into()
}

pub(crate) fn float(value: Value, f: &Folder) -> Option<f64> {
    f.constant(value).filter(|constant| constant.ty(f) == Some(value.ty(f)))?.as_float(f)
}

/// `value`, rounded to the type of the result of `op`. Which NaN an op gives is for the machine to say, and a
/// property that is not declared may be a rounding mode.
pub(crate) fn float_result(op: Op, value: f64, f: &Folder) -> Option<Folded> {
    let ty = op.result(f, 0).ty(f);
    let is_exact = ty.is_float() && !value.is_nan() && op.undeclared_properties(f).is_none();
    is_exact.then(|| Attr::float(f, value, ty).into())
}

/// The operands of an op that has two.
#[derive(Clone, Copy)]
pub(crate) struct Pair {
    pub(crate) lhs: Value,
    pub(crate) rhs: Value,
    pub(crate) left: Option<Known>,
    pub(crate) right: Option<Known>,
}

impl Pair {
    #[inline]
    pub(crate) fn of(op: Op, f: &Folder) -> Pair {
        let operands = op.operands(f);
        let (lhs, rhs) = (operands[0], operands[1]);
        Pair { lhs, rhs, left: Known::of(lhs, f), right: Known::of(rhs, f) }
    }

    /// The operands of a commutative op, with a lone constant on the right.
    #[inline]
    pub(crate) fn commuted(op: Op, f: &Folder) -> Pair {
        match Pair::of(op, f) {
            Pair { lhs, rhs, left, right: None } if left.is_some() => {
                Pair { lhs: rhs, rhs: lhs, left: None, right: left }
            }
            pair => pair,
        }
    }

    pub(crate) fn both(&self) -> Option<(Known, Known)> {
        self.left.zip(self.right)
    }

    pub(crate) fn right_is(&self, signed: i64) -> bool {
        self.right.is_some_and(|right| right.signed == signed)
    }
}

/// Signed arithmetic that must say when it overflows.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Checked {
    Add,
    Sub,
    Mul,
}

impl Checked {
    /// The wrapped result of `op`, and whether it overflows.
    pub(crate) fn fold(self, op: Op, f: &Folder) -> Option<(Folded, bool)> {
        let pair = if self == Checked::Sub { Pair::of(op, f) } else { Pair::commuted(op, f) };
        if let Some((left, right)) = pair.both() {
            let (a, b) = (i128::from(left.signed), i128::from(right.signed));
            let exact = match self {
                Checked::Add => a + b,
                Checked::Sub => a - b,
                Checked::Mul => a * b,
            };
            return Some((integer_result(op, exact as i64, f)?, !left.holds(exact)));
        }
        let result = match self {
            Checked::Add | Checked::Sub if pair.right_is(0) => pair.lhs.into(),
            Checked::Sub if pair.lhs == pair.rhs => integer_result(op, 0, f)?,
            Checked::Mul if pair.right_is(1) => pair.lhs.into(),
            Checked::Mul if pair.right_is(0) => pair.rhs.into(),
            _ => return None,
        };
        Some((result, false))
    }
}
