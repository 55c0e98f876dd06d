//! `vm-fuse-branches`: a branch makes the test itself, and no register holds the answer.

use terrace_dialects::vm::{self, Binary, Test};
use terrace_ir::{Rewrite, Rewriter};
use terrace_pipeline::Optimization;

pub(super) fn pass() -> Optimization {
    Optimization::new("vm-fuse-branches")
        .summary("Makes one instruction of a test and the branch on it.")
        .after("vm-fold-immediates")
        .pattern(fuse)
}

fn fuse(op: vm::BrIfImm, b: &mut Rewriter) -> Rewrite {
    (op.test(b) == Test::Ne && op.rhs(b) == 0).then_some(()).ok_or("it has a test of its own")?;
    let [mut yes, mut no] =
        [0, 1].map(|index| op.successor(b, index)).map(|(block, values)| (block, values.to_vec()));
    let mut condition = op.lhs(b);
    // Only the answer of a test is known to be 0 or 1, and so it has to be behind the negation.
    if let Some(flip) = condition
        .defined_by::<vm::BinaryImm>(b)
        .filter(|flip| (flip.operation(b), flip.rhs(b)) == (Binary::Xor, 1))
    {
        (condition, yes, no) = (flip.lhs(b), no, yes);
    }
    if let Some(test) = condition.defined_by::<vm::TestOp>(b) {
        vm::br_if(b, test.test(b), test.lhs(b), test.rhs(b), yes.0, &yes.1, no.0, &no.1);
    } else {
        let test = condition.defined_by::<vm::TestImm>(b).ok_or("the condition is no test")?;
        vm::br_if_imm(b, test.test(b), test.rhs(b), test.lhs(b), yes.0, &yes.1, no.0, &no.1);
    }
    b.replace(op, &[])
}
