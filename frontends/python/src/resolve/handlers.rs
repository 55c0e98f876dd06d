//! `try`, `raise` and `with`, in terms of a handler that takes everything and a cleanup.

use ruff_python_ast::{self as ast, Stmt};

use super::assignments::Assignments;
use super::scope::Scope;
use super::tree::{Expr, ExprKind, LocalId, Statement, StatementKind, TypeTest};
use crate::error::{Error, Span};

const NO_MANAGER: &str = "cannot be used in `with`: it lacks `__enter__` or `__exit__`";

impl Scope<'_> {
    pub fn raise(&mut self, raise: &ast::StmtRaise) -> StatementKind {
        let Some(exception) = &raise.exc else {
            return match self.frame().handled.last() {
                Some(&caught) => StatementKind::Reraise(caught),
                None => self.refuse(raise, "outside an `except` clause, `raise` without an exception is"),
            };
        };
        let exception = self.expression(exception);
        StatementKind::Raise { exception, cause: raise.cause.as_deref().map(|cause| self.expression(cause)) }
    }

    pub fn attempt(&mut self, attempt: &ast::StmtTry, out: &mut Vec<Statement>) {
        let span = self.span(attempt);
        if attempt.is_star {
            return out.push(self.refuse(&attempt.handlers[0], "`except*` is").at(span));
        }
        let mut body = self.block(&attempt.body);
        if !attempt.handlers.is_empty() {
            let caught = self.hidden_local("<caught>");
            let earlier = self.frame().handled.last().copied();
            let mut handler = Vec::from_iter(earlier.map(|earlier| self.note_context(caught, earlier, span)));
            let clauses = self.except_clauses(&attempt.handlers, caught, span);
            handler.extend(self.handling(caught, true, clauses, span));
            body = vec![
                StatementKind::Try { body, caught, handler, otherwise: self.block(&attempt.orelse) }.at(span),
            ];
        }
        if !attempt.finalbody.is_empty() {
            let (pending, cleanup) = (self.hidden_local("<pending>"), self.block(&attempt.finalbody));
            let cleanup = self.in_context_of(pending, cleanup, span);
            let cleanup = self.handling(pending, false, cleanup, span);
            body = vec![StatementKind::Finally { body, pending: Some(pending), cleanup }.at(span)];
        }
        out.extend(body);
    }

    /// `body`, whose exceptions get `earlier` as their `__context__`.
    fn in_context_of(&mut self, earlier: LocalId, body: Vec<Statement>, span: Span) -> Vec<Statement> {
        let caught = self.hidden_local("<caught>");
        let handler = vec![self.note_context(caught, earlier, span), StatementKind::Reraise(caught).at(span)];
        if self.is_library() {
            body
        } else {
            vec![StatementKind::Try { body, caught, handler, otherwise: Vec::new() }.at(span)]
        }
    }

    /// `body`, in which the functions that it calls know that `error` is being handled, if the program can tell.
    fn handling(
        &mut self,
        error: LocalId,
        is_caught: bool,
        body: Vec<Statement>,
        span: Span,
    ) -> Vec<Statement> {
        if !self.program.shows_contexts || self.is_library() {
            return body;
        }
        let [error, earlier] =
            [error, self.hidden_local("<earlier>")].map(|local| ExprKind::Local(local).at(span));
        let mut statements =
            Vec::from_iter(is_caught.then(|| self.library_call("_note_caught", [error.clone()]).evaluated()));
        statements.push(earlier.clone().assigned(self.library_call("_start_handling", [error])));
        let cleanup = vec![self.library_call("_end_handling", [earlier]).evaluated()];
        statements.push(StatementKind::Finally { body, pending: None, cleanup }.at(span));
        statements
    }

    fn note_context(&self, error: LocalId, earlier: LocalId, span: Span) -> Statement {
        self.library_call("_note_context", [error, earlier].map(|local| ExprKind::Local(local).at(span)))
            .evaluated()
    }

    fn except_clauses(
        &mut self,
        clauses: &[ast::ExceptHandler],
        caught: LocalId,
        whole: Span,
    ) -> Vec<Statement> {
        let [ast::ExceptHandler::ExceptHandler(clause), rest @ ..] = clauses else {
            return vec![StatementKind::Reraise(caught).at(whole)];
        };
        let span = clause.type_.as_deref().map_or(whole, |wanted| self.span(wanted));
        let exception = ExprKind::Local(caught).at(span);
        let test = clause.type_.as_deref().map(|wanted| match self.type_test(exception.clone(), wanted) {
            ExprKind::Test { value, test: TypeTest::Instance(classes) } => {
                value.tested(TypeTest::Caught(classes)).kind
            }
            other => other,
        });
        let test = test.map(|test| self.guarded(test.at(span), 0));
        let body = self.except_body(clause, caught, exception);
        match test {
            Some(test) => vec![test.choosing(body, self.except_clauses(rest, caught, whole))],
            None if rest.is_empty() => body,
            None => {
                self.report(Error::new(self.span(clause), "syntax error: a bare `except` must be the last"));
                body
            }
        }
    }

    fn except_body(
        &mut self,
        clause: &ast::ExceptHandlerExceptHandler,
        caught: LocalId,
        exception: Expr,
    ) -> Vec<Statement> {
        let span = exception.span;
        let name = clause.name.as_ref().map(|name| self.named_target(name, self.span(name)));
        self.frame().handled.push(caught);
        let mut body = self.block(&clause.body);
        self.frame().handled.pop();
        let mut cleanup = Vec::new();
        let may_raise = clause
            .body
            .iter()
            .any(|each| !matches!(each, Stmt::Pass(_) | Stmt::Break(_) | Stmt::Continue(_)));
        let pending = (may_raise && !self.is_library()).then(|| self.hidden_local("<pending>"));
        cleanup.extend(pending.map(|pending| self.note_context(pending, caught, span)));
        if let Some(name) = name {
            if let ExprKind::Local(local) = name.kind {
                cleanup.push(StatementKind::Unbind(local).at(span));
            }
            body.insert(0, name.assigned(exception));
        }
        if cleanup.is_empty() {
            body
        } else {
            vec![StatementKind::Finally { body, pending, cleanup }.at(span)]
        }
    }

    pub fn with(&mut self, items: &[ast::WithItem], inner: &[Stmt], out: &mut Vec<Statement>) {
        let [item, rest @ ..] = items else { return inner.iter().for_each(|each| self.statement(each, out)) };
        let span = self.span(&item.context_expr);
        self.frame().returns_inside_with |= rest.is_empty() && Assignments::of(inner).returns_a_value;
        let [manager, value, has_exited] = ["<manager>", "<entered>", "<exited>"]
            .map(|name| ExprKind::Local(self.hidden_local(name)).at(span));
        out.push(manager.clone().assigned(self.expression(&item.context_expr)));
        out.push(value.clone().assigned(manager.clone().special("__enter__", Vec::new(), NO_MANAGER)));
        out.push(has_exited.clone().assigned(ExprKind::Bool(false).at(span)));
        let certain = self.frame().certain.len();
        let mut body =
            Vec::from_iter(item.optional_vars.as_deref().map(|target| self.target(target).assigned(value)));
        self.with(rest, inner, &mut body);
        self.frame().certain.truncate(certain);

        let caught = self.hidden_local("<caught>");
        let exception = ExprKind::Local(caught).at(span);
        let details = vec![
            exception.clone().type_of(),
            exception.clone(),
            self.library_call("_traceback_of", [exception]),
        ];
        let handler = vec![
            has_exited.clone().assigned(ExprKind::Bool(true).at(span)),
            manager
                .clone()
                .special("__exit__", details, NO_MANAGER)
                .choosing(Vec::new(), vec![StatementKind::Reraise(caught).at(span)]),
        ];
        let handler = self.in_context_of(caught, handler, span);
        let handler = self.handling(caught, true, handler, span);
        let body = vec![StatementKind::Try { body, caught, handler, otherwise: Vec::new() }.at(span)];
        let exit = manager.special("__exit__", vec![ExprKind::None.at(span); 3], NO_MANAGER);
        let cleanup = vec![has_exited.choosing(Vec::new(), vec![exit.evaluated()])];
        out.push(StatementKind::Finally { body, pending: None, cleanup }.at(span));
    }
}
