//! Values, which all have one type: a union of the five kinds. support.mlir has the same union.

use crate::resolve::tree::Literal;
use terrace::dialects::{arith, class, func, mem};
use terrace::prelude::*;

/// Null comes first because a field starts as zeros.
#[derive(Clone, Copy)]
pub enum Variant {
    Null,
    Boolean,
    Integer,
    String,
    Box,
}

pub fn value_type(cx: &Context) -> Type {
    let variants = vec![Type::NONE, Type::I1, Type::I64, class::Str.intern(cx), class::AnyRef.intern(cx)];
    class::Union { variants }.intern(cx)
}

pub fn wrap(b: &mut Rewriter, variant: Variant, content: Value) -> Value {
    class::wrap(b, variant as u32, content, value_type(b))
}

pub fn wrap_object(b: &mut Rewriter, object: Value) -> Value {
    let any = class::upcast(b, object, class::AnyRef.intern(b));
    wrap(b, Variant::Box, any)
}

pub fn string(b: &mut Rewriter, text: &str) -> Value {
    class::string_literal(b, b.ident(text))
}

pub fn literal(b: &mut Rewriter, literal: Literal) -> Value {
    let (variant, content) = match literal {
        Literal::Null => (Variant::Null, mem::zero(b, Type::NONE)),
        Literal::Boolean(truth) => (Variant::Boolean, arith::integer(b, truth.into(), Type::I1)),
        Literal::Integer(number) => (Variant::Integer, arith::integer(b, number, Type::I64)),
        Literal::String(text) => (Variant::String, string(b, text)),
    };
    wrap(b, variant, content)
}

/// Calls the function `@hako.NAME` of support.mlir.
pub fn call_support(b: &mut Rewriter, name: &str, arguments: &[Value]) -> func::Call {
    let symbol = b.symbol(&format!("hako.{name}"));
    let function = b.module().lookup_as::<func::Func>(symbol).expect("support.mlir has the function");
    let results = function.signature(b.module()).1.to_vec();
    func::call(b, symbol, arguments, &results)
}
