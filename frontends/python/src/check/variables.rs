//! Reads and writes of locals and globals, and the run-time checks that they need.

use super::body::{BodyChecker, Expected};
use super::flow::{Assumption, LocalState, Path, Variable};
use super::lessons::Subject;
use super::relations::Promotion;
use super::tree::{Expr, ExprKind, SlotId, SlotPlace, Statement, Storage};
use super::types::Type;
use crate::error::{Error, Span};
use crate::ids::Id;
use crate::resolve::tree::{FunctionKind, GlobalDefId, LocalId, OnDemand};

/// A local may hold tuples of this many lengths before it counts as one of any length.
const MAX_TUPLE_LENGTHS: usize = 4;

impl<'p> BodyChecker<'_, 'p> {
    pub fn read_local(&mut self, local: LocalId, span: Span) -> Expr {
        let name = &self.definition.locals[local].name;
        let (LocalState { ty, is_bound }, stored) = (self.flow.locals[local], self.learnt.storage[local]);
        let (Some(ty), Some(stored)) =
            (if self.definition.locals[local].is_shared { stored } else { ty }, stored)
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
        let is_cell = self.definition.locals[local].is_cell;
        let mut value = if is_cell {
            self.cell_field(local, "value", span)
        } else {
            Expr::new(ExprKind::Load(Storage::Local(local)), stored, span)
        };
        if !is_bound {
            self.pass.tested.extend((!is_cell).then_some(local));
            self.flow.locals[local].is_bound = true;
            let condition = if is_cell {
                self.cell_field(local, "is_bound", span)
            } else {
                Expr::new(ExprKind::IsBound(Storage::Local(local)), Type::BOOL, span)
            };
            let fault = match self.learnt.foreign.contains(&local) {
                true => "_unbound_free_variable",
                false if self.is_module_body() => "_undefined_name",
                false => "_unbound_local",
            };
            value = value.after(vec![self.require_bound(condition, fault, name, span)]);
        }
        let value = self.narrowed(value, ty);
        self.with_assumption(value, Some(self.local_path(local)))
    }

    fn is_module_body(&self) -> bool {
        self.definition.kind == FunctionKind::Module
    }

    /// The object that holds a local which closures share.
    pub fn cell(&mut self, local: LocalId, span: Span) -> Expr {
        let ty = self
            .checker
            .class_type(self.checker.known.cell, &[self.learnt.storage[local].unwrap_or(Type::NEVER)]);
        Expr::new(ExprKind::Load(Storage::Local(local)), ty, span)
    }

    pub fn new_cell(&mut self, local: LocalId, span: Span) -> Statement {
        Statement::Store {
            storage: Storage::Local(local),
            value: Expr { kind: ExprKind::New, ..self.cell(local, span) },
        }
    }

    fn cell_field(&mut self, local: LocalId, name: &str, span: Span) -> Expr {
        let object = Box::new(self.cell(local, span));
        let field = self.checker.library_field(object.ty, self.checker.known.cell, name);
        Expr::new(
            ExprKind::Field { object, field },
            self.checker.slots[field].ty.unwrap_or(Type::ERROR),
            span,
        )
    }

    fn set_cell_field(&mut self, local: LocalId, name: &str, value: Expr) -> Statement {
        let object = self.cell(local, value.span);
        Statement::SetField {
            field: self.checker.library_field(object.ty, self.checker.known.cell, name),
            object,
            value,
        }
    }

    pub fn unbind(&mut self, local: LocalId, span: Span) -> Statement {
        self.forget(&self.local_path(local));
        self.flow.locals[local] = LocalState::default();
        self.note_written(local);
        match self.definition.locals[local].is_cell {
            true => self.set_cell_field(local, "is_bound", Expr::bool(false, span)),
            false => Statement::Unbind(Storage::Local(local)),
        }
    }

    pub fn read_global(&mut self, global: GlobalDefId, is_bound: bool, span: Span) -> Expr {
        match &self.checker.program.globals[global].on_demand {
            Some(OnDemand::Constant(value)) => return self.expression(value),
            Some(OnDemand::Computed(function)) => {
                return self.call_function(*function, Vec::new(), None, span);
            }
            None => {}
        }
        let slot = self.checker.global_slot(global);
        let name = &self.checker.program.globals[global].name;
        let mut checks = Vec::new();
        if !is_bound && !self.flow.bound_globals.contains(&global) {
            if self.checker.program.builtins.contains_key(name) || crate::library::is_missing_builtin(name) {
                let message = format!("`{name}` may not be assigned yet, and would then mean the built-in");
                return self.report(Error::new(span, message).with_help("give the variable another name"));
            }
            checks.extend(self.require_global(global, "_undefined_name", span));
        }
        let ty = self.slot_type(slot, span);
        let value = Expr::new(ExprKind::Load(Storage::Global(slot)), ty, span).after(checks);
        self.with_assumption(value, Some(Variable::Global(global).into()))
    }

    /// A check that a global is bound, unless that is already known.
    pub fn require_global(&mut self, global: GlobalDefId, fault: &str, span: Span) -> Option<Statement> {
        if !self.flow.bound_globals.insert(global) {
            return None;
        }
        let slot = self.checker.global_slot(global);
        self.checker.slots[slot].is_tested = true;
        let (program, definition) = (self.checker.program, &self.checker.program.globals[global]);
        let name = match definition.name.trim_end_matches("$defined") {
            "$started" => &program.modules[definition.span.module].import_name,
            name => name,
        };
        Some(self.require_bound(
            Expr::new(ExprKind::IsBound(Storage::Global(slot)), Type::BOOL, span),
            fault,
            name,
            span,
        ))
    }

    fn require_bound(&mut self, condition: Expr, fault: &str, name: &str, span: Span) -> Statement {
        let exception = self.call_builtin(fault, vec![Expr::str(name, span)], span);
        Statement::If { condition, then: Vec::new(), otherwise: vec![Statement::Raise { exception, span }] }
    }

    /// Narrows a value to what is assumed about its path, under a run-time check.
    pub fn with_assumption(&mut self, value: Expr, path: Option<Path<'p>>) -> Expr {
        let Some((path, assumption)) = path.and_then(|path| self.flow.assumptions.get_key_value(&path))
        else {
            return value;
        };
        let (ty, is_fresh) = (assumption.ty, assumption.is_fresh && !path.has_items());
        let ty = self.checker.refined(ty, value.ty);
        self.assumed(value, ty, is_fresh)
    }

    /// A value as `ty`, under a run-time check.
    pub fn assumed(&mut self, value: Expr, ty: Type, is_fresh: bool) -> Expr {
        if value.is_error() || ty == value.ty || ty == Type::NEVER || ty == Type::ERROR {
            return value;
        }
        let span = value.span;
        let fault = self.checker.instance(self.checker.program.builtin_function("_changed_since_test"), &[]);
        let conversion = self.checker.narrowing(value.ty, ty);
        Expr::new(ExprKind::Assume { value: Box::new(value), conversion, fault, is_fresh }, ty, span)
    }

    pub fn local_expectation(&self, local: LocalId) -> Option<Expected> {
        self.flow.is_reachable.then_some(())?;
        // A parameter that leaves its type open may be `None` for want of a container.
        let passed =
            self.checker.functions[self.function].parameters.get(local.index()).copied().filter(|&ty| {
                self.checker.types.is_union(ty) && self.definition.kind != FunctionKind::Generator
            });
        let current = passed.or(self.flow.locals[local].ty).filter(|&ty| ty != Type::ERROR);
        self.declared[local].map(Expected::declared).or(current.map(Expected::inferred))
    }

    pub fn write_local(&mut self, local: LocalId, value: Expr) -> Statement {
        if !self.flow.is_reachable {
            return Statement::Evaluate(value);
        }
        let path = self.local_path(local);
        self.forget(&path);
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
            None if self.learnt.foreign.contains(&local) => {
                let (ty, name) =
                    (self.learnt.storage[local].unwrap_or(Type::ERROR), &self.definition.locals[local].name);
                if let Some(lesson) = self.lesson_from_assignment(&value, ty) {
                    self.teach_local(local, ty, lesson);
                }
                (
                    self.value_for_inferred(value, ty, format!("`{name}`")),
                    self.checker.members_receiving(assumed, ty),
                )
            }
            None => self.infer_local(local, value.widest()),
        };
        // A copy of a narrowed field inherits the assumption, and with it the run-time check.
        let assumed = if self.declared[local].is_some() {
            self.checker.members_receiving(assumed, ty)
        } else {
            assumed
        };
        if assumed != ty || path.as_local().is_none() {
            self.flow.assumptions.insert(path, Assumption { ty: assumed, is_fresh });
        }
        self.flow.locals[local] = LocalState { ty: Some(ty), is_bound: true };
        self.note_written(local);
        if !self.definition.locals[local].is_cell {
            return Statement::Store { storage: Storage::Local(local), value };
        }
        let span = value.span;
        let stores = vec![
            self.set_cell_field(local, "value", value),
            self.set_cell_field(local, "is_bound", Expr::bool(true, span)),
        ];
        Statement::Evaluate(Expr::none(span).after(stores))
    }

    /// Widens an unannotated local to take `value`. Returns the value to store, and the local's new type.
    fn infer_local(&mut self, local: LocalId, value: Expr) -> (Expr, Type) {
        let ty = value.ty;
        if value.is_error() {
            self.learnt.poisoned.insert(local);
            return (value, ty);
        }
        let stored = self.widen_local(local, ty, value.span);
        self.notice_growing_tuple(local, stored);
        (self.narrowed(value, stored), self.checker.as_stored(ty, stored))
    }

    /// A tuple that a loop adds to has no one length, so the next pass takes it as a `tuple[T, ...]`.
    fn notice_growing_tuple(&mut self, local: LocalId, stored: Type) {
        let (tuples, others): (Vec<Type>, Vec<Type>) =
            self.checker.types.members(stored).into_iter().partition(|&each| self.checker.is_tuple(each));
        if tuples.len() > MAX_TUPLE_LENGTHS {
            let items: Vec<Type> =
                tuples.into_iter().flat_map(|tuple| self.checker.types.kind(tuple).parts()).collect();
            let item = self.checker.union(items);
            let tuple = self.checker.class_type(self.checker.known.tuple, &[item]);
            let ty = self.checker.union(others.into_iter().chain([tuple]));
            self.learnt.grown.push((local, ty));
        }
    }

    /// Makes an unannotated local take a `ty`. Returns the type in which it is stored.
    pub fn widen_local(&mut self, local: LocalId, ty: Type, span: Span) -> Type {
        let assigned = self.checker.union(self.pass.assigned.get(&local).copied().into_iter().chain([ty]));
        self.pass.assigned.insert(local, assigned);
        let earlier = self.learnt.storage[local];
        let stored = self.checker.union(earlier.into_iter().chain([ty]));
        if earlier.is_some_and(|earlier| earlier != stored) {
            self.pass.outdated_at.get_or_insert(span);
        }
        self.learnt.storage[local] = Some(stored);
        stored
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
        self.forget(&path);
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
            self.checker.seed_slot(slot, None);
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
        let is_learnt =
            self.checker.lessons.get(&Subject::Slot(self.checker.slots[slot].place.clone())).is_some();
        let is_declared = self.checker.inferences[slot].is_declared || is_learnt;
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
            self.checker.seed_slot(slot, None);
            let (earlier, is_field) = (
                self.checker.slots[slot].ty,
                matches!(self.checker.slots[slot].place, SlotPlace::Field { .. }),
            );
            let assigned =
                if is_field { self.checker.decayed(value.settled_type()) } else { value.settled_type() };
            let ty = self.checker.union(earlier.into_iter().chain([assigned]));
            if earlier.is_some_and(|earlier| earlier != ty) {
                self.pass.outdated_at.get_or_insert(span);
            }
            self.checker.slots[slot].ty = Some(ty);
        }
        let known = self.known_slot_type(slot, span).unwrap_or(Type::NEVER);
        if let Some(lesson) = self.lesson_from_assignment(&value, known) {
            self.teach_slot(slot, known, lesson);
        }
        let ty = self.slot_type(slot, span);
        if self.checker.inferences[slot].is_declared {
            return self.coerce(value, ty, |body| body.checker.slot_name(slot));
        }
        self.value_for_inferred(value, ty, self.checker.slot_name(slot))
    }

    /// Converts a value for a variable whose type other code has decided.
    fn value_for_inferred(&mut self, value: Expr, ty: Type, name: String) -> Expr {
        self.try_coerce(value, ty, Promotion::Forbidden).unwrap_or_else(|value| {
            let both = self.checker.union([ty, value.ty]);
            let help = format!(
                "its type comes from its first assignment; annotate that, for instance as `{}`",
                self.display(both)
            );
            let error = self.checker.mismatch(value.span, &name, ty, value.ty);
            self.report(error.with_help(help))
        })
    }
}
