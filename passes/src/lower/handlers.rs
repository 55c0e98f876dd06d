//! Turns the regions of `class.try` and `class.ensure` into blocks of their function.

use super::throws_to_branches::{RETURNED, THREW};
use super::tracing::{Target, Tracer};
use crate::analysis::throwing::guards;
use rustc_hash::FxHashMap;
use terrace_dialects::class::optional_exception;
use terrace_dialects::{cf, class, func, mem};
use terrace_ir::{Block, Op, Region, Rewriter, Type, Value};

/// The blocks that the exceptions of one function go to. Each takes a `!class.any`.
pub(super) struct Handlers {
    /// The function's results, if it may throw.
    results: Option<Vec<Type>>,
    exit: Option<Block>,
    landings: FxHashMap<Op, Block>,
}

impl Handlers {
    pub(super) fn new(function: func::Func, throws: bool, guards: &[Op], b: &mut Rewriter) -> Handlers {
        let results = throws.then(|| function.signature(b.module()).1.to_vec());
        let landing = |&guard: &Op| (guard, b.append_block(b.root(), &[class::AnyRef.intern(b)]));
        Handlers { results, exit: None, landings: guards.iter().map(landing).collect() }
    }

    /// Where an exception from `op` goes. The regions must still be in place.
    pub(super) fn target(&mut self, op: Op, b: &mut Rewriter) -> Target {
        let guard = guards(op, b).next();
        match guard {
            Some(guard) => Target { block: self.landings[&guard], handler: Some(guard.location(b)) },
            None => Target { block: self.exit(op, b), handler: None },
        }
    }

    fn exit(&mut self, op: Op, b: &mut Rewriter) -> Block {
        *self.exit.get_or_insert_with(|| {
            let block = b.append_block(b.root(), &[class::AnyRef.intern(b)]);
            let location = op.location(b);
            b.at_end(block).at(location);
            match &self.results {
                Some(results) => {
                    let mut values = zeros(b, results);
                    values.push(class::wrap(b, THREW, block.arguments(b)[0], optional_exception(b)));
                    func::r#return(b, &values);
                }
                // Only a cleanup after code that cannot throw comes here.
                None => _ = mem::unreachable(b),
            }
            block
        })
    }

    /// Moves the regions of `guards`, which have the outer ones first, out into the function.
    pub(super) fn flatten(&mut self, guards: &[Op], tracer: &mut Tracer, b: &mut Rewriter) {
        let onward: Vec<_> =
            guards.iter().map(|&op| op.is::<class::Ensure>(b).then(|| self.target(op, b))).collect();
        for (&op, onward) in guards.iter().zip(onward) {
            let (rest, landing) = (b.after(op).split_block(), self.landings[&op]);
            let (types, &[attempt, second]) = (op.result_types(b), op.regions(b)) else { continue };
            let results: Vec<Value> = types.iter().map(|&ty| b.add_argument(rest, ty)).collect();
            let [start, handler] = [attempt, second].map(|region| region.entry(b).unwrap_or(rest));
            let (location, exception) = (op.location(b), landing.arguments(b)[0]);
            let leave = |b: &mut Rewriter, end: Op| _ = cf::br(b, rest, &Vec::from(end.operands(b)));
            match onward {
                None => {
                    cf::br(b.at_end(landing).at(location), handler, &[exception]);
                    move_out(attempt, rest, b, leave);
                    move_out(second, rest, b, leave);
                }
                Some(onward) => {
                    let (pending, optional) = (handler.arguments(b)[0], optional_exception(b));
                    let kept: Vec<Value> = types.iter().map(|&ty| b.add_argument(handler, ty)).collect();
                    let thrown = class::wrap(b.at_end(landing).at(location), THREW, exception, optional);
                    let nothing = zeros(b, &types);
                    cf::br(b, handler, &[&[thrown], &nothing[..]].concat());
                    move_out(attempt, rest, b, |b, end| {
                        let none = mem::zero(b, Type::NONE);
                        let none = class::wrap(b, RETURNED, none, optional);
                        cf::br(b, handler, &[&[none], end.operands(b)].concat());
                    });
                    move_out(second, rest, b, |b, end| {
                        if end.is::<class::Leave>(b) {
                            return leave(b, end);
                        }
                        let (threw, again) = (class::is(b, THREW, pending), b.append_block(b.root(), &[]));
                        cf::cond_br(b, threw, again, &[], rest, &kept);
                        let exception = class::unwrap(b.at_end(again).at(location), THREW, pending);
                        tracer.go(b, exception, onward, false);
                    });
                }
            }
            cf::br(b.before(op), start, &[]);
            op.results(b).zip(results).for_each(|(old, new)| b.replace_uses(old, new));
            b.erase(op);
        }
    }
}

fn zeros(b: &mut Rewriter, types: &[Type]) -> Vec<Value> {
    types.iter().map(|&ty| mem::zero(b, ty)).collect()
}

/// Moves the blocks of `region` to before `rest`, and has `leave` build what takes the place of each way out.
fn move_out(region: Region, rest: Block, b: &mut Rewriter, mut leave: impl FnMut(&mut Rewriter, Op)) {
    let ends = region.blocks(b).filter_map(|block| block.last_op(b));
    let ends: Vec<Op> = ends.filter(|end| end.is::<class::Leave>(b) || end.is::<class::Resume>(b)).collect();
    b.inline_region(region, rest);
    for end in ends {
        leave(b.before(end), end);
        b.erase(end);
    }
}
