//! `cse`: an op gives way to an equal one that has already run.

use rustc_hash::{FxHashMap, FxHasher};
use std::hash::{Hash, Hasher};
use terrace_ir::{Block, Body, Cfg, Diagnostics, Dominators, Effects, Op, Rewriter, traits};
use terrace_pipeline::{FunctionPass, OptLevel, PassContext, PassInfo};

pub(super) struct Cse;

impl FunctionPass for Cse {
    const RUNS_OUTSIDE_FUNCTIONS: bool = true;

    fn info(&self) -> PassInfo {
        PassInfo::new("cse")
            .summary("Replaces each op by an equal one that has already run.")
            .optimizes_from(OptLevel::O1)
            .after("canonicalize")
            .keeps::<Cfg>()
            .keeps::<Dominators>()
    }

    fn run(&self, b: &mut Rewriter, _: &PassContext) -> Result<(), Diagnostics> {
        let (cfg, dominators) = (b.analysis::<Cfg>(), b.analysis::<Dominators>());
        let mut search =
            Search { cfg: &cfg, dominators: &dominators, table: Table::new(b), states: 0, merged: 0 };
        let start = |entry| search.start(entry, 0, None, b);
        let mut pending: Vec<Stretch> = b.entry().map(start).into_iter().collect();
        while let Some(stretch) = pending.pop() {
            search.scan(stretch, &mut pending, b);
        }
        b.log().count("ops merged", search.merged);
        Ok(())
    }
}

/// Stands for what is in memory. It changes with each write, and wherever paths meet.
type MemoryState = u32;

/// The state of an op whose results do not depend on memory.
const ANY_STATE: MemoryState = 0;

/// The rest of a block, and what is known at its start.
#[derive(Clone, Copy)]
struct Stretch {
    block: Block,
    next: Option<Op>,
    /// The table's entries in `floor..height` are the ops that have run and are in scope.
    floor: usize,
    height: usize,
    memory: MemoryState,
}

struct Search<'a> {
    cfg: &'a Cfg,
    dominators: &'a Dominators,
    table: Table,
    states: MemoryState,
    merged: usize,
}

impl Search<'_> {
    fn new_state(&mut self) -> MemoryState {
        self.states += 1;
        self.states
    }

    fn start(&mut self, block: Block, floor: usize, memory: Option<MemoryState>, body: &Body) -> Stretch {
        let memory = memory.unwrap_or_else(|| self.new_state());
        Stretch { block, next: block.first_op(body), floor, height: self.table.entries.len(), memory }
    }

    /// Goes through `at` until its end or an op with regions, and leaves what follows in `pending`.
    fn scan(&mut self, mut at: Stretch, pending: &mut Vec<Stretch>, b: &mut Rewriter) {
        self.table.truncate(at.height);
        while let Some(op) = at.next {
            at.next = op.next(b);
            let effects = op.effects(b);
            if effects.has_any(Effects::WRITES) {
                at.memory = self.new_state();
            }
            if !op.regions(b).is_empty() {
                let height = self.table.entries.len();
                pending.push(Stretch { height, ..at });
                // An unknown op may be isolated from above.
                let floor = if op.def(b).is_registered() { at.floor } else { height };
                let entries = op.regions(b).iter().filter_map(|region| region.entry(b));
                return pending.extend(entries.map(|entry| self.start(entry, floor, None, b)));
            }
            let is_plain = !op.has::<traits::Terminator>(b) && op.body(b).is_none() && op.symbol(b).is_none();
            if is_plain && !effects.has_any(Effects::WRITES | Effects::ALLOCATES) {
                let memory = if effects.is_repeatable() { ANY_STATE } else { at.memory };
                if let Some(earlier) = self.table.find_or_add(op, memory, at.floor, b) {
                    self.merged += usize::from(b.replace_with(op, earlier).is_ok());
                }
            }
        }
        for &child in self.dominators.children(at.block) {
            let memory = (self.cfg.predecessors(child).len() == 1).then_some(at.memory);
            pending.push(self.start(child, at.floor, memory, b));
        }
    }
}

/// A stack of ops that can be searched by hash.
struct Table {
    entries: Vec<Entry>,
    /// The newest entry with each hash.
    newest: FxHashMap<u32, u32>,
}

struct Entry {
    op: Op,
    memory: MemoryState,
    hash: u32,
    /// The entry before this one with the same hash.
    older: Option<u32>,
}

impl Table {
    fn new(body: &Body) -> Table {
        let size = body.op_capacity();
        Table {
            entries: Vec::with_capacity(size),
            newest: FxHashMap::with_capacity_and_hasher(size, <_>::default()),
        }
    }

    fn find_or_add(&mut self, op: Op, memory: MemoryState, floor: usize, body: &Body) -> Option<Op> {
        let hash = hash(op, memory, body);
        let older = self.newest.get(&hash).copied();
        let mut candidates = std::iter::successors(older, |&place| self.entries[place as usize].older)
            .take_while(|&place| place as usize >= floor)
            .map(|place| &self.entries[place as usize]);
        if let Some(equal) = candidates.find(|entry| entry.memory == memory && are_equal(entry.op, op, body))
        {
            return Some(equal.op);
        }
        self.newest.insert(hash, self.entries.len() as u32);
        self.entries.push(Entry { op, memory, hash, older });
        None
    }

    fn truncate(&mut self, height: usize) {
        for entry in self.entries.drain(height..).rev() {
            match entry.older {
                Some(older) => self.newest.insert(entry.hash, older),
                None => self.newest.remove(&entry.hash),
            };
        }
    }
}

fn hash(op: Op, memory: MemoryState, body: &Body) -> u32 {
    let hasher = &mut FxHasher::default();
    (std::ptr::from_ref(op.def(body)), memory).hash(hasher);
    match *op.operands(body) {
        [a, b] if op.has::<traits::Commutative>(body) && a.index() > b.index() => [b, a].hash(hasher),
        ref operands => operands.hash(hasher),
    }
    op.all_attrs(body).for_each(|attr| attr.hash(hasher));
    op.results(body).for_each(|result| result.ty(body).hash(hasher));
    hasher.finish() as u32
}

fn are_equal(a: Op, b: Op, body: &Body) -> bool {
    let (left, right) = (a.operands(body), b.operands(body));
    let are_swapped = || a.has::<traits::Commutative>(body) && matches!(*left, [x, y] if right == [y, x]);
    let groups =
        |op: Op| (0..op.def(body).operands.len()).map(move |group| op.operand_group(body, group).len());
    std::ptr::eq(a.def(body), b.def(body))
        && (left == right || are_swapped())
        && groups(a).eq(groups(b))
        && a.slots(body) == b.slots(body)
        && a.undeclared_properties(body) == b.undeclared_properties(body)
        && a.discardable_attrs(body) == b.discardable_attrs(body)
        && a.result_types(body) == b.result_types(body)
}
