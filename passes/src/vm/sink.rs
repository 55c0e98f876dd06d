//! `vm-sink`: what only one way out of a block needs is read or computed on that way. All of a tuple or a union
//! is loaded at once, and often only its first part is looked at.

use terrace_dialects::vm;
use terrace_ir::{Block, Body, Cfg, Diagnostics, Dominators, Effects, Op, Rewriter};
use terrace_pipeline::{FunctionPass, OptLevel, PassContext, PassInfo};

/// How often one op moves, and how many uses it may have, which keeps the time linear.
const MAX_MOVES: u8 = 6;
const MAX_USES: usize = 8;

pub(super) struct Sink;

impl FunctionPass for Sink {
    fn info(&self) -> PassInfo {
        PassInfo::new("vm-sink")
            .summary("Moves a load or a pure op past a branch, if only one of its ways uses the result.")
            .optimizes_from(OptLevel::O2)
            .needs_present(["vm.br_if", "vm.br_if_imm"])
            .after("vm-fuse-branches")
            .after("vm-fuse-divisions")
            .after("vm-forward-loads")
            .before("vm-fuse-checks")
            .keeps::<Cfg>()
            .keeps::<Dominators>()
    }

    fn run(&self, b: &mut Rewriter, _: &PassContext) -> Result<(), Diagnostics> {
        let (cfg, dominators) = (b.analysis::<Cfg>(), b.analysis::<Dominators>());
        let (mut moves, mut count) = (vec![0; b.op_capacity()], 0);
        for &block in cfg.order() {
            let Some(branch) = block.last_op(b).filter(|op| op.successors(b).len() > 1) else { continue };
            let mut earlier = branch.previous(b);
            while let Some(op) = earlier.filter(|op| !op.effects(b).has_any(Effects::WRITES)) {
                earlier = op.previous(b);
                let is_only_user =
                    |&way: &Block| cfg.predecessors(way).len() == 1 && has_all_uses(way, op, &dominators, b);
                let may_move = moves[op.index()] < MAX_MOVES && is_movable(op, branch, b);
                if let Some(way) = may_move.then(|| branch.successors(b).find(is_only_user)).flatten() {
                    b.at_start(way).move_here(op);
                    (moves[op.index()], count) = (moves[op.index()] + 1, count + 1);
                }
            }
        }
        b.log().count("ops moved", count);
        Ok(())
    }
}

/// Other passes place the constants, and the arithmetic that `branch` tests.
fn is_movable(op: Op, branch: Op, body: &Body) -> bool {
    let computes = op.effects(body).is_speculatable() && !op.operands(body).is_empty();
    (computes || op.is::<vm::Load>(body))
        && op.results(body).len() == 1
        && !vm::tests_overflow_of(branch, op, body)
}

fn has_all_uses(way: Block, op: Op, dominators: &Dominators, body: &Body) -> bool {
    let mut uses = op.result(body, 0).uses(body).enumerate();
    uses.all(|(number, (user, _))| number < MAX_USES && dominators.dominates(way, user.block(body)))
}
