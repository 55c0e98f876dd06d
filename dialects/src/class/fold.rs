//! The folders and canonical patterns of `class` ops. An op that would fail is left to do so.

use super::{
    Check, Downcast, Get, Hierarchy, Identical, Is, IsExactly, Isinstance, New, Same, Str, Unwrap, Upcast,
    Wrap, read, string_literal,
};
use crate::known::{Checked, Known, Pair, integer_result, truth};
use terrace_ir::{Attr, AttrCodec, Body, Fold, Folded, Folder, Ident, Op, Rewrite, Rewriter, Type, Value};

/// How many casts one op looks through, so that a long chain with many readers stays cheap.
const REACH: usize = 16;

pub(super) fn build_constant(b: &mut Rewriter, value: Attr, ty: Type) -> Option<Value> {
    let text = Ident::read(Some(value), b).filter(|_| ty.is::<Str>(b))?;
    Some(string_literal(b, text))
}

/// `object`, and then each value that it is a cast of.
fn views(object: Value, body: &Body) -> impl Iterator<Item = Value> + '_ {
    let source = |value: &Value| {
        let cast = value.defining_op(body).filter(|op| op.is::<Upcast>(body) || op.is::<Downcast>(body))?;
        Some(cast.operands(body)[0])
    };
    std::iter::successors(Some(object), source).take(REACH)
}

fn made_by(object: Value, body: &Body) -> Option<New> {
    views(object, body).last()?.defined_by(body)
}

pub(super) fn cast(op: Op, f: &Folder) -> Option<Value> {
    views(op.operands(f)[0], f).find(|view| view.ty(f) == op.result(f, 0).ty(f))
}

/// Uses the object that an upcast was made of, instead of that upcast. In its class, a field may have a fixed place.
pub(super) fn skip_upcast(op: Op, b: &mut Rewriter) -> Rewrite {
    let inner = op.operands(b)[0].defined_by::<Upcast>(b).filter(|inner| inner.object(b) != inner.result(b));
    b.set_operand(op, 0, inner.ok_or("its operand is not an upcast")?.object(b));
    Ok(())
}

pub(super) fn isinstance(op: Isinstance, f: &Folder) -> Option<Folded> {
    let classes = f.module().analysis::<Hierarchy>();
    let wanted = classes.find(op.class(f))?;
    let passes = |object: Value| Some(classes.is_subclass(classes.class_of(object.ty(f))?, wanted));
    match made_by(op.object(f), f) {
        Some(new) => Some(truth(passes(new.result(f))?, f)),
        None => views(op.object(f), f).any(|view| passes(view) == Some(true)).then(|| truth(true, f)),
    }
}

pub(super) fn is_exactly(op: IsExactly, f: &Folder) -> Option<Folded> {
    Some(truth(made_by(op.object(f), f)?.class(f) == op.class(f), f))
}

pub(super) fn same(op: Same, f: &Folder) -> Option<Folded> {
    let (lhs, rhs) = (views(op.lhs(f), f).last()?, views(op.rhs(f), f).last()?);
    let are_new = [lhs, rhs].iter().all(|object| object.defined_by::<New>(f).is_some());
    (lhs == rhs || are_new).then(|| truth(lhs == rhs, f))
}

pub(super) fn identical(op: Identical, f: &Folder) -> Option<Folded> {
    (op.lhs(f) == op.rhs(f)).then(|| truth(true, f))
}

/// A field without an `unset` fault can be read with no test, by an op that can go when it is unused.
pub(super) fn read_without_test(op: Get, b: &mut Rewriter) -> Rewrite {
    let (classes, object) = (b.module().analysis::<Hierarchy>(), op.object(b));
    let field = classes.class_of(object.ty(b)).and_then(|class| classes.field(class, op.field(b)));
    let field = field.filter(|field| field.unset.is_none()).ok_or("the field may be unset")?;
    let value = read(b, field.name, object, field.ty);
    b.replace(op, &[value])
}

pub(super) fn is(op: Is, f: &Folder) -> Option<Folded> {
    Some(truth(op.value(f).defined_by::<Wrap>(f)?.variant(f) == op.variant(f), f))
}

pub(super) fn unwrap(op: Unwrap, f: &Folder) -> Option<Value> {
    op.value(f)
        .defined_by::<Wrap>(f)
        .filter(|wrap| wrap.variant(f) == op.variant(f))
        .map(|wrap| wrap.value(f))
}

pub(super) fn wrap(op: Wrap, f: &Folder) -> Option<Value> {
    let unwrap = op.value(f).defined_by::<Unwrap>(f).filter(|unwrap| unwrap.variant(f) == op.variant(f))?;
    Some(unwrap.value(f)).filter(|union| union.ty(f) == op.result(f).ty(f))
}

pub(super) fn check(op: Check, f: &Folder) -> Option<Fold> {
    (Known::of(op.condition(f), f)?.signed != 0).then(Fold::default)
}

fn unless_overflow(arithmetic: Checked, op: Op, f: &Folder) -> Option<Folded> {
    arithmetic.fold(op, f).and_then(|(result, overflows)| (!overflows).then_some(result))
}

pub(super) fn add(op: Op, f: &Folder) -> Option<Folded> {
    unless_overflow(Checked::Add, op, f)
}

pub(super) fn sub(op: Op, f: &Folder) -> Option<Folded> {
    unless_overflow(Checked::Sub, op, f)
}

pub(super) fn mul(op: Op, f: &Folder) -> Option<Folded> {
    unless_overflow(Checked::Mul, op, f)
}

/// The quotient rounded down, and its remainder.
fn divide(a: Known, b: Known) -> Option<(i128, i128)> {
    let (a, b) = (i128::from(a.signed), i128::from(b.signed));
    let quotient = (a * b.signum()).checked_div_euclid(b.abs())?;
    Some((quotient, a - quotient * b))
}

pub(super) fn floordiv(op: Op, f: &Folder) -> Option<Folded> {
    let pair = Pair::of(op, f);
    if pair.right_is(1) {
        return Some(pair.lhs.into());
    }
    let (a, b) = pair.both()?;
    let (quotient, _) = divide(a, b).filter(|&(quotient, _)| a.holds(quotient))?;
    integer_result(op, quotient as i64, f)
}

pub(super) fn modulo(op: Op, f: &Folder) -> Option<Folded> {
    let pair = Pair::of(op, f);
    let remainder =
        if pair.right_is(1) || pair.right_is(-1) { 0 } else { divide(pair.left?, pair.right?)?.1 };
    integer_result(op, remainder as i64, f)
}
