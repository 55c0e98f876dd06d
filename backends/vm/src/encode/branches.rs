//! Encodes branches. One may share its instruction with the step before it, or the arithmetic that it guards.

use super::function::Encoder;
use crate::instruction::*;
use terrace_dialects::vm::{self, Test};
use terrace_ir::{Block, Op};

/// Where a branch goes.
#[derive(Clone, Copy)]
pub(super) enum Target {
    Block(Block),
    /// To the moves of a branch's edge, which come after all blocks, and from there to its block.
    Edge(Op, usize),
}

impl Encoder<'_> {
    fn edge_moves(&self, branch: Op, index: usize) -> Vec<(Register, Register)> {
        let (block, values) = branch.successor(self.body, index);
        let pairs = block
            .arguments(self.body)
            .iter()
            .zip(values)
            .map(|(&to, &from)| (self.register(to), self.register(from)));
        pairs.filter(|(to, from)| to != from).collect()
    }

    /// Takes an edge of `branch`. With `may_repeat_test`, a jump to a block that only tests becomes that test,
    /// which saves a loop one instruction each time round.
    pub(super) fn follow(&mut self, branch: Op, index: usize, next: Option<Block>, may_repeat_test: bool) {
        self.moves(self.edge_moves(branch, index));
        let block = branch.successor(self.body, index).0;
        let test = block.first_op(self.body).filter(|_| may_repeat_test);
        if Some(block) != next && !test.is_some_and(|test| self.branch(test, next)) {
            self.branches.push((self.row.drafts.len(), Target::Block(block)));
            self.emit(JUMP, []);
        }
    }

    /// The arithmetic that starts the block to which only `branch` leads, if the branch tests it for overflow.
    fn guarded_by(&self, branch: Op) -> Option<Op> {
        let block = branch.successors(self.body).nth(1)?;
        let first =
            block.first_op(self.body).filter(|&first| vm::tests_overflow_of(branch, first, self.body))?;
        (block.arguments(self.body).is_empty() && self.cfg.predecessors(block).len() == 1).then_some(first)
    }

    /// Whether the first op of `block` is a part of the branch that leads there.
    pub(super) fn starts_in_its_branch(&self, block: Block) -> bool {
        matches!(*self.cfg.predecessors(block), [(branch, 1)] if self.guarded_by(branch).is_some())
    }

    /// Encodes `op` if it is a conditional branch, and returns whether it is.
    pub(super) fn branch(&mut self, op: Op, next: Option<Block>) -> bool {
        let body = self.body;
        let Some((test, immediate)) = vm::branch_test(op, body) else { return false };
        let falls_through = |index: usize| Some(op.successor(body, index).0) == next;
        let (test, jumps): (Test, usize) = match test.negated() {
            Some(negated) if falls_through(0) => (negated, 1),
            _ => (test, 0),
        };
        let is_direct = self.edge_moves(op, jumps).is_empty();
        let target =
            if is_direct { Target::Block(op.successor(body, jumps).0) } else { Target::Edge(op, jumps) };
        let operands = op.own_operands(body).iter().copied();
        if let Some(arithmetic) = self.guarded_by(op) {
            let family = if immediate.is_some() { CHECKED_IMM } else { CHECKED };
            let opcode = family + (test as u16 - Test::AddOverflows as u16);
            self.emit(opcode, arithmetic.results(body).chain(operands)).y = immediate.unwrap_or(0);
        } else if let Some(step) = self.take_step(op) {
            let family = if step.registers[2] == 0 { COUNT_AND_BRANCH } else { STEP_AND_BRANCH };
            let draft = self.emit(family + test as u16, operands);
            (draft.y, draft.registers[2]) = (step.y, step.registers[2]);
        } else {
            let family = if immediate.is_some() { BRANCH_IMM } else { BRANCH };
            self.emit(family + test as u16, operands).y = immediate.unwrap_or(0);
        }
        self.branches.push((self.row.drafts.len() - 1, target));
        self.follow(op, 1 - jumps, next, false);
        true
    }

    /// Takes back the last instruction, if it steps the counter that `branch` tests and nothing jumps past it.
    fn take_step(&mut self, branch: Op) -> Option<Draft> {
        let counter = self.register(branch.view::<vm::BrIf>(self.body)?.lhs(self.body));
        let is_in_block = self.row.drafts.len() > self.block_start;
        let steps =
            |last: &mut Draft| is_in_block && last.action == STEP && last.registers[..2] == [counter; 2];
        self.row.drafts.pop_if(steps).inspect(|_| _ = self.row.locations.pop())
    }

    pub(super) fn aim_branches(&mut self) {
        while let Some((jump, target)) = self.branches.pop() {
            let start = match target {
                Target::Block(block) => self.starts[block.index()],
                Target::Edge(branch, index) => {
                    let start = self.row.drafts.len();
                    self.location = branch.location(self.body);
                    self.follow(branch, index, None, false);
                    start
                }
            };
            self.row.aim(jump, start);
        }
    }
}
