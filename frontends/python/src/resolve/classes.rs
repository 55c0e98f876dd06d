//! Class definitions: bases, methods, and the fields that the methods assign.

use std::ops::Range;

use indexmap::IndexMap;
use ruff_python_ast::{self as ast, Expr, Stmt};
use ruff_text_size::Ranged;

use super::Resolver;
use super::assignments::Assignments;
use super::deferred::Place;
use super::functions::StoredDefaults;
use super::modules::redefinition;
use super::parse::span_in;
use super::scope::{Meaning, Scope};
use super::tree::{
    Binding, Body, ClassDef, ClassDefId, FieldDef, FunctionDefId, Member, Special, TypeExpr, TypeParameter,
};
use crate::error::{Error, ModuleId, Span};
use crate::library::is_listed;

/// Special methods that CPython calls at moments when compiled code does not.
const UNSUPPORTED_METHODS: &str = "__new__ __del__ __getattr__ __getattribute__ __setattr__ __delattr__ \
    __init_subclass__ __class_getitem__ __format__ __set_name__";

impl Resolver {
    pub(super) fn declare_class(&mut self, module: ModuleId, class: &ast::StmtClassDef) -> ClassDefId {
        let parameters = class.type_params.iter().flat_map(|parameters| &parameters.type_params);
        self.program.classes.push(ClassDef {
            name: class.name.to_string(),
            span: span_in(module, class.name.range),
            // Annotations need their number before the class is defined.
            type_parameters: parameters
                .map(|each| TypeParameter { name: each.name().to_string(), bound: None })
                .collect(),
            bases: Vec::new(),
            members: IndexMap::new(),
            is_final: false,
            is_incomplete: false,
        })
    }

