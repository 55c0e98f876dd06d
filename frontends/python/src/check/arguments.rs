//! Matches the arguments of a call to the parameters of a function, and picks among overloads.

use super::Checker;
use super::body::{BodyChecker, Expected};
use super::generics::Bindings;
use super::relations::Promotion;
use super::tree::{Expr, ExprKind, FunctionId, Storage};
use super::types::{Type, TypeKind};
use crate::error::{Error, Span, counted};
use crate::resolve::tree::{DefaultValue, FunctionDefId, Parameter, ParameterKind};

/// The keyword of an operand that is a list of positional arguments. That of a dictionary of keywords is `**`.
pub const SPREAD: &str = "*";

/// An argument that has been checked. A method's receiver is not one.
#[derive(Clone)]
pub struct Operand<'p> {
    pub keyword: Option<&'p str>,
    pub value: Expr,
}

impl From<Expr> for Operand<'_> {
    fn from(value: Expr) -> Self {
        Self { keyword: None, value }
    }
}

/// A call that is to be matched with a function.
#[derive(Clone, Copy)]
pub struct CallSite<'a, 'p> {
    pub operands: &'a [Operand<'p>],
    /// What is known of the type arguments of the function's class, or of the function around it.
    pub inherited: &'a [Option<Type>],
    pub receiver: Option<Type>,
    pub expected: Option<Type>,
    /// The class that is called, if this is its constructor.
    pub constructs: Option<&'a str>,
    pub span: Span,
}

impl<'a, 'p> CallSite<'a, 'p> {
    pub fn new(
        operands: &'a [Operand<'p>],
        inherited: &'a [Option<Type>],
        receiver: Option<Type>,
        expected: Option<Type>,
        span: Span,
    ) -> Self {
        Self { operands, inherited, receiver, expected, constructs: None, span }
    }
}

/// The function that a call runs, and the parameter that each operand goes to.
pub struct Selection {
    pub function: FunctionId,
    pub positions: Vec<usize>,
}

impl<'p> Checker<'p> {
    pub fn overloads(&self, first: FunctionDefId) -> impl Iterator<Item = FunctionDefId> + use<'p> {
        let functions = &self.program.functions;
        std::iter::successors(Some(first), |&each| functions[each].next_overload)
    }

    /// The parameter for each argument, given the arguments' keywords. `first` is that of the first argument.
    pub fn match_parameters(
        &self,
        definition: FunctionDefId,
        first: usize,
        keywords: &[Option<&str>],
    ) -> Result<Vec<usize>, (String, Option<Error>)> {
        let function = self.program.function(definition);
        let parameters = &function.parameters;
        let of_kind = |kind| parameters.iter().position(|parameter| parameter.kind == kind);
        let (mut is_given, mut positions, mut next) = (vec![false; parameters.len()], Vec::new(), first);
        for keyword in keywords {
            let position = match *keyword {
                None if parameters.get(next).is_some_and(|parameter| parameter.by_position()) => {
                    next += 1;
                    next - 1
                }
                None | Some(SPREAD) => {
                    of_kind(ParameterKind::Rest).filter(|&rest| rest <= next).ok_or_else(|| {
                        let most =
                            parameters.iter().skip(first).filter(|parameter| parameter.by_position()).count();
                        let limit =
                            if parameters.iter().any(|each| each.by_position() && each.default.is_some()) {
                                "at most "
                            } else {
                                ""
                            };
                        let given = keywords.iter().filter(|keyword| keyword.is_none()).count();
                        match keyword {
                            None => (
                                format!(
                                    "takes {limit}{}, but is given {given}",
                                    counted(most, "positional argument")
                                ),
                                None,
                            ),
                            Some(_) => {
                                ("cannot be given an unknown number of arguments here".to_owned(), None)
                            }
                        }
                    })?
                }
                Some(keyword) => {
                    let named = parameters
                        .iter()
                        .enumerate()
                        .skip(first)
                        .filter(|(_, parameter)| parameter.by_keyword());
                    let found = named
                        .clone()
                        .find(|(_, parameter)| parameter.name == keyword)
                        .map(|(position, _)| position);
                    found.or(of_kind(ParameterKind::Keywords)).ok_or_else(|| {
                        let hint = Error::new(function.span, "")
                            .suggesting(keyword, named.map(|(_, each)| each.name.as_str()));
                        let problem = if keyword == "**" {
                            "has no `**` parameter for a dictionary to go to".to_owned()
                        } else {
                            format!("has no keyword parameter `{keyword}`")
                        };
                        (problem, Some(hint))
                    })?
                }
            };
            if std::mem::replace(&mut is_given[position], true) && !parameters[position].is_variadic() {
                return Err((format!("is given `{}` twice", parameters[position].name), None));
            }
            positions.push(position);
        }
        let missing = parameters
            .iter()
            .zip(is_given)
            .skip(first)
            .filter(|(each, is_given)| !is_given && each.default.is_none() && !each.is_variadic());
        let missing: Vec<String> = missing.map(|(parameter, _)| format!("`{}`", parameter.name)).collect();
        if missing.is_empty() {
            Ok(positions)
        } else {
            Err((format!("needs an argument for {}", missing.join(", ")), None))
        }
    }

    /// The type that one operand for the parameter at `position` is converted to.
    pub fn operand_type(&self, function: FunctionId, position: usize, operand: &Operand) -> Option<Type> {
        let (ty, definition) =
            (self.functions[function].parameters[position], self.functions[function].definition);
        match self.types.kind(ty) {
            _ if matches!(operand.keyword, Some(SPREAD | "**")) => None,
            _ if !self.program.function(definition).parameters[position].is_variadic() => Some(ty),
            TypeKind::Object(_, arguments) => arguments.last().copied(),
            _ => None,
        }
    }
}

