//! How types relate: unions, and the conversions that widen or narrow a value.

use super::Checker;
use super::tree::{Conversion, SlotId};
use super::types::{Type, TypeKind};

/// Whether a conversion may change what a value is: `bool` to `int`, either to `float`, or a named tuple to a
/// plain one. That shows when it is printed, so it is allowed only where the program declares the wider type.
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
        // `None` stays apart, so that a zeroed optional is one whatever it holds.
        if flat.contains(&Type::ANY) {
            flat.retain(|ty| [Type::ERROR, Type::NONE, Type::NOT_IMPLEMENTED, Type::ANY].contains(ty));
        }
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

    /// `ty` without one of its members.
    pub fn without(&mut self, ty: Type, member: Type) -> Type {
        let members = self.types.members(ty);
        self.union(members.into_iter().filter(|&each| each != member))
    }

    /// The item type for a list of these: their union, but with the nearest common base of its classes.
    pub fn common_type(&mut self, types: impl IntoIterator<Item = Type>) -> Type {
        let union = self.union(types);
        let union = self.decayed(union);
        let members = self.types.members(union);
        let objects: Vec<Type> =
            members.iter().copied().filter(|&each| self.types.object_class(each).is_some()).collect();
        let classes: Vec<Type> = members.iter().filter_map(|&each| self.class_held(each)).collect();
        let (base, base_class) =
            (self.common_base(&objects), self.common_base(&classes).map(|base| self.type_of(base)));
        self.union([union].into_iter().chain(base).chain(base_class))
    }

    fn class_held(&self, ty: Type) -> Option<Type> {
        if let TypeKind::Class(instance) = *self.types.kind(ty) { Some(instance) } else { None }
    }

    fn common_base(&mut self, objects: &[Type]) -> Option<Type> {
        let [first, _, ..] = *objects else { return None };
        for &base in self.hierarchy.order(self.types.object_class(first)?) {
            // What the library's helper bases have is never what a program goes on to use.
            let is_telling =
                !self.is_library_class(base) || self.hierarchy.is_subclass(base, self.known.exception);
            let ty = self.ancestor_type(first, base);
            if is_telling && objects.iter().all(|&each| each == ty || self.is_subclass(each, ty)) {
                return Some(ty);
            }
        }
        None
    }

    /// The type to keep a value in, where others of its kind may take its place: a function has its signature.
    pub fn decayed(&mut self, ty: Type) -> Type {
        let members = self.types.members(ty);
        let decay = |member| match self.types.kind(member).clone() {
            TypeKind::Tuple(items) if !self.types.recursive.contains_key(&member) => {
                let items: Vec<Type> = items.iter().map(|&item| self.decayed(item)).collect();
                self.types.tuple(items)
            }
            TypeKind::ClassName(class, _)
                if !self.is_library_class(class)
                    || self.hierarchy.is_subclass(class, self.known.exception) =>
            {
                self.instance_type(member).map_or(member, |instance| self.type_of(instance))
            }
            _ => self.natural_signature(member).unwrap_or(member),
        };
        let members: Vec<Type> = members.into_iter().map(decay).collect();
        self.union(members)
    }

    /// Whether both are objects, or classes of such, and `class` inherits from `base`. Generic classes are invariant.
    pub fn is_subclass(&mut self, class: Type, base: Type) -> bool {
        match (self.types.kind(class), self.types.kind(base).clone()) {
            (TypeKind::Object(..), TypeKind::Object(base, arguments)) => {
                self.view_as(class, base) == Some(arguments)
            }
            (&TypeKind::Class(class), TypeKind::Class(base)) => self.is_subclass(class, base),
            _ => false,
        }
    }

    /// How every value of `from` becomes one of `to`, if it can.
    pub fn widening(&mut self, from: Type, to: Type, promotion: Promotion) -> Option<Conversion> {
        if from == to || from == Type::ERROR || to == Type::ERROR {
            return Some(Conversion::Identity);
        }
        match (self.types.kind(from).clone(), self.types.kind(to).clone(), promotion) {
            (TypeKind::Never, ..) => Some(Conversion::Impossible),
            (TypeKind::Union(members), ..) => members
                .iter()
                .map(|&member| self.widening(member, to, promotion))
                .collect::<Option<_>>()
                .map(Conversion::Cases),
            (_, TypeKind::Union(members), _) => {
                let (index, inner) = self.receiving_member(from, &members, promotion)?;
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
            (_, TypeKind::Interface(..), _) => self.entering(from, to),
            (TypeKind::Class(instance), TypeKind::Class(wanted), _) => {
                match self.widening(instance, wanted, Promotion::Forbidden)? {
                    same @ (Conversion::Upcast | Conversion::Enter(..)) => Some(same),
                    _ => None,
                }
            }
            (TypeKind::ClassName(class, _), TypeKind::Class(wanted), _) => {
                let instance =
                    self.instance_type(from).or(self.types.arguments_for(wanted, class).map(|_| wanted))?;
                Some(match self.widening(instance, wanted, Promotion::Forbidden)? {
                    Conversion::Box { class, then, .. } => Conversion::Prototype { class, then },
                    then => Conversion::Prototype { class: instance, then: Box::new(then) },
                })
            }
            _ if self.is_subclass(from, to) => Some(Conversion::Upcast),
            (TypeKind::Value(..) | TypeKind::Pointer(_), ..)
            | (
                TypeKind::Bool | TypeKind::Int | TypeKind::Float | TypeKind::Function(_),
                TypeKind::Value(..),
                _,
            ) => self.systems_widening(from, to, promotion),
            (source, TypeKind::Object(class, item), _)
                if class == self.known.tuple && self.is_tuple(from) =>
            {
                source
                    .parts()
                    .into_iter()
                    .all(|part| self.widening(part, item[0], promotion).is_some())
                    .then_some(())?;
                let function = self.instance(self.program.builtin_function("_as_tuple"), &[item[0], from]);
                Some(Conversion::Through { function, then: Box::new(Conversion::Identity) })
            }
            (TypeKind::Object(..), _, Promotion::Allowed) => {
                let (function, plain) = self.plain_form(from)?;
                Some(Conversion::Through { function, then: Box::new(self.widening(plain, to, promotion)?) })
            }
            _ => None,
        }
    }

    /// Whether it is a tuple, of one length or of any.
    pub fn is_tuple(&self, ty: Type) -> bool {
        self.types.tuple_items(ty).is_some() || self.types.object_class(ty) == Some(self.known.tuple)
    }

    /// For a named tuple, or an enum that acts as its values: the function that gives those, and their type.
    pub fn plain_form(&mut self, ty: Type) -> Option<(super::tree::FunctionId, Type)> {
        self.hierarchy.find(self.types.object_class(ty)?, "_plain_").method()?;
        let function = self.instance(self.program.builtin_function("_plain_of"), &[ty]);
        Some((function, self.result_of(function).ok()?))
    }

    fn entering(&mut self, from: Type, protocol: Type) -> Option<Conversion> {
        self.conformance(from, protocol).ok()?;
        if self.types.is_reference(from) {
            return Some(Conversion::Enter(from, protocol));
        }
        let (class, field) = self.box_for(from);
        Some(Conversion::Box { class, field, then: Box::new(Conversion::Enter(class, protocol)) })
    }

    /// The class whose objects hold a value of `ty`, and its field.
    pub fn box_for(&mut self, ty: Type) -> (Type, SlotId) {
        let class = self.class_type(self.known.boxed, &[ty]);
        (class, self.library_field(class, self.known.boxed, "value"))
    }

    /// What an object of a class stands for: itself, or the value in it.
    pub fn unboxed(&self, class: Type) -> Type {
        self.types.arguments_for(class, self.known.boxed).map_or(class, |arguments| arguments[0])
    }

    /// The member of a union that takes a value of `from`, which is not a union itself. A protocol comes last.
    fn receiving_member(
        &mut self,
        from: Type,
        members: &[Type],
        promotion: Promotion,
    ) -> Option<(usize, Conversion)> {
        if let Ok(index) = members.binary_search(&from) {
            return Some((index, Conversion::Identity));
        }
        let mut order: Vec<usize> = (0..members.len()).collect();
        order.sort_by_key(|&index| self.types.is_interface(members[index]));
        let mut find = |promotion| {
            order.iter().find_map(|&index| Some((index, self.widening(from, members[index], promotion)?)))
        };
        find(Promotion::Forbidden).or_else(|| find(promotion).filter(|_| promotion == Promotion::Allowed))
    }

    /// The members of `declared` that can hold a value of `from` once it is stored.
    pub fn members_receiving(&mut self, from: Type, declared: Type) -> Type {
        if from == Type::ERROR || declared == Type::ERROR {
            return declared;
        }
        let (members, given) = (self.types.members(declared), self.types.members(from));
        let receiving =
            |each| self.receiving_member(each, &members, Promotion::Allowed).map(|(index, _)| members[index]);
        let receiving: Option<Vec<Type>> = given.into_iter().map(receiving).collect();
        receiving.map_or(declared, |receiving| self.union(receiving))
    }

    /// What is known of a value of `from` once it is stored as `stored`. What is converted forgets what it was.
    /// Members that do not fit are dropped.
    pub fn as_stored(&mut self, from: Type, stored: Type) -> Type {
        if from == stored || from == Type::ERROR {
            return from;
        }
        let members = self.types.members(stored);
        let kept = self.types.members(from).into_iter().filter_map(|each| {
            let (index, conversion) = self.receiving_member(each, &members, Promotion::Forbidden)?;
            Some(if conversion == Conversion::Upcast { each } else { members[index] })
        });
        let kept: Vec<Type> = kept.collect();
        self.union(kept)
    }

    /// The type to see a value of `declared` as, when a test has found it to be `assumed`.
    pub fn refined(&mut self, assumed: Type, declared: Type) -> Type {
        let is_open = |ty: Type| self.types.is_interface(self.class_held(ty).unwrap_or(ty));
        let (members, found) = (self.types.members(declared), self.types.members(assumed));
        let is_whole = found.iter().any(|&each| is_open(each) && members.contains(&each));
        match members.iter().any(|&each| is_open(each)) && !is_whole {
            true => assumed,
            false => self.as_stored(assumed, declared),
        }
    }

    /// How a value of `from` that is known to be of `to` as well becomes one.
    pub fn narrowing(&mut self, from: Type, to: Type) -> Conversion {
        let (source, target) = (self.class_held(from), self.class_held(to));
        if let Some(conversion) = self.widening(from, to, Promotion::Forbidden) {
            return conversion;
        }
        match (self.types.kind(from).clone(), self.types.kind(to).clone()) {
            (TypeKind::Union(members), _) => {
                Conversion::Cases(members.iter().map(|&each| self.narrowing(each, to)).collect())
            }
            (_, TypeKind::Union(members)) => {
                let cases = members.iter().map(|&member| self.narrowing(from, member)).enumerate();
                let possible: Vec<_> =
                    cases.filter(|(_, conversion)| conversion.tested_class().is_some()).collect();
                if possible.is_empty() { Conversion::Impossible } else { Conversion::WrapByClass(possible) }
            }
            _ if let Some((source, target)) = source.zip(target) => self.narrowing(source, target),
            (TypeKind::Interface(..), TypeKind::Interface(..)) => Conversion::Filter(from, to),
            (TypeKind::Interface(..), _) if self.types.is_reference(to) => Conversion::Downcast(to),
            (TypeKind::Interface(..), _) if to != Type::NEVER => {
                let (class, field) = self.box_for(to);
                Conversion::Unbox { class, field }
            }
            _ if self.can_be_one_object(from, to) => Conversion::Downcast(to),
            _ => Conversion::Impossible,
        }
    }

    /// Whether some object is an instance of both types.
    pub fn can_be_one_object(&self, first: Type, second: Type) -> bool {
        match (self.types.object_class(first), self.types.object_class(second)) {
            (Some(one), Some(other)) if one == other => first == second,
            (Some(one), Some(other)) => !self.hierarchy.common_subclasses(one, other).is_empty(),
            _ => first == second && self.types.is_reference(first),
        }
    }
}
