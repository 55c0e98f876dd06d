//! Lowerings and pattern sets that are right.

use crate::dialect as test;
use terrace::dialects::{arith, func};
use terrace::prelude::*;

pub struct Conversions;

impl Plugin for Conversions {
    fn register(&self, r: &mut Registry) {
        r.dialect(test::DIALECT).pass(Simplify).pass(Optimization::new("test-peel").pattern(first_of_swap));
        r.pass(
            Lowering::new("test-split-pairs")
                .split_type(|_: test::Pair, _| vec![Type::I64; 2])
                .split_type(|_: test::Token, _| Vec::new())
                .pattern(|op: test::Make, b| b.replace_with_parts(op, &[op.first(b), op.second(b)]))
                .pattern(|op: test::Start, b| b.replace_with_parts(op, &[]))
                .pattern(swap)
                .pattern(first),
        );
        r.pass(
            Lowering::new("test-split-nested")
                .split_type(|twice: test::Twice, _| vec![twice.content; 2])
                .convert_type(|boxed: test::Boxed, _| boxed.content)
                .pattern(|op: test::Repeat, b| b.replace_with_parts(op, &[op.value(b); 2]))
                .pattern(unbox)
                .priority(-1),
        );
        r.pass(MergeScales);
        r.pass(
            Lowering::new("test-unbox")
                .convert_type(|boxed: test::Boxed, types| types.convert(boxed.content))
                .pattern(unbox),
        );
        r.pass(
            Lowering::new("test-emit-to-calls")
                .introduces(func::DIALECT)
                .pattern(print_one)
                .pattern(print_none),
        );
        r.pass(
            Lowering::new("test-drop-unguarded")
                .legal_if(|op: test::Emit, body| op.guard(body).is_some())
                .pattern(|op: test::Emit, b| b.replace(op, &[])),
        );
        r.pass(Lowering::new("test-full").only_legal([func::DIALECT, arith::DIALECT]).pattern(print_none));
        r.pass(Lowering::new("test-leave-casts").may_leave_casts().pattern(unbox));
    }
}

fn swap(op: test::Swap, b: &mut Rewriter) -> Rewrite {
    let [first, second] = b.parts(op.pair(b));
    b.replace_with_parts(op, &[second, first])
}

fn first(op: test::First, b: &mut Rewriter) -> Rewrite {
    let [first, _] = b.parts(op.pair(b));
    b.replace(op, &[first])
}

fn first_of_swap(op: test::First, b: &mut Rewriter) -> Rewrite {
    let swap = op.pair(b).defined_by::<test::Swap>(b).ok_or("the pair is not swapped")?;
    let make = swap.pair(b).defined_by::<test::Make>(b).ok_or("the pair is not made here")?;
    b.replace(op, &[make.second(b)])
}

pub fn unbox(op: test::Wrap, b: &mut Rewriter) -> Rewrite {
    let value = b.converted(op.value(b));
    b.replace(op, &[value])
}

fn print_one(op: test::Emit, b: &mut Rewriter) -> Rewrite {
    let &[value] = op.values(b) else { return Err("it has not exactly one value".into()) };
    func::call_external(b, "terrace_print_i64", &[value], &[]);
    func::call_external(b, "terrace_print_newline", &[], &[]);
    b.replace(op, &[])
}

fn print_none(op: test::Emit, b: &mut Rewriter) -> Rewrite {
    op.values(b).is_empty().then_some(()).ok_or("it has values")?;
    b.replace(op, &[])
}

/// The greedy driver alone, with the dialects' own patterns.
struct Simplify;

impl FunctionPass for Simplify {
    fn info(&self) -> PassInfo {
        PassInfo::new("test-greedy").introduces_anything()
    }

    fn run(&self, b: &mut Rewriter, _: &PassContext) -> Result<(), Diagnostics> {
        Greedy::new().canonical().apply(b);
        Ok(())
    }
}

const LIMIT: PassOption<i64> = PassOption::new("limit", "8", "The largest factor to make.");

/// A pattern that reads an option.
struct MergeScales;

impl FunctionPass for MergeScales {
    fn info(&self) -> PassInfo {
        PassInfo::new("test-merge-scales").introduces_anything().option(LIMIT)
    }

    fn run(&self, b: &mut Rewriter, cx: &PassContext) -> Result<(), Diagnostics> {
        let limit = cx.option(LIMIT);
        Greedy::new().pattern(|op, b| merge_scales(op, b, limit)).apply(b);
        Ok(())
    }
}

fn merge_scales(op: test::Scale, b: &mut Rewriter, limit: i64) -> Rewrite {
    let inner = op.value(b).defined_by::<test::Scale>(b).ok_or("the value is not scaled")?;
    let factor = op.factor(b).checked_mul(inner.factor(b)).filter(|&factor| factor <= limit);
    let merged = test::scale(b, factor.ok_or("the factor is too large")?, inner.value(b));
    b.replace(op, &[merged])
}
