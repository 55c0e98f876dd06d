//! The attributes that tie functions to C, and what they and the ops for C demand.

use super::{CallC, Callback};
use crate::func::Func;
use terrace_ir::{Diagnostic, Op, Type, Verifier};

/// A string on a `func.func` without a body: it is the C function of this name.
pub const SYMBOL: &str = "mem.symbol";

/// An `i64` on a `func.func` without a body: the C function is variadic, and has this many fixed parameters.
pub const FIXED: &str = "mem.fixed";

/// A string on a public `func.func` with a body: C can call it by this name.
pub const EXPORT: &str = "mem.export";

/// A string on the module: the text of the C header that declares its exports.
pub const HEADER: &str = "mem.header";

pub(crate) fn verify_attributes(op: Func, v: &Verifier) -> Result<(), Diagnostic> {
    let is_defined = op.is_defined(v);
    for name in [SYMBOL, EXPORT] {
        let is_name = |bytes: &[u8]| {
            bytes.first().is_some_and(|first| !first.is_ascii_digit())
                && std::str::from_utf8(bytes).is_ok()
                && bytes
                    .iter()
                    .all(|&byte| byte.is_ascii_alphanumeric() || b"_$".contains(&byte) || byte > 127)
        };
        if op.attr(v, name).is_some_and(|attr| !attr.as_bytes(v).is_some_and(is_name)) {
            return Err(op.error(v, format!("needs its '{name}' to be a string that is a name in C")));
        }
    }
    if let Some(name) = [SYMBOL, FIXED].into_iter().find(|name| is_defined && op.attr(v, name).is_some()) {
        return Err(op.error(v, format!("has a body, so it cannot have '{name}'")));
    }
    if op.attr(v, EXPORT).is_some() && (!is_defined || op.is_private(v)) {
        return Err(op.error(v, format!("must be public and have a body to have '{EXPORT}'")));
    }
    let (inputs, results) = op.signature(v);
    if let Some(fixed) = op.attr(v, FIXED)
        && !fixed.as_integer(v).is_some_and(|fixed| (0..=inputs.len() as i64).contains(&fixed))
    {
        return Err(op.error(v, format!("needs its '{FIXED}' to be a number from 0 to {}", inputs.len())));
    }
    match [SYMBOL, FIXED, EXPORT].iter().any(|name| op.attr(v, name).is_some()) {
        true => check_results(*op, results, v),
        false => Ok(()),
    }
}

fn check_results(op: Op, results: &[Type], v: &Verifier) -> Result<(), Diagnostic> {
    match results.len() {
        0 | 1 => Ok(()),
        count => Err(op.error(v, format!("needs {count} results, but a C function has at most one"))),
    }
}

pub(super) fn verify_callback(op: Callback, v: &Verifier) -> Result<(), Diagnostic> {
    check_results(*op, v.resolve::<Func>(op, op.target(v))?.signature(v.module()).1, v)
}

pub(super) fn verify_call_c(op: CallC, v: &Verifier) -> Result<(), Diagnostic> {
    check_results(*op, &op.result_types(v), v)
}
