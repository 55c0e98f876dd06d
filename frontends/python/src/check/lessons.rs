//! What a check finds out too late to use, and hands to the next.
//!
//! `found = []` has no item type until something is added, perhaps by another function. So it starts as a
//! `list[Never]`, and a use that does not fit teaches a wider type. A function is checked again for what it learns
//! about its own variables, and the program for anything else. Lessons only widen, so that ends.

use std::hash::Hash;
use std::rc::Rc;

use indexmap::IndexMap;
use rustc_hash::FxHashMap;

use super::Checker;
use super::tree::SlotPlace;
use super::types::{Type, TypeKind};
use crate::error::Span;
use crate::resolve::tree::{FunctionDefId, TypeExpr, TypeExprKind};

/// A learnt type that nests deeper holds `Any`, which ends the growth of a dictionary that is put in itself.
const MAX_LEARNT_DEPTH: u32 = 6;

/// What a lesson for the whole program is about.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Subject {
    Slot(SlotPlace),
    /// The inferred result of a function that calls itself.
    Result(FunctionDefId, Rc<[Type]>),
    /// A variable that a closure captures, by its number, with the type arguments of the function around it.
    Captured(FunctionDefId, Rc<[Type]>, usize),
    /// What to make the arguments for a type parameter that a bare annotation brings, by its number.
    Gradual(FunctionDefId, usize),
    /// A [`TypeExprKind::Learnt`].
    Annotation(Span, usize),
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Weight {
    /// It counts only if nothing else was learnt.
    Guess,
    /// The type must take at least this.
    Needed,
    /// The type must include this as it is.
    Returned,
    /// The value is used as this type, which the program states.
    Stated,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Lesson {
    pub ty: Type,
    pub weight: Weight,
}

pub struct Lessons<K> {
    known: FxHashMap<K, Lesson>,
    pending: Vec<(K, Lesson)>,
}

impl<K> Default for Lessons<K> {
    fn default() -> Self {
        Self { known: FxHashMap::default(), pending: Vec::new() }
    }
}

impl<K: Clone + Eq + Hash> Lessons<K> {
    pub fn get(&self, subject: &K) -> Option<Lesson> {
        self.known.get(subject).copied()
    }

    pub fn note(&mut self, subject: K, lesson: Lesson) {
        if lesson.ty != Type::ERROR {
            self.pending.push((subject, lesson));
        }
    }

    /// Takes in what was noted. Returns whether any of it was new.
    pub fn settle(&mut self, checker: &mut Checker) -> bool {
        let (guesses, others) =
            self.pending.drain(..).partition(|(_, lesson)| lesson.weight == Weight::Guess);
        self.take_in(checker, others) || self.take_in(checker, guesses)
    }

    fn take_in(&mut self, checker: &mut Checker, noted: Vec<(K, Lesson)>) -> bool {
        let mut gathered = IndexMap::<K, Lesson>::new();
        for (subject, lesson) in noted {
            let earlier = gathered.entry(subject).or_insert(lesson);
            match (earlier.weight, lesson.weight) {
                (Weight::Stated, _) => {}
                (_, Weight::Stated) => *earlier = lesson,
                _ => earlier.ty = checker.with_lesson(earlier.ty, lesson),
            }
        }
        let mut is_new = false;
        for (subject, mut lesson) in gathered {
            match self.get(&subject) {
                Some(known)
                    if known.weight == Weight::Stated
                        && (lesson.weight != Weight::Stated || !checker.can_grow(known.ty, lesson.ty)) =>
                {
                    continue;
                }
                Some(known) if lesson.weight != Weight::Stated => {
                    lesson = Lesson { ty: checker.with_lesson(known.ty, lesson), ..known };
                }
                _ => {}
            }
            is_new |= self.known.insert(subject, lesson) != Some(lesson);
        }
        is_new
    }
}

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

    fn with_lesson(&mut self, ty: Type, lesson: Lesson) -> Type {
        if lesson.weight == Weight::Returned { self.merged(ty, lesson.ty) } else { self.fused(ty, lesson.ty) }
    }

    /// A type that takes what either does. Two types of list make one, since both lessons are about one list.
    fn fused(&mut self, one: Type, other: Type) -> Type {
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

    /// What an omitted type argument has been found to be. One that nothing tells of is `Any`.
    pub fn learnt_annotation(&mut self, span: Span, index: usize) -> Type {
        let subject = Subject::Annotation(span, index);
        let ty = self.lessons.get(&subject).map_or(Type::NEVER, |lesson| lesson.ty);
        let filled = self.with_any_items(ty);
        self.lessons.note(subject, Lesson { ty: filled, weight: Weight::Guess });
        if self.is_mixed(ty) { Type::ANY } else { ty }
    }

    /// Notes that `annotation` must take a `ty`.
    pub fn teach_annotation(&mut self, annotation: &TypeExpr, ty: Type) {
        match annotation.kind {
            TypeExprKind::Learnt(index) => self
                .lessons
                .note(Subject::Annotation(annotation.span, index), Lesson { ty, weight: Weight::Needed }),
            TypeExprKind::Union(_) => {
                annotation.parts().iter().for_each(|part| self.teach_annotation(part, ty))
            }
            _ if !annotation.is_learnt() => {}
            _ => {
                for member in self.types.members(ty) {
                    let parts: Vec<Option<Type>> = match annotation.kind {
                        TypeExprKind::Class(class, _) if self.program.classes[class].is_protocol() => {
                            self.protocol_arguments(member, class).to_vec()
                        }
                        TypeExprKind::Class(class, _) => self
                            .view_as(member, class)
                            .iter()
                            .flat_map(|all| all.iter().copied().map(Some))
                            .collect(),
                        _ => self
                            .types
                            .tuple_items(member)
                            .iter()
                            .flat_map(|all| all.iter().copied().map(Some))
                            .collect(),
                    };
                    for (part, ty) in annotation.parts().iter().zip(parts) {
                        ty.into_iter().for_each(|ty| self.teach_annotation(part, ty));
                    }
                }
            }
        }
    }
}
