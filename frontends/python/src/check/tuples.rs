//! Tuples. Their methods depend on the number of items, which library source cannot express, so they
//! are unrolled here.

use super::body::{BodyChecker, Expected};
use super::tree::{Expr, ExprKind, Statement};
use super::types::{MAX_SIZE, Type};
use crate::error::{Error, Span};
use crate::resolve::operators::{ADD, BinaryOperator, ORDERINGS};
use crate::resolve::tree as source;

pub const METHODS: &[&str] = &[
    "__repr__",
    "__len__",
    "__hash__",
    "_slice",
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
        let (types, known) = (&self.checker.types, self.checker.known);
        let members = expected.map_or(Vec::new(), |expected| types.members(expected.ty));
        let hints = members
            .iter()
            .filter_map(|&member| types.tuple_items(member))
            .find(|hints| hints.len() == items.len());
        let of_any_length = expected.and_then(|expected| {
            self.checker.expected_arguments(known.tuple, expected.ty).first().map(|item| item[0])
        });
        let (mut entries, mut setup) = (Vec::new(), Vec::new());
        let has_star = items.iter().any(|item| matches!(item.kind, source::ExprKind::Starred(_)));
        for (index, item) in items.iter().enumerate() {
            let source::ExprKind::Starred(inner) = &item.kind else {
                let hint = hints.as_ref().filter(|_| !has_star).map(|hints| hints[index]).or(of_any_length);
                let value = self
                    .alternative(item, expected.zip(hint).map(|(expected, ty)| Expected { ty, ..expected }));
                entries.push((false, if has_star { self.hold(value, &mut setup) } else { value }));
                continue;
            };
            let value = self.expression(inner);
            let value = self.as_plain(value);
            if self.checker.types.tuple_items(value.ty).is_some() {
                entries.extend(self.held_items(value, &mut setup).into_iter().map(|item| (false, item)));
            } else {
                let list = self.call_builtin("_new_list", vec![value], span);
                entries.push((true, self.hold(list, &mut setup)));
            }
        }
        if entries.iter().all(|(is_spread, _)| !is_spread) {
            return self.tuple_of(entries.into_iter().map(|(_, value)| value).collect(), span).after(setup);
        }
        let item = |(is_spread, value): &(bool, Expr)| {
            if *is_spread {
                self.checker.class_of(value.ty).map_or(Type::ERROR, |(_, item)| item[0])
            } else {
                value.ty
            }
        };
        let types: Vec<Type> = entries.iter().map(item).collect();
        let (item, entries) = (
            self.checker.union(types),
            entries.into_iter().map(|(is_spread, value)| (is_spread, vec![value])).collect(),
        );
        let list = self.container_of(source::Container::List, &[item], entries, span);
        self.call_builtin("_freeze", vec![list], span).after(setup)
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
    pub fn held_items(&mut self, tuple: Expr, setup: &mut Vec<Statement>) -> Vec<Expr> {
        let count = self.checker.types.tuple_items(tuple.ty).map_or(0, |items| items.len());
        let tuple = self.hold(tuple, setup);
        (0..count).map(|index| self.tuple_item(tuple.clone(), index)).collect()
    }

    pub fn tuple_as_list(&mut self, tuple: Expr) -> Expr {
        let (span, mut setup) = (tuple.span, Vec::new());
        let items = self.held_items(tuple, &mut setup);
        let item_type = self.checker.union(items.iter().map(|item| item.ty));
        self.container_of(
            source::Container::List,
            &[item_type],
            items.into_iter().map(|item| (false, vec![item])).collect(),
            span,
        )
        .after(setup)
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

    /// Calls one of [`METHODS`]. An operator's operand is a tuple too.
    pub fn tuple_method(&mut self, tuple: Expr, name: &str, mut operands: Vec<Expr>, span: Span) -> Expr {
        let mut setup = Vec::new();
        let mut items = self.held_items(tuple, &mut setup);
        let count = match name {
            "__repr__" | "__len__" | "__hash__" => 0,
            _ => 1 + 2 * usize::from(name == "_slice"),
        };
        let is_comparison = count == 1 && !matches!(name, "__getitem__" | "__contains__");
        if operands.len() != count
            || is_comparison
                && !operands[0].is_error()
                && self.checker.types.tuple_items(operands[0].ty).is_none()
        {
            return self.report(Error::unsupported(
                span,
                format!("calling a tuple's `{name}` with these arguments is"),
            ));
        }
        let result = match name {
            "__len__" => Expr::int(items.len() as i64, span),
            "__repr__" => self.tuple_text(items, span, &mut setup),
            "__hash__" => {
                let (start, length) =
                    (self.call_builtin("_hash_start", Vec::new(), span), Expr::int(items.len() as i64, span));
                let mixed = items.into_iter().fold(start, |hash, item| {
                    let hash = self.hold(hash, &mut setup);
                    self.call_builtin("_hash_item", vec![hash, item], span)
                });
                self.call_builtin("_hash_end", vec![mixed, length], span)
            }
            "_slice" => self.tuple_slice(items, operands, span),
            "__getitem__" => self.tuple_index(items, operands.remove(0), span),
            "__contains__" => {
                let wanted = self.hold(operands.remove(0), &mut setup);
                let matches: Vec<Expr> = items
                    .into_iter()
                    .map(|item| self.call_builtin("_matches", vec![item, wanted.clone()], span))
                    .collect();
                matches.into_iter().rfold(Expr::bool(false, span), |rest, found| found.or(rest, span))
            }
            "__add__" => {
                items.extend(self.held_items(operands.remove(0), &mut setup));
                self.tuple_of(items, span)
            }
            _ => {
                let others = self.held_items(operands.remove(0), &mut setup);
                self.compare_tuples(items, name, others, span)
            }
        };
        result.after(setup)
    }

    /// With literal bounds the result has a known length, like the tuple itself.
    fn tuple_slice(&mut self, items: Vec<Expr>, bounds: Vec<Expr>, span: Span) -> Expr {
        let literal = |bound: &Expr| match bound.kind {
            ExprKind::Int(value) => Some(Some(value)),
            _ => (matches!(bound.kind, ExprKind::None) && bound.ty == Type::NONE).then_some(None),
        };
        let literals: Option<Vec<Option<i64>>> = bounds.iter().map(literal).collect();
        let Some(&[start, stop, step]) = literals.as_deref().filter(|all| all[2] != Some(0)) else {
            let tuple = self.tuple_of(items, span);
            let tuple = self.call_builtin("_new_tuple", vec![tuple], span);
            return self.call_special(tuple, "_slice", bounds, span);
        };
        let (step, length) = (step.unwrap_or(1), items.len() as i64);
        let (low, high) = if step > 0 { (0, length) } else { (-1, length - 1) };
        let place = |bound: Option<i64>, default| {
            bound
                .map_or(default, |bound: i64| if bound < 0 { bound + length } else { bound }.clamp(low, high))
        };
        let (start, stop) = if step > 0 {
            (place(start, low), place(stop, high))
        } else {
            (place(start, high), place(stop, low))
        };
        let places = std::iter::successors(Some(start), |place| place.checked_add(step))
            .take_while(|&place| if step > 0 { place < stop } else { place > stop });
        self.tuple_of(places.map(|place| items[place as usize].clone()).collect(), span)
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
        let [length, other_length] = [items.len(), others.len()].map(|length| Expr::int(length as i64, span));
        let mut result = ordering.map_or(Expr::bool(true, span), |operator| {
            self.compare_values(length, operator, other_length, span)
        });
        for (index, (item, other)) in items.into_iter().zip(others).enumerate().rev() {
            let matches = self.call_builtin("_matches", vec![item.clone(), other.clone()], span);
            let decided = match ordering {
                None => Expr::bool(false, span),
                Some(operator) if index == 0 => self.compare_values(item, operator, other, span),
                Some(operator) => self.break_tie(item, operator, other, span),
            };
            result = matches.choose(result, self.truth(decided), Type::BOOL);
        }
        result
    }

    /// Programs count on earlier items to decide, as in `(priority, count, task)`, so a later one need have no order.
    fn break_tie(&mut self, item: Expr, operator: BinaryOperator, other: Expr, span: Span) -> Expr {
        self.by_member_pair(item, other, &mut |body, item, other| {
            let has_items =
                body.checker.types.object_class(item.ty).is_some() && body.is_library_type(item.ty);
            let compared =
                body.attempt(|body| body.compare_values(item.clone(), operator, other.clone(), span));
            let compared = compared.map(|compared| match has_items {
                true => body.call_builtin(
                    &format!("_tentatively{}", operator.method),
                    vec![item.clone(), other.clone()],
                    span,
                ),
                false => compared,
            });
            compared.unwrap_or_else(|| {
                body.call_builtin("_fail_ordering", vec![item, Expr::str(operator.symbol, span), other], span)
            })
        })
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
