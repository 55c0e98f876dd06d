//! The optimisations that know about classes and allocation. They see the whole program, so they stand back from
//! a module that has ops of other dialects, which may yet make objects.

mod append;
mod constant_globals;
mod definite_fields;
mod devirtualize;
mod fuse;
mod heap_to_stack;
mod peel;
mod population;
mod reads;
mod scalar_replacement;
mod specialize;
mod split_slots;

use terrace_dialects::class;
use terrace_ir::{Body, Op, Value};
use terrace_pipeline::Registry;

pub(super) fn register(registry: &mut Registry) {
    registry.pass(append::AppendInPlace);
    registry.pass(constant_globals::ConstantGlobals);
    registry.pass(definite_fields::DefiniteFields);
    registry.pass(devirtualize::Devirtualize);
    registry.pass(fuse::FuseObjects);
    registry.pass(heap_to_stack::HeapToStack);
    registry.pass(peel::PeelLoops);
    registry.pass(reads::ReuseReads);
    registry.pass(specialize::SpecializeMethods);
    registry.pass(split_slots::SplitSlots);
}

/// How many casts a search looks through. In unreachable code they may form a cycle.
const REACH: usize = 32;

fn is_cast(op: Op, body: &Body) -> bool {
    op.is::<class::Upcast>(body) || op.is::<class::Downcast>(body)
}

/// `object`, and then each value that it is a cast of.
fn views(object: Value, body: &Body) -> impl Iterator<Item = Value> + '_ {
    let source =
        |value: &Value| Some(value.defining_op(body).filter(|&op| is_cast(op, body))?.operands(body)[0]);
    std::iter::successors(Some(object), source).take(REACH)
}

fn uncast(object: Value, body: &Body) -> Value {
    views(object, body).last().unwrap_or(object)
}

/// The uses of `object`, which is not itself a cast, and of all casts of it. A cast comes before its own uses.
fn uses_through_casts(object: Value, body: &Body) -> Vec<(Op, usize)> {
    let (mut uses, mut next): (Vec<(Op, usize)>, usize) = (object.uses(body).collect(), 0);
    while let Some(&(op, _)) = uses.get(next) {
        if is_cast(op, body) {
            uses.extend(op.result(body, 0).uses(body));
        }
        next += 1;
    }
    uses
}
