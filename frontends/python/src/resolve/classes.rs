//! Class definitions: bases, methods, and the fields that the methods assign.

use indexmap::IndexMap;
use ruff_python_ast::{self as ast, Expr, Stmt};

use super::Resolver;
use super::assignments::Assignments;
use super::functions::StoredDefaults;
use super::modules::redefinition;
use super::parse::span_in;
use super::scope::{Meaning, Scope};
use super::tree::{
    Binding, ClassDef, ClassDefId, FieldDef, FunctionDefId, Member, Parameter, Special, TypeExpr,
    TypeParameter,
};
use crate::error::{Error, ModuleId};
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
}

impl Scope<'_> {
    pub fn define_class<'a>(
        &mut self,
        id: ClassDefId,
        class: &'a ast::StmtClassDef,
        first_run: usize,
    ) -> StoredDefaults<'a> {
        self.class_header(id, class);
        self.class = Some(id);
        let mut methods = Vec::new();
        for statement in &class.body {
            match statement {
                Stmt::FunctionDef(function) => methods.extend(self.declare_method(id, function)),
                Stmt::Pass(_) => {}
                Stmt::Expr(text)
                    if text.value.is_string_literal_expr() || text.value.is_ellipsis_literal_expr() => {}
                Stmt::AnnAssign(ast::StmtAnnAssign { target, annotation, value: None, .. })
                    if target.is_name_expr() =>
                {
                    let Expr::Name(name) = &**target else { continue };
                    let annotation = self.declaration(annotation, true).annotation;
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
            defaults[index] = self.define_function(methods[index].0, methods[index].1, first_run);
        }
        defaults.concat()
    }

    fn class_header(&mut self, id: ClassDefId, class: &ast::StmtClassDef) {
        let mut is_incomplete = false;
        for decorator in &class.decorator_list {
            let errors_before = self.resolver.errors.len();
            match self.meaning(&decorator.expression, true) {
                Some(Meaning::Item(Binding::Special(Special::FinalDecorator))) => {
                    self.resolver.program.classes[id].is_final = true;
                }
                _ => {
                    self.resolver.errors.truncate(errors_before);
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
        let classes = &mut self.resolver.program.classes;
        classes[id].is_incomplete = is_incomplete || bases.iter().any(|&base| classes[base].is_incomplete);
        (classes[id].type_parameters, classes[id].bases) = (type_parameters, bases);
    }

    fn base(&mut self, base: &Expr, earlier: &[ClassDefId]) -> Option<ClassDefId> {
        let span = self.span(base);
        let name = base.as_subscript_expr().map_or(base, |subscript| &subscript.value);
        let error = match self.meaning(name, true) {
            Some(Meaning::Item(Binding::Class(class))) => {
                let definition = &self.resolver.program.classes[class];
                let name = &definition.name;
                if !definition.type_parameters.is_empty() || base.is_subscript_expr() {
                    Error::unsupported(span, format!("inheriting from the generic class `{name}` is"))
                } else if !self.type_parameters.is_empty() {
                    Error::unsupported(span, "a generic class with bases is")
                } else if definition.is_final && self.is_library() {
                    return Some(class);
                } else if definition.is_final && self.resolver.is_library(definition.span.module) {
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

    fn declare_method<'a>(
        &mut self,
        class: ClassDefId,
        function: &'a ast::StmtFunctionDef,
    ) -> Option<(FunctionDefId, &'a ast::StmtFunctionDef)> {
        let (name, span) = (self.mangled(&function.name), self.span(&function.name));
        if is_listed(UNSUPPORTED_METHODS, &name) {
            self.unsupported(&function.name, format!("defining `{name}` is"));
            self.resolver.program.classes[class].is_incomplete = true;
            return None;
        }
        let id = self.resolver.declare_function(&name, span, Some(class));
        if !self.resolver.link_overload(id) {
            let earlier =
                self.resolver.program.classes[class].members.insert(name.clone(), Member::Method(id));
            // A decorated one, such as a property's setter, is refused for its decorator.
            if earlier.is_some() && function.decorator_list.is_empty() {
                self.report(redefinition(&name, span));
            }
        }
        Some((id, function))
    }

    fn refuse_class_statement(&mut self, class: ClassDefId, statement: &Stmt) {
        let error = match statement {
            Stmt::Assign(_) | Stmt::AnnAssign(_) => {
                Error::unsupported(self.span(statement), "class attributes are")
                    .with_help("assign it in `__init__`")
            }
            Stmt::ClassDef(nested) => Error::unsupported(self.span(&nested.name), "nested classes are"),
            _ => Error::unsupported(self.span(statement), "in a class body, this statement is"),
        };
        self.report(error);
        let assignments = Assignments::of(std::slice::from_ref(statement));
        for name in assignments.variables.keys().chain(assignments.definitions.keys()) {
            let name = self.mangled(name);
            self.resolver.program.classes[class].members.insert(name, Member::Refused);
        }
    }

    /// Declares the fields that a method assigns through its receiver.
    pub fn declare_fields(
        &mut self,
        method: FunctionDefId,
        parameters: &[Parameter],
        assignments: &Assignments,
    ) {
        let receiver = self.class.and(parameters.first()).map(|receiver| receiver.name.as_str());
        let own_type_parameters =
            self.class.map_or(0, |class| self.resolver.program.classes[class].type_parameters.len());
        let is_generic = self.type_parameters.len() > own_type_parameters;
        for annotated in &assignments.annotated {
            let Expr::Attribute(target) = &*annotated.target else { continue };
            match (self.class, target.value.as_name_expr()) {
                (Some(class), Some(object)) if Some(object.id.as_str()) == receiver && !is_generic => {
                    let annotation = self.declaration(&annotated.annotation, false).annotation;
                    self.declare_field(class, &target.attr, &target.attr, annotation, Some(method));
                }
                _ => self.report(
                    Error::new(self.span(target), "a field cannot be annotated here")
                        .with_help("annotate it in the class body or in `__init__`"),
                ),
            }
        }
        let Some(class) = self.class else { return };
        for &(object, name) in &assignments.attributes {
            if Some(object) == receiver {
                self.declare_field(class, name, name, None, Some(method).filter(|_| !is_generic));
            }
        }
    }

    fn declare_field(
        &mut self,
        class: ClassDefId,
        name: &str,
        node: &impl ruff_text_size::Ranged,
        annotation: Option<TypeExpr>,
        assigned_in: Option<FunctionDefId>,
    ) {
        let (name, span) = (self.mangled(name), self.span(node));
        // CPython gives such names meanings of their own, or looks for them in the class alone.
        if name.starts_with("__") && name.ends_with("__") {
            self.unsupported(node, format!("assigning `{name}` is"));
        }
        let members = &mut self.resolver.program.classes[class].members;
        let member = members.entry(name.clone()).or_insert(Member::Field(FieldDef {
            span,
            annotation: None,
            assigned_in,
        }));
        // Assigning to a method is refused where the assignment is checked.
        let Member::Field(field) = member else { return };
        field.assigned_in = field.assigned_in.or(assigned_in);
        let earlier = field.annotation.take();
        let merged = self.merge_annotations(&name, earlier, annotation);
        if let Member::Field(field) = &mut self.resolver.program.classes[class].members[&name] {
            field.annotation = merged;
        }
    }
}
