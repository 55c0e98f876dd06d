//! What a class's definition and its members must satisfy.

use super::*;
use crate::func::Func;
use terrace_ir::{Diagnostic, Location, Op, Verifier};

pub(super) fn verify_def(op: Def, v: &Verifier) -> Result<(), Diagnostic> {
    let classes = v.module().analysis::<Hierarchy>();
    let is_in_module = std::ptr::eq(&**v, v.module()) && op.parent(v).is_none();
    let id = classes.find(op.sym_name(v)).filter(|_| is_in_module);
    let id = id.ok_or_else(|| op.error(v, "must be directly inside a module"))?;
    op.bases(v)
        .into_iter()
        .chain(op.interfaces(v).unwrap_or_default())
        .try_for_each(|base| v.resolve::<Def>(op, base).map(drop))?;
    if let Some(problem) = classes[id].problem {
        return Err(op.error(v, problem));
    }
    if let Some(body) = op.body(v)
        && let Some(stray) = body.top_level().find(|&member| !member.has::<HasParent<Def>>(body))
    {
        return Err(stray.error(body, "cannot be a member of a class"));
    }
    // With one base, the ancestors' members have been checked against each other already, and against the
    // interfaces of that base. What is left is the class's own members, and what its new interfaces ask for.
    let (mro, (order, interfaces)) = (&classes[id].mro, classes[id].split_mro());
    let unchecked = if classes[id].bases.len() > 1 { order.len() } else { 1 };
    (0..unchecked).try_for_each(|place| check_members(op, mro[place], &mro[place + 1..], &classes, v))?;
    let is_new = |interface: &&ClassId| !matches!(classes[id].bases[..], [base] if classes.is_subclass(base, **interface));
    interfaces.iter().zip(order.len()..).filter(|(interface, _)| is_new(interface)).try_for_each(
        |(&interface, place)| {
            let others = [&mro[..place], &mro[place + 1..]].concat();
            check_agreement(op, interface, &others, &classes, v)
        },
    )
}

/// Checks that the members of an interface have the types of those that `others` have under their names.
fn check_agreement(
    op: Def,
    interface: ClassId,
    others: &[ClassId],
    classes: &Hierarchy,
    v: &Verifier,
) -> Result<(), Diagnostic> {
    for field in &classes[interface].fields {
        if let Some(other) = classes
            .field_in(others, field.name)
            .filter(|other| (other.ty, other.is_tracked) != (field.ty, field.is_tracked))
        {
            return clash(op, field.name, ", with different types", [other.location, field.location], v);
        }
    }
    for method in &classes[interface].methods {
        if let Some(other) = classes.method_in(others, method.selector).filter(|other| differ(method, other))
        {
            return clash(
                op,
                method.selector,
                ", with different signatures",
                [other.location, method.location],
                v,
            );
        }
    }
    Ok(())
}

fn differ(one: &MethodInfo, other: &MethodInfo) -> bool {
    one.signature.zip(other.signature).is_some_and(|(one, other)| one != other)
}

fn clash(
    op: Def,
    name: Ident,
    problem: &str,
    [first, second]: [Location; 2],
    v: &Verifier,
) -> Result<(), Diagnostic> {
    let error = op.error(v, format!("has two members called `{}`{problem}", name.text(v)));
    Err(error.with_note(first, "one is here").with_note(second, "the other is here"))
}

/// Checks the members of `class` against each other, and against those of `hidden` that they hide.
fn check_members(
    op: Def,
    class: ClassId,
    hidden: &[ClassId],
    classes: &Hierarchy,
    v: &Verifier,
) -> Result<(), Diagnostic> {
    for field in &classes[class].fields {
        let clash =
            |problem, other: &FieldInfo| clash(op, field.name, problem, [field.location, other.location], v);
        match (classes.field_in(&[class], field.name), classes.field_in(hidden, field.name)) {
            (Some(first), _) if !std::ptr::eq(first, field) => return clash("", first),
            (_, Some(hidden)) if hidden.ty != field.ty => return clash(", with different types", hidden),
            (_, Some(hidden)) if hidden.is_tracked != field.is_tracked => {
                return clash(", of which only one can be unset", hidden);
            }
            _ => {}
        }
    }
    for method in &classes[class].methods {
        let clash = |problem, other: &MethodInfo| {
            clash(op, method.selector, problem, [method.location, other.location], v)
        };
        match (classes.method_in(&[class], method.selector), classes.method_in(hidden, method.selector)) {
            (Some(first), _) if !std::ptr::eq(first, method) => return clash("", first),
            (_, Some(hidden)) if differ(method, hidden) => {
                return clash(", with different signatures", hidden);
            }
            (_, Some(hidden)) if hidden.is_final => {
                return clash(", and the one that is overridden is final", hidden);
            }
            _ => {}
        }
    }
    Ok(())
}

fn is_constant_of(value: Attr, ty: Type, cx: &Context) -> bool {
    if ty.is::<Str>(cx) { value.as_str(cx).is_some() } else { value.ty(cx) == Some(ty) }
}

pub(super) fn verify_field(op: Field, v: &Verifier) -> Result<(), Diagnostic> {
    if op.default(v).is_some_and(|default| !is_constant_of(default, op.ty(v), v)) {
        return Err(op.error(v, "needs a default that is a number or string of the field's type"));
    }
    op.unset(v).map_or(Ok(()), |fault| check_fault(*op, fault, &[Str.intern(v); 2], v))
}

pub(super) fn verify_method(op: Method, v: &Verifier) -> Result<(), Diagnostic> {
    let (inputs, _) = v.resolve::<Func>(op, op.function(v))?.signature(v.module());
    let class = v.parent_of(*op).and_then(|(parent, body)| parent.symbol(body));
    match class.zip(inputs.first()) {
        Some((class, &receiver)) if is_subtype(reference_to(v, class), receiver, v) => Ok(()),
        _ => Err(op.error(v, "needs a function whose first parameter takes an object of this class")),
    }
}

pub(super) fn verify_slot(op: Slot, v: &Verifier) -> Result<(), Diagnostic> {
    let (value, ty) = (op.value(v), op.ty(v));
    match value.as_symbol(v) {
        Some(function) if ty.is::<crate::mem::Ptr>(v) => v.resolve::<Func>(op, function).map(drop),
        None if (ty == Type::I64 || ty.is::<Str>(v)) && is_constant_of(value, ty, v) => Ok(()),
        _ => Err(op.error(v, "must hold an i64, a string or the address of a function")),
    }
}

/// Checks that `fault` is a function from `inputs` to an object.
pub(super) fn check_fault(op: Op, fault: Symbol, inputs: &[Type], v: &Verifier) -> Result<(), Diagnostic> {
    match v.resolve::<Func>(op, fault)?.signature(v.module()) {
        (found, &[exception]) if Object::accepts(exception, v) => {
            v.expect_types(op, "a fault with parameters", found, inputs)
        }
        _ => Err(op.error(v, format!("needs its fault @{} to return one object", fault.text(v)))),
    }
}
