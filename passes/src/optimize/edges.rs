//! The edits to branches and block arguments that several passes make.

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

/// Replaces `op`, which is the `branch`, by a jump to its successor at `index`.
pub(super) fn take(op: Op, branch: &dyn Branch, index: usize, b: &mut Rewriter) {
    let (target, passed) = op.successor(b, index);
    let passed = passed.to_vec();
    branch.jump(b.before(op), target, &passed);
    b.erase(op);
}
