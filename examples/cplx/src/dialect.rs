//! The `cplx` dialect, and its folders.

use terrace::prelude::*;

dialect! {
    /// Arithmetic on complex numbers.
    cplx {
        /// A complex number, whose parts are `f64`.
        type complex;

        /// The number `re + im i`.
        #[traits(Pure)]
        #[syntax("$re `,` $im")]
        op make(re: F64, im: F64) -> (result: Complex);

        /// The real part.
        #[traits(Pure)]
        #[syntax("$value")]
        #[fold(fold_re)]
        op re(value: Complex) -> (result: F64);

        /// The imaginary part.
        #[traits(Pure)]
        #[syntax("$value")]
        #[fold(fold_im)]
        op im(value: Complex) -> (result: F64);

        /// The number with the other sign of its imaginary part.
        #[traits(Pure)]
        #[syntax("$value")]
        #[fold(fold_conj)]
        op conj(value: Complex) -> (result: Complex);

        /// The sum of two complex numbers.
        #[traits(Pure, Commutative, SameOperandsAndResultType)]
        #[syntax("$lhs `,` $rhs `:` type($result)")]
        op add(lhs: Complex, rhs: Complex) -> (result: Complex);

        /// The product of two complex numbers.
        #[traits(Pure, Commutative, SameOperandsAndResultType)]
        #[syntax("$lhs `,` $rhs `:` type($result)")]
        op mul(lhs: Complex, rhs: Complex) -> (result: Complex);
    }
}

fn fold_re(op: cplx::Re, f: &Folder) -> Option<Value> {
    Some(op.value(f).defined_by::<cplx::Make>(f)?.re(f))
}

fn fold_im(op: cplx::Im, f: &Folder) -> Option<Value> {
    Some(op.value(f).defined_by::<cplx::Make>(f)?.im(f))
}

fn fold_conj(op: cplx::Conj, f: &Folder) -> Option<Value> {
    Some(op.value(f).defined_by::<cplx::Conj>(f)?.value(f))
}
