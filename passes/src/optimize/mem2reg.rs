//! `mem2reg`: a stack slot that is only loaded and stored becomes values and block arguments.
//!
//! The search goes backwards from each load, and asks only about the blocks that store and those where stores
//! meet. So a block gets an argument only if a load needs it, and a slot costs nothing for the blocks that its
//! value merely passes through.

use crate::analysis::frontiers::Frontiers;
use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use std::sync::Arc;
use terrace_ir::interfaces::{Access, MemoryAccess, StackSlot};
use terrace_ir::traits::{GraphRegions, RecursiveEffects};
use terrace_ir::{Block, Body, Cfg, Diagnostics, Dominators, Op, Rewriter, Type, Value};
use terrace_pipeline::{FunctionPass, OptLevel, PassContext, PassInfo};

pub(super) struct Mem2Reg;

impl FunctionPass for Mem2Reg {
    fn info(&self) -> PassInfo {
        PassInfo::new("mem2reg")
            .summary("Turns stack slots that are only loaded and stored into values and block arguments.")
            .optimizes_from(OptLevel::O1)
            .introduces_anything()
            .before("inline")
            .before("sccp")
            .before("canonicalize")
            .priority(90)
    }

    fn run(&self, b: &mut Rewriter, _: &PassContext) -> Result<(), Diagnostics> {
        promote_slots(b);
        Ok(())
    }
}

pub(super) fn promote_slots(b: &mut Rewriter) {
    if b.walk().any(|op| op.interface::<dyn StackSlot>(b).is_some()) {
        b.erase_unreachable_blocks();
        let planner = Planner::new(b);
        let plans: Vec<Plan> = b.walk().filter_map(|op| planner.plan(op, b)).collect();
        b.log().count("slots promoted", plans.len());
        promote(&plans, &planner, b);
    }
}

/// Where the content of a slot comes from.
#[derive(Clone, Copy)]
enum Source {
    Unwritten,
    Store(Op),
    Argument(Block),
}

/// A load or a store, and the block of the slot's region that it is in, perhaps inside other ops.
struct Use {
    op: Op,
    block: Block,
    is_store: bool,
}

/// How to do without one slot.
struct Plan {
    slot: Op,
    ty: Type,
    uses: Vec<Use>,
    loads: Vec<(Op, Source)>,
    /// The blocks that need an argument, each with the source on each of the edges into it.
    arguments: Vec<(Block, Vec<Source>)>,
}

impl Plan {
    fn reads_unwritten(&self) -> bool {
        let passed = self.arguments.iter().flat_map(|(_, sources)| sources);
        self.loads
            .iter()
            .map(|(_, source)| source)
            .chain(passed)
            .any(|source| matches!(source, Source::Unwritten))
    }
}

struct Planner {
    cfg: Arc<Cfg>,
    dominators: Arc<Dominators>,
    frontiers: Arc<Frontiers>,
    /// Each op's place in a walk.
    places: Vec<u32>,
}

impl Planner {
    fn new(body: &Body) -> Planner {
        let mut places = vec![0; body.op_capacity()];
        body.walk().zip(0..).for_each(|(op, place)| places[op.index()] = place);
        Planner { cfg: body.analysis(), dominators: body.analysis(), frontiers: body.analysis(), places }
    }

    /// A key that puts each op after those that dominate it.
    fn order(&self, op: Op, block: Block) -> (u32, u32) {
        (self.frontiers.rank(block), self.places[op.index()])
    }

    fn plan(&self, slot: Op, body: &Body) -> Option<Plan> {
        let ty = slot.interface::<dyn StackSlot>(body)?.content_type(body);
        let holder = slot.parent(body).map(|parent| parent.def(body));
        if holder.is_some_and(|holder| !holder.is_registered() || holder.has::<GraphRegions>()) {
            return None;
        }
        let users = slot.result(body, 0).uses(body);
        let mut uses: Vec<Use> =
            users.map(|(user, _)| classify(user, slot, ty, body)).collect::<Option<_>>()?;
        uses.sort_unstable_by_key(|found| self.order(found.op, found.block));
        let mut plan = Plan { slot, ty, uses, loads: Vec::new(), arguments: Vec::new() };
        self.find_sources(&mut plan, body)?;
        // An inner region may run again, and then finds what its last run left in the slot.
        (holder.is_none() || !plan.reads_unwritten()).then_some(plan)
    }

