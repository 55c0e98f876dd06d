//! What the fuzz targets share. `./dev fuzz-parsers` runs them.

mod mutation;

pub use mutation::mutate_tokens;

use std::sync::LazyLock;
use terrace::Driver;
use terrace::ir::{Context, Diagnostics};
use terrace::pipeline::Registry;

static DRIVER: LazyLock<Driver> = LazyLock::new(Driver::new);

/// The built-in plugins.
pub static REGISTRY: LazyLock<&Registry> = LazyLock::new(|| DRIVER.registry());

/// Checks that a refusal gives a reason, and that its places can be shown.
pub fn check_refusal(cx: &Context, errors: impl Into<Diagnostics>) {
    let Diagnostics(errors) = errors.into();
    assert!(!errors.is_empty(), "the input was refused with no error");
    for error in errors.iter().flat_map(|error| error.notes().iter().chain([error])) {
        assert!(!error.report(cx).to_string().is_empty());
    }
}
