//! MLIR's `cf` dialect: branches between blocks.

use crate::arith::inverted;
use terrace_ir::constraints::I1;
use terrace_ir::interfaces::Branch;
use terrace_ir::traits::{Pure, Terminator};
use terrace_ir::{Block, Folder, Rewrite, Rewriter, Value, dialect};

#[doc(inline)]
pub use self::cf::*;

dialect! {
    /// Branches between blocks.
    #[upstream]
    #[doc(hidden)]
    cf {
        /// Goes to a block.
        #[traits(Pure, Terminator)]
        #[implements(Branch)]
        #[syntax("$target")]
        op br successors(target);

        /// Goes to the first block if the condition is true, and else to the second.
        #[traits(Pure, Terminator)]
        #[canonicalize(branch_on_inverted)]
        #[implements(Branch)]
        #[syntax("$condition `,` $if_true `,` $if_false")]
        op cond_br(condition: I1) successors(if_true, if_false);
    }
}

/// An `array<i32>` on a conditional branch: how often each edge is taken, in proportion.
pub const WEIGHTS: &str = "branch_weights";

fn branch_on_inverted(op: CondBr, b: &mut Rewriter) -> Rewrite {
    let condition = inverted(op.condition(b), &b.folder()).ok_or("its condition is not inverted")?;
    let [if_true, if_false] = [op.if_false(b), op.if_true(b)].map(|(block, passed)| (block, passed.to_vec()));
    cond_br(b, condition, if_true.0, &if_true.1, if_false.0, &if_false.1);
    b.replace(op, &[])
}

impl Branch for Br {
    fn taken(&self, _: &Folder) -> Option<usize> {
        Some(0)
    }

    fn jump(&self, b: &mut Rewriter, target: Block, arguments: &[Value]) {
        br(b, target, arguments);
    }
}

impl Branch for CondBr {
    fn taken(&self, f: &Folder) -> Option<usize> {
        f.integer(self.condition(f)).map(|truth| usize::from(truth == 0))
    }

    fn jump(&self, b: &mut Rewriter, target: Block, arguments: &[Value]) {
        br(b, target, arguments);
    }
}
