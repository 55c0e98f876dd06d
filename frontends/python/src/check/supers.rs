//! Calls through `super`, whose target depends on the class of the object.

use super::arguments::Operand;
use super::attributes::inherited_from_object;
use super::body::BodyChecker;
use super::dispatch::Search;
use super::generics::Bindings;
use super::hierarchy::Found;
use super::relations::Promotion;
use super::tree::{Expr, ExprKind, Statement};
use super::types::Type;
use crate::error::{Error, Span};
use crate::library::{MISSING_OBJECT_MEMBERS, is_listed};
use crate::resolve::tree::{self as source, Argument, ClassDefId, FunctionDefId, Name};

/// The library's functions that stand for methods of `object`.
const OBJECT_METHODS: [(&str, &str); 2] = [("__str__", "repr"), ("__repr__", "_default_repr")];

/// `super(after, ...).name(arguments)`.
#[derive(Clone, Copy)]
struct SuperCall<'p> {
    after: ClassDefId,
    name: &'p Name,
    arguments: &'p [Argument],
    span: Span,
}

impl<'p> BodyChecker<'_, 'p> {
    pub fn super_call(
        &mut self,
        after: ClassDefId,
        receiver: &'p source::Expr,
        name: &'p Name,
        arguments: &'p [Argument],
        span: Span,
    ) -> Expr {
        let receiver = self.expression(receiver);
        if receiver.is_error() || self.checker.hierarchy.is_incomplete(after) {
            return self.abandon(arguments, span);
        }
        let after_name = &self.checker.program.classes[after].name;
        let class = self
            .checker
            .types
            .object_class(receiver.ty)
            .filter(|&class| self.checker.hierarchy.is_subclass(class, after));
        let (class, receiver) = match class {
            Some(class) => (class, receiver),
            None => {
                let is_plain = self.checker.program.classes[after].type_parameters.is_empty();
                let ty = if is_plain { self.checker.class_type(after, &[]) } else { Type::NEVER };
                match self.try_coerce(receiver, ty, Promotion::Forbidden) {
                    Ok(receiver) if self.checker.types.object_class(ty).is_some() => (after, receiver),
                    _ => {
                        return self.report(Error::new(
                            span,
                            format!("the object given to `super` must be an instance of `{after_name}`"),
                        ));
                    }
                }
            }
        };
        let call = SuperCall { after, name, arguments, span };
        if let Some(Found::Refused) = self.checker.hierarchy.member_after(class, after, &name.text) {
            return self.abandon(arguments, span);
        }
        let Some(method) = self.next_method(class, call) else {
            return self.mixin_call(class, receiver, call);
        };
        let operands = self.operands(method, Bindings::new(self.checker, method, None), arguments);
        self.dispatch(method, Search::After { class, after }, receiver, operands, None, span)
    }

    /// What the call runs for an object of exactly `class`. `object.__init__` takes no arguments.
    fn next_method(&self, class: ClassDefId, call: SuperCall<'p>) -> Option<FunctionDefId> {
        let Found::Method(method) =
            self.checker.hierarchy.member_after(class, call.after, &call.name.text)?
        else {
            return None;
        };
        let is_of_object = self.checker.program.function(method).class == Some(self.checker.known.object);
        (!is_of_object || call.arguments.is_empty()).then_some(method)
    }

    /// A call for which only subclasses of `class` have a next method, from their other bases.
    fn mixin_call(&mut self, class: ClassDefId, receiver: Expr, call: SuperCall<'p>) -> Expr {
        let SuperCall { after, name, arguments, span } = call;
        let mixed = self.checker.hierarchy.topmost(class, |each| self.next_method(each, call).is_some());
        let mut setup = Vec::new();
        let receiver = self.hold(receiver, &mut setup);
        let first = mixed.first().and_then(|&first| self.next_method(first, call));
        let stand_in = OBJECT_METHODS.iter().find(|(method, _)| *method == name.text && arguments.is_empty());
        let otherwise = match stand_in {
            Some((_, function)) => self.call_builtin(function, vec![receiver.clone()], span),
            None if first.is_none() || is_listed(MISSING_OBJECT_MEMBERS, &name.text) => {
                self.report(self.no_next_method(call));
                return self.abandon(arguments, span);
            }
            None => self.call_builtin("_fail_next_method", vec![Expr::str(&name.text, span)], span),
        };
        let Some(first) = first else { return otherwise.after(setup) };

        // Python looks the method up before it evaluates the arguments, and always finds an `__init__`.
        let mut once_found = Vec::new();
        let evaluations = if name.text == "__init__" { &mut setup } else { &mut once_found };
        let operands = self.operands(first, Bindings::new(self.checker, first, None), arguments);
        let hold = |operand: Operand<'p>| Operand { value: self.hold(operand.value, evaluations), ..operand };
        let operands: Vec<Operand> = operands.into_iter().map(hold).collect();
        let mut cases = Vec::new();
        for class in mixed {
            let Some(method) = self.next_method(class, call) else { continue };
            let ty = self.checker.class_type(class, &[]);
            let test = ExprKind::IsInstance { object: Box::new(receiver.clone()), class: ty };
            let (search, receiver) = (Search::After { class, after }, self.narrowed(receiver.clone(), ty));
            let result = self.dispatch(method, search, receiver, operands.clone(), None, span);
            cases.push((Expr::new(test, Type::BOOL, span), result));
        }
        self.first_case(cases, once_found, otherwise).after(setup)
    }

    /// The result of the first case whose test passes, after `prelude`; or else `otherwise`, without it.
    fn first_case(&mut self, cases: Vec<(Expr, Expr)>, prelude: Vec<Statement>, otherwise: Expr) -> Expr {
        let span = otherwise.span;
        let ty = self.checker.union(cases.iter().map(|(_, result)| result.ty).chain([otherwise.ty]));
        let otherwise = self.narrowed(otherwise, ty);
        let chain = |cases: Vec<(Expr, Expr)>, last: Expr| {
            cases
                .into_iter()
                .rfold(last, |rest, (test, result)| test.choose(self.narrowed(result, ty), rest, ty))
        };
        if prelude.is_empty() {
            return chain(cases, otherwise);
        }
        let passes =
            |rest, (test, _): &(Expr, Expr)| test.clone().choose(Expr::bool(true, span), rest, Type::BOOL);
        let any = cases.iter().rfold(Expr::bool(false, span), passes);
        any.choose(chain(cases, Expr { ty, ..Expr::unreachable(span) }).after(prelude), otherwise, ty)
    }

    fn no_next_method(&self, SuperCall { after, name, .. }: SuperCall) -> Error {
        if is_listed(MISSING_OBJECT_MEMBERS, &name.text) {
            return inherited_from_object(name);
        }
        let problem = if name.text == "__init__" {
            "an `__init__` that takes arguments".to_owned()
        } else {
            format!("a method `{}`", name.text)
        };
        let after = &self.checker.program.classes[after].name;
        Error::new(
            name.span,
            format!("no class after `{after}` in the method resolution order has {problem}"),
        )
    }
}
