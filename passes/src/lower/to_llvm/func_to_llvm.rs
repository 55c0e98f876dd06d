//! `func-to-llvm`

use super::{LAST, convert_builtin_type, pack, replace_call, returned_type};
use terrace_dialects::{class, func, llvm, mem};
use terrace_ir::{Rewrite, Rewriter, Type};
use terrace_pipeline::Lowering;

pub(super) fn pass() -> Lowering {
    Lowering::new("func-to-llvm")
        .summary("Turns functions, calls and returns into LLVM's. Several results become one struct.")
        .removes(func::DIALECT)
        .needs_absent([class::DIALECT, mem::DIALECT])
        .introduces(llvm::DIALECT)
        .priority(LAST)
        .convert_types(convert_builtin_type)
        .pattern(function)
        .pattern(|op: func::Call, b| replace_call(*op, Some(op.callee(b)), b))
        .pattern(leave)
}

fn function(op: func::Func, b: &mut Rewriter) -> Rewrite {
    let (inputs, results) = op.signature(b);
    let [parameters, results] =
        [inputs, results].map(|types| types.iter().map(|&ty| b.converted_type(ty)).collect::<Vec<_>>());
    let result = returned_type(b, &results).unwrap_or(llvm::Void.intern(b));
    let function = llvm::func(b, op.sym_name(b), llvm::FunctionType { result, parameters }.intern(b));
    let body = b.take_body(op);
    b.set_body(function, body);
    b.replace(op, &[])
}

fn leave(op: func::Return, b: &mut Rewriter) -> Rewrite {
    let values = b.all_converted(|body| op.values(body));
    let types: Vec<Type> = values.iter().map(|value| value.ty(b)).collect();
    let value =
        returned_type(b, &types).map(|ty| if let [only] = *values { only } else { pack(b, &values, ty) });
    llvm::r#return(b, value);
    b.replace(op, &[])
}
