//! The folders and canonical patterns of casts.

use super::{Bitcast, Extf, Extsi, Extui, IndexCast, Trunci};
use crate::known::{Known, float, float_result, integer_result, width};
use terrace_ir::{Attr, AttrKind, Body, Folded, Folder, Op, OpView, Rewrite, Rewriter, Type, Value};

fn operand(op: Op, body: &Body) -> Value {
    op.operands(body)[0]
}

/// What the operand of `op` was cast from, if a `T` did that.
fn source<T: OpView>(op: Op, body: &Body) -> Option<Value> {
    operand(op, body).defining_op(body).filter(|inner| inner.is::<T>(body)).map(|inner| operand(inner, body))
}

/// The value that `op` gives back, if it undoes a `T` that loses nothing.
fn undone<T: OpView>(op: Op, body: &Body) -> Option<Folded> {
    source::<T>(op, body).filter(|value| value.ty(body) == op.result(body, 0).ty(body)).map(Folded::from)
}

pub(super) fn extsi(op: Op, f: &Folder) -> Option<Folded> {
    integer_result(op, Known::of(operand(op, f), f)?.signed, f)
}

pub(super) fn extui(op: Op, f: &Folder) -> Option<Folded> {
    integer_result(op, Known::of(operand(op, f), f)?.unsigned() as i64, f)
}

pub(super) fn trunci(op: Op, f: &Folder) -> Option<Folded> {
    extsi(op, f).or_else(|| undone::<Extsi>(op, f)).or_else(|| undone::<Extui>(op, f))
}

pub(super) fn index_cast(op: Op, f: &Folder) -> Option<Folded> {
    let (between, to) = (width(operand(op, f).ty(f), f)?, width(op.result(f, 0).ty(f), f)?);
    extsi(op, f).or_else(|| undone::<IndexCast>(op, f).filter(|_| between >= to))
}

pub(super) fn extf(op: Op, f: &Folder) -> Option<Folded> {
    float_result(op, float(operand(op, f), f)?, f)
}

pub(super) fn truncf(op: Op, f: &Folder) -> Option<Folded> {
    extf(op, f).or_else(|| undone::<Extf>(op, f))
}

pub(super) fn sitofp(op: Op, f: &Folder) -> Option<Folded> {
    to_float(op, Known::of(operand(op, f), f)?.signed.into(), f)
}

pub(super) fn uitofp(op: Op, f: &Folder) -> Option<Folded> {
    to_float(op, Known::of(operand(op, f), f)?.unsigned().into(), f)
}

/// Going to `f32` by way of `f64` would round twice.
fn to_float(op: Op, value: i128, f: &Folder) -> Option<Folded> {
    let is_single = op.result(f, 0).ty(f) == Type::F32;
    float_result(op, if is_single { (value as f32).into() } else { value as f64 }, f)
}

pub(super) fn fptosi(op: Op, f: &Folder) -> Option<Folded> {
    to_integer(op, f, |width| -1 << (width - 1)..1 << (width - 1))
}

pub(super) fn fptoui(op: Op, f: &Folder) -> Option<Folded> {
    to_integer(op, f, |width| 0..1 << width)
}

fn to_integer(op: Op, f: &Folder, range: fn(u32) -> std::ops::Range<i128>) -> Option<Folded> {
    let whole = float(operand(op, f), f).filter(|value| value.is_finite())? as i128;
    let fits = range(width(op.result(f, 0).ty(f), f)?).contains(&whole);
    integer_result(op, whole as i64, f).filter(|_| fits)
}

pub(super) fn bitcast(op: Op, f: &Folder) -> Option<Folded> {
    let (value, to) = (operand(op, f), op.result(f, 0).ty(f));
    if value.ty(f) == to {
        return Some(value.into());
    }
    let bits = match f.constant(value).map(|constant| constant.kind(f)) {
        Some(&AttrKind::Float(bits, ty)) if ty == value.ty(f) => Some(bits),
        _ => Known::of(value, f).map(Known::unsigned),
    };
    match bits {
        Some(bits) if to.is_float() => Some(Attr::new(f, AttrKind::Float(bits, to)).into()),
        Some(bits) => integer_result(op, bits as i64, f),
        None => undone::<Bitcast>(op, f),
    }
}

/// Makes one cast of two that change an integer's width.
pub(super) fn merge_resizes(op: Op, b: &mut Rewriter) -> Rewrite {
    let inner = operand(op, b).defining_op(b).filter(|&inner| inner != op);
    let inner = inner.filter(|inner| inner.is::<Extsi>(b) || inner.is::<Extui>(b) || inner.is::<Trunci>(b));
    let inner = inner.ok_or("its operand is not a resized integer")?;
    let (value, to) = (operand(inner, b), op.result(b, 0).ty(b));
    let widths = value.ty(b).integer_width(b).zip(to.integer_width(b));
    let (from_width, to_width) = widths.ok_or("its types are not plain integers")?;
    let is_narrowing = op.is::<Trunci>(b);
    let merged = match () {
        () if is_narrowing && from_width > to_width => super::trunci(b, value, to),
        () if from_width >= to_width || inner.is::<Trunci>(b) => return Err("no one cast does both".into()),
        () if inner.is::<Extui>(b) => super::extui(b, value, to),
        () if is_narrowing || op.is::<Extsi>(b) => super::extsi(b, value, to),
        () => return Err("no one cast does both".into()),
    };
    b.replace(op, &[merged])
}
