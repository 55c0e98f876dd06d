//! MLIR's `cf` dialect: branches between blocks.

use terrace_ir::constraints::I1;
use terrace_ir::dialect;
use terrace_ir::traits::Terminator;

#[doc(inline)]
pub use self::cf::*;

dialect! {
    /// Branches between blocks.
    #[upstream]
    cf {
        /// Goes to a block.
        #[traits(Terminator)]
        #[syntax("$target")]
        op br successors(target);

        /// Goes to the first block if the condition is true, and else to the second.
        #[traits(Terminator)]
        #[syntax("$condition `,` $if_true `,` $if_false")]
        op cond_br(condition: I1) successors(if_true, if_false);
    }
}
