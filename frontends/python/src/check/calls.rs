//! The steps that all kinds of call share.

use super::arguments::{CallSite, Operand, SPREAD, Selection};
use super::body::{BodyChecker, Expected};
use super::dynamic::Remedy;
use super::members::{Access, Operation};
use super::operands::is_unpacked;
use super::relations::Promotion;
use super::tree::{CallTarget, Conversion, Expr, ExprKind, Statement};
use super::types::{Type, TypeKind};
use crate::error::{Error, Span};
use crate::resolve::tree::{self as source, Argument, Body, Container, FunctionDefId};

impl<'p> BodyChecker<'_, 'p> {
    pub fn call(
        &mut self,
        callee: &'p source::Expr,
        arguments: &'p [Argument],
        expected: Option<Type>,
        span: Span,
    ) -> Expr {
        match &callee.kind {
            source::ExprKind::Attribute { object, name } => {
                self.method_call(object, name, arguments, expected, span)
            }
            source::ExprKind::Super { after, receiver, name } => {
                self.super_access(*after, receiver, name, Some(arguments), span)
            }
            source::ExprKind::AfterDefinition { marker, fault, value } => {
                let check = self.require_global(*marker, fault, callee.span);
                self.call(value, arguments, expected, span).after(check.into_iter().collect())
            }
            _ => {
                let value = self.expression(callee);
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
        if let Some(made) = self.typed_call(value.ty, arguments, span) {
            return made;
        }
        let at = value.span;
        let value = self.able_to(value, "__call__", "cannot be called", at);
        self.call_member(Operation::Call("__call__").into(), value, arguments, expected, span)
    }

    /// Checks the arguments, and calls a member that every value of the receiver's type has.
    pub fn call_member(
        &mut self,
        access: Access<'p>,
        mut receiver: Expr,
        arguments: &'p [Argument],
        expected: Option<Type>,
        span: Span,
    ) -> Expr {
        if receiver.is_error() {
            return self.abandon(arguments, span);
        }
        let first = self.checker.types.members(receiver.ty).first().copied();
        let guide = first.and_then(|first| self.guide(first, access, expected));
        let mut setup = Vec::new();
        if arguments.iter().any(is_unpacked) {
            receiver = self.hold_place(receiver, &mut setup);
        }
        let operands = match guide {
            None if receiver.ty == Type::ANY && !arguments.iter().any(is_unpacked) => {
                self.unguided_operands(arguments, Some(Expected::inferred(Type::ANY)))
            }
            _ => self.operands(guide, arguments, expected, &mut setup),
        };
        for operand in operands.iter().filter(|operand| operand.keyword.is_none()) {
            self.learn_from_entries(&receiver, access.operation.name(), &operand.value);
        }
        if operands.iter().any(|operand| operand.keyword == Some(SPREAD)) {
            let whole =
                self.attempt(|body| body.invoke(access, receiver.clone(), operands.clone(), expected, span));
            if let Some(call) =
                whole.or_else(|| self.invoke_by_length(access, &receiver, &operands, expected, span))
            {
                return call.after(setup);
            }
        }
        self.invoke(access, receiver, operands, expected, span).after(setup)
    }

    /// Calls a function of `builtins` on the compiler's behalf.
    pub fn call_builtin(&mut self, name: &str, arguments: Vec<Expr>, span: Span) -> Expr {
        let operands = arguments.into_iter().map(Operand::from).collect();
        self.call_function(self.checker.program.builtin_function(name), operands, None, span)
    }

    pub fn raise_type_error(&mut self, message: &str, span: Span) -> Expr {
        self.call_builtin("_raise_type_error", vec![Expr::str(message, span)], span)
    }

    /// Calls a function that takes no receiver.
    pub fn call_function(
        &mut self,
        definition: FunctionDefId,
        mut operands: Vec<Operand<'p>>,
        expected: Option<Type>,
        span: Span,
    ) -> Expr {
        let is_per_class = self.checker.program.function(definition).dispatch == source::Dispatch::OnClasses;
        let is_open = |first: &Operand| {
            let members = self.checker.types.members(first.value.ty);
            is_per_class && members.len() > 1
                || members.into_iter().any(|each| self.checker.dispatches_on(definition, each))
        };
        // Passing an array would copy it.
        if let [array] = &operands[..]
            && self.checker.systems_arguments(array.value.ty, "Array").is_some()
            && definition == self.checker.program.builtin_function("len")
        {
            return self.call_special(operands.remove(0).value, "__len__", Vec::new(), span);
        }
        if !operands.first().is_some_and(is_open) {
            return self.call_with(definition, &[], None, operands, expected, span);
        }
        let first = operands.remove(0).value;
        self.invoke(Operation::Apply(definition).into(), first, operands, expected, span)
    }

    pub fn call_with(
        &mut self,
        definition: FunctionDefId,
        inherited: &[Option<Type>],
        receiver: Option<Expr>,
        mut operands: Vec<Operand<'p>>,
        expected: Option<Type>,
        span: Span,
    ) -> Expr {
        let mut setup = Vec::new();
        self.spread_keywords((definition, inherited), receiver.as_ref(), &mut operands, &mut setup);
        self.call_as_given((definition, inherited), receiver, operands, expected, span).after(setup)
    }

    fn call_as_given(
        &mut self,
        (definition, inherited): (FunctionDefId, &[Option<Type>]),
        receiver: Option<Expr>,
        operands: Vec<Operand<'p>>,
        expected: Option<Type>,
        span: Span,
    ) -> Expr {
        let call = CallSite::new(
            &operands,
            inherited,
            receiver.as_ref().map(|receiver| receiver.ty),
            expected,
            span,
        );
        if !self.checker.is_library(span) && operands.iter().any(|operand| operand.value.ty == Type::NEVER) {
            let values = receiver.into_iter().chain(operands.into_iter().map(|operand| operand.value));
            return Expr::unreachable(span).after(values.map(Statement::Evaluate).collect());
        }
        if let Some(Remedy::Dispatch(place)) = self.remedy(definition, call) {
            return self.dispatch_on_argument((definition, inherited), receiver, operands, place, span);
        }
        let converted = self.converted_for(definition, call);
        // A container that states no type of item takes `Any` as it is, where the conversion could fail.
        if let Some(receiver) = receiver.as_ref().filter(|_| converted.is_some() && !inherited.is_empty()) {
            self.learn_from_call(definition, call, Some(receiver.span));
        }
        let call = CallSite { operands: converted.as_deref().unwrap_or(&operands), ..call };
        let Some(selection) =
            self.selected(definition, call, receiver.as_ref().map(|receiver| receiver.span))
        else {
            return Expr::error(span);
        };
        let stubs = &self.checker.program.function(definition).stubs;
        let stub = stubs.iter().find_map(|&stub| self.select(stub, call).ok());
        let result = self.apply(selection, receiver, converted.unwrap_or(operands), span);
        match stub {
            Some(stub) => self.cast_value(result, self.checker.functions[stub.function].result),
            None => result,
        }
    }

    /// Converts the operands to the types of their parameters, as far as `promotion` allows.
    pub fn converted_operands(
        &mut self,
        selection: &Selection,
        operands: Vec<Operand<'p>>,
        promotion: Promotion,
    ) -> Vec<Operand<'p>> {
        let convert = |(operand, &position): (Operand<'p>, &usize)| match self.checker.operand_type(
            selection.function,
            position,
            &operand,
        ) {
            Some(ty) => Operand {
                value: self.try_coerce(operand.value, ty, promotion).unwrap_or_else(|value| value),
                ..operand
            },
            None => operand,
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
        let definition = self.checker.program.function(self.checker.functions[function].definition);
        let is_empty = definition.class == Some(self.checker.known.object) && definition.name == "__init__";
        match receiver {
            Some(receiver) if definition.takes_address() => {
                self.call_at_address(function, receiver, |body, address| {
                    body.pass_arguments(selection, Some(address), operands, span)
                })
            }
            Some(receiver) if is_empty && self.checker.value_class(receiver.ty).is_some() => {
                receiver.then(Expr::none(span))
            }
            _ => self.pass_arguments(selection, receiver, operands, span),
        }
    }

    fn pass_arguments(
        &mut self,
        selection: Selection,
        receiver: Option<Expr>,
        operands: Vec<Operand<'p>>,
        span: Span,
    ) -> Expr {
        let (function, types) =
            (selection.function, self.checker.functions[selection.function].parameters.clone());
        let id = self.checker.functions[function].definition;
        let definition = self.checker.program.function(id);
        let mut receiver =
            receiver.map(|receiver| self.coerce(receiver, types[0], |_| "the receiver".to_owned()));
        let mut given: Vec<(usize, Operand)> = selection
            .positions
            .iter()
            .copied()
            .zip(self.converted_operands(&selection, operands, Promotion::Allowed))
            .collect();
        let mut setup = Vec::new();
        let has_effects = |position| {
            !selection.positions.contains(&position)
                && definition.parameters[position].default.is_some()
                && !self.checker.is_library(definition.span)
        };
        if !selection.positions.is_sorted() || (0..types.len()).any(has_effects) {
            receiver = receiver.map(|receiver| self.hold(receiver, &mut setup));
            given = given
                .into_iter()
                .map(|(position, operand)| {
                    (position, Operand { value: self.hold(operand.value, &mut setup), ..operand })
                })
                .collect();
        }
        let mut arguments = Vec::new();
        for (position, parameter) in
            definition.parameters.iter().enumerate().skip(usize::from(receiver.is_some()))
        {
            let mut own: Vec<Operand> =
                given.extract_if(.., |(each, _)| *each == position).map(|(_, operand)| operand).collect();
            arguments.push(match own.pop() {
                last if parameter.is_variadic() => {
                    self.packed(own.into_iter().chain(last).collect(), types[position], span)
                }
                Some(operand) => operand.value,
                None => {
                    let closure = receiver
                        .as_ref()
                        .filter(|_| definition.kind == source::FunctionKind::Closure)
                        .cloned();
                    self.default_value(id, position, closure, Some(types[position]))
                        .map_or(Expr::error(span), |value| Expr { span, ..value })
                }
            });
        }
        arguments.splice(..0, receiver);
        if let Body::Intrinsic { name, .. } = &definition.body {
            let (last, result) =
                (arguments.last().map(|last| last.ty), self.checker.functions[function].result);
            if let Some(problem) = self.intrinsic_problem(name, last, result) {
                return self.report(Error::new(span, problem));
            }
            arguments = match self.reflect(name, arguments, span) {
                Ok(value) => return value.after(setup),
                Err(arguments) => arguments,
            };
        }
        let kind = match &definition.body {
            Body::Intrinsic { name, .. } if name == "class.new" => ExprKind::New,
            Body::Intrinsic { name, .. } if name == "resume" => {
                ExprKind::Call { target: CallTarget::Resume, arguments }
            }
            _ => ExprKind::Call { target: CallTarget::Direct(function), arguments },
        };
        Expr::new(kind, self.result_type(function, span), span).after(setup)
    }

    pub fn result_type(&mut self, function: super::tree::FunctionId, span: Span) -> Type {
        self.checker.result_of(function).unwrap_or_else(|errors| {
            for error in errors {
                self.report(if self.checker.is_library(error.span) {
                    Error { span, ..error }
                } else {
                    Error { is_type_error: false, ..error }
                });
            }
            Type::ERROR
        })
    }

    /// The value of `*args` or `**kwargs`.
    fn packed(&mut self, operands: Vec<Operand<'p>>, ty: Type, span: Span) -> Expr {
        match self.checker.types.kind(ty).clone() {
            TypeKind::Keywords(_, values) => {
                self.packed(operands, values, span).converted(Conversion::Reinterpret, ty)
            }
            TypeKind::Tuple(items) => {
                let values = operands
                    .into_iter()
                    .zip(items.iter())
                    .map(|(operand, &item)| self.coerce(operand.value, item, |_| "an argument".to_owned()));
                Expr::new(ExprKind::Tuple(values.collect()), ty, span)
            }
            TypeKind::Object(class, item) if class == self.checker.known.tuple => {
                let items = operands
                    .into_iter()
                    .map(|operand| (operand.keyword.is_some(), vec![operand.value]))
                    .collect();
                let list = self.container_of(Container::List, &item, items, span);
                self.call_builtin("_freeze", vec![list], span)
            }
            TypeKind::Object(_, arguments) => {
                let entry = |Operand { keyword, value }| match keyword {
                    Some("**") | None => (true, vec![value]),
                    Some(name) => (false, vec![Expr::str(name, span), value]),
                };
                self.container_of(
                    Container::Dict,
                    &arguments,
                    operands.into_iter().map(entry).collect(),
                    span,
                )
            }
            _ => Expr::error(span),
        }
    }
}
