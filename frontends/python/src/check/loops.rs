//! `while` and `for`.
//!
//! A `for` loop over one of the library's sequences counts, with their methods `_has_item(index)` and
//! `_item(index)`, and a call of `range` is counted through directly. Any other asks an iterator, by `_step`.

use super::body::{BodyChecker, LoopExits};
use super::conditions::Branch;
use super::flow::Flow;
use super::tree::{Expr, ExprKind, Statement, TemporaryId};
use super::types::Type;
use crate::error::Span;
use crate::resolve::operators::{LESS, NOT_EQUAL};
use crate::resolve::tree::{self as source, Argument};

/// One turn of a `for` loop: whether there is an item, the item, and how the counters then advance.
struct Iteration {
    has_item: Expr,
    item: Expr,
    advance: Vec<Statement>,
}

impl<'p> BodyChecker<'_, 'p> {
    pub fn while_loop(
        &mut self,
        condition: &'p source::Expr,
        body: &'p [source::Statement],
        otherwise: &'p [source::Statement],
        span: Span,
    ) -> Statement {
        self.repeat(span, body, otherwise, |checker| (checker.condition(condition), Vec::new()))
    }

    pub fn for_loop(
        &mut self,
        target: &'p source::Expr,
        iterable: &'p source::Expr,
        body: &'p [source::Statement],
        otherwise: &'p [source::Statement],
        span: Span,
        out: &mut Vec<Statement>,
    ) {
        let Iteration { has_item, item, advance } = match self.range_arguments(iterable) {
            Some(arguments) => self.range_iteration(arguments, iterable.span, out),
            None => {
                let sequence = self.expression(iterable);
                self.iteration(sequence, out)
            }
        };
        out.push(self.repeat(span, body, otherwise, |checker| {
            let if_false = checker.flow.clone();
            let mut start = Vec::new();
            if item.ty == Type::NEVER {
                return (Branch { value: has_item, if_true: Flow::unreachable(), if_false }, start);
            }
            let item = checker.hold(item, &mut start);
            start.extend(advance);
            checker.assign(target, item, &mut start);
            if let Some(origin) = checker.latest_origin(target) {
                origin.item_of = Some(iterable.span);
            }
            (Branch { value: has_item, if_true: std::mem::take(&mut checker.flow), if_false }, start)
        }));
    }

    /// Checks a loop whose `head` gives the condition, and the statements that start each turn.
    fn repeat(
        &mut self,
        span: Span,
        body: &'p [source::Statement],
        otherwise: &'p [source::Statement],
        head: impl FnOnce(&mut Self) -> (Branch<'p>, Vec<Statement>),
    ) -> Statement {
        let entry = self.flow.clone();
        let earlier = self.learnt.back_edges.remove(&span).unwrap_or_default();
        let at_head = self.loop_head(entry.clone(), earlier.clone());
        self.flow = at_head.clone();
        let (branch, mut statements) = head(self);

        self.flow = branch.if_true;
        self.pass.loops.push(LoopExits::default());
        let errors_before = self.pass.errors.len();
        statements.extend(self.block(body));
        let exits = self.pass.loops.pop().unwrap_or_default();
        self.merge(exits.continues);
        let mut back_edge = std::mem::replace(&mut self.flow, branch.if_false);
        // An error hides the type that led to it, so the next pass would have none, and the one after that again.
        if self.pass.errors.len() > errors_before && back_edge.is_reachable && earlier.is_reachable {
            for (local, state) in earlier.locals.iter() {
                if back_edge.locals[local].ty == Some(Type::ERROR) {
                    back_edge.locals[local].ty = state.ty;
                }
            }
        }
        if self.loop_head(entry, back_edge.clone()) != at_head {
            self.pass.outdated_at.get_or_insert(span);
        }
        self.learnt.back_edges.insert(span, back_edge);

        let otherwise = self.block(otherwise);
        self.merge(exits.breaks);
        Statement::Loop { condition: branch.value, body: statements, otherwise }
    }

    /// Drops what an earlier pass got wrong, which would otherwise go round the loop for ever.
    fn loop_head(&mut self, entry: Flow<'p>, mut back_edge: Flow<'p>) -> Flow<'p> {
        for local in back_edge.locals.ids() {
            let state = &mut back_edge.locals[local];
            let known = state.ty.filter(|&ty| ty != Type::ERROR).zip(self.learnt.storage[local]);
            state.ty = known.map(|(ty, stored)| self.checker.as_stored(ty, stored));
        }
        self.checker.join(entry, back_edge)
    }

    fn range_arguments(&self, iterable: &'p source::Expr) -> Option<&'p [Argument]> {
        let source::ExprKind::Call { callee, arguments } = &iterable.kind else { return None };
        let source::ExprKind::Class(class, _) = &callee.kind else { return None };
        let is_plain = (1..=3).contains(&arguments.len())
            && arguments.iter().all(|each| each.keyword.is_none() && !super::operands::is_unpacked(each));
        (*class == self.checker.known.range && is_plain).then_some(arguments)
    }

    fn range_iteration(
        &mut self,
        arguments: &'p [Argument],
        span: Span,
        out: &mut Vec<Statement>,
    ) -> Iteration {
        let mut bounds = Vec::new();
        for argument in arguments {
            let value = self.expression(&argument.value);
            let value = self.coerce(value, Type::INT, |_| "an argument of `range`".to_owned());
            bounds.push(self.hold(value, out));
        }
        if bounds.len() == 1 {
            bounds.insert(0, Expr::int(0, span));
        }
        let (position, item) = self.counter(bounds[0].clone(), out);
        let Some(step) = bounds.get(2).cloned() else {
            let has_item = self.compare_values(item.clone(), LESS, bounds[1].clone(), span);
            return Iteration {
                has_item,
                item,
                advance: vec![Statement::Advance { counter: position, step: Expr::int(1, span) }],
            };
        };
        // The position after the last item may not fit in an `int`, so the items left are counted.
        let length = self.call_builtin("_range_length", bounds, span);
        let (remaining, left) = self.counter(length, out);
        let has_item = self.compare_values(left, NOT_EQUAL, Expr::int(0, span), span);
        let advance = vec![
            Statement::Advance { counter: position, step },
            Statement::Advance { counter: remaining, step: Expr::int(-1, span) },
        ];
        Iteration { has_item, item, advance }
    }

    /// Whether it is one of the library's sequences, which need no iterator.
    pub fn is_counted(&mut self, ty: Type) -> bool {
        self.is_library_type(ty) && self.checker.has_member(ty, "_has_item")
    }

    /// Whether CPython goes through an object of exactly `ty` by calling its `__getitem__`.
    pub fn is_iterated_by_index(&mut self, ty: Type) -> bool {
        self.checker.types.object_class(ty).is_some()
            && !self.checker.has_member(ty, "__iter__")
            && self.checker.has_member(ty, "__getitem__")
    }

    fn iteration(&mut self, iterable: Expr, out: &mut Vec<Statement>) -> Iteration {
        let span = iterable.span;
        let iterable =
            self.by_member(iterable, &mut |body, value| match body.checker.types.tuple_items(value.ty) {
                Some(_) => body.tuple_as_list(value),
                None => body.able_to(value, "__iter__", "cannot be iterated over", span),
            });
        if self.checker.types.members(iterable.ty).into_iter().all(|member| self.is_counted(member)) {
            let sequence = self.hold(iterable, out);
            let (counter, index) = self.counter(Expr::int(0, span), out);
            return Iteration {
                has_item: self.call_special(sequence.clone(), "_has_item", vec![index.clone()], span),
                item: self.call_special(sequence, "_item", vec![index], span),
                advance: vec![Statement::Advance { counter, step: Expr::int(1, span) }],
            };
        }
        let iterator = self.call_special(iterable, "__iter__", Vec::new(), span);
        let iterator =
            self.able_to(iterator, "__next__", "is what `__iter__` returns, but has no `__next__`", span);
        let (iterator, mut step) = (self.hold(iterator, out), Vec::new());
        let next = self.call_builtin("_step", vec![iterator], span);
        let next = self.hold(next, &mut step);
        let (has_item, wrapped) = (
            self.is_instance(next.clone(), self.checker.known.none).negated(),
            self.checker.without(next.ty, Type::NONE),
        );
        let item = self.narrowed(next, wrapped);
        Iteration { has_item: has_item.after(step), item: self.tuple_item(item, 0), advance: Vec::new() }
    }

    fn counter(&mut self, start: Expr, out: &mut Vec<Statement>) -> (TemporaryId, Expr) {
        let counter = self.new_temporary();
        let value = Expr::new(ExprKind::Counter(counter), Type::INT, start.span);
        out.push(Statement::Counter(counter, start));
        (counter, value)
    }
}
