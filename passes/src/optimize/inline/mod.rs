//! `inline`: puts the bodies of small functions, and of those with one caller, in the place of their calls.
//!
//! Callees go first, so a function is judged by its size with its own calls inlined. No call grows by more than
//! the threshold, and a function that is part of a recursion is never inlined.

mod callee;
mod splice;

use super::heat::{is_cold, is_in_loop};
use super::symbol_dce::{erase_unused, for_each_table, is_discardable, pinned_symbols};
use crate::analysis::CallGraph;
use crate::common::called_function;
use callee::{CALL_SIZE, Callee};
use rustc_hash::{FxHashMap, FxHashSet};
use splice::{Site, splice};
use terrace_ir::{Body, Diagnostics, Module, Op, Rewriter, Symbol};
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
    for &function in graph.bottom_up().flatten() {
        if graph.callees(function).any(|callee| callees.contains_key(&callee)) {
            let may_recurse = graph.may_recurse(function);
            let mut body = b.take_body(function);
            let caller = &mut Rewriter::new(&mut body);
            caller.erase_unreachable_blocks();
            let site = |call: Op| {
                let target = called_function(call, caller, b)?;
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
    for &function in graph.bottom_up().rev().flatten() {
        if graph.may_recurse(function) || repeated.contains(&function) {
            repeated.insert(function);
            repeated.extend(graph.callees(function));
        } else if let Some(body) = function.body(module) {
            let callee = |call: Op| called_function(call, body, module);
            repeated.extend(body.walk().filter_map(|op| callee(op).filter(|_| is_in_loop(op, body))));
        }
    }
    repeated
}

/// Inlines those of `calls` that can be, whatever their size, and counts them. They are in the order of a walk.
pub(super) fn inline_all(calls: &[Op], module: &Body, may_recurse: bool, caller: &mut Rewriter) -> usize {
    let site = |&call: &Op| {
        let target = called_function(call, caller, module)?;
        let callee = Callee::of(target, module, usize::MAX, 0)?;
        (callee.fits(call, caller) && !(callee.has_slots && may_recurse))
            .then_some(callee.site(call, target.body(module)?))
    };
    let sites: Vec<Site> = calls.iter().filter_map(site).collect();
    caller.log().count("calls inlined", sites.len());
    splice(&sites, caller);
    sites.len()
}
