//! The way to real MLIR and back, for its passes and for its parser. Only text crosses.

mod isolation;
mod job;
mod pass;
mod read;

pub(crate) use isolation::{hold_off_forks, is_silent};
pub(crate) use pass::{UpstreamPasses, round_trip};
pub use read::{read_bytecode, read_text};

use std::io::Write;

use terrace_ir::{
    AttrKind, Context, Diagnostic, Diagnostics, Location, Module, ParseOptions, Parser, Severity, Source,
    parse, parse_fragment,
};

use self::job::{Job, Message};

/// Has MLIR do `job`, and reads its result, which is not verified yet. Messages that have no place of their own
/// are put at `fallback`.
fn through_mlir(
    cx: &Context,
    job: &Job,
    mut options: ParseOptions,
    fallback: Location,
) -> Result<Module, Diagnostics> {
    let outcome = job
        .perform()
        .map_err(|problem| Diagnostic::error(fallback, format!("cannot start MLIR: {problem}")))?;
    let (mut errors, reports): (Vec<_>, Vec<_>) = diagnostics(cx, &outcome.messages, fallback)
        .into_iter()
        .partition(|diagnostic| diagnostic.severity() == Severity::Error);
    reports.into_iter().for_each(|report| cx.log().report(report));
    let printed = outcome.printed.trim();
    if let Some(status) = outcome.crash {
        errors.push(Diagnostic::error(
            fallback,
            format!("MLIR crashed while {}, with {status}", job.activity()),
        ));
    } else if outcome.text.is_empty() && errors.is_empty() {
        errors.push(Diagnostic::error(fallback, format!("MLIR failed while {}", job.activity())));
    }
    if let Some(last) = errors.pop_if(|_| !printed.is_empty()) {
        errors.push(last.with_note(Location::UNKNOWN, format!("MLIR printed: {printed}")));
    }
    Diagnostics(errors).into_result()?;
    // If standard error is closed, there is nobody left to tell.
    _ = std::io::stderr().write_all(outcome.printed.as_bytes());
    let length = outcome.text.len();
    if length > Source::MAX_SIZE {
        return Err(Diagnostic::error(fallback, "MLIR's output is larger than 4 GiB").into());
    }
    options.allow_unregistered = true;
    let source = cx.add_source(Source::new("<output of MLIR>", outcome.text));
    parse(cx, source, 0..length, options).map_err(|error| {
        let Some(location) = origin(cx, error.location()) else { return error.into() };
        error
            .help()
            .into_iter()
            .fold(Diagnostic::error(location, error.message()), Diagnostic::with_help)
            .into()
    })
}

/// Where the op at `place` in MLIR's output comes from. Our parser refuses an op before it has read its location.
fn origin(cx: &Context, place: Location) -> Option<Location> {
    let (source, bytes) = place.as_span()?;
    let source = cx.source(source);
    let rest = &source.text()[source.line_at(bytes.start).1.start..];
    // The lines of an op's regions are indented further, or are block labels, or start another region.
    let indent = rest.len() - rest.trim_start().len();
    let is_last = |line: &&str| line.ends_with(')') && line.len() - line.trim_start().len() == indent;
    let alias = rest.lines().find(is_last)?.rsplit_once("loc(")?.1.strip_suffix(')')?;
    let definition = source.text().lines().find_map(|line| line.strip_prefix(alias)?.strip_prefix(" = "))?;
    read_location(cx, definition).filter(|location| location.position(cx).is_some())
}

fn diagnostics(cx: &Context, messages: &[Message], fallback: Location) -> Vec<Diagnostic> {
    let mut diagnostics: Vec<Diagnostic> = Vec::new();
    for Message { severity, location, text } in messages {
        let location = read_location(cx, location).filter(|location| location.position(cx).is_some());
        let diagnostic = match diagnostics.pop_if(|_| *severity == Severity::Note) {
            Some(main) => main.with_note(location.unwrap_or(Location::UNKNOWN), text),
            None => Diagnostic::new(*severity, location.unwrap_or(fallback), text),
        };
        diagnostics.push(diagnostic);
    }
    diagnostics
}

fn read_location(cx: &Context, text: &str) -> Option<Location> {
    let source = cx.add_source(Source::new("<location>", text));
    match *parse_fragment(cx, source, 0..text.len(), Parser::attr).ok()?.kind(cx) {
        AttrKind::Location(location) => Some(location.primary(cx).resolved(cx)),
        _ => None,
    }
}
