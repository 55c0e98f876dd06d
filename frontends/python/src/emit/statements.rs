//! Statements.

use terrace_dialects::{arith, cf, class, mem};
use terrace_ir as ir;

use super::function::{Diverged, FunctionEmitter};
use super::handlers::{Enclosure, Exit};
use crate::check::tree::{Expr, ExprKind, Statement};
use crate::check::types::Type;

impl FunctionEmitter<'_, '_, '_> {
    pub fn statements(&mut self, statements: &[Statement]) -> Result<(), Diverged> {
        statements.iter().try_for_each(|statement| self.statement(statement))
    }

    fn statement(&mut self, statement: &Statement) -> Result<(), Diverged> {
        match statement {
            Statement::Evaluate(value) => self.discard(value)?,
            Statement::Let(temporary, value) => {
                let value = self.evaluate(value)?;
                self.temporaries.insert(*temporary, value);
            }
            Statement::Store { storage, value } => {
                if let Some((stored, address)) = self.evaluate(value)?.zip(self.address(*storage)) {
                    self.store(stored, address, value.ty, false);
                }
                if let Some(flag) = self.bound_flag(*storage) {
                    let is_bound = self.boolean(true);
                    mem::store(self.b, is_bound, flag);
                }
            }
            Statement::SetField { object, field, value } => {
                let (object, value) = (self.value(object)?, self.value(value)?);
                self.set_field(object, *field, value);
            }
            Statement::StoreAt { address, value, is_volatile } => {
                let (stored, place) = (self.value(value)?, self.value(address)?);
                self.store(stored, place, value.ty, *is_volatile);
            }
            Statement::If { condition, then, otherwise } => {
                let condition = self.value(condition)?;
                let if_false = self.fork(condition);
                let mut ends = Vec::from_iter(self.arm(then));
                self.b.at_end(if_false);
                ends.extend(self.arm(otherwise));
                self.join(ends, Type::NONE)?;
            }
            Statement::Loop { condition, body, otherwise } => self.repeat(condition, body, otherwise)?,
            Statement::Counter(counter, start) => {
                let (start, address) = (self.value(start)?, self.new_slot(ir::Type::I64));
                mem::store(self.b, start, address);
                self.temporaries.insert(*counter, Some(address));
            }
            Statement::Advance { counter, step } => {
                let (step, address) = (self.value(step)?, self.counter_address(*counter));
                let current = mem::load(self.b, address);
                let next = arith::addi(self.b, current, step);
                mem::store(self.b, next, address);
            }
            Statement::Unbind(storage) => {
                if let Some(flag) = self.bound_flag(*storage) {
                    let is_bound = self.boolean(false);
                    mem::store(self.b, is_bound, flag);
                }
            }
            Statement::Try { body, caught, handler, otherwise, span } => {
                self.attempt(body, *caught, handler, otherwise, *span)?
            }
            Statement::Ensure { body, pending, cleanup, span } => {
                self.ensure(body, *pending, cleanup, *span)?
            }
            Statement::Rethrow(exception) => {
                let exception = self.value(exception)?;
                class::rethrow(self.b, exception);
                return Err(Diverged);
            }
            Statement::Break => return Err(self.jump(Exit::Break, None)),
            Statement::Continue(span) => {
                self.at(*span);
                return Err(self.jump(Exit::Continue, None));
            }
            Statement::Return(value) => {
                let result = self.evaluate(value)?.filter(|_| self.emitter.has_data(value.ty));
                return Err(self.jump(Exit::Return, result));
            }
            Statement::Raise { exception, span } => {
                let exception = self.value(exception)?;
                self.at(*span);
                class::throw(self.b, exception);
                return Err(Diverged);
            }
        }
        Ok(())
    }

    /// Emits what an expression does, without the obviously useless ops for its value.
    fn discard(&mut self, expression: &Expr) -> Result<(), Diverged> {
        match &expression.kind {
            _ if expression.ty == Type::NEVER => self.evaluate(expression).map(drop),
            ExprKind::Bool(_) | ExprKind::Load(_) => Ok(()),
            ExprKind::Not(value) => self.discard(value),
            ExprKind::Block { statements, value } => {
                self.statements(statements).and_then(|()| self.discard(value))
            }
            _ => self.evaluate(expression).map(drop),
        }
    }

    pub fn arm(&mut self, statements: &[Statement]) -> Option<super::function::OpenEnd> {
        let outcome = self.statements(statements).map(|()| None);
        self.open_end(outcome)
    }

    fn repeat(
        &mut self,
        condition: &Expr,
        body: &[Statement],
        otherwise: &[Statement],
    ) -> Result<(), Diverged> {
        let head = self.new_block();
        self.at(condition.span);
        cf::br(self.b, head, &[]);
        self.b.at_end(head);
        let exit = match condition.kind {
            ExprKind::Bool(true) => None,
            _ => Some(self.value(condition).map(|condition| self.fork(condition))?),
        };
        self.enclosures.push(Enclosure::Loop(head, Vec::new()));
        if self.statements(body).is_ok() {
            self.at(condition.span);
            cf::br(self.b, head, &[]);
        }
        let Some(Enclosure::Loop(_, mut ends)) = self.enclosures.pop() else {
            unreachable!("the loop is the innermost")
        };
        if let Some(exit) = exit {
            self.b.at_end(exit);
            ends.extend(self.arm(otherwise));
        }
        self.join(ends, Type::NONE).map(drop)
    }
}
