//! What a use of `Any` does for a value of one class, and what it raises if the class does not suit it.

use super::arguments::Operand;
use super::body::BodyChecker;
use super::dispatch::Selector;
use super::dynamic::Dynamic;
use super::hierarchy::Found;
use super::members::Access;
use super::relations::Promotion;
use super::tree::{Expr, ExprKind};
use super::types::{Type, TypeKind};
use crate::error::Span;
use crate::resolve::operators::BinaryOperator;
use crate::resolve::tree::Member;

impl<'p> BodyChecker<'_, 'p> {
    /// What an entry does for a value of one class, if that class has the operation at all.
    pub fn dynamic_entry(
        &mut self,
        selector: &Selector<'p>,
        value: Expr,
        mut operands: Vec<Operand<'p>>,
        span: Span,
    ) -> Option<Expr> {
        let (ty, name) = (value.ty, selector.operation.name());
        Some(match selector.dynamic.clone()? {
            Dynamic::Has => match self.visible_member(ty, name, false) {
                Some((found @ Found { member: None, field: Some((owner, _)) }, _))
                    if self.checker.types.is_reference(ty) && !self.checker.is_library_class(owner) =>
                {
                    let field = self.field_of(found, ty, name)?;
                    let is_assigned = self.checker.fixed_slot_type(field, None).is_some();
                    Expr::new(
                        if is_assigned {
                            ExprKind::IsSet { object: Box::new(value), field }
                        } else {
                            ExprKind::Bool(false)
                        },
                        Type::BOOL,
                        span,
                    )
                }
                found => Expr::bool(found.is_some(), span),
            },
            Dynamic::Member { is_of_library } => {
                let (_, is_of_class) = self.visible_member(ty, name, is_of_library)?;
                let access = Access { is_exact: true, is_explicit: is_of_class, ..selector.operation.into() };
                self.perform(access, value, operands, None, span)
            }
            Dynamic::Iterate if self.is_iterated_by_index(ty) => {
                let items = self.attempt(|body| body.call_builtin("_by_index", vec![value], span))?;
                self.try_coerce(items, selector.result, Promotion::Allowed).ok()?
            }
            Dynamic::Convert | Dynamic::Iterate => {
                self.try_coerce(value, selector.result, Promotion::Allowed).ok()?
            }
            Dynamic::Contains => self.attempt(|body| body.contains(operands.remove(0).value, value, span))?,
            Dynamic::Operator { operator, is_in_place, is_left } => {
                let other = operands.remove(0).value;
                let (left, right) = if is_left { (value, other) } else { (other, value) };
                self.attempt(|body| body.exact_operator(left, (operator, is_in_place), right, span))?
            }
            Dynamic::Argument { function, inherited, place, has_receiver } => {
                let receiver = operands.pop_if(|_| has_receiver).map(|receiver| receiver.value);
                operands[place].value = value;
                self.attempt(|body| body.call_with(function, &inherited, receiver, operands, None, span))?
            }
        })
    }

    /// What a name means for a value of exactly `ty`, and whether that is a class which has it.
    fn visible_member(&mut self, ty: Type, name: &'p str, is_of_library: bool) -> Option<(Found<'p>, bool)> {
        let found = self
            .checker
            .class_of(ty)
            .map(|(class, _)| self.checker.hierarchy.find(class, name))
            .unwrap_or_default();
        let is_hidden = !is_of_library && self.is_private_to_library(found, name);
        let of_class =
            self.checker.class_named(ty).and_then(|class| self.checker.hierarchy.find(class, name).member);
        let is_of_class =
            of_class.is_some_and(|(_, member)| member != Member::Disabled) && !name.starts_with('_');
        (!is_hidden && (is_of_class || self.checker.has_member(ty, name))).then_some((found, is_of_class))
    }

    fn exact_operator(
        &mut self,
        left: Expr,
        (operator, is_in_place): (BinaryOperator, bool),
        right: Expr,
        span: Span,
    ) -> Expr {
        if operator.in_place.is_none() {
            let answer = self.compare_values(left, operator, right, span);
            return self.truth(answer);
        }
        // Joining containers of different types makes one of a third, which could be joined again without end.
        let is_container = |ty| {
            self.checker.types.tuple_items(ty).is_some()
                || matches!(self.checker.types.kind(ty), TypeKind::Object(_, arguments) if !arguments.is_empty())
                    && self.is_library_type(ty)
        };
        let grows = is_container(left.ty)
            && is_container(right.ty)
            && (left.ty != right.ty || self.checker.types.tuple_items(left.ty).is_some());
        let changes_left =
            is_in_place && operator.in_place.is_some_and(|method| self.checker.has_member(left.ty, method));
        let [left, right] = [left, right].map(|operand| {
            let loosened = (grows && !changes_left)
                .then(|| self.attempt(|body| body.call_builtin("_of_any", vec![operand.clone()], span)));
            loosened.flatten().unwrap_or(operand)
        });
        self.binary_values(left, operator, right, is_in_place, span)
    }

    /// What an entry does for a class that lacks the operation. `object` is of any class.
    pub fn dynamic_failure(&mut self, selector: &Selector<'p>, object: Expr, span: Span) -> Expr {
        let (name, known) = (selector.operation.name(), self.checker.known);
        let other = selector.parameters.first().map(|&(_, ty)| {
            self.checker.class_of(ty).map_or(self.display(ty), |(class, _)| match class {
                _ if class == known.object => "object".to_owned(),
                _ => self.checker.program.class_name(class).to_owned(),
            })
        });
        let (is_attribute, message) = match (&selector.dynamic, name) {
            (Some(Dynamic::Operator { operator, is_in_place, is_left }), _) => {
                let other = other.unwrap_or_default();
                let operands =
                    if *is_left { format!("'{{}}' and '{other}'") } else { format!("'{other}' and '{{}}'") };
                (
                    false,
                    match operator.in_place {
                        Some(_) => format!(
                            "unsupported operand type(s) for {name}{}: {operands}",
                            if *is_in_place { "=" } else { "" }
                        ),
                        None => format!("'{name}' not supported between instances of {operands}"),
                    },
                )
            }
            (Some(Dynamic::Convert | Dynamic::Iterate), _) => (
                false,
                match self.checker.class_of(selector.result) {
                    Some((class, _)) if class == known.iterable => "'{}' object is not iterable".to_owned(),
                    _ => format!(
                        "a value of Any is used as '{}', which this '{{}}' is not",
                        self.display(selector.result)
                    ),
                },
            ),
            (Some(Dynamic::Contains), _) => (false, "argument of type '{}' is not iterable".to_owned()),
            (Some(Dynamic::Argument { function, .. }), _) => {
                (false, format!("{}() cannot take this '{{}}'", self.checker.function_name(*function)))
            }
            (_, "__call__") => (false, "'{}' object is not callable".to_owned()),
            (_, "__getitem__" | "_slice") => (false, "'{}' object is not subscriptable".to_owned()),
            (_, "__setitem__" | "_set_slice") => {
                (false, "'{}' object does not support item assignment".to_owned())
            }
            (_, "__len__") => (false, "object of type '{}' has no len()".to_owned()),
            _ if name.ends_with("__") => (false, format!("'{{}}' object has no {name} method")),
            _ => (true, format!("'{{}}' object has no attribute '{name}'")),
        };
        let arguments = vec![object, Expr::str(&message, span), Expr::bool(is_attribute, span)];
        self.call_builtin("_fail_for_class", arguments, span)
    }
}
