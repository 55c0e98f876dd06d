//! `linear-to-matrix`. The scheduler finds the rest of the way from the declarations.

use crate as linear;
use matrix::Mat;
use terrace::prelude::*;

pub fn pass() -> Lowering {
    Lowering::new("linear-to-matrix")
        .summary("Makes each vector a matrix of one column.")
        .removes(linear::DIALECT)
        .introduces(matrix::DIALECT)
        .convert_type(|vector: linear::Vector, types| Mat { rows: vector.length, columns: 1 }.intern(types))
        .pattern(lower_column)
        .pattern(lower_apply)
        .pattern(lower_dot)
}

fn lower_column(op: linear::Column, b: &mut Rewriter) -> Rewrite {
    b.replace(op, &[op.value(b)])
}

fn lower_apply(op: linear::Apply, b: &mut Rewriter) -> Rewrite {
    let column = b.converted(op.vector(b));
    let image = matrix::product(b, op.map(b), column);
    b.replace(op, &[image])
}

fn lower_dot(op: linear::Dot, b: &mut Rewriter) -> Rewrite {
    let [lhs, rhs] = [op.lhs(b), op.rhs(b)].map(|vector| b.converted(vector));
    let row = matrix::transpose(b, lhs);
    let product = matrix::product(b, row, rhs);
    let sum = matrix::at(b, 0, 0, product);
    b.replace(op, &[sum])
}
