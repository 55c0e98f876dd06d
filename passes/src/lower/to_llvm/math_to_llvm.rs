//! `math-to-llvm`

use super::{LAST, rename};
use terrace_dialects::{llvm, math};
use terrace_ir::OpView;
use terrace_pipeline::Lowering;

pub(super) fn pass() -> Lowering {
    let intrinsics = [
        (math::Absf::def(), llvm::IntrFabs::def()),
        (math::Sqrt::def(), llvm::IntrSqrt::def()),
        (math::Floor::def(), llvm::IntrFloor::def()),
        (math::Ceil::def(), llvm::IntrCeil::def()),
        (math::Trunc::def(), llvm::IntrTrunc::def()),
        (math::Roundeven::def(), llvm::IntrRoundeven::def()),
        (math::Exp::def(), llvm::IntrExp::def()),
        (math::Log::def(), llvm::IntrLog::def()),
        (math::Sin::def(), llvm::IntrSin::def()),
        (math::Cos::def(), llvm::IntrCos::def()),
        (math::Powf::def(), llvm::IntrPow::def()),
        (math::Copysign::def(), llvm::IntrCopysign::def()),
    ];
    let pass = Lowering::new("math-to-llvm")
        .summary("Turns math ops into LLVM's intrinsics.")
        .removes(math::DIALECT)
        .introduces(llvm::DIALECT)
        .priority(LAST);
    intrinsics.into_iter().fold(pass, |pass, (from, to)| pass.pattern_for(from, rename(to)))
}
