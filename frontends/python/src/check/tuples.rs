//! Tuples. Their methods depend on the number of items, which library source cannot express, so they
//! are unrolled here.

use super::arguments::Operand;
use super::body::{BodyChecker, Expected};
use super::tree::{Expr, ExprKind, Statement};
use super::types::{MAX_SIZE, Type};
use crate::error::{Error, Span};
use crate::resolve::operators::{ADD, ORDERINGS};
use crate::resolve::tree::{self as source, FunctionDefId};

pub const METHODS: &[&str] = &[
    "__repr__",
    "__len__",
    "__getitem__",
    "__contains__",
    "__add__",
    "__eq__",
    "__lt__",
    "__le__",
    "__gt__",
    "__ge__",
];

impl<'p> BodyChecker<'_, 'p> {
    pub fn tuple_display(
        &mut self,
        items: &'p [source::Expr],
        expected: Option<Expected>,
        span: Span,
    ) -> Expr {
        let types = &self.checker.types;
        let mut tuples = expected
            .iter()
            .flat_map(|expected| types.members(expected.ty))
            .filter_map(|member| types.tuple_items(member));
        let hints = tuples.find(|hints| hints.len() == items.len());
        let values = items.iter().enumerate().map(|(index, item)| {
            let hint = expected
                .zip(hints.as_ref())
                .map(|(expected, hints)| Expected { ty: hints[index], ..expected });
            self.alternative(item, hint.or(expected.filter(|expected| expected.ty == Type::ERROR)))
        });
        let values = values.collect();
        self.tuple_of(values, span)
    }

    pub fn tuple_of(&mut self, values: Vec<Expr>, span: Span) -> Expr {
        let ty = self.checker.types.tuple(values.iter().map(|value| value.ty));
        Expr::new(ExprKind::Tuple(values), ty, span)
    }

    pub fn tuple_item(&self, tuple: Expr, index: usize) -> Expr {
        let Some(items) = self.checker.types.tuple_items(tuple.ty) else { return tuple };
        let span = tuple.span;
        Expr::new(ExprKind::TupleItem { tuple: Box::new(tuple), index }, items[index], span)
    }

    /// Evaluates a tuple, and returns its items.
    fn held_items(&mut self, tuple: Expr, setup: &mut Vec<Statement>) -> Vec<Expr> {
        let count = self.checker.types.tuple_items(tuple.ty).map_or(0, |items| items.len());
        let tuple = self.hold(tuple, setup);
        (0..count).map(|index| self.tuple_item(tuple.clone(), index)).collect()
    }

    pub fn tuple_as_list(&mut self, tuple: Expr) -> Expr {
        let (span, mut setup) = (tuple.span, Vec::new());
        let items = self.held_items(tuple, &mut setup);
        let item_type = self.checker.union(items.iter().map(|item| item.ty));
        self.list_of(items, item_type, span).after(setup)
    }

    pub fn repeat_tuple(&mut self, tuple: Expr, count: i64, span: Span) -> Expr {
        let mut setup = Vec::new();
        let items = self.held_items(tuple, &mut setup);
        let length = items.len().saturating_mul(count.try_into().unwrap_or(0));
        if length >= MAX_SIZE as usize {
            return self.report(Error::new(span, "this tuple is too long").with_help("use a list"));
        }
        self.tuple_of(items.into_iter().cycle().take(length).collect(), span).after(setup)
    }

    /// Makes a list of a tuple that is given for a library parameter named `iterable`.
    pub fn tuples_as_iterables(&mut self, first: FunctionDefId, operands: &mut [Operand<'p>], span: Span) {
        let functions = &self.checker.program.functions;
        let is_tuple =
            |body: &Self, operand: &Operand| body.checker.types.tuple_items(operand.value.ty).is_some();
        if !self.checker.is_library(functions[first].span)
            || !operands.iter().any(|each| is_tuple(self, each))
        {
            return;
        }
        let keywords: Vec<Option<&str>> = operands.iter().map(|operand| operand.keyword).collect();
        for overload in std::iter::successors(Some(first), |&each| functions[each].next_overload) {
            let positions = self.checker.match_parameters(overload, "", &keywords, span).unwrap_or_default();
            for (operand, position) in operands.iter_mut().zip(positions) {
                if self.checker.program.function(overload).parameters[position].name == "iterable"
                    && is_tuple(self, operand)
                {
                    operand.value = self.tuple_as_list(operand.value.clone());
                }
            }
        }
    }

    /// Calls one of [`METHODS`]. An operator's operand is a tuple too.
    pub fn tuple_method(&mut self, tuple: Expr, name: &str, operand: Option<Expr>, span: Span) -> Expr {
        let mut setup = Vec::new();
        let mut items = self.held_items(tuple, &mut setup);
        let result = match (name, operand) {
            ("__len__", _) => Expr::int(items.len() as i64, span),
            ("__getitem__", Some(index)) => self.tuple_index(items, index, span),
            ("__contains__", Some(wanted)) => {
                let wanted = self.hold(wanted, &mut setup);
                let matches: Vec<Expr> = items
                    .into_iter()
                    .map(|item| self.call_builtin("_matches", vec![item, wanted.clone()], span))
                    .collect();
                matches.into_iter().rfold(Expr::bool(false, span), |rest, found| {
                    found.choose(Expr::bool(true, span), rest, Type::BOOL)
                })
            }
            ("__add__", Some(other)) => {
                items.extend(self.held_items(other, &mut setup));
                self.tuple_of(items, span)
            }
            (_, Some(other)) => {
                let others = self.held_items(other, &mut setup);
                self.compare_tuples(items, name, others, span)
            }
            (_, None) => self.tuple_text(items, span, &mut setup),
        };
        result.after(setup)
    }

    fn tuple_index(&mut self, mut items: Vec<Expr>, index: Expr, span: Span) -> Expr {
        let count = items.len() as i64;
        match index.kind {
            ExprKind::Int(index) if (-count..count).contains(&index) => {
                items.swap_remove(index.rem_euclid(count) as usize)
            }
            ExprKind::Int(index) => self.report(Error::new(
                span,
                format!("the index {index} is out of range for a tuple of {count}"),
            )),
            _ => {
                let mut setup = Vec::new();
                let index = self.coerce(index, Type::INT, |_| "the index of a tuple".to_owned());
                let position =
                    self.call_builtin("_tuple_position", vec![index, Expr::int(count, span)], span);
                let position = self.hold(position, &mut setup);
                let ty = self.checker.union(items.iter().map(|item| item.ty));
                let mut result = Expr { ty, ..Expr::unreachable(span) };
                for (index, item) in items.into_iter().enumerate().rev() {
                    let is_it = self.call_special(
                        position.clone(),
                        "__eq__",
                        vec![Expr::int(index as i64, span)],
                        span,
                    );
                    result = is_it.choose(self.narrowed(item, ty), result, ty);
                }
                result.after(setup)
            }
        }
    }

    /// The first items that differ decide; if none do, the lengths.
    fn compare_tuples(&mut self, items: Vec<Expr>, method: &str, others: Vec<Expr>, span: Span) -> Expr {
        let ordering = ORDERINGS.into_iter().find(|operator| operator.method == method);
        if ordering.is_none() && items.len() != others.len() {
            return Expr::bool(false, span);
        }
        let lengths = [items.len(), others.len()].map(|length| Expr::int(length as i64, span));
        let [length, other_length] = lengths;
        let mut result = ordering.map_or(Expr::bool(true, span), |operator| {
            self.compare_values(length, operator, other_length, span)
        });
        for (item, other) in items.into_iter().zip(others).rev() {
            let matches = self.call_builtin("_matches", vec![item.clone(), other.clone()], span);
            let decided = ordering
                .map_or(Expr::bool(false, span), |operator| self.compare_values(item, operator, other, span));
            result = matches.choose(result, self.truth(decided), Type::BOOL);
        }
        result
    }

    fn tuple_text(&mut self, items: Vec<Expr>, span: Span, setup: &mut Vec<Statement>) -> Expr {
        let count = items.len();
        let mut text = Expr::str(if count == 0 { "()" } else { "(" }, span);
        for (index, item) in items.into_iter().enumerate() {
            let following = match (count, index + 1 == count) {
                (1, _) => ",)",
                (_, true) => ")",
                (_, false) => ", ",
            };
            let item = self.call_builtin("repr", vec![item], span);
            let joined = self.binary_values(text, ADD, item, false, span);
            let joined = self.binary_values(joined, ADD, Expr::str(following, span), false, span);
            text = self.hold(joined, setup);
        }
        text
    }
}
