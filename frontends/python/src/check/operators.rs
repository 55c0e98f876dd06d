//! Unary and binary operators, which call special methods by CPython's rules.

use super::body::{BodyChecker, Expected};
use super::hierarchy::Found;
use super::lists::is_hollow;
use super::tree::{Conversion, Expr, ExprKind};
use super::types::Type;
use crate::error::{Error, Span};
use crate::resolve::operators::{ADD, BinaryOperator, MODULO, MULTIPLY, POWER, UnaryOperator};
use crate::resolve::tree as source;

/// Which operand's method an operator calls.
pub enum Choice {
    Left(&'static str),
    Right(&'static str),
    Neither,
}

impl<'p> BodyChecker<'_, 'p> {
    pub fn unary(&mut self, operator: UnaryOperator, operand: &'p source::Expr, span: Span) -> Expr {
        let operand = self.expression(operand);
        if let Some(lacking) = self.member_without(operand.ty, operator.method) {
            return self.report(Error::new(
                span,
                format!("`{}` has no unary `{}`", self.display(lacking), operator.symbol),
            ));
        }
        self.call_special(operand, operator.method, Vec::new(), span)
    }

    pub fn binary(
        &mut self,
        left: &'p source::Expr,
        operator: BinaryOperator,
        right: &'p source::Expr,
        expected: Option<Expected>,
        span: Span,
    ) -> Expr {
        // These two make lists of their operands' type, as in `[None] * 3`.
        let expected = expected.filter(|_| operator == ADD || operator == MULTIPLY);
        let hint = |operand: &source::Expr| {
            expected.filter(|_| {
                matches!(operand.kind, source::ExprKind::List(_) | source::ExprKind::Binary { .. })
            })
        };
        if operator == ADD && is_hollow(left) && self.expected_item_types(expected).is_empty() {
            let right = self.expression(right);
            let left = self.expression_for(left, Some(Expected::inferred(right.ty)));
            return self.binary_values(left, operator, right, false, span);
        }
        let left = self.expression_for(left, hint(left));
        let right = self.expression_for(
            right,
            hint(right).or(Some(Expected::inferred(left.ty)).filter(|_| operator == ADD)),
        );
        self.binary_values(left, operator, right, false, span)
    }

    pub fn binary_values(
        &mut self,
        left: Expr,
        operator: BinaryOperator,
        right: Expr,
        is_in_place: bool,
        span: Span,
    ) -> Expr {
        let operand_types = (left.ty, right.ty);
        self.by_member_pair(left, right, &mut |body, mut left, right| {
            if operator == POWER && left.ty == Type::INT && matches!(right.kind, ExprKind::Int(..0)) {
                left = left.converted(Conversion::IntToFloat, Type::FLOAT);
            }
            // A `str` formats any operand, so the operand's `__rmod__` never has a say.
            if operator == MODULO && left.ty == Type::STR {
                return body
                    .report(Error::unsupported(span, "formatting with `%` is").with_help("use an f-string"));
            }
            let is_tuple =
                |value: &Expr| operator == MULTIPLY && body.checker.types.tuple_items(value.ty).is_some();
            match (&left.kind, &right.kind) {
                (_, &ExprKind::Int(count)) if is_tuple(&left) => return body.repeat_tuple(left, count, span),
                (&ExprKind::Int(count), _) if is_tuple(&right) => {
                    return body.repeat_tuple(right, count, span);
                }
                _ => {}
            }
            let in_place = operator.in_place.filter(|_| is_in_place);
            let choice = match in_place.map(|name| body.takes_part(left.ty, name, &right, span)) {
                Some(Ok(true)) => Ok(Choice::Left(in_place.unwrap_or_default())),
                Some(Err(error)) => Err(error),
                // A list's `+=` changes the list, so its `+` is no substitute.
                Some(Ok(false)) if in_place.is_some_and(|name| body.has_method(left.ty, name)) => {
                    Ok(Choice::Neither)
                }
                _ => body.choose_method(&left, operator, &right, span),
            };
            match choice {
                Ok(Choice::Neither) => {
                    body.report_operands(operator, (left.ty, right.ty), operand_types, span)
                }
                Ok(choice) => body.call_choice(choice, left, right, span),
                Err(error) => body.report(error),
            }
        })
    }

    /// Evaluates both operands, then applies `each` to the members of their unions that they are.
    pub fn by_member_pair(
        &mut self,
        left: Expr,
        right: Expr,
        each: &mut dyn FnMut(&mut Self, Expr, Expr) -> Expr,
    ) -> Expr {
        if left.is_error() || right.is_error() {
            return Expr::error(left.span);
        }
        if left.settled_type() != left.ty || right.settled_type() != right.ty {
            // What was assumed may be out of date, so the declared types are used if they will do.
            let (left, right) = (left.clone().settled(), right.clone().settled());
            if let Some(result) = self.attempt(|body| body.by_member_pair(left, right, each)) {
                return result;
            }
        }
        let is_single = |ty| self.checker.types.members(ty).len() == 1;
        if is_single(left.ty) && is_single(right.ty) {
            return each(self, left, right);
        }
        let mut setup = Vec::new();
        let (left, right) = (self.hold(left, &mut setup), self.hold(right, &mut setup));
        let result = self.by_member(left, &mut |body, left| {
            body.by_member(right.clone(), &mut |body, right| each(body, left.clone(), right))
        });
        result.after(setup)
    }

    pub fn choose_method(
        &mut self,
        left: &Expr,
        operator: BinaryOperator,
        right: &Expr,
        span: Span,
    ) -> Result<Choice, Error> {
        if self.takes_part(left.ty, operator.method, right, span)? {
            self.refuse_reflected_priority(left.ty, operator, right.ty, span)?;
            return Ok(Choice::Left(operator.method));
        }
        // Arithmetic on two objects of one class never tries the reflected method.
        let is_skipped = operator.in_place.is_some() && self.checker.can_be_one_object(left.ty, right.ty);
        let is_reflected = !is_skipped && self.takes_part(right.ty, operator.reflected, left, span)?;
        Ok(if is_reflected { Choice::Right(operator.reflected) } else { Choice::Neither })
    }

    /// Whether the method `name` of `ty` handles the operation. The library's methods decline operands of
    /// other types, as CPython's return `NotImplemented`; the user's are called whatever the operand is.
    pub fn takes_part(
        &mut self,
        ty: Type,
        name: &'static str,
        operand: &Expr,
        span: Span,
    ) -> Result<bool, Error> {
        if self.has_method(ty, name) {
            return Ok(!self.is_library_type(ty) || self.method_accepts(ty, name, operand));
        }
        let providers =
            self.checker.types.object_class(ty).map(|class| self.checker.hierarchy.providers(class, name));
        let Some(&provider) = providers.as_deref().and_then(<[_]>::first) else { return Ok(false) };
        let (subclass, class) = (&self.checker.program.classes[provider].name, self.display(ty));
        let message = format!(
            "`{subclass}` defines `{name}` but its base `{class}` does not, so the operator's meaning is unknown here"
        );
        Err(Error::new(span, message).with_help(format!("define `{name}` in `{class}` too")))
    }

    /// CPython asks the right operand first if its class is a proper subclass of the left one's.
    fn refuse_reflected_priority(
        &mut self,
        left: Type,
        operator: BinaryOperator,
        right: Type,
        span: Span,
    ) -> Result<(), Error> {
        let (Some(left), Some(right)) =
            (self.checker.types.object_class(left), self.checker.types.object_class(right))
        else {
            return Ok(());
        };
        for class in self.checker.hierarchy.descendants(right) {
            let hierarchy = &mut self.checker.hierarchy;
            if class == left || !hierarchy.is_subclass(class, left) {
                continue;
            }
            let Some(Found::Method(reflected)) = hierarchy.member(class, operator.reflected) else {
                continue;
            };
            // For arithmetic, only a method that the subclass overrides goes first.
            let is_inherited = matches!(hierarchy.member(left, operator.reflected), Some(Found::Method(same)) if same == reflected);
            if operator.in_place.is_none() || !is_inherited {
                let name = &self.checker.program.classes[class].name;
                let subject = format!(
                    "`{}` whose right operand may be a `{name}`, for which Python tries `{}` first, is",
                    operator.symbol, operator.reflected
                );
                return Err(Error::unsupported(span, subject)
                    .with_help(format!("call `{}` by name", operator.method)));
            }
        }
        Ok(())
    }

    pub fn call_choice(&mut self, choice: Choice, left: Expr, right: Expr, span: Span) -> Expr {
        match choice {
            Choice::Left(name) => self.call_special(left, name, vec![right], span),
            Choice::Right(name) => {
                let mut setup = Vec::new();
                let left = self.hold(left, &mut setup);
                self.call_special(right, name, vec![left], span).after(setup)
            }
            Choice::Neither => Expr::error(span),
        }
    }

    /// `members` are the parts of the operands' whole types that have no such operator.
    pub fn report_operands(
        &mut self,
        operator: BinaryOperator,
        members: (Type, Type),
        whole: (Type, Type),
        span: Span,
    ) -> Expr {
        if operator == MULTIPLY
            && [members.0, members.1].iter().any(|&ty| self.checker.types.tuple_items(ty).is_some())
        {
            return self.report(
                Error::unsupported(span, "repeating a tuple other than by an integer literal is")
                    .with_help("use a list"),
            );
        }
        let message = format!(
            "`{}` is not defined for `{}` and `{}`",
            operator.symbol,
            self.display(members.0),
            self.display(members.1)
        );
        let error = Error::new(span, message);
        let help = format!(
            "the operands are `{}` and `{}`; narrow them with `is None` or `isinstance`",
            self.display(whole.0),
            self.display(whole.1)
        );
        self.report(if members == whole { error } else { error.with_help(help) })
    }
}
