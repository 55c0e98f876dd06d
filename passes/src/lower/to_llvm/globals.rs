//! The part of `mem-to-llvm` that lowers globals.

use super::{constant, pack};
use terrace_dialects::mem::DataLayout;
use terrace_dialects::{llvm, mem};
use terrace_ir::{Attr, AttrKind, Rewrite, Rewriter, Type, Value};

pub(super) fn lower(op: mem::Global, b: &mut Rewriter, layout: &DataLayout) -> Rewrite {
    let align = layout.of(op.ty(b)).ok_or("its type has no size")?.align;
    let (ty, value) = (b.converted_type(op.ty(b)), op.value(b).unwrap_or(Attr::unit(b)));
    let global = llvm::global(b, op.sym_name(b), ty, "internal".into(), op.constant(b));
    b.set_attr(global, "alignment", Some(Attr::integer(b, align as i64, Type::I64)));
    b.in_body_of(global, |b| {
        let block = b.append_block(b.root(), &[]);
        let value = initial_value(b.at_end(block), value, ty, layout);
        llvm::r#return(b, Some(value));
    });
    b.replace(op, &[])
}

/// Builds `value` as the LLVM type `ty`.
fn initial_value(b: &mut Rewriter, value: Attr, ty: Type, layout: &DataLayout) -> Value {
    if let Some(mem::OffsetOf { record, field }) = value.view(b) {
        return constant(
            b,
            layout.record(record).and_then(|record| record.offset(field)).unwrap_or(0) as i64,
        );
    }
    match value.kind(b).clone() {
        AttrKind::Unit => llvm::zero(b, ty),
        AttrKind::Symbol(symbol) => llvm::address_of(b, symbol, ty),
        AttrKind::Integer(value, _) => llvm::constant(b, Attr::integer(b, value, ty), ty),
        AttrKind::Array(items) => {
            let types = match (ty.view::<llvm::Struct>(b), ty.view::<llvm::Array>(b)) {
                (Some(record), _) => record.fields,
                (_, array) => array.map_or(Vec::new(), |array| vec![array.element; items.len()]),
            };
            let elements: Vec<Value> =
                items.iter().zip(types).map(|(&item, ty)| initial_value(b, item, ty, layout)).collect();
            pack(b, &elements, ty)
        }
        _ => llvm::constant(b, value, ty),
    }
}
