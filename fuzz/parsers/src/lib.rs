//! What the fuzz targets share. `./dev fuzz-parsers` runs them.

use std::sync::LazyLock;
use terrace::ir::{Context, Diagnostics};
use terrace::pipeline::Registry;

/// The plugins that need no LLVM.
pub static REGISTRY: LazyLock<Registry> = LazyLock::new(|| {
    let mut registry = Registry::default();
    registry.plugin(terrace_passes::Passes).plugin(terrace_python::Python).plugin(terrace_vm::Vm);
    registry
});

/// Checks that a refusal gives a reason, and that its places can be shown.
pub fn check_refusal(cx: &Context, errors: impl Into<Diagnostics>) {
    let Diagnostics(errors) = errors.into();
    assert!(!errors.is_empty(), "the input was refused with no error");
    for error in errors.iter().flat_map(|error| error.notes().iter().chain([error])) {
        assert!(!error.report(cx).to_string().is_empty());
    }
}
