//! `licm`: moves an op out of each loop in which its operands do not change.
//!
//! The loop may never have run the op, so only ops that are safe anywhere move. Each moves once, to its last
//! place, and after the ops that define its operands.

use super::edges;
use crate::analysis::{LoopId, Loops};
use rustc_hash::FxHashMap;
use std::sync::Arc;
use terrace_ir::interfaces::Branch;
use terrace_ir::traits::{GraphRegions, LoopLike};
use terrace_ir::{Block, Body, Cfg, Diagnostics, Dominators, MAX_NESTING, Op, Rewriter};
use terrace_pipeline::{FunctionPass, OptLevel, PassContext, PassInfo};

pub(super) struct Licm;

impl FunctionPass for Licm {
    fn info(&self) -> PassInfo {
        PassInfo::new("licm")
            .alias("loop-invariant-code-motion")
            .summary("Moves pure ops out of the loops in which their operands do not change.")
            .optimizes_from(OptLevel::O2)
            .introduces_anything()
            .after("canonicalize")
            .after("cse")
            .before("dce")
    }

    fn run(&self, b: &mut Rewriter, _: &PassContext) -> Result<(), Diagnostics> {
        let (cfg, mut hoisted) = (b.analysis::<Cfg>(), 0);
        let mut hoister = Hoister::new(b);
        for &block in cfg.order() {
            if hoister.loops.innermost(block).is_none() && loop_op_around(block, b).is_none() {
                continue;
            }
            for op in block.ops(b).filter(|&op| is_movable(op, b)).collect::<Vec<_>>() {
                // Loops of blocks can nest without limit, and each step out takes time.
                let exits = std::iter::successors(hoister.exit_from(block, op, b), |&exit| {
                    hoister.exit_after(exit, op, b)
                });
                if let Some(exit) = exits.take(MAX_NESTING).last() {
                    let next = hoister.place(exit, b);
                    b.before(next).move_here(op);
                    hoisted += 1;
                }
            }
        }
        b.log().count("ops hoisted", hoisted);
        Ok(())
    }
}

fn is_movable(op: Op, body: &Body) -> bool {
    let is_plain = op.regions(body).is_empty() && op.body(body).is_none() && !op.may_be_terminator(body);
    is_plain && op.effects(body).is_speculatable()
}

fn loop_op_around(block: Block, body: &Body) -> Option<Op> {
    block.region(body)?.op(body).filter(|op| op.has::<LoopLike>(body) && !op.has::<GraphRegions>(body))
}

/// A loop that an op can leave.
#[derive(Clone, Copy)]
enum Exit {
    Blocks(LoopId),
    Op(Op),
}

/// What is just before a loop of blocks.
#[derive(Clone, Copy)]
enum Preheader {
    /// The terminator of a block that dominates the loop, and is in the same loops but for this one.
    EndsWith(Op),
    /// No such block is there yet, but the branches into the loop can build one.
    Missing,
}

struct Hoister {
    cfg: Arc<Cfg>,
    loops: Arc<Loops>,
    preheaders: FxHashMap<LoopId, Preheader>,
    /// The blocks that are newer than `loops`, each with its innermost loop.
    added: FxHashMap<Block, Option<LoopId>>,
}

impl Hoister {
    fn new(body: &Body) -> Hoister {
        let (cfg, dominators) = (body.analysis(), body.analysis::<Dominators>());
        let mut this = Hoister {
            cfg,
            loops: body.analysis(),
            preheaders: Default::default(),
            added: Default::default(),
        };
        for id in this.loops.ids() {
            let dominator = dominators.parent(this.loops[id].header);
            let dominator = dominator.filter(|&block| this.loops.innermost(block) == this.loops[id].parent);
            // Any other terminator may define an operand.
            let end =
                dominator.and_then(|block| block.last_op(body)).filter(|end| end.results(body).len() == 0);
            let edges = edges::entries(&this.loops, id, &this.cfg, body);
            let can_add = edges.iter().all(|(branch, _)| branch.interface::<dyn Branch>(body).is_some());
            let missing = (can_add && !edges.is_empty()).then_some(Preheader::Missing);
            this.preheaders.extend(end.map(Preheader::EndsWith).or(missing).map(|preheader| (id, preheader)));
        }
        this
    }

    fn innermost(&self, block: Block) -> Option<LoopId> {
        self.added.get(&block).copied().unwrap_or_else(|| self.loops.innermost(block))
    }

    /// The innermost loop around `block`, if `op` can leave it.
    fn exit_from(&self, block: Block, op: Op, body: &Body) -> Option<Exit> {
        self.exit(self.innermost(block), block, op, body)
    }

    /// The next loop that `op` can leave, once it is out of `left`.
    fn exit_after(&self, left: Exit, op: Op, body: &Body) -> Option<Exit> {
        match left {
            Exit::Blocks(id) => self.exit(self.loops[id].parent, self.loops[id].header, op, body),
            Exit::Op(holder) => self.exit_from(holder.block(body), op, body),
        }
    }

    /// The loop `id` or, without one, the op that repeats the region of `block`, if `op` can leave it.
    fn exit(&self, id: Option<LoopId>, block: Block, op: Op, body: &Body) -> Option<Exit> {
        let mut homes = op.operands(body).iter().map(|operand| operand.block(body));
        match id {
            Some(id) => {
                let varies = homes
                    .any(|home| self.innermost(home).is_some_and(|inner| self.loops.encloses(id, inner)));
                (!varies && self.preheaders.contains_key(&id)).then_some(Exit::Blocks(id))
            }
            None => {
                let holder = loop_op_around(block, body)?;
                homes.all(|home| home.region(body) != block.region(body)).then_some(Exit::Op(holder))
            }
        }
    }

    /// The op before which those that leave by `exit` go.
    fn place(&mut self, exit: Exit, b: &mut Rewriter) -> Op {
        match exit {
            Exit::Op(holder) => holder,
            Exit::Blocks(id) => match self.preheaders[&id] {
                Preheader::EndsWith(end) => end,
                Preheader::Missing => {
                    let end = edges::add_preheader(&self.loops, id, &self.cfg, b);
                    self.added.insert(end.block(b), self.loops[id].parent);
                    self.preheaders.insert(id, Preheader::EndsWith(end));
                    end
                }
            },
        }
    }
}
