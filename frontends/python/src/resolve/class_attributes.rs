//! The variables of a class's body, and what assigning them from outside needs.
//!
//! An assignment through an object, or through a subclass, does not change an attribute: it hides it. The whole
//! program is known, so only attributes whose names are assigned in that way get a place for that.

use indexmap::IndexSet;
use ruff_python_ast::{self as ast, Expr};
use rustc_hash::FxHashSet;

use super::Resolver;
use super::annotations::Declaration;
use super::class_statements::Step;
use super::parse::span_in;
use super::scope::Scope;
use super::syntax::string_literal;
use super::tree::{self, AttributeKind, ClassDefId, ClassKind, ExprKind, FunctionKind, GlobalDefId, Member};
use crate::error::{Error, Span};

#[derive(Default)]
pub(super) struct AssignedAttributes {
    through_objects: FxHashSet<String>,
    /// With the class, if the program names it.
    through_classes: IndexSet<(Option<ClassDefId>, String)>,
}

impl Scope<'_> {
    pub fn note_assigned_attribute(&mut self, target: &tree::Expr) {
        let ExprKind::Attribute { object, name } = &target.kind else { return };
        let is_in_class_method =
            self.frames.get(1).is_some_and(|frame| frame.kind == FunctionKind::ClassMethod);
        let class = match object.unguarded().kind {
            ExprKind::Class(class, _) => Some(Some(class)),
            ExprKind::TypeOf(_) => Some(None),
            ExprKind::Local(local) => {
                let name = self.frame().locals[local].name.clone();
                (name == "cls" || is_in_class_method && self.receiver == Some(name)).then_some(None)
            }
            _ => None,
        };
        let assigned = &mut self.notes.assigned_attributes;
        match class {
            Some(class) => assigned.through_classes.insert((class, name.text.clone())),
            None => assigned.through_objects.insert(name.text.clone()),
        };
    }
}

