//! `cplx-to-arith`. The one type rule carries over to signatures, calls, block arguments and fields.

use crate::dialect::cplx;
use terrace::dialects::arith;
use terrace::prelude::*;

pub fn pass() -> Lowering {
    Lowering::new("cplx-to-arith")
        .summary("Splits each complex number into two floats.")
        .removes(cplx::DIALECT)
        .introduces(arith::DIALECT)
        .split_type(|_: cplx::Complex, _| vec![Type::F64, Type::F64])
        .pattern(lower_make)
        .pattern(lower_re)
        .pattern(lower_im)
        .pattern(lower_conj)
        .pattern(lower_add)
        .pattern(lower_mul)
}

fn lower_make(op: cplx::Make, b: &mut Rewriter) -> Rewrite {
    b.replace_with_parts(op, &[op.re(b), op.im(b)])
}

fn lower_re(op: cplx::Re, b: &mut Rewriter) -> Rewrite {
    let [re, _] = b.parts(op.value(b));
    b.replace(op, &[re])
}

fn lower_im(op: cplx::Im, b: &mut Rewriter) -> Rewrite {
    let [_, im] = b.parts(op.value(b));
    b.replace(op, &[im])
}

fn lower_conj(op: cplx::Conj, b: &mut Rewriter) -> Rewrite {
    let [re, im] = b.parts(op.value(b));
    let negated = arith::negf(b, im);
    b.replace_with_parts(op, &[re, negated])
}

fn lower_add(op: cplx::Add, b: &mut Rewriter) -> Rewrite {
    let ([x, xi], [y, yi]) = (b.parts(op.lhs(b)), b.parts(op.rhs(b)));
    let sum = [arith::addf(b, x, y), arith::addf(b, xi, yi)];
    b.replace_with_parts(op, &sum)
}

fn lower_mul(op: cplx::Mul, b: &mut Rewriter) -> Rewrite {
    let ([x, xi], [y, yi]) = (b.parts(op.lhs(b)), b.parts(op.rhs(b)));
    let [rr, ii, ri, ir] = [(x, y), (xi, yi), (x, yi), (xi, y)].map(|(l, r)| arith::mulf(b, l, r));
    let product = [arith::subf(b, rr, ii), arith::addf(b, ri, ir)];
    b.replace_with_parts(op, &product)
}
