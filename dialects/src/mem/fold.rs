//! The folders and canonical patterns of `mem` ops.

use super::{AddressOf, Alloc, Alloca, Cast, Element, Equal, Extract, Insert, Pack, Zero};
use crate::known::{Checked, Known, float_result, integer_result, truth};
use terrace_ir::{Body, Fold, Folded, Folder, Op, Rewrite, Rewriter, Value};

/// How many casts or inserts one op looks through, so that a long chain with many readers stays cheap.
const REACH: usize = 16;

pub(super) fn zero(op: Zero, f: &Folder) -> Option<Folded> {
    integer_result(*op, 0, f).or_else(|| float_result(*op, 0.0, f))
}

pub(super) fn element(op: Element, f: &Folder) -> Option<Value> {
    (Known::of(op.index(f), f)?.signed == 0).then(|| op.address(f))
}

/// The address that `value` is a cast of, or else `value`.
fn uncast(value: Value, body: &Body) -> Value {
    let chain = std::iter::successors(Some(value), |value| Some(value.defined_by::<Cast>(body)?.value(body)));
    chain.take(REACH).last().unwrap_or(value)
}

pub(super) fn cast(op: Cast, f: &Folder) -> Option<Value> {
    [uncast(op.value(f), f), op.value(f)].into_iter().find(|value| value.ty(f) == op.result(f).ty(f))
}

pub(super) fn merge_casts(op: Cast, b: &mut Rewriter) -> Rewrite {
    let (source, ty) = (uncast(op.value(b), b), op.result(b).ty(b));
    let merged = match source.defining_op(b) {
        Some(null) if null.is::<Zero>(b) => super::zero(b, ty),
        _ if source == op.value(b) => return Err("its operand is not a cast or null".into()),
        _ => super::cast(b, source, ty),
    };
    b.replace(op, &[merged])
}

fn is_null(address: Value, body: &Body) -> Option<bool> {
    let op = address.defining_op(body)?;
    let is_place = op.is::<Alloca>(body) || op.is::<AddressOf>(body) || op.is::<Alloc>(body);
    if is_place { Some(false) } else { op.is::<Zero>(body).then_some(true) }
}

pub(super) fn equal(op: Equal, f: &Folder) -> Option<Folded> {
    let (lhs, rhs) = (uncast(op.lhs(f), f), uncast(op.rhs(f), f));
    if lhs == rhs {
        return Some(truth(true, f));
    }
    let nulls = (is_null(lhs, f)?, is_null(rhs, f)?);
    (nulls.0 || nulls.1).then(|| truth(nulls.0 && nulls.1, f))
}

/// The earliest aggregate that is known to have the element that `op` reads.
fn holder(op: Extract, body: &Body) -> Value {
    let earlier = |value: &Value| {
        let insert = value.defined_by::<Insert>(body)?;
        (insert.index(body) != op.index(body)).then(|| insert.aggregate(body))
    };
    std::iter::successors(Some(op.aggregate(body)), earlier).take(REACH).last().unwrap_or(op.aggregate(body))
}

pub(super) fn extract(op: Extract, f: &Folder) -> Option<Value> {
    let source = holder(op, f).defining_op(f)?;
    match source.view::<Insert>(f) {
        Some(insert) => (insert.index(f) == op.index(f)).then(|| insert.value(f)),
        None => source.view::<Pack>(f)?.elements(f).get(op.index(f) as usize).copied(),
    }
}

pub(super) fn extract_from_zero(op: Extract, b: &mut Rewriter) -> Rewrite {
    holder(op, b).defined_by::<Zero>(b).ok_or("its aggregate is not zero")?;
    let zero = super::zero(b, op.result(b).ty(b));
    b.replace(op, &[zero])
}

/// The aggregate that `value` is the element at `index` of.
fn extracted_from(value: Value, index: u32, body: &Body) -> Option<Value> {
    value.defined_by::<Extract>(body).filter(|op| op.index(body) == index).map(|op| op.aggregate(body))
}

pub(super) fn insert(op: Insert, f: &Folder) -> Option<Value> {
    extracted_from(op.value(f), op.index(f), f).filter(|&source| source == op.aggregate(f))
}

pub(super) fn pack(op: Pack, f: &Folder) -> Option<Value> {
    let mut sources = op.elements(f).iter().zip(0..).map(|(&value, index)| extracted_from(value, index, f));
    let whole = sources.next()??;
    (whole.ty(f) == op.result(f).ty(f) && sources.all(|source| source == Some(whole))).then_some(whole)
}

fn with_overflow(arithmetic: Checked, op: Op, f: &Folder) -> Option<Fold> {
    let (result, overflows) = arithmetic.fold(op, f)?;
    Some([result, truth(overflows, f)].into_iter().collect())
}

pub(super) fn add_overflow(op: Op, f: &Folder) -> Option<Fold> {
    with_overflow(Checked::Add, op, f)
}

pub(super) fn sub_overflow(op: Op, f: &Folder) -> Option<Fold> {
    with_overflow(Checked::Sub, op, f)
}

pub(super) fn mul_overflow(op: Op, f: &Folder) -> Option<Fold> {
    with_overflow(Checked::Mul, op, f)
}
