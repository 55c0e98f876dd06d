//! Statements, and the targets of assignments.

use ruff_python_ast::{self as ast, Stmt};
use ruff_text_size::{Ranged, TextRange};

use super::operators;
use super::scope::Scope;
use super::tree::{Expr, ExprKind, Statement, StatementKind};
use crate::error::Error;

impl Scope<'_> {
    pub fn block(&mut self, statements: &[Stmt]) -> Vec<Statement> {
        let mut block = Vec::new();
        for statement in statements {
            self.statement(statement, &mut block);
        }
        block
    }

    pub fn statement(&mut self, statement: &Stmt, block: &mut Vec<Statement>) {
        if let Some(kind) = self.statement_kind(statement) {
            block.push(Statement { kind, span: self.span(statement) });
        }
    }

    /// `None` for a statement that does nothing when it runs.
    fn statement_kind(&mut self, statement: &Stmt) -> Option<StatementKind> {
        Some(match statement {
            Stmt::Pass(_) | Stmt::Global(_) => return None,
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
                if !assign.target.is_name_expr() && !self.is_in_function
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
                target: self.target(&update.target),
                operator: operators::binary(update.op),
                value: self.expression(&update.value),
            },
            Stmt::If(chain) => self.if_chain(&chain.test, &chain.body, &chain.elif_else_clauses),
            Stmt::While(repeat) => StatementKind::While {
                condition: self.expression(&repeat.test),
                body: self.loop_body(&repeat.body),
                otherwise: self.block(&repeat.orelse),
            },
            Stmt::For(repeat) if repeat.is_async => self.refuse(statement, "`async for` is"),
            Stmt::For(repeat) => StatementKind::For {
                iterable: self.expression(&repeat.iter),
                target: self.target(&repeat.target),
                body: self.loop_body(&repeat.body),
                otherwise: self.block(&repeat.orelse),
            },
            Stmt::Break(_) if self.loop_depth == 0 => self.misplaced(statement, "`break` outside a loop"),
            Stmt::Continue(_) if self.loop_depth == 0 => {
                self.misplaced(statement, "`continue` outside a loop")
            }
            Stmt::Return(_) if !self.is_in_function => {
                self.misplaced(statement, "`return` outside a function")
            }
            Stmt::Break(_) => StatementKind::Break,
            Stmt::Continue(_) => StatementKind::Continue,
            Stmt::Return(exit) => {
                StatementKind::Return(exit.value.as_deref().map(|value| self.expression(value)))
            }
            Stmt::Raise(ast::StmtRaise { exc: Some(exception), cause: None, .. }) => {
                StatementKind::Raise(self.exception(exception))
            }
            Stmt::Raise(ast::StmtRaise { exc: Some(_), .. }) => self.refuse(statement, "`raise ... from` is"),
            Stmt::Raise(_) => self.refuse(statement, "`raise` without an exception is"),
            Stmt::Assert(assert) => StatementKind::Assert {
                condition: self.expression(&assert.test),
                message: assert.msg.as_deref().map(|message| self.expression(message)),
            },
            Stmt::FunctionDef(function) => {
                self.refuse(&function.name, "a function that is not at the top level is")
            }
            Stmt::ClassDef(class) => self.refuse(&class.name, "a class that is not at the top level is"),
            Stmt::Import(_) | Stmt::ImportFrom(_) => {
                self.refuse(statement, "an import that is not at the top level is")
            }
            Stmt::Try(_) => self.refuse(&keyword(statement, "try"), "`try` is"),
            Stmt::With(_) => self.refuse(&keyword(statement, "with"), "`with` is"),
            Stmt::Match(_) => self.refuse(&keyword(statement, "match"), "`match` is"),
            Stmt::Delete(_) => self.refuse(statement, "`del` is"),
            Stmt::Nonlocal(_) => self.refuse(statement, "`nonlocal` is"),
            Stmt::TypeAlias(_) => self.refuse(statement, "type aliases are"),
            Stmt::IpyEscapeCommand(_) => self.misplaced(statement, "an IPython command"),
        })
    }

    fn refuse(&mut self, node: &impl Ranged, subject: &str) -> StatementKind {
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
        self.loop_depth += 1;
        let body = self.block(body);
        self.loop_depth -= 1;
        body
    }

    fn target(&mut self, target: &ast::Expr) -> Expr {
        let span = self.span(target);
        if let ast::Expr::Tuple(ast::ExprTuple { elts, .. }) | ast::Expr::List(ast::ExprList { elts, .. }) =
            target
        {
            return Expr { kind: ExprKind::Tuple(elts.iter().map(|item| self.target(item)).collect()), span };
        }
        let resolved = self.expression(target);
        let (name, only_assignment) = match resolved.kind {
            ExprKind::Local(local) => (&self.locals[local].name, self.final_locals.get(&local)),
            ExprKind::Global { global, .. } => {
                (&self.program.globals[global].name, self.notes.final_globals.get(&global))
            }
            ExprKind::Attribute { .. } | ExprKind::Index { .. } | ExprKind::Refused => return resolved,
            _ => {
                self.report(Error::new(span, "this cannot be assigned to"));
                return Expr { kind: ExprKind::Refused, span };
            }
        };
        if only_assignment.is_some_and(|&only| only != span) {
            self.report(Error::new(span, format!("`{name}` is final, so it cannot be assigned again")));
        }
        resolved
    }
}

/// The keyword that opens a compound statement.
fn keyword(statement: &Stmt, keyword: &str) -> TextRange {
    TextRange::at(statement.start(), (keyword.len() as u32).into())
}
