//! `matrix-to-loops`. A matrix becomes the address of its elements, row by row.

use crate::{self as matrix, Mat};
use terrace::dialects::{arith, class, func, mem, scf};
use terrace::prelude::*;

pub fn pass() -> Lowering {
    Lowering::new("matrix-to-loops")
        .summary("Puts matrices on the heap, and computes them with loops.")
        .removes(matrix::DIALECT)
        .introduces(arith::DIALECT)
        .introduces(func::DIALECT)
        .introduces(mem::DIALECT)
        .introduces(scf::DIALECT)
        .introduces("class.string")
        .introduces("!class.str")
        .convert_type(|_: Mat, types| mem::pointer_to(types, Type::F64))
        .pattern(lower_of)
        .pattern(lower_random)
        .pattern(lower_product)
        .pattern(lower_transpose)
        .pattern(lower_at)
        .pattern(lower_print)
}

/// A matrix in memory.
#[derive(Clone, Copy)]
struct Stored {
    start: Value,
    shape: Mat,
}

impl Stored {
    fn operand(b: &mut Rewriter, value: Value) -> Stored {
        Stored { shape: Mat::of(value, b), start: b.converted(value) }
    }

    /// Allocates zeros in the shape of `result`.
    fn zeros(b: &mut Rewriter, result: Value) -> Stored {
        let shape = Mat::of(result, b);
        let size = integer(b, shape.size() as i64);
        Stored { shape, start: mem::alloc(b, Type::F64, Some(size)) }
    }

    fn address(self, b: &mut Rewriter, row: Value, column: Value) -> Value {
        let width = integer(b, self.shape.columns);
        let above = arith::muli(b, row, width);
        let index = arith::addi(b, above, column);
        mem::element(b, self.start, index)
    }

    fn load(self, b: &mut Rewriter, row: Value, column: Value) -> Value {
        let address = self.address(b, row, column);
        mem::load(b, address)
    }

    fn store(self, b: &mut Rewriter, row: Value, column: Value, element: Value) {
        let address = self.address(b, row, column);
        mem::store(b, element, address);
    }
}

fn integer(b: &mut Rewriter, value: impl Into<i64>) -> Value {
    arith::integer(b, value.into(), Type::I64)
}

/// Builds a loop from `first` up to `end`. `each` builds its body, from the counter.
fn count(b: &mut Rewriter, first: u32, end: u32, each: impl FnOnce(&mut Rewriter, Value)) {
    let [first, end, step] = [first, end, 1].map(|bound| integer(b, bound));
    let region = scf::r#for(b, first, end, step, &[], &[]).each(b);
    b.detour(|b| {
        let block = b.append_block(region, &[Type::I64]);
        let counter = block.arguments(b)[0];
        each(b.at_end(block), counter);
        scf::r#yield(b, &[]);
    });
}

fn for_each_place(b: &mut Rewriter, shape: Mat, each: impl FnOnce(&mut Rewriter, Value, Value)) {
    count(b, 0, shape.rows, |b, row| count(b, 0, shape.columns, |b, column| each(b, row, column)));
}

fn lower_of(op: matrix::Of, b: &mut Rewriter) -> Rewrite {
    let result = Stored::zeros(b, op.result(b));
    for (element, index) in op.elements(b).to_vec().into_iter().zip(0i64..) {
        let index = integer(b, index);
        let address = mem::element(b, result.start, index);
        mem::store(b, element, address);
    }
    b.replace(op, &[result.start])
}

fn lower_random(op: matrix::Random, b: &mut Rewriter) -> Rewrite {
    let (result, seed) = (Stored::zeros(b, op.result(b)), op.seed(b));
    let [odd, half, five, two] = [0x2545_F491_4F6C_DD1D_i64, 32, 5, 2].map(|value| integer(b, value));
    for_each_place(b, result.shape, |b, row, column| {
        let hash = [seed, row, column].into_iter().fold(odd, |hash, part| {
            let sum = arith::addi(b, hash, part);
            let spread = arith::muli(b, sum, odd);
            arith::shrui(b, spread, half)
        });
        let digit = arith::remui(b, hash, five);
        let centred = arith::subi(b, digit, two);
        let element = arith::sitofp(b, centred, Type::F64);
        result.store(b, row, column, element);
    });
    b.replace(op, &[result.start])
}

/// The innermost loop goes along rows, which are contiguous.
fn lower_product(op: matrix::Product, b: &mut Rewriter) -> Rewrite {
    let [lhs, rhs] = [op.lhs(b), op.rhs(b)].map(|operand| Stored::operand(b, operand));
    let result = Stored::zeros(b, op.result(b));
    for_each_place(b, lhs.shape, |b, row, inner| {
        let left = lhs.load(b, row, inner);
        count(b, 0, rhs.shape.columns, |b, column| {
            let (right, so_far) = (rhs.load(b, inner, column), result.load(b, row, column));
            let term = arith::mulf(b, left, right);
            let sum = arith::addf(b, so_far, term);
            result.store(b, row, column, sum);
        });
    });
    b.replace(op, &[result.start])
}

fn lower_transpose(op: matrix::Transpose, b: &mut Rewriter) -> Rewrite {
    let (source, result) = (Stored::operand(b, op.value(b)), Stored::zeros(b, op.result(b)));
    for_each_place(b, result.shape, |b, row, column| {
        let element = source.load(b, column, row);
        result.store(b, row, column, element);
    });
    b.replace(op, &[result.start])
}

fn lower_at(op: matrix::At, b: &mut Rewriter) -> Rewrite {
    let [row, column] = [op.row(b), op.column(b)].map(|index| integer(b, index));
    let element = Stored::operand(b, op.value(b)).load(b, row, column);
    b.replace(op, &[element])
}

fn lower_print(op: matrix::Print, b: &mut Rewriter) -> Rewrite {
    let (source, first, blank) = (Stored::operand(b, op.value(b)), integer(b, 0), b.ident(" "));
    let blank = class::string_literal(b, blank);
    let print = |b: &mut Rewriter, row, column| {
        let element = source.load(b, row, column);
        func::call_external(b, "terrace_print_f64", &[element], &[]);
    };
    count(b, 0, source.shape.rows, |b, row| {
        print(b, row, first);
        count(b, 1, source.shape.columns, |b, column| {
            func::call_external(b, "terrace_print_str", &[blank], &[]);
            print(b, row, column);
        });
        func::call_external(b, "terrace_print_newline", &[], &[]);
    });
    b.replace(op, &[])
}
