//! The `matrix` dialect, and its verifiers.

use terrace::dialects::mem::Address;
use terrace::prelude::*;

dialect! {
    /// Matrices of `f64` that never change, with their shapes in their types.
    matrix {
        /// A matrix. It is one word: the address of its elements on the collected heap.
        #[traits(Address)]
        #[verify(verify_shape)]
        type mat(rows: u32, columns: u32);

        /// The matrix of the given elements, row by row.
        #[traits(Pure)]
        #[syntax("$elements `:` type($result)")]
        #[verify(verify_of)]
        op of(elements: [F64]) -> (result: Mat);

        /// A matrix of whole numbers from -2 to 2, which depend only on the seed and the shape.
        #[traits(Pure)]
        #[syntax("$seed `:` type($result)")]
        op random(seed: I64) -> (result: Mat);

        /// The product. How a chain of products is grouped, and so how it rounds, is up to the compiler.
        #[traits(Pure)]
        #[syntax("$lhs `,` $rhs `:` type($result)")]
        #[verify(verify_product)]
        op product(lhs: Mat, rhs: Mat) -> (result: Mat = product_type(lhs, rhs, cx));

        /// The matrix with its rows as columns.
        #[traits(Pure)]
        #[syntax("$value `:` type($result)")]
        op transpose(value: Mat) -> (result: Mat = transposed_type(value, cx));

        /// One element.
        #[traits(Pure)]
        #[syntax("$value `[` $row `,` $column `]`")]
        #[verify(verify_at)]
        op at[row: u32, column: u32](value: Mat) -> (result: F64);

        /// Writes a matrix to standard output, one row to a line.
        #[traits(WritesMemory)]
        #[syntax("$value")]
        op print(value: Mat);
    }
}

use matrix::Mat;

impl Copy for Mat {}

impl Mat {
    /// The most rows or columns. With this bound, no size or cost overflows.
    pub const LONGEST_SIDE: u32 = 1_000_000;

    /// The shape of `value`, which must be a matrix.
    pub fn of(value: Value, body: &Body) -> Mat {
        value.ty(body).view(body).expect("the value is a matrix")
    }

    /// The number of elements.
    pub fn size(self) -> u64 {
        u64::from(self.rows) * u64::from(self.columns)
    }
}

fn product_type(lhs: Type, rhs: Type, cx: &Context) -> Option<Type> {
    Some(Mat { rows: lhs.view::<Mat>(cx)?.rows, columns: rhs.view::<Mat>(cx)?.columns }.intern(cx))
}

fn transposed_type(ty: Type, cx: &Context) -> Option<Type> {
    let Mat { rows, columns } = ty.view(cx)?;
    Some(Mat { rows: columns, columns: rows }.intern(cx))
}

fn verify_shape(shape: Mat, _: &Body) -> Result<(), String> {
    match [shape.rows, shape.columns].iter().all(|side| (1..=Mat::LONGEST_SIDE).contains(side)) {
        true => Ok(()),
        false => Err(format!("a matrix has from 1 to {} rows and columns", Mat::LONGEST_SIDE)),
    }
}

fn verify_of(op: matrix::Of, v: &Verifier) -> Result<(), Diagnostic> {
    let (found, size) = (op.elements(v).len() as u64, Mat::of(op.result(v), v).size());
    if found == size { Ok(()) } else { Err(op.error(v, format!("has {found} elements, but needs {size}"))) }
}

fn verify_product(op: matrix::Product, v: &Verifier) -> Result<(), Diagnostic> {
    let (columns, rows) = (Mat::of(op.lhs(v), v).columns, Mat::of(op.rhs(v), v).rows);
    match columns == rows {
        true => Ok(()),
        false => Err(op.error(v, format!("has {columns} columns on the left, but {rows} rows on the right"))),
    }
}

fn verify_at(op: matrix::At, v: &Verifier) -> Result<(), Diagnostic> {
    let Mat { rows, columns } = Mat::of(op.value(v), v);
    match op.row(v) < rows && op.column(v) < columns {
        true => Ok(()),
        false => Err(op.error(v, format!("reads outside a matrix of {rows} by {columns}"))),
    }
}
