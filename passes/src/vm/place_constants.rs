//! `vm-place-constants`: a constant is loaded before the loop that uses it, and otherwise only on the paths
//! that need it. Pooled in the entry block, each would cost every call an instruction.

use super::split_edge;
use crate::analysis::Loops;
use rustc_hash::FxHashMap;
use terrace_dialects::vm;
use terrace_ir::{Block, Body, Cfg, Diagnostics, Dominators, Op, Rewriter};
use terrace_pipeline::{FunctionPass, OptLevel, PassContext, PassInfo};

pub(super) struct PlaceConstants;

impl FunctionPass for PlaceConstants {
    fn info(&self) -> PassInfo {
        PassInfo::new("vm-place-constants")
            .summary("Moves constants and addresses out of loops, and off the paths that do not use them.")
            .optimizes_from(OptLevel::O1)
            .needs_present(["vm.constant", "vm.address"])
            .after("vm-fold-immediates")
            .after("vm-fuse-branches")
            .after("vm-forward-loads")
            .after("vm-fuse-loops")
            .after("vm-fuse-divisions")
            .introduces("vm.br")
    }

    fn run(&self, b: &mut Rewriter, _: &PassContext) -> Result<(), Diagnostics> {
        split_exits(b);
        let (cfg, dominators, loops) =
            (b.analysis::<Cfg>(), b.analysis::<Dominators>(), b.analysis::<Loops>());
        let originals: Vec<Op> = b.walk().filter(|op| is_constant(op, b)).collect();
        // For each block, the nearest one that dominates it and is in no loop.
        let mut homes: Vec<Option<Block>> = vec![None; b.block_capacity()];
        let mut copies = FxHashMap::default();
        for &block in cfg.order() {
            let above = dominators.parent(block).filter(|_| loops.innermost(block).is_some());
            let home = above.and_then(|above| homes[above.index()]).unwrap_or(block);
            homes[block.index()] = Some(home);
            for user in block.ops(b).collect::<Vec<_>>() {
                for index in 0..user.operands(b).len() {
                    let Some(constant) =
                        user.operands(b)[index].defining_op(b).filter(|op| is_constant(op, b))
                    else {
                        continue;
                    };
                    // What a branch passes needs a register of its own, or it would be loaded and then moved.
                    let is_passed = index >= user.own_operands(b).len();
                    let place = if home == block || is_passed { Some(user) } else { home.last_op(b) };
                    let copy = |b: &mut Rewriter| {
                        let state = constant.to_state(b);
                        b.before(place.unwrap_or(user)).create(state).result(b, 0)
                    };
                    let value = if is_passed {
                        copy(b)
                    } else {
                        *copies.entry((home, constant.slots(b)[0])).or_insert_with(|| copy(b))
                    };
                    b.set_operand(user, index, value);
                }
            }
        }
        originals.into_iter().for_each(|op| {
            if !op.is_used(b) {
                b.erase(op)
            }
        });
        Ok(())
    }
}

fn is_constant(op: &Op, body: &Body) -> bool {
    op.is::<vm::Constant>(body) || op.is::<vm::Address>(body)
}

/// Gives a block to each edge that leaves a loop with a constant, which would else be loaded each time round.
fn split_exits(b: &mut Rewriter) {
    let (cfg, loops) = (b.analysis::<Cfg>(), b.analysis::<Loops>());
    let Some(last) = b.root().blocks(b).last() else { return };
    for &target in cfg.order() {
        for &(branch, edge) in cfg.predecessors(target) {
            let leaves = loops.innermost(branch.block(b)).is_some_and(|id| !loops.contains(id, target));
            let mut passed =
                branch.successor(b, edge as usize).1.iter().filter_map(|value| value.defining_op(b));
            if leaves && passed.any(|op| is_constant(&op, b)) {
                split_edge(branch, edge as usize, last, b);
            }
        }
    }
}
