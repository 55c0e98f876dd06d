//! Calls of functions and classes.

use super::arguments::{CallSite, Operand, Selection};
use super::body::{BodyChecker, Expected};
use super::generics::Bindings;
use super::hierarchy::Found;
use super::relations::Promotion;
use super::tree::{CallTarget, Expr, ExprKind, Statement};
use super::types::Type;
use crate::error::{Error, Span};
use crate::resolve::tree::{Argument, Binding, Body, Callee, ClassDefId, FunctionDefId, TypeExpr};

impl<'p> BodyChecker<'_, 'p> {
    pub fn call(
        &mut self,
        callee: &'p Callee,
        arguments: &'p [Argument],
        expected: Option<Expected>,
        span: Span,
    ) -> Expr {
        let expected = expected.map(|expected| expected.ty);
        match callee {
            Callee::Function(function) => self.function_call(*function, arguments, expected, span),
            Callee::Class { class, type_arguments } => {
                self.class_call(*class, type_arguments.as_deref(), arguments, expected, span)
            }
            Callee::Method { receiver, name } => self.method_call(receiver, name, arguments, expected, span),
            Callee::ClassMember { class, name } => self.class_member_call(*class, name, arguments, span),
            Callee::Super { after, receiver, name } => {
                self.super_call(*after, receiver, name, arguments, span)
            }
            Callee::Print => self.print(arguments, span),
            Callee::Value(value) => {
                let value = self.expression(value);
                self.value_call(value, arguments, expected, span)
            }
        }
    }

    pub fn value_call(
        &mut self,
        value: Expr,
        arguments: &'p [Argument],
        expected: Option<Type>,
        span: Span,
    ) -> Expr {
        if let Some(lacking) = self.member_without(value.ty, "__call__") {
            self.report(Error::new(value.span, format!("`{}` cannot be called", self.display(lacking))));
            return self.abandon(arguments, span);
        }
        if value.is_error() {
            return self.abandon(arguments, span);
        }
        let operands = self.method_operands(value.ty, "__call__", arguments, expected);
        self.invoke(value, "__call__", operands, expected, span)
    }

    fn function_call(
        &mut self,
        function: FunctionDefId,
        arguments: &'p [Argument],
        expected: Option<Type>,
        span: Span,
    ) -> Expr {
        let mut bindings = Bindings::new(self.checker, function, None);
        bindings.expect_result(self.checker, false, expected);
        let operands = self.operands(function, bindings, arguments);
        self.call_directly(function, None, operands, expected, span)
    }

    /// Checks arguments in their order, each with what is known of its parameter's type.
    pub fn operands(
        &mut self,
        definition: FunctionDefId,
        mut bindings: Bindings<'p>,
        arguments: &'p [Argument],
    ) -> Vec<Operand<'p>> {
        let function = &self.checker.program.functions[definition];
        if matches!(function.body, Body::Refused) {
            return self.unguided_operands(arguments, Some(Expected::declared(Type::ERROR)));
        }
        let mut operands = Vec::new();
        for (index, argument) in arguments.iter().enumerate() {
            let keyword = argument.keyword.as_ref().map(|keyword| keyword.text.as_str());
            let position = match keyword {
                Some(keyword) => function.parameters.iter().position(|parameter| parameter.name == keyword),
                None => Some(index + usize::from(function.class.is_some()))
                    .filter(|&position| position < function.parameters.len()),
            };
            let position = position.filter(|_| function.next_overload.is_none());
            let hint = position.and_then(|position| {
                Some(Expected {
                    ty: bindings.hint(self.checker, position)?,
                    promotion: bindings.promotion(position),
                })
            });
            let value = self.expression_for(&argument.value, hint);
            if let Some(position) = position {
                bindings.pass(self.checker, position, &value);
            }
            operands.push(Operand { keyword, value });
        }
        operands
    }

    pub fn unguided_operands(
        &mut self,
        arguments: &'p [Argument],
        expected: Option<Expected>,
    ) -> Vec<Operand<'p>> {
        let operand = |argument: &'p Argument| Operand {
            keyword: argument.keyword.as_ref().map(|keyword| keyword.text.as_str()),
            value: self.expression_for(&argument.value, expected),
        };
        arguments.iter().map(operand).collect()
    }

    /// Checks the arguments of a call that failed, for errors of their own.
    pub fn abandon(&mut self, arguments: &'p [Argument], span: Span) -> Expr {
        self.unguided_operands(arguments, Some(Expected::declared(Type::ERROR)));
        Expr::error(span)
    }

    /// Calls a function of `builtins` on the compiler's behalf.
    pub fn call_builtin(&mut self, name: &str, arguments: Vec<Expr>, span: Span) -> Expr {
        let operands = arguments.into_iter().map(Operand::from).collect();
        self.call_directly(self.checker.builtin_function(name), None, operands, None, span)
    }

    pub fn call_directly(
        &mut self,
        definition: FunctionDefId,
        receiver: Option<Expr>,
        operands: Vec<Operand<'p>>,
        expected: Option<Type>,
        span: Span,
    ) -> Expr {
        let class_arguments = receiver
            .as_ref()
            .and_then(|receiver| self.checker.class_of(receiver.ty))
            .map(|(_, arguments)| arguments);
        let call = CallSite {
            operands: &operands,
            class_arguments: class_arguments.as_deref(),
            expected,
            constructs: None,
            span,
        };
        match self.select(definition, call) {
            Some(selection) => self.apply(selection, receiver, operands, span),
            None => Expr::error(span),
        }
    }

    /// Matches a call with a function, and reports why that fails unless an earlier error explains it.
    pub fn select(&mut self, definition: FunctionDefId, call: CallSite<'_, 'p>) -> Option<Selection> {
        let function = &self.checker.program.functions[definition];
        let depends_on_operands = function.next_overload.is_some()
            || !function.type_parameters.is_empty()
            || call.class_arguments.is_none() && self.checker.class_parameter_count(definition) > 0;
        if matches!(function.body, Body::Refused)
            || depends_on_operands && call.operands.iter().any(|operand| operand.value.is_error())
        {
            return None;
        }
        if !self.checker.is_library(function.span) {
            self.flow.age();
        }
        self.checker.select(definition, call).map_err(|error| self.report(error)).ok()
    }

    /// Converts the operands to the types of their parameters.
    pub fn converted_operands(&mut self, selection: &Selection, operands: Vec<Operand<'p>>) -> Vec<Expr> {
        let parameters = &self.checker.functions[selection.function].parameters;
        let convert = |(operand, &position): (Operand, &usize)| {
            self.try_coerce(operand.value, parameters[position], Promotion::Allowed)
                .unwrap_or_else(|value| value)
        };
        operands.into_iter().zip(&selection.positions).map(convert).collect()
    }

    pub fn apply(
        &mut self,
        selection: Selection,
        receiver: Option<Expr>,
        operands: Vec<Operand<'p>>,
        span: Span,
    ) -> Expr {
        let function = selection.function;
        let receiver = receiver.map(|receiver| {
            let ty = self.checker.functions[function].parameters[0];
            (0, self.coerce(receiver, ty, |_| "the receiver".to_owned()))
        });
        let values = self.converted_operands(&selection, operands);
        let mut given: Vec<(usize, Expr)> =
            receiver.into_iter().chain(selection.positions.iter().copied().zip(values)).collect();
        let mut setup = Vec::new();
        if !selection.positions.is_sorted() {
            given =
                given.into_iter().map(|(position, value)| (position, self.hold(value, &mut setup))).collect();
        }
        let arguments = self.checker.with_defaults(function, given, span);
        self.pass.calls.push((function, span));
        Expr::new(
            ExprKind::Call { target: CallTarget::Direct(function), arguments },
            self.checker.functions[function].result,
            span,
        )
        .after(setup)
    }

    fn class_call(
        &mut self,
        class: ClassDefId,
        type_arguments: Option<&'p [TypeExpr]>,
        arguments: &'p [Argument],
        expected: Option<Type>,
        span: Span,
    ) -> Expr {
        let program = self.checker.program;
        let definition = &program.classes[class];
        // The library makes some of its classes with a function, as `str(value)` needs.
        let factory = program
            .builtins
            .get(&format!("_new_{}", definition.name))
            .filter(|_| self.checker.is_library(definition.span));
        let in_scope = self.checker.functions[self.function].type_arguments.clone();
        let type_arguments: Option<Vec<Type>> =
            type_arguments.map(|all| all.iter().map(|each| self.checker.evaluate(each, &in_scope)).collect());
        if let Some(&Binding::Function(factory)) = factory.filter(|_| type_arguments.is_none()) {
            return self.function_call(factory, arguments, expected, span);
        }
        if class == self.checker.known.object {
            return self.report(Error::unsupported(span, "the type `object` is"));
        }
        let Some(Found::Method(initializer)) = self
            .checker
            .hierarchy
            .member(class, "__init__")
            .filter(|_| !self.checker.hierarchy.is_incomplete(class))
        else {
            return self.abandon(arguments, span);
        };
        let is_own = program.functions[initializer].class == Some(class);
        let instance = expected
            .into_iter()
            .flat_map(|expected| self.checker.types.members(expected))
            .find(|&member| self.checker.types.object_class(member) == Some(class));
        let type_arguments = match type_arguments {
            None if !is_own && !definition.type_parameters.is_empty() => {
                let Some((_, arguments)) = instance.and_then(|instance| self.checker.class_of(instance))
                else {
                    let error = Error::new(
                        span,
                        format!(
                            "the type arguments of `{}` cannot be inferred from this call",
                            definition.name
                        ),
                    );
                    return self.report(
                        error.with_help(format!("write, for instance, `{}[int]()`", definition.name)),
                    );
                };
                Some(arguments.to_vec())
            }
            given => given,
        };
        let mut bindings = Bindings::new(self.checker, initializer, type_arguments.as_deref());
        bindings.expect_result(self.checker, true, expected);
        let operands = self.operands(initializer, bindings, arguments);
        let call = CallSite {
            operands: &operands,
            class_arguments: type_arguments.as_deref(),
            expected,
            constructs: Some(&definition.name),
            span,
        };
        let Some(selection) = self.select(initializer, call) else { return Expr::error(span) };
        let inferred = self.checker.functions[selection.function].type_arguments.clone();
        let ty = self.checker.class_type(class, type_arguments.as_deref().unwrap_or(&inferred));
        let mut setup = Vec::new();
        let object = self.hold(Expr::new(ExprKind::New, ty, span), &mut setup);
        if program.functions[initializer].class != Some(self.checker.known.object) {
            let result = self.apply(selection, Some(object.clone()), operands, span);
            setup.push(Statement::Evaluate(
                self.coerce(result, Type::NONE, |_| "the result of `__init__`".to_owned()),
            ));
        }
        object.after(setup)
    }
}
