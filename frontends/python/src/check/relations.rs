//! How types relate: unions, and the conversions that widen or narrow a value.

use super::Checker;
use super::tree::Conversion;
use super::types::{Type, TypeKind};

/// Whether a conversion may change a number's type: `bool` to `int`, or either to `float`. That shows
/// when the number is printed, so it is allowed only where the program declares the wider type.
#[derive(Clone, Copy, PartialEq)]
pub enum Promotion {
    Allowed,
    Forbidden,
}

impl Checker<'_> {
    pub fn union(&mut self, types: impl IntoIterator<Item = Type>) -> Type {
        let mut flat: Vec<Type> = types.into_iter().flat_map(|ty| self.types.members(ty)).collect();
        flat.sort_unstable();
        flat.dedup();
        let mut members: Vec<Type> = Vec::new();
        for &member in &flat {
            if flat.iter().any(|&other| other != member && self.is_subclass(member, other)) {
                continue;
            }
            let items = self.types.tuple_items(member);
            let twin = items.as_ref().and_then(|items| {
                let same_length =
                    |other| self.types.tuple_items(other).filter(|other| other.len() == items.len());
                members.iter().enumerate().find_map(|(index, &other)| Some((index, same_length(other)?)))
            });
            match items.zip(twin) {
                Some((items, (index, others))) => {
                    let merged: Vec<Type> = items
                        .iter()
                        .zip(others.iter())
                        .map(|(&one, &other)| self.union([one, other]))
                        .collect();
                    members[index] = self.types.tuple(merged);
                }
                None => members.push(member),
            }
        }
        members.sort_unstable();
        match members[..] {
            [] => Type::NEVER,
            [only] => only,
            _ => self.types.intern(TypeKind::Union(members.into())),
        }
    }

    /// The item type for a list of these: their union, but with the nearest common base of its classes.
    pub fn common_type(&mut self, types: impl IntoIterator<Item = Type>) -> Type {
        let union = self.union(types);
        let classes: Vec<_> =
            self.types.members(union).into_iter().filter_map(|each| self.types.object_class(each)).collect();
        let [first, _, ..] = classes[..] else { return union };
        let is_common = |&base: &_| {
            base != self.known.object
                && self.program.classes[base].type_parameters.is_empty()
                && classes.iter().all(|&each| self.hierarchy.is_subclass(each, base))
        };
        match self.hierarchy.order(first).iter().copied().find(is_common) {
            Some(base) => {
                let base = self.class_type(base, &[]);
                self.union([union, base])
            }
            None => union,
        }
    }

    /// Whether both are objects, and `class` inherits from `base`. Generic classes are invariant.
    fn is_subclass(&self, class: Type, base: Type) -> bool {
        match (self.types.kind(class), self.types.kind(base)) {
            (TypeKind::Object(class, _), TypeKind::Object(base, arguments)) => {
                arguments.is_empty() && self.hierarchy.is_subclass(*class, *base)
            }
            _ => false,
        }
    }

    /// How every value of `from` becomes one of `to`, if it can.
    pub fn widening(&self, from: Type, to: Type, promotion: Promotion) -> Option<Conversion> {
        if from == to || from == Type::ERROR || to == Type::ERROR {
            return Some(Conversion::Identity);
        }
        match (self.types.kind(from), self.types.kind(to), promotion) {
            (TypeKind::Never, ..) => Some(Conversion::Impossible),
            (TypeKind::Union(members), ..) => members
                .iter()
                .map(|&member| self.widening(member, to, promotion))
                .collect::<Option<_>>()
                .map(Conversion::Cases),
            (_, TypeKind::Union(members), _) => {
                let (index, inner) = self.receiving_member(from, members, promotion)?;
                Some(Conversion::Wrap { index, inner: Box::new(inner) })
            }
            (TypeKind::Bool, TypeKind::Int, Promotion::Allowed) => Some(Conversion::BoolToInt),
            (TypeKind::Bool, TypeKind::Float, Promotion::Allowed) => Some(Conversion::BoolToFloat),
            (TypeKind::Int, TypeKind::Float, Promotion::Allowed) => Some(Conversion::IntToFloat),
            (TypeKind::Tuple(items), TypeKind::Tuple(targets), _) if items.len() == targets.len() => {
                let items =
                    items.iter().zip(targets.iter()).map(|(&item, &to)| self.widening(item, to, promotion));
                items.collect::<Option<_>>().map(Conversion::Tuple)
            }
            _ => self.is_subclass(from, to).then_some(Conversion::Upcast),
        }
    }

    /// The member of a union that takes a value of `from`, which is not a union itself.
    fn receiving_member(
        &self,
        from: Type,
        members: &[Type],
        promotion: Promotion,
    ) -> Option<(usize, Conversion)> {
        if let Ok(index) = members.binary_search(&from) {
            return Some((index, Conversion::Identity));
        }
        members
            .iter()
            .enumerate()
            .find_map(|(index, &member)| Some((index, self.widening(from, member, promotion)?)))
    }

    /// The members of `declared` that can hold a value of `from` once it is stored.
    pub fn members_receiving(&mut self, from: Type, declared: Type) -> Type {
        if from == Type::ERROR || declared == Type::ERROR {
            return declared;
        }
        let members = self.types.members(declared);
        let receiving =
            |each| self.receiving_member(each, &members, Promotion::Allowed).map(|(index, _)| members[index]);
        let receiving: Option<Vec<Type>> = self.types.members(from).into_iter().map(receiving).collect();
        receiving.map_or(declared, |receiving| self.union(receiving))
    }

    /// What is known of a value of `from` once it is stored as `stored`. Only a tuple forgets something,
    /// since its items are converted. Members that do not fit are dropped.
    pub fn as_stored(&mut self, from: Type, stored: Type) -> Type {
        if from == stored || from == Type::ERROR {
            return from;
        }
        let members = self.types.members(stored);
        let kept = self.types.members(from).into_iter().filter_map(|each| {
            let (index, _) = self.receiving_member(each, &members, Promotion::Forbidden)?;
            Some(if self.types.tuple_items(each).is_some() { members[index] } else { each })
        });
        let kept: Vec<Type> = kept.collect();
        self.union(kept)
    }

    /// How a value of `from` that is known to be of `to` as well becomes one.
    pub fn narrowing(&self, from: Type, to: Type) -> Conversion {
        if let Some(conversion) = self.widening(from, to, Promotion::Forbidden) {
            return conversion;
        }
        match (self.types.kind(from), self.types.kind(to)) {
            (TypeKind::Union(members), _) => {
                Conversion::Cases(members.iter().map(|&each| self.narrowing(each, to)).collect())
            }
            (_, TypeKind::Union(members)) => {
                let possible: Vec<usize> = (0..members.len())
                    .filter(|&index| self.can_be_one_object(from, members[index]))
                    .collect();
                if possible.is_empty() { Conversion::Impossible } else { Conversion::WrapByClass(possible) }
            }
            _ if self.can_be_one_object(from, to) => Conversion::Downcast,
            _ => Conversion::Impossible,
        }
    }

    /// Whether some object is an instance of both types.
    pub fn can_be_one_object(&self, first: Type, second: Type) -> bool {
        match (self.types.object_class(first), self.types.object_class(second)) {
            (Some(one), Some(other)) if one == other => first == second,
            (Some(one), Some(other)) => !self.hierarchy.common_subclasses(one, other).is_empty(),
            _ => false,
        }
    }
}
