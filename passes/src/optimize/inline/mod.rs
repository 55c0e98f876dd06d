//! `inline`: puts the bodies of small functions, and of those with one caller, in the place of their calls.
//!
//! Callees go first, so a function is judged by its size with its own calls inlined. No call grows by more than
//! the threshold, and a function that is part of a recursion is never inlined.

mod splice;

use super::symbol_dce::{erase_unused, for_each_table, is_discardable, pinned_symbols};
use crate::analysis::{CallGraph, Loops};
use rustc_hash::{FxHashMap, FxHashSet};
use splice::{Site, location_depth, splice};
use terrace_ir::interfaces::{CallLike, Inlinable, ReturnLike, StackSlot};
use terrace_ir::traits::{Diverges, GraphRegions, LoopLike, NoTerminator, SingleBlock, TiedToFrame};
use terrace_ir::{Block, Body, Diagnostics, Ident, MAX_NESTING, Module, Op, Rewriter, Symbol, Type};
use terrace_pipeline::{OptLevel, Pass, PassContext, PassInfo, PassOption};

const THRESHOLD: PassOption<usize> =
    PassOption::new("threshold", "30", "The most ops that a function may have to be copied to each call.");
const SINGLE_USE_THRESHOLD: PassOption<usize> = PassOption::new(
    "single-use-threshold",
    "300",
    "The most ops that a private function may have to be moved to its only call.",
);
const LOOP_FACTOR: PassOption<usize> = PassOption::new(
    "loop-factor",
    "2",
    "How many times the threshold a function may have to be copied to a call in a loop.",
);
const GROWTH: PassOption<usize> = PassOption::new(
    "growth",
    "100",
    "The most ops that the copies of one function may add. Past that, it is inlined only in loops.",
);

/// A function of this many ops, with its return, is no larger than a call and its arguments.
const CALL_SIZE: usize = 3;

/// So many cold ops weigh as much as one other.
const COLD_OPS: usize = 3;

/// How deep regions and locations may come to nest. The output must read back, with room left for types.
const MAX_DEPTH: usize = MAX_NESTING / 4;

pub(super) struct Inline;

impl Pass for Inline {
    fn info(&self) -> PassInfo {
        PassInfo::new("inline")
            .summary("Replaces calls to small or once-used functions by their bodies, unless either says no_inline.")
            .option(THRESHOLD)
            .option(SINGLE_USE_THRESHOLD)
            .option(LOOP_FACTOR).option(GROWTH)
            .optimizes_from(OptLevel::O2)
            .introduces_anything()
            .before("sccp")
            .before("canonicalize")
            .priority(80)
    }

    fn run(&self, module: &mut Module, cx: &PassContext) -> Result<(), Diagnostics> {
        let pinned = pinned_symbols(module);
        for_each_table(&mut module.rewriter(), &|b| inline_calls(b, &pinned, cx));
        Ok(())
    }
}

fn inline_calls(b: &mut Rewriter, pinned: &FxHashSet<Symbol>, cx: &PassContext) {
    let [threshold, single_use, loop_factor, growth] =
        [THRESHOLD, SINGLE_USE_THRESHOLD, LOOP_FACTOR, GROWTH].map(|option| cx.option(option));
    let graph = b.analysis::<CallGraph>();
    let repeated = repeated_functions(&graph, b);
    let (mut callees, mut inlined) = (FxHashMap::<Op, Callee>::default(), FxHashSet::default());
    for &function in graph.bottom_up().iter().flatten() {
        if graph.callees(function).any(|callee| callees.contains_key(&callee)) {
            let may_recurse = graph.may_recurse(function);
            let mut body = b.take_body(function);
            let caller = &mut Rewriter::new(&mut body);
            caller.erase_unreachable_blocks();
            let site = |call: Op| {
                let target = b.lookup(call.interface::<dyn CallLike>(caller)?.target(caller)?)?;
                let callee = callees.get(&target).filter(|_| std::ptr::eq(target.def(b), function.def(b)))?;
                // A recursion would pay for the callee's slots at each level.
                (callee.fits(call, caller) && !(callee.has_slots && may_recurse)).then_some(())?;
                let is_small = callee.size <= threshold / 2 && repeated.contains(&function);
                (callee.is_cheap || is_small || is_in_loop(call, caller)).then_some(())?;
                (callee.is_tiny || !is_cold(call.block(caller), caller)).then_some(())?;
                inlined.insert(target);
                Some(callee.site(call, target.body(b)?))
            };
            let sites: Vec<Site> = caller.walk().filter_map(site).collect();
            b.log().count("calls inlined", sites.len());
            splice(&sites, caller);
            b.set_body(function, body);
        }
        let calls = graph.callers(function).count();
        if calls > 0 && !graph.is_recursive(function) {
            let goes_away =
                calls == 1 && !graph.is_address_taken(function) && is_discardable(function, b, pinned);
            let cheap = match goes_away {
                true => threshold.max(single_use),
                false => threshold.min(CALL_SIZE.saturating_add(growth / calls)),
            };
            let limit = cheap.max(threshold.saturating_mul(loop_factor.max(1)));
            callees.extend(Callee::of(function, b, limit, cheap).map(|callee| (function, callee)));
        }
    }
    erase_unused(b, pinned, |function| inlined.contains(&function));
}

/// The functions that may well run many times: those that recurse, and what they and loops call.
fn repeated_functions(graph: &CallGraph, module: &Body) -> FxHashSet<Op> {
    let mut repeated = FxHashSet::default();
    for &function in graph.bottom_up().iter().rev().flatten() {
        if graph.may_recurse(function) || repeated.contains(&function) {
            repeated.insert(function);
            repeated.extend(graph.callees(function));
        } else if let Some(body) = function.body(module) {
            let callee = |call: Op| module.lookup(call.interface::<dyn CallLike>(body)?.target(body)?);
            repeated.extend(body.walk().filter_map(|op| callee(op).filter(|_| is_in_loop(op, body))));
        }
    }
    repeated
}

