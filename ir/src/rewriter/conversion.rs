//! What a pattern can ask of the type conversion that it is part of.

use super::{Rewrite, Rewriter};
use crate::{Body, Few, Op, Type, Value, builtin};
use smallvec::SmallVec;

/// The type conversion that a rewriter is part of.
#[doc(hidden)]
pub trait TypeMap {
    /// What `ty` becomes.
    fn convert(&self, ty: Type) -> Type;

    /// The types of the values that one of type `ty` becomes.
    fn parts(&self, ty: Type) -> Vec<Type>;
}

impl Rewriter<'_> {
    /// Runs `edit` with a rewriter on the same body that converts types by `types`.
    #[doc(hidden)]
    pub fn converting<T>(&mut self, types: &dyn TypeMap, edit: impl FnOnce(&mut Rewriter) -> T) -> T {
        let (module, function, types) = (self.module, self.function, Some(types));
        let mut inner = Rewriter { module, function, types, ..Rewriter::new(self.body) };
        let result = edit(&mut inner);
        self.declarations.append(&mut inner.declarations);
        result
    }

    /// What `ty` becomes in the running conversion.
    pub fn converted_type(&self, ty: Type) -> Type {
        self.types.map_or(ty, |types| types.convert(ty))
    }

    /// `value` with the type that it will have after the running conversion.
    pub fn converted(&mut self, value: Value) -> Value {
        let ty = self.converted_type(value.ty(self));
        if ty == value.ty(self) {
            return value;
        }
        match value.defined_by::<builtin::UnrealizedConversionCast>(self).map(|cast| cast.inputs(self)) {
            Some(&[input]) if input.ty(self) == ty => input,
            _ => self.cast(value, ty),
        }
    }

    /// Each of `values` as [`Rewriter::converted`] gives it.
    pub fn all_converted(&mut self, values: impl Fn(&Body) -> &[Value]) -> Few<Value> {
        let values: SmallVec<[Value; 4]> = values(self).into();
        values.into_iter().map(|value| self.converted(value)).collect()
    }

    /// The values that `value` becomes, where the running conversion splits its type into `N`.
    #[track_caller]
    pub fn parts<const N: usize>(&mut self, value: Value) -> [Value; N] {
        let ty = value.ty(self);
        let parts = self.all_parts(value).try_into();
        parts.unwrap_or_else(|_| panic!("{} is not split into {N} parts", ty.display(self)))
    }

    /// The values that `value` becomes in the running conversion, however many they are.
    pub fn all_parts(&mut self, value: Value) -> Vec<Value> {
        match self.types.map(|types| types.parts(value.ty(self))) {
            Some(types) if types.len() != 1 => {
                builtin::unrealized_conversion_cast(self, &[value], &types).results(self).collect()
            }
            _ => vec![self.converted(value)],
        }
    }

    /// The value of the unconverted type `ty` that `parts` make up. A part may itself be unconverted.
    pub fn join(&mut self, parts: &[Value], ty: Type) -> Value {
        match *parts {
            [only] if only.ty(self) == ty => only,
            _ => {
                let parts: Vec<Value> = parts.iter().flat_map(|&part| self.all_parts(part)).collect();
                builtin::unrealized_conversion_cast(self, &parts, &[ty]).result(self, 0)
            }
        }
    }

    /// Replaces the one result of `op`, whose type is split, by `parts`, and erases it.
    #[track_caller]
    pub fn replace_with_parts(&mut self, op: impl Into<Op>, parts: &[Value]) -> Rewrite {
        let op = op.into();
        let ty = op.result(self, 0).ty(self);
        let whole = self.detour(|b| b.before(op).join(parts, ty));
        self.replace(op, &[whole])
    }

    pub(super) fn cast(&mut self, value: Value, ty: Type) -> Value {
        builtin::unrealized_conversion_cast(self, &[value], &[ty]).result(self, 0)
    }
}
