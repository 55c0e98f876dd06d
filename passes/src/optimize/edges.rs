//! The edits to branches and block arguments that several passes make.

use crate::analysis::{LoopId, Loops};
use terrace_ir::interfaces::Branch;
use terrace_ir::{Block, Body, Cfg, Op, Rewriter, Value};

/// Whether each value that an argument of `block` gets is known. The entry's come from outside, and an
/// unregistered terminator does not say which of its operands go where.
pub(super) fn has_known_sources(block: Block, cfg: &Cfg, body: &Body) -> bool {
    let edges = cfg.predecessors(block);
    !edges.is_empty() && edges.iter().all(|(branch, _)| branch.def(body).is_registered())
}

/// What each edge into `block` passes to its argument at `index`.
pub(super) fn sources<'a>(
    block: Block,
    index: usize,
    cfg: &'a Cfg,
    body: &'a Body,
) -> impl Iterator<Item = Value> + 'a {
    cfg.predecessors(block).iter().map(move |&(branch, edge)| branch.successor(body, edge as usize).1[index])
}

/// Stops passing values to the arguments of `block` for whose index `keep` is false.
pub(super) fn retain_passed(block: Block, keep: &[bool], cfg: &Cfg, b: &mut Rewriter) {
    for &(branch, edge) in cfg.predecessors(block) {
        let passed = branch.successor(b, edge as usize).1.iter().zip(keep);
        let kept: Vec<Value> = passed.filter_map(|(&value, keep)| keep.then_some(value)).collect();
        b.set_successor(branch, edge as usize, block, &kept);
    }
}

/// The edges by which the loop `id` is entered.
pub(super) fn entries(loops: &Loops, id: LoopId, cfg: &Cfg, body: &Body) -> Vec<(Op, u32)> {
    let edges = cfg.predecessors(loops[id].header).iter().copied();
    edges.filter(|(branch, _)| !loops.contains(id, branch.block(body))).collect()
}

/// Leads the entries of a loop, each of which must be a [`Branch`], through a new block. Returns that block's jump.
pub(super) fn add_preheader(loops: &Loops, id: LoopId, cfg: &Cfg, b: &mut Rewriter) -> Op {
    let (header, entries) = (loops[id].header, entries(loops, id, cfg, b));
    let (model, types) = (entries[0].0, header.argument_types(b));
    let (location, previous) = (model.location(b), model.block(b));
    let block = b.at(location).block_after(previous, &types);
    let arguments: Vec<Value> = block.arguments(b).to_vec();
    let builder = model.interface::<dyn Branch>(b).expect("each entry is a branch");
    builder.jump(b.at_end(block), header, &arguments);
    for (branch, index) in entries {
        let passed = branch.successor(b, index as usize).1.to_vec();
        b.set_successor(branch, index as usize, block, &passed);
    }
    block.last_op(b).expect("a jump was built")
}

/// Replaces `op`, which is the `branch`, by a jump to its successor at `index`.
pub(super) fn take(op: Op, branch: &dyn Branch, index: usize, b: &mut Rewriter) {
    let (target, passed) = op.successor(b, index);
    let passed = passed.to_vec();
    branch.jump(b.before(op), target, &passed);
    b.erase(op);
}
