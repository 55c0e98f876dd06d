//! Checks an expression by handing it to the file that knows its kind.

use super::body::{BodyChecker, Expected};
use super::flow::Path;
use super::lists::is_hollow;
use super::tree::{Expr, ExprKind as Typed, Statement};
use super::types::Type;
use crate::error::{Error, Span};
use crate::resolve::operators::ADD;
use crate::resolve::tree::{self as source, ExprKind, FormatPart};

/// The value of a literal.
pub fn literal(expression: &source::Expr) -> Expr {
    let span = expression.span;
    match &expression.kind {
        ExprKind::None => Expr::none(span),
        ExprKind::Bool(value) => Expr::bool(*value, span),
        ExprKind::Int(value) => Expr::int(*value, span),
        ExprKind::Float(value) => Expr::new(Typed::Float(*value), Type::FLOAT, span),
        ExprKind::Str(value) => Expr::str(value, span),
        _ => Expr::error(span),
    }
}

impl<'p> BodyChecker<'_, 'p> {
    pub fn expression(&mut self, expression: &'p source::Expr) -> Expr {
        self.expression_for(expression, None)
    }

    /// `expected` is only a hint: the caller converts the result, and reports a mismatch.
    pub fn expression_for(&mut self, expression: &'p source::Expr, expected: Option<Expected>) -> Expr {
        let span = expression.span;
        if !self.flow.is_reachable {
            return Expr::unreachable(span);
        }
        if let Some(expected) = expected {
            self.suggest_list_type(expression, expected.ty);
        }
        let value = match &expression.kind {
            ExprKind::None
            | ExprKind::Bool(_)
            | ExprKind::Int(_)
            | ExprKind::Float(_)
            | ExprKind::Str(_)
            | ExprKind::Refused => literal(expression),
            ExprKind::Format(parts) => self.format(parts, span),
            ExprKind::Local(local) => self.read_local(*local, span),
            ExprKind::Global { global, is_bound } => self.read_global(*global, *is_bound, span),
            ExprKind::Tuple(items) => self.tuple_display(items, expected, span),
            ExprKind::List(items) => self.list_display(items, expected, span),
            ExprKind::Attribute { object, name } => {
                let object = self.expression(object);
                self.read_field(object, name, Path::of(expression), span)
            }
            ExprKind::Index { object, index } => {
                let (object, index) = (self.expression(object), self.expression(index));
                let item = self.read_item(object, index, span);
                self.with_assumption(item, Path::of(expression))
            }
            ExprKind::Unary { operator, operand } => self.unary(*operator, operand, span),
            ExprKind::Binary { left, operator, right } => self.binary(left, *operator, right, expected, span),
            ExprKind::Compare { .. }
            | ExprKind::Not(_)
            | ExprKind::Logical { .. }
            | ExprKind::Test { .. } => {
                let branch = self.branch(expression, super::conditions::Use::Value(expected));
                self.flow = self.checker.join(branch.if_true, branch.if_false);
                branch.value
            }
            ExprKind::Conditional { condition, then, otherwise } => {
                self.conditional(condition, then, otherwise, expected)
            }
            ExprKind::Call { callee, arguments } => self.call(callee, arguments, expected, span),
            ExprKind::AfterDefinition { marker, value } => {
                let check = self.require_global(*marker, span);
                self.expression_for(value, expected).after(check.into_iter().collect())
            }
        };
        Expr { span, ..value }
    }

    pub fn read_item(&mut self, object: Expr, index: Expr, span: Span) -> Expr {
        if let Some(lacking) = self.member_without(object.ty, "__getitem__") {
            return self.report(Error::new(span, format!("`{}` cannot be indexed", self.display(lacking))));
        }
        self.call_special(object, "__getitem__", vec![index], span)
    }

    fn conditional(
        &mut self,
        condition: &'p source::Expr,
        then: &'p source::Expr,
        otherwise: &'p source::Expr,
        expected: Option<Expected>,
    ) -> Expr {
        let branch = self.condition(condition);
        let mut arms = [(then, branch.if_true), (otherwise, branch.if_false)];
        let is_swapped = is_hollow(then);
        arms.rotate_left(is_swapped.into());
        let [(first, first_flow), (second, second_flow)] = arms;
        self.flow = first_flow;
        let first = self.alternative(first, expected);
        let after_first = std::mem::replace(&mut self.flow, second_flow);
        let second = self.alternative(second, expected.or(Some(Expected::inferred(first.ty))));
        self.merge(after_first);
        let (then, otherwise) = if is_swapped { (second, first) } else { (first, second) };
        let ty = self.checker.union([then.ty, otherwise.ty]);
        branch.value.choose(self.narrowed(then, ty), self.narrowed(otherwise, ty), ty)
    }

    /// One of several values that are joined or packed, at the widest type that suits the context.
    pub fn alternative(&mut self, expression: &'p source::Expr, expected: Option<Expected>) -> Expr {
        let value = self.expression_for(expression, expected);
        self.suited(value, expected)
    }

    pub fn suited(&self, value: Expr, expected: Option<Expected>) -> Expr {
        let fits = |ty| {
            expected
                .is_some_and(|expected| self.checker.widening(ty, expected.ty, expected.promotion).is_some())
        };
        match (fits(value.widest_type()), fits(value.ty)) {
            (true, _) => value.widest(),
            (false, true) => value,
            (false, false) => value.settled(),
        }
    }

    fn format(&mut self, parts: &'p [FormatPart], span: Span) -> Expr {
        let mut setup: Vec<Statement> = Vec::new();
        let mut text: Option<Expr> = None;
        for part in parts {
            let value = self.expression(&part.value).widest();
            let value = match (part.uses_repr, value.ty) {
                (true, _) => self.call_builtin("repr", vec![value], part.value.span),
                (false, Type::STR) => value,
                (false, _) => self.call_builtin("_new_str", vec![value], part.value.span),
            };
            text = Some(match text {
                Some(earlier) => {
                    let earlier = self.hold(earlier, &mut setup);
                    self.binary_values(earlier, ADD, value, false, span)
                }
                None => value,
            });
        }
        Expr { ty: Type::STR, ..text.unwrap_or(Expr::str("", span)) }.after(setup)
    }
}
