//! A module's top level: first what it declares, then the definitions and statements themselves.

use ruff_python_ast::{self as ast, Expr, Stmt};

use super::Resolver;
use super::assignments::{Assignments, certainly_assigned, is_inert};
use super::deferred::Place;
use super::parse::span_in;
use super::tree::{self, Binding, Body, ClassDefId, FunctionDef, FunctionDefId, GlobalDefId};
use crate::error::{Error, ModuleId, Span};

/// A module's statements, with the ids given to its definitions.
pub(super) struct Outline<'a> {
    pub module: ModuleId,
    pub statements: &'a [Stmt],
    /// One entry for each statement.
    definitions: Vec<Definition<'a>>,
    assignments: Assignments<'a>,
    /// The library's functions, which are not among the statements.
    deferred: &'a [Place],
}

enum Definition<'a> {
    Function(FunctionDefId, &'a ast::StmtFunctionDef),
    Class(ClassDefId, &'a ast::StmtClassDef),
    Other,
}

impl Resolver {
    pub(super) fn declare_module<'a>(
        &mut self,
        module: ModuleId,
        statements: &'a [Stmt],
        deferred: &'a [Place],
    ) -> Outline<'a> {
        for place in deferred.iter().filter(|place| place.class.is_none()) {
            let (name, span) = self.name_at(module, place);
            let id = self.declare_function(&name, span, None, place.lines.clone());
            if !self.link_overload(id) {
                self.program.modules[module].names.insert(name, Binding::Function(id));
            }
        }
        let mut definitions = Vec::new();
        for (index, statement) in statements.iter().enumerate() {
            definitions.push(match statement {
                Stmt::FunctionDef(function)
                    if self.notes.skips_whole(span_in(module, function.name.range)) =>
                {
                    let binding = Binding::Unavailable("was skipped, as its signature does not compile");
                    self.bind(function.name.as_str(), span_in(module, function.name.range), binding, index);
                    Definition::Other
                }
                Stmt::FunctionDef(function) => {
                    let span = span_in(module, function.name.range);
                    let id = self.declare_function(function.name.as_str(), span, None, function.range.into());
                    self.bind(function.name.as_str(), span, Binding::Function(id), index);
                    Definition::Function(id, function)
                }
                Stmt::ClassDef(class) => {
                    let id = self.declare_class(module, class);
                    self.bind(
                        class.name.as_str(),
                        span_in(module, class.name.range),
                        Binding::Class(id),
                        index,
                    );
                    Definition::Class(id, class)
                }
                _ => Definition::Other,
            });
        }
        Outline { module, statements, definitions, assignments: Assignments::of(statements), deferred }
    }

    pub(super) fn name_at(&self, module: ModuleId, place: &Place) -> (String, Span) {
        let span = Span { module, start: place.name.start as u32, end: place.name.end as u32 };
        (self.program.modules[module].text[place.name.clone()].to_owned(), span)
    }

    /// Binds a name that the module's statement number `index` defines.
    pub(super) fn bind(&mut self, name: &str, span: Span, binding: Binding, index: usize) {
        let names = &mut self.program.modules[span.module].names;
        if let Some(earlier) = names.insert(name.to_owned(), binding) {
            names.insert(name.to_owned(), Binding::Refused);
            if earlier != Binding::Refused && binding != Binding::Refused {
                self.notes.errors.push(redefinition(name, span));
            }
        }
        self.notes.bound_by.entry((span.module, name.to_owned())).or_insert(index);
    }

    /// The module variable `name`, which is declared if this is its first assignment.
    pub(super) fn declare_global(&mut self, name: &str, span: Span) -> Option<GlobalDefId> {
        match self.program.modules[span.module].names.get(name) {
            Some(&Binding::Global(global)) => Some(global),
            Some(Binding::Refused) => None,
            Some(_) => {
                self.notes.errors.push(redefinition(name, span));
                self.program.modules[span.module].names.insert(name.to_owned(), Binding::Refused);
                None
            }
            None => {
                let global = self.program.add_global(name.to_owned(), span, None);
                self.program.modules[span.module].names.insert(name.to_owned(), Binding::Global(global));
                Some(global)
            }
        }
    }

    pub(super) fn define_module(&mut self, outline: &Outline) {
        let module = outline.module;
        let initializer = self.declare_function("<module>", Span { module, start: 0, end: 0 }, None, 0..0);
        self.declare_variables(outline, initializer);

        // A function can first run in the first statement after its definition that calls anything.
        let mut first_runs = vec![usize::MAX; outline.statements.len() + 1];
        for (index, statement) in outline.statements.iter().enumerate().rev() {
            first_runs[index] = if is_inert(statement) { first_runs[index + 1] } else { index };
        }
        let mut stored_defaults = Vec::new();
        for (index, definition) in outline.definitions.iter().enumerate() {
            stored_defaults.push(match *definition {
                Definition::Function(id, function) => {
                    let (definition, stored) =
                        self.scope(module, index).function(id, function, first_runs[index + 1]);
                    self.program.functions[id].definition = definition.into();
                    stored
                }
                Definition::Class(id, class) => {
                    self.define_class(id, class, (index, first_runs[index + 1]), outline.deferred)
                }
                Definition::Other => Vec::new(),
            });
        }
        for (global, function) in self.notes.assigned_globals.drain(..) {
            self.program.globals[global].assigned_in.get_or_insert(function);
        }
        for &marker in self.notes.markers.values() {
            self.program.globals[marker].assigned_in.get_or_insert(initializer);
        }

        let errors_before = self.notes.errors.len();
        let mut scope = self.scope(module, 0);
        scope.localize_unshared_globals();
        let mut body = Vec::new();
        for (index, (statement, defaults)) in outline.statements.iter().zip(stored_defaults).enumerate() {
            scope.position = index;
            match statement {
                Stmt::FunctionDef(ast::StmtFunctionDef { name, .. })
                | Stmt::ClassDef(ast::StmtClassDef { name, .. }) => {
                    for (global, value) in defaults {
                        let value = scope.expression(value);
                        body.push(assign_global(global, value));
                    }
                    if let Some(&marker) = scope.notes.markers.get(&(module, name.to_string())) {
                        let span = span_in(module, name.range);
                        body.push(assign_global(marker, tree::Expr { kind: tree::ExprKind::None, span }));
                    }
                }
                Stmt::Import(_) | Stmt::ImportFrom(_) => {}
                _ => scope.statement(statement, &mut body),
            }
        }
        let locals = scope.into_locals();
        let (head, is_incomplete) =
            (&mut self.program.functions[initializer], self.notes.errors.len() > errors_before);
        head.definition =
            FunctionDef { locals, is_incomplete, ..FunctionDef::new(head, Body::Statements(body)) }.into();
        if !self.program.is_library(module) {
            self.program.initializers.push(initializer);
        }
    }

    fn declare_variables(&mut self, outline: &Outline, initializer: FunctionDefId) {
        let module = outline.module;
        for &name in outline.assignments.definitions.keys() {
            // What is not bound by now is defined in a nested statement, which will be refused.
            self.program.modules[module].names.entry(name.to_owned()).or_insert(Binding::Refused);
        }
        for (&name, &range) in &outline.assignments.variables {
            if let Some(global) = self.declare_global(name, span_in(module, range)) {
                self.program.globals[global].assigned_in = Some(initializer);
            }
        }
        for (index, statement) in outline.statements.iter().enumerate() {
            for name in certainly_assigned(statement) {
                self.notes.bound_by.entry((module, name.to_owned())).or_insert(index);
            }
            let functions = match statement {
                Stmt::ClassDef(class) => &class.body[..],
                _ => std::slice::from_ref(statement),
            };
            for function in functions.iter().filter_map(Stmt::as_function_def_stmt) {
                let assignments = Assignments::of(&function.body);
                for name in assignments.declared_global.keys() {
                    if let Some(&range) = assignments.variables.get(name) {
                        self.declare_global(name, span_in(module, range));
                    }
                }
            }
        }
        for annotated in &outline.assignments.annotated {
            let Expr::Name(target) = &*annotated.target else { continue };
            let Some(&Binding::Global(global)) = self.program.modules[module].names.get(target.id.as_str())
            else {
                continue;
            };
            let index = outline
                .statements
                .partition_point(|statement| ruff_text_size::Ranged::end(statement) <= target.range.start());
            let mut scope = self.scope(module, index);
            let declaration = scope.declaration(&annotated.annotation, true);
            let earlier = scope.program.globals[global].annotation.clone();
            self.program.globals[global].annotation =
                self.notes.merge_annotations(&target.id, earlier, declaration.annotation);
            if declaration.is_final {
                self.notes.final_globals.insert(global, span_in(module, target.range));
            }
        }
    }
}

fn assign_global(global: GlobalDefId, value: tree::Expr) -> tree::Statement {
    let span = value.span;
    let target = tree::Expr { kind: tree::ExprKind::Global { global, is_bound: false }, span };
    tree::Statement { kind: tree::StatementKind::Assign { targets: vec![target], value }, span }
}

pub(super) fn redefinition(name: &str, span: Span) -> Error {
    Error::new(span, format!("`{name}` is defined more than once"))
        .with_help("a function, class or import cannot be rebound; use another name")
}
