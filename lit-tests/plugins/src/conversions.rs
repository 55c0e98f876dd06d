//! Lowerings and pattern sets that are right.

use crate::dialect as test;
use terrace::dialects::{arith, func};
use terrace::pipeline::Greedy;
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
