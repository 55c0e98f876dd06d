//! What the lowerings of the mem dialect ask of a [`DataLayout`], and why they decline if it has no answer.

use terrace_dialects::mem::{self, DataLayout, Layout};
use terrace_ir::{Body, Declined, Symbol, Type, Value};

pub(super) fn layout_of(ty: Type, body: &Body, layout: &DataLayout) -> Result<Layout, Declined> {
    layout.of(ty).ok_or_else(|| format!("{} has no size that fits in memory", ty.display(body)).into())
}

pub(super) fn pointee_layout(pointer: Value, body: &Body, layout: &DataLayout) -> Result<Layout, Declined> {
    layout_of(mem::pointee(body, pointer.ty(body)).ok_or("its pointer has no type")?, body, layout)
}

pub(super) fn field_offset(op: mem::Field, body: &Body, layout: &DataLayout) -> Result<u64, Declined> {
    let record = mem::pointee(body, op.address(body).ty(body)).and_then(|ty| layout.record_of(ty));
    Ok(record.and_then(|record| record.offset(op.field(body))).ok_or("its struct has no size")?)
}

/// The runtime's function for `op`, and the size of an element. It takes the op's count, if any, and that size.
pub(super) fn allocator(op: mem::Alloc, body: &Body, layout: &DataLayout) -> Result<(Symbol, u64), Declined> {
    let Layout { size, has_pointers, .. } = layout_of(op.element(body), body, layout)?;
    let array = if op.operands(body).is_empty() { "" } else { "_array" };
    let atomic = if has_pointers { "" } else { "_atomic" };
    Ok((body.symbol(&format!("terrace_alloc{array}{atomic}")), size))
}
