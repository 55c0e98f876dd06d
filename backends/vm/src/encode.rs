//! Encodes one function: its values become registers, and its block arguments become moves.

use crate::instruction::*;
use crate::link::Symbols;
use rustc_hash::FxHashMap;
use terrace_dialects::class;
use terrace_dialects::vm::{self, Test};
use terrace_ir::{AttrCodec, Block, Body, Diagnostic, Ident, Location, Op, Value};

pub(crate) struct Code {
    pub(crate) instructions: Vec<Instruction>,
    /// The registers of calls and returns. A call's list is the numbers of its arguments and of its results,
    /// and then their registers.
    pub(crate) lists: Vec<Register>,
    /// In words: the registers, and then the slots.
    pub(crate) frame_size: usize,
    /// For tracebacks: the function's name, and the place of each instruction.
    pub(crate) name: Ident,
    pub(crate) locations: Vec<Location>,
}

/// Where a branch goes.
#[derive(Clone, Copy)]
enum Target {
    Block(Block),
    /// To the moves of a branch's edge, which come after all blocks, and from there to its block.
    Edge(Op, usize),
}

struct Encoder<'a> {
    body: &'a Body,
    symbols: &'a Symbols,
    registers: Vec<Register>,
    /// No value has this register. It breaks cycles of moves.
    spare: Register,
    code: Code,
    starts: Vec<usize>,
    /// Where the block that is being encoded starts.
    block_start: usize,
    branches: Vec<(usize, Target)>,
    /// The place of the op that is being encoded.
    location: Location,
}

pub(crate) fn function(op: vm::Func, module: &Body, symbols: &Symbols) -> Result<Code, Diagnostic> {
    let body = op.body(module).expect("a function has a body");
    let (mut registers, mut count, assigned) =
        (vec![0; body.value_capacity()], op.parameter_count(module), op.assigned_registers(module));
    for (index, value) in vm::values_in_order(body).enumerate() {
        let number = assigned.map_or(index, |assigned| assigned[index] as usize);
        (registers[value.index()], count) = (number as Register, count.max(number.saturating_add(1)));
    }
    let too_many =
        |_| op.error(module, format!("needs more than the {} registers that a frame has", Register::MAX));
    let spare = Register::try_from(count).map_err(too_many)?;
    let name = Ident::read(op.attr(module, class::FRAME_NAME), module).unwrap_or(op.sym_name(module).0);
    let (instructions, lists, locations, branches, block_start) = Default::default();
    let code = Code { instructions, lists, frame_size: (count + 1).next_multiple_of(2), name, locations };
    let (starts, location) = (vec![0; body.block_capacity()], op.location(module));
    let mut this = Encoder { body, symbols, registers, spare, code, starts, block_start, branches, location };
    let parameters = body.entry().map_or(&[][..], |entry| entry.arguments(body));
    this.moves(
        parameters.iter().zip(0..).map(|(&parameter, arrives)| (this.register(parameter), arrives)).collect(),
    );
    for block in body.root().blocks(body) {
        this.block_start = this.code.instructions.len();
        this.starts[block.index()] = this.block_start;
        block.ops(body).try_for_each(|op| this.op(op, block.next(body)))?;
    }
    Ok(this.finish())
}

