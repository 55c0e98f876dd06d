//! The attributes that tie functions to C, and what they and the ops for C demand.

use super::{CallC, Callback};
use crate::func::Func;
use rustc_hash::FxHashMap;
use terrace_ir::{Analysis, Attr, Body, Diagnostic, Op, Type, Verifier};

/// A string on a `func.func` without a body: it is the C function of this name.
pub const SYMBOL: &str = "mem.symbol";

/// An `i64` on a `func.func` without a body: the C function is variadic, and has this many fixed parameters.
pub const FIXED: &str = "mem.fixed";

/// A string on a public `func.func` with a body: C can call it by this name.
pub const EXPORT: &str = "mem.export";

/// A string on the module: the text of the C header that declares its exports.
pub const HEADER: &str = "mem.header";

impl Func {
    /// The C function that this may declare: the one that [`SYMBOL`] names, or else the one of its own name.
    #[doc(hidden)]
    pub fn c_name(self, module: &Body) -> Option<&str> {
        let given = self.attr(module, SYMBOL).and_then(|name| name.as_str(module));
        let name = given.unwrap_or(self.sym_name(module).text(module));
        (!self.is_defined(module) && is_c_name(name)).then_some(name)
    }
}

fn is_c_name(name: &str) -> bool {
    name.starts_with(|first: char| !first.is_ascii_digit())
        && name.chars().all(|c| c.is_alphanumeric() || c == '_' || c == '$')
}

/// The first function that is exported by each name.
struct Exports(FxHashMap<Attr, Op>);

impl Analysis for Exports {
    fn compute(module: &Body) -> Exports {
        let mut first = FxHashMap::default();
        for op in module.top_level() {
            if let Some(name) = op.attr(module, EXPORT) {
                first.entry(name).or_insert(op);
            }
        }
        Exports(first)
    }
}

fn check_names(op: Func, v: &Verifier) -> Result<(), Diagnostic> {
    for key in [SYMBOL, EXPORT] {
        let Some(attr) = op.attr(v, key) else { continue };
        let name = attr.as_str(v).filter(|name| is_c_name(name));
        let name =
            name.ok_or_else(|| op.error(v, format!("needs its '{key}' to be a string that is a name in C")))?;
        if name == "main" || key == EXPORT && name.starts_with("terrace_") {
            return Err(op.error(v, format!("cannot be `{name}` in C, as that name is reserved")));
        }
        let is_in_module = std::ptr::eq(&**v, v.module());
        if key == EXPORT
            && let Some(&first) =
                v.module().analysis::<Exports>().0.get(&attr).filter(|&&first| is_in_module && first != *op)
        {
            let error = op.error(v, format!("is the second function to be exported as `{name}`"));
            return Err(error.with_note(first.location(v), "this is the first"));
        }
    }
    Ok(())
}

pub(crate) fn verify_attributes(op: Func, v: &Verifier) -> Result<(), Diagnostic> {
    let is_defined = op.is_defined(v);
    check_names(op, v)?;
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
