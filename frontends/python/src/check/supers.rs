//! Members through `super`, which depend on the class of the object.

use super::body::BodyChecker;
use super::members::{Access, Operation};
use super::messages::inherited_from_object;
use super::relations::Promotion;
use super::systems::Obligation;
use super::tree::{Expr, ExprKind, Statement};
use super::types::Type;
use crate::error::{Error, Span};
use crate::library::{MISSING_OBJECT_MEMBERS, is_listed};
use crate::resolve::tree::{self as source, Argument, ClassDefId, Member, Name};

/// `super(after, ...).name`, with its arguments if it is called.
#[derive(Clone, Copy)]
struct SuperAccess<'p> {
    after: ClassDefId,
    name: &'p Name,
    arguments: Option<&'p [Argument]>,
    span: Span,
}

impl<'p> SuperAccess<'p> {
    fn access(self) -> Access<'p> {
        let operation = if self.arguments.is_some() { Operation::Call } else { Operation::Get };
        Access {
            operation: operation(&self.name.text),
            after: Some(self.after),
            is_exact: false,
            is_explicit: true,
        }
    }
}

impl<'p> BodyChecker<'_, 'p> {
    pub fn super_access(
        &mut self,
        after: ClassDefId,
        receiver: &'p source::Expr,
        name: &'p Name,
        arguments: Option<&'p [Argument]>,
        span: Span,
    ) -> Expr {
        let (receiver, call) = (self.expression(receiver), SuperAccess { after, name, arguments, span });
        if receiver.is_error() || self.checker.hierarchy.is_incomplete(after) {
            return self.abandon(arguments.unwrap_or_default(), span);
        }
        let class = self.checker.class_named(receiver.ty).or(self
            .checker
            .class_of(receiver.ty)
            .filter(|_| !self.checker.types.is_interface(receiver.ty))
            .map(|(class, _)| class));
        let (class, receiver) = match class.filter(|&class| self.checker.hierarchy.is_subclass(class, after))
        {
            Some(class) => (class, receiver),
            None => {
                let definition = &self.checker.program.classes[after];
                let ty = if definition.type_parameters.is_empty() {
                    self.checker.class_type(after, &[])
                } else {
                    Type::NEVER
                };
                match self.try_coerce(receiver, ty, Promotion::Forbidden) {
                    Ok(receiver) if self.checker.types.object_class(ty).is_some() => (after, receiver),
                    _ => {
                        return self.report(Error::new(
                            span,
                            format!(
                                "the object given to `super` must be an instance of `{}`",
                                definition.name
                            ),
                        ));
                    }
                }
            }
        };
        let member = self.next_member(class, call);
        match (member, arguments) {
            // A mixin may count on the classes that it is mixed with. Its method is checked again for each.
            (None, Some(_))
                if self.checker.is_flat(receiver.ty) && self.checker.hierarchy.has_subclasses(class) =>
            {
                self.oblige(Obligation::Binds(receiver.ty, Some(after), &name.text));
                let failure = self.call_builtin("_fail_next_method", vec![Expr::str(&name.text, span)], span);
                if name.text == "__init__" { self.narrowed(failure, Type::NONE) } else { failure }
            }
            (None, Some(arguments)) if !self.checker.types.is_class(receiver.ty) => {
                self.mixin_call(class, receiver, call, arguments)
            }
            (None, _) => self.report(self.no_next_member(call)),
            (Some(_), Some(arguments)) => self.call_member(call.access(), receiver, arguments, None, span),
            (Some((_, Member::Method(_))), None) if !self.is_property(member) => self
                .report(Error::unsupported(span, "using a method of `super()` other than by calling it is")),
            (Some(_), None) => self.invoke(call.access(), receiver, Vec::new(), None, span),
        }
    }

    /// What an object of exactly `class` finds. `object.__init__` takes no arguments.
    fn next_member(&self, class: ClassDefId, call: SuperAccess<'p>) -> Option<(ClassDefId, Member)> {
        let is_refused = call.name.text == "__init__"
            && call.arguments.is_some_and(|all| !all.iter().all(super::operands::is_unpacked));
        self.checker
            .hierarchy
            .member_after(class, call.after, &call.name.text)
            .filter(|&(owner, _)| owner != self.checker.known.object || !is_refused)
    }

    /// A call for which only subclasses of `class` have a next method, from their other bases.
    fn mixin_call(
        &mut self,
        class: ClassDefId,
        receiver: Expr,
        call: SuperAccess<'p>,
        arguments: &'p [Argument],
    ) -> Expr {
        let SuperAccess { name, span, .. } = call;
        let mixed = self.checker.hierarchy.topmost(class, |each| self.next_member(each, call).is_some());
        let mixed: Option<Vec<Type>> =
            mixed.into_iter().map(|each| self.checker.specialised(each, receiver.ty)).collect();
        let Some(mixed @ [first, ..]) = mixed.as_deref() else {
            self.report(self.no_next_member(call));
            return self.abandon(arguments, span);
        };
        let mut setup = Vec::new();
        let receiver = self.hold(receiver, &mut setup);
        let otherwise = self.call_builtin("_fail_next_method", vec![Expr::str(&name.text, span)], span);

        // Python looks the method up before it evaluates the arguments, and always finds an `__init__`.
        let mut once_found = Vec::new();
        let evaluations = if name.text == "__init__" { &mut setup } else { &mut once_found };
        let guide = self.guide(*first, call.access(), None);
        let operands = self.operands(guide, arguments, None, evaluations);
        let operands = self.hold_operands(operands, evaluations);
        let mut cases = Vec::new();
        for &class in mixed {
            let test = ExprKind::IsInstance { object: Box::new(receiver.clone()), class };
            let receiver = self.narrowed(receiver.clone(), class);
            cases.push((
                Expr::new(test, Type::BOOL, span),
                self.invoke(call.access(), receiver, operands.clone(), None, span),
            ));
        }
        self.first_case(cases, once_found, otherwise).after(setup)
    }

    /// The result of the first case whose test passes, after `prelude`; or else `otherwise`, without it.
    fn first_case(&mut self, cases: Vec<(Expr, Expr)>, prelude: Vec<Statement>, otherwise: Expr) -> Expr {
        let span = otherwise.span;
        let passes = |rest, (test, _): &(Expr, Expr)| test.clone().or(rest, span);
        let any = cases.iter().rfold(Expr::bool(false, span), passes);
        let mut chain = |last: Expr| {
            cases.iter().cloned().rfold(last, |rest, (test, result)| self.either(test, result, rest))
        };
        if prelude.is_empty() {
            return chain(otherwise);
        }
        let found = chain(Expr::unreachable(span)).after(prelude);
        self.either(any, found, otherwise)
    }

    fn no_next_member(&self, SuperAccess { after, name, .. }: SuperAccess) -> Error {
        let problem = match name.text.as_str() {
            missing if is_listed(MISSING_OBJECT_MEMBERS, missing) => {
                return inherited_from_object(missing, name.span);
            }
            "__init__" => "an `__init__` that takes arguments".to_owned(),
            other => format!("a method `{other}`"),
        };
        let after = &self.checker.program.classes[after].name;
        Error::new(
            name.span,
            format!("no class after `{after}` in the method resolution order has {problem}"),
        )
    }
}
