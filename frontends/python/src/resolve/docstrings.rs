//! `__doc__`.

use ruff_python_ast::Stmt;

use super::scope::Scope;
use crate::error::Span;

/// The docstring of a body, without the margin that its lines share, as CPython's compiler keeps it.
pub(super) fn docstring(body: &[Stmt]) -> Option<String> {
    let text = body.first()?.as_expr_stmt()?.value.as_string_literal_expr()?.value.to_str();
    let lines: Vec<String> = text.split('\n').map(expand_tabs).collect();
    let indent = |line: &str| line.len() - line.trim_start_matches(' ').len();
    let written = lines[1..].iter().filter(|line| indent(line) < line.len());
    let margin = written.map(|line| indent(line)).min().unwrap_or(0);
    let trimmed = lines
        .iter()
        .enumerate()
        .map(|(index, line)| &line[if index == 0 { indent(line) } else { margin.min(indent(line)) }..]);
    Some(trimmed.collect::<Vec<_>>().join("\n"))
}

pub(super) fn expand_tabs(line: &str) -> String {
    let mut expanded = String::new();
    for (index, part) in line.split('\t').enumerate() {
        if index > 0 {
            expanded += &" ".repeat(8 - expanded.chars().count() % 8);
        }
        expanded += part;
    }
    expanded
}

impl Scope<'_> {
    /// Keeps the docstring of the definition whose name is at `name`.
    pub fn note_docstring(&self, name: Span, body: &[Stmt]) {
        if let Some(text) = (!self.is_library()).then(|| docstring(body)).flatten() {
            self.program.docstrings.insert(name, text);
        }
    }
}
