//! `canonicalize`: folds, applies each op's canonical patterns and simplifies the CFG, in turns.

use super::sccp;
use super::simplify_cfg::sweep;
use terrace_ir::{Diagnostic, Diagnostics, Rewriter};
use terrace_pipeline::{FunctionPass, Greedy, OptLevel, OptionValue, PassContext, PassInfo, PassOption};

/// A function that has not settled after this many sweeps may have a chain of branches that each decide the
/// next. Turns would take one link at a time, so the whole chain is solved instead.
const PATIENCE: usize = 3;

const MAX_ITERATIONS: PassOption<i64> =
    PassOption::new("max-iterations", "16", "How often the CFG may be simplified; -1 is no limit.");
const REGION_SIMPLIFY: PassOption<Simplification> = PassOption::new(
    "region-simplify",
    "normal",
    "Whether to simplify the CFG; aggressive is the same as normal.",
);
const TEST_CONVERGENCE: PassOption<bool> = PassOption::new(
    "test-convergence",
    "false",
    "Fail if a limit stops the pass while it is still making changes.",
);

#[derive(PartialEq)]
enum Simplification {
    Disabled,
    Enabled,
}

impl OptionValue for Simplification {
    const KIND: &'static str = "disabled, normal or aggressive";

    fn parse(text: &str) -> Option<Self> {
        match text {
            "disabled" => Some(Simplification::Disabled),
            "normal" | "aggressive" => Some(Simplification::Enabled),
            _ => None,
        }
    }
}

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
            .option(MAX_ITERATIONS)
            .option(REGION_SIMPLIFY)
            .option(TEST_CONVERGENCE)
    }

    fn run(&self, b: &mut Rewriter, cx: &PassContext) -> Result<(), Diagnostics> {
        let limit = usize::try_from(cx.option(MAX_ITERATIONS)).unwrap_or(usize::MAX);
        let simplifies = cx.option(REGION_SIMPLIFY) == Simplification::Enabled;
        let (location, mut sweeps, mut has_settled) = (b.location(), 0, false);
        Greedy::new().canonical().apply_in_turns(b, |b| {
            sweeps += 1;
            if sweeps > limit {
                return false;
            }
            has_settled = !(simplifies && ((sweeps > PATIENCE && sccp::decide_branches(b)) | sweep(b)));
            !has_settled
        });
        match has_settled || !cx.option(TEST_CONVERGENCE) {
            true => Ok(()),
            false => Err(Diagnostic::error(location, "canonicalize did not converge").into()),
        }
    }
}

/// What the pass does by default, for other passes to tidy up with.
pub(super) fn simplify(b: &mut Rewriter) {
    let mut sweeps = 0..PATIENCE;
    Greedy::new().canonical().apply_in_turns(b, |b| sweeps.next().is_some() && sweep(b));
}