impl<'p> BodyChecker<'_, 'p> {
    /// Matches a call with a function, and reports why that fails unless an earlier error explains it.
    pub fn selected(
        &mut self,
        definition: FunctionDefId,
        call: CallSite<'_, 'p>,
        receiver: Option<Span>,
    ) -> Option<Selection> {
        let function = self.checker.program.function(definition);
        let is_known = function.own_type_parameters().is_empty()
            && call.inherited.iter().flatten().count() >= function.inherited;
        let depends_on_operands = self.checker.program.functions[definition].is_overloaded || !is_known;
        if function.is_refused()
            || depends_on_operands && call.operands.iter().any(|operand| operand.value.is_error())
        {
            return None;
        }
        if !self.checker.is_library(function.span) {
            self.flow.age();
        }
        let selection = self.select(definition, call).map_err(|error| self.report(error)).ok();
        if selection.is_none() {
            self.learn_from_call(definition, call, receiver);
        }
        selection
    }

    /// The first overload that takes the operands as they are, or else the first that can promote them.
    pub fn select(&mut self, first: FunctionDefId, call: CallSite<'_, 'p>) -> Result<Selection, Error> {
        if self.checker.program.functions[first].next_overload.is_none() {
            return self.select_one(first, call, Promotion::Allowed);
        }
        let mut failures = Vec::new();
        for promotion in [Promotion::Forbidden, Promotion::Allowed] {
            failures.clear();
            for overload in self.checker.overloads(first) {
                match self.select_one(overload, call, promotion) {
                    Ok(selection) => return Ok(selection),
                    Err(error) => failures.extend((!error.is_type_error).then_some(error)),
                }
            }
        }
        // One overload that has the right shape, or an error inside a lambda, says more than a list of types.
        let is_inside = |error: &Error| {
            call.operands
                .iter()
                .any(|each| each.value.span != error.span && each.value.span.contains(error.span))
        };
        if let Some(index) = failures.iter().position(is_inside).or((failures.len() == 1).then_some(0)) {
            return Err(failures.swap_remove(index));
        }
        let given = call.operands.iter().map(|operand| {
            format!(
                "{}{}",
                operand.keyword.map_or(String::new(), |keyword| format!("{keyword}=")),
                self.display(operand.value.ty)
            )
        });
        let (name, given) = (self.callee_name(first, call), given.collect::<Vec<_>>().join(", "));
        Err(Error::new(
            call.span,
            format!("`{name}` cannot be called with `({given})`, or that is not supported yet"),
        ))
    }

    fn callee_name(&self, definition: FunctionDefId, call: CallSite) -> String {
        call.constructs.map_or_else(|| self.checker.function_name(definition), str::to_owned)
    }

    fn select_one(
        &mut self,
        definition: FunctionDefId,
        call: CallSite<'_, 'p>,
        promotion: Promotion,
    ) -> Result<Selection, Error> {
        let keywords: Vec<Option<&str>> = call.operands.iter().map(|operand| operand.keyword).collect();
        let first = self.checker.program.function(definition).receivers();
        let positions =
            self.checker.match_parameters(definition, first, &keywords).map_err(|(problem, hint)| Error {
                help: hint.and_then(|hint| hint.help),
                ..Error::new(call.span, format!("`{}` {problem}", self.callee_name(definition, call)))
                    .raising_type_error()
            })?;
        let parameters = &self.checker.program.function(definition).parameters;
        let mut given = call.operands.iter().zip(&positions);
        if !given.all(|(operand, &position)| fits_literals(&parameters[position], &operand.value)) {
            return Err(Error::new(call.span, "this needs a literal").raising_type_error());
        }
        let mut attempt =
            |expected| self.specialise(definition, CallSite { expected, ..call }, &positions, promotion);
        // The expected type is only a hint.
        let function = attempt(call.expected)
            .or_else(|error| if call.expected.is_some() { attempt(None) } else { Err(error) })?;
        Ok(Selection { function, positions })
    }

    fn specialise(
        &mut self,
        definition: FunctionDefId,
        call: CallSite<'_, 'p>,
        positions: &[usize],
        promotion: Promotion,
    ) -> Result<FunctionId, Error> {
        let (parameters, name) =
            (&self.checker.program.function(definition).parameters, self.callee_name(definition, call));
        let mut bindings = Bindings::new(self.checker, definition, call.inherited);
        if let Some(receiver) = call.receiver {
            bindings.receive(self.checker, receiver);
        }
        bindings.expect_result(self.checker, call.expected);
        call.operands
            .iter()
            .zip(positions)
            .for_each(|(operand, &position)| bindings.pass(self.checker, position, operand));
        for position in (0..parameters.len()).filter(|position| !positions.contains(position)) {
            let closure = call.receiver.map(|ty| Expr::placeholder(ty, call.span));
            if let Some(default) = bindings
                .is_open(position)
                .then(|| self.default_value(definition, position, closure, None))
                .flatten()
            {
                bindings.pass_default(self.checker, position, default.ty);
            }
        }
        let at_call = |checker: &Checker, error: Error| {
            if checker.is_library(error.span) {
                Error { span: call.span, is_type_error: false, ..error }
            } else {
                error
            }
        };
        let (type_arguments, unknown) =
            bindings.solve(self.checker, &name, call.span).map_err(|error| at_call(self.checker, error))?;
        let function = self.checker.instance(definition, &type_arguments);
        let function = self.taking_whole_numbers(function, call, positions);
        for (operand, &position) in call.operands.iter().zip(positions) {
            let promotion =
                if promotion == Promotion::Allowed { bindings.promotion(position) } else { promotion };
            let wanted = self.checker.operand_type(function, position, operand);
            for wanted in bindings.bound(self.checker, position, &type_arguments).into_iter().chain(wanted) {
                let value = &operand.value;
                if [value.ty, value.widest_type()]
                    .into_iter()
                    .all(|ty| self.checker.widening(ty, wanted, promotion).is_none())
                {
                    return Err(self.checker.argument_mismatch(function, &name, (position, wanted), value));
                }
            }
        }
        unknown.map_or(Ok(function), Err)
    }

    /// A program's function that declares `list[float]` also takes a `list[int]`, if all that it does with it compiles.
    fn taking_whole_numbers(
        &mut self,
        function: FunctionId,
        call: CallSite<'_, 'p>,
        positions: &[usize],
    ) -> FunctionId {
        let definition = self.checker.program.function(self.checker.functions[function].definition);
        // A constructor's fields keep their declared types.
        if self.checker.is_library(definition.span)
            || definition.name == "__init__"
            || definition.result.is_none()
        {
            return function;
        }
        let mut changed = Vec::new();
        for (operand, &position) in call.operands.iter().zip(positions) {
            let (ty, wanted) = (operand.value.ty, self.checker.functions[function].parameters[position]);
            if !definition.parameters[position].is_variadic()
                && self.checker.has_whole_numbers_for(ty, wanted)
                && self.checker.widening(ty, wanted, Promotion::Allowed).is_none()
            {
                changed.push((position, ty));
            }
        }
        self.checker.with_parameters(function, changed)
    }

    /// The value of a parameter that a call leaves out, if it has a default. A closure keeps its own.
    pub fn default_value(
        &mut self,
        definition: FunctionDefId,
        position: usize,
        closure: Option<Expr>,
        wanted: Option<Type>,
    ) -> Option<Expr> {
        let function = self.checker.program.function(definition);
        let parameter = &function.parameters[position];
        let value = match parameter.default.as_ref()? {
            DefaultValue::Constant(value) => self.expression_for(value, wanted.map(Expected::declared)),
            DefaultValue::Stored(global) => {
                let slot = self.checker.global_slot(*global);
                Expr::new(
                    ExprKind::Load(Storage::Global(slot)),
                    self.slot_type(slot, parameter.span),
                    parameter.span,
                )
            }
            DefaultValue::Captured(index) => self.captured(closure?, function.captures.len() + index),
        };
        let Some(wanted) = wanted else { return Some(value) };
        Some(self.coerce(value, wanted, |_| format!("the default of `{}`", parameter.name)))
    }
}

/// Whether `value` can only be one of the parameter's literals, or that has none.
fn fits_literals(parameter: &Parameter, value: &Expr) -> bool {
    match &value.kind {
        _ if parameter.literals.is_empty() => true,
        ExprKind::Str(text) => parameter.literals.contains(&format!("\"{text}\"")),
        ExprKind::Int(number) => parameter.literals.contains(&number.to_string()),
        ExprKind::If { then, otherwise, .. } => {
            fits_literals(parameter, then) && fits_literals(parameter, otherwise)
        }
        _ => false,
    }
}
