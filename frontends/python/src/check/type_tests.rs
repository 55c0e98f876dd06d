//! `isinstance`, `issubclass`, `is None`, and the like.
//!
//! A test of one base on a value of another narrows it to their common subclasses, so there is no need
//! for intersection types. A value that is known only by a protocol keeps that type, and is assumed to be more.

use super::Checker;
use super::body::BodyChecker;
use super::conditions::Branch;
use super::flow::Path;
use super::tree::{Conversion, Expr, ExprKind};
use super::types::{Type, TypeKind};
use crate::error::{Error, Span};
use crate::library::{MISSING_OBJECT_MEMBERS, is_listed};
use crate::resolve::tree::{ClassDefId, ClassKind, TypeTest};

/// The question that a test asks of a value.
#[derive(Clone, Copy)]
pub enum Question<'a, 'p> {
    Instance(&'a [ClassDefId]),
    Subclass(&'a [ClassDefId]),
    HasMethod(&'p str),
    /// Whether a sequence pattern of so many items, and perhaps a star, can match it.
    Sequence(usize, bool),
}

/// The answer for the values of one type, if it is not always yes.
#[derive(Default)]
struct Only {
    /// It is yes for the instances of these classes of the IR.
    tested: Vec<Type>,
    /// Those have these types, and are assumed to have these.
    certain: Vec<Type>,
    assumed: Vec<Type>,
}

impl Checker<'_> {
    /// The type of the objects of `class` that can be a `ty`, if that decides its type arguments.
    pub fn specialised(&mut self, class: ClassDefId, ty: Type) -> Option<Type> {
        let arguments: Vec<Type> =
            self.arguments_for_subclass(class, ty).into_iter().collect::<Option<_>>()?;
        Some(self.class_type(class, &arguments))
    }

    /// The class of the IR that the instances of `class` are instances of.
    fn tested_class(&mut self, class: ClassDefId) -> Type {
        let definition = &self.program.classes[class];
        let plain = (definition.type_parameters.is_empty() && !definition.is_protocol())
            .then(|| self.class_type(class, &[]));
        plain
            .filter(|&ty| self.types.is_reference(ty))
            .unwrap_or_else(|| self.types.intern(TypeKind::Marker(class)))
    }

    fn add_subclasses(&mut self, ty: Type, subclasses: Vec<ClassDefId>, tested: Type, only: &mut Only) {
        for subclass in subclasses {
            match self.specialised(subclass, ty) {
                Some(found) if !self.is_subclass(found, ty) => continue,
                found => only.certain.push(found.unwrap_or(ty)),
            }
            only.tested.extend((!only.tested.contains(&tested)).then_some(tested));
        }
    }

    fn add_instances(&mut self, ty: Type, class: ClassDefId, only: &mut Only) {
        let tested = self.tested_class(class);
        if self.types.is_interface(ty) {
            let assumed = self.assumed_instances(ty, class);
            only.tested.extend(assumed.first().map(|_| tested));
            only.certain.extend(assumed.first().map(|_| ty));
            only.assumed.extend(assumed);
        } else if let Some(own) = self.types.object_class(ty) {
            let mut subclasses = self.hierarchy.common_subclasses(own, class);
            if self.program.classes[class].is_protocol() {
                let (names, mut all) = (self.protocol_members(class, true), self.hierarchy.descendants(own));
                all.retain(|&each| {
                    each != own
                        && names.iter().all(|name| self.hierarchy.find(each, name).exists())
                        && self.specialised(each, ty).is_none_or(|found| self.is_instance_of(found, class))
                });
                subclasses = self.hierarchy.topmost(own, |each| all.contains(&each));
            }
            self.add_subclasses(ty, subclasses, tested, only);
        }
    }

    /// The program's enums whose members are instances of `class`, as those of an `IntEnum` are of `int`.
    fn enums_acting_as(&mut self, class: ClassDefId) -> Vec<Type> {
        let mut found = Vec::new();
        for (each, definition) in self.program.classes.iter() {
            if !self.is_library_class(each)
                && definition.type_parameters.is_empty()
                && self.hierarchy.find(each, "_plain_").exists()
            {
                let ty = self.class_type(each, &[]);
                found.extend(self.is_instance_of(ty, class).then_some(ty));
            }
        }
        found
    }

    /// The types that a value of a protocol is taken to have if it is an instance of `class`.
    fn assumed_instances(&mut self, protocol: Type, class: ClassDefId) -> Vec<Type> {
        let (known, count) = (self.known, self.program.classes[class].type_parameters.len());
        let is_closed = self.program.classes[class].is_final && self.is_library_class(class) && count > 0;
        let required = self
            .class_of(protocol)
            .filter(|_| is_closed)
            .map_or(Vec::new(), |(protocol, _)| self.protocol_members(protocol, true));
        if required.into_iter().any(|name| !self.hierarchy.find(class, name).exists()) {
            return Vec::new();
        }
        // A container of any items is one of `Any` to a protocol, so the test does not tell its own.
        let holds_any = protocol == Type::ANY || self.types.kind(protocol).parts().contains(&Type::ANY);
        let is_sequence = class == known.tuple || class == known.list && holds_any;
        if is_sequence || self.program.classes[class].is_protocol() {
            let class = if is_sequence { known.sequence } else { class };
            let item = self.protocol_arguments(protocol, known.iterable)[0].unwrap_or(Type::ANY);
            return vec![match count {
                _ if class == known.callable => self.named_type(class, &[Type::NONE, Type::ANY]),
                1 if self.is_library_class(class) => self.named_type(class, &[item]),
                _ => self.named_type(class, &vec![Type::ANY; count]),
            }];
        }
        if holds_any && count > 0 {
            return vec![protocol];
        }
        let own = self
            .class_of(protocol)
            .map(|(_, arguments)| arguments)
            .filter(|own| own.len() == count && self.is_library_class(class));
        let Some(found) =
            own.map(|own| self.class_type(class, &own)).or_else(|| self.specialised(class, protocol))
        else {
            return vec![protocol];
        };
        let enums =
            if matches!(found, Type::INT | Type::STR) { self.enums_acting_as(class) } else { Vec::new() };
        let all = [found].into_iter().chain((class == known.int).then_some(Type::BOOL)).chain(enums);
        let may_be_subclass = self.types.is_reference(found) && self.hierarchy.has_subclasses(class);
        all.filter(|&ty| may_be_subclass || self.conformance(ty, protocol).is_ok()).collect()
    }
}

impl<'p> BodyChecker<'_, 'p> {
    pub fn type_test(&mut self, value: Expr, path: Option<Path<'p>>, test: &'p TypeTest) -> Branch<'p> {
        let span = value.span;
        match test {
            TypeTest::Instance(classes) => self.instance_test(value, path, classes, span),
            TypeTest::Caught(classes) => {
                let is_wrong = |class: &&ClassDefId| {
                    !self.checker.hierarchy.is_subclass(**class, self.checker.known.exception)
                        && !self.checker.hierarchy.is_incomplete(**class)
                };
                if let Some(&wrong) = classes.iter().find(is_wrong) {
                    self.report(Error::new(
                        span,
                        format!(
                            "only exceptions can be caught, not `{}`",
                            self.checker.program.class_name(wrong)
                        ),
                    ));
                }
                self.ask(value, path, Question::Instance(classes))
            }
            TypeTest::Subclass(classes) => match self
                .checker
                .types
                .members(value.ty)
                .into_iter()
                .find(|&each| !self.checker.types.is_class(each))
            {
                Some(other) if !value.is_error() => {
                    let error = self.report(Error::new(
                        span,
                        format!("`issubclass` needs a class, not `{}`", self.display(other)),
                    ));
                    self.uninformative(error)
                }
                _ => self.ask(value, path, Question::Subclass(classes)),
            },
            TypeTest::HasMethod(name) => self.ask(value, path, Question::HasMethod(name)),
            TypeTest::HasAttribute(name) => self.attribute_test(value, path, name),
            TypeTest::InstanceOf(class) => self.dynamic_test(value, path, class),
        }
    }

