//! The frames that a debugger shows for a location.

use terrace_ir::{Context, Location, LocationKind, Position};

/// A place in a function that was inlined.
pub(super) struct Frame<'a> {
    pub(super) function: Option<&'a str>,
    pub(super) place: Position<'a>,
}

/// Where `location` is, unless that is in no file which a debugger could open.
pub(super) fn place(cx: &Context, location: Location) -> Option<Position<'_>> {
    let is_library = location.primary(cx).as_span().is_some_and(|(source, _)| cx.source(source).is_library());
    // Once IR has been printed and read again, only a name such as `<library>/x` tells.
    location
        .position(cx)
        .filter(|place| !is_library && !place.file.is_empty() && !place.file.starts_with('<'))
}

/// The [`place`] of `location` in its own function, and then those in the functions inlined there, outermost first.
pub(super) fn frames(cx: &Context, location: Location) -> (Option<Position<'_>>, Vec<Frame<'_>>) {
    let mut parts = Vec::new();
    let mut pending = vec![(None, location)];
    while let Some((function, location)) = pending.pop() {
        match location.kind(cx) {
            Some(&LocationKind::CallSite(callee, caller)) => {
                pending.extend([(function, callee), (function, caller)])
            }
            Some(&LocationKind::Named(name, mut inner)) => {
                // A name directly inside another is the shorter one, for tracebacks.
                while let Some(&LocationKind::Named(_, unnamed)) = inner.kind(cx) {
                    inner = unnamed;
                }
                pending.push((Some(name.text(cx)), inner));
            }
            Some(LocationKind::Fused(fused, _)) if !fused.is_empty() => pending.push((function, fused[0])),
            _ => parts.push((function, place(cx, location))),
        }
    }
    let mut parts = parts.into_iter();
    let outermost = parts.next().and_then(|(_, place)| place);
    (outermost, parts.filter_map(|(function, place)| Some(Frame { function, place: place? })).collect())
}
