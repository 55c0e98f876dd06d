//! Blocks and simple statements.

use super::body::{BodyChecker, Expected};
use super::flow::Flow;
use super::relations::Promotion;
use super::tree::{Expr, Statement};
use super::types::Type;
use crate::error::{Error, Span};
use crate::resolve::tree::{self as source, ExprKind, FunctionKind, StatementKind};

impl<'p> BodyChecker<'_, 'p> {
    /// Code that cannot run is not checked, which lets generic code depend on its type arguments.
    pub fn block(&mut self, statements: &'p [source::Statement]) -> Vec<Statement> {
        let mut checked = Vec::new();
        for statement in statements {
            if !self.flow.is_reachable {
                break;
            }
            self.statement(statement, &mut checked);
            if self.checker.types.has_overflowed && !self.checker.is_library(statement.span) {
                self.checker.give_up(self.function, statement.span);
            }
        }
        if !self.flow.is_reachable {
            checked.push(Statement::Evaluate(Expr::unreachable(self.definition.span)));
        }
        checked
    }

    fn statement(&mut self, statement: &'p source::Statement, out: &mut Vec<Statement>) {
        let span = statement.span;
        match &statement.kind {
            StatementKind::Evaluate(value) => {
                let value = match &value.kind {
                    ExprKind::Yield { value, is_raw } => self.yield_value(value, *is_raw, false, span),
                    _ => self.expression(value).widest(),
                };
                if value.ty == Type::NEVER {
                    self.flow = Flow::unreachable();
                }
                out.push(Statement::Evaluate(value));
            }
            StatementKind::Assign { targets, value } => self.assignment(targets, value, out),
            StatementKind::Update { target, operator, value } => {
                self.update(target, *operator, value, span, out)
            }
            StatementKind::If { condition, then, otherwise } => {
                let branch = self.condition(condition);
                let outcomes = (branch.if_true.is_reachable, branch.if_false.is_reachable);
                self.flow = branch.if_true;
                let then = self.block(then);
                let after_then = std::mem::replace(&mut self.flow, branch.if_false);
                let otherwise = self.block(otherwise);
                self.merge(after_then);
                match outcomes {
                    (true, true) => out.push(Statement::If { condition: branch.value, then, otherwise }),
                    (is_true, _) => {
                        out.push(Statement::Evaluate(branch.value));
                        out.extend(if is_true { then } else { otherwise });
                    }
                }
            }
            StatementKind::While { condition, body, otherwise } => {
                out.push(self.while_loop(condition, body, otherwise, span))
            }
            StatementKind::For { target, iterable, body, otherwise } => {
                self.for_loop(target, iterable, body, otherwise, span, out)
            }
            StatementKind::Break | StatementKind::Continue => {
                let is_break = matches!(statement.kind, StatementKind::Break);
                let flow = std::mem::take(&mut self.flow);
                if let Some(exits) = self.pass.loops.last_mut() {
                    let exit = if is_break { &mut exits.breaks } else { &mut exits.continues };
                    *exit = self.checker.join(std::mem::take(exit), flow);
                }
                out.push(if is_break { Statement::Break } else { Statement::Continue(span) });
            }
            StatementKind::Return(value) => {
                out.push(Statement::Return(self.returned(value.as_ref(), span)));
                self.flow = Flow::unreachable();
            }
            StatementKind::Raise { exception, cause } => {
                let exception = self.expression(exception);
                out.push(self.raise(exception, cause.as_ref(), span));
            }
            StatementKind::Reraise(caught) => out.push(self.reraise(*caught, span)),
            StatementKind::Try { body, caught, handler, otherwise } => {
                out.push(self.try_statement(body, *caught, handler, otherwise, span))
            }
            StatementKind::Finally { body, pending, cleanup } => {
                out.push(self.finally_statement(body, *pending, cleanup, span))
            }
            StatementKind::Match { subject, origin, cases } => {
                out.extend(self.match_statement(*subject, origin.as_ref(), cases, span))
            }
            StatementKind::Unbind(local) => out.push(self.unbind(*local, span)),
            StatementKind::DeleteItem { object, index } => {
                out.push(Statement::Evaluate(self.delete_item(object, index, span)))
            }
            StatementKind::Import(module) => out.extend(self.import(*module, span)),
            StatementKind::Collect(parts) => out.push(self.collect(parts, span)),
            StatementKind::Renew(local) => {
                self.flow.locals[*local] = Default::default();
                out.extend(self.definition.locals[*local].is_cell.then(|| self.new_cell(*local, span)));
            }
            StatementKind::Assert { condition, message } => {
                let branch = self.condition(condition);
                self.flow = branch.if_false;
                let failure = if self.flow.is_reachable {
                    let message = message.iter().map(|message| self.expression(message).widest()).collect();
                    let exception = self.call_builtin("_assertion_error", message, span);
                    self.raise(exception, None, span)
                } else {
                    Statement::Evaluate(Expr::unreachable(span))
                };
                self.flow = branch.if_true;
                out.push(Statement::If {
                    condition: branch.value,
                    then: Vec::new(),
                    otherwise: vec![failure],
                });
            }
            StatementKind::Refused => {}
        }
    }

    pub fn returned(&mut self, source: Option<&'p source::Expr>, span: Span) -> Expr {
        let function = &self.checker.functions[self.function];
        let result = function.result;
        if self.definition.kind == FunctionKind::Generator {
            return self.generator_return(source, span);
        }
        if self.definition.result.is_none() {
            let is_hint =
                |(parameter, _): &(&source::TypeParameter, &Type)| parameter.role == source::Role::Hint;
            let hint = self
                .definition
                .type_parameters
                .iter()
                .zip(function.type_arguments.iter())
                .skip(self.definition.inherited)
                .find(is_hint);
            let hint = hint.map(|(_, &ty)| Expected::declared(ty));
            let hint = hint.or_else(|| self.vague_expectation(source?));
            let value = source.map_or(Expr::none(span), |value| self.expression_for(value, hint).settled());
            return self.inferred_result(value);
        }
        let value = source
            .map_or(Expr::none(span), |value| self.expression_for(value, Some(Expected::declared(result))));
        match source.map(|source| &source.kind) {
            // The library hands on what a special method returns, and CPython takes no `int` for a `float`.
            Some(ExprKind::Call { callee, .. })
                if let ExprKind::Attribute { name, .. } = &callee.kind
                    && self.checker.is_library(span)
                    && name.text.ends_with("__") =>
            {
                let promotion = if result == Type::INT { Promotion::Allowed } else { Promotion::Forbidden };
                self.try_coerce(value, result, promotion).unwrap_or_else(|value| {
                    let what = format!("the result of `{}`", name.text);
                    let error = self.checker.mismatch(value.span, &what, result, value.ty);
                    self.report(Error { help: None, ..error })
                })
            }
            _ => self.coerce(value, result, |body| format!("the result of `{}`", body.definition.name)),
        }
    }

    /// The hint for a returned value, if the function leaves part of its result open.
    fn vague_expectation(&mut self, value: &source::Expr) -> Option<Expected> {
        let vague = self.definition.vague_result.as_ref()?;
        let stated = self.evaluate(vague);
        let is_record =
            !vague.is_partial() && matches!(value.kind, ExprKind::Display(source::Container::Dict, _));
        match self.learnt.result {
            _ if is_record && stated != Type::ANY => Some(Expected::declared(stated)),
            Some(result) if !self.checker.is_untyped(result) => Some(Expected::declared(result)),
            _ => None,
        }
    }

    /// Joins another path into the current one.
    pub fn merge(&mut self, other: Flow<'p>) {
        self.flow = self.checker.join(other, std::mem::take(&mut self.flow));
    }
}