    /// Defines the class of the statement number `position`. Its methods cannot run before number `first_run`.
    pub(super) fn define_class<'a>(
        &mut self,
        id: ClassDefId,
        class: &'a ast::StmtClassDef,
        (position, first_run): (usize, usize),
        deferred: &[Place],
    ) -> StoredDefaults<'a> {
        let module = self.program.classes[id].span.module;
        let definition = self.scope(module, position).class_header(id, class);
        self.program.classes[id] = definition;
        let is_inside = |place: &&Place| place.class == Some(class.name.start().into());
        for place in deferred.iter().filter(is_inside) {
            let (name, span) = self.name_at(module, place);
            self.declare_method(id, &name, span, place.lines.clone());
        }
        let mut methods = Vec::new();
        for statement in &class.body {
            match statement {
                Stmt::FunctionDef(function) => {
                    let span = span_in(module, function.name.range);
                    let definition = &self.program.classes[id];
                    let is_repeated = definition.members.contains_key(&definition.mangled(&function.name));
                    // A decorated one, such as a property's setter, is refused for its decorator.
                    if is_repeated && function.decorator_list.is_empty() {
                        self.notes.errors.push(redefinition(&function.name, span));
                    }
                    methods.extend(
                        self.declare_method(id, &function.name, span, function.range.into())
                            .map(|method| (method, function)),
                    );
                }
                Stmt::Pass(_) => {}
                Stmt::Expr(text)
                    if text.value.is_string_literal_expr() || text.value.is_ellipsis_literal_expr() => {}
                Stmt::AnnAssign(ast::StmtAnnAssign { target, annotation, value: None, .. })
                    if let Expr::Name(name) = &**target =>
                {
                    let annotation = self.class_scope(id, position).declaration(annotation, true).annotation;
                    self.declare_field(id, &name.id, name, annotation, None);
                }
                _ => self.refuse_class_statement(id, statement),
            }
        }
        // The constructor goes first, since its assignments best tell a field's type.
        let mut order: Vec<usize> = (0..methods.len()).collect();
        order.sort_by_key(|&index| methods[index].1.name.as_str() != "__init__");
        let mut defaults = vec![Vec::new(); methods.len()];
        for index in order {
            let (method, function) = methods[index];
            let (definition, stored) = self.class_scope(id, position).function(method, function, first_run);
            let is_refused = matches!(definition.body, Body::Refused);
            (self.program.functions[method].definition, defaults[index]) = (definition.into(), stored);
            if is_refused {
                self.program.classes[id].is_incomplete |= function.name.as_str() == "__init__";
            } else if self.notes.skipped_body(self.program.functions[method].span).is_none() {
                self.declare_fields(id, method, function);
            }
        }
        defaults.concat()
    }

    fn class_scope(&mut self, class: ClassDefId, position: usize) -> Scope<'_> {
        let mut scope = self.scope(self.program.classes[class].span.module, position);
        scope.enter_class(class);
        scope
    }

    fn declare_method(
        &mut self,
        class: ClassDefId,
        name: &str,
        span: Span,
        lines: Range<usize>,
    ) -> Option<FunctionDefId> {
        let name = self.program.classes[class].mangled(name);
        if !self.program.is_library(span.module) && is_listed(UNSUPPORTED_METHODS, &name) {
            self.notes.errors.push(Error::unsupported(span, format!("defining `{name}` is")));
            self.program.classes[class].is_incomplete = true;
            return None;
        }
        let id = self.declare_function(&name, span, Some(class), lines);
        if !self.link_overload(id) {
            self.program.classes[class].members.insert(name, Member::Method(id));
        }
        Some(id)
    }

    fn refuse_class_statement(&mut self, class: ClassDefId, statement: &Stmt) {
        let definition = &mut self.program.classes[class];
        let span = |range| span_in(definition.span.module, range);
        self.notes.errors.push(match statement {
            Stmt::Assign(_) | Stmt::AnnAssign(_) => {
                Error::unsupported(span(statement.range()), "class attributes are")
                    .with_help("assign it in `__init__`")
            }
            Stmt::ClassDef(nested) => Error::unsupported(span(nested.name.range), "nested classes are"),
            _ => Error::unsupported(span(statement.range()), "in a class body, this statement is"),
        });
        let assignments = Assignments::of(std::slice::from_ref(statement));
        for name in assignments.variables.keys().chain(assignments.definitions.keys()) {
            definition.members.insert(definition.mangled(name), Member::Refused);
        }
    }

    /// Declares the fields that a method assigns through its receiver.
    fn declare_fields(&mut self, class: ClassDefId, method: FunctionDefId, function: &ast::StmtFunctionDef) {
        let (assignments, definition) = (Assignments::of(&function.body), self.program.function(method));
        let (receiver, module) = (definition.parameters[0].name.clone(), definition.span.module);
        let is_generic = !definition.type_parameters.is_empty();
        for annotated in &assignments.annotated {
            let Expr::Attribute(target) = &*annotated.target else { continue };
            if target.value.as_name_expr().is_some_and(|object| object.id == receiver) && !is_generic {
                let annotation =
                    self.class_scope(class, 0).declaration(&annotated.annotation, false).annotation;
                self.declare_field(class, &target.attr, &target.attr, annotation, Some(method));
            } else {
                self.notes.errors.push(misplaced_annotation(span_in(module, target.range)));
            }
        }
        for &(_, name) in assignments.attributes.iter().filter(|(object, _)| *object == receiver) {
            self.declare_field(class, name, name, None, Some(method).filter(|_| !is_generic));
        }
    }

    fn declare_field(
        &mut self,
        class: ClassDefId,
        name: &str,
        node: &impl Ranged,
        annotation: Option<TypeExpr>,
        assigned_in: Option<FunctionDefId>,
    ) {
        let definition = &mut self.program.classes[class];
        let (name, span) = (definition.mangled(name), span_in(definition.span.module, node.range()));
        // CPython gives such names meanings of their own, or looks for them in the class alone.
        if name.starts_with("__") && name.ends_with("__") {
            self.notes.errors.push(Error::unsupported(span, format!("assigning `{name}` is")));
        }
        let member = definition.members.entry(name.clone()).or_insert(Member::Field(FieldDef {
            span,
            annotation: None,
            assigned_in,
        }));
        // Assigning to a method is refused where the assignment is checked.
        let Member::Field(field) = member else { return };
        field.assigned_in = field.assigned_in.or(assigned_in);
        field.annotation = self.notes.merge_annotations(&name, field.annotation.take(), annotation);
    }
}