    /// `hasattr` with a literal name. A field may be unset, and a protocol hides a class, so those are tested at run time.
    fn attribute_test(&mut self, value: Expr, path: Option<Path<'p>>, name: &'p str) -> Branch<'p> {
        let (span, members) = (value.span, self.checker.types.members(value.widest_type()));
        if is_listed(MISSING_OBJECT_MEMBERS, name) {
            let error = self.report(super::messages::inherited_from_object(name, span));
            return self.uninformative(error);
        }
        let is_field = self.checker.program.classes.values().any(|class| class.fields.contains_key(name));
        let is_hidden = |&ty: &Type| self.checker.types.is_interface(ty) || self.checker.types.is_class(ty);
        if !is_field && !super::attributes::is_private(name) && !members.iter().any(is_hidden) {
            return self.ask(value, path, Question::HasMethod(name));
        }
        let answer = self.dynamic_has(value, name);
        self.uninformative(answer)
    }

    pub fn instance_test(
        &mut self,
        value: Expr,
        path: Option<Path<'p>>,
        classes: &[ClassDefId],
        span: Span,
    ) -> Branch<'p> {
        let program = self.checker.program;
        if let Some(&class) = classes
            .iter()
            .find(|&&class| program.classes[class].kind == ClassKind::Protocol { is_checkable: false })
        {
            let error = Error::new(
                span,
                format!("the protocol `{}` cannot be tested for", program.classes[class].name),
            );
            self.report(error.with_help("decorate it with `@runtime_checkable`"));
        }
        self.ask(value, path, Question::Instance(classes))
    }

    /// An instance of a class that is a value is an instance of what all such classes inherit from.
    fn dynamic_test(
        &mut self,
        value: Expr,
        path: Option<Path<'p>>,
        class: &'p crate::resolve::tree::Expr,
    ) -> Branch<'p> {
        let (span, mut setup) = (value.span, Vec::new());
        let (value, class) = (self.hold(value, &mut setup), self.expression(class));
        let is_tuple = self.checker.is_tuple(class.ty);
        let kinds = if is_tuple { self.checker.types.kind(class.ty).parts() } else { vec![class.ty] };
        let kinds: Vec<Type> = kinds.into_iter().flat_map(|each| self.checker.types.members(each)).collect();
        let bases: Option<Vec<ClassDefId>> =
            kinds.iter().map(|&each| self.checker.class_named(each)).collect();
        let Some(bases) = bases else {
            let error =
                Error::new(class.span, format!("this must be a class, not `{}`", self.display(class.ty)));
            let error = if class.is_error() { class } else { self.report(error) };
            return self.uninformative(error);
        };
        let is_name = |&ty: &Type| matches!(self.checker.types.kind(ty), TypeKind::ClassName(..));
        let is_exact = self
            .checker
            .types
            .tuple_items(class.ty)
            .map_or(is_name(&class.ty), |items| items.iter().all(is_name));
        let answer = match is_tuple {
            true => self.call_builtin("_is_any_instance", vec![value.clone().widest(), class], span),
            false => self.call_special(class, "_has_instance_", vec![value.clone().widest()], span),
        }
        .after(setup);
        let Branch { if_true, if_false, .. } = self.ask(value, path, Question::Instance(&bases));
        Branch { value: answer, if_true, if_false: if is_exact { if_false } else { self.flow.clone() } }
    }

    /// What `type(value) is class` tells, given the code of that test.
    pub fn exact_class_branch(
        &mut self,
        test: Expr,
        value: &'p crate::resolve::tree::Expr,
        class: ClassDefId,
    ) -> Branch<'p> {
        let Some(path) = self.path(value).filter(|path| path.as_local().is_some() && !test.is_error()) else {
            return self.uninformative(test);
        };
        let value = self.expression(value);
        let branch = self.narrowing_branch(value, Some(path), &mut |body, ty, outcome, is_assumed| {
            let is_it =
                |body: &Self, member| body.checker.class_of(member).is_some_and(|(own, _)| own == class);
            let part = if outcome {
                body.part_with_answer(ty, Question::Instance(&[class]), true, is_assumed)
            } else {
                ty
            };
            let is_final = class == body.checker.known.int || !body.checker.hierarchy.has_subclasses(class);
            let mut members = body.checker.types.members(part);
            members.retain(|&member| match outcome {
                true => member != Type::BOOL || is_it(body, member),
                false => !is_final || !is_it(body, member) || body.checker.types.is_interface(member),
            });
            body.checker.union(members)
        });
        Branch { value: test, ..branch }
    }

    pub fn ask(&mut self, value: Expr, path: Option<Path<'p>>, question: Question<'_, 'p>) -> Branch<'p> {
        let span = value.span;
        if matches!(question, Question::Instance(classes) if classes.iter().any(|&class| self.checker.hierarchy.is_incomplete(class)))
        {
            let mut branch = self.uninformative(Expr::error(span));
            if let Some(local) = path.and_then(|path| path.as_local()).filter(|_| self.flow.is_reachable) {
                branch.if_true.locals[local].ty = Some(Type::ERROR);
            }
            return branch;
        }
        self.checker
            .types
            .members(value.widest_type())
            .into_iter()
            .for_each(|ty| self.note_question(ty, question, span));
        let branch = self.narrowing_branch(value, path, &mut |body, ty, outcome, is_assumed| {
            body.part_with_answer(ty, question, outcome, is_assumed)
        });
        let value = self.run_test(branch.value.widest(), question);
        Branch { value: self.narrowed(value, Type::BOOL), ..branch }
    }

    /// `isinstance(value, class)`, which narrows nothing.
    pub fn is_instance(&mut self, value: Expr, class: ClassDefId) -> Expr {
        let answer = self.run_test(value.widest(), Question::Instance(&[class]));
        self.narrowed(answer, Type::BOOL)
    }

    pub fn always_passes(&mut self, ty: Type, question: Question<'_, 'p>) -> bool {
        self.answer(ty, question).is_none()
    }

    fn run_test(&mut self, value: Expr, question: Question<'_, 'p>) -> Expr {
        let span = value.span;
        // The commonest test, `is None`, asks about one member and needs no more than that.
        let answers: Vec<_> = self
            .checker
            .types
            .members(value.ty)
            .into_iter()
            .map(|member| self.answer(member, question))
            .collect();
        let mut possible = answers
            .iter()
            .enumerate()
            .filter(|(_, answer)| answer.as_ref().is_none_or(|only| !only.tested.is_empty()));
        if let (Some((index, None)), None, true) = (possible.next(), possible.next(), answers.len() > 1) {
            return Expr::new(ExprKind::IsVariant { union: Box::new(value), index }, Type::BOOL, span);
        }
        self.by_member(value, &mut |body, value| {
            let Some(Only { tested, .. }) = body.answer(value.ty, question) else {
                return value.then(Expr::bool(true, span));
            };
            let mut setup = Vec::new();
            let object = match *body.checker.types.kind(value.ty) {
                TypeKind::Class(instance) => {
                    body.hold(value.converted(Conversion::Reinterpret, instance), &mut setup)
                }
                _ => body.hold(value, &mut setup),
            };
            let tests = tested.into_iter().map(|class| {
                Expr::new(ExprKind::IsInstance { object: Box::new(object.clone()), class }, Type::BOOL, span)
            });
            let any = tests.rev().reduce(|rest, test| test.or(rest, span));
            any.unwrap_or(Expr::bool(false, span)).after(setup)
        })
    }

    fn part_with_answer(
        &mut self,
        ty: Type,
        question: Question<'_, 'p>,
        outcome: bool,
        is_assumed: bool,
    ) -> Type {
        let mut part = Vec::new();
        for member in self.checker.types.members(ty) {
            match (self.answer(member, question), outcome) {
                (None, true) | (Some(_), false) => part.push(member),
                (None, false) => {}
                (Some(Only { assumed, .. }), true) if is_assumed && !assumed.is_empty() => {
                    part.extend(assumed)
                }
                (Some(Only { certain, .. }), true) => part.extend(certain),
            }
        }
        self.checker.union(part)
    }

    /// Nothing if it is always yes.
    fn answer(&mut self, ty: Type, question: Question<'_, 'p>) -> Option<Only> {
        let (mut only, known) = (Only::default(), self.checker.known);
        match (question, self.checker.types.kind(ty).clone()) {
            (Question::HasMethod(name), _) if self.checker.has_member(ty, name) => return None,
            (Question::HasMethod(name), TypeKind::Object(class, _)) => {
                for &provider in self.checker.hierarchy.providers(class, name).iter() {
                    let tested = self.checker.tested_class(provider);
                    self.checker.add_subclasses(ty, vec![provider], tested, &mut only);
                }
            }
            (Question::Instance(classes), _)
                if classes.iter().any(|&class| self.checker.is_instance_of(ty, class)) =>
            {
                return None;
            }
            (Question::Instance(classes), _) => {
                classes.iter().for_each(|&class| self.checker.add_instances(ty, class, &mut only))
            }
            (Question::Subclass(classes), TypeKind::ClassName(own, _)) => {
                (!classes.iter().any(|&class| self.checker.hierarchy.is_subclass(own, class))).then_some(())?
            }
            (Question::Subclass(classes), TypeKind::Class(instance)) => {
                only = self.answer(instance, Question::Instance(classes))?;
                only.assumed.retain(|&each| self.checker.types.is_reference(each));
                only.certain
                    .iter_mut()
                    .chain(&mut only.assumed)
                    .for_each(|each| *each = self.checker.type_of(*each));
            }
            (Question::Sequence(count, has_star), TypeKind::Tuple(items)) => {
                (items.len() < count || items.len() > count && !has_star).then_some(())?
            }
            (Question::Sequence(..), TypeKind::Object(class, _))
                if self
                    .checker
                    .hierarchy
                    .is_subclass(class, self.checker.program.builtin_class("_Binary")) => {}
            (Question::Sequence(..), TypeKind::Object(..))
                if let Some((_, plain)) = self.checker.plain_form(ty) =>
            {
                return self.answer(plain, question);
            }
            (Question::Sequence(..), TypeKind::Object(..)) => {
                return self.answer(ty, Question::Instance(&[known.sequence]));
            }
            (Question::Sequence(..), _) if self.checker.systems_arguments(ty, "Array").is_some() => {
                return None;
            }
            (Question::Sequence(..), TypeKind::Interface(..)) => {
                self.checker.add_instances(ty, known.tuple, &mut only);
                let mut of_lists = Only::default();
                self.checker.add_instances(ty, known.list, &mut of_lists);
                only.certain.extend(of_lists.certain);
                only.tested.extend(of_lists.tested);
            }
            _ => {}
        }
        Some(only)
    }
}
