//! Assignments, augmented assignments and unpacking.

use super::body::{BodyChecker, Expected};
use super::flow::Path;
use super::tree::{Expr, Statement};
use crate::error::{Error, Span, counted};
use crate::resolve::operators::BinaryOperator;
use crate::resolve::tree::{self as source, ExprKind};

impl<'p> BodyChecker<'_, 'p> {
    pub fn assignment(
        &mut self,
        targets: &'p [source::Expr],
        value: &'p source::Expr,
        out: &mut Vec<Statement>,
    ) {
        // `a, b = x, y` builds no tuple, and each value is checked for its own target.
        if let ([source::Expr { kind: ExprKind::Tuple(targets), .. }], ExprKind::Tuple(values)) =
            (targets, &value.kind)
            && targets.len() == values.len()
        {
            let mut held = Vec::new();
            for (target, value) in targets.iter().zip(values) {
                let value = self.value_for(target, value);
                held.push(self.hold(value, out));
            }
            return targets.iter().zip(held).for_each(|(target, value)| self.assign(target, value, out));
        }
        let value = self.value_for(&targets[0], value);
        if let [target] = targets {
            return self.assign(target, value, out);
        }
        let value = self.hold(value, out);
        targets.iter().for_each(|target| self.assign(target, value.clone(), out));
    }

    fn value_for(&mut self, target: &'p source::Expr, value: &'p source::Expr) -> Expr {
        let mut expected = self.expectation(target);
        if let (ExprKind::List(items), Some(path)) = (&value.kind, Path::of(target))
            && items.is_empty()
            && self.expected_item_types(expected).is_empty()
        {
            expected = self.learnt.list_types.get(&path).copied().map(Expected::inferred);
            if expected.is_none() {
                self.pass.untyped_lists.entry(path).or_default();
            }
        }
        self.expression_for(value, expected)
    }

    /// The type that a target takes, as far as it can be told before the value is checked.
    fn expectation(&mut self, target: &'p source::Expr) -> Option<Expected> {
        match &target.kind {
            ExprKind::Local(local) => self.local_expectation(*local),
            ExprKind::Global { global, .. } => {
                let slot = self.checker.global_slot(*global);
                self.slot_expectation(slot, target.span)
            }
            ExprKind::Attribute { object, name } => {
                let object = self.peek_type(object);
                let slot = self.find_field(object, &name.text)?;
                self.slot_expectation(slot, target.span)
            }
            ExprKind::Index { object, .. } => {
                let object = self.peek_type(object);
                self.parameter_type(object, "__setitem__", 2).map(Expected::declared)
            }
            _ => None,
        }
    }

    /// The type of an expression that is evaluated later. Checking it now leaves no trace.
    fn peek_type(&mut self, expression: &'p source::Expr) -> super::types::Type {
        let (flow, pass) = (self.flow.clone(), std::mem::take(&mut self.pass));
        let ty = self.expression(expression).ty;
        (self.flow, self.pass) = (flow, pass);
        ty
    }

    /// Stores a value, which is evaluated before any part of the target.
    pub fn assign(&mut self, target: &'p source::Expr, value: Expr, out: &mut Vec<Statement>) {
        match &target.kind {
            ExprKind::Local(local) => out.push(self.write_local(*local, value)),
            ExprKind::Global { global, .. } => out.push(self.write_global(*global, value)),
            ExprKind::Tuple(targets) => self.unpack(targets, value, target.span, out),
            ExprKind::Attribute { object, name } => {
                let value = self.hold(value, out);
                let object = self.expression(object);
                out.push(self.write_field(object, name, value, Path::of(target)));
            }
            ExprKind::Index { object, index } => {
                let value = self.hold(value, out);
                let (object, index) = (self.expression(object), self.expression(index));
                out.push(self.write_item(object, index, value, target));
            }
            _ => {}
        }
    }

    fn write_item(&mut self, object: Expr, index: Expr, value: Expr, target: &'p source::Expr) -> Statement {
        if let Some(lacking) = self.member_without(object.ty, "__setitem__") {
            let message = format!("the items of `{}` cannot be assigned", self.display(lacking));
            return Statement::Evaluate(self.report(Error::new(target.span, message)));
        }
        if let Some(path) = Path::of(target) {
            match self.parameter_type(object.ty, "__setitem__", 2).filter(|_| self.is_library_type(object.ty))
            {
                Some(stored) => self.assume_assigned(path, value.settled_type(), stored),
                None => self.flow.forget(&path),
            }
        }
        Statement::Evaluate(self.call_special(object, "__setitem__", vec![index, value], target.span))
    }

    pub fn update(
        &mut self,
        target: &'p source::Expr,
        operator: BinaryOperator,
        value: &'p source::Expr,
        span: Span,
        out: &mut Vec<Statement>,
    ) {
        let combine = |body: &mut Self, current: Expr| {
            let value = body
                .expression_for(value, Some(Expected::inferred(current.ty)).filter(|_| !current.is_error()));
            body.suggest_list_type(target, value.ty);
            body.binary_values(current, operator, value, true, span)
        };
        match &target.kind {
            ExprKind::Attribute { object, name } => {
                let object = self.expression(object);
                let object = self.hold(object, out);
                let current = self.read_field(object.clone(), name, Path::of(target), target.span);
                let result = combine(self, current);
                let result = self.hold(result, out);
                out.push(self.write_field(object, name, result, Path::of(target)));
            }
            ExprKind::Index { object, index } => {
                let (object, index) = (self.expression(object), self.expression(index));
                let (object, index) = (self.hold(object, out), self.hold(index, out));
                let current = self.read_item(object.clone(), index.clone(), target.span);
                let current = self.with_assumption(current, Path::of(target));
                let result = combine(self, current);
                out.push(self.write_item(object, index, result, target));
            }
            _ => {
                let current = self.expression(target);
                let result = combine(self, current);
                self.assign(target, result, out);
            }
        }
    }

    fn unpack(&mut self, targets: &'p [source::Expr], value: Expr, span: Span, out: &mut Vec<Statement>) {
        let count = targets.len();
        // A refused target may be a starred one, which takes any number of items.
        let value = if targets.iter().any(|target| matches!(target.kind, ExprKind::Refused)) {
            Expr::error(span)
        } else {
            value
        };
        let tuple =
            self.by_member(value, &mut |body, value| match body.checker.types.tuple_items(value.ty) {
                Some(items) if items.len() == count => value,
                Some(_) => {
                    let message = format!(
                        "`{}` cannot be unpacked into {}",
                        body.display(value.ty),
                        counted(count, "target")
                    );
                    body.report(Error::new(span, message))
                }
                None => body.sequence_as_tuple(value, count),
            });
        let tuple = self.hold(tuple, out);
        for (index, target) in targets.iter().enumerate() {
            let item = self.tuple_item(tuple.clone(), index);
            self.assign(target, item, out);
        }
    }

    fn sequence_as_tuple(&mut self, value: Expr, count: usize) -> Expr {
        let (span, mut setup) = (value.span, Vec::new());
        let sequence = self.as_sequence(value, "unpacked");
        let sequence = self.hold(sequence, &mut setup);
        let length = self.call_special(sequence.clone(), "__len__", Vec::new(), span);
        setup.push(Statement::Evaluate(self.call_builtin(
            "_check_unpacking",
            vec![length, Expr::int(count as i64, span)],
            span,
        )));
        let items = (0..count).map(|index| {
            self.call_special(sequence.clone(), "_item", vec![Expr::int(index as i64, span)], span)
        });
        let items = items.collect();
        self.tuple_of(items, span).after(setup)
    }
}
