//! What a declaration can ask of the type of an operand or a result. A dialect's type is a constraint too.

use crate::{Context, Type, TypeKind};
use std::marker::PhantomData;

/// A set of types.
pub trait Constraint {
    /// The set in words, to follow "must be".
    const DESCRIPTION: &'static str;

    /// Whether `ty` is in the set.
    fn accepts(ty: Type, cx: &Context) -> bool;

    /// The only type of the set, if it has just one. A syntax need not spell such a result's type.
    fn only(_: &Context) -> Option<Type> {
        None
    }
}

macro_rules! constraints {
    ($($name:ident, $description:literal, |$ty:pat_param, $cx:pat_param| $accepts:expr $(, $only:expr)?;)*) => {$(
        #[doc = concat!("Accepts ", $description, ".")]
        pub struct $name;

        impl Constraint for $name {
            const DESCRIPTION: &'static str = $description;

            fn accepts($ty: Type, $cx: &Context) -> bool {
                $accepts
            }

            $(fn only(_: &Context) -> Option<Type> { Some($only) })?
        }
    )*};
}

constraints! {
    Any, "any type", |_, _| true;
    I1, "i1", |ty, _| ty == Type::I1, Type::I1;
    I32, "i32", |ty, _| ty == Type::I32, Type::I32;
    I64, "i64", |ty, _| ty == Type::I64, Type::I64;
    F64, "f64", |ty, _| ty == Type::F64, Type::F64;
    Index, "index", |ty, _| ty == Type::INDEX, Type::INDEX;
    Integer, "a signless integer", |ty, cx| ty == Type::I64 || ty.integer_width(cx).is_some();
    Float, "a float", |ty, _| ty.is_float();
}

/// Accepts what `C` does, and the types that are only kept as text, such as vectors, tensors and `f16`.
/// MLIR's own ops work on those, so their declarations here must let them through.
pub struct OrOpaque<C>(PhantomData<C>);

impl<C: Constraint> Constraint for OrOpaque<C> {
    const DESCRIPTION: &'static str = C::DESCRIPTION;

    fn accepts(ty: Type, cx: &Context) -> bool {
        C::accepts(ty, cx) || matches!(ty.kind(cx), TypeKind::Opaque(_))
    }
}
