//! `func-to-llvm`

use super::{LAST, convert_builtin_type, pack, replace_call, returned_type};
use crate::lower::c_abi::{check_scalar, check_variadic};
use terrace_dialects::{class, func, llvm, mem};
use terrace_ir::{Attr, Body, Declined, Rewrite, Rewriter, Type};
use terrace_pipeline::Lowering;

pub(super) fn pass() -> Lowering {
    Lowering::new("func-to-llvm")
        .summary("Turns functions, calls and returns into LLVM's. Several results become one struct.")
        .removes(func::DIALECT)
        .needs_absent([class::DIALECT, mem::DIALECT])
        .introduces(llvm::DIALECT)
        .priority(LAST)
        .convert_any_type(convert_builtin_type)
        .pattern(function)
        .pattern(|op: func::Call, b| replace_call(*op, Some(op.callee(b)), b))
        .pattern(leave)
}

fn function(op: func::Func, b: &mut Rewriter) -> Rewrite {
    let (inputs, results) = op.signature(b);
    let [parameters, results] =
        [inputs, results].map(|types| types.iter().map(|&ty| b.converted_type(ty)).collect::<Vec<_>>());
    let for_c = attributes_for_c(op, &parameters, &results, b)?;
    let result = returned_type(b, &results).unwrap_or(llvm::Void.intern(b));
    let function = llvm::func(b, op.sym_name(b), llvm::FunctionType { result, parameters }.intern(b));
    let cold =
        op.attr(b, mem::COLD).map(|_| Attr::array(b, ["cold", "noinline"].map(|name| Attr::string(b, name))));
    b.set_attr(function, "passthrough", for_c.or(cold));
    b.set_attr(function, class::DEBUG_NAME, op.attr(b, class::DEBUG_NAME).or(op.attr(b, class::FRAME_NAME)));
    let body = b.take_body(op);
    b.set_body(function, body);
    b.replace(op, &[])
}

/// The function's ties to C, as the string attributes that MLIR hands on to LLVM, where the back end reads them.
fn attributes_for_c(
    op: func::Func,
    inputs: &[Type],
    results: &[Type],
    body: &Body,
) -> Result<Option<Attr>, Declined> {
    let pair = |key| {
        let value = op.attr(body, key)?;
        let value = value.as_integer(body).map_or(value, |number| Attr::string(body, &number.to_string()));
        Some(Attr::array(body, [Attr::string(body, key), value]))
    };
    let pairs: Vec<Attr> = [mem::SYMBOL, mem::FIXED, mem::EXPORT].into_iter().filter_map(pair).collect();
    if pairs.is_empty() {
        return Ok(None);
    }
    // A module with nothing of the mem dialect has not been checked by `mem-to-llvm`, which returns a record as two words.
    let is_two_words = |ty: &Type| {
        ty.view::<llvm::Struct>(body)
            .is_some_and(|ty| matches!(*ty.fields, [Type::I64 | Type::F64, Type::I64 | Type::F64]))
    };
    inputs
        .iter()
        .chain(results.iter().filter(|ty| !is_two_words(ty)))
        .try_for_each(|&ty| check_scalar(ty, body))?;
    check_variadic(inputs, op.attr(body, mem::FIXED).and_then(|fixed| fixed.as_integer(body)))?;
    Ok(Some(Attr::array(body, pairs)))
}

fn leave(op: func::Return, b: &mut Rewriter) -> Rewrite {
    let values = b.all_converted(|body| op.values(body));
    let types: Vec<Type> = values.iter().map(|value| value.ty(b)).collect();
    let value =
        returned_type(b, &types).map(|ty| if let [only] = *values { only } else { pack(b, &values, ty) });
    llvm::r#return(b, value);
    b.replace(op, &[])
}
