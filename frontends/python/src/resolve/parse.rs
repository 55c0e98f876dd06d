//! Reads source text with ruff's parser, and bounds how deeply the tree nests, so that every later
//! stage may recurse over it.

use ruff_python_ast::token::TokenKind;
use ruff_python_ast::visitor::{self, Visitor};
use ruff_python_ast::{self as ast, PythonVersion};
use ruff_python_parser::{Mode, ParseOptions, lexer};
use ruff_text_size::{Ranged, TextRange};

use super::validity;
use crate::error::{Error, ModuleId, Span};

const MAX_DEPTH: usize = 2000;
/// Twice CPython's limit of 200 brackets, since indentation counts here too.
const MAX_OPEN_BRACKETS: usize = 400;
const MAX_ANNOTATION_LENGTH: usize = 2000;

pub fn span_in(module: ModuleId, range: TextRange) -> Span {
    Span { module, start: range.start().into(), end: range.end().into() }
}

/// The statements of a module, or its first syntax error: later ones are mostly its echoes.
pub fn parse_module(module: ModuleId, text: &str) -> Result<Vec<ast::Stmt>, Error> {
    let at = |offset: usize| Span::empty(module, offset);
    if text.len() > i32::MAX as usize {
        return Err(Error::new(at(0), "the file is too large"));
    }
    if let Some(offset) = text.find('\0') {
        return Err(Error::new(at(offset), "syntax error: source code cannot contain null bytes"));
    }
    // The file's own mark is gone by now, and the parser would skip another.
    if text.starts_with('\u{feff}') {
        return Err(Error::new(at(0), "syntax error: the file starts with two byte-order marks"));
    }
    if let Some(line) = line_of_excess_nesting(text) {
        let offset = text.split_inclusive('\n').take(line).map(str::len).sum();
        return Err(too_deep(at(offset)));
    }
    let options = ParseOptions::from(Mode::Module).with_target_version(PythonVersion::PY313);
    let parsed = ruff_python_parser::parse_unchecked(text, options);
    let invalid = parsed.errors().iter().map(|error| (error.location, error.error.to_string()));
    let too_new = parsed.unsupported_syntax_errors().iter().map(|error| (error.range, error.to_string()));
    let tabs = validity::inconsistent_tabs(text, parsed.tokens());
    let syntax_error = tabs.into_iter().chain(invalid).chain(too_new).min_by_key(|(range, _)| range.start());
    let statements: Vec<ast::Stmt> = match parsed.into_syntax() {
        ast::Mod::Module(module) => module.body.into_iter().collect(),
        ast::Mod::Expression(_) => Vec::new(),
    };
    let mut gauge = DepthGauge::default();
    gauge.visit_body(&statements);
    if let Some(range) = gauge.excess {
        // Dropping the tree would recurse through all of it.
        std::mem::forget(statements);
        return Err(too_deep(span_in(module, range)));
    }
    match syntax_error.or_else(|| validity::invalid_binding(&statements)) {
        Some((range, message)) => Err(Error::new(span_in(module, range), format!("syntax error: {message}"))),
        None => Ok(statements),
    }
}

/// The statements of a part of the library, which needs none of the checks above.
pub fn parse_library(text: &str) -> Vec<ast::Stmt> {
    let parsed = ruff_python_parser::parse_module(text).expect("the library is valid Python");
    parsed.into_syntax().body.into_iter().collect()
}

/// The expression inside a quoted annotation.
pub fn parse_annotation(text: &str) -> Option<ast::Expr> {
    if text.len() > MAX_ANNOTATION_LENGTH {
        return None;
    }
    ruff_python_parser::parse_expression(&format!("({text})")).ok().map(|parsed| parsed.into_expr())
}

fn too_deep(span: Span) -> Error {
    Error::new(span, "this is nested too deeply").with_help("split it up with variables or functions")
}

/// Finds runaway nesting from the tokens alone, before the parser recurses into it. The lexer gives no
/// positions, so the result is a count of line ends.
fn line_of_excess_nesting(text: &str) -> Option<usize> {
    let mut lexer = lexer::lex(text, Mode::Module);
    let (mut line, mut open, mut operators) = (0, 0usize, 0);
    loop {
        match lexer.next_token() {
            TokenKind::EndOfFile => return None,
            TokenKind::Newline => (line, operators) = (line + 1, 0),
            TokenKind::NonLogicalNewline => line += 1,
            TokenKind::Comma | TokenKind::Semi => operators = 0,
            TokenKind::Lpar | TokenKind::Lsqb | TokenKind::Lbrace | TokenKind::Indent => open += 1,
            TokenKind::Rpar | TokenKind::Rsqb | TokenKind::Rbrace | TokenKind::Dedent => {
                open = open.saturating_sub(1);
                operators += 1;
            }
            _ => operators += 1,
        }
        if open > MAX_OPEN_BRACKETS || operators > 25 * MAX_DEPTH {
            return Some(line);
        }
    }
}

#[derive(Default)]
struct DepthGauge {
    depth: usize,
    excess: Option<TextRange>,
}

impl DepthGauge {
    fn descend(&mut self, levels: usize, range: TextRange, walk: impl FnOnce(&mut Self)) {
        if self.depth + levels > MAX_DEPTH {
            self.excess.get_or_insert(TextRange::empty(range.start()));
            return;
        }
        self.depth += levels;
        walk(self);
        self.depth -= levels;
    }
}

impl<'a> Visitor<'a> for DepthGauge {
    fn visit_stmt(&mut self, statement: &'a ast::Stmt) {
        // Chains that are flat in this tree are nested in ours.
        let chain = statement.as_if_stmt().map_or(0, |chain| chain.elif_else_clauses.len());
        self.descend(1 + chain, statement.range(), |gauge| visitor::walk_stmt(gauge, statement));
    }

    fn visit_expr(&mut self, expression: &'a ast::Expr) {
        let levels = match expression {
            ast::Expr::BoolOp(chain) => chain.values.len(),
            ast::Expr::Compare(chain) => chain.ops.len(),
            _ => 1,
        };
        self.descend(levels, expression.range(), |gauge| visitor::walk_expr(gauge, expression));
    }

    fn visit_pattern(&mut self, pattern: &'a ast::Pattern) {
        self.descend(1, pattern.range(), |gauge| visitor::walk_pattern(gauge, pattern));
    }
}
