//! MLIR's `math` dialect: the functions of floats that LLVM has intrinsics for.

use crate::flags::FastMath;
use terrace_ir::constraints::*;
use terrace_ir::dialect;
use terrace_ir::traits::*;

#[doc(inline)]
pub use self::math::*;

type Real = OrOpaque<Float>;

macro_rules! declare {
    (unary { $($(#[$unary_doc:meta])* $unary:ident;)* } binary { $($(#[$binary_doc:meta])* $binary:ident;)* }) => { dialect! {
        /// Functions of floats.
        #[upstream]
        math {
            $(
                $(#[$unary_doc])*
                #[traits(Pure, SameOperandsAndResultType)]
                #[syntax("$operand ($fastmath^)? `:` type($result)")]
                op $unary[fastmath?: FastMath](operand: Real) -> (result: Real);
            )*
            $(
                $(#[$binary_doc])*
                #[traits(Pure, SameOperandsAndResultType)]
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
