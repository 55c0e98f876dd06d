//! What a program does with a value of `Any`.
//!
//! The use becomes a virtual call. Each class that the program stores as `Any` gets an entry that does the same on a
//! value of exactly that class, or raises if that does not compile. The result is `Any` again.

use std::rc::Rc;

use super::arguments::{CallSite, Operand, SPREAD};
use super::body::BodyChecker;
use super::dispatch::Selector;
use super::generics::Bindings;
use super::members::Operation;
use super::relations::Promotion;
use super::tree::{Expr, Statement};
use super::types::Type;
use crate::error::Span;
use crate::resolve::operators::BinaryOperator;
use crate::resolve::tree::FunctionDefId;

/// What the entries of a selector on `Any` do.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Dynamic {
    /// The selector's own operation. The library may name its private members.
    Member {
        is_of_library: bool,
    },
    /// Converts the value to the selector's result.
    Convert,
    /// The same for an `Iterable` that is gone through once, which may be anything that has `__getitem__`.
    Iterate,
    Contains,
    /// Whether it has the member that the selector names.
    Has,
    Operator {
        operator: BinaryOperator,
        is_in_place: bool,
        is_left: bool,
    },
    /// Calls a function with the value at this place among the operands, after which comes any receiver.
    Argument {
        function: FunctionDefId,
        inherited: Rc<[Option<Type>]>,
        place: usize,
        has_receiver: bool,
    },
}

/// How a call can take arguments of `Any` that its parameters do not.
pub enum Remedy {
    /// Each operand is converted to this type.
    Convert(Vec<Type>),
    /// The class of this operand decides what is called.
    Dispatch(usize),
}

