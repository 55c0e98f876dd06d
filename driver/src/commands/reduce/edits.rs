//! The ways to make one op simpler. They go by traits and interfaces, so they work on any dialect, and the verifier
//! turns away what they break.

use std::ops::Range;
use terrace_dialects::{class, func};
use terrace_ir::interfaces::Branch;
use terrace_ir::{Attr, Body, Module, Op, Rewriter, Type, Value};

/// Returns whether it changed the op. The rewriter stands just before that.
pub(super) type Edit = fn(Op, &mut Rewriter) -> bool;

pub(super) const EDITS: [Edit; 10] = [
    erase,
    |op, b| take_branch(op, 0, b),
    |op, b| take_branch(op, 1, b),
    return_at_once,
    |op, b| replace_results(op, b, |ty, b| literal(ty, 0, b)),
    |op, b| replace_results(op, b, |ty, b| literal(ty, 1, b)),
    |op, b| replace_results(op, b, |ty, b| operands_of(op, ty, b).next()),
    |op, b| replace_results(op, b, |ty, b| operands_of(op, ty, b).last()),
    |op, b| replace_results(op, b, |ty, b| nearest_value(op, ty, b)),
    drop_attributes,
];

/// Applies `edit` to the ops in `range`, counted from the module's last. Returns whether it changed any.
pub(super) fn apply(module: &mut Module, edit: Edit, range: Range<usize>) -> bool {
    apply_in(&mut module.rewriter(), edit, &range, &mut 0)
}

fn apply_in(b: &mut Rewriter, edit: Edit, range: &Range<usize>, position: &mut usize) -> bool {
    let (mut has_changed, mut has_changed_inside) = (false, false);
    for op in b.walk().collect::<Vec<_>>().into_iter().rev() {
        if *position >= range.end {
            break;
        } else if op.body(b).is_some() {
            has_changed_inside |= b.in_body_of(op, |b| apply_in(b, edit, range, position));
        }
        has_changed |= range.contains(position) && edit(op, b.before(op));
        *position += 1;
    }
    if has_changed {
        b.erase_unreachable_blocks();
    }
    has_changed || has_changed_inside
}

pub(super) fn is_constant(op: Op, body: &Body) -> bool {
    op.results(body).len() == 1
        && (op.result(body, 0).constant(body).is_some() || op.is::<class::StringLiteral>(body))
}

fn erase(op: Op, b: &mut Rewriter) -> bool {
    let ends_block = op.may_be_terminator(b) && (op.def(b).is_registered() || op.successors(b).len() > 0);
    let can_go = !op.is_used(b) && !ends_block;
    if can_go {
        b.erase(op);
    }
    can_go
}

fn take_branch(op: Op, index: usize, b: &mut Rewriter) -> bool {
    let Some(branch) = op.interface::<dyn Branch>(b).filter(|_| op.successors(b).len() > 1) else {
        return false;
    };
    let (target, arguments) = op.successor(b, index);
    let arguments = arguments.to_vec();
    branch.jump(b, target, &arguments);
    b.erase(op);
    true
}

/// Leaves the function in place of a branch.
fn return_at_once(op: Op, b: &mut Rewriter) -> bool {
    let function = b.function().and_then(|function| function.view::<func::Func>(b.module()));
    let Some(function) =
        function.filter(|_| op.successors(b).len() > 0 && op.parent(b).is_none() && !op.is_used(b))
    else {
        return false;
    };
    let types = function.signature(b.module()).1.to_vec();
    let results = types.into_iter().map(|ty| nearest_value(op, ty, b).or_else(|| literal(ty, 0, b)));
    let Some(results) = results.collect::<Option<Vec<_>>>() else { return false };
    func::r#return(b, &results);
    b.erase(op);
    true
}

/// Erases `op`, if `stand_in` has a value for each result that is used.
fn replace_results(
    op: Op,
    b: &mut Rewriter,
    stand_in: impl Fn(Type, &mut Rewriter) -> Option<Value>,
) -> bool {
    if !op.is_used(b) || op.may_be_terminator(b) || is_constant(op, b) {
        return false;
    }
    for result in op.results(b).filter(|result| result.is_used(b)).collect::<Vec<_>>() {
        let Some(value) = stand_in(result.ty(b), b).filter(|&value| value != result) else { return false };
        b.replace_uses(result, value);
    }
    erase(op, b)
}

fn literal(ty: Type, number: i64, b: &mut Rewriter) -> Option<Value> {
    let value = match ty {
        _ if ty.is::<class::Str>(b) => {
            return Some(class::string_literal(b, b.ident(&"a".repeat(number as usize))));
        }
        _ if ty.is_float() => Attr::float(b, number as f64, ty),
        _ => ty.integer_width(b).map(|_| Attr::integer(b, number, ty))?,
    };
    b.constant(value, ty, "arith")
}

fn operands_of(op: Op, ty: Type, body: &Body) -> impl Iterator<Item = Value> {
    op.operands(body).iter().copied().filter(move |operand| operand.ty(body) == ty)
}

/// The last value of that type before `op` in its block, or else an argument of the function.
fn nearest_value(op: Op, ty: Type, body: &Body) -> Option<Value> {
    let earlier =
        std::iter::successors(op.previous(body), |op| op.previous(body)).flat_map(|op| op.results(body));
    let arguments =
        [Some(op.block(body)), body.entry()].into_iter().flatten().flat_map(|block| block.arguments(body));
    earlier.chain(arguments.copied()).find(|value| value.ty(body) == ty)
}

/// Those that the op can do without often name symbols, which can then go too.
fn drop_attributes(op: Op, b: &mut Rewriter) -> bool {
    let names_symbol = |value: &Option<Attr>| value.is_some_and(|value| value.as_symbol(b).is_some());
    let declared = op
        .def(b)
        .attrs
        .iter()
        .zip(op.slots(b))
        .filter(|(def, value)| def.accepts(None, b) && names_symbol(value));
    let discardable = op.discardable_attrs(b).iter().map(|entry| entry.0.text(b));
    let names: Vec<String> =
        declared.map(|(def, _)| def.name).chain(discardable).map(str::to_owned).collect();
    names.iter().for_each(|name| b.set_attr(op, name, None));
    !names.is_empty()
}
