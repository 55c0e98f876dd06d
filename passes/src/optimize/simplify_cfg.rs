//! `simplify-cfg`: takes the branches that are decided, and removes the blocks and block arguments that do
//! nothing. Only a terminator that is a `Branch` is ever replaced or sent elsewhere.

use super::{block_arguments, edges, sccp};
use terrace_ir::interfaces::Branch;
use terrace_ir::{Block, Body, Cfg, Diagnostics, Op, Rewriter, Value, ValueDef};
use terrace_pipeline::{FunctionPass, PassContext, PassInfo};

/// Each sweep follows whole chains of one kind, so a few settle any real function. The limit keeps the time
/// linear for one in which each kind of change only enables the next.
const MAX_SWEEPS: usize = 16;

pub(super) struct SimplifyCfg;

impl FunctionPass for SimplifyCfg {
    const RUNS_OUTSIDE_FUNCTIONS: bool = true;

    fn info(&self) -> PassInfo {
        PassInfo::new("simplify-cfg")
            .summary("Takes decided branches, merges blocks, and erases needless blocks and block arguments.")
            .introduces_anything()
    }

    fn run(&self, b: &mut Rewriter, _: &PassContext) -> Result<(), Diagnostics> {
        simplify(b);
        Ok(())
    }
}

pub(crate) fn simplify(b: &mut Rewriter) {
    sccp::decide_branches(b);
    _ = (0..MAX_SWEEPS).all(|_| sweep(b));
}

/// Makes each kind of change once, and returns whether there was any. It leaves no unreachable block.
pub(super) fn sweep(b: &mut Rewriter) -> bool {
    let shortened = shorten_branches(b);
    let has_erased = b.erase_unreachable_blocks();
    // Neither of the next two steps changes an edge that it has yet to look at.
    let cfg = b.analysis::<Cfg>();
    let (arguments, merged) = (block_arguments::erase_needless(&cfg, b), merge_chains(&cfg, b));
    b.log().count("branches shortened", shortened);
    b.log().count("block arguments erased", arguments);
    b.log().count("blocks merged", merged);
    has_erased || shortened + arguments + merged > 0
}

/// The terminator of `block`, if it always goes to one other block.
fn jump_of(block: Block, body: &Body) -> Option<Op> {
    let op = block.last_op(body).filter(|op| op.successors(body).len() == 1)?;
    (op.successor(body, 0).0 != block && op.interface::<dyn Branch>(body).is_some()).then_some(op)
}

/// Sends branches past empty blocks, and makes jumps of those with one way to go. Later blocks come first, so
/// that a whole chain or nest of empty blocks goes at once.
fn shorten_branches(b: &mut Rewriter) -> usize {
    let (cfg, mut count) = (b.analysis::<Cfg>(), 0);
    for block in cfg.order().iter().rev() {
        let Some(op) = block.last_op(b) else { continue };
        let Some(branch) = op.interface::<dyn Branch>(b) else { continue };
        let ways = op.successors(b).len();
        count += (0..ways).filter(|&index| skip_empty_block(op, index, b)).count();
        let only_way = || (1..ways).all(|index| op.successor(b, index) == op.successor(b, 0)).then_some(0);
        if let Some(index) = (ways > 1).then(|| branch.taken(&b.folder()).or_else(only_way)).flatten() {
            edges::take(op, &*branch, index, b);
            count += 1;
        }
    }
    count
}

/// A block is empty if all it does is branch. It is skipped if the values passed to it decide where to, as
/// those of `a and b` do.
fn skip_empty_block(op: Op, index: usize, b: &mut Rewriter) -> bool {
    let (empty, passed) = op.successor(b, index);
    let Some(only) = empty.first_op(b).filter(|first| first.next(b).is_none()) else { return false };
    let translate = |value: Value| match value.def(b) {
        ValueDef::Argument(block, index) if block == empty => passed[index as usize],
        _ => value,
    };
    let constants = |value| translate(value).constant(b);
    let way =
        only.interface::<dyn Branch>(b).and_then(|branch| branch.taken(&b.folder().assuming(&constants)));
    let Some((target, onward)) = way.map(|way| only.successor(b, way)).filter(|edge| edge.0 != empty) else {
        return false;
    };
    if empty.arguments(b).iter().flat_map(|argument| argument.uses(b)).any(|(user, _)| user != only) {
        return false;
    }
    let onward: Vec<Value> = onward.iter().copied().map(translate).collect();
    b.set_successor(op, index, target, &onward);
    true
}

/// Appends each block to the one before it, where that jumps to it and nothing else does.
fn merge_chains(cfg: &Cfg, b: &mut Rewriter) -> usize {
    let mut count = 0;
    for &block in cfg.order() {
        while let Some(jump) = (!block.is_erased(b)).then(|| jump_of(block, b)).flatten() {
            let (next, passed) = jump.successor(b, 0);
            if cfg.predecessors(next).len() > 1 {
                break;
            }
            let passed = passed.to_vec();
            b.erase(jump);
            b.at_end(block).inline_block(next, &passed);
            count += 1;
        }
    }
    count
}
