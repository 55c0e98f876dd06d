//! The fields of a class, which its annotations and the assignments in its methods declare.

use ruff_python_ast::{self as ast, Expr};

use super::Resolver;
use super::annotations::Declaration;
use super::assignments::Assignments;
use super::parse::span_in;
use super::spelt_out::CACHED;
use super::tree::{ClassDefId, FieldDef, FunctionDefId, FunctionKind, Role, TypeExpr};
use crate::error::{Error, Span};

impl Resolver {
    /// Declares the fields that a method assigns through its receiver, or `__new__` through its new object.
    pub(super) fn declare_fields(
        &mut self,
        class: ClassDefId,
        method: FunctionDefId,
        function: &ast::StmtFunctionDef,
    ) {
        let (assignments, definition) = (Assignments::of(&function.body), self.program.function(method));
        let (module, is_new) = (definition.span.module, definition.name == "__new__");
        let receiver = definition.parameters[0].name.clone();
        if definition.kind == FunctionKind::ClassMethod && !is_new {
            return;
        }
        let is_own = |object: &str| {
            if is_new { object != receiver && assignments.binds(object) } else { object == receiver }
        };
        let is_generic = definition.own_type_parameters().iter().any(|each| {
            matches!(each.role, Role::Declared | Role::Gradual { .. })
                || each.role == Role::Pack && definition.name != "__init__"
        });
        let source = Some(method).filter(|_| !is_generic && !assignments.yields);
        for annotated in &assignments.annotated {
            let Expr::Attribute(target) = &*annotated.target else { continue };
            if target.value.as_name_expr().is_some_and(|object| is_own(&object.id)) {
                let Declaration { annotation, is_final, .. } =
                    self.class_scope(class, 0).declaration(&annotated.annotation, false);
                let is_shared_cache =
                    target.attr.ends_with(CACHED) && self.inherits_field(class, &target.attr);
                let annotation = annotation.filter(|_| !is_shared_cache);
                self.declare_field(
                    class,
                    &target.attr,
                    span_in(module, target.attr.range),
                    annotation,
                    source,
                )
                .is_final |= is_final;
            } else {
                self.notes.errors.push(misplaced_annotation(span_in(module, target.range)));
            }
        }
        for &(_, name) in assignments.attributes.iter().filter(|(object, _)| is_own(object)) {
            // In a depth-first order, a class may come after its own base, and would take the field from it.
            if !(self.program.classes[class].is_flat() && self.inherits_field(class, name)) {
                self.declare_field(class, name, span_in(module, name.range), None, source);
            }
        }
    }

    fn inherits_field(&self, class: ClassDefId, name: &str) -> bool {
        self.ancestors(class).any(|each| each.fields.contains_key(name))
    }

    pub(super) fn declare_field(
        &mut self,
        class: ClassDefId,
        name: &str,
        span: Span,
        annotation: Option<TypeExpr>,
        assigned_in: Option<FunctionDefId>,
    ) -> &mut FieldDef {
        let is_library = self.program.is_library(span.module);
        let definition = &mut self.program.classes[class];
        let name = definition.mangled(name);
        // CPython gives such names meanings of their own, or looks for them in the class alone.
        if name.starts_with("__") && name.ends_with("__") && !is_library {
            self.notes.errors.push(Error::unsupported(span, format!("assigning `{name}` is")));
        }
        let new =
            FieldDef { span, annotation: None, assigned_in, hides: None, is_frozen: false, is_final: false };
        let field = definition.fields.entry(name.clone()).or_insert(new);
        field.assigned_in = field.assigned_in.or(assigned_in);
        field.annotation = self.notes.merge_annotations(
            &name,
            field.annotation.take(),
            annotation.filter(|annotation| !annotation.is_partial()),
        );
        field
    }
}

pub(super) fn misplaced_annotation(span: Span) -> Error {
    Error::new(span, "a field cannot be annotated here")
        .with_help("annotate it in the class body or in `__init__`")
}