pub(super) fn misplaced_annotation(span: Span) -> Error {
    Error::new(span, "a field cannot be annotated here")
        .with_help("annotate it in the class body or in `__init__`")
}

impl ClassDef {
    /// Python renames `__name` inside a class, which keeps it apart from a subclass's.
    pub(super) fn mangled(&self, name: &str) -> String {
        match self.name.trim_start_matches('_') {
            class if name.starts_with("__") && !name.ends_with("__") && !class.is_empty() => {
                format!("_{class}{name}")
            }
            _ => name.to_owned(),
        }
    }
}

impl Scope<'_> {
    /// The class without its members.
    fn class_header(&mut self, id: ClassDefId, class: &ast::StmtClassDef) -> ClassDef {
        let (mut is_final, mut is_incomplete) = (false, false);
        for decorator in &class.decorator_list {
            let errors_before = self.notes.errors.len();
            match self.meaning(&decorator.expression, true) {
                Some(Meaning::Item(Binding::Special(Special::FinalDecorator))) => is_final = true,
                _ => {
                    self.notes.errors.truncate(errors_before);
                    self.unsupported_decorator(decorator);
                    is_incomplete = true;
                }
            }
        }
        let type_parameters = self.declare_type_parameters(class.type_params.as_deref());
        let mut bases = Vec::new();
        if let Some(arguments) = &class.arguments {
            if let Some(keyword) = arguments.keywords.first() {
                self.unsupported(keyword, "metaclasses and class keywords are");
                is_incomplete = true;
            }
            for base in &arguments.args {
                match self.base(base, &bases) {
                    Some(base) => bases.push(base),
                    None => is_incomplete = true,
                }
            }
        }
        is_incomplete |= bases.iter().any(|&base| self.program.classes[base].is_incomplete);
        let ClassDef { name, span, .. } = &self.program.classes[id];
        ClassDef {
            name: name.clone(),
            span: *span,
            type_parameters,
            bases,
            members: IndexMap::new(),
            is_final,
            is_incomplete,
        }
    }

    fn base(&mut self, base: &Expr, earlier: &[ClassDefId]) -> Option<ClassDefId> {
        let span = self.span(base);
        let name = base.as_subscript_expr().map_or(base, |subscript| &subscript.value);
        let error = match self.meaning(name, true) {
            Some(Meaning::Item(Binding::Class(class))) => {
                let definition = &self.program.classes[class];
                let name = &definition.name;
                if !definition.type_parameters.is_empty() || base.is_subscript_expr() {
                    Error::unsupported(span, format!("inheriting from the generic class `{name}` is"))
                } else if !self.type_parameters.is_empty() {
                    Error::unsupported(span, "a generic class with bases is")
                } else if definition.is_final && self.is_library() {
                    return Some(class);
                } else if definition.is_final && self.program.is_library(definition.span.module) {
                    Error::unsupported(span, format!("inheriting from `{name}` is"))
                } else if definition.is_final {
                    Error::new(span, format!("`{name}` is final, so it cannot be a base class"))
                } else if earlier.contains(&class) {
                    Error::new(span, format!("the base class `{name}` is listed twice"))
                } else {
                    return Some(class);
                }
            }
            Some(Meaning::Item(Binding::Refused)) => return None,
            _ => Error::new(span, "a base must be the name of a class"),
        };
        self.report(error);
        None
    }
}
