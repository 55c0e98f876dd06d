//! The folders of integer arithmetic. An op that would be undefined or give poison is left alone.

use super::{Addi, Andi, Ori, Subi, Xori};
use crate::known::{Known, Pair, integer_result};
use terrace_ir::{Body, Folded, Folder, Op, OpView, Value};

/// The operands of the `T` that defines `value`.
#[inline]
fn operands_of<T: OpView>(value: Value, body: &Body) -> Option<(Value, Value)> {
    let operands = value.defining_op(body).filter(|op| op.is::<T>(body))?.operands(body);
    Some((operands[0], operands[1]))
}

/// The other operand of the commutative `T` that defines `value`, if one of them is `operand`.
#[inline]
pub(super) fn beside<T: OpView>(value: Value, operand: Value, body: &Body) -> Option<Value> {
    let (lhs, rhs) = operands_of::<T>(value, body)?;
    if rhs == operand { Some(lhs) } else { (lhs == operand).then_some(rhs) }
}

/// The value whose bits `value` inverts.
pub(crate) fn inverted(value: Value, f: &Folder) -> Option<Value> {
    let (lhs, rhs) = operands_of::<Xori>(value, f)?;
    (Known::of(rhs, f)?.signed == -1 && lhs != value).then_some(lhs)
}

#[inline]
fn either_way<T>(pair: &Pair, rule: impl Fn(Value, Value) -> Option<T>) -> Option<T> {
    rule(pair.lhs, pair.rhs).or_else(|| rule(pair.rhs, pair.lhs))
}

pub(super) fn addi(op: Op, f: &Folder) -> Option<Folded> {
    let pair = Pair::commuted(op, f);
    let restored = |difference, b| operands_of::<Subi>(difference, f).filter(|sub| sub.1 == b);
    match pair.both() {
        Some((a, b)) => integer_result(op, a.signed.wrapping_add(b.signed), f),
        None if pair.right_is(0) => Some(pair.lhs.into()),
        None => either_way(&pair, restored).map(|(a, _)| a.into()),
    }
}

pub(super) fn subi(op: Op, f: &Folder) -> Option<Folded> {
    let pair @ Pair { lhs, rhs, .. } = Pair::of(op, f);
    match pair.both() {
        Some((a, b)) => integer_result(op, a.signed.wrapping_sub(b.signed), f),
        None if pair.right_is(0) => Some(lhs.into()),
        None if lhs == rhs => integer_result(op, 0, f),
        None => beside::<Addi>(lhs, rhs, f)
            .or_else(|| operands_of::<Subi>(rhs, f).filter(|sub| sub.0 == lhs).map(|sub| sub.1))
            .map(Folded::from),
    }
}

pub(super) fn muli(op: Op, f: &Folder) -> Option<Folded> {
    let pair = Pair::commuted(op, f);
    match (pair.left, pair.right?) {
        (Some(a), b) => integer_result(op, a.signed.wrapping_mul(b.signed), f),
        (_, b) if b.signed == 0 => Some(pair.rhs.into()),
        (_, b) => (b.unsigned() == 1).then_some(pair.lhs.into()),
    }
}

pub(super) fn andi(op: Op, f: &Folder) -> Option<Folded> {
    bitwise::<Andi, Ori>(op, f, -1, |a, b| a & b)
}

pub(super) fn ori(op: Op, f: &Folder) -> Option<Folded> {
    bitwise::<Ori, Andi>(op, f, 0, |a, b| a | b)
}

/// The laws that `and` and `or` share.
#[inline]
fn bitwise<Same: OpView, Dual: OpView>(
    op: Op,
    f: &Folder,
    identity: i64,
    compute: fn(i64, i64) -> i64,
) -> Option<Folded> {
    let pair = Pair::commuted(op, f);
    match pair.both() {
        Some((a, b)) => integer_result(op, compute(a.signed, b.signed), f),
        None if pair.right_is(identity) || pair.lhs == pair.rhs => Some(pair.lhs.into()),
        None if pair.right_is(!identity) => Some(pair.rhs.into()),
        None => either_way(&pair, |inner, x| match () {
            () if beside::<Same>(inner, x, f).is_some() => Some(inner.into()),
            () if beside::<Dual>(inner, x, f).is_some() => Some(x.into()),
            () if inverted(inner, f) == Some(x) => integer_result(op, !identity, f),
            () => None,
        }),
    }
}

