//! `dce`: everything is dead until an op with a lasting effect is found to need it. So values that only feed
//! each other around a loop go too.

use super::edges;
use terrace_ir::{Block, Body, Cfg, Diagnostics, Op, Region, Rewriter, Value, ValueDef, traits};
use terrace_pipeline::{FunctionPass, OptLevel, PassContext, PassInfo};

pub(super) struct Dce;

impl FunctionPass for Dce {
    const RUNS_OUTSIDE_FUNCTIONS: bool = true;

    fn info(&self) -> PassInfo {
        PassInfo::new("dce")
            .summary("Erases the blocks, ops and block arguments that no lasting effect depends on.")
            .optimizes_from(OptLevel::O2)
            .after("cse")
            .after("licm")
    }

    fn run(&self, b: &mut Rewriter, _: &PassContext) -> Result<(), Diagnostics> {
        b.erase_unreachable_blocks();
        let cfg = b.analysis::<Cfg>();
        let live = Live::find(&cfg, b);
        let is_outermost = |op: &Op| op.parent(b).is_none_or(|parent| live.ops[parent.index()]);
        let dead: Vec<Op> = b.walk().filter(|op| !live.ops[op.index()]).filter(is_outermost).collect();
        let kept = |&block: &Block| {
            let keep: Vec<bool> = block.arguments(b).iter().map(|value| live.values[value.index()]).collect();
            let is_staying = block.last_op(b).is_some_and(|terminator| live.ops[terminator.index()]);
            (keep.contains(&false) && is_staying && edges::has_known_sources(block, &cfg, b))
                .then_some((block, keep))
        };
        let shrinking: Vec<(Block, Vec<bool>)> = cfg.order().iter().filter_map(kept).collect();
        shrinking.iter().for_each(|(block, keep)| edges::retain_passed(*block, keep, &cfg, b));
        erase_together(&dead, b);
        shrinking.iter().for_each(|(block, keep)| b.retain_arguments(*block, |index| keep[index]));
        let arguments = shrinking.iter().flat_map(|(_, keep)| keep).filter(|keep| !**keep);
        b.log().count("block arguments erased", arguments.count());
        b.log().count("ops erased", dead.len());
        Ok(())
    }
}

/// The ops may use each other in any order, which only erasing a whole block allows.
fn erase_together(ops: &[Op], b: &mut Rewriter) {
    if !ops.is_empty() {
        let bin = b.append_block(b.root(), &[]);
        ops.iter().for_each(|&op| b.at_end(bin).move_here(op));
        b.erase_blocks(&[bin]);
    }
}

struct Live {
    ops: Vec<bool>,
    values: Vec<bool>,
    pending_values: Vec<Value>,
    pending_regions: Vec<Region>,
}

impl Live {
    fn find(cfg: &Cfg, body: &Body) -> Live {
        let (ops, values) = (vec![false; body.op_capacity()], vec![false; body.value_capacity()]);
        let mut live = Live { ops, values, pending_values: Vec::new(), pending_regions: vec![body.root()] };
        while let Some(region) = live.pending_regions.pop() {
            region.blocks(body).for_each(|block| live.mark_roots(block, cfg, body));
            while let Some(value) = live.pending_values.pop() {
                match value.def(body) {
                    ValueDef::Result(op, _) => live.mark_op(op, body),
                    ValueDef::Argument(block, index) => {
                        for &(branch, edge) in cfg.predecessors(block) {
                            let passed = branch.successor(body, edge as usize).1;
                            passed.get(index as usize).into_iter().for_each(|&value| live.mark_value(value));
                        }
                    }
                }
            }
        }
        live
    }

    fn mark_roots(&mut self, block: Block, cfg: &Cfg, body: &Body) {
        if !edges::has_known_sources(block, cfg, body) {
            block.arguments(body).iter().for_each(|&argument| self.mark_value(argument));
        }
        let is_root = |op: &Op| op.has::<traits::Terminator>(body) || !op.effects(body).is_removable();
        block.ops(body).filter(is_root).for_each(|op| self.mark_op(op, body));
    }

    fn mark_op(&mut self, op: Op, body: &Body) {
        if !std::mem::replace(&mut self.ops[op.index()], true) {
            op.own_operands(body).iter().for_each(|&operand| self.mark_value(operand));
            self.pending_regions.extend(op.regions(body));
        }
    }

    fn mark_value(&mut self, value: Value) {
        if !std::mem::replace(&mut self.values[value.index()], true) {
            self.pending_values.push(value);
        }
    }
}
