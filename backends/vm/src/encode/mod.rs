//! Encodes the functions of a module as one row of instructions.

mod branches;
mod calls;
mod function;
mod moves;

use crate::instruction::*;
use crate::link::Symbols;
use rustc_hash::FxHashMap;
use terrace_dialects::vm;
use terrace_ir::{Body, Diagnostic, Ident, Location};

/// So that each distance fits its field.
const MAX_INSTRUCTIONS: usize = i32::MAX as usize / SIZE;

/// What a call from outside needs to know of a function.
pub(crate) struct Code {
    /// The number of its first instruction.
    pub(crate) start: usize,
    /// The number of the instruction to return to, which ends the run.
    pub(crate) exit: usize,
    pub(crate) parameters: usize,
    pub(crate) results: usize,
}

pub(crate) struct Encoded {
    pub(crate) instructions: Vec<Instruction>,
    locations: Vec<Location>,
    /// The start and the name of each function.
    names: Vec<(usize, Ident)>,
}

impl Encoded {
    /// For a traceback: the function and the place of an instruction.
    pub(crate) fn place_of(&self, instruction: usize) -> (Ident, Location) {
        let function = self.names.partition_point(|&(start, _)| start <= instruction) - 1;
        (self.names[function].1, self.locations[instruction])
    }
}

#[derive(Default)]
struct Row {
    drafts: Vec<Draft>,
    locations: Vec<Location>,
    /// Each direct call, with the number of its callee among the functions that are encoded.
    calls: Vec<(usize, usize)>,
}

impl Row {
    fn push(
        &mut self,
        opcode: u16,
        registers: impl IntoIterator<Item = Register>,
        at: Location,
    ) -> &mut Draft {
        let mut registers = registers.into_iter();
        let registers = [(); FIELDS].map(|()| registers.next().unwrap_or(0));
        self.locations.push(at);
        self.drafts.push_mut(Draft { action: opcode, registers, x: 0, y: 0 })
    }

    fn aim(&mut self, jump: usize, target: usize) {
        self.drafts[jump].x = ((target as i64 - jump as i64 - 1) * SIZE as i64) as i32;
    }

    /// Adds what must follow a call, given the number of its arguments.
    fn push_results(&mut self, registers: &[Register], arguments: usize, at: Location) {
        for part in parts(registers) {
            let draft = self.push(RESULTS, part.iter().copied(), at);
            (draft.x, draft.y) = (registers.len() as i32, arguments as i32);
        }
    }

    fn push_exit(&mut self, results: usize) -> usize {
        let start = self.drafts.len();
        self.push_results(&(0..results as Register).collect::<Vec<_>>(), 0, Location::UNKNOWN);
        self.push(EXIT, [], Location::UNKNOWN).x = results as i32;
        start
    }
}

/// As many of `registers` at a time as an instruction holds. There is always a part, though it may be empty.
fn parts(registers: &[Register]) -> impl ExactSizeIterator<Item = &[Register]> {
    let count = registers.len().div_ceil(FIELDS).max(1);
    (0..count).map(|part| &registers[part * FIELDS..registers.len().min((part + 1) * FIELDS)])
}

pub(crate) fn module(
    functions: &[vm::Func],
    module: &Body,
    symbols: &Symbols,
) -> Result<(Encoded, Vec<Code>), Diagnostic> {
    let (mut row, mut codes, mut names) = (Row::default(), Vec::new(), Vec::new());
    let mut exits = FxHashMap::default();
    for &op in functions {
        let (parameters, results) = (op.parameter_count(module), op.result_count(module) as usize);
        if results > Register::MAX.into() {
            return Err(op.error(module, "gives too many registers"));
        }
        let exit = *exits.entry(results).or_insert_with(|| row.push_exit(results));
        codes.push(Code { start: row.drafts.len(), exit, parameters, results });
        names.push((row.drafts.len(), function::frame_name(op, module)));
        function::encode(op, module, symbols, &mut row)?;
        if row.drafts.len() > MAX_INSTRUCTIONS {
            return Err(op.error(module, "makes the program too large for the VM"));
        }
    }
    std::mem::take(&mut row.calls).into_iter().for_each(|(call, callee)| row.aim(call, codes[callee].start));
    let instructions = crate::dispatch::with_handlers(&row.drafts);
    Ok((Encoded { instructions, locations: row.locations, names }, codes))
}
