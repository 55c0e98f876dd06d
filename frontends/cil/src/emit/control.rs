//! The blocks and branches of a function.
//!
//! The method, each try and each cleanup is an *area*, and gets a region. A region is left with the number of the
//! block to go on at, and the code after its op branches on that. A catch is left at once in that way, so its code
//! lies in the area around the try.

use super::Emitter;
use super::handlers::Filter;
use super::numbers::compare_with;
use super::steps::initial_value;
use crate::tree::{BlockId, Code, Edge, Exit, ScopeId, ScopeKind, Site, Temp, Variable};
use crate::world::{Method, Set};
use rustc_hash::FxHashMap;
use std::collections::BTreeSet;
use terrace_dialects::arith::IntPredicate;
use terrace_dialects::{arith, cf, class, func, mem};
use terrace_ir::{Block, Region, Rewriter, Symbol, Type, Value};

/// Up to this many cases of a switch are tried in turn. More are halved first.
const LINEAR_CASES: usize = 3;

pub(super) struct FunctionEmitter<'e> {
    pub(super) emitter: &'e Emitter<'e>,
    pub(super) code: &'e Code,
    pub(super) method: Option<Method>,
    pub(super) name: Symbol,
    pub(super) temps: Vec<Option<Value>>,
    pub(super) variables: Vec<Option<Value>>,
    pub(super) filters: Vec<Filter<'e>>,
}

/// What stands for a block, as seen from an area.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Goal {
    Block,
    /// The op of the try that the block is in.
    Gate(ScopeId),
    Exit,
}

struct Area {
    scope: ScopeId,
    region: Region,
    blocks: FxHashMap<BlockId, Block>,
    /// By their offsets, which is the order that the compiler chose.
    pending: BTreeSet<(u32, BlockId)>,
}

impl<'e> FunctionEmitter<'e> {
    pub(super) fn new(
        emitter: &'e Emitter<'e>,
        code: &'e Code,
        method: Option<Method>,
        name: Symbol,
    ) -> Self {
        let (temps, variables) = (vec![None; code.temps.len()], vec![None; code.variables.len()]);
        FunctionEmitter { emitter, code, method, name, temps, variables, filters: Vec::new() }
    }

    pub(super) fn value(&self, temp: Temp) -> Value {
        self.temps[temp.0].expect("a value is set before it is used")
    }

    pub(super) fn address(&self, variable: Variable) -> Value {
        self.variables[variable.0].expect("a variable has its place before it is used")
    }

    pub(super) fn locate(&self, b: &mut Rewriter, offset: u32) {
        let places = self.emitter.places;
        b.at(self.method.map_or(places.library, |method| places.of(Site { method, offset })));
    }

    pub(super) fn place_variable(&mut self, b: &mut Rewriter, variable: Variable) {
        let ty = self.emitter.ty(self.code[variable]);
        let (address, value) = (mem::alloca(b, ty), initial_value(b, ty));
        mem::store(b, value, address);
        self.variables[variable.0] = Some(address);
    }

    pub(super) fn emit_body(&mut self, b: &mut Rewriter, parameters: &[Value], has_receiver: bool) {
        let mut parameters = parameters.to_vec();
        if has_receiver {
            parameters[0] = self.emitter.wrap(b, parameters[0]);
        }
        (0..self.code.variables.len()).for_each(|index| self.place_variable(b, Variable(index)));
        let mut area = Area::new(b, ScopeId(0));
        self.emit_block(b, &mut area, BlockId(0), &parameters);
        self.finish(b, area);
    }

    /// Goes from the current block to `first`, and emits the rest of the area of `scope` in that block's region.
    /// Returns the blocks outside it that it leads to.
    pub(super) fn emit_area(&mut self, b: &mut Rewriter, scope: ScopeId, first: BlockId) -> Set<BlockId> {
        let mut area = Area::new(b, scope);
        let first = self.target(b, &mut area, first);
        cf::br(b, first, &[]);
        self.finish(b, area)
    }

    fn finish(&mut self, b: &mut Rewriter, mut area: Area) -> Set<BlockId> {
        let mut exits = Set::default();
        while let Some((offset, id)) = area.pending.pop_first() {
            let block = area.blocks[&id];
            b.move_block_to_end(block);
            self.locate(b.at_end(block), offset);
            match self.goal(area.scope, id) {
                Goal::Block => self.emit_block(b, &mut area, id, &Vec::from(block.arguments(b))),
                Goal::Gate(attempt) => {
                    let (number, onward) = self.emit_try(b, attempt, id);
                    let cases: Vec<_> = onward
                        .into_iter()
                        .map(|next| (next.0 as i64, self.target(b, &mut area, next)))
                        .collect();
                    go_on(b, number, &cases);
                }
                Goal::Exit => {
                    exits.insert(id);
                    leave_for(b, id);
                }
            }
        }
        exits
    }

