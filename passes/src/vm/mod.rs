//! The optimisations of the vm dialect. Each instruction costs a dispatch, so they aim at having fewer.

mod assign_registers;
mod fold_immediates;
mod forward_loads;
mod fuse_branches;
mod fuse_checks;
mod fuse_divisions;
mod fuse_loops;
mod place_constants;

use terrace_dialects::vm;
use terrace_ir::{Block, Op, Rewriter};
use terrace_pipeline::Registry;

pub(crate) fn register(registry: &mut Registry) {
    registry
        .pass(fold_immediates::pass())
        .pass(fuse_branches::pass())
        .pass(fuse_checks::FuseChecks)
        .pass(fuse_divisions::FuseDivisions)
        .pass(fuse_loops::FuseLoops)
        .pass(forward_loads::ForwardLoads)
        .pass(place_constants::PlaceConstants)
        .pass(assign_registers::AssignRegisters);
}

/// Leads an edge of `branch` through a new block, which goes after `place`. Returns that block's jump.
fn split_edge(branch: Op, edge: usize, place: Block, b: &mut Rewriter) -> Op {
    let (target, passed) = branch.successor(b, edge);
    let (passed, location, block) = (passed.to_vec(), branch.location(b), b.block_after(place, &[]));
    b.set_successor(branch, edge, block, &[]);
    vm::br(b.at_end(block).at(location), target, &passed).into()
}
