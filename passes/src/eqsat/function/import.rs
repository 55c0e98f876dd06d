//! Lists a function's items, in a walk of its dominator tree that enters regions on the way.

use super::{Function, Item, Source, solve};
use crate::analysis::Loops;
use crate::eqsat::graph::{Facts, Heads, ItemId, Signature};
use terrace_dialects::{class, scf};
use terrace_ir::{Block, Body, Cfg, Dominators, Op, Type, Value, traits};

pub(in crate::eqsat) fn import(body: &Body, heads: &mut Heads) -> Function {
    let (cfg, dominators, loops) =
        (body.analysis::<Cfg>(), body.analysis::<Dominators>(), body.analysis::<Loops>());
    let entry = body.entry().expect("a function pass gets functions that have bodies");
    let mut importer = Importer {
        body,
        heads,
        function: Function {
            items: Vec::new(),
            block_ends: vec![0; body.block_capacity()],
            pinned_uses: Vec::new(),
        },
        current: vec![None; body.value_capacity()],
        shadowed: Vec::new(),
        passed: Vec::new(),
        at: Place { block: entry, depth: 0 },
        position: 0,
    };
    let mut tasks = vec![Task::Enter(entry, 0)];
    while let Some(task) = tasks.pop() {
        match task {
            Task::Enter(block, outer_depth) => {
                let depth = outer_depth + loops.innermost(block).map_or(0, |id| loops[id].depth);
                tasks.push(Task::Leave(block, importer.shadowed.len()));
                tasks.extend(
                    dominators.children(block).iter().rev().map(|&child| Task::Enter(child, outer_depth)),
                );
                importer.enter(Place { block, depth }, &cfg);
                importer.ops(block.first_op(body), &mut tasks);
            }
            Task::Resume(place, op) => {
                importer.at = place;
                importer.position += 1;
                op.results(body).for_each(|result| importer.define(result, Source::Opaque));
                importer.ops(op.next(body), &mut tasks);
            }
            Task::Leave(block, shadowed) => {
                importer.function.block_ends[block.index()] = importer.position;
                importer.forget(shadowed);
            }
        }
    }
    importer.finish()
}

#[derive(Clone, Copy)]
struct Place {
    block: Block,
    depth: u32,
}

enum Task {
    /// With the number of loops around the block's region.
    Enter(Block, u32),
    /// Goes on after an op whose regions are done.
    Resume(Place, Op),
    /// With the number of pins that were in force before the block.
    Leave(Block, usize),
}

pub(super) struct Importer<'i, 'a> {
    pub(super) body: &'i Body,
    pub(super) heads: &'i mut Heads<'a>,
    pub(super) function: Function,
    /// The item that stands for each value at this point.
    current: Vec<Option<ItemId>>,
    /// The items that pins have taken the place of.
    shadowed: Vec<(Value, ItemId)>,
    /// Each block argument, with an item that is passed to it.
    passed: Vec<(Value, ItemId)>,
    at: Place,
    position: u32,
}

impl Importer<'_, '_> {
    pub(super) fn item(&self, value: Value) -> ItemId {
        self.current[value.index()].expect("a definition dominates its uses")
    }

    fn add(&mut self, value: Option<Value>, source: Source) -> ItemId {
        let ty = value.map_or(Type::NONE, |value| value.ty(self.body));
        let made = value.and_then(|value| value.defined_by::<class::New>(self.body));
        let facts = Facts { class: made.map(|new| new.class(self.body)), ..Facts::unknown(ty, self.body) };
        let unpinned =
            if let Source::Pin(pinned, _) = source { Some(self.function.unpinned(pinned)) } else { None };
        let (Place { block, depth }, position) = (self.at, self.position);
        self.function.items.push(Item { value, source, facts, unpinned, block, position, depth });
        self.function.items.len() as ItemId - 1
    }

    fn define(&mut self, value: Value, source: Source) {
        self.current[value.index()] = Some(self.add(Some(value), source));
    }

    pub(super) fn pin(&mut self, value: Value, implied: super::Implied) {
        if value.constant(self.body).is_none() {
            self.shadowed.push((value, self.item(value)));
            self.define(value, Source::Pin(self.item(value), implied));
        }
    }

