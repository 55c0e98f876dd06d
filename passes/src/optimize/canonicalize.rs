//! `canonicalize`: folds, applies each op's canonical patterns and simplifies the CFG, in turns.

use super::sccp;
use super::simplify_cfg::{MAX_SWEEPS, sweep};
use terrace_ir::{Diagnostics, Rewriter};
use terrace_pipeline::{FunctionPass, Greedy, OptLevel, PassContext, PassInfo};

/// A function that has not settled after this many sweeps may have a chain of branches that each decide the
/// next. Turns would take one link at a time, so the whole chain is solved instead.
const PATIENCE: usize = 3;

pub(super) struct Canonicalize;

impl FunctionPass for Canonicalize {
    const RUNS_OUTSIDE_FUNCTIONS: bool = true;

    fn info(&self) -> PassInfo {
        PassInfo::new("canonicalize")
            .summary("Folds ops, applies their canonical patterns, and simplifies branches and blocks.")
            .optimizes_from(OptLevel::O1)
            .introduces_anything()
            .after("mem2reg")
            .after("inline")
            .after("sccp")
    }

    fn run(&self, b: &mut Rewriter, _: &PassContext) -> Result<(), Diagnostics> {
        let mut sweeps = 0;
        Greedy::new().canonical().apply_in_turns(b, |b| {
            sweeps += 1;
            sweeps <= MAX_SWEEPS && ((sweeps > PATIENCE && sccp::decide_branches(b)) | sweep(b))
        });
        Ok(())
    }
}
