//! Moves a read out of the loops that run it each time round, and write neither its object nor its place.
//!
//! The loop may never have got to the read, and so its object may still be unset. Then the read is skipped.

use super::footprints::{Footprints, Places};
use crate::analysis::{LoopId, Loops};
use crate::common::global_at;
use crate::optimize::edges::add_preheader;
use crate::optimize::objects::{uncast, uses_through_casts};
use rustc_hash::FxHashMap;
use terrace_dialects::{cf, class, mem};
use terrace_ir::{Block, Body, Cfg, Dominators, MAX_NESTING, Op, Rewriter, Value};

struct Hoister<'a> {
    cfg: &'a Cfg,
    dominators: &'a Dominators,
    loops: &'a Loops,
    /// What each loop writes, with those inside it.
    writes: FxHashMap<LoopId, Places>,
    /// The loop that each moved read is now just before.
    moved: FxHashMap<Value, LoopId>,
    /// For an object, the blocks in which it is seen to be set.
    accesses: FxHashMap<Value, Vec<Block>>,
}

pub(super) fn run(footprints: &Footprints, writes: &[Places], b: &mut Rewriter) -> usize {
    let loops = b.analysis::<Loops>();
    if loops.ids().next().is_none() {
        return 0;
    }
    let (cfg, dominators) = (b.analysis::<Cfg>(), b.analysis::<Dominators>());
    let (moved, accesses) = Default::default();
    let writes = writes_by_loop(&loops, writes);
    let mut hoister = Hoister { cfg: &cfg, dominators: &dominators, loops: &loops, writes, moved, accesses };
    let mut moves = Vec::new();
    for &block in cfg.order().iter().filter(|&&block| loops.innermost(block).is_some()) {
        for op in block.ops(b).filter(|&op| is_candidate(op, footprints, b)) {
            if let Some(id) = hoister.outermost_left(op, footprints.op(op, b).reads, b) {
                hoister.moved.insert(op.result(b, 0), id);
                moves.push((op, id, op.is::<class::Read>(b) && !hoister.is_set(op.operands(b)[0], id, b)));
            }
        }
    }
    let mut preheaders = FxHashMap::default();
    for &(op, id, _) in &moves {
        let end = *preheaders.entry(id).or_insert_with(|| add_preheader(&loops, id, &cfg, b));
        if let Some(global) = global_at(op.operands(b)[0], b) {
            let ty = op.operands(b)[0].ty(b);
            let address = mem::address_of(b.before(end), global, ty);
            b.set_operand(op, 0, address);
        }
        b.before(end).move_here(op);
    }
    guard_all(moves.iter().filter(|(_, _, needs_guard)| *needs_guard).map(|&(op, ..)| op), b);
    moves.len()
}

fn writes_by_loop(loops: &Loops, by_block: &[Places]) -> FxHashMap<LoopId, Places> {
    let mut writes = FxHashMap::<LoopId, Places>::default();
    for id in loops.ids().rev() {
        let inner = writes.get(&id).copied().unwrap_or_default();
        let all = loops[id].blocks.iter().fold(inner, |all, block| all | by_block[block.index()]);
        for holder in std::iter::once(id).chain(loops[id].parent) {
            let places = writes.entry(holder).or_default();
            *places = *places | all;
        }
    }
    writes
}

fn is_candidate(op: Op, footprints: &Footprints, body: &Body) -> bool {
    match (op.view::<class::Read>(body), op.view::<mem::Load>(body)) {
        // Only a test that may be in the loop says that such a cast gives an object of its class.
        (Some(read), _) => uncast(read.object(body), body).defined_by::<mem::Cast>(body).is_none(),
        (_, Some(load)) => !load.volatile(body) && footprints.is_private(load.address(body), body),
        _ => false,
    }
}

impl Hoister<'_> {
    fn is_made_in(&self, value: Value, id: LoopId, body: &Body) -> bool {
        let home = match self.moved.get(&value) {
            Some(&left) => self.loops[left].parent,
            None => self.loops.innermost(value.block(body)),
        };
        home.is_some_and(|home| self.loops.encloses(id, home))
    }

    fn outermost_left(&self, op: Op, reads: Places, body: &Body) -> Option<LoopId> {
        let (object, mut block) = (op.is::<class::Read>(body).then(|| op.operands(body)[0]), op.block(body));
        let can_leave = |&id: &LoopId| {
            let always_runs =
                self.loops[id].latches.iter().all(|&latch| self.dominators.dominates(block, latch));
            block = self.loops[id].header;
            always_runs
                && !self.writes[&id].meets(reads)
                && !object.is_some_and(|object| self.is_made_in(object, id, body))
                && self.cfg.predecessors(block).iter().all(|(branch, _)| branch.def(body).dialect() == "cf")
        };
        let outwards =
            std::iter::successors(self.loops.innermost(op.block(body)), |&id| self.loops[id].parent);
        outwards.take(MAX_NESTING).take_while(can_leave).last()
    }

    /// Whether `object` has been made or looked into before the loop `id`.
    fn is_set(&mut self, object: Value, id: LoopId, body: &Body) -> bool {
        let (object, header) = (uncast(object, body), self.loops[id].header);
        let is_access = |&(op, index): &(Op, usize)| {
            index == 0
                && (op.is::<class::Read>(body) || op.is::<class::Get>(body) || op.is::<class::Set>(body))
        };
        let blocks = self.accesses.entry(object).or_insert_with(|| {
            let accesses = uses_through_casts(object, body).into_iter().filter(is_access);
            accesses.map(|(op, _)| op.block(body)).take(MAX_NESTING).collect()
        });
        object.defined_by::<class::New>(body).is_some()
            || blocks.iter().any(|&block| block != header && self.dominators.dominates(block, header))
    }
}

/// Puts each run of `reads` of one object under a test that the object is set.
fn guard_all(reads: impl Iterator<Item = Op>, b: &mut Rewriter) {
    let mut runs: Vec<Vec<Op>> = Vec::new();
    for read in reads {
        let follows = |last: &Op| last.next(b) == Some(read) && last.operands(b) == read.operands(b);
        match runs.last_mut().filter(|run| run.last().is_some_and(follows)) {
            Some(run) => run.push(read),
            None => runs.push(vec![read]),
        }
    }
    runs.iter().rev().for_each(|run| guard(run, b));
}

fn guard(reads: &[Op], b: &mut Rewriter) {
    let (object, pointer) = (reads[0].operands(b)[0], mem::untyped_pointer(b));
    let rest = b.after(reads[reads.len() - 1]).split_block();
    let values: Vec<Value> = reads.iter().map(|read| read.result(b, 0)).collect();
    for &value in &values {
        let argument = b.add_argument(rest, value.ty(b));
        b.replace_uses(value, argument);
    }
    cf::br(b, rest, &values);
    let reading = b.before(reads[0]).split_block();
    let (address, null) = (mem::cast(b, object, pointer), mem::zero(b, pointer));
    let is_unset = mem::equal(b, address, null);
    let zeros: Vec<Value> = values.iter().map(|value| mem::zero(b, value.ty(b))).collect();
    cf::cond_br(b, is_unset, rest, &zeros, reading, &[]);
}
