//! Types: interned, so that equal types are equal handles.

use crate::{Attr, Context, ParametricDef, Printer, TypeView};
use std::num::NonZeroU32;

/// An interned type.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Type(NonZeroU32);

/// Whether an integer type says how to read its top bit. Most ops take signless integers.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Signedness {
    /// `i32`
    Signless,
    /// `si32`
    Signed,
    /// `ui32`
    Unsigned,
}

/// What a [`Type`] is.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum TypeKind {
    /// An integer of a width in bits.
    Integer(u32, Signedness),
    /// `f32`
    F32,
    /// `f64`
    F64,
    /// `index`, an integer as wide as an address.
    Index,
    /// `none`, which has one value and no size.
    None,
    /// `tuple<...>`, an unnamed aggregate.
    Tuple(Box<[Type]>),
    /// `(inputs) -> results`
    Function(Box<[Type]>, Box<[Type]>),
    /// A type that a dialect declares, with its parameters.
    Dialect(&'static ParametricDef, Box<[Option<Attr>]>),
    /// Any other type, kept as it was written.
    Opaque(Box<str>),
}

macro_rules! predefined_types {
    ($($id:literal $name:ident $doc:literal $kind:expr;)*) => {
        impl Type {
            $(#[doc = $doc] pub const $name: Type = Type(NonZeroU32::new($id).unwrap());)*
        }

        /// Every context interns these first, which makes their handles constants.
        pub(crate) fn predefined() -> Vec<TypeKind> {
            vec![$($kind),*]
        }
    };
}

predefined_types! {
    1 I1 "`i1`, a truth value." TypeKind::Integer(1, Signedness::Signless);
    2 I8 "`i8`" TypeKind::Integer(8, Signedness::Signless);
    3 I16 "`i16`" TypeKind::Integer(16, Signedness::Signless);
    4 I32 "`i32`" TypeKind::Integer(32, Signedness::Signless);
    5 I64 "`i64`" TypeKind::Integer(64, Signedness::Signless);
    6 F32 "`f32`" TypeKind::F32;
    7 F64 "`f64`" TypeKind::F64;
    8 INDEX "`index`" TypeKind::Index;
    9 NONE "`none`" TypeKind::None;
}

impl Type {
    /// Interns `kind`.
    pub fn new(cx: &Context, kind: TypeKind) -> Type {
        Type(cx.0.types.intern(kind))
    }

    /// The signless integer type of `width` bits.
    pub fn integer(cx: &Context, width: u32) -> Type {
        Type::new(cx, TypeKind::Integer(width, Signedness::Signless))
    }

    /// `tuple<elements>`
    pub fn tuple(cx: &Context, elements: &[Type]) -> Type {
        Type::new(cx, TypeKind::Tuple(elements.into()))
    }

    /// `(inputs) -> results`
    pub fn function(cx: &Context, inputs: &[Type], results: &[Type]) -> Type {
        Type::new(cx, TypeKind::Function(inputs.into(), results.into()))
    }

    /// What this type is.
    pub fn kind(self, cx: &Context) -> &TypeKind {
        cx.0.types.get(self.0)
    }

    /// The parameters of this type, if it is the dialect type `T`.
    pub fn view<T: TypeView>(self, cx: &Context) -> Option<T> {
        match self.kind(cx) {
            TypeKind::Dialect(def, parameters) if std::ptr::eq(*def, T::def()) => T::read(parameters, cx),
            _ => None,
        }
    }

    /// Whether this is the dialect type `T`.
    pub fn is<T: TypeView>(self, cx: &Context) -> bool {
        self.def(cx).is_some_and(|def| std::ptr::eq(def, T::def()))
    }

    /// The declaration of this type, if a dialect declares it.
    pub fn def(self, cx: &Context) -> Option<&'static ParametricDef> {
        match self.kind(cx) {
            TypeKind::Dialect(def, _) => Some(def),
            _ => None,
        }
    }

    /// This type as the interface `I`, if its declaration lists that.
    pub fn interface<I: ?Sized + 'static>(self, cx: &Context) -> Option<Box<I>> {
        let TypeKind::Dialect(def, parameters) = self.kind(cx) else { return None };
        def.interface(parameters, cx)
    }

    /// Whether this is one of the scalars that have a constant here, which need no look-up.
    #[doc(hidden)]
    pub fn is_predefined(self) -> bool {
        self.0 <= Type::NONE.0
    }

    /// The width in bits, if this is a signless integer or `index`.
    pub fn integer_width(self, cx: &Context) -> Option<u32> {
        match *self.kind(cx) {
            TypeKind::Integer(width, Signedness::Signless) => Some(width),
            TypeKind::Index => Some(64),
            _ => None,
        }
    }

    /// Whether this is `f32` or `f64`.
    pub fn is_float(self) -> bool {
        self == Type::F32 || self == Type::F64
    }

    /// The elements, if this is a tuple.
    pub fn as_tuple(self, cx: &Context) -> Option<&[Type]> {
        match self.kind(cx) {
            TypeKind::Tuple(elements) => Some(elements),
            _ => None,
        }
    }

    /// The inputs and results, if this is a function type.
    pub fn as_function(self, cx: &Context) -> Option<(&[Type], &[Type])> {
        match self.kind(cx) {
            TypeKind::Function(inputs, results) => Some((inputs, results)),
            _ => None,
        }
    }

    /// This type with `map` applied to each type directly inside it.
    pub fn map_children(self, cx: &Context, map: &mut dyn FnMut(Type) -> Type) -> Type {
        let mut map_all = |types: &[Type]| types.iter().map(|&ty| map(ty)).collect();
        let mapped = match self.kind(cx) {
            TypeKind::Tuple(elements) => TypeKind::Tuple(map_all(elements)),
            TypeKind::Function(inputs, results) => TypeKind::Function(map_all(inputs), map_all(results)),
            TypeKind::Dialect(def, parameters) => {
                TypeKind::Dialect(def, parameters.iter().map(|p| p.map(|p| p.map_types(cx, map))).collect())
            }
            _ => return self,
        };
        if &mapped == self.kind(cx) { self } else { Type::new(cx, mapped) }
    }

    /// Calls `visit` on each type directly inside this one.
    pub fn for_each_child(self, cx: &Context, visit: &mut dyn FnMut(Type)) {
        match self.kind(cx) {
            TypeKind::Tuple(elements) => elements.iter().copied().for_each(visit),
            TypeKind::Function(inputs, results) => inputs.iter().chain(results).copied().for_each(visit),
            TypeKind::Dialect(_, parameters) => {
                parameters.iter().flatten().for_each(|parameter| parameter.for_each_type(cx, visit));
            }
            _ => {}
        }
    }

    /// The type as text.
    pub fn display(self, cx: &Context) -> String {
        let mut printer = Printer::new(cx);
        printer.ty(self);
        printer.finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn predefined_types_are_what_interning_gives() {
        let cx = Context::new([]);
        assert_eq!(Type::integer(&cx, 1), Type::I1);
        assert_eq!(Type::integer(&cx, 64), Type::I64);
        assert_eq!(Type::new(&cx, TypeKind::None), Type::NONE);
        assert!(!Type::integer(&cx, 7).is_predefined());
    }
}
