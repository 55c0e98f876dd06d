//! The systems layer: values that are not objects, their places in memory, and C.

mod facts;
mod flat;
mod foreign;
mod numbers;
mod obligations;
mod places;
mod records;

use rustc_hash::FxHashMap;

use self::facts::Facts;
pub use self::numbers::Number;
pub use self::obligations::Obligation;
pub use self::places::Place;
use super::Checker;
use super::relations::Promotion;
use super::tree::{Conversion, FunctionId};
use super::types::{Type, TypeKind};
use crate::resolve::tree::{Binding, ClassDef};

#[derive(Default)]
pub struct Systems<'p> {
    facts: FxHashMap<Type, Facts>,
    /// What must hold if the function is used, and can be told only when all are checked.
    obligations: Vec<(FunctionId, Obligation<'p>)>,
}

impl<'p> Checker<'p> {
    /// The class of a value that is not an object, unless it is a pointer or one of Python's own.
    pub fn value_class(&self, ty: Type) -> Option<&'p ClassDef> {
        self.types.value_class(ty)
    }

    pub fn is_aggregate(&self, ty: Type) -> bool {
        self.value_class(ty).is_some_and(ClassDef::is_aggregate)
    }

    pub fn is_flat(&self, ty: Type) -> bool {
        self.value_class(ty).is_some_and(ClassDef::is_flat)
    }

    /// The type arguments of `ty`, if it is the class that the module `terrace` calls `name`.
    pub fn systems_arguments(&self, ty: Type, name: &str) -> Option<Vec<Type>> {
        let TypeKind::Value(class, arguments) = self.types.kind(ty) else { return None };
        (self.program.systems_name(name) == Some(Binding::Class(*class))).then(|| arguments.to_vec())
    }

    pub fn pointer_to(&mut self, ty: Type) -> Type {
        self.types.intern(TypeKind::Pointer(ty))
    }

    /// The type of the value in a place of `ty`, and whether the place is volatile.
    pub fn held_type(&self, ty: Type) -> (Type, bool) {
        self.systems_arguments(ty, "Volatile").map_or((ty, false), |inner| (self.held_type(inner[0]).0, true))
    }

    pub fn systems_widening(&mut self, from: Type, to: Type, promotion: Promotion) -> Option<Conversion> {
        match (self.types.kind(from), self.types.kind(to)) {
            (&TypeKind::Pointer(item), &TypeKind::Pointer(wanted)) => {
                (wanted == Type::NONE || self.held_type(wanted) == (item, true)).then_some(Conversion::Cast)
            }
            (&TypeKind::Function(function), _) => self.callback(function, to),
            _ if self.is_flat(from) => self.flat_upcast(from, to),
            _ => self.number_conversion(from, to).filter(|_| promotion == Promotion::Allowed),
        }
    }
}
