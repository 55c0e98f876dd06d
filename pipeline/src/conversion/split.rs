//! One-to-many types: hands on a value's parts in its place, wherever an op or a block only hands it on.

use super::TypeConverter;
use terrace_ir::{Attr, AttrKind, Block, Body, Multiplicity, Op, Region, Rewriter, Type, Value, traits};

/// `b` must be converting by `types`. `owner_passes_values` is about the op that owns the body.
pub(super) fn flatten(b: &mut Rewriter, types: &TypeConverter, owner_passes_values: bool) {
    let ops: Vec<Op> = b.walk().collect();
    let nested = ops.iter().flat_map(|&op| op.regions(b).iter().map(move |&region| (region, op)));
    let nested = nested.map(|(region, op)| (region, op.has::<traits::PassesValues>(b)));
    for (region, passes_values) in nested.chain([(b.root(), owner_passes_values)]).collect::<Vec<_>>() {
        flatten_region(b, region, passes_values, types);
    }
    for op in ops {
        if op.has::<traits::FunctionLike>(b) {
            repeat_parameter_attrs(b, op, types);
        }
        let mut values = op.operands(b).iter().copied().chain(op.results(b));
        if op.has::<traits::PassesValues>(b) && values.any(|value| types.is_split(value.ty(b))) {
            flatten_op(b, op, types);
        }
    }
}

fn all_parts(b: &mut Rewriter, values: impl Fn(&Body) -> &[Value], types: &TypeConverter) -> Vec<Value> {
    let mut parts = Vec::new();
    for value in values(b).to_vec() {
        parts.extend(if types.is_split(value.ty(b)) { b.all_parts(value) } else { vec![value] });
    }
    parts
}

fn flatten_region(b: &mut Rewriter, region: Region, passes_values: bool, types: &TypeConverter) {
    let blocks: Vec<Block> = region.blocks(b).collect();
    let branches: Vec<Op> = blocks.iter().filter_map(|block| block.last_op(b)).collect();
    // An unknown branch does not say which of its operands go to which successor.
    let is_known = |op: &Op| op.def(b).is_registered() || op.successors(b).len() == 0;
    let branches_are_known = branches.iter().all(is_known);
    for (index, &block) in blocks.iter().enumerate() {
        if if index == 0 { passes_values } else { branches_are_known } {
            flatten_arguments(b, block, types);
        }
    }
    for branch in branches.into_iter().filter(|_| branches_are_known) {
        let count = branch.successors(b).len();
        for index in 0..count {
            let (block, passed) = branch.successor(b, index);
            if passed.iter().any(|value| types.is_split(value.ty(b))) {
                let parts = all_parts(b.before(branch), |body| branch.successor(body, index).1, types);
                b.set_successor(branch, index, block, &parts);
            }
        }
    }
}

fn flatten_arguments(b: &mut Rewriter, block: Block, types: &TypeConverter) {
    let arguments = block.arguments(b).to_vec();
    if !arguments.iter().any(|argument| types.is_split(argument.ty(b))) {
        return;
    }
    b.at_start(block);
    for &argument in &arguments {
        let (ty, location) = (argument.ty(b), argument.location(b));
        let parts: Vec<Value> =
            own_parts(ty, types).into_iter().map(|ty| b.at(location).add_argument(block, ty)).collect();
        let whole = b.join(&parts, ty);
        b.replace_uses(argument, whole);
    }
    b.retain_arguments(block, |index| index >= arguments.len());
}

/// The parts of `ty` if it is split. Any other type is converted later, in place.
fn own_parts(ty: Type, types: &TypeConverter) -> Vec<Type> {
    if types.is_split(ty) { types.flatten(&[ty]) } else { vec![ty] }
}

fn flatten_op(b: &mut Rewriter, op: Op, types: &TypeConverter) {
    let (def, mut state) = (op.def(b), op.to_empty_state(b));
    b.before(op);
    for (index, group) in def.operands.iter().enumerate() {
        match group.multiplicity {
            Multiplicity::Variadic => {
                state.operands(&all_parts(b, |body| op.operand_group(body, index), types))
            }
            _ => state.operands(op.operand_group(b, index)),
        };
    }
    for (block, passed) in (0..op.successors(b).len()).map(|index| op.successor(b, index)) {
        state.successor(block, passed);
    }
    let mut counts = Vec::new();
    for (index, group) in def.results.iter().enumerate() {
        for ty in op.result_group(b, index).map(|result| result.ty(b)) {
            let parts =
                if group.multiplicity == Multiplicity::Variadic { own_parts(ty, types) } else { vec![ty] };
            state.results(&parts);
            counts.push(parts.len());
        }
    }
    let new = b.create(state);
    b.move_contents(op, new);
    let mut parts = new.results(b);
    let shapes = op.result_types(b).into_iter().zip(counts);
    let values: Vec<Value> =
        shapes.map(|(ty, count)| b.join(&parts.by_ref().take(count).collect::<Vec<_>>(), ty)).collect();
    _ = b.replace(op, &values);
}

/// MLIR's functions keep one dictionary for each parameter and result, which each part inherits.
fn repeat_parameter_attrs(b: &mut Rewriter, function: Op, types: &TypeConverter) {
    let Some(&AttrKind::Type(ty)) = function.attr(b, "function_type").map(|attr| attr.kind(types)) else {
        return;
    };
    let Some((inputs, results)) = ty.as_function(types) else { return };
    for (name, described) in [("arg_attrs", inputs), ("res_attrs", results)] {
        if let Some(entries) = function.attr(b, name).and_then(|attr| attr.as_array(types)) {
            let repeat = |(&entry, &ty)| std::iter::repeat_n(entry, own_parts(ty, types).len());
            b.set_attr(
                function,
                name,
                Some(Attr::array(types, entries.iter().zip(described).flat_map(repeat))),
            );
        }
    }
}
