//! Statements, and the targets of assignments.

use ruff_python_ast::{self as ast, Stmt};
use ruff_text_size::{Ranged, TextRange};

use super::decorators::is_stub;
use super::imports::is_type_checking;
use super::operators;
use super::scope::Scope;
use super::syntax::items;
use super::tree::{Expr, ExprKind, Statement, StatementKind};
use crate::error::{Error, Span};

impl Scope<'_> {
    pub fn block(&mut self, statements: &[Stmt]) -> Vec<Statement> {
        let (mut block, certain) = (Vec::new(), self.frame().certain.len());
        for statement in statements {
            self.statement(statement, &mut block);
        }
        self.frame().certain.truncate(certain);
        block
    }

    pub fn statement(&mut self, statement: &Stmt, out: &mut Vec<Statement>) {
        match statement {
            Stmt::FunctionDef(function) if is_stub(function) => self.confirm_stub(function),
            Stmt::FunctionDef(function) => out.push(self.nested_function(function)),
            Stmt::Import(_) | Stmt::ImportFrom(_) => self.import(statement, out),
            Stmt::Pass(_) => out.extend(self.moved_class(statement).into_iter().flat_map(|(_, run, _)| run)),
            Stmt::Try(attempt) => self.attempt(attempt, out),
            Stmt::With(with) if !with.is_async => self.with(&with.items, &with.body, out),
            Stmt::Match(choice) => self.match_statement(choice, out),
            Stmt::Delete(delete) => delete.targets.iter().for_each(|target| self.delete(target, out)),
            _ => out.extend(self.statement_kind(statement).map(|kind| kind.at(self.span(statement)))),
        }
    }

    /// `None` for a statement that does nothing when it runs.
    fn statement_kind(&mut self, statement: &Stmt) -> Option<StatementKind> {
        Some(match statement {
            Stmt::Nonlocal(_) if !self.is_in_function() => {
                self.misplaced(statement, "`nonlocal` outside a function")
            }
            Stmt::Expr(statement) if self.frame().shows_values => {
                let value = self.expression(&statement.value);
                self.tell_doctest("_show", [value], self.span(statement)).kind
            }
            Stmt::Expr(text)
                if text.value.is_string_literal_expr() || text.value.is_ellipsis_literal_expr() =>
            {
                return None;
            }
            Stmt::Expr(statement) => StatementKind::Evaluate(self.expression(&statement.value)),
            Stmt::Assign(assign) => StatementKind::Assign {
                value: self.expression(&assign.value),
                targets: assign.targets.iter().map(|target| self.target(target)).collect(),
            },
            Stmt::AnnAssign(assign)
                if !assign.target.is_name_expr() && !self.is_in_function()
                    || assign.target.is_subscript_expr() =>
            {
                self.refuse(statement, "annotating this target is")
            }
            // The annotation was read with the declarations of the scope.
            Stmt::AnnAssign(assign) => StatementKind::Assign {
                value: self.expression(assign.value.as_deref()?),
                targets: vec![self.target(&assign.target)],
            },
            Stmt::AugAssign(update) => StatementKind::Update {
                value: self.expression(&update.value),
                operator: operators::binary(update.op),
                target: self.target(&update.target),
            },
            Stmt::If(chain) => self.if_chain(&chain.test, &chain.body, &chain.elif_else_clauses),
            Stmt::While(repeat) => StatementKind::While {
                condition: self.expression(&repeat.test),
                body: self.loop_body(&repeat.body),
                otherwise: self.block(&repeat.orelse),
            },
            Stmt::For(repeat) if repeat.is_async => self.refuse(statement, "`async for` is"),
            Stmt::For(repeat) => {
                let (iterable, certain) = (self.expression(&repeat.iter), self.frame().certain.len());
                let (target, body) = (self.target(&repeat.target), self.loop_body(&repeat.body));
                self.frame().certain.truncate(certain);
                StatementKind::For { iterable, target, body, otherwise: self.block(&repeat.orelse) }
            }
            Stmt::Break(_) if self.frame().loop_depth == 0 => {
                self.misplaced(statement, "`break` outside a loop")
            }
            Stmt::Continue(_) if self.frame().loop_depth == 0 => {
                self.misplaced(statement, "`continue` outside a loop")
            }
            Stmt::Return(_) if !self.is_in_function() => {
                self.misplaced(statement, "`return` outside a function")
            }
            Stmt::Break(_) => StatementKind::Break,
            Stmt::Continue(_) => StatementKind::Continue,
            Stmt::Return(exit) => {
                StatementKind::Return(exit.value.as_deref().map(|value| self.expression(value)))
            }
            Stmt::Raise(raise) => self.raise(raise),
            Stmt::Assert(assert) => StatementKind::Assert {
                condition: self.expression(&assert.test),
                message: assert.msg.as_deref().map(|message| self.expression(message)),
            },
            Stmt::ClassDef(class) => self.refuse(&class.name, "a class in a doctest is"),
            Stmt::TypeAlias(_) => self.refuse(statement, "a type alias that is not at the top level is"),
            Stmt::With(_) => self.refuse(&TextRange::at(statement.start(), 5.into()), "`async with` is"),
            Stmt::IpyEscapeCommand(_) => self.misplaced(statement, "an IPython command"),
            _ => return None,
        })
    }

    pub fn refuse(&mut self, node: &impl Ranged, subject: &str) -> StatementKind {
        self.unsupported(node, subject);
        StatementKind::Refused
    }

    fn misplaced(&mut self, statement: &Stmt, what: &str) -> StatementKind {
        self.report(Error::new(self.span(statement), format!("syntax error: {what}")));
        StatementKind::Refused
    }

    fn if_chain(
        &mut self,
        condition: &ast::Expr,
        then: &[Stmt],
        clauses: &[ast::ElifElseClause],
    ) -> StatementKind {
        let then = if is_type_checking(condition) && self.special(condition).is_some() { &[] } else { then };
        let (condition, then) = (self.expression(condition), self.block(then));
        let otherwise = match clauses {
            [] => Vec::new(),
            [clause, rest @ ..] => match &clause.test {
                Some(test) => {
                    vec![Statement { kind: self.if_chain(test, &clause.body, rest), span: self.span(clause) }]
                }
                None => self.block(&clause.body),
            },
        };
        StatementKind::If { condition, then, otherwise }
    }

    fn loop_body(&mut self, body: &[Stmt]) -> Vec<Statement> {
        self.frame().loop_depth += 1;
        let body = self.block(body);
        self.frame().loop_depth -= 1;
        body
    }

    pub fn target(&mut self, target: &ast::Expr) -> Expr {
        let span = self.span(target);
        match target {
            ast::Expr::Tuple(ast::ExprTuple { elts, .. }) | ast::Expr::List(ast::ExprList { elts, .. }) => {
                if elts.iter().filter(|item| item.is_starred_expr()).count() > 1 {
                    self.report(Error::new(span, "syntax error: an assignment has several starred targets"));
                }
                let item = |item: &ast::Expr| match item {
                    ast::Expr::Starred(starred) => {
                        ExprKind::Starred(Box::new(self.target(&starred.value))).at(span)
                    }
                    _ => self.target(item),
                };
                ExprKind::Tuple(elts.iter().map(item).collect()).at(span)
            }
            ast::Expr::Name(name) => self.named_target(&name.id, span),
            _ => {
                let resolved = self.expression(target);
                self.note_assigned_attribute(resolved.unguarded());
                self.assignable(resolved.unguarded().clone())
            }
        }
    }

    /// The variable `name`, which is about to be assigned.
    pub fn named_target(&mut self, name: &str, span: Span) -> Expr {
        let meaning = self.look_up(name, span, false);
        let target = self.named_value(meaning, span).at(span);
        if let ExprKind::Local(local) = target.kind {
            self.frame().certain.push(local);
        }
        self.assignable(target)
    }

    fn assignable(&mut self, target: Expr) -> Expr {
        let (span, frame) = (target.span, &self.frames[self.frames.len() - 1]);
        let (name, only_assignment) = match target.kind {
            ExprKind::Local(local) => (&frame.locals[local].name, frame.final_locals.get(&local)),
            ExprKind::Global { global, .. }
                if self.program.is_library(self.program.globals[global].span.module)
                    && !self.is_library() =>
            {
                self.report(Error::unsupported(
                    span,
                    "assigning a variable of one of the library's modules is",
                ));
                return ExprKind::Refused.at(span);
            }
            ExprKind::Global { global, .. } => {
                (&self.program.globals[global].name, self.notes.final_globals.get(&global))
            }
            ExprKind::Attribute { .. } | ExprKind::Index { .. } | ExprKind::Refused => return target,
            _ => {
                self.report(Error::new(span, "this cannot be assigned to"));
                return ExprKind::Refused.at(span);
            }
        };
        if only_assignment.is_some_and(|&only| only != span) {
            self.report(Error::new(span, format!("`{name}` is final, so it cannot be assigned again")));
        }
        target
    }

    fn delete(&mut self, target: &ast::Expr, out: &mut Vec<Statement>) {
        if let Some(targets) = items(target) {
            return targets.iter().for_each(|item| self.delete(item, out));
        }
        let resolved = self.expression(target);
        let span = resolved.span;
        match resolved.kind {
            // Reading it first makes it an error to delete what is not bound.
            ExprKind::Local(local) => {
                out.extend([resolved.evaluated(), StatementKind::Unbind(local).at(span)])
            }
            ExprKind::Index { object, index } => {
                out.push(StatementKind::DeleteItem { object: *object, index: *index }.at(span))
            }
            ExprKind::Attribute { object, name }
                if self.program.spells(&format!("@{}.deleter", name.text)) =>
            {
                out.push(object.attribute(&format!("{}.deleter", name.text)).call([]).evaluated())
            }
            ExprKind::Refused => {}
            _ => out.push(
                self.refuse(target, "deleting a field, or a variable that functions share, is").at(span),
            ),
        }
    }
}
