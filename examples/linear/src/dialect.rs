//! The `linear` dialect, and its verifiers.

use matrix::Mat;
use terrace::prelude::*;

dialect! {
    /// Vectors of `f64`, and matrices as maps between them. How sums are grouped is up to the compiler.
    linear {
        /// A vector.
        #[verify(verify_length)]
        type vector(length: u32);

        /// The vector that is a matrix's only column.
        #[traits(Pure)]
        #[syntax("$value `:` type($result)")]
        #[verify(verify_column)]
        op column(value: Mat) -> (result: Vector = column_type(value, cx));

        /// The image of a vector under a matrix.
        #[traits(Pure)]
        #[syntax("$map `,` $vector `:` type($result)")]
        #[verify(verify_apply)]
        op apply(map: Mat, vector: Vector) -> (result: Vector = column_type(map, cx));

        /// The inner product.
        #[traits(Pure, Commutative, SameTypeOperands)]
        #[syntax("$lhs `,` $rhs")]
        op dot(lhs: Vector, rhs: Vector) -> (result: F64);
    }
}

use linear::Vector;

impl Vector {
    /// The type of `value`, which must be a vector.
    pub fn of(value: Value, body: &Body) -> Vector {
        value.ty(body).view(body).expect("the value is a vector")
    }
}

fn column_type(matrix: Type, cx: &Context) -> Option<Type> {
    Some(Vector { length: matrix.view::<Mat>(cx)?.rows }.intern(cx))
}

fn verify_column(op: linear::Column, v: &Verifier) -> Result<(), Diagnostic> {
    match Mat::of(op.value(v), v).columns {
        1 => Ok(()),
        columns => Err(op.error(v, format!("needs one column, but has {columns}"))),
    }
}

fn verify_apply(op: linear::Apply, v: &Verifier) -> Result<(), Diagnostic> {
    let (columns, length) = (Mat::of(op.map(v), v).columns, Vector::of(op.vector(v), v).length);
    match columns == length {
        true => Ok(()),
        false => Err(op.error(v, format!("has {columns} columns, but a vector of {length}"))),
    }
}

fn verify_length(vector: Vector, _: &Body) -> Result<(), String> {
    match (1..=Mat::LONGEST_SIDE).contains(&vector.length) {
        true => Ok(()),
        false => Err(format!("a vector has from 1 to {} elements", Mat::LONGEST_SIDE)),
    }
}
