//! Truth, `not`, `and` and `or`, and what each outcome of a condition tells about variables.

use super::body::{BodyChecker, Expected};
use super::flow::{Assumption, Flow, Path};
use super::tree::{Expr, ExprKind as Typed, Statement};
use super::types::{Type, TypeKind};
use crate::resolve::tree::{self as source, ExprKind};

/// A value, with what is known if it is true and if it is false.
pub struct Branch<'p> {
    pub value: Expr,
    pub if_true: Flow<'p>,
    pub if_false: Flow<'p>,
}

/// Whether the value of an expression is needed, or only its truth.
#[derive(Clone, Copy)]
pub enum Use {
    Truth,
    Value(Option<Expected>),
}

impl Branch<'_> {
    pub fn negated(self) -> Self {
        Self { value: self.value.negated(), if_true: self.if_false, if_false: self.if_true }
    }
}

impl<'p> BodyChecker<'_, 'p> {
    /// The value of the result is a `bool`.
    pub fn condition(&mut self, expression: &'p source::Expr) -> Branch<'p> {
        self.branch(expression, Use::Truth)
    }

    pub fn branch(&mut self, expression: &'p source::Expr, usage: Use) -> Branch<'p> {
        if !self.flow.is_reachable {
            return self.uninformative(Expr::unreachable(expression.span));
        }
        let mut branch = match &expression.kind {
            // Outside a condition, CPython computes the operand's value and then tests that.
            ExprKind::Not(operand) if let Use::Value(_) = usage => {
                let branch = self.branch(operand, Use::Value(None));
                Branch { value: self.truth(branch.value), ..branch }.negated()
            }
            ExprKind::Not(operand) => self.condition(operand).negated(),
            ExprKind::Conditional { condition, then, otherwise } if let Use::Truth = usage => {
                self.conditional_truth(condition, then, otherwise)
            }
            ExprKind::Logical { is_and, left, right } => self.logical(*is_and, left, right, usage),
            ExprKind::Compare { first, rest } => self.comparison_chain(first, rest, usage, expression.span),
            ExprKind::Test { value, test } => {
                let checked = self.expression(value);
                self.type_test(checked, self.path(value), test)
            }
            ExprKind::AfterDefinition { marker, fault, value } => {
                let check = self.require_global(*marker, fault, expression.span);
                let branch = self.branch(value, usage);
                Branch { value: branch.value.after(check.into_iter().collect()), ..branch }
            }
            _ => self.plain_branch(expression, usage),
        };
        if let Use::Truth = usage {
            branch.value = self.truth(branch.value);
        }
        branch
    }

    pub fn uninformative(&self, value: Expr) -> Branch<'p> {
        Branch { value, if_true: self.flow.clone(), if_false: self.flow.clone() }
    }

    fn conditional_truth(
        &mut self,
        condition: &'p source::Expr,
        then: &'p source::Expr,
        otherwise: &'p source::Expr,
    ) -> Branch<'p> {
        let condition = self.condition(condition);
        self.flow = condition.if_true;
        let then = self.condition(then);
        self.flow = condition.if_false;
        let otherwise = self.condition(otherwise);
        Branch {
            value: condition.value.choose(then.value, otherwise.value, Type::BOOL),
            if_true: self.checker.join(then.if_true, otherwise.if_true),
            if_false: self.checker.join(then.if_false, otherwise.if_false),
        }
    }

    fn plain_branch(&mut self, expression: &'p source::Expr, usage: Use) -> Branch<'p> {
        let expected = if let Use::Value(expected) = usage { expected } else { None };
        let value = self.expression_for(expression, expected);
        let mut branch = self.narrowing_branch(value, self.path(expression), &mut |body, ty, truth, _| {
            body.part_with_truth(ty, truth)
        });
        self.apply_type_guard(expression, &mut branch.if_true);
        match branch.value.kind {
            Typed::Bool(false) | Typed::Int(0) => branch.if_true = Flow::unreachable(),
            Typed::Bool(true) | Typed::Int(_) => branch.if_false = Flow::unreachable(),
            _ => {}
        }
        branch
    }

    /// What a call of a function that returns `TypeGuard[T]` promises is checked where it is relied on.
    fn apply_type_guard(&mut self, call: &'p source::Expr, flow: &mut Flow<'p>) {
        if let ExprKind::Call { callee, arguments } = &call.kind
            && let ExprKind::Function(function) = callee.unguarded().kind
            && let Some(guarded) = &self.checker.program.function(function).guards
            && let Some(path) = arguments.first().and_then(|first| self.path(&first.value))
            && let ty = self.checker.evaluate(guarded, &[])
            && flow.is_reachable
            && ty != Type::ERROR
        {
            flow.assumptions.insert(path, Assumption { ty, is_fresh: true });
        }
    }

    /// Splits the flow by a test on `value`, where `part` gives the part of a type with each outcome: what
    /// is certain, or with the last flag, what may be assumed.
    pub fn narrowing_branch(
        &mut self,
        value: Expr,
        path: Option<Path<'p>>,
        part: &mut dyn FnMut(&mut Self, Type, bool, bool) -> Type,
    ) -> Branch<'p> {
        let [if_true, if_false] = [true, false].map(|outcome| {
            let mut flow = self.flow.clone();
            if value.is_error() || !flow.is_reachable {
                return flow;
            }
            let certain = part(self, value.widest_type(), outcome, false);
            if certain == Type::NEVER {
                return Flow::unreachable();
            }
            let Some(path) = &path else { return flow };
            // An assumption may be out of date, so it never rules an outcome out.
            let assumed = part(self, value.ty, outcome, true);
            let (assumed, is_fresh) = if assumed == Type::NEVER {
                (certain, true)
            } else {
                (assumed, assumed == certain || value.settled_type() == value.ty)
            };
            let known = path.as_local().map_or(value.widest_type(), |local| {
                flow.locals[local].ty = Some(certain);
                certain
            });
            if assumed == known {
                flow.assumptions.remove(path);
            } else {
                flow.assumptions.insert(path.clone(), Assumption { ty: assumed, is_fresh });
            }
            flow
        });
        Branch { value, if_true, if_false }
    }

    /// The members of `ty` that have values with this truth.
    fn part_with_truth(&mut self, ty: Type, truth: bool) -> Type {
        let mut members = self.checker.types.members(ty);
        members.retain(|&member| self.constant_truth(member) != Some(!truth));
        self.checker.union(members)
    }

    fn constant_truth(&mut self, ty: Type) -> Option<bool> {
        match *self.checker.types.kind(ty) {
            TypeKind::None => Some(false),
            TypeKind::Tuple(ref items) => Some(!items.is_empty()),
            TypeKind::Function(_)
            | TypeKind::Closure(_)
            | TypeKind::Bound(..)
            | TypeKind::Class(_)
            | TypeKind::ClassName(..) => Some(true),
            TypeKind::NotImplemented => Some(true),
            TypeKind::Keywords(ref names, _) => Some(!names.is_empty()),
            TypeKind::Object(class, _) => ["__bool__", "__len__", "_plain_"]
                .into_iter()
                .all(|name| self.checker.hierarchy.providers(class, name).is_empty())
                .then_some(true),
            _ => None,
        }
    }

    pub fn truth(&mut self, value: Expr) -> Expr {
        let span = value.span;
        let truth = self.by_member(value.widest(), &mut |body, value| match body.constant_truth(value.ty) {
            _ if value.ty == Type::BOOL => value,
            Some(truth) => Expr::bool(truth, span).after(vec![Statement::Evaluate(value)]),
            None if body.is_library_type(value.ty) && body.checker.has_member(value.ty, "__bool__") => {
                body.call_special(value, "__bool__", Vec::new(), span)
            }
            None => body.call_builtin("_truth", vec![value], span),
        });
        self.narrowed(truth, Type::BOOL)
    }

    fn logical(
        &mut self,
        is_and: bool,
        left: &'p source::Expr,
        right: &'p source::Expr,
        usage: Use,
    ) -> Branch<'p> {
        let left = self.branch(left, usage);
        let (proceeds, stops) =
            if is_and { (left.if_true, left.if_false) } else { (left.if_false, left.if_true) };
        self.flow = proceeds;
        let (right, left_value) = match usage {
            Use::Truth => (self.branch(right, usage), left.value),
            Use::Value(expected) => {
                // Only what the left operand can give to the result is a hint for the right one.
                let kept = self.part_with_truth(left.value.ty, !is_and);
                let hint = if kept == Type::NEVER { left.value.ty } else { kept };
                let right = self.branch(right, Use::Value(expected.or(Some(Expected::inferred(hint)))));
                (
                    Branch { value: self.suited(right.value, expected), ..right },
                    self.suited(left.value, expected),
                )
            }
        };
        self.join_operands(is_and, left_value, stops, right)
    }

    /// `left and right`, or `left or right`, where `stops` is what is known if `left` is the result.
    pub fn join_operands(
        &mut self,
        is_and: bool,
        left: Expr,
        stops: Flow<'p>,
        right: Branch<'p>,
    ) -> Branch<'p> {
        // Such a result may be tested again, and the user's `__bool__` need not answer as it did.
        let may_waver = self
            .checker
            .types
            .members(left.widest_type())
            .into_iter()
            .any(|member| !self.is_library_type(member) && self.constant_truth(member).is_none());
        let value = self.short_circuit(is_and, left, stops.is_reachable, right.value);
        let wavers = if may_waver { stops.clone() } else { Flow::unreachable() };
        let (if_true, if_false) = if is_and { (wavers, stops) } else { (stops, wavers) };
        Branch {
            value,
            if_true: self.checker.join(if_true, right.if_true),
            if_false: self.checker.join(if_false, right.if_false),
        }
    }

    /// `can_stop` says whether the result can be `left`.
    fn short_circuit(&mut self, is_and: bool, left: Expr, can_stop: bool, right: Expr) -> Expr {
        if left.is_error() {
            return left;
        }
        let (span, mut setup) = (left.span, Vec::new());
        let kept_type = if can_stop { self.part_with_truth(left.ty, !is_and) } else { Type::NEVER };
        let (condition, kept) = if left.ty == Type::BOOL && can_stop {
            (left, Expr::bool(!is_and, span))
        } else {
            let left = self.hold(left, &mut setup);
            let kept_type = if can_stop && kept_type == Type::NEVER {
                self.part_with_truth(left.widest_type(), !is_and)
            } else {
                kept_type
            };
            let kept = if kept_type == Type::NEVER {
                Expr::unreachable(span)
            } else {
                self.kept_operand(left.clone(), kept_type)
            };
            (self.truth(left), kept)
        };
        let ty = self.checker.union([kept.ty, right.ty]);
        let (kept, right) = (self.narrowed(kept, ty), self.narrowed(right, ty));
        if is_and { condition.choose(right, kept, ty) } else { condition.choose(kept, right, ty) }
            .after(setup)
    }

    /// The left operand as `ty`, checking what is assumed about it only if `ty` depends on that.
    fn kept_operand(&mut self, left: Expr, ty: Type) -> Expr {
        let relies_on_assumption = self.checker.as_stored(ty, left.ty) == ty;
        self.narrowed(if relies_on_assumption { left } else { left.widest() }, ty)
    }
}