/// Inlines those of `calls` that can be, whatever their size, and counts them. They are in the order of a walk.
pub(super) fn inline_all(calls: &[Op], module: &Body, may_recurse: bool, caller: &mut Rewriter) -> usize {
    let site = |&call: &Op| {
        let target = module.lookup(call.interface::<dyn CallLike>(caller)?.target(caller)?)?;
        let callee = Callee::of(target, module, usize::MAX, 0)?;
        (callee.fits(call, caller) && !(callee.has_slots && may_recurse))
            .then_some(callee.site(call, target.body(module)?))
    };
    let sites: Vec<Site> = calls.iter().filter_map(site).collect();
    caller.log().count("calls inlined", sites.len());
    splice(&sites, caller);
    sites.len()
}

/// Whether `block` ends in a throw or the like, and so runs rarely.
pub(super) fn is_cold(block: Block, body: &Body) -> bool {
    block.last_op(body).is_some_and(|last| last.has::<Diverges>(body))
}

/// The number of ops in a function, of which cold ones count in part, unless it is over `limit`.
pub(super) fn weight(body: &Body, limit: usize) -> Option<usize> {
    let mut shares = 0;
    for op in body.walk() {
        shares += if is_cold(op.block(body), body) { 1 } else { COLD_OPS };
        (shares.div_ceil(COLD_OPS) <= limit).then_some(())?;
    }
    Some(shares.div_ceil(COLD_OPS))
}

/// What is known of a function that can be inlined, and is small enough.
struct Callee {
    frame_name: Ident,
    debug_name: Option<Ident>,
    parameters: Vec<Type>,
    /// The types that it returns, unless it never does.
    results: Option<Vec<Type>>,
    /// Whether it is one block that returns.
    is_straight: bool,
    /// Whether a copy at each of its calls stays within the allowed growth.
    is_cheap: bool,
    size: usize,
    /// Whether it is no larger than a call.
    is_tiny: bool,
    has_slots: bool,
    /// How deep its regions and locations nest, taken together.
    depth: usize,
}

fn ancestors(op: Op, body: &Body) -> impl Iterator<Item = Op> + '_ {
    std::iter::successors(op.parent(body), |op| op.parent(body))
}

pub(super) fn is_in_loop(call: Op, body: &Body) -> bool {
    let loops = body.analysis::<Loops>();
    let mut outwards = std::iter::once(call).chain(ancestors(call, body));
    outwards.any(|op| op.has::<LoopLike>(body) || loops.innermost(op.block(body)).is_some())
}

impl Callee {
    fn of(function: Op, module: &Body, limit: usize, cheap: usize) -> Option<Callee> {
        let inlinable = function.interface::<dyn Inlinable>(module)?;
        let body = function.body(module)?;
        let size = weight(body, limit)?;
        let entry = body.entry().filter(|_| function.attr(module, "no_inline").is_none())?;
        let parameters = entry.argument_types(body).to_vec();
        let mut callee = Callee {
            frame_name: inlinable.frame_name(module),
            debug_name: inlinable.debug_name(module),
            parameters,
            results: None,
            is_straight: false,
            is_cheap: size <= cheap,
            size,
            is_tiny: body.walk().nth(CALL_SIZE).is_none(),
            has_slots: false,
            depth: 0,
        };
        for op in body.walk() {
            let returns = op.interface::<dyn ReturnLike>(body).is_some();
            let leaves =
                op.parent(body).is_none() && op.next(body).is_none() && op.successors(body).len() == 0;
            let is_movable = op.def(body).is_registered()
                && !op.has::<TiedToFrame>(body)
                && op.body(body).is_none()
                && op.symbol(body).is_none()
                && if leaves { returns || op.has::<Diverges>(body) } else { !returns };
            is_movable.then_some(())?;
            if returns {
                let types = op.operand_types(body).to_vec();
                (*callee.results.get_or_insert_with(|| types.clone()) == types).then_some(())?;
                callee.is_straight = entry.next(body).is_none();
            }
            callee.has_slots |= op.interface::<dyn StackSlot>(body).is_some();
            callee.depth =
                callee.depth.max(ancestors(op, body).count() + location_depth(op.location(body), body));
        }
        Some(callee)
    }

    fn site<'a>(&self, call: Op, body: &'a Body) -> Site<'a> {
        Site {
            call,
            body,
            frame_name: self.frame_name,
            debug_name: self.debug_name,
            is_straight: self.is_straight,
        }
    }

    /// Whether this function can take the place of `call`.
    fn fits(&self, call: Op, body: &Body) -> bool {
        let takes_blocks = |holder: Op| !holder.has::<SingleBlock>(body) && !holder.has::<NoTerminator>(body);
        // An unknown op may have symbols of its own.
        let is_plain = |holder: Op| holder.def(body).is_registered() && !holder.has::<GraphRegions>(body);
        let named = self.depth + 1 + usize::from(self.debug_name.is_some());
        let depth = ancestors(call, body).count() + location_depth(call.location(body), body).max(named) + 1;
        call.attr(body, "no_inline").is_none()
            && !call.may_be_terminator(body)
            && *call.operand_types(body) == *self.parameters
            && self.results.as_ref().is_none_or(|results| *call.result_types(body) == **results)
            && (self.is_straight || call.parent(body).is_none_or(takes_blocks))
            && ancestors(call, body).all(is_plain)
            && depth <= MAX_DEPTH
    }
}
