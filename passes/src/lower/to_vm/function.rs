//! Translates the body of one function: its blocks, branches and calls.

use super::outside::{Needed, outside_type};
use super::scalars::{self, Scalar};
use crate::lower::refusal;
use terrace_dialects::mem::{self, DataLayout};
use terrace_dialects::vm::{self, Binary, Test};
use terrace_dialects::{cf, func};
use terrace_ir::{Block, Body, Cfg, Declined, Diagnostic, Op, Rewriter, Symbol, Type, Value};

pub(super) type Registers = smallvec::SmallVec<[Value; 2]>;

pub(super) struct Translator<'t, 'r> {
    pub(super) old: &'t Body,
    pub(super) layout: &'t DataLayout,
    pub(super) b: Rewriter<'r>,
    registers: Vec<Registers>,
    blocks: Vec<Option<Block>>,
    /// What the new body needs in the module, each with the op that does.
    pub(super) needed: Vec<(Op, Needed)>,
}

pub(super) fn translate(source: &mut Rewriter, layout: &DataLayout) -> Result<Body, Diagnostic> {
    let (old, cfg, mut new) = (&**source, source.analysis::<Cfg>(), Body::new(source));
    let (registers, blocks) =
        (vec![Registers::new(); old.value_capacity()], vec![None; old.block_capacity()]);
    let mut this =
        Translator { old, layout, b: Rewriter::new(&mut new), registers, blocks, needed: Vec::new() };
    for block in old.root().blocks(old).filter(|&block| cfg.is_reachable(block)) {
        let copy = this.b.append_block(this.b.root(), &[]);
        this.blocks[block.index()] = Some(copy);
        for &argument in block.arguments(old) {
            let location = argument.location(old);
            let scalars = this
                .scalars(argument.ty(old))
                .map_err(|reason| Diagnostic::error(location, reason.to_string()))?;
            this.registers[argument.index()] =
                scalars.iter().map(|_| this.b.at(location).add_argument(copy, Type::I64)).collect();
        }
    }
    for &block in cfg.order().iter().filter(|block| block.region(old) == Some(old.root())) {
        let copy = this.block(block);
        this.b.at_end(copy);
        for op in block.ops(old) {
            this.b.at(op.location(old));
            this.op(op).map_err(|reason| refusal(op, old, &reason))?;
        }
    }
    for (op, needed) in this.needed {
        needed.declare(source).map_err(|reason| refusal(op, source, &reason))?;
    }
    Ok(new)
}

impl Translator<'_, '_> {
    pub(super) fn scalars(&self, ty: Type) -> Result<Vec<Scalar>, Declined> {
        scalars::of(ty, self.layout, self.old)
    }

    /// The registers of all of `values`, in a row.
    pub(super) fn all(&self, values: &[Value]) -> Registers {
        values.iter().flat_map(|value| &self.registers[value.index()]).copied().collect()
    }

    /// The register of a scalar.
    pub(super) fn one(&self, value: Value) -> Value {
        self.registers[value.index()][0]
    }

    pub(super) fn with_constant(&mut self, operation: Binary, value: Value, constant: i64) -> Value {
        let constant = vm::constant(&mut self.b, constant);
        vm::binary_op(&mut self.b, operation, value, constant)
    }

    fn block(&self, block: Block) -> Block {
        self.blocks[block.index()].expect("a reachable block goes only to reachable ones")
    }

    fn edge(&self, op: Op, index: usize) -> (Block, Registers) {
        let (block, values) = op.successor(self.old, index);
        (self.block(block), self.all(values))
    }

    fn op(&mut self, op: Op) -> Result<(), Declined> {
        let old = self.old;
        let count = |ty: Type| {
            if scalars::bits(ty, old).is_some() { Ok(1) } else { self.scalars(ty).map(|all| all.len()) }
        };
        let counts = op
            .results(old)
            .map(|result| count(result.ty(old)))
            .collect::<Result<smallvec::SmallVec<[usize; 2]>, _>>()?;
        let mut outputs = match op.def(old).dialect() {
            "arith" | "math" => self.arithmetic(op)?,
            _ if op.is::<mem::CallC>(old) => self.call_c(op, counts.iter().sum())?,
            _ => self.control(op, counts.iter().sum()).map_or_else(|| self.memory(op), Ok)?,
        }
        .into_iter();
        for (result, count) in op.results(old).zip(counts) {
            self.registers[result.index()] = outputs.by_ref().take(count).collect();
        }
        Ok(())
    }

    /// The name of `needed`, which the module will have.
    pub(super) fn need(&mut self, user: Op, needed: Needed) -> Symbol {
        let symbol = needed.symbol(self.old);
        self.needed.push((user, needed));
        symbol
    }

    fn call_c(&mut self, op: Op, outputs: usize) -> Result<Registers, Declined> {
        let ty = outside_type((&op.operand_types(self.old), &op.result_types(self.old)), self.old)?;
        let (callee, operands) = (self.need(op, Needed::Indirect(ty)), self.all(op.operands(self.old)));
        Ok(vm::call(&mut self.b, callee, &operands, &vec![Type::I64; outputs]).results(&self.b).collect())
    }

    fn control(&mut self, op: Op, outputs: usize) -> Option<Registers> {
        let old = self.old;
        let operands = || self.all(op.operands(old));
        let new: Op = if let Some(call) = op.view::<func::Call>(old) {
            let operands = operands();
            vm::call(&mut self.b, call.callee(old), &operands, &vec![Type::I64; outputs]).into()
        } else if op.is::<mem::CallIndirect>(old) {
            let operands = operands();
            vm::call_indirect(&mut self.b, operands[0], &operands[1..], &vec![Type::I64; outputs]).into()
        } else if op.is::<func::Return>(old) {
            let operands = operands();
            vm::r#return(&mut self.b, &operands).into()
        } else if op.is::<cf::Br>(old) {
            let (block, arguments) = self.edge(op, 0);
            vm::br(&mut self.b, block, &arguments).into()
        } else if let Some(branch) = op.view::<cf::CondBr>(old) {
            let (condition, yes, no) = (self.one(branch.condition(old)), self.edge(op, 0), self.edge(op, 1));
            vm::br_if_imm(&mut self.b, Test::Ne, 0, condition, yes.0, &yes.1, no.0, &no.1).into()
        } else if op.is::<mem::Unreachable>(old) {
            vm::unreachable(&mut self.b).into()
        } else {
            return None;
        };
        Some(new.results(&self.b).collect())
    }
}
