//! The last step: each dialect of the mem level to the llvm dialect.

mod arith_to_llvm;
mod cf_to_llvm;
mod func_to_llvm;
mod globals;
mod math_to_llvm;
mod mem_to_llvm;

use terrace_dialects::llvm;
use terrace_ir::{Attr, Op, OpDef, OpState, Rewrite, Rewriter, Type, Value};
use terrace_pipeline::{Registry, TypeConverter};

/// These passes lose what the types meant, so every other lowering that can run goes first.
pub(super) const LAST: i32 = -100;

pub(super) fn register(registry: &mut Registry) {
    registry
        .pass(arith_to_llvm::pass())
        .pass(cf_to_llvm::pass())
        .pass(func_to_llvm::pass())
        .pass(math_to_llvm::pass())
        .pass(mem_to_llvm::MemToLlvm);
}

fn convert_builtin_type(ty: Type, types: &TypeConverter) -> Option<Type> {
    let fields = match ty {
        Type::INDEX => return Some(Type::I64),
        Type::NONE => Vec::new(),
        _ => ty.as_tuple(types)?.iter().map(|&element| types.convert(element)).collect(),
    };
    Some(llvm::Struct { packed: false, fields }.intern(types))
}

fn result_types(op: Op, b: &Rewriter) -> Vec<Type> {
    op.result_types(b).into_iter().map(|ty| b.converted_type(ty)).collect()
}

/// The pattern that replaces an op by one of the kind `def` with the same operands.
fn rename(def: &'static OpDef) -> impl Fn(Op, &mut Rewriter) -> Rewrite {
    move |op, b| {
        let mut state = OpState::new(def);
        state.operands(&b.all_converted(|body| op.operands(body))).results(&result_types(op, b));
        let new = b.create(state);
        b.replace_with(op, new)
    }
}

fn constant(b: &mut Rewriter, value: i64) -> Value {
    llvm::constant(b, Attr::integer(b, value, Type::I64), Type::I64)
}

/// The struct or array of type `ty` that has `elements`.
fn pack(b: &mut Rewriter, elements: &[Value], ty: Type) -> Value {
    let empty = llvm::zero(b, ty);
    (0..)
        .zip(elements)
        .fold(empty, |aggregate, (index, &element)| llvm::insertvalue(b, vec![index], aggregate, element))
}

/// The one type that a function with `results` returns, since LLVM's have no more.
fn returned_type(b: &Rewriter, results: &[Type]) -> Option<Type> {
    match *results {
        [] => None,
        [only] => Some(only),
        _ => Some(llvm::Struct { packed: false, fields: results.to_vec() }.intern(b)),
    }
}

/// Replaces the call `op`. Without a `callee`, its first operand is the address of the function.
fn replace_call(op: Op, callee: Option<terrace_ir::Symbol>, b: &mut Rewriter) -> Rewrite {
    let (arguments, results) = (b.all_converted(|body| op.operands(body)), result_types(op, b));
    let call = llvm::call(b, callee, Vec::new(), &arguments, &[], returned_type(b, &results));
    match call.output(b) {
        Some(packed) if results.len() > 1 => {
            let values: Vec<Value> =
                (0..results.len()).map(|index| llvm::extractvalue(b, vec![index as i64], packed)).collect();
            b.replace(op, &values)
        }
        _ => b.replace_with(op, call),
    }
}
