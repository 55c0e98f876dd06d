//! A sparse forward dataflow solver. It finds a fact for each value, and which blocks can run at all.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use terrace_ir::{Block, Body, Cfg, Op, Value};

/// A lattice of facts about values, and how ops act on them. [`Facts::solve`] does the rest.
///
/// The solver is optimistic: a block argument only hears from the edges that can be taken. It does not follow
/// values into or out of regions, where they are [`Dataflow::unknown`].
///
/// ```
/// # mod terrace { pub use {terrace_dialects as dialects, terrace_ir as ir, terrace_passes::analysis}; }
/// use terrace::analysis::{Dataflow, Facts};
/// use terrace::dialects::arith;
/// use terrace::ir::{Body, Op, Value};
///
/// /// Finds the integers that are always even.
/// struct Evenness<'a>(&'a Body);
///
/// impl Dataflow for Evenness<'_> {
///     type Fact = bool;
///
///     fn unknown(&self, _: Value) -> bool {
///         false
///     }
///
///     fn join(&self, a: &bool, b: &bool) -> bool {
///         *a && *b
///     }
///
///     fn transfer(&self, op: Op, result: Value, is_even: &Facts<bool>) -> bool {
///         let body = self.0;
///         match result.constant(body).and_then(|constant| constant.as_integer(body)) {
///             Some(integer) => integer % 2 == 0,
///             None => op.is::<arith::Addi>(body) && op.operands(body).iter().all(|&x| is_even[x]),
///         }
///     }
/// }
///
/// let text = "func.func @count(%again: i1) -> i64 {
///   %two = arith.constant 2 : i64
///   cf.br ^loop(%two : i64)
/// ^loop(%i: i64):
///   %next = arith.addi %i, %two : i64
///   cf.cond_br %again, ^loop(%next : i64), ^done
/// ^done:
///   return %next : i64
/// }";
/// # use terrace_dialects::{cf, func};
/// # let cx = terrace_ir::Context::new([arith::DIALECT, cf::DIALECT, func::DIALECT]);
/// # let source = cx.add_source(terrace_ir::Source::new("count.mlir", text));
/// # let module = terrace_ir::parse(&cx, source, 0..text.len(), Default::default()).unwrap();
/// let body = module.top_level().next().unwrap().body(&module).unwrap();
/// let returned = body.walk().last().unwrap().operands(body)[0];
/// assert!(Facts::solve(&Evenness(body), body)[returned]);
/// ```
pub trait Dataflow {
    /// What is known of one value.
    type Fact: Clone + PartialEq;

    /// The fact that holds whatever `value` is. Joining it with any other gives it again.
    fn unknown(&self, value: Value) -> Self::Fact;

    /// The best fact that holds of a value for which `a` or `b` does.
    fn join(&self, a: &Self::Fact, b: &Self::Fact) -> Self::Fact;

    /// The fact of one `result` of `op`. It may depend on the facts of the op's operands and on no others, as
    /// it is asked again only when one of those changes.
    fn transfer(&self, op: Op, result: Value, facts: &Facts<Self::Fact>) -> Self::Fact;

    /// The index of the one successor that `terminator` goes to, if the facts of its operands decide it.
    fn taken(&self, _terminator: Op, _facts: &Facts<Self::Fact>) -> Option<usize> {
        None
    }

    /// Called when a loop's back edge turns the fact `old` into `joined`. A lattice with long chains, such as
    /// one of ranges, must jump ahead here, to a fact that `joined` implies.
    fn widen(&self, _old: &Self::Fact, joined: Self::Fact) -> Self::Fact {
        joined
    }
}

/// The fact of each value of a body. Indexing by a value that has none panics.
#[derive(Debug)]
pub struct Facts<F> {
    values: Vec<Option<F>>,
    is_executable: Vec<bool>,
}

