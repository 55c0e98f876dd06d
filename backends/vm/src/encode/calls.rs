//! Encodes calls and returns. An instruction names four registers, so longer lists take several.

use super::function::Encoder;
use super::parts;
use crate::instruction::*;
use terrace_dialects::vm;
use terrace_ir::{Diagnostic, Op, Value};

impl Encoder<'_> {
    fn registers_of(&self, values: impl Iterator<Item = Value>) -> Vec<Register> {
        values.map(|value| self.register(value)).collect()
    }

    pub(super) fn call(&mut self, op: Op) -> Result<(), Diagnostic> {
        let body = self.body;
        let (operands, results) =
            (self.registers_of(op.operands(body).iter().copied()), self.registers_of(op.results(body)));
        if operands.len().max(results.len()) > Register::MAX.into() {
            return Err(op.error(body, "passes too many registers"));
        }
        let callee = op.view::<vm::Call>(body).map(|call| self.symbols.functions[&call.callee(body)]);
        // The address in an indirect call takes the field of an argument.
        let others = usize::from(callee.is_none());
        for (index, part) in parts(&operands).enumerate().skip(1) {
            let first = self.inner_frame + index * FIELDS - others;
            self.row.push(PASS, part.iter().copied(), self.location).x = first as i32;
        }
        let opcode = match callee.map(|number| number.checked_sub(self.symbols.imports)) {
            None => CALL_INDIRECT,
            Some(None) => CALL_IMPORT,
            Some(Some(code)) => {
                self.row.calls.push((self.row.drafts.len(), code));
                if operands.len() <= 2 { CALL } else { CALL_4 }
            }
        };
        let draft = self.row.push(opcode, operands.iter().copied(), self.location);
        (draft.x, draft.y) = (callee.unwrap_or(0) as i32, self.inner_frame as i32);
        self.row.push_results(&results, operands.len() - others, self.location);
        Ok(())
    }

    pub(super) fn leave(&mut self, op: Op) {
        let registers = self.registers_of(op.operands(self.body).iter().copied());
        let last = parts(&registers).len() - 1;
        for (index, part) in parts(&registers).enumerate() {
            let opcode = match last {
                0 => RETURN + part.len() as u16,
                _ if index == last => RETURN_REST,
                _ => GIVE,
            };
            let draft = self.row.push(opcode, part.iter().copied(), self.location);
            (draft.x, draft.y) = (index as i32, part.len() as i32);
        }
    }
}
