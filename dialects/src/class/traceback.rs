//! The text that a traceback shows for one place in the code.

use terrace_ir::{Context, Location, LocationKind};

/// Generated sources can have very long lines, and each site holds a copy of its own.
const MAX_QUOTED_BYTES: usize = 200;

/// The frames that `location` in `function` stands for, outermost first. Those of a front end's library, and
/// those with no known place, are left out.
#[doc(hidden)]
pub fn traceback_frames(cx: &Context, location: Location, function: &str) -> Vec<String> {
    match location.kind(cx) {
        Some(&LocationKind::CallSite(callee, caller)) => {
            [caller, callee].map(|part| traceback_frames(cx, part, function)).concat()
        }
        Some(&LocationKind::Named(inlined, inner)) => traceback_frames(cx, inner, inlined.text(cx)),
        _ => Vec::from_iter(frame(cx, location.primary(cx), function)),
    }
}

/// Those of the [`traceback_frames`] that are of the calls which `location` was inlined into.
#[doc(hidden)]
pub fn caller_frames(cx: &Context, location: Location, function: &str) -> Vec<String> {
    match location.kind(cx) {
        Some(&LocationKind::CallSite(callee, caller)) => {
            [traceback_frames(cx, caller, function), caller_frames(cx, callee, function)].concat()
        }
        Some(&LocationKind::Named(inlined, inner)) => caller_frames(cx, inner, inlined.text(cx)),
        _ => Vec::new(),
    }
}

fn frame(cx: &Context, location: Location, function: &str) -> Option<String> {
    let position = location.recorded_position(cx)?;
    let mut text = format!("  File \"{}\", line {}, in {function}\n", position.file, position.line);
    if let Some((source, bytes)) = location.as_span() {
        let source = Some(cx.source(source)).filter(|source| !source.is_library())?;
        let line = source.text()[source.line_at(bytes.start).1].trim();
        text += &format!("    {}\n", &line[..line.floor_char_boundary(MAX_QUOTED_BYTES)]);
    }
    Some(text)
}
