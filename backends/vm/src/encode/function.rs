//! Encodes one function: its values become registers, and most of its ops one instruction each.

use super::Row;
use super::branches::Target;
use crate::instruction::*;
use crate::link::Symbols;
use std::sync::Arc;
use terrace_dialects::class;
use terrace_dialects::vm::{self, Width};
use terrace_ir::{AttrCodec, Block, Body, Cfg, Diagnostic, Ident, Location, Op, Value};

/// So that a register past the frame, with the arguments of a call after it, has a number that fits its field.
const MAX_FRAME: usize = 1 << 30;

pub(super) struct Encoder<'a> {
    pub(super) body: &'a Body,
    pub(super) cfg: Arc<Cfg>,
    pub(super) symbols: &'a Symbols,
    pub(super) row: &'a mut Row,
    registers: Vec<Register>,
    /// No value has this register. It breaks cycles of moves.
    pub(super) spare: Register,
    next_slot: usize,
    /// The register at which a callee's frame starts.
    pub(super) inner_frame: usize,
    pub(super) starts: Vec<usize>,
    /// Where the block that is being encoded starts.
    pub(super) block_start: usize,
    pub(super) branches: Vec<(usize, Target)>,
    /// The place of the op that is being encoded.
    pub(super) location: Location,
}

pub(super) fn frame_name(op: vm::Func, module: &Body) -> Ident {
    Ident::read(op.attr(module, class::FRAME_NAME), module).unwrap_or(op.sym_name(module).0)
}

fn slot_words(slot: vm::Slot, body: &Body) -> usize {
    2 * (slot.size(body) as usize).div_ceil(16)
}

pub(super) fn encode(
    op: vm::Func,
    module: &Body,
    symbols: &Symbols,
    row: &mut Row,
) -> Result<(), Diagnostic> {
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
    let next_slot = (count + 1).next_multiple_of(2);
    let mut frame_size = next_slot;
    for slot in body.walk().filter_map(|op| op.view::<vm::Slot>(body)) {
        frame_size += slot_words(slot, body);
        if frame_size > MAX_FRAME {
            return Err(slot.error(body, "makes the frame too large"));
        }
    }
    let mut this = Encoder {
        body,
        cfg: body.analysis(),
        symbols,
        row,
        registers,
        spare,
        next_slot,
        inner_frame: frame_size + CALLER_WORDS,
        starts: vec![0; body.block_capacity()],
        block_start: 0,
        branches: Vec::new(),
        location: op.location(module),
    };
    if frame_size > SMALL_FRAME {
        this.emit(RESERVE, []).y = frame_size as i32;
    }
    let parameters = body.entry().map_or(&[][..], |entry| entry.arguments(body));
    this.moves(
        parameters.iter().zip(0..).map(|(&parameter, arrives)| (this.register(parameter), arrives)).collect(),
    );
    for block in body.root().blocks(body) {
        this.block_start = this.row.drafts.len();
        this.starts[block.index()] = this.block_start;
        let done = usize::from(this.starts_in_its_branch(block));
        block.ops(body).skip(done).try_for_each(|op| this.op(op, block.next(body)))?;
    }
    this.aim_branches();
    Ok(())
}

