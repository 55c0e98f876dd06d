//! `rare-paths`: the blocks that deal with faults go to the end of their function, so that the usual path takes no
//! jump over them, and a test of bounds is marked as likely to pass.

use crate::common::called_function;
use terrace_dialects::arith::IntPredicate;
use terrace_dialects::{arith, cf, class, mem};
use terrace_ir::traits::Diverges;
use terrace_ir::{Attr, AttrKind, Block, Body, Cfg, Diagnostics, Op, Rewriter, Type};
use terrace_pipeline::{FunctionPass, OptLevel, PassContext, PassInfo};

/// How many times more often the likely edge is taken. It is what LLVM makes of `__builtin_expect`.
const ODDS: i64 = 2000;

pub(super) struct RarePaths;

impl FunctionPass for RarePaths {
    fn info(&self) -> PassInfo {
        PassInfo::new("rare-paths")
            .summary("Moves the blocks that deal with faults to the end, and marks tests of bounds as likely to pass.")
            .optimizes_from(OptLevel::O1)
            .needs_present("cf.cond_br")
            .needs_absent(class::DIALECT)
            .after("licm")
            .after("dce")
    }

    fn run(&self, b: &mut Rewriter, _: &PassContext) -> Result<(), Diagnostics> {
        let cfg = b.analysis::<Cfg>();
        let mut is_doomed = vec![false; b.block_capacity()];
        for &block in cfg.order().iter().rev() {
            let goes_on = block.successors(b).next().is_some();
            is_doomed[block.index()] = block.ops(b).any(|op| is_cold(op, b))
                || (goes_on && block.successors(b).all(|next| is_doomed[next.index()]));
        }
        let mut is_usual = vec![false; b.block_capacity()];
        for &block in cfg.order() {
            let is_usual_way = |&(branch, edge): &(Op, u32)| {
                is_usual[branch.block(b).index()]
                    && retried_edge(branch, &is_doomed, b) != Some(edge as usize)
            };
            is_usual[block.index()] = Some(block) == b.entry()
                || (!is_doomed[block.index()] && cfg.predecessors(block).iter().any(is_usual_way));
            if let Some((branch, edge)) =
                block.last_op(b).and_then(|op| Some((op, retried_edge(op, &is_doomed, b)?)))
            {
                let weights = [0, 1].map(|index| if index == edge { 1 } else { ODDS });
                let weights = Attr::new(b, AttrKind::IntegerArray(Type::I32, weights.into()));
                b.set_attr(branch, cf::WEIGHTS, Some(weights));
            }
        }
        let mut rare: Vec<Block> =
            b.root().blocks(b).skip(1).filter(|block| !is_usual[block.index()]).collect();
        rare.sort_by_key(|block| is_doomed[block.index()]);
        rare.into_iter().for_each(|block| b.move_block_to_end(block));
        Ok(())
    }
}

fn is_cold(op: Op, b: &Rewriter) -> bool {
    let callee = called_function(op, b, b.module());
    op.has::<Diverges>(b) || callee.is_some_and(|callee| callee.attr(b.module(), mem::COLD).is_some())
}

/// The edge for an index that is out of bounds, if it leads to a second test which may end in a fault.
fn retried_edge(branch: Op, is_doomed: &[bool], body: &Body) -> Option<usize> {
    let comparison = branch.view::<cf::CondBr>(body)?.condition(body).defined_by::<arith::Cmpi>(body)?;
    let edge = match comparison.predicate(body) {
        IntPredicate::Uge | IntPredicate::Ule => 0,
        IntPredicate::Ult | IntPredicate::Ugt => 1,
        _ => return None,
    };
    let [retry, other] = [edge, 1 - edge].map(|edge| branch.successor(body, edge).0);
    let rejoins = retry.successors(body).any(|next| next == other);
    (rejoins && retry.successors(body).any(|next| is_doomed[next.index()])).then_some(edge)
}
