//! Comparisons and their chains, and membership.

use super::body::{BodyChecker, Expected};
use super::conditions::{Branch, Use};
use super::flow::{Flow, Path};
use super::tree::{Expr, ExprKind};
use super::type_tests::Question;
use super::types::Type;
use crate::error::Span;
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
        let branch = self.comparison_links(left, self.path(first), rest, usage, span);
        match (&first.kind, rest) {
            (
                source::ExprKind::TypeOf(value),
                [(comparison, source::Expr { kind: source::ExprKind::Class(class, _), .. })],
            ) if !self.checker.program.classes[*class].is_protocol() => match comparison {
                Comparison::Is { negated: false } | Comparison::Rich(EQUAL) => {
                    self.exact_class_branch(branch.value, value, *class)
                }
                Comparison::Is { negated: true } | Comparison::Rich(NOT_EQUAL) => {
                    self.exact_class_branch(branch.value.negated(), value, *class).negated()
                }
                _ => branch,
            },
            _ => branch,
        }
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
        let (right, path) = (self.expression_for(operand, hint), self.path(operand));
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

    pub fn comparison(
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
        let known = self.checker.known;
        let unique = |value: &Expr| match (&value.kind, value.ty) {
            (ExprKind::None, Type::NONE) => Some([known.none]),
            (ExprKind::None, Type::NOT_IMPLEMENTED) => Some([known.not_implemented]),
            _ => None,
        };
        match (asks_identity, unique(&left), unique(&right)) {
            (Some(negated), _, Some(class)) => {
                return negate(self.ask(left, left_path, Question::Instance(&class)), negated);
            }
            (Some(negated), Some(class), _) => {
                return negate(self.ask(right, right_path, Question::Instance(&class)), negated);
            }
            _ => {}
        }
        if let (Some(negated), Comparison::Rich(operator)) = (asks_identity, comparison) {
            // What equals a value that cannot be `None` is not `None` either.
            let is_present = !self.checker.types.members(right.widest_type()).contains(&Type::NONE);
            let narrowed = self.narrowing_branch(left, left_path, &mut |body, ty, is_equal, _| {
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
            self.checker.types.is_interface(member)
                || !self.is_library_type(member)
                    && (self.defines(member, "__eq__") || self.defines(member, "__ne__"))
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
        self.by_member_pair(left, right, &mut |body, left, right| {
            body.operate(left, operator, right, None, span, &mut |body, left, right, was_asked| {
                body.without_method(left, (operator, false), right, (operand_types, was_asked), span)
            })
        })
    }

    /// `!=` falls back on `==`, and that on identity. A value that is known only by a protocol is asked for its class.
    fn equality(&mut self, left: Expr, operator: BinaryOperator, right: Expr, span: Span) -> Expr {
        let is_open = [left.ty, right.ty].map(|ty| self.checker.types.is_interface(ty));
        let has_only_equal = !self.is_library_type(left.ty)
            && !self.defines(left.ty, "__ne__")
            && self.defines(left.ty, "__eq__");
        if operator == NOT_EQUAL && (has_only_equal || is_open.contains(&true)) {
            return self.inequality(left, right, span);
        }
        let mut setup = Vec::new();
        match is_open {
            [true, _] => self.call_builtin("_equals", vec![left, right], span),
            [_, true] if self.equals_only_its_class(left.ty) => {
                self.call_builtin("_equals_by_class", vec![left, right], span)
            }
            [_, true] => {
                let left = self.hold(left, &mut setup);
                self.call_builtin("_is_equalled", vec![right, left], span).after(setup)
            }
            _ => {
                self.operate(left, operator, right, None, span, &mut |body, left, right, _| match operator {
                    NOT_EQUAL => body.inequality(left, right, span),
                    _ => body.default_equality(left, right, span),
                })
            }
        }
    }

    fn equals_only_its_class(&mut self, ty: Type) -> bool {
        let is_plain =
            |&class: &source::ClassDefId| self.checker.program.classes[class].type_parameters.is_empty();
        self.checker.types.object_class(ty).filter(is_plain).is_some_and(|class| {
            !self.is_library_type(ty) && self.checker.hierarchy.providers(class, "_has_equality_").is_empty()
        })
    }

    fn inequality(&mut self, left: Expr, right: Expr, span: Span) -> Expr {
        let equal = self.equality(left, EQUAL, right, span);
        self.truth(equal).negated()
    }

    pub fn contains(&mut self, item: Expr, container: Expr, span: Span) -> Expr {
        let mut setup = Vec::new();
        let item = self.hold(item, &mut setup);
        self.checker
            .types
            .members(container.ty)
            .into_iter()
            .for_each(|ty| self.note_question(ty, Question::HasMethod("__contains__"), span));
        if self.is_dynamic(container.widest_type())
            && self.member_without(container.ty, "__contains__").is_some()
        {
            return self.dynamic_contains(container, item, span).after(setup);
        }
        let found = self.by_member(container, &mut |body, container| match body
            .checker
            .has_member(container.ty, "__contains__")
        {
            true => body.call_special(container, "__contains__", vec![item.clone()], span),
            false => {
                let container =
                    body.able_to(container, "__iter__", "lacks `__contains__`, which `in` needs", span);
                body.call_builtin("_search", vec![container, item.clone()], span)
            }
        });
        self.truth(found).after(setup)
    }
}
