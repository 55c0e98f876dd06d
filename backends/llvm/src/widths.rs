//! Refuses the integer types that MLIR allows and LLVM does not, and on which LLVM would crash.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use terrace_ir::{Body, Diagnostic, Diagnostics, Module, Op, Type, TypeKind};

const WIDTHS: RangeInclusive<u32> = 1..=1 << 23;

/// Reports each such type at the first op that has it.
pub(crate) fn check(module: &Module) -> Result<(), Diagnostics> {
    let (mut seen, mut errors) = (HashSet::new(), Vec::new());
    module.walk_nested(|op, body| {
        let mut pending = types_of(op, body);
        while let Some(ty) = pending.pop() {
            if ty.is_predefined() || !seen.insert(ty) {
                continue;
            }
            ty.for_each_child(body, &mut |child| pending.push(child));
            if matches!(ty.kind(body), TypeKind::Integer(width, _) if !WIDTHS.contains(width)) {
                let (least, most, ty) = (WIDTHS.start(), WIDTHS.end(), ty.display(body));
                let message = format!("LLVM has no {ty}: its integers have {least} to {most} bits");
                errors.push(Diagnostic::error(op.location(body), message));
            }
        }
    });
    Diagnostics(errors).into_result()
}

fn types_of(op: Op, body: &Body) -> Vec<Type> {
    let mut types: Vec<Type> = op.result_types(body).into_iter().chain(op.operand_types(body)).collect();
    op.all_attrs(body).for_each(|attr| attr.for_each_type(body, &mut |ty| types.push(ty)));
    types
}
