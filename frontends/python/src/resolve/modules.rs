//! A module's top level: its functions, and then the statements that run when it is imported.

use ruff_python_ast::{Expr, Stmt};
use ruff_text_size::Ranged;
use rustc_hash::FxHashMap;

use super::Resolver;
use super::assignments::{Assignments, is_inert};
use super::class_statements::ClassBody;
use super::functions::Deferred;
use super::names::{Definition, Outline};
use super::parse::span_in;
use super::scope::Scope;
use super::syntax::{head, simple_assignment};
use super::tree::{
    self, Binding, Body, ClassDefId, ExprKind, FunctionDef, FunctionDefId, FunctionKind, GlobalDefId,
    Statement, TypeExprKind,
};
use crate::error::Span;

impl Resolver {
    /// The library's modules only define things, so they need not run.
    pub(super) fn declare_initializer(&mut self, outline: &Outline) {
        let span = Span::empty(outline.module, 0);
        if self.program.is_library(outline.module) {
            return;
        }
        let function = self.program.declare_function("<module>", span, None, 0..0);
        let none = TypeExprKind::None.at(span);
        let started = self.program.add_global("$started".to_owned(), span, Some(none));
        self.program.modules[outline.module].initializer = Some((function, started));
        self.program.initializers.push(function);
        let is_cyclic = self.notes.cyclic.contains(&outline.module);
        let assigned_inside = &outline.assignments.global_inside;
        for (name, &binding) in &self.program.modules[outline.module].names {
            let key = (outline.module, name.clone());
            match binding {
                Binding::Global(global) => {
                    let is_inside = assigned_inside.iter().any(|(inside, _)| inside == name);
                    self.notes.shared.extend(is_inside.then_some(global));
                    let is_own = !is_inside
                        || outline.assignments.binds(name)
                        || self.notes.bound_by.contains_key(&key);
                    self.program.globals[global].assigned_in = is_own.then_some(function);
                }
                Binding::Function(_) | Binding::Class(_) | Binding::Module(_) if is_cyclic => {
                    self.notes.marker(&self.program, key, span);
                }
                _ => {}
            }
        }
    }

    /// For each statement, the first one from there on that may call one of the module's functions.
    pub(super) fn first_runs(&mut self, outline: &Outline) -> Vec<usize> {
        let is_cyclic = self.notes.cyclic.contains(&outline.module);
        let mut scope = self.scope(outline.module, 0);
        let mut first_runs = vec![usize::MAX; outline.statements.len() + 1];
        for (index, statement) in outline.statements.iter().enumerate().rev() {
            let may_call_back = is_cyclic && matches!(statement, Stmt::Import(_) | Stmt::ImportFrom(_));
            let is_inert = is_inert(statement) && !may_call_back && !scope.calls_decorators(statement);
            first_runs[index] = if is_inert { first_runs[index + 1] } else { index };
        }
        first_runs
    }

