//! `vm-fuse-branches`: a branch makes the test itself, and no register holds the answer.

use terrace_dialects::vm::{self, Binary, Test};
use terrace_ir::{Rewrite, Rewriter, Value};
use terrace_pipeline::Optimization;

pub(super) fn pass() -> Optimization {
    Optimization::new("vm-fuse-branches")
        .summary("Makes one instruction of a test and the branch on it.")
        .after("vm-fold-immediates")
        .pattern(fuse)
        .pattern(branch_at_once)
}

/// A jump that passes the answer of a test to a block which only branches on it becomes that branch.
fn branch_at_once(jump: vm::Br, b: &mut Rewriter) -> Rewrite {
    let (block, passed) = jump.successor(b, 0);
    let branch = block
        .first_op(b)
        .and_then(|first| first.view::<vm::BrIfImm>(b))
        .ok_or("its block does more than branch")?;
    let arguments = block.arguments(b);
    let given = |value: Value| Some(passed[arguments.iter().position(|&argument| argument == value)?]);
    let is_test = |value: &Value| {
        value.defined_by::<vm::TestOp>(b).is_some() || value.defined_by::<vm::TestImm>(b).is_some()
    };
    let condition = given(branch.lhs(b)).filter(is_test).ok_or("it passes no answer of a test")?;
    let is_private = arguments.iter().flat_map(|argument| argument.uses(b)).all(|(user, _)| user == *branch);
    is_private.then_some(()).ok_or("later blocks use what it passes")?;
    let [yes, no] = [0, 1].map(|index| branch.successor(b, index)).map(|(block, values)| {
        (block, values.iter().map(|&value| given(value).unwrap_or(value)).collect::<Vec<_>>())
    });
    vm::br_if_imm(b, branch.test(b), branch.rhs(b), condition, yes.0, &yes.1, no.0, &no.1);
    b.replace(jump, &[])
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