impl Resolver {
    /// `name: annotation = value` in a class's body, where either may be absent.
    pub(super) fn declare_variable<'a>(
        &mut self,
        class: ClassDefId,
        name: &'a ast::ExprName,
        declaration: Option<Declaration>,
        value: Option<&'a Expr>,
        position: usize,
    ) -> Option<Step<'a>> {
        let definition = &self.program.classes[class];
        let (span, text) = (span_in(definition.span.module, name.range), definition.mangled(&name.id));
        let Declaration { annotation, is_final, is_of_class, is_argument } = declaration.unwrap_or_default();
        let kind = match value {
            Some(value) if text.starts_with("__") && text.ends_with("__") => {
                return self.special_variable(class, text, span, value);
            }
            _ if matches!(definition.representation, Some(tree::Representation::Ir(_)))
                && value.is_none() =>
            {
                self.notes.errors.push(
                    Error::new(span, "a type of the IR has no fields")
                        .with_help("use a property with `@intrinsic`"),
                );
                return None;
            }
            _ if let Some(annotation) =
                annotation.clone().filter(|_| !is_of_class && self.records.contains_key(&class)) =>
            {
                return self.declare_record_field(
                    class,
                    (text, span),
                    (annotation, is_argument, is_final),
                    value,
                    position,
                );
            }
            None if !is_of_class => {
                self.declare_field(class, &text, span, annotation, None).is_final = is_final;
                return None;
            }
            Some(value) if definition.kind == ClassKind::Enum && !text.starts_with('_') => {
                return Some(self.declare_enum_member(class, name, value));
            }
            _ if is_final => AttributeKind::Final,
            _ if is_of_class => AttributeKind::ClassVar,
            _ => AttributeKind::Plain,
        };
        let annotation = annotation.filter(|annotation| !annotation.is_partial());
        let inherited = self.inherited_attribute(class, &text).map(|(global, _)| global);
        let is_display = matches!(value, Some(Expr::List(_) | Expr::Dict(_) | Expr::Set(_) | Expr::Call(_)));
        let annotation =
            annotation.or_else(|| self.inherited_annotation(class, &text, inherited).filter(|_| is_display));
        if annotation.as_ref().is_some_and(|annotation| annotation.mentions_parameter(0)) {
            return self.declare_default(class, (text, span), annotation, value?);
        }
        let global = self.add_attribute(class, &text, span, annotation, kind);
        // Without a value, it is for the subclasses to give one.
        self.program.globals[global].is_late = value.is_none();
        Some(Step::Assign(Some(text), global, value?))
    }

    /// All specialisations of a class share its attributes, so one whose type depends on them is a field, and the
    /// attribute has the type of its value.
    fn declare_default<'a>(
        &mut self,
        class: ClassDefId,
        (name, span): (String, Span),
        annotation: Option<tree::TypeExpr>,
        value: &'a Expr,
    ) -> Option<Step<'a>> {
        self.declare_field(class, &name, span, annotation, None);
        let global = self.add_attribute(class, &name, span, None, AttributeKind::Plain);
        Some(Step::Assign(Some(name), global, value))
    }

    pub(super) fn add_attribute(
        &mut self,
        class: ClassDefId,
        name: &str,
        span: Span,
        annotation: Option<tree::TypeExpr>,
        kind: AttributeKind,
    ) -> GlobalDefId {
        let global =
            self.program.add_global(format!("{}.{name}", self.program.classes[class].name), span, annotation);
        if let Some(run) = self.notes.runner_of(self.program.classes[class].span) {
            self.program.globals[global].assigned_in = Some(run);
        }
        self.add_member(class, name.to_owned(), span, Member::Attribute(global, kind));
        global
    }

    fn special_variable<'a>(
        &mut self,
        class: ClassDefId,
        name: String,
        span: Span,
        value: &Expr,
    ) -> Option<Step<'a>> {
        let named =
            value.as_name_expr().and_then(|other| self.program.classes[class].members.get(other.id.as_str()));
        match (name.as_str(), value, named) {
            ("__slots__", ..) => {}
            ("__hash__", Expr::NoneLiteral(_), _) => self.add_member(class, name, span, Member::Disabled),
            ("__match_args__", Expr::Tuple(names), _)
                if names.elts.iter().all(Expr::is_string_literal_expr) =>
            {
                let names = names.elts.iter().filter_map(string_literal).map(str::to_owned);
                self.program.classes[class].match_arguments = Some(names.collect());
            }
            // As in `__radd__ = __add__`.
            (_, _, Some(&method @ Member::Method(_))) => self.add_member(class, name, span, method),
            _ => {
                self.notes.errors.push(Error::unsupported(span, format!("assigning `{name}` is")));
                self.program.classes[class].members.insert(name, Member::Refused);
            }
        }
        None
    }

    pub(super) fn ancestors(&self, class: ClassDefId) -> impl Iterator<Item = &tree::ClassDef> {
        self.program.classes[class].order[1..].iter().map(|&ancestor| &self.program.classes[ancestor])
    }

    fn inherited_attribute(&self, class: ClassDefId, name: &str) -> Option<(GlobalDefId, AttributeKind)> {
        let &member = self.ancestors(class).find_map(|ancestor| ancestor.members.get(name))?;
        if let Member::Attribute(global, kind) = member { Some((global, kind)) } else { None }
    }

    fn inherited_annotation(
        &self,
        class: ClassDefId,
        name: &str,
        attribute: Option<GlobalDefId>,
    ) -> Option<tree::TypeExpr> {
        let of_field =
            || self.ancestors(class).find_map(|ancestor| ancestor.fields.get(name)?.annotation.clone());
        let annotation =
            attribute.and_then(|global| self.program.globals[global].annotation.clone()).or_else(of_field);
        annotation.filter(|annotation| !annotation.mentions_parameter(0))
    }

    pub(super) fn add_hiding_members(&mut self) {
        let AssignedAttributes { through_objects, through_classes } =
            std::mem::take(&mut self.notes.assigned_attributes);
        for class in self.program.class_order.clone() {
            let span = self.program.classes[class].span;
            for (name, member) in self.program.classes[class].members.clone() {
                let Member::Attribute(global, AttributeKind::Plain) = member else { continue };
                if self.program.classes[class].representation.is_some() {
                    continue;
                }
                if through_objects.contains(&name) || self.program.classes[class].fields.contains_key(&name) {
                    let annotation = self.program.globals[global].annotation.clone();
                    self.declare_field(class, &name, span, annotation, None).hides = Some(global);
                }
            }
            // What an unassigned attribute falls back on depends on the order, which a further base changes.
            let definition = &self.program.classes[class];
            let order = if definition.bases.len() > 1 { definition.order.clone() } else { vec![class] };
            for (_, name) in
                through_classes.iter().filter(|(named, _)| named.is_none_or(|named| order.contains(&named)))
            {
                if let Some((inherited, kind @ (AttributeKind::Plain | AttributeKind::ClassVar))) =
                    self.inherited_attribute(class, name)
                    && !self.program.classes[class].members.contains_key(name)
                {
                    let global = self.add_attribute(class, name, span, None, kind);
                    let definition = &mut self.program.globals[global];
                    (definition.hides, definition.is_late) = (Some(inherited), true);
                }
            }
        }
    }
}
