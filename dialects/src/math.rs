//! MLIR's `math` dialect: the functions of floats that LLVM has intrinsics for.

use crate::flags::FastMath;
use crate::known::{float, float_result};
use terrace_ir::constraints::*;
use terrace_ir::traits::*;
use terrace_ir::{Folded, Folder, Op, dialect};

#[doc(inline)]
pub use self::math::*;

type Real = OrOpaque<Float>;

macro_rules! declare {
    (unary { $($(#[$unary_doc:meta])* $unary:ident;)* } binary { $($(#[$binary_doc:meta])* $binary:ident;)* }) => { dialect! {
        /// Functions of floats.
        #[upstream]
        #[doc(hidden)]
        math {
            $(
                $(#[$unary_doc])*
                #[traits(Pure, SameOperandsAndResultType)]
                #[fold(fold_exact)]
                #[syntax("$operand ($fastmath^)? `:` type($result)")]
                op $unary[fastmath?: FastMath](operand: Real) -> (result: Real);
            )*
            $(
                $(#[$binary_doc])*
                #[traits(Pure, SameOperandsAndResultType)]
                #[fold(fold_exact)]
                #[syntax("$lhs `,` $rhs ($fastmath^)? `:` type($result)")]
                op $binary[fastmath?: FastMath](lhs: Real, rhs: Real) -> (result: Real);
            )*
        }
    } };
}

declare! {
    unary {
        /// The magnitude.
        absf;
        /// The square root.
        sqrt;
        /// Rounds down.
        floor;
        /// Rounds up.
        ceil;
        /// Rounds towards zero.
        trunc;
        /// Rounds to the nearest integer, and a half to the even one.
        roundeven;
        /// e to this power.
        exp;
        /// The natural logarithm.
        log;
        /// The sine.
        sin;
        /// The cosine.
        cos;
    }
    binary {
        /// The first operand to the power of the second.
        powf;
        /// The magnitude of the first operand, with the sign of the second.
        copysign;
    }
}

/// Folds the functions whose result IEEE 754 fixes. The others differ from one C library to the next.
fn fold_exact(op: Op, f: &Folder) -> Option<Folded> {
    let operand = |index: usize| float(op.operands(f)[index], f).filter(|value| !value.is_nan());
    let x = operand(0)?;
    let result = match () {
        () if op.is::<Absf>(f) => x.abs(),
        () if op.is::<Sqrt>(f) => x.sqrt(),
        () if op.is::<Floor>(f) => x.floor(),
        () if op.is::<Ceil>(f) => x.ceil(),
        () if op.is::<Trunc>(f) => x.trunc(),
        () if op.is::<Roundeven>(f) => x.round_ties_even(),
        () if op.is::<Copysign>(f) => x.copysign(operand(1)?),
        () => return None,
    };
    float_result(op, result, f)
}
