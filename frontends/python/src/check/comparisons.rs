//! Comparisons and their chains, identity and membership.

use super::body::{BodyChecker, Expected};
use super::conditions::{Branch, Use};
use super::flow::{Flow, Path};
use super::operators::Choice;
use super::tree::{Expr, ExprKind, Statement};
use super::types::Type;
use crate::error::{Error, Span};
use crate::resolve::operators::{BinaryOperator, Comparison, EQUAL, NOT_EQUAL};
use crate::resolve::tree as source;

impl<'p> BodyChecker<'_, 'p> {
    pub fn comparison_chain(
        &mut self,
        first: &'p source::Expr,
        rest: &'p [(Comparison, source::Expr)],
        usage: Use,
        span: Span,
    ) -> Branch<'p> {
        let left = self.expression(first);
        self.comparison_links(left, Path::of(first), rest, usage, span)
    }

    fn comparison_links(
        &mut self,
        left: Expr,
        left_path: Option<Path<'p>>,
        links: &'p [(Comparison, source::Expr)],
        usage: Use,
        span: Span,
    ) -> Branch<'p> {
        let [(comparison, operand), rest @ ..] = links else { return self.uninformative(left) };
        let hint = matches!(comparison, Comparison::Rich(_)).then_some(Expected::inferred(left.ty));
        let (right, path) = (self.expression_for(operand, hint), Path::of(operand));
        if rest.is_empty() {
            return self.comparison((left, left_path), *comparison, (right, path), span);
        }
        let mut setup = Vec::new();
        let (left, right) = (self.hold(left, &mut setup), self.hold(right, &mut setup));
        let link = self.comparison((left, left_path), *comparison, (right.clone(), path), span);
        self.flow = link.if_true;
        let tail = match self.flow.is_reachable {
            true => self.comparison_links(right, None, rest, usage, span),
            false => Branch {
                value: Expr::unreachable(span),
                if_true: Flow::unreachable(),
                if_false: Flow::unreachable(),
            },
        };
        let branch = match usage {
            Use::Truth => {
                let (first, value) = (self.truth(link.value), self.truth(tail.value));
                self.join_operands(true, first, link.if_false, Branch { value, ..tail })
            }
            Use::Value(_) => self.join_operands(true, link.value, link.if_false, tail),
        };
        Branch { value: branch.value.after(setup), ..branch }
    }

    fn comparison(
        &mut self,
        (left, left_path): (Expr, Option<Path<'p>>),
        comparison: Comparison,
        (right, right_path): (Expr, Option<Path<'p>>),
        span: Span,
    ) -> Branch<'p> {
        // `== None` means `is None`, unless a class of the user's has a say.
        let asks_identity = match comparison {
            Comparison::Is { negated } => Some(negated),
            Comparison::Rich(operator @ (EQUAL | NOT_EQUAL))
                if !self.may_define_equality(&left) && !self.may_define_equality(&right) =>
            {
                Some(operator == NOT_EQUAL)
            }
            _ => None,
        };
        let negate = |branch: Branch<'p>, negated: bool| if negated { branch.negated() } else { branch };
        match (asks_identity, &left.kind, &right.kind) {
            (Some(negated), _, ExprKind::None) => return negate(self.none_test(left, left_path), negated),
            (Some(negated), ExprKind::None, _) => return negate(self.none_test(right, right_path), negated),
            _ => {}
        }
        if let (Some(negated), Comparison::Rich(operator)) = (asks_identity, comparison) {
            // What equals a value that cannot be `None` is not `None` either.
            let is_present = !self.checker.types.members(right.widest_type()).contains(&Type::NONE);
            let narrowed = self.narrowing_branch(left, left_path, &mut |body, ty, is_equal| {
                let mut members = body.checker.types.members(ty);
                members.retain(|&member| !(is_equal && is_present && member == Type::NONE));
                body.checker.union(members)
            });
            let value = self.compare_values(narrowed.value, operator, right, span);
            let (if_true, if_false) = if negated {
                (narrowed.if_false, narrowed.if_true)
            } else {
                (narrowed.if_true, narrowed.if_false)
            };
            return Branch { value, if_true, if_false };
        }
        let (value, negated) = match comparison {
            Comparison::Rich(operator) => (self.compare_values(left, operator, right, span), false),
            Comparison::Is { negated } => (self.identical(left, right, span), negated),
            Comparison::In { negated } => (self.contains(left, right, span), negated),
        };
        negate(self.uninformative(value), negated)
    }

    fn may_define_equality(&mut self, value: &Expr) -> bool {
        self.checker.types.members(value.widest_type()).into_iter().any(|member| {
            let class = self.checker.types.object_class(member).filter(|_| !self.is_library_type(member));
            class.is_some_and(|class| {
                ["__eq__", "__ne__"]
                    .into_iter()
                    .any(|name| !self.checker.hierarchy.providers(class, name).is_empty())
            })
        })
    }

    pub fn compare_values(&mut self, left: Expr, operator: BinaryOperator, right: Expr, span: Span) -> Expr {
        if operator == EQUAL || operator == NOT_EQUAL {
            let [left, right] = [left, right]
                .map(|value| if self.may_define_equality(&value) { value } else { value.widest() });
            return self.by_member_pair(left, right, &mut |body, left, right| {
                body.equality(left, operator, right, span)
            });
        }
        let operand_types = (left.ty, right.ty);
        self.by_member_pair(left, right, &mut |body, left, right| match body
            .choose_method(&left, operator, &right, span)
        {
            Ok(Choice::Neither) => body.report_operands(operator, (left.ty, right.ty), operand_types, span),
            Ok(choice) => body.call_choice(choice, left, right, span),
            Err(error) => body.report(error),
        })
    }

    /// `!=` falls back on `==`, and that on identity.
    fn equality(&mut self, left: Expr, operator: BinaryOperator, right: Expr, span: Span) -> Expr {
        let has_only_equal = !self.has_method(left.ty, "__ne__")
            && self.has_method(left.ty, "__eq__")
            && !self.is_library_type(left.ty);
        match self.choose_method(&left, operator, &right, span) {
            Ok(Choice::Neither | Choice::Right(_)) if operator == NOT_EQUAL && has_only_equal => {
                self.inequality(left, right, span)
            }
            Ok(Choice::Neither) if operator == NOT_EQUAL => self.inequality(left, right, span),
            Ok(Choice::Neither) => self.same_object(left, right, span),
            Ok(choice) => self.call_choice(choice, left, right, span),
            Err(error) => self.report(error),
        }
    }

    fn inequality(&mut self, left: Expr, right: Expr, span: Span) -> Expr {
        let equal = self.equality(left, EQUAL, right, span);
        self.truth(equal).negated()
    }

    fn identical(&mut self, left: Expr, right: Expr, span: Span) -> Expr {
        let same = self.by_member_pair(left.widest(), right.widest(), &mut |body, left, right| {
            let types = &body.checker.types;
            let are_tuples = types.tuple_items(left.ty).is_some() && types.tuple_items(right.ty).is_some();
            let are_values =
                are_tuples || left.ty == right.ty && [Type::INT, Type::FLOAT, Type::STR].contains(&left.ty);
            if left.ty == Type::BOOL && right.ty == Type::BOOL {
                body.equality(left, EQUAL, right, span)
            } else if are_values && !body.checker.is_library(span) {
                let message =
                    format!("`is` on `{}` depends on how CPython happens to store it", body.display(left.ty));
                body.report(Error::new(span, message).with_help("use `==`"))
            } else {
                body.same_object(left, right, span)
            }
        });
        self.narrowed(same, Type::BOOL)
    }

    /// Values other than `None` and objects have no identity, and are never the same.
    pub fn same_object(&mut self, left: Expr, right: Expr, span: Span) -> Expr {
        if self.checker.can_be_one_object(left.ty, right.ty) {
            return Expr::new(ExprKind::Same(Box::new(left), Box::new(right)), Type::BOOL, span);
        }
        let are_none = left.ty == Type::NONE && right.ty == Type::NONE;
        Expr::bool(are_none, span).after(vec![Statement::Evaluate(left), Statement::Evaluate(right)])
    }

    fn contains(&mut self, item: Expr, container: Expr, span: Span) -> Expr {
        if let Some(lacking) = self.member_without(container.ty, "__contains__") {
            return self.report(Error::new(
                span,
                format!("`in` needs `__contains__`, which `{}` lacks", self.display(lacking)),
            ));
        }
        let mut setup = Vec::new();
        let item = self.hold(item, &mut setup);
        let found = self.call_special(container, "__contains__", vec![item], span);
        self.truth(found).after(setup)
    }
}
