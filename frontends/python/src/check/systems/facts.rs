//! What follows for a type from the parts that it holds.

use crate::check::Checker;
use crate::check::types::{Type, TypeKind};
use crate::resolve::tree::Representation;

/// A value of more scalars is copied from memory to memory, not moved through registers.
const MAX_SCALARS: u64 = 256;

#[derive(Clone, Copy)]
pub struct Facts {
    /// The collector may have to see it.
    pub is_managed: bool,
    /// Zero bytes are a value of it.
    pub has_zero: bool,
    /// Any bytes are, or C promises that they are.
    pub is_plain: bool,
    pub has_volatile: bool,
    pub contains_itself: bool,
    scalars: u64,
}

const NUMBER: Facts = Facts {
    is_managed: false,
    has_zero: true,
    is_plain: true,
    has_volatile: false,
    contains_itself: false,
    scalars: 1,
};
const REFERENCE: Facts = Facts { is_managed: true, has_zero: false, is_plain: false, ..NUMBER };
const EMPTY: Facts = Facts { scalars: 0, ..NUMBER };

impl Facts {
    /// As a value, it is the address of a copy on the heap.
    pub fn is_large(self) -> bool {
        self.scalars > MAX_SCALARS && self.has_zero
    }

    fn beside(self, other: Facts) -> Facts {
        Facts {
            is_managed: self.is_managed || other.is_managed,
            has_zero: self.has_zero && other.has_zero,
            is_plain: self.is_plain && other.is_plain,
            has_volatile: self.has_volatile || other.has_volatile,
            contains_itself: self.contains_itself || other.contains_itself,
            scalars: self.scalars.saturating_add(other.scalars),
        }
    }
}

impl Checker<'_> {
    pub fn facts(&mut self, ty: Type) -> Facts {
        if let Some(&known) = self.systems.facts.get(&ty) {
            return known;
        }
        self.systems.facts.insert(ty, Facts { contains_itself: true, ..NUMBER });
        let facts = self.find_facts(ty);
        self.systems.facts.insert(ty, facts);
        facts
    }

    fn find_facts(&mut self, ty: Type) -> Facts {
        let representation = self.value_class(ty).and_then(|class| class.representation.as_ref());
        match (self.types.kind(ty).clone(), representation) {
            (
                TypeKind::Error | TypeKind::Bool | TypeKind::Int | TypeKind::Float | TypeKind::Pointer(_),
                _,
            ) => NUMBER,
            (TypeKind::None, _) => Facts { is_plain: false, ..EMPTY },
            (TypeKind::Tuple(items), _) => self.facts_of_values(&items),
            (TypeKind::Union(members), _) => Facts {
                has_zero: self.facts_of_values(&members[..1]).has_zero,
                ..self.facts_of_values(&members)
            },
            (TypeKind::Value(_, arguments), Some(Representation::Array)) => {
                let (item, length) = (self.facts(arguments[0]), self.types.length(arguments[1]));
                Facts { scalars: item.scalars.saturating_mul(length.into()), ..item }
            }
            (_, Some(Representation::Struct { .. } | Representation::Union)) => {
                self.field_types(ty).into_iter().fold(EMPTY, |all, (_, field)| all.beside(self.facts(field)))
            }
            _ if let (held, true) = self.held_type(ty) => Facts { has_volatile: true, ..self.facts(held) },
            _ if self.types.sized_number(ty).is_some()
                || self.systems_arguments(ty, "CFunction").is_some() =>
            {
                NUMBER
            }
            _ => REFERENCE,
        }
    }

    fn facts_of_values(&mut self, types: &[Type]) -> Facts {
        types.iter().fold(Facts { is_plain: false, ..EMPTY }, |all, &ty| {
            let facts = self.facts(ty);
            let is_address = self.is_aggregate(ty) && facts.is_large();
            all.beside(if is_address {
                Facts { contains_itself: facts.contains_itself, ..REFERENCE }
            } else {
                facts
            })
        })
    }
}
