//! The lowerings from the class dialect down to the llvm dialect. The scheduler finds their order.

mod c_abi;
mod checks_to_throws;
mod closures_to_objects;
pub(crate) mod dispatch_to_vtables;
mod filters_to_handlers;
mod generators_to_state_machines;
mod handlers;
mod memory_layout;
pub(crate) mod objects_to_mem;
mod scf_to_cf;
mod strings_to_mem;
mod throws_to_branches;
mod to_llvm;
mod to_vm;
mod tracing;
mod uncaught;
mod unions_to_mem;

use terrace_dialects::{arith, cf, mem};
use terrace_ir::{Attr, Block, Body, Diagnostic, Op, Rewriter, Symbol, Type, Value};
use terrace_pipeline::Registry;

pub(crate) fn register(registry: &mut Registry) {
    registry
        .pass(scf_to_cf::pass())
        .pass(closures_to_objects::ClosuresToObjects)
        .pass(generators_to_state_machines::GeneratorsToStateMachines)
        .pass(checks_to_throws::ChecksToThrows)
        .pass(filters_to_handlers::FiltersToHandlers)
        .pass(throws_to_branches::ThrowsToBranches)
        .pass(dispatch_to_vtables::DispatchToVtables)
        .pass(unions_to_mem::pass())
        .pass(objects_to_mem::ObjectsToMem)
        .pass(strings_to_mem::StringsToMem);
    to_llvm::register(registry);
    registry.pass(to_vm::MemToVm);
}

/// Splits the block at the insertion point, and goes on after the split unless `condition` is `leaves_if`.
/// Returns the empty block for that rare case, which is at the end of the region.
fn branch_out(b: &mut Rewriter, condition: Value, leaves_if: bool) -> Block {
    let rest = b.split_block();
    let exit = b.append_block(rest.region(b).expect("the block was split from one in a region"), &[]);
    let (if_true, if_false) = if leaves_if { (exit, rest) } else { (rest, exit) };
    cf::cond_br(b, condition, if_true, &[], if_false, &[]);
    b.at_start(rest);
    exit
}

/// Marks a function that runs only when something has gone wrong, which keeps it out of the code that calls it.
fn mark_cold(function: Symbol, b: &mut Rewriter) {
    if let Some(function) = b.lookup(function) {
        b.set_attr(function, mem::COLD, Some(Attr::unit(b)));
        b.set_attr(function, "no_inline", Some(Attr::unit(b)));
    }
}

/// `value` as a pointer or reference of type `ty`.
fn cast_address(b: &mut Rewriter, value: Value, ty: Type) -> Value {
    if value.ty(b) == ty { value } else { mem::cast(b, value, ty) }
}

fn is_null(b: &mut Rewriter, pointer: Value) -> Value {
    let null = mem::zero(b, pointer.ty(b));
    mem::equal(b, pointer, null)
}

fn not(b: &mut Rewriter, condition: Value) -> Value {
    let one = arith::integer(b, 1, Type::I1);
    arith::xori(b, condition, one)
}

/// Compares `value` with the integer `constant`.
fn compare(b: &mut Rewriter, value: Value, predicate: arith::IntPredicate, constant: i64) -> Value {
    let constant = arith::integer(b, constant, value.ty(b));
    arith::cmpi(b, predicate, value, constant)
}

/// The elements of `aggregate`, which have `types`.
fn unpack(b: &mut Rewriter, aggregate: Value, types: &[Type]) -> Vec<Value> {
    (0..).zip(types).map(|(index, &ty)| mem::extract(b, index, aggregate, ty)).collect()
}

fn refusal(op: Op, body: &Body, reason: impl std::fmt::Display) -> Diagnostic {
    op.error(body, format!("cannot be lowered: {reason}"))
}
