//! What CPython refuses before it runs a file, and ruff's parser lets through.

use ruff_python_ast::token::{Token, TokenKind};
use ruff_python_ast::visitor::{self, Visitor};
use ruff_python_ast::{self as ast, Expr, Stmt};
use ruff_text_size::{Ranged, TextRange, TextSize};
use rustc_hash::FxHashSet;

/// A syntax error's place and message.
pub type Problem = (TextRange, String);

/// CPython wants indentation to mean the same whether a tab is 8 columns wide or 1.
pub fn inconsistent_tabs(text: &str, tokens: &[Token]) -> Option<Problem> {
    if !text.contains('\t') {
        return None;
    }
    let (mut levels, mut starts_line) = (vec![(0, 0)], true);
    for token in tokens {
        use TokenKind::*;
        if matches!(token.kind(), Indent | Dedent | Comment | NonLogicalNewline | Unknown | EndOfFile)
            || !std::mem::replace(&mut starts_line, token.kind() == Newline)
        {
            continue;
        }
        let before = &text[..token.start().to_usize()];
        let earlier = before.trim_end_matches([' ', '\t']);
        if earlier.ends_with("\\\n") {
            continue;
        }
        let indentation = &before[earlier.len()..];
        let wide =
            indentation.bytes().fold(0, |at, each| if each == b'\t' { at / 8 * 8 + 8 } else { at + 1 });
        let outer = levels.partition_point(|&(level, _)| level <= wide);
        let (is_dedent, (outer_wide, outer_narrow)) = (outer < levels.len(), levels[outer - 1]);
        let message = if is_dedent && wide != outer_wide {
            "unindent does not match any outer indentation level"
        } else if wide.cmp(&outer_wide) != indentation.len().cmp(&outer_narrow) {
            "inconsistent use of tabs and spaces in indentation"
        } else {
            levels.truncate(outer);
            levels.extend((wide > outer_wide).then_some((wide, indentation.len())));
            continue;
        };
        return Some((
            TextRange::new(TextSize::new(earlier.len() as u32), token.start()),
            message.to_owned(),
        ));
    }
    None
}

/// The first name that is bound where it may not be.
pub fn invalid_binding(statements: &[Stmt]) -> Option<Problem> {
    let mut bindings = Bindings(Vec::new());
    bindings.visit_body(statements);
    bindings.0.into_iter().min_by_key(|(range, _)| range.start())
}

struct Bindings(Vec<Problem>);

impl Bindings {
    fn bind(&mut self, name: &str, range: TextRange) {
        if name == "__debug__" {
            self.0.push((range, "cannot assign to `__debug__`".to_owned()));
        }
    }

    fn bind_each_once<'a>(&mut self, what: &str, names: impl Iterator<Item = &'a ast::Identifier>) {
        let mut seen = FxHashSet::default();
        for name in names {
            self.bind(name, name.range);
            if !seen.insert(name.as_str()) {
                self.0.push((name.range, format!("the {what} `{name}` is repeated")));
            }
        }
    }
}

impl<'a> Visitor<'a> for Bindings {
    fn visit_stmt(&mut self, statement: &'a Stmt) {
        if let Stmt::FunctionDef(ast::StmtFunctionDef { name, .. })
        | Stmt::ClassDef(ast::StmtClassDef { name, .. }) = statement
        {
            self.bind(name, name.range);
        }
        visitor::walk_stmt(self, statement);
    }

    fn visit_expr(&mut self, expression: &'a Expr) {
        match expression {
            Expr::Name(name) if name.ctx.is_store() => self.bind(&name.id, name.range),
            Expr::Attribute(field) if field.ctx.is_store() => self.bind(&field.attr, field.attr.range),
            _ => {}
        }
        visitor::walk_expr(self, expression);
    }

    fn visit_parameter(&mut self, parameter: &'a ast::Parameter) {
        self.bind(&parameter.name, parameter.name.range);
        visitor::walk_parameter(self, parameter);
    }

    fn visit_arguments(&mut self, arguments: &'a ast::Arguments) {
        self.bind_each_once(
            "keyword argument",
            arguments.keywords.iter().filter_map(|each| each.arg.as_ref()),
        );
        visitor::walk_arguments(self, arguments);
    }

    fn visit_alias(&mut self, alias: &'a ast::Alias) {
        let name = alias.asname.as_ref().unwrap_or(&alias.name);
        self.bind(name, name.range);
    }

    fn visit_type_params(&mut self, parameters: &'a ast::TypeParams) {
        self.bind_each_once("type parameter", parameters.type_params.iter().map(ast::TypeParam::name));
    }
}
