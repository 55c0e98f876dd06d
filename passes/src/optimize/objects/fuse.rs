//! `fuse-objects`: inlines the functions that make and use a short-lived object, and then takes it apart.
//!
//! Inlining shows the object's class, which makes more calls direct, and taking one object apart frees those in
//! its fields. So this goes in rounds. A generator ends up with direct calls of its body, and `heap-to-stack` does
//! the rest once that is a state machine.

use super::population::{Kind, Message, call_directly, callee};
use super::scalar_replacement::{forward_captures, replace};
use super::{is_cast, uncast, uses_through_casts};
use crate::analysis::CallGraph;
use crate::common::is_generator;
use crate::optimize::heat::{is_cold, is_in_loop, weight};
use crate::optimize::inline::inline_all;
use crate::optimize::symbol_dce::{erase_unused, pinned_symbols};
use crate::optimize::{canonicalize, mem2reg};
use rustc_hash::FxHashSet;
use terrace_dialects::class::{self, Hierarchy};
use terrace_dialects::func;
use terrace_ir::{Body, Diagnostics, Module, Op, Rewriter, Symbol, Value};
use terrace_pipeline::{OptLevel, Pass, PassContext, PassInfo, PassOption};

const THRESHOLD: PassOption<usize> = PassOption::new(
    "threshold",
    "300",
    "The most ops that may be inlined for one object that is used in a loop.",
);

/// Outside loops, the share of the threshold that applies.
const STRAIGHT_SHARE: usize = 5;
/// The multiple of the threshold by which one function may grow.
const GROWTH: usize = 8;
const ROUNDS: usize = 10;
const MAX_DEPTH: usize = 6;

pub(super) struct FuseObjects;

impl Pass for FuseObjects {
    fn info(&self) -> PassInfo {
        PassInfo::new("fuse-objects")
            .summary("Inlines the uses of objects, closures and iterators that do not escape, and replaces them by their fields.")
            .option(THRESHOLD)
            .optimizes_from(OptLevel::O2)
            .needs_present(["class.new", "class.closure"])
            .introduces_anything()
            .after("inline")
            .after("canonicalize")
            .before("cse")
    }

    fn run(&self, module: &mut Module, cx: &PassContext) -> Result<(), Diagnostics> {
        let (pinned, classes, graph) =
            (pinned_symbols(module), module.analysis::<Hierarchy>(), module.analysis::<CallGraph>());
        let b = &mut module.rewriter();
        for &function in graph.bottom_up().flatten() {
            if function.body(b).is_none_or(|body| body.entry().is_none()) {
                continue;
            }
            let mut body = b.take_body(function);
            let fuser = Fuser { module: b, classes: &classes, threshold: cx.option(THRESHOLD) };
            let may_recurse = graph.may_recurse(function);
            fuser.fuse(may_recurse, &mut Rewriter::new(&mut body).seeing(b));
            b.set_body(function, body);
        }
        erase_unused(b, &pinned, |_| true);
        Ok(())
    }
}

struct Fuser<'a> {
    module: &'a Body,
    classes: &'a Hierarchy,
    threshold: usize,
}

/// What it takes to have all uses of an object in one function.
struct Plan {
    /// The calls there that make it or are given it.
    calls: Vec<Op>,
    /// How many ops may still be inlined.
    room: usize,
}

impl<'a> Fuser<'a> {
    fn fuse(&self, may_recurse: bool, b: &mut Rewriter) {
        let mut room = self.threshold.saturating_mul(GROWTH);
        for _ in 0..ROUNDS {
            let has_changed = self.take_apart(b);
            if has_changed {
                mem2reg::promote_slots(b);
            }
            let calls = self.choose_calls(&mut room, b);
            if inline_all(&calls, self.module, may_recurse, b) == 0 && !has_changed {
                return;
            }
            canonicalize::simplify(b);
        }
    }

    /// Resolves the calls on the objects that the function makes, and replaces those that it can.
    fn take_apart(&self, b: &mut Rewriter) -> bool {
        let makers: Vec<_> =
            b.walk().filter_map(|op| Some((op, Kind::made_by(op, b, self.classes)?))).collect();
        let mut has_changed = false;
        for (maker, kind) in makers {
            for (user, _) in uses_through_casts(maker.result(b, 0), b)
                .into_iter()
                .filter(|&(_, index)| index == 0)
                .collect::<Vec<_>>()
            {
                if let Some(target) =
                    Message::of(user, b, self.classes).and_then(|message| kind.target(message, self.classes))
                {
                    let call = call_directly(user, target, b.before(user));
                    _ = b.replace_with(user, call);
                    has_changed = true;
                }
            }
            has_changed |= forward_captures(maker, b);
            if replace(maker, kind, self.classes, b) {
                b.log().count("objects replaced", 1);
                has_changed = true;
            }
        }
        has_changed
    }

