//! Handlers, cleanups, and the jumps that leave them.
//!
//! A region can be left only at its end. So it gives a number that says how it ended, and the code after it makes
//! the jump that the number stands for.

use terrace_dialects::{arith, cf, class, func, mem};
use terrace_ir::{self as ir, Block, Region, Value};

use super::function::{Diverged, FunctionEmitter, OpenEnd};
use crate::check::tree::{Statement, TemporaryId};
use crate::check::types::Type;
use crate::error::Span;

#[derive(Clone, Copy, PartialEq)]
pub enum Exit {
    /// The statements that are guarded ran to their end.
    Done,
    Handled,
    Break,
    Continue,
    Return,
}

/// What a jump may have to leave.
pub enum Enclosure {
    /// Its head, and its `break`s so far.
    Loop(Block, Vec<OpenEnd>),
    /// The ways out of its regions so far, and where a `return` has put its value.
    Guard(Vec<Exit>, Option<Value>),
}

impl FunctionEmitter<'_, '_, '_> {
    /// Ends the block. `value` is what a `return` gives.
    pub fn jump(&mut self, exit: Exit, value: Option<Value>) -> Diverged {
        let is_stop =
            |enclosure: &Enclosure| exit != Exit::Return || matches!(enclosure, Enclosure::Guard(..));
        let index = self.enclosures.iter().rposition(is_stop);
        if let Some((index, value)) = index.zip(value) {
            let slot = match self.enclosures[index] {
                Enclosure::Guard(_, Some(slot)) => slot,
                _ => self.new_slot(value.ty(self.b)),
            };
            mem::store(self.b, value, slot);
            if let Enclosure::Guard(_, kept) = &mut self.enclosures[index] {
                *kept = Some(slot);
            }
        }
        match index.map(|index| &mut self.enclosures[index]) {
            None => _ = func::r#return(self.b, value.as_slice()),
            Some(Enclosure::Loop(_, breaks)) if exit == Exit::Break => breaks.push((self.b.block(), None)),
            Some(Enclosure::Loop(head, _)) => _ = cf::br(self.b, *head, &[]),
            Some(Enclosure::Guard(exits, _)) => {
                exits.extend((!exits.contains(&exit)).then_some(exit));
                let number = arith::integer(self.b, exit as i64, ir::Type::I32);
                class::leave(self.b, &[number]);
            }
        }
        Diverged
    }

    fn enter(&mut self, region: Region, parameters: &[ir::Type]) -> Option<Value> {
        let entry = self.b.append_block(region, parameters);
        self.b.at_end(entry);
        entry.arguments(self.b).first().copied()
    }

    fn guarded(&mut self, statements: &[Statement], exit: Exit, span: Span) {
        if self.statements(statements).is_ok() {
            self.at(span);
            self.jump(exit, None);
        }
    }

    pub fn attempt(
        &mut self,
        body: &[Statement],
        (caught, ty): (TemporaryId, Type),
        handler: &[Statement],
        otherwise: &[Statement],
        span: Span,
    ) -> Result<(), Diverged> {
        self.at(span);
        let (op, outside) = (class::r#try(self.b, &[ir::Type::I32]), self.b.block());
        self.enclosures.push(Enclosure::Guard(Vec::new(), None));
        self.enter(op.attempt(self.b), &[]);
        self.guarded(body, Exit::Done, span);
        let (thrown, ty) =
            (self.enter(op.handler(self.b), &[class::AnyRef.intern(self.emitter.cx)]), self.ty(ty));
        self.at(span);
        let exception = thrown.map(|thrown| class::downcast(self.b, thrown, ty));
        self.temporaries.insert(caught, exception);
        self.guarded(handler, Exit::Handled, span);
        self.go_on(op.result(self.b, 0), outside, otherwise, span)
    }

    pub fn ensure(
        &mut self,
        body: &[Statement],
        pending: Option<(TemporaryId, Type)>,
        cleanup: &[Statement],
        span: Span,
    ) -> Result<(), Diverged> {
        self.at(span);
        let (op, outside) = (class::ensure(self.b, &[ir::Type::I32]), self.b.block());
        self.enclosures.push(Enclosure::Guard(Vec::new(), None));
        self.enter(op.attempt(self.b), &[]);
        self.guarded(body, Exit::Done, span);
        let thrown = self.enter(op.cleanup(self.b), &[class::optional_exception(self.emitter.cx)]);
        self.at(span);
        if let Some(((pending, ty), thrown)) = pending.zip(thrown) {
            let value = self.optional_exception(thrown, ty)?;
            self.temporaries.insert(pending, value);
        }
        // A `return` in the cleanup that is itself cut short must not replace the value of one in the body.
        let kept = self
            .enclosures
            .iter()
            .rev()
            .find_map(|each| if let Enclosure::Guard(_, slot) = each { Some(*slot) } else { None })
            .flatten();
        let earlier = kept.map(|slot| (mem::load(self.b, slot), slot));
        if self.statements(cleanup).is_ok() {
            self.at(span);
            if let Some((value, slot)) = earlier {
                mem::store(self.b, value, slot);
            }
            class::resume(self.b);
        }
        self.go_on(op.result(self.b, 0), outside, &[], span)
    }

    /// What a cleanup is given, as `ty`, whose members are `None` and the root of the exceptions.
    fn optional_exception(&mut self, thrown: Value, ty: Type) -> Result<Option<Value>, Diverged> {
        let (optional, root) = (self.ty(ty), self.ty(self.emitter.checked.types.members(ty)[1]));
        let threw = class::is(self.b, 1, thrown);
        let if_not = self.fork(threw);
        let exception = class::unwrap(self.b, 1, thrown);
        let exception = class::downcast(self.b, exception, root);
        let some = (self.b.block(), Some(class::wrap(self.b, 1, exception, optional)));
        let none = mem::zero(self.b.at_end(if_not), optional);
        self.join(vec![some, (if_not, Some(none))], ty)
    }

    /// Makes the jumps that the regions of the innermost guard have stood for.
    fn go_on(
        &mut self,
        number: Value,
        outside: Block,
        otherwise: &[Statement],
        span: Span,
    ) -> Result<(), Diverged> {
        self.b.at_end(outside);
        self.at(span);
        let Some(Enclosure::Guard(exits, slot)) = self.enclosures.pop() else {
            unreachable!("the guard is the innermost")
        };
        if exits.is_empty() {
            return self.unreachable();
        }
        let mut ends = Vec::new();
        for (index, &exit) in exits.iter().enumerate() {
            self.at(span);
            let next = (index + 1 < exits.len()).then(|| {
                let wanted = arith::integer(self.b, exit as i64, ir::Type::I32);
                let is_it = arith::cmpi(self.b, arith::IntPredicate::Eq, number, wanted);
                self.fork(is_it)
            });
            match exit {
                Exit::Done => ends.extend(self.arm(otherwise)),
                Exit::Handled => ends.extend(self.arm(&[])),
                _ => {
                    let value = slot.filter(|_| exit == Exit::Return).map(|slot| mem::load(self.b, slot));
                    self.jump(exit, value);
                }
            }
            if let Some(next) = next {
                self.b.at_end(next);
            }
        }
        self.join(ends, Type::NONE).map(drop)
    }
}
