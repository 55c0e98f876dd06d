//! Functions as values. Each has a type of its own, so a call of one is as direct as any other. Only where the
//! program declares a `Callable` is it found at run time.

use std::rc::Rc;

use super::arguments::Operand;
use super::body::BodyChecker;
use super::flow::{Assumption, LocalState};
use super::lessons::Subject;
use super::members::{Access, Operation, bound_call};
use super::tree::{Conversion, Expr, ExprKind, Statement, Storage};
use super::types::{Closure, Type, TypeKind};
use crate::error::{Error, Span, counted};
use crate::resolve::tree::{self as source, Capture, FunctionDefId, FunctionKind};

/// What every function value has.
pub const FUNCTION_MEMBERS: [&str; 4] = ["__call__", "__name__", "__qualname__", "__doc__"];

impl<'p> BodyChecker<'_, 'p> {
    pub fn function_value(&mut self, function: FunctionDefId, span: Span) -> Expr {
        match self.checker.program.function(function).is_refused() {
            true => Expr::error(span),
            false => Expr::new(ExprKind::None, self.checker.types.intern(TypeKind::Function(function)), span),
        }
    }

    pub fn closure(&mut self, function: FunctionDefId, defaults: &'p [source::Expr], span: Span) -> Expr {
        let definition = self.checker.program.function(function);
        let inherited: Rc<[Type]> =
            self.checker.functions[self.function].type_arguments[..definition.inherited].into();
        let mut kept = Vec::new();
        for (index, default) in defaults.iter().enumerate() {
            let is_its = |each: &&source::Parameter| matches!(each.default, Some(source::DefaultValue::Captured(own)) if own == index);
            let annotation =
                definition.parameters.iter().find(is_its).and_then(|parameter| parameter.annotation.as_ref());
            let declared = annotation
                .filter(|each| !each.mentions_parameter(definition.inherited))
                .map(|each| self.evaluate(each));
            kept.push(self.alternative(default, declared.map(super::body::Expected::declared)));
        }
        for (index, capture) in definition.captures.iter().enumerate() {
            if let Some(lesson) =
                self.checker.lessons.get(&Subject::Captured(function, Rc::clone(&inherited), index))
            {
                self.teach_captured(capture.outer, lesson);
            }
        }
        let (mut values, assumed): (Vec<Expr>, Vec<Type>) =
            definition.captures.iter().map(|&capture| self.capture(capture, span)).unzip();
        values.extend(kept);
        if values.iter().any(Expr::is_error) {
            return Expr::error(span);
        }
        let captures: Rc<[Type]> = values.iter().map(|value| value.ty).collect();
        let closure = match definition.result {
            Some(_) => {
                // What it captures depends on these too.
                let narrower = &self.checker.progress[self.function].narrower_parameters;
                let parameters = narrower
                    .iter()
                    .map(|&position| self.checker.functions[self.function].parameters[position]);
                Closure { function, inherited, captures: parameters.collect(), assumed: [].into() }
            }
            None => Closure { function, inherited, captures: captures.clone(), assumed: assumed.into() },
        };
        let ty = self.checker.types.intern(TypeKind::Closure(closure.clone()));
        self.checker.types.captures.insert(ty, captures);
        match definition.kind {
            FunctionKind::Generator => self.new_generator(&closure, ty, values, span),
            _ => Expr::new(ExprKind::Closure(values), ty, span),
        }
    }

    /// What a closure takes of a variable, and what is assumed of that beyond its type.
    fn capture(&mut self, Capture { outer, shares_cell, .. }: Capture, span: Span) -> (Expr, Type) {
        if !shares_cell {
            let value = self.read_local(outer, span);
            let assumed = if value.ty == value.widest_type() { Type::NEVER } else { value.ty };
            return (value.widest(), assumed);
        }
        let assumed = self
            .flow
            .assumptions
            .get(&self.local_path(outer))
            .map(|assumption| assumption.ty)
            .or(self.flow.locals[outer].ty);
        let cell = if self.learnt.poisoned.contains(&outer) && self.learnt.storage[outer].is_none() {
            Expr::error(span)
        } else {
            self.cell(outer, span)
        };
        (cell, assumed.filter(|&ty| ty != Type::ERROR).unwrap_or(Type::NEVER))
    }

    /// One of the values that a closure holds.
    pub fn captured(&mut self, closure: Expr, index: usize) -> Expr {
        let (ty, span) = (
            self.checker.types.captures.get(&closure.ty).map_or(Type::ERROR, |all| all[index]),
            closure.span,
        );
        Expr::new(ExprKind::Captured { closure: Box::new(closure), index }, ty, span)
    }

    /// Gives the variables of a closure what it has captured.
    pub fn take_captures(&mut self, out: &mut Vec<Statement>) {
        let (definition, span) = (self.definition, self.definition.span);
        let Some(&ty) = self.checker.functions[self.function].type_arguments.get(definition.inherited) else {
            return;
        };
        let TypeKind::Closure(Closure { assumed, .. }) = self.checker.types.kind(ty).clone() else { return };
        for (index, &Capture { inner, shares_cell, .. }) in definition.captures.iter().enumerate() {
            let mut value = self.captured(Expr::new(ExprKind::Parameter(0), ty, span), index);
            if definition.kind == FunctionKind::Generator {
                value.kind = ExprKind::Kept(index);
            }
            if let Some(held) =
                self.checker.types.arguments_for(value.ty, self.checker.known.cell).filter(|_| shares_cell)
            {
                self.learnt.storage[inner] = Some(held[0]);
                self.learnt.foreign.insert(inner);
                self.flow.locals[inner] = LocalState { ty: Some(held[0]), is_bound: false };
                out.push(Statement::Store { storage: Storage::Local(inner), value });
            } else {
                out.push(self.write_local(inner, value));
            }
            if let Some(&ty) = assumed.get(index).filter(|&&ty| ty != Type::NEVER) {
                self.flow
                    .assumptions
                    .insert(self.local_path(inner), Assumption { ty, is_fresh: !shares_cell });
            }
        }
    }

    /// Calls a function value, or asks for its name.
    pub fn function_operation(
        &mut self,
        operation: Operation<'p>,
        value: Expr,
        operands: Vec<Operand<'p>>,
        expected: Option<Type>,
        span: Span,
    ) -> Expr {
        let program = self.checker.program;
        match (self.checker.types.kind(value.ty).clone(), operation) {
            (TypeKind::Function(function), Operation::Call("__call__")) => {
                let call = match program.function(function).receivers() {
                    0 => self.call_function(function, operands, expected, span),
                    _ => self.call_unbound(function, operands, expected, span),
                };
                value.then(call)
            }
            (TypeKind::Closure(closure), Operation::Call("__call__")) => {
                let inherited: Vec<_> = closure.inherited.iter().copied().map(Some).collect();
                self.call_with(closure.function, &inherited, Some(value), operands, expected, span)
            }
            (TypeKind::Bound(receiver, name), Operation::Call("__call__")) => self.perform(
                bound_call(name),
                value.converted(Conversion::Reinterpret, receiver),
                operands,
                expected,
                span,
            ),
            (TypeKind::Closure(closure), Operation::Get(_))
                if let Some(wrapped) = program.function(closure.function).wraps =>
            {
                let wrapped =
                    self.captured(value, program.function(closure.function).captures.len() + wrapped);
                self.invoke(operation.into(), wrapped, operands, None, span)
            }
            (
                TypeKind::Function(function) | TypeKind::Closure(Closure { function, .. }),
                Operation::Get("__name__"),
            ) => {
                let head = &program.functions[function];
                value.then(Expr::str(
                    if self.checker.is_library(head.span) {
                        head.name.trim_start_matches('_')
                    } else {
                        &head.name
                    },
                    span,
                ))
            }
            (
                TypeKind::Function(function) | TypeKind::Closure(Closure { function, .. }),
                Operation::Get("__doc__"),
            ) if !self.checker.is_library(program.functions[function].span) => {
                value.then(self.docstring(program.functions[function].span, span))
            }
            (TypeKind::Function(function), Operation::Get("__qualname__")) => {
                value.then(Expr::str(&self.checker.function_name(function), span))
            }
            (TypeKind::Bound(_, name), Operation::Get("__name__")) => value.then(Expr::str(name, span)),
            _ => self.report(Error::unsupported(
                span,
                format!("this use of a function's `{}` is", operation.name()),
            )),
        }
    }

    /// The `__doc__` of the definition whose name is at `name`.
    pub fn docstring(&self, name: Span, span: Span) -> Expr {
        self.checker.program.docstrings.get(&name).map_or(Expr::none(span), |text| Expr::str(text, span))
    }

    /// The same for a `Callable`, whose `signature` is its parameters and its result.
    pub fn callable_operation(
        &mut self,
        access: Access<'p>,
        value: Expr,
        signature: &[Type],
        mut operands: Vec<Operand<'p>>,
        span: Span,
    ) -> Expr {
        if access.operation != Operation::Call("__call__") {
            let result = if access.operation.name() == "__doc__" {
                self.checker.optional(Type::STR)
            } else {
                Type::STR
            };
            return self.virtual_call(
                Operation::Get(access.operation.name()).into(),
                value,
                Vec::new(),
                result,
                span,
            );
        }
        if let Some(parameters) = self.checker.types.tuple_items(signature[0]) {
            if operands.len() != parameters.len() || operands.iter().any(|operand| operand.keyword.is_some())
            {
                let message = format!(
                    "a `{}` takes {} and no other",
                    self.display(value.ty),
                    counted(parameters.len(), "positional argument")
                );
                return self.report(Error::new(span, message));
            }
            let convert = |(number, (operand, &ty)): (usize, (Operand, _))| {
                self.coerce(operand.value, ty, |_| format!("the argument number {number}")).into()
            };
            operands = (1..).zip(operands.into_iter().zip(parameters.iter())).map(convert).collect();
        }
        self.virtual_call(access.operation.into(), value, operands, signature[1], span)
    }

    /// `**kwargs` as the dictionary that it is in Python.
    pub fn keywords_as_dictionary(&mut self, keywords: Expr) -> Expr {
        let (span, mut setup) = (keywords.span, Vec::new());
        let TypeKind::Keywords(names, values) = self.checker.types.kind(keywords.ty).clone() else {
            return keywords;
        };
        let values = self.held_items(keywords.converted(Conversion::Reinterpret, values), &mut setup);
        let ty = if values.is_empty() {
            Type::ANY
        } else {
            self.checker.union(values.iter().map(|value| value.ty))
        };
        let entries = names
            .iter()
            .zip(values)
            .map(|(name, value)| (false, vec![Expr::str(name, span), value]))
            .collect();
        self.container_of(source::Container::Dict, &[Type::STR, ty], entries, span).after(setup)
    }
}
