//! `vm-fuse-checks`: arithmetic and the test of its overflow become one instruction.
//!
//! The encoder does that where the arithmetic starts the block to which only the test leads. This pass moves it
//! there, which also lets its result take the register of an operand.

use super::split_edge;
use terrace_dialects::vm;
use terrace_ir::{Body, Cfg, Diagnostics, Dominators, Op, Rewriter};
use terrace_pipeline::{FunctionPass, OptLevel, PassContext, PassInfo};

/// How far before its test the arithmetic is looked for.
const REACH: usize = 8;

pub(super) struct FuseChecks;

impl FunctionPass for FuseChecks {
    fn info(&self) -> PassInfo {
        PassInfo::new("vm-fuse-checks")
            .summary("Makes one instruction of a sum, difference or product and the test of its overflow.")
            .optimizes_from(OptLevel::O1)
            .needs_present(["vm.br_if", "vm.br_if_imm"])
            .introduces("vm.br")
            .after("vm-fuse-branches")
            .after("vm-forward-loads")
            .before("vm-fuse-loops")
    }

    fn run(&self, b: &mut Rewriter, _: &PassContext) -> Result<(), Diagnostics> {
        let (cfg, dominators) = (b.analysis::<Cfg>(), b.analysis::<Dominators>());
        let branches = cfg.order().iter().filter_map(|block| block.last_op(b));
        let checks: Vec<(Op, Op, bool)> = branches
            .filter_map(|branch| {
                let arithmetic = tested_by(branch, b)?;
                let (target, passed) = branch.successor(b, 1);
                let is_alone = cfg.predecessors(target).len() == 1;
                let first_passed = branch.operands(b).len() - passed.len();
                let is_past_test = |(user, index): (Op, usize)| match user == branch {
                    true => index >= first_passed,
                    false => is_alone && dominators.dominates(target, user.block(b)),
                };
                let can_move = arithmetic.result(b, 0).uses(b).all(is_past_test);
                can_move.then_some((branch, arithmetic, is_alone && passed.is_empty()))
            })
            .collect();
        b.log().count("checks fused", checks.len());
        for (branch, arithmetic, has_own_block) in checks {
            if !has_own_block {
                split_edge(branch, 1, branch.block(b), b);
            }
            let target = branch.successor(b, 1).0;
            b.at_start(target).move_here(arithmetic);
        }
        Ok(())
    }
}

fn tested_by(branch: Op, body: &Body) -> Option<Op> {
    let mut earlier = std::iter::successors(branch.previous(body), |op| op.previous(body)).take(REACH);
    earlier.find(|&op| vm::tests_overflow_of(branch, op, body))
}
