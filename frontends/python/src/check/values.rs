//! What any kind of expression may do with a checked value: hold it, convert it, or take its union apart.

use super::body::BodyChecker;
use super::relations::Promotion;
use super::tree::{Expr, ExprKind, Statement, TemporaryId};
use super::types::Type;
use crate::ids::Id;

impl BodyChecker<'_, '_> {
    pub fn new_temporary(&mut self) -> TemporaryId {
        self.pass.temporaries += 1;
        TemporaryId::from_index(self.pass.temporaries - 1)
    }

    /// Evaluates `value` now, and returns an expression for the result that may be used many times.
    pub fn hold(&mut self, value: Expr, statements: &mut Vec<Statement>) -> Expr {
        let (ty, span) = (value.ty, value.span);
        match value.kind {
            ExprKind::None
            | ExprKind::Bool(_)
            | ExprKind::Int(_)
            | ExprKind::Float(_)
            | ExprKind::Str(_)
            | ExprKind::Parameter(_)
            | ExprKind::Temporary(_) => value,
            ExprKind::Assume { value, conversion, fault, is_fresh } => {
                let value = Box::new(self.hold(*value, statements));
                Expr::new(ExprKind::Assume { value, conversion, fault, is_fresh }, ty, span)
            }
            _ => {
                let temporary = self.new_temporary();
                self.pass.held_locals.extend(self.local_behind(&value).map(|local| (temporary, local)));
                statements.push(Statement::Let(temporary, value));
                Expr::new(ExprKind::Temporary(temporary), ty, span)
            }
        }
    }

    /// Converts a value to `ty`, or gives it back. Its declared type is used if that will do.
    pub fn try_coerce(&mut self, value: Expr, ty: Type, promotion: Promotion) -> Result<Expr, Expr> {
        if let Some(literal) =
            (promotion == Promotion::Allowed).then(|| self.sized_literal(&value, ty)).flatten()
        {
            return Ok(literal);
        }
        if let Some(conversion) = self.checker.widening(value.widest_type(), ty, promotion) {
            return Ok(value.widest().converted(conversion, ty));
        }
        match self.checker.widening(value.ty, ty, promotion) {
            Some(conversion) => Ok(value.converted(conversion, ty)),
            None if promotion == Promotion::Allowed
                && ty != Type::NEVER
                && self.is_dynamic(value.widest_type()) =>
            {
                Ok(self.dynamic_conversion(value, ty))
            }
            None => Err(value),
        }
    }

    /// Converts a value to `ty`, or reports that `what` must have that type.
    pub fn coerce(&mut self, value: Expr, ty: Type, what: impl FnOnce(&Self) -> String) -> Expr {
        self.try_coerce(value, ty, Promotion::Allowed).unwrap_or_else(|value| {
            // Programs start a search from an infinity, and count on its being replaced.
            if self.checker.types.members(value.ty) == [Type::INT, Type::FLOAT]
                && self.checker.types.members(ty).contains(&Type::INT)
            {
                let (span, number) = (value.span, value);
                let number = self.call_builtin("_expect_int", vec![number], span);
                return self.narrowed(number, ty);
            }
            let what = what(self);
            let error = self.checker.mismatch(value.span, &what, ty, value.ty);
            self.report(error)
        })
    }

    /// A value, seen as a type that it is known to have.
    pub fn narrowed(&mut self, value: Expr, ty: Type) -> Expr {
        let conversion = self.checker.narrowing(value.ty, ty);
        value.converted(conversion, ty)
    }

    /// `then if condition else otherwise`, whatever their types.
    pub fn either(&mut self, condition: Expr, then: Expr, otherwise: Expr) -> Expr {
        let ty = self.checker.union([then.ty, otherwise.ty]);
        let (then, otherwise) = (self.narrowed(then, ty), self.narrowed(otherwise, ty));
        condition.choose(then, otherwise, ty)
    }

    /// Applies `each` to the value as whichever member of its union it is at run time.
    pub fn by_member(&mut self, value: Expr, each: &mut dyn FnMut(&mut Self, Expr) -> Expr) -> Expr {
        if value.is_error() || value.ty == Type::NEVER {
            return value;
        }
        if !self.checker.types.is_union(value.ty) {
            return each(self, value);
        }
        let mut setup = Vec::new();
        let union = self.hold(value, &mut setup);
        let members = self.checker.types.members(union.ty);
        let unwrap =
            |index: usize| union.clone().converted(super::tree::Conversion::Unwrap(index), members[index]);
        let results: Vec<Expr> = (0..members.len()).map(|index| each(self, unwrap(index))).collect();
        let ty = self.checker.union(results.iter().map(|result| result.ty));
        let results: Vec<Expr> = results.into_iter().map(|result| self.narrowed(result, ty)).collect();
        let mut cases = results.into_iter().enumerate().rev();
        let last = cases.next().map_or(Expr::unreachable(union.span), |(_, last)| last);
        let chain = cases.fold(last, |rest, (index, result)| {
            let test = Expr::new(
                ExprKind::IsVariant { union: Box::new(union.clone()), index },
                Type::BOOL,
                union.span,
            );
            test.choose(result, rest, ty)
        });
        chain.after(setup)
    }
}
