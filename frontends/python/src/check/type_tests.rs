//! `isinstance`, `is None`, and the library's `has_method`.
//!
//! A test of one base on a value of another narrows it to their common subclasses, so there is no need
//! for intersection types.

use super::body::BodyChecker;
use super::conditions::Branch;
use super::flow::Path;
use super::tree::{Expr, ExprKind, Statement};
use super::types::Type;
use crate::resolve::tree::{ClassDefId, TestedClass, TypeTest};

/// The question that a test asks of a value.
#[derive(Clone, Copy)]
enum Question<'a, 'p> {
    Instance(&'a [TestedClass]),
    HasMethod(&'p str),
}

/// The answer for the values of one type.
enum Answer {
    Always,
    /// For the instances of `tested`, which here are the instances of `subclasses`. Both may be empty.
    Only {
        tested: Vec<ClassDefId>,
        subclasses: Vec<ClassDefId>,
    },
}

impl<'p> BodyChecker<'_, 'p> {
    pub fn type_test(&mut self, value: Expr, path: Option<Path<'p>>, test: &'p TypeTest) -> Branch<'p> {
        match test {
            TypeTest::Instance(classes) => self.ask(value, path, Question::Instance(classes)),
            TypeTest::HasMethod(name) => self.ask(value, path, Question::HasMethod(name)),
        }
    }

    pub fn none_test(&mut self, value: Expr, path: Option<Path<'p>>) -> Branch<'p> {
        self.ask(value, path, Question::Instance(&[TestedClass::None]))
    }

    fn ask(&mut self, value: Expr, path: Option<Path<'p>>, question: Question<'_, 'p>) -> Branch<'p> {
        let span = value.span;
        let is_refused = |class: &TestedClass| matches!(class, TestedClass::Class(class) if self.checker.hierarchy.is_incomplete(*class));
        if matches!(question, Question::Instance(classes) if classes.iter().any(is_refused)) {
            let mut branch = self.uninformative(Expr::error(span));
            if let Some(local) = path.and_then(|path| path.as_local()).filter(|_| self.flow.is_reachable) {
                branch.if_true.locals[local].ty = Some(Type::ERROR);
            }
            return branch;
        }
        let branch = self.narrowing_branch(value, path, &mut |body, ty, outcome| {
            body.part_with_answer(ty, question, outcome)
        });
        let value = self.run_test(branch.value.widest(), question);
        Branch { value: self.narrowed(value, Type::BOOL), ..branch }
    }

    fn run_test(&mut self, value: Expr, question: Question<'_, 'p>) -> Expr {
        let span = value.span;
        // The commonest test, `is None`, asks about one member and needs no more than that.
        let members = self.checker.types.members(value.ty);
        let passing = self.part_with_answer(value.ty, question, true);
        if let Some(index) =
            members.iter().position(|&member| member == passing).filter(|_| members.len() > 1)
            && self.checker.types.object_class(passing).is_none()
        {
            return Expr::new(ExprKind::IsVariant { union: Box::new(value), index }, Type::BOOL, span);
        }
        self.by_member(value, &mut |body, value| {
            let Answer::Only { tested, .. } = body.answer(value.ty, question) else {
                return Expr::bool(true, span).after(vec![Statement::Evaluate(value)]);
            };
            let mut setup = Vec::new();
            let object = body.hold(value, &mut setup);
            let tests = tested.into_iter().map(|class| {
                let class = body.checker.class_type(class, &[]);
                Expr::new(ExprKind::IsInstance { object: Box::new(object.clone()), class }, Type::BOOL, span)
            });
            let any = tests.rev().reduce(|rest, test| test.choose(Expr::bool(true, span), rest, Type::BOOL));
            any.unwrap_or(Expr::bool(false, span)).after(setup)
        })
    }

    fn part_with_answer(&mut self, ty: Type, question: Question<'_, 'p>, outcome: bool) -> Type {
        let mut part = Vec::new();
        for member in self.checker.types.members(ty) {
            match (self.answer(member, question), outcome) {
                (Answer::Always, true) | (Answer::Only { .. }, false) => part.push(member),
                (Answer::Always, false) => {}
                (Answer::Only { subclasses, .. }, true) => {
                    part.extend(subclasses.into_iter().map(|class| self.checker.class_type(class, &[])));
                }
            }
        }
        self.checker.union(part)
    }

    fn answer(&mut self, ty: Type, question: Question<'_, 'p>) -> Answer {
        let object_class = self.checker.types.object_class(ty);
        let (mut tested, mut subclasses) = (Vec::new(), Vec::new());
        match question {
            Question::HasMethod(name) if self.has_method(ty, name) => return Answer::Always,
            Question::HasMethod(name) => {
                tested.extend(
                    object_class
                        .iter()
                        .flat_map(|&class| self.checker.hierarchy.providers(class, name).to_vec()),
                );
                subclasses.clone_from(&tested);
            }
            Question::Instance(classes) => {
                let (hierarchy, own_class) =
                    (&self.checker.hierarchy, self.checker.class_of(ty).map(|(class, _)| class));
                for &class in classes {
                    let always = match class {
                        TestedClass::None => ty == Type::NONE,
                        TestedClass::Tuple => self.checker.types.tuple_items(ty).is_some(),
                        TestedClass::Class(class) => {
                            class == self.checker.known.object
                                || own_class.is_some_and(|own| hierarchy.is_subclass(own, class))
                        }
                    };
                    if always {
                        return Answer::Always;
                    }
                    if let (TestedClass::Class(class), Some(own)) = (class, object_class) {
                        let common = hierarchy.common_subclasses(own, class);
                        tested.extend(common.first().map(|_| class));
                        subclasses.extend(common);
                    }
                }
            }
        }
        Answer::Only { tested, subclasses }
    }
}
