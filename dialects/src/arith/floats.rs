//! The folders of float arithmetic, which keep to IEEE 754 whatever the flags allow. An `f64` has enough
//! digits that computing in it and rounding once more gives the right `f32`.

use super::Negf;
use crate::known::{float, float_result};
use terrace_ir::{Folded, Folder, Op};

/// `identity` is the right operand that leaves every left one as it is, zeros of both signs included.
fn binary(op: Op, f: &Folder, identity: Option<f64>, compute: fn(f64, f64) -> f64) -> Option<Folded> {
    let (lhs, right) = (op.operands(f)[0], float(op.operands(f)[1], f)?);
    if identity.map(f64::to_bits) == Some(right.to_bits()) && op.undeclared_properties(f).is_none() {
        return Some(lhs.into());
    }
    float_result(op, compute(float(lhs, f)?, right), f)
}

pub(super) fn addf(op: Op, f: &Folder) -> Option<Folded> {
    binary(op, f, Some(-0.0), |a, b| a + b)
}

pub(super) fn subf(op: Op, f: &Folder) -> Option<Folded> {
    binary(op, f, Some(0.0), |a, b| a - b)
}

pub(super) fn mulf(op: Op, f: &Folder) -> Option<Folded> {
    binary(op, f, Some(1.0), |a, b| a * b)
}

pub(super) fn divf(op: Op, f: &Folder) -> Option<Folded> {
    binary(op, f, Some(1.0), |a, b| a / b)
}

pub(super) fn remf(op: Op, f: &Folder) -> Option<Folded> {
    binary(op, f, None, |a, b| a % b)
}

pub(super) fn negf(op: Negf, f: &Folder) -> Option<Folded> {
    match op.operand(f).defined_by::<Negf>(f) {
        Some(inner) => Some(inner.operand(f).into()),
        None => float_result(*op, -float(op.operand(f), f)?, f),
    }
}
