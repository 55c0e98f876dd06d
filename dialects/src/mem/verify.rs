//! What the `mem` ops and types demand beyond their declarations.

use super::*;
use crate::func::Func;
use terrace_ir::{AttrKind, Body, Diagnostic, Op, Verifier};

pub(super) fn verify_struct_type(ty: Struct, module: &Body) -> Result<(), String> {
    module.lookup_as::<DefineStruct>(ty.name).map(drop).ok_or_else(|| "no such struct is defined".into())
}

pub(super) fn verify_union_type(ty: Union, module: &Body) -> Result<(), String> {
    module.lookup_as::<DefineUnion>(ty.name).map(drop).ok_or_else(|| "no such union is defined".into())
}

pub(super) fn verify_record(op: Op, v: &Verifier) -> Result<(), Diagnostic> {
    let layout = v.module().analysis::<DataLayout>();
    let is_in_module = std::ptr::eq(&**v, v.module()) && op.parent(v).is_none();
    let record = op.symbol(v).and_then(|name| layout.record(name)).filter(|_| is_in_module);
    let record = record.ok_or_else(|| op.error(v, "must be directly inside a module"))?;
    if let Some((_, (name, _))) = record
        .fields
        .iter()
        .enumerate()
        .find(|&(index, field)| record.field(field.0) != Some((index, field.1)))
    {
        return Err(op.error(v, format!("has two fields called `{}`", name.text(v))));
    }
    match record.contains_itself {
        true => {
            Err(op.error(v, "contains itself, so it has no size").with_help("hold a pointer to it instead"))
        }
        false => Ok(()),
    }
}

pub(super) fn verify_global(op: Global, v: &Verifier) -> Result<(), Diagnostic> {
    let layout = v.module().analysis::<DataLayout>();
    op.value(v).map_or(Ok(()), |value| check_initial_value(op, value, op.ty(v), &layout, v))
}

fn check_initial_value(
    op: Global,
    value: Attr,
    ty: Type,
    layout: &DataLayout,
    v: &Verifier,
) -> Result<(), Diagnostic> {
    let fits = match value.kind(v) {
        AttrKind::Unit => true,
        AttrKind::Integer(_, found) | AttrKind::Float(_, found) => *found == ty,
        AttrKind::Symbol(symbol) => pointee_of(*op, *symbol, v).map(|_| ty.is::<Ptr>(v))?,
        AttrKind::Array(items) if layout.element_count(ty) == Some(items.len()) => {
            let mut elements = items.iter().zip((0..).map_while(|index| layout.element(ty, index)));
            return elements
                .try_for_each(|(&item, element)| check_initial_value(op, item, element, layout, v));
        }
        _ => match (value.as_bytes(v), value.view::<OffsetOf>(v)) {
            (Some(bytes), _) if !ty.is::<Array>(v) => {
                ty.is::<crate::class::Str>(v) && std::str::from_utf8(bytes).is_ok()
            }
            (Some(bytes), _) => ty
                .view::<Array>(v)
                .is_some_and(|array| (array.element, array.length as usize) == (Type::I8, bytes.len())),
            (_, Some(OffsetOf { record, field })) => {
                ty == Type::I64 && layout.record(record).is_some_and(|record| record.field(field).is_some())
            }
            _ => false,
        },
    };
    if fits {
        Ok(())
    } else {
        Err(op.error(v, format!("cannot start a {} as {}", ty.display(v), value.display(v))))
    }
}

/// The type of the global or function called `symbol`.
fn pointee_of(user: Op, symbol: Symbol, v: &Verifier) -> Result<Type, Diagnostic> {
    match v.module().lookup_as::<Func>(symbol) {
        Some(function) => Ok(function.function_type(v.module())),
        None => Ok(v.resolve::<Global>(user, symbol)?.ty(v.module())),
    }
}

pub(super) fn verify_address_of(op: AddressOf, v: &Verifier) -> Result<(), Diagnostic> {
    let expected = pointer_to(v, pointee_of(*op, op.target(v), v)?);
    match op.result(v).ty(v) {
        found if pointee(v, found).is_some() => {
            v.expect_types(*op, "a result of type", &[found], &[expected])
        }
        _ => Ok(()),
    }
}

pub(super) fn verify_store(op: Store, v: &Verifier) -> Result<(), Diagnostic> {
    v.expect_types(*op, "a value of type", &[op.value(v).ty(v)], pointee(v, op.address(v).ty(v)).as_slice())
}

pub(super) fn verify_copy(op: CopyValues, v: &Verifier) -> Result<(), Diagnostic> {
    v.expect_types(*op, "a source of type", &[op.source(v).ty(v)], &[op.target(v).ty(v)])
}

pub(super) fn verify_field(op: Field, v: &Verifier) -> Result<(), Diagnostic> {
    let (layout, name) = (v.module().analysis::<DataLayout>(), op.field(v));
    let record = pointee(v, op.address(v).ty(v)).and_then(|ty| layout.record_of(ty));
    let record = record.ok_or_else(|| op.error(v, "needs the address of a struct or union"))?;
    let (_, ty) = record.field(name).ok_or_else(|| {
        let error = op.error(v, format!("names the field `{}`, which is not there", name.text(v)));
        error.suggesting(name.text(v), record.fields.iter().map(|field| field.0.text(v)))
    })?;
    v.expect_types(*op, "a result of type", &[op.result(v).ty(v)], &[pointer_to(v, ty)])
}

pub(super) fn verify_pack(op: Pack, v: &Verifier) -> Result<(), Diagnostic> {
    let (layout, ty, found) = (v.module().analysis::<DataLayout>(), op.result(v).ty(v), op.operand_types(v));
    let count = layout.element_count(ty).ok_or_else(|| op.error(v, "must make a tuple, struct or array"))?;
    if count != found.len() {
        return Err(op.error(v, format!("has {} elements, but needs {count}", found.len())));
    }
    v.expect_types(
        *op,
        "elements",
        &found,
        &(0..count).filter_map(|index| layout.element(ty, index)).collect::<Vec<_>>(),
    )
}

fn check_element(op: Op, aggregate: Type, index: u32, found: Type, v: &Verifier) -> Result<(), Diagnostic> {
    let element = v.module().analysis::<DataLayout>().element(aggregate, index as usize);
    let element = element
        .ok_or_else(|| op.error(v, format!("names element {index}, which {} lacks", aggregate.display(v))))?;
    v.expect_types(op, "an element of type", &[found], &[element])
}

pub(super) fn verify_extract(op: Extract, v: &Verifier) -> Result<(), Diagnostic> {
    check_element(*op, op.aggregate(v).ty(v), op.index(v), op.result(v).ty(v), v)
}

pub(super) fn verify_insert(op: Insert, v: &Verifier) -> Result<(), Diagnostic> {
    check_element(*op, op.aggregate(v).ty(v), op.index(v), op.value(v).ty(v), v)
}

pub(super) fn verify_call_indirect(op: CallIndirect, v: &Verifier) -> Result<(), Diagnostic> {
    let signature = pointee(v, op.callee(v).ty(v)).and_then(|ty| ty.as_function(v));
    let (inputs, results) = signature.ok_or_else(|| op.error(v, "needs the address of a function"))?;
    v.expect_types(*op, "arguments", &op.operand_types(v)[1..], inputs)?;
    v.expect_types(*op, "results", &op.result_types(v), results)
}
