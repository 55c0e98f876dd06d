//! Sized integers and `f32`: where they convert, and what type an operator works in.

use crate::check::Checker;
use crate::check::body::BodyChecker;
use crate::check::tree::{Conversion, Expr, ExprKind};
use crate::check::types::{Type, Types};
use crate::error::Error;
use crate::resolve::operators::BinaryOperator;

#[derive(Clone, Copy, PartialEq)]
pub enum Number {
    Signed(u32),
    Unsigned(u32),
    Float(u32),
}

impl Number {
    fn range(self) -> Option<(i128, i128)> {
        match self {
            Number::Signed(bits) => Some((-1 << (bits - 1), (1 << (bits - 1)) - 1)),
            Number::Unsigned(bits) => Some((0, (1 << bits) - 1)),
            Number::Float(_) => None,
        }
    }

    fn is_float(self) -> bool {
        matches!(self, Number::Float(_))
    }

    /// Whether it has all the integers from `least` to `most`.
    fn holds(self, (least, most): (i128, i128)) -> bool {
        self.range().is_some_and(|own| own.0 <= least && most <= own.1)
    }
}

impl Types<'_> {
    /// What one of the numbers of the module `terrace` is.
    pub fn sized_number(&self, ty: Type) -> Option<Number> {
        let class = self.value_class(ty).filter(|class| self.program.is_library(class.span.module))?;
        let bits = class.name[1..].parse().ok()?;
        Some(match &class.name[..1] {
            "i" => Number::Signed(bits),
            "u" => Number::Unsigned(bits),
            _ => Number::Float(bits),
        })
    }

    pub fn number(&self, ty: Type) -> Option<Number> {
        match ty {
            Type::BOOL => Some(Number::Unsigned(1)),
            Type::INT => Some(Number::Signed(64)),
            Type::FLOAT => Some(Number::Float(64)),
            _ => self.sized_number(ty),
        }
    }
}

impl Checker<'_> {
    /// An integer becomes any kind of number, and is checked to fit. A float becomes any float.
    pub(super) fn number_conversion(&mut self, from: Type, to: Type) -> Option<Conversion> {
        let (source, target) = self.types.number(from).zip(self.types.number(to))?;
        let is_allowed = to != Type::BOOL && (target.is_float() || !source.is_float());
        is_allowed.then(|| self.conversion_by("_converted", from, to))
    }

    fn conversion_by(&mut self, function: &str, from: Type, to: Type) -> Conversion {
        let function = self.instance(self.program.systems_function(function), &[from, to]);
        Conversion::Through { function, then: Box::new(Conversion::Identity) }
    }
}

fn is_literal(value: &Expr) -> bool {
    matches!((&value.kind, value.ty), (ExprKind::Int(_), Type::INT) | (ExprKind::Float(_), Type::FLOAT))
}

impl BodyChecker<'_, '_> {
    /// A literal as the sized number `ty`, if it is such a literal and that is such a type.
    pub fn sized_literal(&mut self, value: &Expr, ty: Type) -> Option<Expr> {
        let number = self.checker.types.sized_number(ty).filter(|_| is_literal(value))?;
        Some(match value.kind {
            ExprKind::Int(whole) if number.is_float() => {
                Expr::new(ExprKind::Float(whole as f64), ty, value.span)
            }
            ExprKind::Int(whole) if !number.holds((whole.into(), whole.into())) => {
                let name = self.display(ty);
                let error = Error::new(value.span, format!("{whole} does not fit in `{name}`"));
                self.report(error.with_help(format!("`{name}({whole})` wraps it")))
            }
            ExprKind::Float(_) if !number.is_float() => return None,
            _ => Expr { ty, ..value.clone() },
        })
    }

    /// Gives two numbers one type, if either is sized.
    pub fn aligned_operands(
        &mut self,
        left: Expr,
        operator: BinaryOperator,
        right: Expr,
        is_in_place: bool,
    ) -> (Expr, Expr) {
        let types = &self.checker.types;
        let (is_sized, is_comparison) =
            ([left.ty, right.ty].map(|ty| types.sized_number(ty).is_some()), operator.in_place.is_none());
        let Some((one, other)) =
            types.number(left.ty).zip(types.number(right.ty)).filter(|_| is_sized != [false; 2])
        else {
            return (left, right);
        };
        let has_float = one.is_float() || other.is_float();
        if matches!(operator.symbol, "<<" | ">>" | "**") && !has_float {
            return (left, self.wrapped(right, Type::INT));
        }
        let suits = |literal: &Expr, sized: Number| match literal.kind {
            _ if !is_literal(literal) => false,
            ExprKind::Int(whole) => {
                !is_comparison || sized.is_float() || sized.holds((whole.into(), whole.into()))
            }
            _ => sized.is_float(),
        };
        let includes = |wide: Number, narrow: Number| narrow.range().is_some_and(|range| wide.holds(range));
        let ty = match () {
            _ if left.ty == right.ty => return (left, right),
            _ if suits(&right, one) || is_in_place && is_sized[0] && (one.is_float() || !has_float) => {
                left.ty
            }
            _ if suits(&left, other) => right.ty,
            _ if has_float && (is_comparison || [left.ty, right.ty].contains(&Type::FLOAT)) => Type::FLOAT,
            _ if has_float => {
                if one.is_float() {
                    left.ty
                } else {
                    right.ty
                }
            }
            _ if is_sized[0] && includes(one, other) => left.ty,
            _ if is_sized[1] && includes(other, one) => right.ty,
            _ if ![one, other].contains(&Number::Unsigned(64)) => Type::INT,
            _ if is_comparison => return self.ordered_against_unsigned(left, right),
            _ if one == Number::Unsigned(64) => left.ty,
            _ => right.ty,
        };
        (self.wrapped(left, ty), self.wrapped(right, ty))
    }

    /// Two integers that compare as a `u64` and a signed number do.
    fn ordered_against_unsigned(&mut self, left: Expr, right: Expr) -> (Expr, Expr) {
        let (zero, span, mut setup) = (Expr::int(0, left.span), left.span, Vec::new());
        if self.checker.types.number(left.ty) == Some(Number::Unsigned(64)) {
            return (self.call_special(left, "_order_", vec![right], span), zero);
        }
        let left = self.hold(left, &mut setup);
        (zero, self.call_special(right, "_order_", vec![left], span).after(setup))
    }

    fn wrapped(&mut self, value: Expr, ty: Type) -> Expr {
        if value.ty == ty {
            return value;
        }
        let function = if self.checker.types.sized_number(ty).is_some() { "_wrapped" } else { "_converted" };
        self.sized_literal(&value, ty).unwrap_or_else(|| {
            let conversion = self.checker.conversion_by(function, value.ty, ty);
            value.converted(conversion, ty)
        })
    }
}
