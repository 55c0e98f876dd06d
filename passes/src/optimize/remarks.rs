//! What the optimiser could not do, for `--remarks`.

use terrace_ir::{Body, Diagnostic, Location, Op, Severity};

/// Where `op` is, unless that is in a library's source.
pub(super) fn own_place(op: Op, body: &Body) -> Option<Location> {
    Some(op.location(body).primary(body))
        .filter(|place| place.as_span().is_none_or(|(source, _)| !body.source(source).is_library()))
}

/// Says something about `op`, if remarks were asked for and it is the program's own.
pub(super) fn remark(op: Op, body: &Body, message: impl FnOnce() -> String) {
    if !body.log().wants_remarks() {
        return;
    }
    if let Some(location) = own_place(op, body) {
        body.log().report(Diagnostic::new(Severity::Remark, location, message()));
    }
}
