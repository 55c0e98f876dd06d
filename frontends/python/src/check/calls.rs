//! Calls, and the steps that all kinds of call share.

use super::arguments::{CallSite, Operand, Selection};
use super::body::{BodyChecker, Expected};
use super::generics::Bindings;

use super::relations::Promotion;
use super::tree::{CallTarget, Expr, ExprKind};
use super::types::Type;
use crate::error::{Error, Span};
use crate::resolve::tree::{Argument, Body, Callee, FunctionDefId};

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

    pub fn function_call(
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
        let function = self.checker.program.function(definition);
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
            let position =
                position.filter(|_| self.checker.program.functions[definition].next_overload.is_none());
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
        mut operands: Vec<Operand<'p>>,
        expected: Option<Type>,
        span: Span,
    ) -> Expr {
        self.tuples_as_iterables(definition, &mut operands, span);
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
        let function = self.checker.program.function(definition);
        let depends_on_operands = self.checker.program.functions[definition].next_overload.is_some()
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
    fn converted_operands(&mut self, selection: &Selection, operands: Vec<Operand<'p>>) -> Vec<Expr> {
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
}
