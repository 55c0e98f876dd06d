//! Canonical patterns that bring constants together. The ops that they build have no overflow flags, since
//! the new steps may wrap where the old ones did not.

use super::{Addi, Andi, Muli, Ori, Subi, addi, andi, integer, muli, ori, subi, xori};
use crate::known::{Known, Pair, width};
use terrace_ir::{Folder, Op, Rewrite, Rewriter, Value};

/// `constant + term`, or `constant - term`.
struct Offset {
    term: Value,
    is_negated: bool,
    constant: i64,
}

fn offset(op: Op, f: &Folder) -> Option<Offset> {
    let is_difference = op.is::<Subi>(f);
    let pair = (is_difference || op.is::<Addi>(f)).then(|| Pair::of(op, f))?;
    let (term, is_negated, constant) = match (pair.left, pair.right) {
        (None, Some(right)) if is_difference => (pair.lhs, false, right.signed.wrapping_neg()),
        (None, Some(right)) => (pair.lhs, false, right.signed),
        (Some(left), None) => (pair.rhs, is_difference, left.signed),
        _ => return None,
    };
    // Where a value may be used before its definition, an op can be its own operand.
    (term != op.result(f, 0)).then_some(Offset { term, is_negated, constant })
}

/// `(x + 1) - 3` becomes `x + -2`, and `5 - (x + 1)` becomes `4 - x`.
pub(super) fn merge_offsets(op: Op, b: &mut Rewriter) -> Rewrite {
    let f = &b.folder();
    let outer = offset(op, f).ok_or("it has no constant")?;
    let inner = outer.term.defining_op(f).and_then(|inner| offset(inner, f));
    let inner = inner.ok_or("its other operand is not an offset by a constant")?;
    let added = if outer.is_negated { inner.constant.wrapping_neg() } else { inner.constant };
    let constant = integer(b, outer.constant.wrapping_add(added), inner.term.ty(b));
    let merged = match outer.is_negated == inner.is_negated {
        true => addi(b, inner.term, constant),
        false => subi(b, constant, inner.term),
    };
    b.replace(op, &[merged])
}

/// `(x * 2) * 3` becomes `x * 6`, and likewise for the bitwise ops.
pub(super) fn merge_constants(op: Op, b: &mut Rewriter) -> Rewrite {
    let f = &b.folder();
    let outer = Known::of(op.operands(f)[1], f).ok_or("it has no constant")?.signed;
    let inner = op.operands(f)[0].defining_op(f).filter(|inner| std::ptr::eq(inner.def(f), op.def(f)));
    let inner = inner.filter(|inner| inner.operands(f)[0] != inner.result(f, 0));
    let Some(Pair { lhs, right: Some(inner), .. }) = inner.map(|inner| Pair::of(inner, f)) else {
        return Err("its other operand is not the same op with a constant".into());
    };
    let (constant, build): (_, fn(&mut Rewriter, Value, Value) -> Value) = match () {
        () if op.is::<Muli>(b) => (inner.signed.wrapping_mul(outer), muli),
        () if op.is::<Andi>(b) => (inner.signed & outer, andi),
        () if op.is::<Ori>(b) => (inner.signed | outer, ori),
        () => (inner.signed ^ outer, xori),
    };
    let constant = integer(b, constant, lhs.ty(b));
    let merged = build(b, lhs, constant);
    b.replace(op, &[merged])
}

/// `(x - y) - x` and `x - (x + y)` become `0 - y`.
pub(super) fn cancel_to_negation(op: Subi, b: &mut Rewriter) -> Rewrite {
    let (lhs, rhs) = (op.lhs(b), op.rhs(b));
    let left = lhs.defined_by::<Subi>(b).filter(|sub| sub.lhs(b) == rhs).map(|sub| sub.rhs(b));
    let negated = left.or_else(|| super::integers::beside::<Addi>(rhs, lhs, b));
    let negated = negated.filter(|_| width(lhs.ty(b), b).is_some()).ok_or("no term cancels")?;
    let zero = integer(b, 0, lhs.ty(b));
    let negation = subi(b, zero, negated);
    b.replace(op, &[negation])
}
