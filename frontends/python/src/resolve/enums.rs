//! The members of enums. The library's `Enum` does the rest.

use ruff_python_ast as ast;

use super::Resolver;
use super::class_statements::Step;
use super::modules::assign_global;
use super::operators::ADD;
use super::parse::span_in;
use super::scope::{Meaning, Scope};
use super::tree::{
    AttributeKind, ClassDefId, ClassKind, Container, ExprKind, GlobalDefId, LocalId, Special, Statement,
    TypeExprKind,
};
use crate::error::Error;

impl Resolver {
    pub(super) fn declare_enum_member<'a>(
        &mut self,
        class: ClassDefId,
        name: &'a ast::ExprName,
        value: &'a ast::Expr,
    ) -> Step<'a> {
        let span = span_in(self.program.classes[class].span.module, name.range);
        let own = TypeExprKind::Class(class, Vec::new()).at(span);
        Step::EnumMember(
            name,
            self.add_attribute(class, &name.id, span, Some(own), AttributeKind::EnumMember),
            value,
        )
    }

    /// Gives an enum that has members the field for their values, and the list of them by name.
    pub(super) fn finish_enum(&mut self, class: ClassDefId, steps: &mut Vec<Step>) {
        let (kind, span) = (self.program.classes[class].kind, self.program.classes[class].span);
        let closed = self
            .ancestors(class)
            .find(|base| base.kind == ClassKind::Enum && base.is_final)
            .map(|base| base.name.clone());
        if let Some(base) = closed {
            self.notes.errors.push(Error::new(
                span,
                format!("the enum `{base}` has members, so it cannot be a base class"),
            ));
            self.program.classes[class].is_incomplete = true;
            return steps.clear();
        }
        if kind != ClassKind::Enum || !steps.iter().any(|step| matches!(step, Step::EnumMember(..))) {
            return;
        }
        self.program.classes[class].is_final = true;
        let source = self
            .notes
            .runner_of(span)
            .or(self.program.modules[span.module].initializer.map(|(function, _)| function));
        self.declare_field(class, "_value_", span, None, source).assigned_in = source;
        let scope = self.scope(span.module, 0);
        let own = scope.own_type(class, span);
        let entry =
            TypeExprKind::Tuple(vec![scope.builtin_type("str", Vec::new(), span), own.clone()]).at(span);
        for (name, annotation) in [("_members_", own), ("_named_", entry)]
            .map(|(name, item)| (name, scope.builtin_type("list", vec![item], span)))
        {
            let global = self.add_attribute(class, name, span, Some(annotation), AttributeKind::Final);
            steps.insert(0, Step::Generated(global, ExprKind::Display(Container::List, Vec::new()).at(span)));
        }
    }
}

impl Scope<'_> {
    pub fn make_enum_member(
        &mut self,
        class: ClassDefId,
        (name, global, value): (&ast::ExprName, GlobalDefId, &ast::Expr),
        earlier: &mut Vec<(String, LocalId)>,
        out: &mut Vec<Statement>,
    ) {
        let (span, definition) = (self.span(name), &self.program.classes[class]);
        let is_automatic =
            value.as_call_expr().is_some_and(|call| self.special(&call.func) == Some(Special::Auto));
        let is_text = definition.order.iter().any(|each| self.notes.text_enums.contains(each));
        let has_arguments = value.is_tuple_expr();
        let value = match is_automatic {
            false => {
                // In the body, the name of an earlier member stands for its value.
                let outer = self.frame().names.clone();
                self.frame()
                    .names
                    .extend(earlier.iter().map(|(name, local)| (name.clone(), Meaning::Local(*local))));
                let value = self.expression(value);
                self.frame().names = outer;
                value
            }
            true if self.program.extends_library_class(class, "StrEnum") => {
                ExprKind::Str(name.id.to_lowercase()).at(span)
            }
            true if earlier.is_empty() => ExprKind::Int(1).at(span),
            // The members have texts by now, so it counts on from what they were given.
            true if is_text => {
                let given = earlier.iter().map(|&(_, local)| ExprKind::Local(local).at(span)).collect();
                let left =
                    Box::new(self.library_call("max", [ExprKind::Display(Container::List, given).at(span)]));
                ExprKind::Binary { left, operator: ADD, right: Box::new(ExprKind::Int(1).at(span)) }.at(span)
            }
            true => ExprKind::Class(class, Vec::new()).at(span).attribute("_next_value_").call([]),
        };
        let kept = self.hidden_local("<value>");
        earlier.push((name.id.to_string(), kept));
        out.push(ExprKind::Local(kept).at(span).assigned(value));
        let mut value = ExprKind::Local(kept).at(span);
        if is_text {
            let argument = if has_arguments { ExprKind::Starred(Box::new(value)).at(span) } else { value };
            value = self.library_call("_new_str", [argument]);
        }
        let member = ExprKind::Local(self.hidden_local("<member>")).at(span);
        out.push(
            member
                .clone()
                .assigned(self.library_call("_allocate", [ExprKind::Class(class, Vec::new()).at(span)])),
        );
        out.push(member.clone().attribute("_value_").assigned(value));
        out.push(member.clone().attribute("_name_").assigned(ExprKind::Str(name.id.to_string()).at(span)));
        if definition.members.contains_key("__init__") {
            out.push(member.clone().attribute("_initialize_").call([]).evaluated());
        }
        out.push(assign_global(global, member.attribute("_enrol_").call([])));
    }
}
