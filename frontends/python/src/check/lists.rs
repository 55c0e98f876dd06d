//! List displays, and the item type of a variable that starts as `[]`.

use super::body::{BodyChecker, Expected};
use super::flow::Path;
use super::relations::Promotion;
use super::tree::{Expr, ExprKind, Statement};
use super::types::Type;
use crate::error::{Error, Span};
use crate::resolve::tree::{self as source, Argument, Name};

/// Whether it is `[]`, or a list of such. It has no type of its own and no effect, so it may be checked late.
pub fn is_hollow(expression: &source::Expr) -> bool {
    matches!(&expression.kind, source::ExprKind::List(items) if items.iter().all(is_hollow))
}

impl<'p> BodyChecker<'_, 'p> {
    fn item_type(&self, list: Type) -> Option<Type> {
        self.checker
            .class_of(list)
            .filter(|(class, _)| *class == self.checker.known.list)
            .map(|(_, arguments)| arguments[0])
    }

    /// The item types of the lists that the context would take.
    pub fn expected_item_types(&self, expected: Option<Expected>) -> Vec<Type> {
        let members = expected.into_iter().flat_map(|expected| self.checker.types.members(expected.ty));
        members
            .filter_map(|member| if member == Type::ERROR { Some(member) } else { self.item_type(member) })
            .collect()
    }

    pub fn list_display(
        &mut self,
        items: &'p [source::Expr],
        expected: Option<Expected>,
        span: Span,
    ) -> Expr {
        let candidates = self.expected_item_types(expected);
        let promotion = expected.map_or(Promotion::Forbidden, |expected| expected.promotion);
        let values = match candidates[..] {
            [ty] => {
                items.iter().map(|item| self.alternative(item, Some(Expected { ty, promotion }))).collect()
            }
            _ => self.unguided_items(items),
        };
        let takes_all = |ty: Type, promotion| {
            values.iter().all(|value| self.checker.widening(value.ty, ty, promotion).is_some())
        };
        let fitting = [Promotion::Forbidden, promotion]
            .into_iter()
            .find_map(|promotion| candidates.iter().copied().find(|&ty| takes_all(ty, promotion)));
        let item_type = match fitting {
            Some(ty) => ty,
            None if values.is_empty() => {
                let error = Error::new(span, "the item type of this empty list is not known");
                return self.report(error.with_help("annotate the variable, as in `items: list[int] = []`"));
            }
            None => self.checker.common_type(values.iter().map(|value| value.ty)),
        };
        self.list_of(values, item_type, span)
    }

    /// Items that take their hints from each other. Hollow ones go last, since they only take.
    fn unguided_items(&mut self, items: &'p [source::Expr]) -> Vec<Expr> {
        let (mut solid, mut first) = (Vec::new(), None);
        for item in items.iter().filter(|item| !is_hollow(item)) {
            solid.push(self.alternative(item, first));
            first = Some(Expected::inferred(solid[0].ty));
        }
        let hint = (solid.len() < items.len())
            .then(|| Expected::inferred(self.checker.union(solid.iter().map(|value| value.ty))));
        let mut solid = solid.into_iter();
        items
            .iter()
            .filter_map(
                |item| if is_hollow(item) { Some(self.alternative(item, hint)) } else { solid.next() },
            )
            .collect()
    }

    pub fn list_of(&mut self, values: Vec<Expr>, item_type: Type, span: Span) -> Expr {
        let ty = self.checker.class_type(self.checker.known.list, &[item_type]);
        let mut setup = Vec::new();
        // A zeroed list is an empty one.
        let list = self.hold(Expr::new(ExprKind::New, ty, span), &mut setup);
        if !values.is_empty() {
            setup.push(Statement::Evaluate(self.call_special(
                list.clone(),
                "_reserve",
                vec![Expr::int(values.len() as i64, span)],
                span,
            )));
        }
        for value in values {
            setup.push(Statement::Evaluate(self.call_special(list.clone(), "_push", vec![value], span)));
        }
        list.after(setup)
    }

    /// Notes that a variable which started as `[]` is used as a `list`, if `list` is one.
    pub fn suggest_list_type(&mut self, variable: &'p source::Expr, list: Type) {
        if self.pass.untyped_lists.is_empty() {
            return;
        }
        let item = self.checker.types.members(list).into_iter().find_map(|member| self.item_type(member));
        if let Some((path, item)) = Path::of(variable).zip(item) {
            self.pass.untyped_lists.entry(path).and_modify(|items| items.push(item));
        }
    }

    /// A method call on something refused, which may be a list whose type this call tells.
    pub fn call_on_untyped_list(
        &mut self,
        receiver: &'p source::Expr,
        name: &Name,
        arguments: &'p [Argument],
        span: Span,
    ) -> Expr {
        let operands = self.unguided_operands(arguments, Some(Expected::declared(Type::ERROR)));
        let item = match (name.text.as_str(), &operands[..]) {
            ("append", [item]) | ("insert", [_, item]) => Some(item.value.settled_type()),
            ("extend", [items]) => self.item_type(items.value.ty),
            _ => None,
        };
        if let Some((path, item)) = Path::of(receiver).zip(item.filter(|&item| item != Type::ERROR)) {
            self.pass.untyped_lists.entry(path).and_modify(|items| items.push(item));
        }
        Expr::error(span)
    }

    /// Hands the next pass the list types that this one found.
    pub fn learn_list_types(&mut self) {
        for (path, items) in
            std::mem::take(&mut self.pass.untyped_lists).into_iter().filter(|(_, items)| !items.is_empty())
        {
            let item = self.checker.common_type(items);
            self.learnt.list_types.insert(path, self.checker.class_type(self.checker.known.list, &[item]));
            self.pass.outdated_at.get_or_insert(self.definition.span);
        }
    }
}