impl<'p> BodyChecker<'_, 'p> {
    pub fn is_dynamic(&self, ty: Type) -> bool {
        ty == Type::ANY
            || self.checker.types.is_union(ty) && self.checker.types.members(ty) == [Type::NONE, Type::ANY]
    }

    /// The value as `Any`, if that is its declared type and some class has a member of this name.
    pub fn as_dynamic(&mut self, value: Expr, member: &str) -> Result<Expr, Expr> {
        let mut classes = self.checker.program.classes.values();
        let is_defined = member == "__call__"
            || classes.any(|class| class.members.contains_key(member) || class.fields.contains_key(member));
        match self.is_dynamic(value.widest_type()) && is_defined {
            true => Ok(self.narrowed(value.widest(), Type::ANY)),
            false => Err(value),
        }
    }

    fn call_dynamically(
        &mut self,
        (dynamic, operation): (Dynamic, Operation<'p>),
        value: Expr,
        operands: Vec<Operand<'p>>,
        result: Type,
        span: Span,
    ) -> Expr {
        let value = self.narrowed(value.widest(), Type::ANY);
        // An entry may take some members of a union and not others.
        let boxed = |operand: Operand<'p>| match self.checker.types.is_union(operand.value.ty)
            && !matches!(operand.keyword, Some(SPREAD | "**"))
        {
            true => Operand { value: self.narrowed(operand.value, Type::ANY), ..operand },
            false => operand,
        };
        let operands: Vec<Operand> = operands.into_iter().map(boxed).collect();
        let selector = Selector { dynamic: Some(dynamic), ..Selector::new(operation, &operands, result) };
        self.call_selector(selector, (Type::ANY, None), value, operands, span)
    }

    pub fn dynamic_member(
        &mut self,
        operation: Operation<'p>,
        value: Expr,
        operands: Vec<Operand<'p>>,
        span: Span,
    ) -> Expr {
        let result = match operation {
            Operation::Set(_) | Operation::Call("__setitem__" | "__delitem__") => Type::NONE,
            Operation::Call("__len__" | "__int__" | "__index__") => Type::INT,
            Operation::Call("__float__") => Type::FLOAT,
            _ => Type::ANY,
        };
        let is_of_library = self.checker.is_library(span)
            || matches!(operation.name(), "_slice" | "_set_slice" | "_delete_slice");
        self.call_dynamically((Dynamic::Member { is_of_library }, operation), value, operands, result, span)
    }

    /// Converts `Any` to `ty`, or raises `TypeError`.
    pub fn dynamic_conversion(&mut self, value: Expr, ty: Type) -> Expr {
        let span = value.span;
        self.call_dynamically((Dynamic::Convert, Operation::Call("<convert>")), value, Vec::new(), ty, span)
    }

    pub fn dynamic_iterable(&mut self, value: Expr, ty: Type) -> Expr {
        let span = value.span;
        self.call_dynamically((Dynamic::Iterate, Operation::Call("<iterate>")), value, Vec::new(), ty, span)
    }

    pub fn dynamic_has(&mut self, value: Expr, name: &'p str) -> Expr {
        let span = value.span;
        self.call_dynamically((Dynamic::Has, Operation::Get(name)), value, Vec::new(), Type::BOOL, span)
    }

    pub fn dynamic_contains(&mut self, container: Expr, item: Expr, span: Span) -> Expr {
        self.call_dynamically(
            (Dynamic::Contains, Operation::Call("<in>")),
            container,
            vec![item.into()],
            Type::BOOL,
            span,
        )
    }

    /// An operator of which at least one operand is `Any`. Both are held.
    pub fn dynamic_operator(
        &mut self,
        left: Expr,
        (operator, is_in_place): (BinaryOperator, bool),
        right: Expr,
        span: Span,
    ) -> Expr {
        let is_left = self.is_dynamic(left.widest_type());
        let (value, other) = if is_left { (left, right) } else { (right, left) };
        let other = if self.is_dynamic(other.widest_type()) {
            self.narrowed(other.widest(), Type::ANY)
        } else {
            other
        };
        let result = if operator.in_place.is_none() { Type::BOOL } else { Type::ANY };
        let dynamic = Dynamic::Operator { operator, is_in_place, is_left };
        self.call_dynamically(
            (dynamic, Operation::Call(operator.symbol)),
            value,
            vec![other.into()],
            result,
            span,
        )
    }

    /// What would let a call that does not fit take its arguments of `Any`.
    pub fn remedy(&mut self, first: FunctionDefId, call: CallSite<'_, 'p>) -> Option<Remedy> {
        let is_open = |operand: &Operand| self.is_dynamic(operand.value.widest_type());
        let open: Vec<bool> = call.operands.iter().map(is_open).collect();
        if !open.contains(&true) || self.select(first, call).is_ok() {
            return None;
        }
        let overloads: Vec<FunctionDefId> = self.checker.overloads(first).collect();
        let choices: Vec<Vec<(Type, bool)>> =
            overloads.into_iter().filter_map(|each| self.wanted_types(each, call, &open)).collect();
        // An empty container learns that it holds `Any`.
        if choices
            .iter()
            .flatten()
            .zip(open.iter().cycle())
            .any(|(&(ty, _), &is_open)| is_open && ty == Type::NEVER)
        {
            return None;
        }
        let is_safe = |place: usize, &(ty, is_closed): &(Type, bool)| {
            let is_common = is_closed && choices.iter().all(|choice| choice[place].0 == ty);
            let takes_all = self.checker.types.is_interface(ty)
                && (!is_closed || self.checker.types.kind(ty).parts().iter().all(|&part| part == Type::ANY));
            !open[place] || is_common || takes_all
        };
        let unsafe_place = |choice: &[(Type, bool)]| {
            choice.iter().enumerate().position(|(place, wanted)| !is_safe(place, wanted))
        };
        match choices.iter().find(|choice| unsafe_place(choice).is_none()) {
            Some(choice) => Some(Remedy::Convert(choice.iter().map(|&(ty, _)| ty).collect())),
            None => unsafe_place(choices.first()?).map(Remedy::Dispatch),
        }
    }

    /// The type that one overload wants of each open operand, and whether the others have decided all of it.
    fn wanted_types(
        &mut self,
        definition: FunctionDefId,
        call: CallSite<'_, 'p>,
        open: &[bool],
    ) -> Option<Vec<(Type, bool)>> {
        let keywords: Vec<Option<&str>> = call.operands.iter().map(|operand| operand.keyword).collect();
        let first = self.checker.program.function(definition).receivers();
        let positions = self.checker.match_parameters(definition, first, &keywords).ok()?;
        let mut bindings = Bindings::new(self.checker, definition, call.inherited);
        let operands = call.operands.iter().zip(positions).zip(open);
        for ((operand, position), _) in operands.clone().filter(|(_, is_open)| !**is_open) {
            bindings.pass(self.checker, position, operand);
        }
        let wanted = |((operand, position), &is_open): ((&Operand, usize), &bool)| match bindings
            .with_unknowns_as_any(self.checker, position)
        {
            _ if !is_open => (operand.value.ty, true),
            (ty, _) if self.checker.widening(Type::ANY, ty, Promotion::Forbidden).is_some() => {
                (Type::ANY, true)
            }
            wanted => wanted,
        };
        Some(operands.map(wanted).collect())
    }

    /// Applies a remedy that converts.
    pub fn converted_for(
        &mut self,
        definition: FunctionDefId,
        call: CallSite<'_, 'p>,
    ) -> Option<Vec<Operand<'p>>> {
        let Remedy::Convert(types) = self.remedy(definition, call)? else { return None };
        let is_library = self.checker.is_library(self.checker.program.functions[definition].span);
        let convert = |(operand, ty): (&Operand<'p>, Type)| {
            let value = operand.value.clone();
            let is_iterated =
                is_library && self.checker.types.arguments_for(ty, self.checker.known.iterable).is_some();
            let value = if !self.is_dynamic(value.widest_type()) || value.ty == ty {
                value
            } else if is_iterated && self.is_dynamic(value.ty) {
                self.dynamic_iterable(value, ty)
            } else {
                self.coerce(value, ty, |_| "an argument".to_owned())
            };
            Operand { value, ..*operand }
        };
        Some(call.operands.iter().zip(types).map(convert).collect())
    }

    pub fn dispatch_on_argument(
        &mut self,
        (function, inherited): (FunctionDefId, &[Option<Type>]),
        receiver: Option<Expr>,
        operands: Vec<Operand<'p>>,
        place: usize,
        span: Span,
    ) -> Expr {
        let mut setup: Vec<Statement> = Vec::new();
        let receiver = receiver.map(|receiver| self.hold(receiver, &mut setup));
        let mut operands = self.hold_operands(operands, &mut setup);
        // Its keyword stays in its place.
        let value = std::mem::replace(&mut operands[place].value, Expr::none(span));
        let dynamic = Dynamic::Argument {
            function,
            inherited: inherited.into(),
            place,
            has_receiver: receiver.is_some(),
        };
        operands.extend(receiver.map(Operand::from));
        let results = self.checker.overloads(function).map(|each| {
            let result = self
                .checker
                .program
                .function(each)
                .result
                .as_ref()
                .filter(|result| !result.mentions_parameter(0));
            result.map_or(Type::ANY, |result| self.checker.evaluate(result, &[]))
        });
        let result =
            results.reduce(|one, other| if one == other { one } else { Type::ANY }).unwrap_or(Type::ANY);
        self.call_dynamically((dynamic, Operation::Call("<argument>")), value, operands, result, span)
            .after(setup)
    }
}
