//! Unary and binary operators, which call special methods by CPython's rules.

use super::body::{BodyChecker, Expected};
use super::displays::is_hollow;
use super::systems::Obligation;
use super::tree::{Conversion, Expr, ExprKind};
use super::types::Type;
use crate::error::{Error, Span};
use crate::resolve::operators::{ADD, BinaryOperator, MULTIPLY, POWER, UnaryOperator};
use crate::resolve::tree as source;

/// A method that an operator tries, and whether it is the left operand's.
type Attempt = (&'static str, bool);

/// What an operator does when no method has answered. The flag says whether any was asked.
pub type Fallback<'f, B> = &'f mut dyn FnMut(&mut B, Expr, Expr, bool) -> Expr;

impl<'p> BodyChecker<'_, 'p> {
    pub fn unary(&mut self, operator: UnaryOperator, operand: &'p source::Expr, span: Span) -> Expr {
        let operand = self.expression(operand);
        let operand =
            self.able_to(operand, operator.method, &format!("has no unary `{}`", operator.symbol), span);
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
                matches!(
                    operand.kind,
                    source::ExprKind::Display(..)
                        | source::ExprKind::Comprehension(..)
                        | source::ExprKind::Binary { .. }
                )
            })
        };
        if operator == ADD && is_hollow(left) && self.candidates(source::Container::List, expected).is_empty()
        {
            let right = self.expression(right);
            let left = self.expression_for(left, Some(Expected::inferred(right.ty)));
            return self.binary_values(left, operator, right, false, span);
        }
        let is_negated =
            matches!(right.kind, source::ExprKind::Unary { operator, .. } if operator.symbol == "-");
        let left = self.expression_for(left, hint(left));
        let right = self.expression_for(
            right,
            hint(right).or(Some(Expected::inferred(left.ty)).filter(|_| operator == ADD)),
        );
        if operator == POWER
            && is_negated
            && !self.checker.is_library(span)
            && (left.ty, right.ty) == (Type::INT, Type::INT)
        {
            return self.call_builtin("_power_of_any_sign", vec![left, right], span);
        }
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
            body.operate(left, operator, right, in_place, span, &mut |body, left, right, was_asked| {
                body.without_method(left, (operator, is_in_place), right, (operand_types, was_asked), span)
            })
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
        let is_outdated =
            |value: &Expr| value.settled_type() != value.ty && !self.is_dynamic(value.settled_type());
        if is_outdated(&left) || is_outdated(&right) {
            // What was assumed may be out of date, so the declared types are used if they will do.
            let (left, right) = (left.clone().settled(), right.clone().settled());
            if let Some(result) = self.attempt(|body| body.by_member_pair(left, right, each)) {
                return result;
            }
        }
        let [left, right] = [left, right]
            .map(|value| if self.is_dynamic(value.ty) { self.narrowed(value, Type::ANY) } else { value });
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

    /// Tries the methods of an operator in CPython's order. Neither operand is a union.
    pub fn operate(
        &mut self,
        left: Expr,
        operator: BinaryOperator,
        right: Expr,
        in_place: Option<&'static str>,
        span: Span,
        fallback: Fallback<Self>,
    ) -> Expr {
        let ((left, right), mut setup) =
            (self.aligned_operands(left, operator, right, in_place.is_some()), Vec::new());
        if left.is_error() || right.is_error() {
            return Expr::error(span);
        }
        let (left, right) = (self.hold(left, &mut setup), self.hold(right, &mut setup));
        let (own, reflected) = ((operator.method, true), (operator.reflected, false));
        let mut attempts: Vec<Attempt> = in_place.map(|name| (name, true)).into_iter().collect();
        // A list's `+=` changes the list, so its `+` is no substitute.
        let is_only = in_place
            .is_some_and(|name| self.is_library_type(left.ty) && self.checker.has_member(left.ty, name));
        // Arithmetic on two objects of one class never tries the reflected method.
        let is_skipped = operator.in_place.is_some() && left.ty == right.ty;
        attempts.extend([own, reflected].into_iter().take(if is_only {
            0
        } else {
            2 - usize::from(is_skipped)
        }));
        // An `IntFlag` or a named tuple is of a subclass of its plain form, so its own method goes first.
        if !is_only
            && operator.in_place.is_some()
            && self.checker.plain_form(right.ty).is_some_and(|(_, plain)| plain == left.ty)
            && self.defines(right.ty, operator.reflected)
        {
            attempts.reverse();
        }
        let mut usual = self.try_methods(&attempts, [&left, &right], false, span, fallback);
        // The library's containers return themselves, also if they are of a subclass.
        if is_only && usual.ty != left.ty && self.checker.is_subclass(left.ty, usual.ty) {
            usual = usual.then(left.clone());
        }
        let Some(subclass) = self.outranking_class(left.ty, operator, right.ty) else {
            return usual.after(setup);
        };
        if operator.in_place.is_some() {
            let name = &self.checker.program.classes[subclass].name;
            let subject = format!(
                "`{}` whose right operand may be a `{name}`, for which Python tries `{}` first, is",
                operator.symbol, operator.reflected
            );
            return self.report(
                Error::unsupported(span, subject).with_help(format!("call `{}` by name", operator.method)),
            );
        }
        let outranks = self.call_builtin("_outranks", vec![right.clone(), left.clone()], span);
        let turned = self.try_methods(&[reflected, own], [&left, &right], false, span, fallback);
        self.either(outranks, turned, usual).after(setup)
    }

    /// A named tuple or the like leaves the operators that it does not define to its plain form.
    fn as_operand(&mut self, value: Expr, method: &'static str) -> Expr {
        let class = self.checker.types.object_class(value.ty);
        if class.is_some_and(|class| !self.checker.hierarchy.find(class, method).exists()) {
            self.as_plain(value)
        } else {
            value
        }
    }

    fn try_methods(
        &mut self,
        attempts: &[Attempt],
        operands: [&Expr; 2],
        was_asked: bool,
        span: Span,
        fallback: Fallback<Self>,
    ) -> Expr {
        let [(name, is_left), rest @ ..] = attempts else {
            return fallback(self, operands[0].clone(), operands[1].clone(), was_asked);
        };
        let (own, other) = (operands[usize::from(!is_left)], operands[usize::from(*is_left)]);
        let own = self.as_operand(own.clone(), name);
        if self.checker.is_flat(own.ty) {
            self.oblige(Obligation::Binds(own.ty, None, name));
        }
        // A template shows its operand by its class.
        let is_template = *name == "__mod__" && self.checker.has_member(own.ty, "__getitem__");
        let other = if self.is_library_type(own.ty) && !is_template {
            self.as_plain(other.clone())
        } else {
            other.clone()
        };
        let result = match self.takes_part(own.ty, name, &other, span) {
            Ok(true) => self.call_special(own, name, vec![other], span),
            Ok(false) => return self.try_methods(rest, operands, was_asked, span, fallback),
            Err(error) => return self.report(error),
        };
        if !self.checker.types.members(result.ty).contains(&Type::NOT_IMPLEMENTED) {
            return result;
        }
        self.by_member(result, &mut |body, result| match result.ty {
            Type::NOT_IMPLEMENTED => result.then(body.try_methods(rest, operands, true, span, fallback)),
            _ => result,
        })
    }

    /// Whether `ty`, or a subclass, has the method other than from `object`.
    pub fn defines(&mut self, ty: Type, name: &'p str) -> bool {
        self.checker.class_of(ty).is_some_and(|(class, _)| match self.checker.types.tuple_items(ty) {
            Some(_) => super::tuples::METHODS.contains(&name),
            None => ty != Type::ANY && !self.checker.hierarchy.providers(class, name).is_empty(),
        })
    }

    /// Whether the method `name` of `ty` is asked. The library's methods decline operands of other types, as
    /// CPython's return `NotImplemented`; the user's are called whatever the operand is.
    fn takes_part(
        &mut self,
        ty: Type,
        name: &'static str,
        operand: &Expr,
        span: Span,
    ) -> Result<bool, Error> {
        if self.checker.has_member(ty, name) {
            let is_defined = !matches!(name, "__eq__" | "__ne__") || self.defines(ty, name);
            return Ok(is_defined && (!self.is_library_type(ty) || self.method_accepts(ty, name, operand)));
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

    /// CPython asks the right operand first if its class is a proper subclass of the left one's. This is a class
    /// for which that may matter.
    fn outranking_class(
        &mut self,
        left: Type,
        operator: BinaryOperator,
        right: Type,
    ) -> Option<source::ClassDefId> {
        let (left, right) =
            self.checker.types.object_class(left).zip(self.checker.types.object_class(right))?;
        let (program, hierarchy) = (self.checker.program, &mut self.checker.hierarchy);
        let inherited = hierarchy.find(left, operator.reflected).method();
        let mut classes =
            if hierarchy.has_subclasses(left) { hierarchy.descendants(right) } else { Vec::new() };
        classes.retain(|&class| class != left && hierarchy.is_subclass(class, left));
        classes.into_iter().find(|&class| {
            let Some(found @ (owner, method)) = hierarchy.find(class, operator.reflected).method() else {
                return false;
            };
            // These answer the same both ways.
            let is_symmetric = program.function(method).is_generated
                || program.is_library(program.classes[owner].span.module);
            // For arithmetic, only a method that the subclass overrides goes first.
            !is_symmetric && (operator.in_place.is_none() || inherited != Some(found))
        })
    }

    /// What an operator does when neither operand has answered. `whole` has their types before unions were split.
    pub fn without_method(
        &mut self,
        left: Expr,
        operator: (BinaryOperator, bool),
        right: Expr,
        (whole, was_asked): ((Type, Type), bool),
        span: Span,
    ) -> Expr {
        match !was_asked && [&left, &right].iter().any(|value| self.is_dynamic(value.widest_type())) {
            true => self.dynamic_operator(left, operator, right, span),
            false => self.refuse_operands(operator.0, (left.ty, right.ty), whole, was_asked, span),
        }
    }

    /// An error, or if a method was asked and has declined, what CPython raises.
    pub fn refuse_operands(
        &mut self,
        operator: BinaryOperator,
        members: (Type, Type),
        whole: (Type, Type),
        was_asked: bool,
        span: Span,
    ) -> Expr {
        if !was_asked {
            return self.report_operands(operator, members, whole, span);
        }
        let [left, right] = [members.0, members.1].map(|ty| {
            self.checker.class_of(ty).map_or("", |(class, _)| self.checker.program.class_name(class))
        });
        let message = match operator.in_place {
            Some(_) => format!("unsupported operand type(s) for {}: '{left}' and '{right}'", operator.symbol),
            None => {
                format!("'{}' not supported between instances of '{left}' and '{right}'", operator.symbol)
            }
        };
        self.raise_type_error(&message, span)
    }

    /// `members` are the parts of the operands' whole types that have no such operator.
    fn report_operands(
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
