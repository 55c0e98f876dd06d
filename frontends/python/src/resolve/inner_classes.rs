//! Classes inside functions, classes and other statements. Each is moved to the top level under its qualified name,
//! and leaves a `pass` behind, where its body runs.

use std::cell::RefCell;

use ruff_python_ast::visitor::transformer::{self, Transformer};
use ruff_python_ast::{self as ast, Stmt};
use ruff_text_size::{Ranged, TextRange};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Resolver;
use super::assignments::Assignments;
use super::class_statements::ClassBody;
use super::names::{Definition, Outline};
use super::parse::span_in;
use super::scope::Scope;
use super::tree::{Binding, ClassDefId, Expr, ExprKind, FunctionDefId, Statement};
use crate::error::{Error, ModuleId, Span};

pub(super) struct InnerClass {
    pub name: String,
    pub qualified_name: String,
    /// Where it stood.
    pub statement: Span,
    /// The function or class that knows it by its plain name.
    scope: Option<Span>,
    is_in_class: bool,
    /// The variables of the functions around it, which it cannot reach.
    outer_variables: FxHashSet<String>,
    /// What runs its body, unless that runs once, with the classes around it.
    pub run: Option<FunctionDefId>,
}

/// A definition or other statement that the walk is in.
struct Around {
    prefix: Option<String>,
    range: TextRange,
    is_class: bool,
    variables: Vec<String>,
}

struct Mover<'r> {
    module: ModuleId,
    resolver: RefCell<&'r mut Resolver>,
    around: RefCell<Vec<Around>>,
    moved: RefCell<Vec<Stmt>>,
}

impl Resolver {
    pub(super) fn move_inner_classes(&mut self, module: ModuleId, statements: Vec<Stmt>) -> Vec<Stmt> {
        let text = &self.program.modules[module].text;
        if !text.contains(" class ")
            && !text.contains("\tclass ")
            && self.program.modules[module].appended.is_empty()
        {
            return statements;
        }
        let mover = Mover {
            module,
            resolver: RefCell::new(self),
            around: RefCell::default(),
            moved: RefCell::default(),
        };
        for mut statement in statements {
            mover.visit_stmt(&mut statement);
            mover.moved.borrow_mut().push(statement);
        }
        mover.moved.into_inner()
    }

    pub(super) fn define_inner_classes(
        &mut self,
        outline: &Outline,
        bodies: &FxHashMap<ClassDefId, ClassBody>,
    ) {
        for (index, definition) in outline.definitions.iter().enumerate() {
            let Definition::Class(id, class) = *definition else { continue };
            let mut scope = self.scope(outline.module, index);
            let Some(run) = scope.notes.runner_of(span_in(outline.module, class.name.range)) else {
                continue;
            };
            scope.define_plain(run, |scope| {
                let mut body = Vec::new();
                scope.run_class_body(id, &bodies[&id], &mut body);
                body.extend(scope.mark_defined(&class.name, scope.span(&class.name)));
                scope.run_class_decorators(id, &bodies[&id], &mut body);
                body
            });
        }
    }
}

impl super::Notes {
    /// The function that runs the body of the class whose name is at `name`, if it has one. Inner classes come first.
    pub fn runner_of(&self, name: Span) -> Option<FunctionDefId> {
        self.inner_classes.iter().find(|inner| inner.statement.contains(name))?.run
    }
}

impl Transformer for Mover<'_> {
    fn visit_stmt(&self, statement: &mut Stmt) {
        let (prefix, variables) = match &*statement {
            Stmt::FunctionDef(function) => {
                let parameters = function.parameters.iter().map(|parameter| parameter.name().to_string());
                (
                    Some(format!("{}.<locals>.", function.name)),
                    bound_names(&function.body).chain(parameters).collect(),
                )
            }
            Stmt::ClassDef(class) => (Some(format!("{}.", class.name)), Vec::new()),
            _ => (None, Vec::new()),
        };
        let is_class = statement.is_class_def_stmt();
        self.around.borrow_mut().push(Around { prefix, range: statement.range(), is_class, variables });
        transformer::walk_stmt(self, statement);
        let mut around = self.around.borrow_mut();
        around.pop();
        if let (Some(outermost), true) = (around.first(), is_class) {
            let pass = ast::StmtPass { range: statement.range(), node_index: Default::default() };
            let mut class = std::mem::replace(statement, pass.into()).expect_class_def_stmt();
            self.note(&mut class, &around);
            class.range = TextRange::empty(outermost.range.start());
            self.moved.borrow_mut().push(class.into());
        }
    }

    fn visit_expr(&self, _: &mut ast::Expr) {}
}

