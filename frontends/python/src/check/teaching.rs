//! Traces a container that is too narrow for one of its uses back to the variable that has it.

use super::arguments::CallSite;
use super::body::{BodyChecker, Expected};
use super::generics::Bindings;
use super::lessons::{Lesson, Subject, Weight};
use super::relations::Promotion;
use super::tree::{Expr, SlotId, SlotPlace};
use super::types::{Type, TypeKind};
use crate::error::Span;
use crate::ids::Id;
use crate::resolve::tree::{self as source, ExprKind, FunctionDefId, LocalId};

/// One assignment of a local in the current pass.
#[derive(Clone, Copy)]
pub struct Origin {
    pub target: Span,
    pub ty: Type,
    /// The iterable, if the local is the target of a loop.
    pub item_of: Option<Span>,
}

impl<'p> BodyChecker<'_, 'p> {
    /// Remembers where a value was read, and learns from the type that its context wants.
    pub fn note_use(&mut self, expression: &'p source::Expr, value: &Expr, expected: Option<Expected>) {
        let is_place = match &expression.kind {
            ExprKind::Call { callee, .. } => lookup_in(callee).is_some(),
            ExprKind::Local(_)
            | ExprKind::Global { .. }
            | ExprKind::Attribute { .. }
            | ExprKind::Index { .. } => true,
            _ => false,
        };
        let is_compound = matches!(
            self.checker.types.kind(value.ty),
            TypeKind::Object(..) | TypeKind::Tuple(_) | TypeKind::Union(_)
        );
        if !is_place || !is_compound {
            return;
        }
        self.pass.places.insert(expression.span, (expression, value.ty));
        let Some(expected) = expected.filter(|expected| ![value.ty, Type::ERROR].contains(&expected.ty))
        else {
            return;
        };
        for old in self.checker.types.members(value.ty) {
            if let Some(lesson) = self.lesson_from_use(old, expected) {
                self.teach(expression.span, old, lesson);
            }
        }
    }

    fn lesson_from_use(&mut self, old: Type, expected: Expected) -> Option<Lesson> {
        let TypeKind::Object(class, arguments) = self.checker.types.kind(old).clone() else { return None };
        let (is_untyped, is_stated) =
            (self.checker.is_untyped(old), expected.promotion == Promotion::Allowed);
        if is_untyped && expected.ty == Type::ANY {
            return Some(Lesson { ty: self.checker.with_any_items(old), weight: Weight::Guess });
        }
        let fits = self.checker.widening(old, expected.ty, Promotion::Allowed).is_some();
        if arguments.is_empty() || !is_untyped && (fits || !is_stated) {
            return None;
        }
        self.checker.expected_arguments(class, expected.ty).into_iter().find_map(|wanted| {
            let ty = self.checker.class_type(class, &wanted);
            // The `Any` of a record was only inferred, so a stated type may be narrower.
            let can_become =
                |(&old, &new): (&Type, &Type)| old == Type::ANY || self.checker.can_grow(old, new);
            let is_possible = ty != old && arguments.iter().zip(wanted.iter()).all(can_become);
            let weight = match fits {
                true => Weight::Guess,
                false if is_stated && !self.checker.is_untyped(ty) => Weight::Stated,
                false => Weight::Needed,
            };
            is_possible.then_some(Lesson { ty, weight })
        })
    }

    /// What a variable of the type `old` would have to be, if it cannot take `value`.
    pub fn lesson_from_assignment(&mut self, value: &Expr, old: Type) -> Option<Lesson> {
        if self.checker.widening(value.ty, old, Promotion::Forbidden).is_some() {
            return None;
        }
        let new = self.checker.decayed(value.settled_type());
        Some(Lesson { ty: self.checker.merged(old, new), weight: Weight::Needed })
    }

    /// Learns from a call that fits none of a function's overloads what its containers would have to hold.
    pub fn learn_from_call(&mut self, first: FunctionDefId, call: CallSite<'_, 'p>, receiver: Option<Span>) {
        let keywords: Vec<Option<&str>> = call.operands.iter().map(|operand| operand.keyword).collect();
        for definition in self.checker.overloads(first) {
            let function = self.checker.program.function(definition);
            let Ok(positions) = self.checker.match_parameters(definition, function.receivers(), &keywords)
            else {
                continue;
            };
            let mut bindings = Bindings::loose(self.checker, definition, call.inherited);
            for (operand, &position) in
                call.operands.iter().zip(&positions).filter(|(each, _)| !each.value.is_error())
            {
                bindings.pass(self.checker, position, operand);
                if let Some(annotation) = &function.parameters[position].annotation {
                    self.checker.teach_annotation(annotation, operand.value.ty);
                }
            }
            let arguments = bindings.loose_arguments(self.checker);
            let own = function.class.map(|class| self.checker.class_type(class, &arguments));
            let receiver =
                receiver.zip(call.receiver).zip(own).map(|((span, old), wanted)| (span, old, wanted));
            let operands = call.operands.iter().zip(&positions).filter_map(|(operand, &position)| {
                Some((
                    operand.value.span,
                    operand.value.ty,
                    bindings.parameter(self.checker, position, &arguments)?,
                ))
            });
            let mut has_taught = false;
            for (span, old, wanted) in operands.chain(receiver).collect::<Vec<_>>() {
                for old in self.checker.types.members(old) {
                    has_taught |= self.teach_to_fit(span, old, wanted, bindings.is_gradual());
                }
            }
            if has_taught {
                return;
            }
        }
    }

    /// The same for an operator that changes its left operand, as `+=` does a list.
    pub fn learn_from_method(&mut self, receiver: &Expr, name: &'p str, operand: &Expr) {
        self.learn_from_entries(receiver, name, operand);
        if let Some(guide) =
            self.find_method(receiver.ty, name).filter(|_| !self.method_accepts(receiver.ty, name, operand))
        {
            let operands = [operand.clone().into()];
            let call = CallSite::new(&operands, &guide.inherited, Some(receiver.ty), None, operand.span);
            self.learn_from_call(guide.function, call, Some(receiver.span));
        }
    }

    /// The `update` of a dictionary or set takes any arguments, so it does not fail until its body is checked.
    pub fn learn_from_entries(&mut self, receiver: &Expr, name: &'p str, entries: &Expr) {
        let (known, span) = (self.checker.known, entries.span);
        let guide =
            matches!(name, "update" | "__ior__").then(|| self.find_method(receiver.ty, name)).flatten();
        let owner = guide.and_then(|guide| self.checker.program.functions[guide.function].class);
        let Some((class, maker)) = [(known.dict, "_new_dict"), (known.set, "_new_set")]
            .into_iter()
            .find(|&(class, _)| owner == Some(class))
        else {
            return;
        };
        let added =
            self.attempt(|body| body.call_builtin(maker, vec![Expr::placeholder(entries.ty, span)], span));
        let new = added.and_then(|added| self.checker.view_as(added.ty, class));
        let Some((old, new)) = self.checker.view_as(receiver.ty, class).zip(new) else { return };
        let grown = |(&old, &new): (&Type, &Type)| match self.checker.widening(new, old, Promotion::Allowed) {
            Some(_) => old,
            None => self.checker.merged(old, new),
        };
        let arguments: Vec<Type> = old.iter().zip(new.iter()).map(grown).collect();
        let wanted = self.checker.class_type(class, &arguments);
        self.teach_to_fit(receiver.span, receiver.ty, wanted, false);
    }

    fn teach_to_fit(&mut self, span: Span, old: Type, wanted: Type, takes_any: bool) -> bool {
        let Some(class) = self.checker.types.object_class(old) else { return false };
        let members = self.checker.types.members(wanted).into_iter();
        let Some(wanted) = members.into_iter().find(|&each| {
            self.checker
                .types
                .object_class(each)
                .is_some_and(|base| self.checker.hierarchy.is_subclass(class, base))
        }) else {
            return false;
        };
        let found = self.checker.arguments_for_subclass(class, wanted).into_iter();
        let arguments: Vec<Type> =
            found.zip(self.checker.types.kind(old).parts()).map(|(new, old)| new.unwrap_or(old)).collect();
        let lesson = match self.checker.inferred_container(class, &arguments) {
            ty if ty != old => Lesson { ty, weight: Weight::Needed },
            _ if takes_any => Lesson { ty: self.checker.with_any_items(old), weight: Weight::Guess },
            _ => return false,
        };
        if lesson.ty != old {
            self.teach(span, old, lesson);
        }
        lesson.ty != old
    }

    /// Notes that the value that was read at `span` should be of the lesson's type where it is an `old`.
    fn teach(&mut self, span: Span, old: Type, lesson: Lesson) {
        let Some(&(expression, _)) = self.pass.places.get(&span) else { return };
        match &expression.kind {
            ExprKind::Local(local) => self.teach_local(*local, old, lesson),
            ExprKind::Global { global, .. } => {
                let slot = self.checker.global_slot(*global);
                self.teach_slot(slot, old, lesson)
            }
            ExprKind::Attribute { object, name } => {
                let owners = match object.unguarded().kind {
                    ExprKind::Class(class, _) => {
                        vec![self.checker.types.intern(TypeKind::ClassName(class, [].into()))]
                    }
                    _ => self.members_read_at(object.span),
                };
                for owner in owners {
                    let found = self
                        .checker
                        .class_of(owner)
                        .map(|(class, _)| self.checker.hierarchy.find(class, &name.text));
                    let slot = match found.and_then(|found| found.member) {
                        Some((_, source::Member::Attribute(global, _))) => {
                            Some(self.checker.global_slot(global))
                        }
                        _ => self.stored_in(owner, &name.text),
                    };
                    if let Some(slot) = slot {
                        self.teach_slot(slot, old, lesson);
                    }
                }
            }
            ExprKind::Index { object, index } if matches!(index.kind, ExprKind::Slice(_)) => {
                self.teach(object.span, old, lesson)
            }
            ExprKind::Index { object, .. } => self.teach_container(object.span, old, lesson),
            ExprKind::Call { callee, .. } => lookup_in(callee)
                .into_iter()
                .for_each(|object| self.teach_container(object.span, old, lesson)),
            _ => {}
        }
    }

    /// The assignment that `target` has just had, if it is a local.
    pub fn latest_origin(&mut self, target: &source::Expr) -> Option<&mut Origin> {
        let ExprKind::Local(local) = target.kind else { return None };
        self.pass.origins.get_mut(&local)?.last_mut()
    }

    fn members_read_at(&self, span: Span) -> Vec<Type> {
        self.pass.places.get(&span).map_or(Vec::new(), |&(_, ty)| self.checker.types.members(ty))
    }

    /// The same for the container at `span`, of which the value is an item.
    fn teach_container(&mut self, span: Span, item: Type, lesson: Lesson) {
        for old in self.members_read_at(span) {
            let parts = self.checker.types.kind(old).parts();
            let is_object = self.checker.types.object_class(old).is_some();
            if is_object || self.checker.types.tuple_items(old).is_some() {
                let parts: Vec<Type> =
                    parts.into_iter().map(|part| self.with_member_replaced(part, item, lesson.ty)).collect();
                let ty = match self.checker.types.object_class(old) {
                    Some(class) if lesson.weight != Weight::Stated => {
                        self.checker.inferred_container(class, &parts)
                    }
                    _ => self.checker.with_parts(old, parts),
                };
                let weight = if self.checker.is_untyped(ty) && lesson.weight == Weight::Stated {
                    Weight::Needed
                } else {
                    lesson.weight
                };
                if ty != old {
                    self.teach(span, old, Lesson { ty, weight });
                }
            }
        }
    }

    fn with_member_replaced(&mut self, ty: Type, old: Type, new: Type) -> Type {
        let members = self.checker.types.members(ty);
        if !members.contains(&old) {
            return ty;
        }
        let replaced =
            self.checker.union(members.into_iter().map(|member| if member == old { new } else { member }));
        self.checker.merged(replaced, replaced)
    }

    /// Putting a string among numbers is more likely a mistake than a wish for a union, unless nothing was there.
    fn is_plausible(&self, old: Type, lesson: Lesson) -> bool {
        lesson.weight == Weight::Stated
            || self.checker.is_untyped(old)
            || self.checker.holds_a_mixture(old)
            || !self.checker.holds_a_mixture(lesson.ty)
    }

    pub fn teach_local(&mut self, local: LocalId, old: Type, lesson: Lesson) {
        let definition = self.definition;
        if let Some(index) = definition.captures.iter().position(|capture| capture.inner == local) {
            let function = &self.checker.functions[self.function];
            let subject = Subject::Captured(
                function.definition,
                function.type_arguments[..definition.inherited].into(),
                index,
            );
            if self.is_plausible(old, lesson) || self.checker.lessons.get(&subject).is_some() {
                self.checker.lessons.note(subject, lesson);
            }
            return;
        }
        if let Some(annotation) =
            definition.parameters.get(local.index()).and_then(|each| each.annotation.as_ref())
        {
            self.checker.teach_annotation(annotation, lesson.ty);
        }
        if self.declared[local].is_some() {
            return;
        }
        let mut origins = self.pass.origins.get(&local).into_iter().flatten().rev();
        // One that has had this lesson before cannot make use of it.
        let may_learn = |origin: &&Origin| {
            self.checker.types.members(origin.ty).contains(&old)
                && self.learnt.lessons.get(&origin.target).is_none_or(|known| known.ty != lesson.ty)
        };
        match origins.find(may_learn).copied() {
            Some(Origin { item_of: Some(iterable), .. }) => self.teach_container(iterable, old, lesson),
            Some(Origin { target, .. })
                if self.is_plausible(old, lesson) || self.learnt.lessons.get(&target).is_some() =>
            {
                self.learnt.lessons.note(target, lesson)
            }
            _ => {}
        }
    }

    /// Applies what a closure has learnt about a variable of this function.
    pub fn teach_captured(&mut self, local: LocalId, lesson: Lesson) {
        let Some(stored) = self.learnt.storage[local].filter(|_| self.declared[local].is_none()) else {
            return;
        };
        for new in self.checker.types.members(lesson.ty) {
            for old in self.checker.types.members(stored) {
                if old != new && self.checker.paired_parts(old, new).is_some() {
                    self.teach_local(local, old, Lesson { ty: new, ..lesson });
                }
            }
        }
        let is_own = self.definition.captures.iter().all(|capture| capture.inner != local);
        match self.definition.locals[local].is_shared {
            true if is_own => _ = self.widen_local(local, lesson.ty, self.definition.span),
            true if stored != lesson.ty => self.teach_local(local, stored, lesson),
            _ => {}
        }
    }

    pub fn teach_slot(&mut self, slot: SlotId, old: Type, lesson: Lesson) {
        let (place, program) = (self.checker.slots[slot].place.clone(), self.checker.program);
        if let SlotPlace::Field { owner, name } = &place
            && let Some((class, _)) = self.checker.class_of(*owner)
            && let Some(annotation) =
                program.classes[class].fields.get(name).and_then(|field| field.annotation.as_ref())
        {
            return self.checker.teach_annotation(annotation, lesson.ty);
        }
        let subject = Subject::Slot(place);
        if !self.checker.inferences[slot].is_declared
            && (self.is_plausible(old, lesson) || self.checker.lessons.get(&subject).is_some())
        {
            self.checker.lessons.note(subject, lesson);
        }
    }
}

/// The container of a method that gives one of its items.
fn lookup_in(callee: &source::Expr) -> Option<&source::Expr> {
    match &callee.kind {
        ExprKind::Attribute { object, name } if matches!(name.text.as_str(), "get" | "setdefault") => {
            Some(object)
        }
        _ => None,
    }
}