    fn forget(&mut self, remaining: usize) {
        for (value, item) in self.shadowed.drain(remaining..).rev() {
            self.current[value.index()] = Some(item);
        }
    }

    fn enter(&mut self, place: Place, cfg: &Cfg) {
        let (body, block) = (self.body, place.block);
        (self.at, self.position) = (place, self.position + 1);
        let edges = cfg.predecessors(block);
        let owner = block.region(body).and_then(|region| region.op(body)).filter(|_| edges.is_empty());
        let counted = owner.and_then(|op| op.view::<scf::For>(body)).filter(|op| !op.unsigned_cmp(body));
        // An unknown branch does not say which of its operands it passes.
        let is_join = !edges.is_empty() && edges.iter().all(|edge| edge.0.def(body).is_registered());
        for (index, &argument) in block.arguments(body).iter().enumerate() {
            let source = match counted {
                Some(op) if index == 0 => {
                    Source::Counter(self.item(op.lower(body)), self.item(op.upper(body)))
                }
                _ if is_join => Source::Join(Vec::new()),
                _ => Source::Opaque,
            };
            self.define(argument, source);
        }
        if let [(branch, index)] = *edges {
            self.assume_edge(branch, index as usize);
        } else if let Some(op) = owner.and_then(|op| op.view::<scf::If>(body)) {
            self.assume(op.condition(body), block.region(body) == Some(op.if_true(body)));
        }
    }

    /// Adds the ops from `next` on, up to the first whose regions have to be entered.
    fn ops(&mut self, next: Option<Op>, tasks: &mut Vec<Task>) {
        let body = self.body;
        for op in std::iter::successors(next, |op| op.next(body)) {
            self.position += 1;
            self.record_edges(op);
            let head = Signature::of(op, body).and_then(|signature| self.heads.intern(signature));
            if head.is_none() {
                self.record_pinned_uses(op);
            }
            // In the regions of an unknown op, nothing is known of order or of what is in scope.
            if !op.regions(body).is_empty()
                && op.def(body).is_registered()
                && !op.has::<traits::GraphRegions>(body)
            {
                let depth = self.at.depth + u32::from(op.has::<traits::LoopLike>(body));
                tasks.push(Task::Resume(self.at, op));
                let entries = op.regions(body).iter().rev().filter_map(|region| region.entry(body));
                return tasks.extend(entries.map(|entry| Task::Enter(entry, depth)));
            }
            match head {
                Some(head) => {
                    let source = Source::Op(
                        op,
                        head,
                        op.operands(body).iter().map(|&operand| self.item(operand)).collect(),
                    );
                    match op.results(body).next() {
                        Some(result) => self.define(result, source),
                        None => _ = self.add(None, source),
                    }
                }
                None => op.results(body).for_each(|result| self.define(result, Source::Opaque)),
            }
            if let Some(check) = op.view::<class::Check>(body) {
                self.assume(check.condition(body), true);
            }
        }
    }

    fn record_pinned_uses(&mut self, op: Op) {
        for (index, &operand) in op.own_operands(self.body).iter().enumerate() {
            let item = self.item(operand);
            if self.function.unpinned(item) != item {
                self.function.pinned_uses.push((op, index, item));
            }
        }
    }

    fn record_edges(&mut self, branch: Op) {
        let (body, count) = (self.body, branch.successors(self.body).len());
        for index in (0..count).filter(|&index| !branch.successor(body, index).1.is_empty()) {
            let ((block, values), in_force) = (branch.successor(body, index), self.shadowed.len());
            self.assume_edge(branch, index);
            for (&argument, &value) in block.arguments(body).iter().zip(values) {
                self.passed.push((argument, self.item(value)));
            }
            self.forget(in_force);
        }
    }

    fn finish(mut self) -> Function {
        for (argument, item) in std::mem::take(&mut self.passed) {
            let join = self.function.unpinned(self.item(argument));
            if let Source::Join(inputs) = &mut self.function.items[join as usize].source {
                inputs.push(item);
            }
        }
        solve::solve(&mut self.function, self.heads);
        self.function
    }
}