impl Mover<'_> {
    fn note(&self, class: &mut ast::StmtClassDef, around: &[Around]) {
        let mut resolver = self.resolver.borrow_mut();
        let (name, definitions) =
            (class.name.to_string(), around.iter().filter(|each| each.prefix.is_some()));
        let qualified_name: String =
            definitions.clone().flat_map(|each| each.prefix.as_deref()).chain([name.as_str()]).collect();
        let span = span_in(self.module, class.name.range);
        let run = around.iter().any(|each| !each.is_class).then(|| {
            resolver.program.declare_function(&format!("<class {qualified_name}>"), span, None, 0..0)
        });
        class.name.id = qualified_name.as_str().into();
        let scope = definitions.clone().next_back();
        resolver.notes.inner_classes.push(InnerClass {
            name,
            qualified_name,
            statement: span_in(self.module, class.range),
            scope: scope.map(|scope| span_in(self.module, scope.range)),
            is_in_class: scope.is_some_and(|scope| scope.is_class),
            outer_variables: definitions.flat_map(|each| each.variables.iter().cloned()).collect(),
            run,
        });
    }
}

fn bound_names(body: &[Stmt]) -> impl Iterator<Item = String> {
    let assignments = Assignments::of(body);
    let imported = assignments.imports.iter().flat_map(|import| match import {
        Stmt::Import(ast::StmtImport { names, .. }) | Stmt::ImportFrom(ast::StmtImportFrom { names, .. }) => {
            &names[..]
        }
        _ => &[],
    });
    let imported =
        imported.filter_map(|alias| alias.asname.as_ref().unwrap_or(&alias.name).split('.').next());
    let names = assignments.variables.keys().chain(assignments.functions.keys()).copied().chain(imported);
    names
        .filter(|name| !assignments.declared_global.contains_key(name))
        .map(str::to_owned)
        .collect::<Vec<_>>()
        .into_iter()
}

impl Scope<'_> {
    /// The module's name for what `name` stands for at `span`. A method does not see the names of its class.
    pub fn module_level_name(&self, name: String, span: Span) -> String {
        let is_seen = |inner: &&InnerClass| {
            inner.name == name
                && inner.scope.is_some_and(|scope| scope.contains(span))
                && !(inner.is_in_class && self.is_in_function())
        };
        let nearest = self
            .notes
            .inner_classes
            .iter()
            .filter(is_seen)
            .max_by_key(|inner| inner.scope.map(|scope| scope.start));
        nearest.map_or(name.clone(), |inner| inner.qualified_name.clone())
    }

    /// Reports a variable of a function that a class inside it names.
    pub fn reaches_out_of_class(&mut self, name: &str, span: Span) -> bool {
        let mut classes = self.notes.inner_classes.iter();
        let is_outer =
            classes.any(|inner| inner.statement.contains(span) && inner.outer_variables.contains(name));
        if is_outer {
            let error = Error::unsupported(
                span,
                format!("a class that uses `{name}`, of the function around it, is"),
            );
            self.report(error.with_help("pass the value to the class's constructor"));
        }
        is_outer
    }

    /// `outer.name`, if that is a class in the body of `outer`.
    pub fn inner_class(&self, outer: ClassDefId, name: &str) -> Option<Binding> {
        let outer = &self.program.classes[outer];
        (!self.notes.inner_classes.is_empty()).then_some(())?;
        self.program.modules[outer.span.module].names.get(&format!("{}.{name}", outer.name)).copied()
    }

    /// If a class stood where this `pass` does: its name, what runs its body, and the class.
    pub fn moved_class(&self, pass: &Stmt) -> Option<(String, Vec<Statement>, Expr)> {
        let span = self.span(pass);
        let inner = self.notes.inner_classes.iter().find(|inner| inner.statement == span)?;
        let &Binding::Class(class) = self.program.modules[self.module].names.get(&inner.qualified_name)?
        else {
            return None;
        };
        let run = inner.run.map(|run| ExprKind::Function(run).at(span).call([]).evaluated());
        Some((inner.name.clone(), Vec::from_iter(run), ExprKind::Class(class, Vec::new()).at(span)))
    }
}
