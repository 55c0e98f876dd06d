//! Guesses at how often code runs, by which the passes that copy code choose what is worth it.

use crate::analysis::Loops;
use terrace_ir::traits::{Diverges, LoopLike};
use terrace_ir::{Block, Body, Op};

/// So many cold ops weigh as much as one other.
const COLD_OPS: usize = 3;

pub(super) fn is_in_loop(call: Op, body: &Body) -> bool {
    let loops = body.analysis::<Loops>();
    let mut outwards = std::iter::successors(Some(call), |op| op.parent(body));
    outwards.any(|op| op.has::<LoopLike>(body) || loops.innermost(op.block(body)).is_some())
}

/// Whether `block` ends in a throw or the like, and so runs rarely.
pub(super) fn is_cold(block: Block, body: &Body) -> bool {
    block.last_op(body).is_some_and(|last| last.has::<Diverges>(body))
}

/// The number of ops in a function, of which cold ones count in part, unless it is over `limit`.
pub(super) fn weight(body: &Body, limit: usize) -> Option<usize> {
    let mut shares = 0;
    for op in body.walk() {
        shares += if is_cold(op.block(body), body) { 1 } else { COLD_OPS };
        (shares.div_ceil(COLD_OPS) <= limit).then_some(())?;
    }
    Some(shares.div_ceil(COLD_OPS))
}