impl Encoder<'_> {
    fn register(&self, value: Value) -> Register {
        self.registers[value.index()]
    }

    /// Adds an instruction whose fields `a`, `b` and `c` are the registers of `values`.
    fn emit(&mut self, opcode: u16, values: impl IntoIterator<Item = Value>, x: i32) -> &mut Instruction {
        let mut registers = values.into_iter().map(|value| self.register(value));
        let [a, b, c] = [(); 3].map(|()| registers.next().unwrap_or(0));
        drop(registers);
        self.code.locations.push(self.location);
        self.code.instructions.push_mut(Instruction { opcode, a, b, c, x })
    }

    fn set_bc(&mut self, value: u32) {
        let last = self.code.instructions.last_mut().expect("an instruction has just been added");
        *last = last.with_bc(value);
    }

    fn constant(&mut self, result: Value, value: i64) {
        self.emit(CONSTANT, [result], (value >> 32) as i32);
        self.set_bc(value as u32);
    }

    /// Gives the last instruction a list of `counts`, and of the registers of `values`.
    fn list(
        &mut self,
        op: Op,
        counts: &[usize],
        values: impl Iterator<Item = Value>,
    ) -> Result<(), Diagnostic> {
        self.set_bc(self.code.lists.len() as u32);
        for &count in counts {
            self.code
                .lists
                .push(count.try_into().map_err(|_| op.error(self.body, "passes too many registers"))?);
        }
        let registers = &self.registers;
        self.code.lists.extend(values.map(|value| registers[value.index()]));
        Ok(())
    }

    fn op(&mut self, op: Op, next: Option<Block>) -> Result<(), Diagnostic> {
        let (body, symbols) = (self.body, self.symbols);
        self.location = op.location(body);
        let (operands, values) =
            (op.operands(body), || op.results(body).chain(op.operands(body).iter().copied()));
        if let Some(op) = op.view::<vm::BinaryOp>(body) {
            self.emit(BINARY + op.operation(body) as u16, values(), 0);
        } else if let Some(op) = op.view::<vm::BinaryImm>(body) {
            self.emit(BINARY_IMM + op.operation(body) as u16, values(), op.rhs(body));
        } else if let Some(op) = op.view::<vm::Step>(body) {
            self.emit(STEP, values(), 0).c = (op.amount(body) << 8) as u16 | (64 - op.bits(body)) as u16;
        } else if let Some(op) = op.view::<vm::UnaryOp>(body) {
            self.emit(UNARY + op.operation(body) as u16, values(), 0);
        } else if let Some(op) = op.view::<vm::TestOp>(body) {
            self.emit(TEST + op.test(body) as u16, values(), 0);
        } else if let Some(op) = op.view::<vm::TestImm>(body) {
            self.emit(TEST_IMM + op.test(body) as u16, values(), op.rhs(body));
        } else if let Some(op) = op.view::<vm::Load>(body) {
            self.emit(LOAD + op.width(body) as u16, values(), op.offset(body));
        } else if let Some(op) = op.view::<vm::Store>(body) {
            self.emit(STORE + op.width(body) as u16, [op.value(body), op.address(body)], op.offset(body));
        } else if let Some(op) = op.view::<vm::Constant>(body) {
            self.constant(op.result(body), op.value(body));
        } else if let Some(address) = op.view::<vm::Address>(body) {
            self.constant(address.result(body), symbols.addresses[&address.target(body)] as i64);
        } else if let Some(slot) = op.view::<vm::Slot>(body) {
            let start =
                self.code.frame_size.try_into().map_err(|_| op.error(body, "makes the frame too large"))?;
            self.code.frame_size += 2 * (slot.size(body) as usize).div_ceil(16);
            self.emit(SLOT, values(), start);
        } else if op.is::<vm::Select>(body) {
            self.emit(SELECT, values(), self.register(operands[2]).into());
        } else if op.is::<vm::CopyBytes>(body) {
            self.emit(COPY, values(), 0);
        } else if let Some(call) = op.view::<vm::Call>(body) {
            self.emit(CALL, [], symbols.functions[&call.callee(body)] as i32);
            self.list(
                op,
                &[operands.len(), op.results(body).len()],
                operands.iter().copied().chain(op.results(body)),
            )?;
        } else if op.is::<vm::CallIndirect>(body) {
            self.emit(CALL_INDIRECT, [operands[0]], 0);
            self.list(
                op,
                &[operands.len() - 1, op.results(body).len()],
                operands[1..].iter().copied().chain(op.results(body)),
            )?;
        } else if op.is::<vm::Return>(body) {
            self.emit(RETURN, [], 0);
            self.list(op, &[operands.len()], values())?;
        } else if op.is::<vm::Unreachable>(body) {
            self.emit(UNREACHABLE, [], 0);
        } else if op.is::<vm::Br>(body) {
            self.follow(op, 0, next, true);
        } else if !self.branch(op, next) {
            return Err(op.error(body, "cannot be in a function of the VM"));
        }
        Ok(())
    }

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
    fn follow(&mut self, branch: Op, index: usize, next: Option<Block>, may_repeat_test: bool) {
        self.moves(self.edge_moves(branch, index));
        let block = branch.successor(self.body, index).0;
        let test = block.first_op(self.body).filter(|_| may_repeat_test);
        if Some(block) != next && !test.is_some_and(|test| self.branch(test, next)) {
            self.branches.push((self.code.instructions.len(), Target::Block(block)));
            self.emit(JUMP, [], 0);
        }
    }

    /// Encodes `op` if it is a conditional branch, and returns whether it is.
    fn branch(&mut self, op: Op, next: Option<Block>) -> bool {
        let body = self.body;
        let (test, family, immediate) = match (op.view::<vm::BrIf>(body), op.view::<vm::BrIfImm>(body)) {
            (Some(op), _) => (op.test(body), BRANCH, None),
            (_, Some(op)) => (op.test(body), BRANCH_IMM, Some(op.rhs(body))),
            _ => return false,
        };
        let falls_through = |index: usize| Some(op.successor(body, index).0) == next;
        let (test, jumps): (Test, usize) = match test.negated() {
            Some(negated) if falls_through(0) => (negated, 1),
            _ => (test, 0),
        };
        let is_direct = self.edge_moves(op, jumps).is_empty();
        let target =
            if is_direct { Target::Block(op.successor(body, jumps).0) } else { Target::Edge(op, jumps) };
        let step = self.take_step(op);
        self.branches.push((self.code.instructions.len(), target));
        let opcode = if step.is_some() { STEP_AND_BRANCH } else { family } + test as u16;
        self.emit(opcode, op.own_operands(body).iter().copied(), 0).c = step.map_or(0, |step| step.c);
        immediate.into_iter().for_each(|value| self.set_bc(value as u32));
        self.follow(op, 1 - jumps, next, false);
        true
    }

    /// Takes back the last instruction, if it steps the counter that `branch` tests and nothing jumps past it.
    fn take_step(&mut self, branch: Op) -> Option<Instruction> {
        let counter = self.register(branch.view::<vm::BrIf>(self.body)?.lhs(self.body));
        let is_in_block = self.code.instructions.len() > self.block_start;
        let steps =
            |last: &mut Instruction| is_in_block && (last.opcode, last.a, last.b) == (STEP, counter, counter);
        self.code.instructions.pop_if(steps).inspect(|_| _ = self.code.locations.pop())
    }

    /// Makes all `(to, from)` moves as if at once.
    fn moves(&mut self, moves: Vec<(Register, Register)>) {
        let mut sources: FxHashMap<Register, Register> =
            moves.iter().copied().filter(|(to, from)| to != from).collect();
        let mut readers = FxHashMap::<Register, usize>::default();
        sources.values().for_each(|&from| *readers.entry(from).or_default() += 1);
        let spare = self.spare;
        let mut emit =
            |a, b| *self.emit(MOVE, [], 0) = Instruction { opcode: MOVE, a, b, ..Instruction::default() };
        for &(start, _) in &moves {
            let mut to = start;
            while let Some(from) =
                readers.get(&to).is_none_or(|&count| count == 0).then(|| sources.remove(&to)).flatten()
            {
                emit(to, from);
                readers.entry(from).and_modify(|count| *count -= 1);
                to = from;
            }
        }
        // What is left are cycles.
        for (start, _) in moves {
            let mut to = start;
            if sources.contains_key(&start) {
                emit(spare, start);
            }
            while let Some(from) = sources.remove(&to) {
                emit(to, if from == start { spare } else { from });
                to = from;
            }
        }
    }

    fn finish(mut self) -> Code {
        while let Some((at, target)) = self.branches.pop() {
            let start = match target {
                Target::Block(block) => self.starts[block.index()],
                Target::Edge(branch, index) => {
                    let start = self.code.instructions.len();
                    self.location = branch.location(self.body);
                    self.follow(branch, index, None, false);
                    start
                }
            };
            self.code.instructions[at].x = (start as i64 - at as i64 - 1) as i32;
        }
        crate::dispatch::pair_up(&mut self.code.instructions);
        self.code
    }
}
