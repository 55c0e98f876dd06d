//! How a command fails.

use terrace_ir::{Diagnostic, Diagnostics, Location};

/// Why a command stopped.
pub(crate) enum Failure {
    /// The input has errors.
    Input(Diagnostics),
    /// The command was called wrongly.
    Usage(Diagnostic),
}

impl<T: Into<Diagnostics>> From<T> for Failure {
    fn from(errors: T) -> Failure {
        Failure::Input(errors.into())
    }
}

pub(crate) fn error(message: impl Into<String>) -> Diagnostic {
    Diagnostic::error(Location::UNKNOWN, message)
}
