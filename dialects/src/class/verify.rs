//! What the `class` types, and the ops inside functions, demand beyond their declarations.

use super::*;
use terrace_ir::{Body, Diagnostic, Op, Value, Verifier};

pub(super) fn verify_ref_type(ty: Ref, module: &Body) -> Result<(), String> {
    module.lookup_as::<Def>(ty.class).map(drop).ok_or_else(|| "no such class is defined".into())
}

pub(super) fn verify_union_type(ty: Union, _: &Body) -> Result<(), String> {
    if ty.variants.is_empty() { Err("a union needs a variant".into()) } else { Ok(()) }
}

pub(super) fn is_subtype(ty: Type, ancestor: Type, v: &Verifier) -> bool {
    let classes = v.module().analysis::<Hierarchy>();
    ancestor.is::<AnyRef>(v)
        || classes
            .class_of(ty)
            .zip(classes.class_of(ancestor))
            .is_some_and(|(a, b)| classes.is_subclass(a, b))
}

fn class_of(op: Op, object: Value, classes: &Hierarchy, v: &Verifier) -> Result<ClassId, Diagnostic> {
    classes.class_of(object.ty(v)).ok_or_else(|| op.error(v, "has an object of a class that is not defined"))
}

pub(super) fn verify_new(op: New, v: &Verifier) -> Result<(), Diagnostic> {
    let classes = v.module().analysis::<Hierarchy>();
    check_no_abstract_method(*op, class_of(*op, op.result(v), &classes, v)?, None, v)
}

/// Checks that `op` may make an object of `class`, given that it supplies the method `supplied`.
pub(super) fn check_no_abstract_method(
    op: Op,
    class: ClassId,
    supplied: Option<Ident>,
    v: &Verifier,
) -> Result<(), Diagnostic> {
    let classes = v.module().analysis::<Hierarchy>();
    let declared = classes[class].mro.iter().flat_map(|&ancestor| &classes[ancestor].methods);
    let mut found = declared
        .filter(|method| method.function.is_none() && Some(method.selector) != supplied)
        .filter_map(|method| classes.method(class, method.selector, None));
    match found.find(|method| method.function.is_none()) {
        Some(method) => {
            let error = op
                .error(v, format!("makes an object whose method `{}` is abstract", method.selector.text(v)));
            Err(error.with_note(method.location, "it is declared here"))
        }
        None => Ok(()),
    }
}

fn find_field(op: Op, object: Value, name: Ident, v: &Verifier) -> Result<FieldInfo, Diagnostic> {
    let classes = v.module().analysis::<Hierarchy>();
    let class = class_of(op, object, &classes, v)?;
    classes.field(class, name).copied().ok_or_else(|| {
        let known = classes[class]
            .mro
            .iter()
            .flat_map(|&ancestor| &classes[ancestor].fields)
            .map(|field| field.name.text(v));
        op.error(
            v,
            format!("names the field `{}`, which @{} lacks", name.text(v), classes[class].symbol.text(v)),
        )
        .suggesting(name.text(v), known)
    })
}

pub(super) fn verify_get(op: Get, v: &Verifier) -> Result<(), Diagnostic> {
    let field = find_field(*op, op.object(v), op.field(v), v)?;
    v.expect_types(*op, "a result of type", &[op.result(v).ty(v)], &[field.ty])
}

pub(super) fn verify_read(op: Read, v: &Verifier) -> Result<(), Diagnostic> {
    let field = find_field(*op, op.object(v), op.field(v), v)?;
    v.expect_types(*op, "a result of type", &[op.result(v).ty(v)], &[field.ty])
}

pub(super) fn verify_field_address(op: FieldAddress, v: &Verifier) -> Result<(), Diagnostic> {
    let field = find_field(*op, op.object(v), op.field(v), v)?;
    v.expect_types(*op, "a result of type", &[op.result(v).ty(v)], &[crate::mem::pointer_to(v, field.ty)])
}

pub(super) fn verify_set(op: Set, v: &Verifier) -> Result<(), Diagnostic> {
    let field = find_field(*op, op.object(v), op.field(v), v)?;
    v.expect_types(*op, "a value of type", &[op.value(v).ty(v)], &[field.ty])
}

