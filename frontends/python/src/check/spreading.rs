//! Calls that unpack a list or a dictionary into named parameters. How many items there are, or which keys, shows
//! only at run time.

use super::arguments::{Operand, SPREAD};
use super::body::BodyChecker;
use super::calls::Guide;
use super::members::Access;
use super::relations::Promotion;
use super::tree::{Expr, Statement};
use super::types::Type;
use crate::error::Span;
use crate::resolve::operators::{EQUAL, GREATER_OR_EQUAL};
use crate::resolve::tree::{DefaultValue, ParameterKind};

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

    /// Replaces a dictionary at the end of the operands by the keywords that the function has left.
    pub fn spread_keywords(
        &mut self,
        guide: &Guide,
        operands: &mut Vec<Operand<'p>>,
        setup: &mut Vec<Statement>,
    ) {
        let (program, function) = (self.checker.program, self.checker.program.function(guide.function));
        let takes_any = function.parameters.iter().any(|parameter| parameter.kind == ParameterKind::Keywords);
        let has_places =
            function.parameters.iter().skip(guide.first).any(|parameter| parameter.by_position());
        let places = operands.iter().enumerate().filter(|(_, operand)| {
            operand.keyword == Some("**") || has_places && operand.keyword == Some(SPREAD)
        });
        let [(place, Operand { keyword: Some("**"), value: entries })] = places.collect::<Vec<_>>()[..]
        else {
            return;
        };
        if takes_any || program.functions[guide.function].is_overloaded || entries.is_error() {
            return;
        }
        let (entries, span) =
            (operands.remove(place).value, operands.first().map_or(function.span, |first| first.value.span));
        let span = if self.checker.is_library(entries.span) { span } else { entries.span };
        let by_position = guide.first + operands.iter().filter(|operand| operand.keyword.is_none()).count();
        let bindings = super::generics::Bindings::new(self.checker, guide.function, &guide.inherited);
        let (mut names, mut taken) = (Vec::new(), Vec::new());
        for (position, parameter) in function.parameters.iter().enumerate() {
            let is_given = position < by_position && parameter.by_position()
                || operands.iter().any(|operand| operand.keyword == Some(&parameter.name));
            if is_given
                || !parameter.by_keyword()
                || matches!(parameter.default, Some(DefaultValue::Captured(_)))
            {
                continue;
            }
            let (name, wanted) = (Expr::str(&parameter.name, span), bindings.hint(self.checker, position));
            // The type of such a one picks the library's code, so it cannot wait until run time.
            if wanted.is_none() && parameter.default.is_some() && self.checker.is_library(function.span) {
                continue;
            }
            let mut value = self.call_builtin("_keyword_in", vec![entries.clone(), name.clone()], span);
            // One that the dictionary could not hold may well be left out.
            if let Some(wanted) = wanted {
                value = self
                    .try_coerce(value, wanted, Promotion::Allowed)
                    .unwrap_or_else(|value| self.dynamic_conversion(value, wanted));
            }
            if let Some(default) = self.default_value(guide.function, position, None, wanted) {
                let is_there = self.contains(name.clone(), entries.clone(), span);
                value = self.either(is_there, value, default);
            }
            names.push(name);
            taken.push((parameter.name.as_str(), value));
        }
        let (names, callee) =
            (self.tuple_of(names, span), Expr::str(&self.checker.function_name(guide.function), span));
        setup.push(Statement::Evaluate(self.call_builtin(
            "_check_keywords",
            vec![entries, names, callee],
            span,
        )));
        for (name, value) in taken {
            operands.push(Operand { keyword: Some(name), value: self.hold(value, setup) });
        }
    }
}
