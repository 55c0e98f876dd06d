//! `peel-loops`: a loop that tests the same reference for none each time round gets a copy of its first round. Tests
//! that can fail cannot be moved before a loop, but those in the loop now repeat the copy's, and so do the reads behind
//! them. Later passes remove them.

use super::uncast;
use crate::analysis::{LoopId, Loops};
use crate::common::after_definition;
use crate::optimize::edges;
use crate::optimize::mem2reg::promote_slots;
use rustc_hash::{FxHashMap, FxHashSet};
use terrace_dialects::{cf, class, mem};
use terrace_ir::{Block, Body, Cfg, Diagnostics, Dominators, Op, Rewriter, Value};
use terrace_pipeline::{FunctionPass, OptLevel, PassContext, PassInfo};

const MAX_OPS: usize = 200;

/// How many reads are looked through, from a tested reference back to a value from before the loop.
const REACH: usize = 4;

pub(super) struct PeelLoops;

impl FunctionPass for PeelLoops {
    fn info(&self) -> PassInfo {
        PassInfo::new("peel-loops")
            .summary("Copies the first round of a loop that tests the same reference for none in each.")
            .optimizes_from(OptLevel::O2)
            .needs_present("class.check")
            .introduces_anything()
            .after("canonicalize")
            .after("fuse-objects")
            .before("cse")
    }

    fn run(&self, b: &mut Rewriter, _: &PassContext) -> Result<(), Diagnostics> {
        if !b.walk().any(|op| tested_reference(op, b).is_some()) {
            return Ok(());
        }
        b.erase_unreachable_blocks();
        let (cfg, loops, dominators) =
            (b.analysis::<Cfg>(), b.analysis::<Loops>(), b.analysis::<Dominators>());
        let outer: FxHashSet<LoopId> = loops.ids().filter_map(|id| loops[id].parent).collect();
        let is_chosen = |id: &LoopId| {
            !outer.contains(id) && can_copy(&loops, *id, &cfg, b) && repeats_test(&loops, *id, &dominators, b)
        };
        let chosen: Vec<LoopId> = loops.ids().filter(is_chosen).collect();
        // One loop may leave straight into another, so all get their own way in before any is copied.
        let entries: Vec<Op> = chosen.iter().map(|&id| edges::add_preheader(&loops, id, &cfg, b)).collect();
        chosen.iter().for_each(|&id| keep_in_slots(&loops[id].blocks, b));
        chosen.iter().zip(entries).for_each(|(&id, entry)| copy_round(&loops[id].blocks, entry, b));
        if !chosen.is_empty() {
            b.log().count("loops peeled", chosen.len());
            promote_slots(b);
        }
        Ok(())
    }
}

fn tested_reference(op: Op, body: &Body) -> Option<Value> {
    Some(op.view::<class::Check>(body)?.condition(body).defined_by::<class::Is>(body)?.value(body))
}

fn can_copy(loops: &Loops, id: LoopId, cfg: &Cfg, body: &Body) -> bool {
    let ops = || loops[id].blocks.iter().flat_map(|block| block.ops(body));
    let is_branch = |op: Op| op.is::<cf::Br>(body) || op.is::<cf::CondBr>(body);
    let is_plain = |op: Op| {
        let is_simple =
            op.regions(body).is_empty() && op.body(body).is_none() && op.def(body).is_registered();
        // A copy of a slot would be another slot.
        is_simple
            && !op.is::<class::Yield>(body)
            && !op.is::<mem::Alloca>(body)
            && (op.successors(body).len() == 0 || is_branch(op))
    };
    ops().nth(MAX_OPS).is_none()
        && ops().all(is_plain)
        && edges::entries(loops, id, cfg, body).iter().all(|entry| is_branch(entry.0))
}

/// Whether each round tests a reference that is from before the loop, or is read from a place that may stay as it is.
fn repeats_test(loops: &Loops, id: LoopId, dominators: &Dominators, body: &Body) -> bool {
    let is_steady = |mut value: Value| {
        for _ in 0..REACH {
            let source = value.defining_op(body).filter(|_| loops.contains(id, value.block(body)));
            let Some(source) = source else { return !loops.contains(id, value.block(body)) };
            if let Some(load) = source.view::<mem::Load>(body) {
                return load.address(body).defined_by::<mem::AddressOf>(body).is_some();
            }
            let Some(read) = source.view::<class::Read>(body) else { return false };
            let object = uncast(read.object(body), body);
            value = object.defined_by::<class::Unwrap>(body).map_or(object, |unwrap| unwrap.value(body));
        }
        false
    };
    let always_runs =
        |block: &&Block| loops[id].latches.iter().all(|&latch| dominators.dominates(**block, latch));
    let ops = loops[id].blocks.iter().filter(always_runs).flat_map(|block| block.ops(body));
    ops.filter_map(|op| tested_reference(op, body)).any(is_steady)
}

/// Passes each value that is used after the loop through a slot, as it is about to have two definitions.
fn keep_in_slots(blocks: &[Block], b: &mut Rewriter) {
    let Some(first) = blocks[0].region(b).and_then(|region| region.entry(b)) else { return };
    let inside: FxHashSet<Block> = blocks.iter().copied().collect();
    for &block in blocks {
        let results = block.ops(b).flat_map(|op| op.results(b));
        for value in block.arguments(b).iter().copied().chain(results).collect::<Vec<_>>() {
            let later: Vec<_> = value.uses(b).filter(|(user, _)| !inside.contains(&user.block(b))).collect();
            if later.is_empty() {
                continue;
            }
            let ty = value.ty(b);
            let slot = mem::alloca(b.at_start(first), ty);
            after_definition(value, b);
            mem::store(b, value, slot);
            for (user, index) in later {
                let kept = mem::load(b.before(user), slot);
                b.set_operand(user, index, kept);
            }
        }
    }
}

/// Leads `entry` through a copy of `blocks`, whose branches back go to the loop itself.
fn copy_round(blocks: &[Block], entry: Op, b: &mut Rewriter) {
    let (mut copies, mut values, mut last) = (FxHashMap::default(), FxHashMap::default(), entry.block(b));
    for &block in blocks {
        last = b.block_after(last, &block.argument_types(b));
        copies.insert(block, last);
        values.extend(block.arguments(b).iter().copied().zip(last.arguments(b).iter().copied()));
    }
    for &block in blocks {
        for op in block.ops(b).collect::<Vec<_>>() {
            let (state, location) = (op.to_state(b), op.location(b));
            let copy = b.at_end(copies[&block]).at(location).create(state);
            values.extend(op.results(b).zip(copy.results(b)));
            for (index, operand) in op.operands(b).to_vec().iter().enumerate() {
                values.get(operand).into_iter().for_each(|&value| b.set_operand(copy, index, value));
            }
            let count = copy.successors(b).len();
            for index in 0..count {
                let (target, passed) = copy.successor(b, index);
                if let Some(&inner) = copies.get(&target).filter(|_| target != blocks[0]) {
                    let passed = passed.to_vec();
                    b.set_successor(copy, index, inner, &passed);
                }
            }
        }
    }
    let passed = entry.successor(b, 0).1.to_vec();
    b.set_successor(entry, 0, copies[&blocks[0]], &passed);
}