impl<F: Clone + PartialEq> Facts<F> {
    /// Runs `analysis` on `body` until no fact changes.
    pub fn solve(analysis: &impl Dataflow<Fact = F>, body: &Body) -> Facts<F> {
        let cfg = body.analysis::<Cfg>();
        let mut rank = vec![0; body.block_capacity()];
        cfg.order().iter().enumerate().for_each(|(place, block)| rank[block.index()] = place);
        let (values, is_executable) = (vec![None; body.value_capacity()], vec![false; rank.len()]);
        let mut solver = Solver {
            analysis,
            body,
            facts: Facts { values, is_executable },
            rank,
            blocks: BinaryHeap::new(),
            stale: VecDeque::new(),
            is_settled: vec![false; body.op_capacity()],
        };
        body.entry().into_iter().for_each(|entry| solver.enter_blindly(entry));
        while let Some(Reverse(next)) = solver.blocks.pop() {
            cfg.order()[next].ops(body).for_each(|op| solver.visit(op));
            while let Some(op) = solver.stale.pop_front() {
                solver.visit(op);
            }
        }
        solver.facts
    }
}

impl<F> Facts<F> {
    /// The fact of `value`, unless no run can compute that value.
    pub fn get(&self, value: Value) -> Option<&F> {
        self.values.get(value.index())?.as_ref()
    }

    /// Whether some run may reach `block`.
    pub fn is_executable(&self, block: Block) -> bool {
        self.is_executable[block.index()]
    }
}

impl<F> std::ops::Index<Value> for Facts<F> {
    type Output = F;

    #[track_caller]
    fn index(&self, value: Value) -> &F {
        self.get(value).expect("the value is never computed, so it has no fact")
    }
}

struct Solver<'a, A: Dataflow> {
    analysis: &'a A,
    body: &'a Body,
    facts: Facts<A::Fact>,
    /// Each block's place in [`Cfg::order`].
    rank: Vec<usize>,
    /// The ranks of the executable blocks that have not had their first visit.
    blocks: BinaryHeap<Reverse<usize>>,
    stale: VecDeque<Op>,
    /// Whether each op has been visited since its operands' facts last changed.
    is_settled: Vec<bool>,
}

impl<A: Dataflow> Solver<'_, A> {
    fn visit(&mut self, op: Op) {
        let body = self.body;
        for &operand in op.operands(body) {
            // Only where a value may be used before its definition is there no fact yet.
            if self.facts.get(operand).is_none() {
                self.learn(operand, self.analysis.unknown(operand), false);
            }
        }
        self.is_settled[op.index()] = true;
        for result in op.results(body) {
            self.learn(result, self.analysis.transfer(op, result, &self.facts), false);
        }
        op.regions(body).iter().filter_map(|region| region.entry(body)).for_each(|b| self.enter_blindly(b));
        match op.successors(body).len() {
            0 => {}
            _ if !op.def(body).is_registered() => op.successors(body).for_each(|b| self.enter_blindly(b)),
            count => match self.analysis.taken(op, &self.facts) {
                Some(index) => self.follow(op, index),
                None => (0..count).for_each(|index| self.follow(op, index)),
            },
        }
    }

    fn follow(&mut self, terminator: Op, index: usize) {
        let (block, passed) = terminator.successor(self.body, index);
        let is_back_edge = self.rank[block.index()] <= self.rank[terminator.block(self.body).index()];
        for (&argument, &value) in block.arguments(self.body).iter().zip(passed) {
            self.learn(argument, self.facts[value].clone(), is_back_edge);
        }
        self.enter(block);
    }

    /// Enters `block` with nothing known of its arguments.
    fn enter_blindly(&mut self, block: Block) {
        for &argument in block.arguments(self.body) {
            self.learn(argument, self.analysis.unknown(argument), false);
        }
        self.enter(block);
    }

    fn enter(&mut self, block: Block) {
        if !std::mem::replace(&mut self.facts.is_executable[block.index()], true) {
            self.blocks.push(Reverse(self.rank[block.index()]));
        }
    }

    fn learn(&mut self, value: Value, fact: A::Fact, widens: bool) {
        let slot = &mut self.facts.values[value.index()];
        let Some(old) = slot else { return *slot = Some(fact) };
        let joined = self.analysis.join(old, &fact);
        if joined == *old {
            return;
        }
        *old = if widens { self.analysis.widen(old, joined) } else { joined };
        for (user, _) in value.uses(self.body) {
            if std::mem::take(&mut self.is_settled[user.index()]) {
                self.stale.push_back(user);
            }
        }
    }
}
