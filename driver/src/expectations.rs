//! `--verify-diagnostics`: compares diagnostics with the comments that announce them.
//!
//! A comment reads `expected-error @+1 {{text}}`, as for mlir-opt. The severity may also be `warning`,
//! `remark` or `note`, with `-re` after it if the text has `{{regular expressions}}`. The place may be
//! `@+N`, `@-N`, `@above`, `@below` or `@unknown`; without one it is the comment's own line.

use regex_lite::Regex;
use std::ops::Range;
use terrace_ir::{Context, Diagnostic, Diagnostics, Location, SourceId};

struct Expectation {
    severity: String,
    /// The line that the diagnostic must be on, or none for one that has no place.
    line: Option<u32>,
    message: Regex,
    comment: Location,
    is_met: bool,
}

/// Returns an error for each of `found` that the `bytes` of `source` do not announce, and for each
/// announcement that none of `found` meets.
pub(crate) fn check(
    cx: &Context,
    source: SourceId,
    bytes: Range<usize>,
    found: &[Diagnostic],
) -> Result<(), Diagnostics> {
    let mut expectations = read(cx, source, bytes)?;
    let mut errors = Vec::new();
    for diagnostic in found.iter().flat_map(|main| std::iter::once(main).chain(main.notes())) {
        let (severity, position) = (diagnostic.severity().to_string(), diagnostic.location().position(cx));
        let line = position
            .filter(|position| position.file == cx.source(source).name())
            .map(|position| position.line);
        let text = diagnostic
            .help()
            .map_or(diagnostic.message().to_owned(), |help| format!("{}; {help}", diagnostic.message()));
        let matching = expectations
            .iter_mut()
            .filter(|one| one.severity == severity && one.line == line && one.message.is_match(&text));
        match matching.min_by_key(|one| one.is_met) {
            Some(expectation) => expectation.is_met = true,
            // A note with no place cannot be announced beside anything.
            None if position.is_none() && severity == "note" => {}
            None => errors
                .push(Diagnostic::error(diagnostic.location(), format!("unexpected {severity}: {text}"))),
        }
    }
    let unmet = expectations.iter().filter(|one| !one.is_met);
    errors.extend(unmet.map(|one| {
        Diagnostic::error(one.comment, format!("this expected {} was not produced", one.severity))
    }));
    Diagnostics(errors).into_result()
}

fn read(cx: &Context, source: SourceId, bytes: Range<usize>) -> Result<Vec<Expectation>, Diagnostic> {
    let syntax =
        r"expected-(error|warning|remark|note)(-re)? *(?:@([+-]\d{1,9}|above|below|unknown))? *\{\{(.*)\}\}";
    let syntax = Regex::new(syntax).expect("the pattern is valid");
    let (file, text) = (cx.source(source), &cx.source(source).text()[bytes.clone()]);
    let line_of = |offset: usize| file.line_at(bytes.start + offset).0;
    let comment_lines: Vec<u32> = syntax.find_iter(text).map(|found| line_of(found.start())).collect();
    let is_code = |line: &u32| comment_lines.binary_search(line).is_err();
    let expectation = |parts: regex_lite::Captures| {
        let whole = parts.get(0).map_or(0..0, |whole| whole.range());
        let (own, comment) = (
            line_of(whole.start),
            Location::span(source, bytes.start + whole.start..bytes.start + whole.end),
        );
        let line = match parts.get(3).map(|place| place.as_str()) {
            None => Some(own),
            Some("unknown") => None,
            Some("above") => (0..own).rev().find(is_code),
            Some("below") => (own..).find(is_code),
            Some(offset) => Some(own.saturating_add_signed(offset.parse().unwrap_or(0))),
        };
        let pattern =
            if parts.get(2).is_some() { with_expressions(&parts[4]) } else { regex_lite::escape(&parts[4]) };
        let message = Regex::new(&pattern).map_err(|problem| {
            Diagnostic::error(comment, format!("invalid regular expression: {problem}"))
        })?;
        Ok(Expectation { severity: parts[1].to_owned(), line, message, comment, is_met: false })
    };
    syntax.captures_iter(text).map(expectation).collect()
}

/// The pattern for text in which the parts between `{{` and `}}` are regular expressions.
fn with_expressions(text: &str) -> String {
    match text.split_once("{{").and_then(|(literal, rest)| Some((literal, rest.split_once("}}")?))) {
        Some((literal, (expression, rest))) => {
            format!("{}({expression}){}", regex_lite::escape(literal), with_expressions(rest))
        }
        None => regex_lite::escape(text),
    }
}
