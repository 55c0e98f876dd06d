//! Reads and writes of locals and globals, and the run-time checks that they need.

use super::body::{BodyChecker, Expected};
use super::flow::{Assumption, LocalState, Path};
use super::relations::Promotion;
use super::tree::{Expr, ExprKind, SlotId, Statement, Storage};
use super::types::Type;
use crate::error::{Error, Span};
use crate::resolve::tree::{GlobalDefId, LocalId, Variable};

impl<'p> BodyChecker<'_, 'p> {
    pub fn read_local(&mut self, local: LocalId, span: Span) -> Expr {
        let name = &self.definition.locals[local].name;
        let (LocalState { ty: Some(ty), is_bound }, Some(stored)) =
            (self.flow.locals[local], self.learnt.storage[local])
        else {
            let error = Error::new(span, format!("`{name}` is used before it is assigned"));
            let is_global_too =
                self.checker.program.modules[span.module].names.contains_key(name) && !self.is_module_body();
            let help = match self.definition.locals[local].annotation {
                Some(_) => {
                    format!("annotating `{name}` makes it local; to use the module's, remove the annotation")
                }
                None => {
                    format!("assigning `{name}` makes it local; to use the module's, write `global {name}`")
                }
            };
            let error = if is_global_too { error.with_help(help) } else { error };
            return self.report_unless_echo(error, self.learnt.poisoned.contains(&local));
        };
        let mut value = Expr::new(ExprKind::Load(Storage::Local(local)), stored, span);
        if !is_bound {
            self.pass.tested.insert(local);
            self.flow.locals[local].is_bound = true;
            let fault = if self.is_module_body() { "_undefined_name" } else { "_unbound_local" };
            value = value.after(vec![self.require_bound(Storage::Local(local), fault, name, span)]);
        }
        let value = self.narrowed(value, ty);
        self.with_assumption(value, Some(Variable::Local(local).into()))
    }

    fn is_module_body(&self) -> bool {
        self.checker.program.initializers.contains(&self.checker.functions[self.function].definition)
    }

    pub fn read_global(&mut self, global: GlobalDefId, is_bound: bool, span: Span) -> Expr {
        let slot = self.checker.global_slot(global);
        let name = &self.checker.program.globals[global].name;
        let mut checks = Vec::new();
        if !is_bound && !self.flow.bound_globals.contains(&global) {
            if self.checker.program.builtins.contains_key(name) || crate::library::is_missing_builtin(name) {
                let message = format!("`{name}` may not be assigned yet, and would then mean the built-in");
                return self.report(Error::new(span, message).with_help("give the variable another name"));
            }
            checks.extend(self.require_global(global, span));
        }
        let ty = self.slot_type(slot, span);
        let value = Expr::new(ExprKind::Load(Storage::Global(slot)), ty, span).after(checks);
        self.with_assumption(value, Some(Variable::Global(global).into()))
    }

    /// A check that a global is bound, unless that is already known.
    pub fn require_global(&mut self, global: GlobalDefId, span: Span) -> Option<Statement> {
        if !self.flow.bound_globals.insert(global) {
            return None;
        }
        let slot = self.checker.global_slot(global);
        self.checker.slots[slot].is_tested = true;
        Some(self.require_bound(
            Storage::Global(slot),
            "_undefined_name",
            &self.checker.program.globals[global].name,
            span,
        ))
    }

    fn require_bound(&mut self, storage: Storage, fault: &str, name: &str, span: Span) -> Statement {
        let exception = self.call_builtin(fault, vec![Expr::str(name, span)], span);
        let condition = Expr::new(ExprKind::IsBound(storage), Type::BOOL, span);
        Statement::If { condition, then: Vec::new(), otherwise: vec![Statement::Raise { exception, span }] }
    }

    /// Narrows a value to what is assumed about its path, under a run-time check.
    pub fn with_assumption(&mut self, value: Expr, path: Option<Path<'p>>) -> Expr {
        let Some((path, assumption)) = path.and_then(|path| self.flow.assumptions.get_key_value(&path))
        else {
            return value;
        };
        let (ty, is_fresh) = (assumption.ty, assumption.is_fresh && !path.has_items());
        let ty = self.checker.as_stored(ty, value.ty);
        if ty == value.ty || ty == Type::NEVER || ty == Type::ERROR {
            return value;
        }
        let span = value.span;
        let fault = self.checker.instance(self.checker.builtin_function("_changed_since_test"), &[]);
        self.pass.calls.push((fault, span));
        let conversion = self.checker.narrowing(value.ty, ty);
        Expr::new(ExprKind::Assume { value: Box::new(value), conversion, fault, is_fresh }, ty, span)
    }

    pub fn local_expectation(&self, local: LocalId) -> Option<Expected> {
        let current = self.flow.locals[local].ty.filter(|&ty| ty != Type::ERROR);
        self.declared[local].map(Expected::declared).or(current.map(Expected::inferred))
    }

    pub fn write_local(&mut self, local: LocalId, value: Expr) -> Statement {
        let path = Path::from(Variable::Local(local));
        self.flow.forget(&path);
        let (assumed, is_fresh) = (value.ty, value.settled_type() == value.ty);
        let (value, ty) = match self.declared[local] {
            Some(declared) => {
                let fits_as_declared =
                    self.checker.widening(value.widest_type(), declared, Promotion::Allowed).is_some();
                let ty = self.checker.members_receiving(
                    if fits_as_declared { value.widest_type() } else { assumed },
                    declared,
                );
                let name = &self.definition.locals[local].name;
                (self.coerce(value, declared, |_| format!("`{name}`")), ty)
            }
            None => self.infer_local(local, value.widest()),
        };
        // A copy of a narrowed field inherits the assumption, and with it the run-time check.
        let assumed = if self.declared[local].is_some() {
            self.checker.members_receiving(assumed, ty)
        } else {
            assumed
        };
        if assumed != ty {
            self.flow.assumptions.insert(path, Assumption { ty: assumed, is_fresh });
        }
        self.flow.locals[local] = LocalState { ty: Some(ty), is_bound: true };
        Statement::Store { storage: Storage::Local(local), value }
    }

    /// Widens an unannotated local to take `value`. Returns the value to store, and the local's new type.
    fn infer_local(&mut self, local: LocalId, value: Expr) -> (Expr, Type) {
        let ty = value.ty;
        if value.is_error() {
            self.learnt.poisoned.insert(local);
            return (value, ty);
        }
        let assigned = self.checker.union(self.pass.assigned.get(&local).copied().into_iter().chain([ty]));
        self.pass.assigned.insert(local, assigned);
        let earlier = self.learnt.storage[local];
        let stored = self.checker.union(earlier.into_iter().chain([ty]));
        if earlier.is_some_and(|earlier| earlier != stored) {
            self.pass.outdated_at.get_or_insert(value.span);
        }
        self.learnt.storage[local] = Some(stored);
        (self.narrowed(value, stored), self.checker.as_stored(ty, stored))
    }

    pub fn write_global(&mut self, global: GlobalDefId, value: Expr) -> Statement {
        let slot = self.checker.global_slot(global);
        let assigned = value.settled_type();
        let value = self.value_for_slot(slot, value);
        self.assume_assigned(Variable::Global(global).into(), assigned, value.ty);
        self.flow.bound_globals.insert(global);
        Statement::Store { storage: Storage::Global(slot), value }
    }

    /// Narrows a field or global of the type `stored` to the members that its new value may be.
    pub fn assume_assigned(&mut self, path: Path<'p>, assigned: Type, stored: Type) {
        self.flow.forget(&path);
        let ty = self.checker.members_receiving(assigned, stored);
        if ty != stored {
            self.flow.assumptions.insert(path, Assumption { ty, is_fresh: true });
        }
    }

    fn is_inferring(&self, slot: SlotId) -> bool {
        let inference = &self.checker.inferences[slot];
        inference.source == Some(self.function) && !inference.is_fixed
    }

    fn known_slot_type(&mut self, slot: SlotId, span: Span) -> Option<Type> {
        if self.is_inferring(slot) {
            return self.checker.slots[slot].ty;
        }
        let origin = if self.checker.is_library(span) {
            self.checker.progress[self.function].origin
        } else {
            Some(span)
        };
        self.checker.fixed_slot_type(slot, origin)
    }

    pub fn slot_type(&mut self, slot: SlotId, span: Span) -> Type {
        self.known_slot_type(slot, span).unwrap_or_else(|| {
            let error =
                Error::new(span, format!("the type of {} is not known here", self.checker.slot_name(slot)));
            let inference = &self.checker.inferences[slot];
            let source = inference.source.map(|source| self.checker.functions[source].definition);
            let is_echo = inference.is_poisoned
                || source.is_some_and(|source| self.checker.program.function(source).is_incomplete);
            self.report_unless_echo(error.with_help("assign it before this, or annotate it"), is_echo).ty
        })
    }

    pub fn slot_expectation(&mut self, slot: SlotId, span: Span) -> Option<Expected> {
        let is_declared = self.checker.inferences[slot].is_declared;
        self.known_slot_type(slot, span).map(if is_declared {
            Expected::declared
        } else {
            Expected::inferred
        })
    }

    /// Converts a value for storing in a field or global, which takes its type from it if it is inferred here.
    pub fn value_for_slot(&mut self, slot: SlotId, value: Expr) -> Expr {
        let span = value.span;
        if self.is_inferring(slot) {
            if value.is_error() {
                self.checker.inferences[slot].is_poisoned = true;
                return value;
            }
            let earlier = self.checker.slots[slot].ty;
            let ty = self.checker.union(earlier.into_iter().chain([value.settled_type()]));
            if earlier.is_some_and(|earlier| earlier != ty) {
                self.pass.outdated_at.get_or_insert(span);
            }
            self.checker.slots[slot].ty = Some(ty);
        }
        let ty = self.slot_type(slot, span);
        if self.checker.inferences[slot].is_declared {
            return self.coerce(value, ty, |body| body.checker.slot_name(slot));
        }
        self.try_coerce(value, ty, Promotion::Forbidden).unwrap_or_else(|value| {
            let both = self.checker.union([ty, value.ty]);
            let help = format!(
                "its type comes from its first assignment; annotate that, for instance as `{}`",
                self.display(both)
            );
            let error = self.checker.mismatch(span, &self.checker.slot_name(slot), ty, value.ty);
            self.report(error.with_help(help))
        })
    }
}