    /// Resolves the functions of a module, and the annotations of its variables.
    pub(super) fn define_functions<'a>(&mut self, outline: &Outline<'a>) -> Vec<Deferred<'a>> {
        self.annotate_globals(outline);
        let first_runs = self.first_runs(outline);
        let define = |(index, definition): (usize, &Definition<'a>)| {
            let Definition::Function(id, function) = *definition else { return Deferred::default() };
            let mut scope = self.scope(outline.module, index);
            let is_called_at_once = scope.calls_decorators(&outline.statements[index]);
            let (definition, deferred) = scope.function(
                id,
                (&outline.statements[..index], function),
                first_runs[index + usize::from(!is_called_at_once)],
            );
            self.program.define_function(id, definition);
            deferred
        };
        outline.definitions.iter().enumerate().map(define).collect()
    }

    fn annotate_globals(&mut self, outline: &Outline) {
        let module = outline.module;
        for annotated in &outline.assignments.annotated {
            let Expr::Name(target) = &*annotated.target else { continue };
            let Some(&Binding::Global(global)) = self.program.modules[module].names.get(target.id.as_str())
            else {
                continue;
            };
            let index = outline.statements.partition_point(|statement| statement.end() <= target.start());
            let declaration = self.scope(module, index).declaration(&annotated.annotation, true);
            let earlier = self.program.globals[global].annotation.clone();
            self.program.globals[global].annotation = self.notes.merge_annotations(
                &target.id,
                earlier,
                declaration.annotation.filter(|annotation| !annotation.is_partial()),
            );
            if declaration.is_final {
                self.notes.final_globals.insert(global, span_in(module, target.range));
            }
        }
    }

    pub(super) fn give_globals_their_sources(&mut self) {
        for (global, function) in self.notes.assigned_globals.drain(..) {
            self.program.globals[global].assigned_in.get_or_insert(function);
        }
    }

    pub(super) fn define_initializer(
        &mut self,
        outline: &Outline,
        functions: Vec<Deferred>,
        classes: &FxHashMap<ClassDefId, ClassBody>,
        is_main: bool,
    ) {
        let Some((initializer, _)) = self.program.modules[outline.module].initializer else {
            return self.define_library_variables(outline, classes);
        };
        let errors_before = self.notes.errors.len();
        let mut scope = self.scope(outline.module, 0);
        if is_main {
            scope.localize_unshared_globals(&outline.assignments);
        }
        let mut body = Vec::new();
        for (index, (statement, deferred)) in outline.statements.iter().zip(functions).enumerate() {
            scope.position = index;
            let name = match (outline.definitions[index], statement) {
                (Definition::Function(id, function), _) => {
                    let span = scope.span(&function.name);
                    let value = scope.run_definition(id, &deferred, &mut body);
                    body.extend(value.map(|value| scope.named_target(&function.name, span).assigned(value)));
                    function.name.as_str()
                }
                (Definition::Class(_, class), _)
                    if scope.notes.runner_of(scope.span(&class.name)).is_some() =>
                {
                    continue;
                }
                (Definition::Class(id, class), _) => {
                    scope.run_class_body(id, &classes[&id], &mut body);
                    class.name.as_str()
                }
                (_, Stmt::FunctionDef(function)) => {
                    scope.confirm_stub(function);
                    continue;
                }
                (_, Stmt::TypeAlias(alias)) => alias.name.as_name_expr().map_or("", |name| &name.id),
                _ => match simple_assignment(statement).filter(|(name, ..)| scope.names_a_type(name)) {
                    Some((name, ..)) => name,
                    None => {
                        scope.statement(statement, &mut body);
                        continue;
                    }
                },
            };
            body.extend(scope.mark_defined(name, scope.span(statement)));
            if let Definition::Class(id, _) = outline.definitions[index] {
                scope.run_class_decorators(id, &classes[&id], &mut body);
            }
        }
        if is_main && scope.notes.runs_tests {
            body.push(scope.tell_doctest("_test_command", [], scope.program.functions[initializer].span));
        }
        let locals = std::mem::take(&mut scope.frame().locals);
        let is_incomplete = self.notes.errors.len() > errors_before;
        let plain = FunctionDef::new(
            &self.program.functions[initializer],
            FunctionKind::Module,
            Body::Statements(body),
        );
        self.program.define_function(initializer, FunctionDef { locals, is_incomplete, ..plain });
    }
}

impl Scope<'_> {
    /// Whether a definition has a decorator of the program's, on itself or on a method, or may run a base's hook.
    pub fn calls_decorators(&mut self, statement: &Stmt) -> bool {
        let (decorators, inside) = match statement {
            Stmt::FunctionDef(function) if super::decorators::accessor(function).is_none() => {
                (&function.decorator_list[..], &[][..])
            }
            Stmt::ClassDef(class) if self.notes.has_subclass_hook && !class.bases().is_empty() => {
                return true;
            }
            Stmt::ClassDef(class) => (&class.decorator_list[..], &class.body[..]),
            _ => return false,
        };
        decorators.iter().any(|each| self.special(head(&each.expression)).is_none())
            || inside.iter().any(|each| self.calls_decorators(each))
    }

    fn names_a_type(&self, name: &str) -> bool {
        let binding = self.program.modules[self.module].names.get(name);
        matches!(binding, Some(Binding::Class(_) | Binding::Alias(_) | Binding::TypeVariable(_)))
    }

    /// Makes locals of the module's variables that no function names.
    fn localize_unshared_globals(&mut self, assignments: &Assignments) {
        for (name, &binding) in &self.program.modules[self.module].names {
            let Binding::Global(global) = binding else { continue };
            let is_named_global = assignments.declared_global_inside.contains(name.as_str());
            if is_named_global || self.notes.shared.contains(&global) || self.builtin(name).is_some() {
                continue;
            }
            let (local, only) = (self.add_local(name), self.notes.final_globals.get(&global).copied());
            self.frame().locals[local].annotation = self.program.globals[global].annotation.clone();
            self.frame().final_locals.extend(only.map(|span| (local, span)));
            self.frame().classify(local, name, assignments, false);
        }
    }

    /// What a `def` does when it runs. Returns what its decorators make of it, if it has any.
    pub fn run_definition(
        &mut self,
        id: FunctionDefId,
        deferred: &Deferred,
        out: &mut Vec<Statement>,
    ) -> Option<tree::Expr> {
        let mut defaults = Vec::new();
        let value = self.decorated(&deferred.decorators, |scope| {
            defaults.extend(
                deferred
                    .defaults
                    .iter()
                    .map(|&(global, value)| assign_global(global, scope.expression(value))),
            );
            ExprKind::Function(id).at(scope.program.functions[id].span)
        });
        out.extend(defaults);
        (!deferred.decorators.is_empty()).then_some(value)
    }
}

pub(super) fn assign_global(global: GlobalDefId, value: tree::Expr) -> Statement {
    ExprKind::Global { global, is_bound: false }.at(value.span).assigned(value)
}