    /// The calls to inline next, in the order of a walk.
    fn choose_calls(&self, room: &mut usize, body: &Body) -> Vec<Op> {
        let mut chosen = FxHashSet::default();
        for op in body.walk().filter(|op| op.results(body).len() == 1 && !is_cold(op.block(body), body)) {
            let limit = self.threshold.min(*room);
            let mut plan = Plan { calls: Vec::new(), room: limit };
            let Some(kind) = self.origin(op, body, &mut plan, 0) else { continue };
            if self.follow(op.result(body, 0), kind, body, &mut plan, 0).is_none() || plan.calls.is_empty() {
                continue;
            }
            let cost = limit - plan.room;
            if cost <= self.threshold / STRAIGHT_SHARE
                || plan.calls.iter().any(|&call| is_in_loop(call, body))
            {
                *room -= cost;
                chosen.extend(plan.calls);
            }
        }
        body.walk().filter(|op| chosen.contains(op)).collect()
    }

    /// Charges `plan` for inlining `function` at `call`, and gives its body.
    fn enter(&self, call: Op, function: Symbol, plan: &mut Plan, depth: usize) -> Option<&'a Body> {
        let body = self.module.lookup(function)?.body(self.module).filter(|_| depth < MAX_DEPTH)?;
        plan.room -= weight(body, plan.room)?;
        plan.calls.extend((depth == 0).then_some(call));
        Some(body)
    }

    /// The kind of the result of `op`, if that is a new object.
    fn origin(&self, op: Op, body: &Body, plan: &mut Plan, depth: usize) -> Option<Kind> {
        let Some(call) = op.view::<func::Call>(body) else { return Kind::made_by(op, body, self.classes) };
        self.classes.class_of(op.results(body).next()?.ty(body))?;
        let inner = self.enter(op, call.callee(body), plan, depth)?;
        let mut exits = inner.walk().filter(|op| op.is::<func::Return>(inner));
        let (exit, None) = (exits.next()?, exits.next()) else { return None };
        let object = uncast(*exit.operands(inner).first()?, inner);
        let kind = self.origin(object.defining_op(inner)?, inner, plan, depth + 1)?;
        self.follow(object, kind, inner, plan, depth + 1).map(|_| kind)
    }

    /// Tells whether `object` is returned, unless it escapes or there is no room. This is only a forecast, which
    /// `replace` does not rely on.
    fn follow(&self, object: Value, kind: Kind, body: &Body, plan: &mut Plan, depth: usize) -> Option<bool> {
        let (mut uses, mut is_returned) = (uses_through_casts(object, body), false);
        while let Some((user, index)) = uses.pop() {
            if user.is::<func::Return>(body) && depth > 0 {
                is_returned = true;
            } else if !looks_into(user, index, body) {
                let function = callee(user, index, kind, body, self.classes)?;
                if kind.closure.is_some_and(|(_, own)| own == function) && self.is_generator(function) {
                    continue;
                }
                let inner = self.enter(user, function, plan, depth)?;
                let parameter = *inner.entry()?.arguments(inner).get(index)?;
                if self.follow(parameter, kind, inner, plan, depth + 1)? {
                    uses.extend(uses_through_casts(user.results(body).next()?, body));
                }
            }
        }
        Some(is_returned)
    }

    fn is_generator(&self, function: Symbol) -> bool {
        self.module.lookup(function).is_some_and(|function| is_generator(function, self.module))
    }
}

/// Whether `user` needs no more of its operand `index` than its class and its fields.
fn looks_into(user: Op, index: usize, body: &Body) -> bool {
    let asks_class = user.is::<class::Isinstance>(body) || user.is::<class::IsExactly>(body);
    let reads = user.is::<class::Read>(body) || user.is::<class::Captured>(body);
    is_cast(user, body)
        || asks_class
        || reads
        || user.is::<class::Same>(body)
        || user.is::<class::Set>(body) && index == 0
}
