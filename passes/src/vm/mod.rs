//! The optimisations of the vm dialect. Each instruction costs a dispatch, so they aim at having fewer.

mod assign_registers;
mod fold_immediates;
mod forward_loads;
mod fuse_branches;
mod place_constants;

use terrace_pipeline::Registry;

pub(crate) fn register(registry: &mut Registry) {
    registry
        .pass(fold_immediates::pass())
        .pass(fuse_branches::pass())
        .pass(forward_loads::ForwardLoads)
        .pass(place_constants::PlaceConstants)
        .pass(assign_registers::AssignRegisters);
}
