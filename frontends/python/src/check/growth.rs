//! How an inferred type grows to take more: empty containers get items, and unrelated values make a record.

use super::Checker;
use super::types::{Type, TypeKind};

/// A learnt type that nests deeper holds `Any`, which ends the growth of a dictionary that is put in itself.
const MAX_LEARNT_DEPTH: u32 = 6;

/// The kinds of value that programs seldom mix on purpose.
#[derive(PartialEq)]
enum Family {
    Number,
    Text,
    Callable,
    Container(crate::resolve::tree::ClassDefId),
    Other,
}

impl Checker<'_> {
    /// Whether it holds the type of an empty container that nothing gave another.
    pub fn is_untyped(&self, ty: Type) -> bool {
        let kind = self.types.kind(ty);
        let is_object = matches!(kind, TypeKind::Object(..));
        (is_object || matches!(kind, TypeKind::Tuple(_) | TypeKind::Union(_)))
            && !self.types.recursive.contains_key(&ty)
            && kind.parts().into_iter().any(|part| is_object && part == Type::NEVER || self.is_untyped(part))
    }

    /// `ty` with `Any` for the items of its empty containers.
    pub fn with_any_items(&mut self, ty: Type) -> Type {
        if !self.is_untyped(ty) {
            return if ty == Type::NEVER { Type::ANY } else { ty };
        }
        let parts = self.types.kind(ty).parts().into_iter().map(|part| self.with_any_items(part)).collect();
        self.with_parts(ty, parts)
    }

    /// An object, tuple or union like `ty`.
    pub fn with_parts(&mut self, ty: Type, parts: Vec<Type>) -> Type {
        match *self.types.kind(ty) {
            TypeKind::Object(class, _) => self.class_type(class, &parts),
            TypeKind::Tuple(_) => self.types.tuple(parts),
            _ => self.union(parts),
        }
    }

    /// The parts of two objects of one generic class, or of two tuples of one length.
    pub fn paired_parts(&self, one: Type, other: Type) -> Option<Vec<(Type, Type)>> {
        let are_alike = match (self.types.kind(one), self.types.kind(other)) {
            (TypeKind::Object(class, _), TypeKind::Object(another, _)) => class == another,
            (TypeKind::Tuple(items), TypeKind::Tuple(others)) => items.len() == others.len(),
            _ => false,
        };
        let parts = || self.types.kind(one).parts().into_iter().zip(self.types.kind(other).parts());
        (are_alike && !self.types.recursive.contains_key(&one)).then(|| parts().collect())
    }

    /// Whether what makes a value of `from` could make one of `to` instead, without converting anything.
    pub fn can_grow(&mut self, from: Type, to: Type) -> bool {
        let targets = self.types.members(to);
        self.types.members(from).into_iter().all(|member| {
            self.widening(member, to, super::relations::Promotion::Forbidden).is_some()
                || targets.iter().any(|&target| {
                    let own = self
                        .types
                        .object_class(target)
                        .map_or(member, |class| self.ancestor_type(member, class));
                    self.paired_parts(own, target)
                        .is_some_and(|parts| parts.into_iter().all(|(from, to)| self.can_grow(from, to)))
                })
        })
    }

    /// Their union, without the containers that can grow into others of it.
    pub fn merged(&mut self, one: Type, other: Type) -> Type {
        let union = self.union([one, other]);
        if self.types.recursive.contains_key(&union) {
            return union;
        }
        let mut members = self.types.members(union);
        for index in (0..members.len()).rev() {
            let member = members[index];
            let absorbs = |&other: &Type| {
                other != member && self.types.object_class(other).is_some() && self.can_grow(member, other)
            };
            if members.iter().any(absorbs) {
                members.remove(index);
            } else if let Some(items) =
                self.types.tuple_items(member).filter(|_| !self.types.recursive.contains_key(&member))
            {
                let items: Vec<Type> = items.iter().map(|&item| self.merged(item, item)).collect();
                members[index] = self.types.tuple(items);
            } else if self.is_untyped(member) {
                let parts =
                    self.types.kind(member).parts().into_iter().map(|part| self.merged(part, part)).collect();
                members[index] = self.with_parts(member, parts);
            }
        }
        self.union(members)
    }

    /// A type that takes what either does. Two types of list make one, since both lessons are about one list.
    pub fn fused(&mut self, one: Type, other: Type) -> Type {
        let Some(parts) = self.paired_parts(one, other).filter(|_| one != other) else {
            return self.merged(one, other);
        };
        let parts: Vec<Type> = parts.into_iter().map(|(one, other)| self.fused(one, other)).collect();
        match self.types.object_class(one) {
            Some(class) => {
                let parts: Vec<Type> = parts.into_iter().map(|part| self.common_type([part])).collect();
                self.inferred_container(class, &parts)
            }
            None => self.types.tuple(parts),
        }
    }

    /// `ty` with room for a `float` wherever it has an `int`.
    pub fn with_floats(&mut self, ty: Type) -> Type {
        match self.types.kind(ty).clone() {
            TypeKind::Int => self.union([ty, Type::FLOAT]),
            TypeKind::Object(class, item)
                if class == self.known.list && !self.types.recursive.contains_key(&ty) =>
            {
                let item = self.with_floats(item[0]);
                self.class_type(class, &[item])
            }
            _ => ty,
        }
    }

    fn family(&self, ty: Type) -> Family {
        match *self.types.kind(ty) {
            TypeKind::Bool | TypeKind::Int | TypeKind::Float => Family::Number,
            TypeKind::Str => Family::Text,
            TypeKind::Tuple(_) => Family::Container(self.known.tuple),
            TypeKind::Function(_) | TypeKind::Closure(_) | TypeKind::Bound(..) => Family::Callable,
            TypeKind::Class(_) | TypeKind::ClassName(..) => Family::Callable,
            TypeKind::Interface(class, _) if class == self.known.callable => Family::Callable,
            TypeKind::Object(class, _) => {
                [self.known.list, self.known.dict, self.known.set, self.known.tuple]
                    .into_iter()
                    .find(|&container| self.hierarchy.is_subclass(class, container))
                    .map_or(Family::Other, Family::Container)
            }
            _ => Family::Other,
        }
    }

    /// Whether it is a union of unrelated kinds of value, such as numbers and strings.
    pub fn is_mixed(&self, ty: Type) -> bool {
        let members = self.types.members(ty).into_iter().filter(|&member| member != Type::NONE);
        let mut families = members.map(|member| self.family(member));
        families.next().is_some_and(|first| families.any(|family| family != first))
    }

    pub fn holds_a_mixture(&self, ty: Type) -> bool {
        self.is_mixed(ty)
            || !self.types.recursive.contains_key(&ty)
                && !matches!(self.types.kind(ty), TypeKind::Closure(_))
                && self.types.kind(ty).parts().into_iter().any(|part| self.holds_a_mixture(part))
    }

    /// An object of a generic class for which nothing is stated. A dictionary of unrelated values is a record, whose
    /// keys tell their types, so it holds `Any`.
    pub fn inferred_container(
        &mut self,
        class: crate::resolve::tree::ClassDefId,
        arguments: &[Type],
    ) -> Type {
        let mut arguments = arguments.to_vec();
        if let [_, .., last] = &mut arguments[..]
            && self.hierarchy.is_subclass(class, self.known.dict)
            && (self.is_mixed(*last) && !self.types.recursive.contains_key(last)
                || self.types.depth(*last) > MAX_LEARNT_DEPTH)
        {
            *last = Type::ANY;
        }
        self.class_type(class, &arguments)
    }
}
