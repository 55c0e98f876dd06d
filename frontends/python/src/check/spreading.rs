//! Calls that unpack a list or a dictionary into named parameters. How many items there are, or which keys, shows
//! only at run time.

use super::arguments::{Operand, SPREAD};
use super::body::BodyChecker;
use super::generics::Bindings;
use super::members::Access;
use super::relations::Promotion;
use super::tree::{Expr, Statement};
use super::types::Type;
use crate::error::Span;
use crate::resolve::operators::{EQUAL, GREATER_OR_EQUAL};
use crate::resolve::tree::{FunctionDefId, ParameterKind};

/// A `Callable` or an overloaded function is tried with up to this many unpacked arguments.
const MAX_SPREAD: usize = 8;

impl<'p> BodyChecker<'_, 'p> {
    /// Makes a call that has one list among its operands once for each length that fits. All operands are held.
    pub fn invoke_by_length(
        &mut self,
        access: Access<'p>,
        receiver: &Expr,
        operands: &[Operand<'p>],
        expected: Option<Type>,
        span: Span,
    ) -> Option<Expr> {
        let mut places = operands.iter().enumerate().filter(|(_, operand)| operand.keyword == Some(SPREAD));
        let ((place, Operand { value: list, .. }), None) = (places.next()?, places.next()) else {
            return None;
        };
        let length = self.call_special(list.clone(), "__len__", Vec::new(), span);
        let (mut cases, mut items) = (Vec::new(), Vec::<Operand>::new());
        for count in (0..=MAX_SPREAD).map(|count| Expr::int(count as i64, span)) {
            let rest = self.call_special(
                list.clone(),
                "_slice",
                vec![count.clone(), Expr::none(span), Expr::none(span)],
                span,
            );
            let mut call = |rest: Option<Expr>| {
                let given =
                    items.iter().cloned().chain(rest.map(|value| Operand { keyword: Some(SPREAD), value }));
                let all = operands[..place]
                    .iter()
                    .cloned()
                    .chain(given)
                    .chain(operands[place + 1..].iter().cloned());
                self.attempt(|body| body.invoke(access, receiver.clone(), all.collect(), expected, span))
            };
            if let Some(with_rest) = call(Some(rest)) {
                cases.push((GREATER_OR_EQUAL, count, with_rest));
                break;
            }
            cases.extend(call(None).map(|exact| (EQUAL, count.clone(), exact)));
            items.push(self.call_special(list.clone(), "_item", vec![count], span).into());
        }
        cases.first()?;
        let failure = self.call_builtin("_fail_argument_count", vec![length.clone()], span);
        Some(cases.into_iter().rfold(failure, |otherwise, (operator, count, call)| {
            let is_it = self.compare_values(length.clone(), operator, count, span);
            self.either(is_it, call, otherwise)
        }))
    }

    /// Takes from a dictionary among the operands the keywords that `definition` names. All operands are held.
    pub fn spread_keywords(
        &mut self,
        (definition, inherited): (FunctionDefId, &[Option<Type>]),
        receiver: Option<&Expr>,
        operands: &mut Vec<Operand<'p>>,
        setup: &mut Vec<Statement>,
    ) {
        let (program, function) = (self.checker.program, self.checker.program.function(definition));
        let Some(place) =
            operands.iter().position(|operand| operand.keyword == Some("**") && !operand.value.is_error())
        else {
            return;
        };
        let by_position =
            function.receivers() + operands.iter().filter(|operand| operand.keyword.is_none()).count();
        let has_open_places =
            function.parameters.iter().skip(by_position).any(|parameter| parameter.by_position());
        if program.functions[definition].is_overloaded
            || has_open_places && operands.iter().any(|operand| operand.keyword == Some(SPREAD))
        {
            return;
        }
        let entries = operands.remove(place).value;
        let (span, bindings) = (entries.span, Bindings::new(self.checker, definition, inherited));
        let mut given: Vec<&str> = operands.iter().filter_map(|operand| operand.keyword).collect();
        let mut taken = Vec::new();
        for (position, parameter) in
            function.parameters.iter().enumerate().filter(|(_, each)| each.by_keyword())
        {
            let wanted = bindings.hint(self.checker, position);
            // The type of such a one picks the library's code, so it cannot wait until run time.
            let is_static =
                wanted.is_none() && parameter.default.is_some() && self.checker.is_library(function.span);
            if position < by_position && parameter.by_position() || is_static {
                given.push(&parameter.name);
            } else if !given.contains(&parameter.name.as_str()) {
                taken.push((
                    parameter.name.as_str(),
                    self.keyword_from(&entries, (definition, position), receiver, wanted),
                ));
            }
        }
        let takes_any = function.parameters.iter().any(|parameter| parameter.kind == ParameterKind::Keywords);
        let [taken_names, given] =
            [taken.iter().map(|&(name, _)| name).collect(), given].map(|names: Vec<&str>| {
                self.tuple_of(names.into_iter().map(|name| Expr::str(name, span)).collect(), span)
            });
        let callee = Expr::str(&self.checker.function_name(definition), span);
        let others = self.call_builtin(
            "_other_keywords",
            vec![entries, taken_names, given, callee, Expr::bool(takes_any, span)],
            span,
        );
        let others = self.hold(others, setup);
        operands.splice(place..place, takes_any.then_some(Operand { keyword: Some("**"), value: others }));
        for (name, value) in taken {
            operands.push(Operand { keyword: Some(name), value: self.hold(value, setup) });
        }
    }

    fn keyword_from(
        &mut self,
        entries: &Expr,
        (definition, position): (FunctionDefId, usize),
        receiver: Option<&Expr>,
        wanted: Option<Type>,
    ) -> Expr {
        let span = entries.span;
        let name = Expr::str(&self.checker.program.function(definition).parameters[position].name, span);
        let mut value = self.call_builtin("_keyword_in", vec![entries.clone(), name.clone()], span);
        // One that the dictionary could not hold may well be left out.
        if let Some(wanted) = wanted {
            value = self
                .try_coerce(value, wanted, Promotion::Allowed)
                .unwrap_or_else(|value| self.dynamic_conversion(value, wanted));
        }
        let Some(default) = self.default_value(definition, position, receiver.cloned(), wanted) else {
            return value;
        };
        let is_there = self.contains(name, entries.clone(), span);
        self.either(is_there, value, default)
    }
}
