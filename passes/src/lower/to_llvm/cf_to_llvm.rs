//! `cf-to-llvm`

use super::LAST;
use terrace_dialects::{cf, llvm};
use terrace_ir::{Op, OpDef, OpState, OpView, Rewrite, Rewriter};
use terrace_pipeline::Lowering;

pub(super) fn pass() -> Lowering {
    Lowering::new("cf-to-llvm")
        .summary("Turns branches into LLVM's.")
        .removes(cf::DIALECT)
        .introduces(llvm::DIALECT)
        .priority(LAST)
        .pattern(|op: cf::Br, b| branch(*op, llvm::Br::def(), b))
        .pattern(|op: cf::CondBr, b| branch(*op, llvm::CondBr::def(), b))
}

fn branch(op: Op, def: &'static OpDef, b: &mut Rewriter) -> Rewrite {
    let mut state = OpState::new(def);
    state.operands(op.own_operands(b));
    for (block, arguments) in (0..op.successors(b).len()).map(|index| op.successor(b, index)) {
        state.successor(block, arguments);
    }
    let new = b.create(state);
    b.set_attr(new, cf::WEIGHTS, op.attr(b, cf::WEIGHTS));
    b.replace(op, &[])
}
