//! Handlers and cleanups. Either may start from any point of what it guards, so it knows only what is true at all
//! of them.

use rustc_hash::FxHashSet;

use super::body::BodyChecker;
use super::flow::{Flow, Path};
use super::relations::Promotion;
use super::tree::{Expr, ExprKind, Statement, Storage};
use super::types::Type;
use crate::error::{Error, ModuleId, Span};
use crate::resolve::tree::{self as source, LocalId};

/// What is true at every point so far of some statements.
pub struct Watch<'p> {
    flow: Flow<'p>,
    written: FxHashSet<LocalId>,
    forgotten: Vec<Path<'p>>,
}

impl<'p> BodyChecker<'_, 'p> {
    /// Forgets what was assumed about a path that is assigned.
    pub fn forget(&mut self, path: &Path<'p>) {
        self.flow.forget(path);
        for watch in &mut self.pass.watches {
            watch.flow.forget(path);
            watch.forgotten.push(path.clone());
        }
    }

    /// Tells the handlers around this point that a local has changed.
    pub fn note_written(&mut self, local: LocalId) {
        for watch in &mut self.pass.watches {
            watch.flow.locals[local] =
                self.checker.join_states(watch.flow.locals[local], self.flow.locals[local]);
            watch.written.insert(local);
        }
    }

    /// Whether something here catches exceptions, perhaps to show what CPython raises for a mistake.
    pub fn is_guarded(&self) -> bool {
        self.pass.handlers > 0
    }

    fn watched(&mut self, statements: &'p [source::Statement]) -> (Vec<Statement>, Watch<'p>) {
        let mut flow = self.flow.clone();
        flow.age();
        self.pass.watches.push(Watch { flow, written: FxHashSet::default(), forgotten: Vec::new() });
        let checked = self.block(statements);
        (checked, self.pass.watches.pop().expect("it was pushed above"))
    }

    pub fn try_statement(
        &mut self,
        body: &'p [source::Statement],
        caught: LocalId,
        handler: &'p [source::Statement],
        otherwise: &'p [source::Statement],
        span: Span,
    ) -> Statement {
        let catches = usize::from(!matches!(
            handler.last().map(|last| &last.kind),
            Some(source::StatementKind::Reraise(_))
        ));
        self.pass.handlers += catches;
        let (body, watch) = self.watched(body);
        self.pass.handlers -= catches;
        let otherwise = self.block(otherwise);
        let after = std::mem::replace(&mut self.flow, watch.flow);
        let (temporary, ty) = (self.new_temporary(), self.checker.exception_type());
        let mut statements =
            vec![self.write_local(caught, Expr::new(ExprKind::Temporary(temporary), ty, span))];
        statements.extend(self.block(handler));
        self.merge(after);
        Statement::Try { body, caught: (temporary, ty), handler: statements, otherwise, span }
    }

    pub fn finally_statement(
        &mut self,
        body: &'p [source::Statement],
        pending: Option<LocalId>,
        cleanup: &'p [source::Statement],
        span: Span,
    ) -> Statement {
        // The jumps out of the body go through the cleanup, so they are kept apart until that is known.
        let earlier = self.pass.loops.last_mut().map(std::mem::take);
        let (body, watch) = self.watched(body);
        let jumps =
            self.pass.loops.last_mut().zip(earlier).map(|(exits, earlier)| std::mem::replace(exits, earlier));
        let after = std::mem::replace(&mut self.flow, watch.flow);
        let (exception, mut statements) = (self.checker.exception_type(), Vec::new());
        let pending = pending.map(|local| {
            let (temporary, ty) = (self.new_temporary(), self.checker.optional(exception));
            statements.push(self.write_local(local, Expr::new(ExprKind::Temporary(temporary), ty, span)));
            (temporary, ty)
        });
        let (checked, changes) = self.watched(cleanup);
        statements.extend(checked);
        let end = std::mem::take(&mut self.flow);
        let through = |mut flow: Flow<'p>| {
            if !flow.is_reachable || !end.is_reachable {
                return Flow::unreachable();
            }
            changes.forgotten.iter().for_each(|path| flow.forget(path));
            changes.written.iter().for_each(|&local| flow.locals[local] = end.locals[local]);
            flow.age();
            flow
        };
        if let Some((exits, jumps)) = self.pass.loops.last_mut().zip(jumps) {
            exits.breaks = self.checker.join(std::mem::take(&mut exits.breaks), through(jumps.breaks));
            exits.continues =
                self.checker.join(std::mem::take(&mut exits.continues), through(jumps.continues));
        }
        self.flow = through(after);
        Statement::Ensure { body, pending, cleanup: statements, span }
    }

    /// An exception, or a class that stands for a call of it.
    fn exception(&mut self, value: Expr, wanted: Type) -> Expr {
        let has_classes =
            self.checker.types.members(value.ty).into_iter().any(|each| self.checker.types.is_class(each));
        let value = if !has_classes {
            value
        } else {
            self.by_member(
                value,
                &mut |body, value| match (body.checker.types.is_class(value.ty), value.span) {
                    (true, span) => body.call_special(value, "__call__", Vec::new(), span),
                    _ => value,
                },
            )
        };
        self.try_coerce(value, wanted, Promotion::Forbidden).unwrap_or_else(|value| {
            self.report(Error::new(
                value.span,
                format!("only exceptions can be raised, not `{}`", self.display(value.ty)),
            ))
        })
    }

    pub fn raise(&mut self, exception: Expr, cause: Option<&'p source::Expr>, span: Span) -> Statement {
        let base = self.checker.exception_type();
        let mut exception = self.exception(exception, base);
        if let Some(cause) = cause {
            let (cause, optional) = (self.expression(cause), self.checker.optional(base));
            let cause = self.exception(cause, optional);
            exception = self.call_builtin("_caused", vec![exception, cause], span);
        }
        self.flow = Flow::unreachable();
        Statement::Raise { exception, span }
    }

    pub fn reraise(&mut self, caught: LocalId, span: Span) -> Statement {
        let (exception, base) = (self.read_local(caught, span).widest(), self.checker.exception_type());
        self.flow = Flow::unreachable();
        Statement::Rethrow(self.narrowed(exception, base))
    }

    /// Runs a module unless it has started. One that fails starts again at its next import.
    pub fn import(&mut self, module: ModuleId, span: Span) -> Option<Statement> {
        let (initializer, started) = self.checker.program.modules[module].initializer?;
        let slot = self.checker.global_slot(started);
        self.checker.slots[slot].is_tested = true;
        self.flow.bound_globals.insert(started);
        let (storage, caught) =
            (Storage::Global(slot), (self.new_temporary(), self.checker.exception_type()));
        let body = vec![Statement::Evaluate(self.call_function(initializer, Vec::new(), None, span))];
        let handler = vec![
            Statement::Unbind(storage),
            Statement::Rethrow(Expr::new(ExprKind::Temporary(caught.0), caught.1, span)),
        ];
        let otherwise = vec![
            Statement::Store { storage, value: Expr::none(span) },
            Statement::Try { body, caught, handler, otherwise: Vec::new(), span },
        ];
        Some(Statement::If {
            condition: Expr::new(ExprKind::IsBound(storage), Type::BOOL, span),
            then: Vec::new(),
            otherwise,
        })
    }
}