pub(super) fn verify_is_set(op: IsSet, v: &Verifier) -> Result<(), Diagnostic> {
    let field = find_field(*op, op.object(v), op.field(v), v)?;
    if field.is_tracked { Ok(()) } else { Err(op.error(v, "needs a field that is `unset` or `tracked`")) }
}

pub(super) fn verify_call_virtual(op: CallVirtual, v: &Verifier) -> Result<(), Diagnostic> {
    check_call(*op, op.selector(v), None, v)
}

pub(super) fn verify_call_next(op: CallNext, v: &Verifier) -> Result<(), Diagnostic> {
    v.resolve::<Def>(op, op.after(v))?;
    if !is_subtype(op.object(v).ty(v), reference_to(v, op.after(v)), v) {
        return Err(op.error(v, format!("needs an object of @{}", op.after(v).text(v))));
    }
    check_call(*op, op.selector(v), Some(op.after(v)), v)
}

fn check_call(op: Op, selector: Ident, after: Option<Symbol>, v: &Verifier) -> Result<(), Diagnostic> {
    let classes = v.module().analysis::<Hierarchy>();
    let class = class_of(op, op.operands(v)[0], &classes, v)?;
    let method =
        classes.method(class, selector, after.and_then(|after| classes.find(after))).ok_or_else(|| {
            let known = classes[class]
                .mro
                .iter()
                .flat_map(|&ancestor| &classes[ancestor].methods)
                .map(|method| method.selector.text(v));
            let place = after.map_or(String::new(), |after| format!(" after @{}", after.text(v)));
            let message = format!(
                "calls `{}`, which @{} lacks{place}",
                selector.text(v),
                classes[class].symbol.text(v)
            );
            op.error(v, message).suggesting(selector.text(v), known)
        })?;
    let Some((inputs, results)) = method.signature.and_then(|ty| ty.as_function(v)) else { return Ok(()) };
    v.expect_types(op, "arguments", &op.operand_types(v)[1..], inputs)?;
    v.expect_types(op, "results", &op.result_types(v), results)
}

fn symbols(op: Op, body: &Body) -> impl Iterator<Item = Symbol> + '_ {
    op.slots(body).iter().filter_map(|slot| slot.as_ref()?.as_symbol(body))
}

pub(super) fn verify_class_test(op: Op, v: &Verifier) -> Result<(), Diagnostic> {
    symbols(op, v).try_for_each(|class| v.resolve::<Def>(op, class).map(drop))
}

pub(super) fn verify_faults(op: Op, v: &Verifier) -> Result<(), Diagnostic> {
    symbols(op, v).try_for_each(|fault| check_fault(op, fault, &[], v))
}

pub(super) fn verify_upcast(op: Upcast, v: &Verifier) -> Result<(), Diagnostic> {
    let (from, to) = (op.object(v).ty(v), op.result(v).ty(v));
    if is_subtype(from, to, v) {
        Ok(())
    } else {
        Err(op.error(v, format!("cannot see {} as {}", from.display(v), to.display(v))))
    }
}

pub(super) fn verify_identical(op: Identical, v: &Verifier) -> Result<(), Diagnostic> {
    match op.lhs(v).ty(v).view::<Union>(v).map(|union| union.variants).as_deref() {
        Some(&([Type::NONE, some] | [some, Type::NONE])) if Object::accepts(some, v) => Ok(()),
        _ => Err(op.error(v, "needs unions of `none` and a reference")),
    }
}

fn find_variant(op: Op, union: Value, index: u32, v: &Verifier) -> Result<Type, Diagnostic> {
    let union = union.ty(v);
    variant_type(v, union, index)
        .ok_or_else(|| op.error(v, format!("names variant {index}, which {} lacks", union.display(v))))
}

pub(super) fn verify_wrap(op: Wrap, v: &Verifier) -> Result<(), Diagnostic> {
    let variant = find_variant(*op, op.result(v), op.variant(v), v)?;
    v.expect_types(*op, "a value of type", &[op.value(v).ty(v)], &[variant])
}

pub(super) fn verify_is(op: Is, v: &Verifier) -> Result<(), Diagnostic> {
    find_variant(*op, op.value(v), op.variant(v), v).map(drop)
}

pub(super) fn verify_unwrap(op: Unwrap, v: &Verifier) -> Result<(), Diagnostic> {
    find_variant(*op, op.value(v), op.variant(v), v).map(drop)
}
