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
use super::types::Type;
use crate::error::Span;
use crate::resolve::tree::{FunctionDefId, TypeExpr, TypeExprKind};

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

impl Checker<'_> {
    fn with_lesson(&mut self, ty: Type, lesson: Lesson) -> Type {
        if lesson.weight == Weight::Returned { self.merged(ty, lesson.ty) } else { self.fused(ty, lesson.ty) }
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
                        if let Some(ty) = ty {
                            self.teach_annotation(part, ty);
                        }
                    }
                }
            }
        }
    }
}
