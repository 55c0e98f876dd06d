//! Calls of methods: through an object, and through a class.

use super::arguments::{CallSite, Operand};
use super::body::BodyChecker;
use super::dispatch::{Search, Selector};
use super::flow::{Path, Step};
use super::generics::Bindings;
use super::hierarchy::Found;
use super::relations::Promotion;
use super::tree::{CallTarget, Expr, ExprKind};
use super::types::Type;
use crate::error::{Error, Span};
use crate::resolve::tree::{self as source, Argument, ClassDefId, FunctionDefId, Name};

impl<'p> BodyChecker<'_, 'p> {
    fn find_method(&mut self, ty: Type, name: &'p str) -> Option<FunctionDefId> {
        let (class, _) = self.checker.class_of(ty)?;
        match self.checker.hierarchy.member(class, name)? {
            Found::Method(method) => Some(method),
            _ => None,
        }
    }

    pub fn has_method(&mut self, ty: Type, name: &'p str) -> bool {
        if self.checker.types.tuple_items(ty).is_some() {
            return super::tuples::METHODS.contains(&name);
        }
        let class = self.checker.class_of(ty).map(|(class, _)| class);
        matches!(
            class.and_then(|class| self.checker.hierarchy.member(class, name)),
            Some(Found::Method(_) | Found::Refused)
        )
    }

    /// A member of `ty` that lacks the method.
    pub fn member_without(&mut self, ty: Type, name: &'p str) -> Option<Type> {
        self.checker
            .types
            .members(ty)
            .into_iter()
            .find(|&member| member != Type::ERROR && !self.has_method(member, name))
    }

    /// Whether all methods of `ty` are the library's. Exceptions may have the user's, in subclasses.
    pub fn is_library_type(&self, ty: Type) -> bool {
        self.checker.types.object_class(ty).is_none_or(|class| {
            self.checker.is_library(self.checker.program.classes[class].span)
                && !self.checker.hierarchy.is_subclass(class, self.checker.known.exception)
        })
    }

    pub fn method_accepts(&mut self, ty: Type, name: &'p str, operand: &Expr) -> bool {
        if self.checker.types.tuple_items(ty).is_some() {
            return self.checker.types.tuple_items(operand.ty).is_some();
        }
        let Some((method, (_, arguments))) = self.find_method(ty, name).zip(self.checker.class_of(ty)) else {
            return false;
        };
        let operands = [Expr::new(ExprKind::Unreachable, operand.ty, operand.span).into()];
        let call = CallSite {
            operands: &operands,
            class_arguments: Some(&arguments),
            expected: None,
            constructs: None,
            span: operand.span,
        };
        self.checker.select(method, call).is_ok()
    }

    /// The type of a method's parameter, if the receiver's type alone decides it.
    pub fn parameter_type(&mut self, ty: Type, name: &'p str, position: usize) -> Option<Type> {
        let (method, (_, arguments)) = self.find_method(ty, name).zip(self.checker.class_of(ty))?;
        Bindings::new(self.checker, method, Some(&arguments)).hint(self.checker, position)
    }

    pub fn method_call(
        &mut self,
        receiver: &'p source::Expr,
        name: &'p Name,
        arguments: &'p [Argument],
        expected: Option<Type>,
        span: Span,
    ) -> Expr {
        let object = self.expression(receiver);
        if object.is_error() {
            return self.call_on_untyped_list(receiver, name, arguments, span);
        }
        let object = self.as_declared_if_it_has(object, name);
        for member in self.checker.types.members(object.ty) {
            let error = match self.visible_member(member, name) {
                Some(Found::Method(_)) => continue,
                None if self.checker.types.tuple_items(member).is_some() && self.checker.is_library(span) => {
                    continue;
                }
                Some(Found::Refused) => return self.abandon(arguments, span),
                Some(Found::Field { .. }) => {
                    let field = self.read_field(
                        object,
                        name,
                        Path::of(receiver).map(|path| path.with(Step::Field(&name.text))),
                        name.span,
                    );
                    return self.value_call(field, arguments, expected, span);
                }
                None => self.missing_member(member, object.ty, name),
            };
            self.report(error);
            return self.abandon(arguments, span);
        }
        let operands = self.method_operands(object.ty, &name.text, arguments, expected);
        self.invoke(object, &name.text, operands, expected, span)
    }

    pub fn method_operands(
        &mut self,
        ty: Type,
        name: &'p str,
        arguments: &'p [Argument],
        expected: Option<Type>,
    ) -> Vec<Operand<'p>> {
        let first = self.checker.types.members(ty).first().copied().unwrap_or(ty);
        let Some((method, (_, class_arguments))) =
            self.find_method(first, name).zip(self.checker.class_of(first))
        else {
            return self.unguided_operands(arguments, None);
        };
        let mut bindings = Bindings::new(self.checker, method, Some(&class_arguments));
        bindings.expect_result(self.checker, false, expected);
        self.operands(method, bindings, arguments)
    }

    /// Calls a method on the compiler's behalf. Every member of the receiver's type has it.
    pub fn call_special(&mut self, receiver: Expr, name: &'p str, arguments: Vec<Expr>, span: Span) -> Expr {
        self.invoke(receiver, name, arguments.into_iter().map(Operand::from).collect(), None, span)
    }

    pub fn invoke(
        &mut self,
        mut receiver: Expr,
        name: &'p str,
        mut operands: Vec<Operand<'p>>,
        expected: Option<Type>,
        span: Span,
    ) -> Expr {
        let mut setup = Vec::new();
        let is_union = self.checker.types.is_union(receiver.ty);
        if is_union {
            receiver = self.hold(receiver, &mut setup);
            operands = operands
                .into_iter()
                .map(|operand| Operand { value: self.hold(operand.value, &mut setup), ..operand })
                .collect();
        }
        let result = self.by_member(receiver, &mut |body, receiver| {
            let operands = if is_union { operands.clone() } else { std::mem::take(&mut operands) };
            if body.checker.types.tuple_items(receiver.ty).is_some() {
                return body.tuple_method(
                    receiver,
                    name,
                    operands.into_iter().next().map(|operand| operand.value),
                    span,
                );
            }
            match (body.find_method(receiver.ty, name), body.checker.types.object_class(receiver.ty)) {
                (Some(method), Some(class)) => {
                    body.dispatch(method, Search::From(class), receiver, operands, expected, span)
                }
                (Some(method), None) => body.call_directly(method, Some(receiver), operands, expected, span),
                (None, _) => Expr::error(span),
            }
        });
        result.after(setup)
    }

    /// Calls `method`, or whichever method the search finds at run time in its place.
    pub fn dispatch(
        &mut self,
        method: FunctionDefId,
        search: Search,
        receiver: Expr,
        operands: Vec<Operand<'p>>,
        expected: Option<Type>,
        span: Span,
    ) -> Expr {
        let name = self.checker.program.function(method).name.as_str();
        let targets = self.checker.targets(search, name);
        if targets.len() <= 1 {
            return self.call_directly(method, Some(receiver), operands, expected, span);
        }
        if targets.iter().any(|&target| self.checker.type_parameter_count(target) > 0) {
            return self.report(Error::unsupported(
                span,
                format!("`{name}` is generic and overridden; calling such a method is"),
            ));
        }
        let call =
            CallSite { operands: &operands, class_arguments: Some(&[]), expected, constructs: None, span };
        let Some(selection) = self.select(method, call) else { return Expr::error(span) };
        self.flow.age();
        let result = self.checker.dispatch_result(search, selection.function, &targets);
        let is_overloaded = self.checker.program.functions[method].is_overloaded;
        let (mut parameters, mut arguments) = (Vec::new(), vec![receiver]);
        for (Operand { keyword, value }, &position) in operands.into_iter().zip(&selection.positions) {
            // Each method promotes a number, or picks an overload, for itself.
            let declared = self.checker.functions[selection.function].parameters[position];
            let value = match is_overloaded {
                true => value,
                false => self.try_coerce(value, declared, Promotion::Forbidden).unwrap_or_else(|value| value),
            };
            parameters.push((keyword, value.ty));
            arguments.push(value);
        }
        let selector = Selector { name, parameters, result };
        let (dispatch, selector) = match self.checker.plan_dispatch(search, selector, &targets, span) {
            Ok(planned) => planned,
            Err(error) => return self.report(error),
        };
        self.pass.dispatches.push((dispatch, span));
        let target = match search {
            Search::From(_) => CallTarget::Virtual(selector),
            Search::After { after, .. } => {
                CallTarget::Next { after: self.checker.class_type(after, &[]), selector }
            }
        };
        Expr::new(ExprKind::Call { target, arguments }, result, span)
    }

    /// `Class.method(receiver, ...)`, which runs that very method.
    pub fn class_member_call(
        &mut self,
        class: ClassDefId,
        name: &'p Name,
        arguments: &'p [Argument],
        span: Span,
    ) -> Expr {
        let definition = &self.checker.program.classes[class];
        let is_generic = !definition.type_parameters.is_empty();
        if is_generic {
            return self.report(Error::unsupported(span, "calling a method through a generic class is"));
        }
        let ty = self.checker.class_type(class, &[]);
        let method = match self.visible_member(ty, name) {
            Some(Found::Method(method))
                if !matches!(self.checker.program.function(method).body, source::Body::Refused) =>
            {
                method
            }
            Some(Found::Field { .. }) => {
                return self.report(Error::new(
                    name.span,
                    format!("`{}` is a field of `{}`, not a method", name.text, definition.name),
                ));
            }
            None if ty != Type::ERROR => {
                let error = self.missing_member(ty, ty, name);
                return self.report(error);
            }
            _ => return self.abandon(arguments, span),
        };
        let [Argument { keyword: None, value: receiver }, rest @ ..] = arguments else {
            return self.report(Error::new(
                span,
                format!("`{}.{}` needs an object as its first argument", definition.name, name.text),
            ));
        };
        let receiver = self.expression(receiver);
        // The method's own class is enough, since Python checks none.
        let owner = self
            .checker
            .program
            .function(method)
            .class
            .map_or(ty, |owner| self.checker.class_type(owner, &[]));
        let receiver = self.coerce(receiver, owner, |_| {
            format!("the first argument of `{}.{}`", definition.name, name.text)
        });
        let operands = self.operands(method, Bindings::new(self.checker, method, None), rest);
        self.call_directly(method, Some(receiver), operands, None, span)
    }
}
