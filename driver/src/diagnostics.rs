//! Shows diagnostics on standard error, for people or as JSON.

use miette::{GraphicalReportHandler, GraphicalTheme};
use serde::Serialize;
use std::io::{IsTerminal, Write};
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};
use terrace_ir::{Context, Diagnostic, Location};

/// A generated file can have an error on each of a million lines, and nobody reads past the first of them.
const MAX_SHOWN: usize = 200;

/// Like the stream that it is about, this belongs to the process.
static IS_JSON: AtomicBool = AtomicBool::new(false);

pub(crate) fn use_json() {
    IS_JSON.store(true, Ordering::Relaxed);
}

/// Writes to standard error. If that is closed, there is nobody left to tell.
pub(crate) fn tell(text: &str) {
    _ = std::io::stderr().write_all(text.as_bytes());
}

pub(crate) fn show(cx: &Context, diagnostics: &[Diagnostic]) {
    tell(&if IS_JSON.load(Ordering::Relaxed) { json(cx, diagnostics) } else { text(cx, diagnostics) });
}

/// Shows what clap answered in place of a command: a complaint, the help or the version.
pub(crate) fn show_usage(cx: &Context, answer: &clap::Error) -> ExitCode {
    if answer.use_stderr() && IS_JSON.load(Ordering::Relaxed) {
        let text = answer.to_string();
        let (message, help) = text.trim_start_matches("error: ").split_once("\n\n").unwrap_or((&text, ""));
        show(cx, &[crate::failure::error(message).with_help(help.trim())]);
    } else {
        _ = answer.print();
    }
    ExitCode::from(answer.exit_code() as u8)
}

#[derive(Serialize)]
struct Json<'a> {
    severity: String,
    message: &'a str,
    file: Option<&'a str>,
    line: Option<u32>,
    column: Option<u32>,
    end_line: Option<u32>,
    end_column: Option<u32>,
    help: Option<&'a str>,
    notes: Vec<Json<'a>>,
}

impl<'a> Json<'a> {
    fn new(diagnostic: &'a Diagnostic, cx: &'a Context) -> Self {
        let whole = diagnostic.location().position(cx);
        let start = whole.filter(|start| start.line > 0);
        let span = diagnostic.location().primary(cx).as_span();
        let end = span.and_then(|(source, bytes)| Location::span(source, bytes.end..bytes.end).position(cx));
        Json {
            severity: diagnostic.severity().to_string(),
            message: diagnostic.message(),
            file: whole.map(|whole| whole.file),
            line: start.map(|start| start.line),
            column: start.map(|start| start.column),
            end_line: end.or(start).map(|end| end.line),
            end_column: end.or(start).map(|end| end.column),
            help: diagnostic.help(),
            notes: diagnostic.notes().iter().map(|note| Json::new(note, cx)).collect(),
        }
    }
}

fn json(cx: &Context, diagnostics: &[Diagnostic]) -> String {
    let line =
        |each| serde_json::to_string(&Json::new(each, cx)).expect("strings and numbers are JSON") + "\n";
    diagnostics.iter().map(line).collect()
}

/// Each diagnostic starts a line with `file:line:column`, and is never wrapped, so that tools can match it.
fn text(cx: &Context, diagnostics: &[Diagnostic]) -> String {
    let is_colored =
        std::io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let mut theme = if is_colored { GraphicalTheme::unicode() } else { GraphicalTheme::none() };
    // The headline has the severity in words.
    (theme.characters.error, theme.characters.warning, theme.characters.advice) = Default::default();
    let handler = GraphicalReportHandler::new_themed(theme).with_wrap_lines(false).with_context_lines(0);
    let mut text = String::new();
    for diagnostic in
        diagnostics.iter().take(MAX_SHOWN).flat_map(|main| std::iter::once(main).chain(main.notes()))
    {
        let mut report = String::new();
        if handler.render_report(&mut report, &diagnostic.report(cx)).is_err() {
            report = diagnostic.headline(cx) + "\n";
        }
        text += report.trim_start();
    }
    if diagnostics.len() > MAX_SHOWN {
        text += &format!("and {} more\n", diagnostics.len() - MAX_SHOWN);
    }
    text
}