    fn goal(&self, area: ScopeId, block: BlockId) -> Goal {
        let mut goal = Goal::Block;
        for scope in self.code.outwards(self.code[block].scope) {
            if scope == area {
                return goal;
            } else if matches!(self.code[scope].kind, ScopeKind::Try(_)) {
                goal = Goal::Gate(scope);
            }
        }
        Goal::Exit
    }

    fn target(&self, b: &mut Rewriter, area: &mut Area, id: BlockId) -> Block {
        *area.blocks.entry(id).or_insert_with(|| {
            area.pending.insert((self.code[id].offsets.0, id));
            let types: Vec<Type> =
                self.code[id].parameters.iter().map(|&temp| self.emitter.ty(self.code[temp])).collect();
            b.append_block(area.region, &types)
        })
    }

    fn edge(&self, b: &mut Rewriter, area: &mut Area, edge: &Edge) -> (Block, Vec<Value>) {
        (
            self.target(b, area, edge.target),
            edge.arguments.iter().map(|&argument| self.value(argument)).collect(),
        )
    }

    fn emit_block(&mut self, b: &mut Rewriter, area: &mut Area, id: BlockId, parameters: &[Value]) {
        let block = &self.code[id];
        block.parameters.iter().zip(parameters).for_each(|(temp, &value)| self.temps[temp.0] = Some(value));
        for steps in block.steps.chunk_by(|one, next| one.offset == next.offset) {
            self.locate(b, steps[0].offset);
            steps.iter().for_each(|step| self.emit_step(b, step));
        }
        self.locate(b, block.offsets.1);
        match &block.exit {
            Exit::Jump(edge) => {
                let (target, arguments) = self.edge(b, area, edge);
                cf::br(b, target, &arguments);
            }
            Exit::Branch(condition, [yes, no]) => {
                let (yes, no) = (self.edge(b, area, yes), self.edge(b, area, no));
                cf::cond_br(b, self.value(*condition), yes.0, &yes.1, no.0, &no.1);
            }
            Exit::Switch(number, edges) => {
                let edges: Vec<_> = edges.iter().map(|edge| self.edge(b, area, edge)).collect();
                switch(b, self.value(*number), 0, &edges);
            }
            Exit::Return(value) => _ = func::r#return(b, value.map(|value| self.value(value)).as_slice()),
            Exit::Decide(accepts) => _ = func::r#return(b, &[self.value(*accepts)]),
            Exit::Throw(exception) => {
                let exception = self.emitter.unwrap(b, self.value(*exception));
                class::throw(b, exception);
            }
            Exit::Rethrow(exception) => {
                let exception = self.emitter.unwrap(b, self.value(*exception));
                class::rethrow(b, exception);
            }
            Exit::EndCleanup => _ = class::resume(b),
        }
    }
}

impl Area {
    fn new(b: &Rewriter, scope: ScopeId) -> Area {
        let region = b.block().region(b).expect("the block is in a region");
        Area { scope, region, blocks: FxHashMap::default(), pending: BTreeSet::new() }
    }
}

pub(super) fn leave_for(b: &mut Rewriter, block: BlockId) {
    let number = arith::integer(b, block.0 as i64, Type::I32);
    class::leave(b, &[number]);
}

/// Branches to the case that `number` is, which is one of them.
fn go_on(b: &mut Rewriter, number: Value, cases: &[(i64, Block)]) {
    let Some((&(_, last), others)) = cases.split_last() else {
        mem::unreachable(b);
        return;
    };
    for &(case, target) in others {
        let (is_it, next) = (compare_with(b, IntPredicate::Eq, number, case), b.block_after(b.block(), &[]));
        cf::cond_br(b, is_it, target, &[], next, &[]);
        b.at_end(next);
    }
    cf::br(b, last, &[]);
}

/// Takes the edge at `number - first`, or the last one if `number` is greater, read as unsigned.
fn switch(b: &mut Rewriter, number: Value, first: usize, edges: &[(Block, Vec<Value>)]) {
    if edges.iter().all(|edge| edge.0 == edges[0].0) {
        cf::br(b, edges[0].0, &edges[0].1);
        return;
    }
    let count = if edges.len() <= LINEAR_CASES { 1 } else { edges.len() / 2 };
    let (predicate, bound) =
        if count == 1 { (IntPredicate::Eq, first) } else { (IntPredicate::Ult, first + count) };
    let is_low = compare_with(b, predicate, number, bound as i64);
    let [high, low] = [(); 2].map(|()| b.block_after(b.block(), &[]));
    cf::cond_br(b, is_low, low, &[], high, &[]);
    switch(b.at_end(low), number, first, &edges[..count]);
    switch(b.at_end(high), number, first + count, &edges[count..]);
}