pub(super) fn xori(op: Op, f: &Folder) -> Option<Folded> {
    let pair = Pair::commuted(op, f);
    match pair.both() {
        Some((a, b)) => integer_result(op, a.signed ^ b.signed, f),
        None if pair.right_is(0) => Some(pair.lhs.into()),
        None if pair.lhs == pair.rhs => integer_result(op, 0, f),
        None => either_way(&pair, |inner, x| beside::<Xori>(inner, x, f)).map(Folded::from),
    }
}

pub(super) fn shli(op: Op, f: &Folder) -> Option<Folded> {
    shift(op, f, |a, count| a.signed << count)
}

pub(super) fn shrsi(op: Op, f: &Folder) -> Option<Folded> {
    shift(op, f, |a, count| a.signed >> count)
}

pub(super) fn shrui(op: Op, f: &Folder) -> Option<Folded> {
    shift(op, f, |a, count| (a.unsigned() >> count) as i64)
}

fn shift(op: Op, f: &Folder, compute: fn(Known, u64) -> i64) -> Option<Folded> {
    let pair = Pair::of(op, f);
    match pair.right.filter(|count| count.unsigned() < count.width.into())?.unsigned() {
        0 => Some(pair.lhs.into()),
        count => integer_result(op, compute(pair.left?, count), f),
    }
}

fn signed_division(pair: &Pair) -> Option<(i64, i64)> {
    let (a, b) = pair.both()?;
    (b.signed != 0 && (a.signed, b.signed) != (a.smallest(), -1)).then_some((a.signed, b.signed))
}

pub(super) fn divsi(op: Op, f: &Folder) -> Option<Folded> {
    let pair = Pair::of(op, f);
    if pair.right_is(1) {
        return Some(pair.lhs.into());
    }
    signed_division(&pair).and_then(|(a, b)| integer_result(op, a / b, f))
}

pub(super) fn remsi(op: Op, f: &Folder) -> Option<Folded> {
    let pair = Pair::of(op, f);
    let remainder = if pair.right_is(1) { 0 } else { signed_division(&pair).map(|(a, b)| a % b)? };
    integer_result(op, remainder, f)
}

pub(super) fn divui(op: Op, f: &Folder) -> Option<Folded> {
    let pair = Pair::of(op, f);
    match pair.right?.unsigned() {
        1 => Some(pair.lhs.into()),
        divisor => integer_result(op, pair.left?.unsigned().checked_div(divisor)? as i64, f),
    }
}

pub(super) fn remui(op: Op, f: &Folder) -> Option<Folded> {
    let pair = Pair::of(op, f);
    match pair.right?.unsigned() {
        1 => integer_result(op, 0, f),
        divisor => integer_result(op, pair.left?.unsigned().checked_rem(divisor)? as i64, f),
    }
}

pub(super) fn minsi(op: Op, f: &Folder) -> Option<Folded> {
    extreme(op, f, Known::smallest)
}

pub(super) fn maxsi(op: Op, f: &Folder) -> Option<Folded> {
    extreme(op, f, |known| !known.smallest())
}

pub(super) fn minui(op: Op, f: &Folder) -> Option<Folded> {
    extreme(op, f, |_| 0)
}

pub(super) fn maxui(op: Op, f: &Folder) -> Option<Folded> {
    extreme(op, f, |_| -1)
}

/// Folds an op that picks the operand nearer to the `end` of an order.
fn extreme(op: Op, f: &Folder, end: fn(Known) -> i64) -> Option<Folded> {
    let pair = Pair::commuted(op, f);
    // In each of the four orders, flipping the bits of its end gives the distance from there.
    let distance = |known: Known| Known { signed: known.signed ^ end(known), ..known }.unsigned();
    let picked = match (pair.left, pair.right) {
        _ if pair.lhs == pair.rhs => pair.lhs,
        (Some(a), Some(b)) if distance(a) <= distance(b) => pair.lhs,
        (Some(_), Some(_)) => pair.rhs,
        (_, Some(b)) if b.signed == end(b) => pair.rhs,
        (_, Some(b)) if b.signed == !end(b) => pair.lhs,
        _ => return None,
    };
    Some(picked.into())
}
