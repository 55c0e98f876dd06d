//! The VM runs real addresses, so what a script may do is checked before it is lowered. A front end is trusted with
//! types, and its library with everything; the script's own code gets only ops that are safe whatever their operands,
//! and those that its front end says it has verified.

use terrace_dialects::{func, mem};
use terrace_ir::{Body, Diagnostic, Diagnostics, Module, Op};
use terrace_pipeline::Bindings;

/// Leave for scripts to do something that they otherwise may not. Pass it to [`super::Host::grant`].
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Grant(Power);

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
enum Power {
    Pointers,
    Externs,
}

impl Grant {
    /// Leave to use raw pointers.
    ///
    /// # Safety
    ///
    /// A script can then read and write any memory of the process, so it must be as sound as `unsafe` Rust.
    pub unsafe fn pointers() -> Grant {
        Grant(Power::Pointers)
    }

    /// Leave to declare and call functions that are not the host's: the runtime's, plugins' and those of
    /// libc and libm; and to give C functions to call.
    ///
    /// # Safety
    ///
    /// Nothing checks what they are given, so the script must be as sound as `unsafe` Rust.
    pub unsafe fn externs() -> Grant {
        Grant(Power::Externs)
    }
}

/// An error for each op outside the front end's library that needs what is not among `grants`.
pub(super) fn check(module: &Module, bindings: &Bindings, grants: &[Grant]) -> Result<(), Diagnostics> {
    let mut errors = Vec::new();
    module.walk_nested(|op, body| {
        let location = op.location(body);
        let is_in_library =
            || location.primary(body).as_span().is_some_and(|(source, _)| body.source(source).is_library());
        if let Some(power) =
            needed(op, body, bindings).filter(|&power| !grants.contains(&Grant(power)) && !is_in_library())
        {
            errors.push(Diagnostic::error(
                location,
                match power {
                    Power::Pointers => "the host does not allow scripts to use pointers",
                    Power::Externs => "the host does not allow scripts to declare outside functions",
                },
            ));
        }
    });
    errors.dedup_by_key(|error| error.location());
    Diagnostics(errors).into_result()
}

fn needed(op: Op, body: &Body, bindings: &Bindings) -> Option<Power> {
    if let Some(function) = op.view::<func::Func>(body) {
        let is_the_hosts = bindings.imports.iter().any(|import| import.1 == function.sym_name(body));
        let is_for_c = [mem::SYMBOL, mem::FIXED].iter().any(|key| op.attr(body, key).is_some());
        return (is_for_c || !function.is_defined(body) && !is_the_hosts).then_some(Power::Externs);
    } else if op.is::<mem::CallC>(body) || op.is::<mem::Callback>(body) {
        return Some(Power::Externs);
    }
    let is_safe = match op.name(body).split_once('.') {
        Some(("mem", "load" | "store" | "field" | "element" | "cast" | "alloc" | "copy"))
            if bindings.has_verified_pointers =>
        {
            true
        }
        Some(("mem", "load" | "store")) => {
            let variable = op.operands(body).last().and_then(|address| address.defining_op(body));
            variable.is_some_and(|op| op.is::<mem::Alloca>(body) || op.is::<mem::AddressOf>(body))
        }
        Some((
            "mem",
            "alloca" | "global" | "address_of" | "zero" | "pack" | "extract" | "insert" | "unreachable",
        )) => true,
        Some(("mem", "struct" | "size_of" | "add_overflow" | "sub_overflow" | "mul_overflow")) => true,
        Some(("mem" | "llvm" | "vm", _)) | Some(("class", "load_slot")) => false,
        _ => true,
    };
    (!is_safe).then_some(Power::Pointers)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_that_leads_to_c_needs_the_grant_for_externs() {
        let module = crate::testing::module(
            r#"
            func.func private @length(!mem.ptr) -> i64 attributes {mem.symbol = "strlen"}
            func.func @main() {
              %address = mem.callback @main : !mem.ptr
              mem.call_c %address() : (!mem.ptr) -> ()
              return
            }"#,
        );
        let refusals = |power| {
            check(&module, &Bindings::default(), &[Grant(power)]).map_or_else(|all| all.0.len(), |()| 0)
        };
        assert_eq!((refusals(Power::Pointers), refusals(Power::Externs)), (3, 0));
    }
}