impl Encoder<'_> {
    pub(super) fn register(&self, value: Value) -> Register {
        self.registers[value.index()]
    }

    /// Adds an instruction whose fields, from `a` on, are the registers of `values`.
    pub(super) fn emit(&mut self, opcode: u16, values: impl IntoIterator<Item = Value>) -> &mut Draft {
        let registers = values.into_iter().map(|value| self.registers[value.index()]);
        self.row.push(opcode, registers, self.location)
    }

    fn constant(&mut self, result: Value, value: i64) {
        let draft = self.emit(CONSTANT, [result]);
        (draft.x, draft.y) = ((value >> 32) as i32, value as i32);
    }

    /// The op before `access`, if all it does is to give `access` the address of a word, or of half of one, in an array.
    fn indexed_by(&self, access: Op) -> Option<vm::Element> {
        let body = self.body;
        let width = access.view::<vm::Load>(body).map(|load| load.width(body));
        let width = width.or_else(|| Some(access.view::<vm::Store>(body)?.width(body)))?;
        let address = access.operands(body)[0];
        let element = address.defined_by::<vm::Element>(body)?;
        let is_private = element.next(body) == Some(access) && address.uses(body).nth(1).is_none();
        (is_private && width.bytes() >= 4 && element.stride(body) == width.bytes()).then_some(element)
    }

    fn access(&mut self, op: Op, [plain, indexed]: [u16; 2], value: Value, offset: i32) {
        let body = self.body;
        let draft = match self.indexed_by(op) {
            Some(element) => self.emit(indexed, [value, element.address(body), element.index(body)]),
            None => self.emit(plain, [value, op.operands(body)[0]]),
        };
        draft.x = offset;
    }

    fn op(&mut self, op: Op, next: Option<Block>) -> Result<(), Diagnostic> {
        let (body, symbols) = (self.body, self.symbols);
        self.location = op.location(body);
        let values = || op.results(body).chain(op.operands(body).iter().copied());
        if let Some(op) = op.view::<vm::BinaryOp>(body) {
            self.emit(BINARY + op.operation(body) as u16, values());
        } else if let Some(op) = op.view::<vm::BinaryImm>(body) {
            self.emit(BINARY_IMM + op.operation(body) as u16, values()).y = op.rhs(body);
        } else if let Some(load) = op.view::<vm::Load>(body) {
            self.access(
                op,
                [
                    LOAD + load.width(body) as u16,
                    if load.width(body) == Width::B64 { LOAD_WORD } else { LOAD_HALF },
                ],
                load.result(body),
                load.offset(body),
            );
        } else if let Some(store) = op.view::<vm::Store>(body) {
            self.access(
                op,
                [
                    STORE + store.width(body) as u16,
                    if store.width(body) == Width::B64 { STORE_WORD } else { STORE_HALF },
                ],
                store.value(body),
                store.offset(body),
            );
        } else if let Some(element) = op.view::<vm::Element>(body) {
            if op.next(body).and_then(|next| self.indexed_by(next)).is_none() {
                self.emit(ELEMENT, values()).y = element.stride(body);
            }
        } else if let Some(op) = op.view::<vm::Step>(body) {
            let draft = self.emit(STEP, values());
            (draft.y, draft.registers[2]) = (op.amount(body), (64 - op.bits(body)) as u16);
        } else if let Some(op) = op.view::<vm::UnaryOp>(body) {
            self.emit(UNARY + op.operation(body) as u16, values());
        } else if let Some(op) = op.view::<vm::TestOp>(body) {
            self.emit(TEST + op.test(body) as u16, values());
        } else if let Some(op) = op.view::<vm::TestImm>(body) {
            self.emit(TEST_IMM + op.test(body) as u16, values()).y = op.rhs(body);
        } else if let Some(op) = op.view::<vm::Constant>(body) {
            self.constant(op.result(body), op.value(body));
        } else if let Some(address) = op.view::<vm::Address>(body) {
            self.constant(address.result(body), symbols.addresses[&address.target(body)] as i64);
        } else if let Some(slot) = op.view::<vm::Slot>(body) {
            self.emit(SLOT, values()).x = self.next_slot as i32;
            self.next_slot += slot_words(slot, body);
        } else if op.is::<vm::Select>(body) {
            self.emit(SELECT, values());
        } else if op.is::<vm::CopyBytes>(body) {
            self.emit(COPY, values());
        } else if op.is::<vm::Call>(body) || op.is::<vm::CallIndirect>(body) {
            self.call(op)?;
        } else if op.is::<vm::Return>(body) {
            self.leave(op);
        } else if op.is::<vm::Unreachable>(body) {
            self.emit(UNREACHABLE, []);
        } else if op.is::<vm::Br>(body) {
            self.follow(op, 0, next, true);
        } else if !self.branch(op, next) {
            return Err(op.error(body, "cannot be in a function of the VM"));
        }
        Ok(())
    }
}
