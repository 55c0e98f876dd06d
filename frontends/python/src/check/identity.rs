//! `is`, and the equality of values that define none.

use super::body::BodyChecker;
use super::relations::Promotion;
use super::systems::Obligation;
use super::tree::{Conversion, Expr, ExprKind};
use super::types::{Type, TypeKind};
use crate::error::{Error, Span};
use crate::resolve::operators::EQUAL;

impl BodyChecker<'_, '_> {
    pub fn identical(&mut self, left: Expr, right: Expr, span: Span) -> Expr {
        let same = self.by_member_pair(left.widest(), right.widest(), &mut |body, left, right| {
            let types = &body.checker.types;
            let are_tuples = types.tuple_items(left.ty).is_some() && types.tuple_items(right.ty).is_some();
            let is_value = [Type::INT, Type::FLOAT, Type::STR].contains(&left.ty)
                || matches!(types.kind(left.ty), TypeKind::Bound(..));
            let is_copied = matches!(types.kind(left.ty), TypeKind::Pointer(_))
                || types.value_class(left.ty).is_some_and(|class| !class.is_flat());
            if left.ty == Type::BOOL && right.ty == Type::BOOL {
                body.compare_values(left, EQUAL, right, span)
            } else if is_copied && left.ty == right.ty && !body.checker.is_library(span) {
                let message = format!("a `{}` is a value, so it has no identity", body.display(left.ty));
                body.report(Error::new(span, message).with_help("use `==`"))
            } else if (are_tuples || left.ty == right.ty && is_value) && !body.checker.is_library(span) {
                let message =
                    format!("`is` on `{}` depends on how CPython happens to store it", body.display(left.ty));
                body.report(Error::new(span, message).with_help("use `==`"))
            } else {
                body.same_object(left, right, span)
            }
        });
        self.narrowed(same, Type::BOOL)
    }

    /// Numbers, strings and tuples have no identity, and are never the same.
    pub fn same_object(&mut self, left: Expr, right: Expr, span: Span) -> Expr {
        if self.checker.is_flat(left.ty) && self.checker.is_flat(right.ty) {
            return self.same_flat_object(left, right, span);
        }
        let (types, mut setup) = (&self.checker.types, Vec::new());
        let same = |left, right| Expr::new(ExprKind::Same(Box::new(left), Box::new(right)), Type::BOOL, span);
        let [is_open, is_reference] = [super::types::Types::is_interface, super::types::Types::is_reference]
            .map(|is| [left.ty, right.ty].map(|ty| is(types, ty)));
        if types.is_class(left.ty) && types.is_class(right.ty) {
            if let (TypeKind::ClassName(one, _), TypeKind::ClassName(other, _)) =
                (types.kind(left.ty), types.kind(right.ty))
            {
                let answer =
                    Expr::bool(self.checker.class_meant(*one) == self.checker.class_meant(*other), span);
                return left.then(right.then(answer));
            }
            let [left, right] =
                [left, right].map(|class| self.call_special(class, "_class_id_", Vec::new(), span));
            return self.compare_values(left, EQUAL, right, span);
        }
        match (is_open, is_reference) {
            ([true, false], [_, true]) | ([false, true], [true, _]) => same(left, right),
            ([false, false], _) if self.checker.can_be_one_object(left.ty, right.ty) => same(left, right),
            ([false, false], _) => {
                let is_unique = [Type::NONE, Type::NOT_IMPLEMENTED].contains(&left.ty)
                    || matches!(types.kind(left.ty), TypeKind::Function(_));
                let answer = Expr::bool(is_unique && left.ty == right.ty, span);
                left.then(right.then(answer))
            }
            // A value may have been put in two boxes.
            _ => {
                let (left, right) = (self.hold(left, &mut setup), self.hold(right, &mut setup));
                let is_one = if is_open == [true; 2] {
                    same(left.clone(), right.clone())
                } else {
                    Expr::bool(false, span)
                };
                let by_value = self.call_builtin(
                    "_is",
                    if is_open[0] { vec![left, right] } else { vec![right, left] },
                    span,
                );
                is_one.or(by_value, span).after(setup)
            }
        }
    }

    /// The parts of one object have different addresses, so both are seen as one class.
    fn same_flat_object(&mut self, left: Expr, right: Expr, span: Span) -> Expr {
        for ty in [left.ty, right.ty] {
            if [left.ty, right.ty]
                .into_iter()
                .all(|each| self.checker.widening(each, ty, Promotion::Forbidden).is_some())
            {
                let (left, right) = (self.narrowed(left, ty), self.narrowed(right, ty));
                return Expr::new(ExprKind::Same(Box::new(left), Box::new(right)), Type::BOOL, span);
            }
        }
        let other = self.checker.class_of(right.ty).map(|(class, _)| class);
        self.oblige(Obligation::AsksClass(left.ty, other, span));
        left.then(right.then(Expr::bool(false, span)))
    }

    /// What `==` is if neither operand answers.
    pub fn default_equality(&mut self, left: Expr, right: Expr, span: Span) -> Expr {
        let lacks_it =
            left.ty == right.ty && !self.checker.is_flat(left.ty) && !self.defines(left.ty, "__eq__");
        match (self.checker.types.kind(left.ty), self.checker.types.kind(right.ty)) {
            (&TypeKind::Bound(one, name), &TypeKind::Bound(other, other_name)) if name == other_name => self
                .same_object(
                    left.converted(Conversion::Reinterpret, one),
                    right.converted(Conversion::Reinterpret, other),
                    span,
                ),
            (TypeKind::Value(..), _) if lacks_it => {
                let message = format!("`{}` has no `__eq__`, and no identity either", self.display(left.ty));
                self.report(Error::new(span, message))
            }
            _ => self.same_object(left, right, span),
        }
    }
}