    /// Fails if a value would have to pass an unknown branch.
    fn find_sources(&self, plan: &mut Plan, body: &Body) -> Option<()> {
        let stores = || plan.uses.iter().filter(|found| found.is_store);
        let last_stores: FxHashMap<Block, Op> = stores().map(|store| (store.block, store.op)).collect();
        // If one store comes before all other uses, nothing that happens outside its reach is ever read.
        let dominates_all =
            |first: &&Use| plan.uses.iter().all(|found| self.dominators.dominates(first.block, found.block));
        let scope =
            plan.uses.first().filter(|first| first.is_store).filter(dominates_all).map(|first| first.block);
        let matters =
            |join| scope.is_none_or(|scope| scope != join && self.dominators.dominates(scope, join));
        let joins = self.frontiers.joins(last_stores.keys().copied().collect(), matters);
        let nearest = self.frontiers.nearest_of(last_stores.keys().chain(&joins).copied().collect());
        let at_end = |block: Block| match nearest(block) {
            Some(found) => {
                last_stores.get(&found).map_or(Source::Argument(found), |&store| Source::Store(store))
            }
            None => Source::Unwritten,
        };
        for in_block in plan.uses.chunk_by(|a, b| a.block == b.block) {
            let block = in_block[0].block;
            let mut content = match joins.contains(&block) {
                true => Source::Argument(block),
                false => self.dominators.parent(block).map_or(Source::Unwritten, at_end),
            };
            for found in in_block {
                match found.is_store {
                    true => content = Source::Store(found.op),
                    false => plan.loads.push((found.op, content)),
                }
            }
        }
        let mut pending: Vec<Source> = plan.loads.iter().map(|load| load.1).collect();
        let mut needed = FxHashSet::default();
        while let Some(source) = pending.pop() {
            if let Source::Argument(block) = source
                && needed.insert(block)
            {
                let along = |&(branch, _): &(Op, u32)| {
                    branch.def(body).is_registered().then(|| at_end(branch.block(body)))
                };
                let sources: Vec<Source> =
                    self.cfg.predecessors(block).iter().map(along).collect::<Option<_>>()?;
                pending.extend(&sources);
                plan.arguments.push((block, sources));
            }
        }
        Some(())
    }
}

/// What `user` does with the address from `slot`, if it is a plain store in the slot's own region, or a plain
/// load there or in ops that run their regions on the spot.
fn classify(user: Op, slot: Op, ty: Type, body: &Body) -> Option<Use> {
    let (address, value, is_store) = match user.interface::<dyn MemoryAccess>(body)?.access(body)? {
        Access::Load { address } => (address, user.result(body, 0), false),
        Access::Store { address, value } => (address, value, true),
        _ => return None,
    };
    let is_only_use = user.operands(body).iter().filter(|&&operand| operand == address).count() == 1;
    (address == slot.result(body, 0) && is_only_use && value.ty(body) == ty).then_some(())?;
    let mut outer = user;
    while outer.block(body).region(body) != slot.block(body).region(body) {
        outer = outer.parent(body).filter(|parent| !is_store && parent.has::<RecursiveEffects>(body))?;
    }
    Some(Use { op: user, block: outer.block(body), is_store })
}

/// The values that stand for sources which are not stores, by the index of the plan.
#[derive(Default)]
struct Made {
    unwritten: FxHashMap<usize, Value>,
    arguments: FxHashMap<(usize, Block), Value>,
}

impl Made {
    /// A store is asked each time, since what it stores may be a load that has been replaced.
    fn value(&self, plan: usize, source: Source, body: &Body) -> Value {
        match source {
            Source::Unwritten => self.unwritten[&plan],
            Source::Argument(block) => self.arguments[&(plan, block)],
            Source::Store(op) => {
                match op.interface::<dyn MemoryAccess>(body).and_then(|op| op.access(body)) {
                    Some(Access::Store { value, .. }) => value,
                    _ => unreachable!("a store stays one"),
                }
            }
        }
    }
}

fn promote(plans: &[Plan], planner: &Planner, b: &mut Rewriter) {
    let Some(entry) = b.entry() else { return };
    let mut made = Made::default();
    let mut edges = IndexMap::<(Op, u32), Vec<(usize, Source)>, FxBuildHasher>::default();
    let mut loads = Vec::new();
    b.at_start(entry);
    for (index, plan) in plans.iter().enumerate() {
        b.at(plan.slot.location(b));
        if let Some(slot) = plan.slot.interface::<dyn StackSlot>(b).filter(|_| plan.reads_unwritten()) {
            made.unwritten.insert(index, slot.unwritten(b));
        }
        for (block, sources) in &plan.arguments {
            made.arguments.insert((index, *block), b.add_argument(*block, plan.ty));
            for (&edge, &source) in planner.cfg.predecessors(*block).iter().zip(sources) {
                edges.entry(edge).or_default().push((index, source));
            }
        }
        loads.extend(plan.loads.iter().map(|&(load, source)| (load, index, source)));
    }
    b.log().count("block arguments added", made.arguments.len());
    for ((branch, successor), added) in edges {
        let (block, passed) = branch.successor(b, successor as usize);
        let added = added.into_iter().map(|(plan, source)| made.value(plan, source, b));
        let passed: Vec<Value> = passed.iter().copied().chain(added).collect();
        b.set_successor(branch, successor as usize, block, &passed);
    }
    // In this order no use moves twice along a chain of copies.
    loads.sort_by_cached_key(|&(load, ..)| planner.order(load, load.block(b)));
    for (load, plan, source) in loads {
        b.replace_uses(load.result(b, 0), made.value(plan, source, b));
    }
    for plan in plans {
        plan.uses.iter().for_each(|found| b.erase(found.op));
        b.erase(plan.slot);
    }
}
