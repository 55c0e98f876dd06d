//! Shows diagnostics on standard error.

use miette::{GraphicalReportHandler, GraphicalTheme};
use std::io::{IsTerminal, Write};
use terrace_ir::{Context, Diagnostic};

/// A generated file can have an error on each of a million lines, and nobody reads past the first of them.
const MAX_SHOWN: usize = 200;

/// Each diagnostic starts a line with `file:line:column`, and is never wrapped, so that tools can match it.
pub(crate) fn show(cx: &Context, diagnostics: &[Diagnostic]) {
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
    // If standard error is closed, there is nobody left to tell.
    _ = std::io::stderr().write_all(text.as_bytes());
}
