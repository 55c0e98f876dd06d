//! Checks how the ops of one body fit together: terminators, branches, dominance and symbol definitions.

use super::shape::counted;
use crate::{Block, Body, Diagnostic, Dominators, Location, Op, Region, Value, ValueDef, traits};
use std::sync::Arc;

/// The op that a region belongs to, and the body that this op is in.
type Owner<'a> = (Op, &'a Body);

pub(super) struct Structure<'a> {
    body: &'a Body,
    owner: Owner<'a>,
    dominators: Arc<Dominators>,
    /// Each op's place in a walk, which orders the ops of a block.
    order: Vec<u32>,
}

impl<'a> Structure<'a> {
    pub(super) fn check(body: &'a Body, owner: Owner<'a>, errors: &mut Vec<Diagnostic>) {
        let mut order = vec![0; body.op_capacity()];
        for (op, place) in body.walk().zip(0..) {
            order[op.index()] = place;
        }
        let this = Structure { body, owner, dominators: body.analysis(), order };
        errors.extend(this.check_region(body.root()).err());
        for op in body.walk() {
            errors.extend(this.check_op(op).err());
            errors.extend(op.regions(body).iter().filter_map(|&region| this.check_region(region).err()));
        }
    }

    fn owner_of(&self, region: Region) -> Owner<'a> {
        region.op(self.body).map_or(self.owner, |op| (op, self.body))
    }

    /// Nothing is known about an unregistered op, so one block in it may be anything that MLIR allows.
    fn is_lenient(&self, region: Region) -> bool {
        let (owner, outer) = self.owner_of(region);
        !owner.def(outer).is_registered() && region.blocks(self.body).nth(1).is_none()
    }

    fn check_region(&self, region: Region) -> Result<(), Diagnostic> {
        let (body, (owner, outer)) = (self.body, self.owner_of(region));
        if owner.has::<traits::NoTerminator>(outer) || self.is_lenient(region) {
            return Ok(());
        }
        for block in region.blocks(body) {
            match block.last_op(body) {
                None => return Err(owner.error(outer, "has an empty block, which needs a terminator")),
                Some(last) if !last.may_be_terminator(body) => {
                    return Err(last.error(body, "ends a block, but is not a terminator"));
                }
                Some(_) => {}
            }
        }
        Ok(())
    }

    fn check_op(&self, op: Op) -> Result<(), Diagnostic> {
        let body = self.body;
        if (op.has::<traits::Terminator>(body) || op.successors(body).len() > 0) && op.next(body).is_some() {
            return Err(op.error(body, "is a terminator, but is not last in its block"));
        }
        for (index, &operand) in op.operands(body).iter().enumerate() {
            if operand.is_erased(body) {
                return Err(op.error(body, format!("operand #{index} is a value that was erased")));
            }
            if !self.is_visible(operand, op) {
                let error = op.error(body, format!("operand #{index} does not dominate this use"));
                return Err(error.with_note(operand.location(body), "it is defined here"));
            }
        }
        for (index, successor) in op.successors(body).enumerate() {
            self.check_successor(op, index, successor)?;
        }
        match op
            .symbol(body)
            .filter(|_| op.parent(body).is_none())
            .map(|symbol| (symbol, body.lookup(symbol)))
        {
            Some((symbol, Some(first)))
                if first != op && self.owner.0.has::<traits::SymbolTable>(self.owner.1) =>
            {
                let message = format!("@{} is defined twice", symbol.text(body));
                Err(Diagnostic::error(op.location(body), message)
                    .with_note(first.location(body), "first here"))
            }
            _ => Ok(()),
        }
    }

    fn check_successor(&self, op: Op, index: usize, block: Block) -> Result<(), Diagnostic> {
        let body = self.body;
        let region = op.block(body).region(body);
        if block.is_erased(body) || block.region(body) != region {
            return Err(op.error(body, "branches to a block that is not in its region"));
        }
        if region.and_then(|region| region.entry(body)) == Some(block) {
            return Err(op.error(body, "branches to the entry block, which can have no predecessor"));
        }
        if !op.def(body).is_registered() {
            return Ok(());
        }
        let (passed, expected) = (op.successor(body, index).1, block.arguments(body));
        if passed.len() != expected.len() {
            let (passed, expected) = (counted(passed.len(), "value"), counted(expected.len(), "argument"));
            return Err(op.error(body, format!("passes {passed} to a block that has {expected}")));
        }
        match passed.iter().zip(expected).find(|(passed, expected)| passed.ty(body) != expected.ty(body)) {
            Some((passed, expected)) => {
                let (found, wanted) = (passed.ty(body).display(body), expected.ty(body).display(body));
                let error = op.error(body, format!("passes {found} to a block argument of type {wanted}"));
                Err(with_note_if_known(error, expected.location(body)))
            }
            None => Ok(()),
        }
    }

    fn is_visible(&self, value: Value, mut user: Op) -> bool {
        let body = self.body;
        let home = value.block(body);
        let Some(region) = home.region(body) else { return false };
        while user.block(body).region(body) != Some(region) {
            match user.parent(body) {
                Some(parent) => user = parent,
                None => return false,
            }
        }
        match value.def(body) {
            _ if user.block(body) != home => self.dominators.dominates(home, user.block(body)),
            ValueDef::Argument(..) => true,
            ValueDef::Result(op, _) if self.order[op.index()] < self.order[user.index()] => true,
            ValueDef::Result(..) => {
                let (owner, outer) = self.owner_of(region);
                owner.has::<traits::GraphRegions>(outer) || self.is_lenient(region)
            }
        }
    }
}

fn with_note_if_known(error: Diagnostic, location: Location) -> Diagnostic {
    if location == Location::UNKNOWN { error } else { error.with_note(location, "the argument is here") }
}
