//! The second stage: tokens to a tree, by recursive descent. After an error it goes on at the next line.

mod expressions;
mod statements;
pub mod tree;

use crate::lexer::{Kind, Token};
use terrace::ir::{Diagnostic, Diagnostics, Location};
use tree::{BoxDefinition, Method, Name};

/// All stages recurse on the tree, so its height must have a bound.
const MAX_BLOCK_DEPTH: usize = 200;

type Parsed<T> = Result<T, Diagnostic>;

struct Parser<'a> {
    /// Those that are left. The last, which marks the end, is never taken.
    tokens: &'a [Token<'a>],
    errors: Diagnostics,
    block_depth: usize,
    /// How many terms the current expression has so far.
    terms: usize,
}

pub fn parse<'a>(tokens: &'a [Token<'a>]) -> Result<Vec<BoxDefinition<'a>>, Diagnostics> {
    let mut parser = Parser { tokens, errors: Diagnostics::default(), block_depth: 0, terms: 0 };
    let mut boxes = Vec::new();
    while parser.next().kind != Kind::End {
        boxes.extend(parser.recovering(Parser::box_definition));
    }
    parser.errors.into_result().map(|()| boxes)
}

impl<'a> Parser<'a> {
    fn box_definition(&mut self) -> Parsed<BoxDefinition<'a>> {
        let is_static = self.eat("static");
        self.expect("box")?;
        let name = self.name()?;
        let bases = if self.eat("from") { self.separated(Self::name)? } else { Vec::new() };
        let (mut fields, mut methods) = (Vec::new(), Vec::new());
        self.braced(|parser| {
            let name = parser.name()?;
            if parser.is_at("(") {
                let parameters = parser.parenthesized(Self::name)?;
                methods.push(Method { name, parameters, body: parser.block()? });
                return Ok(());
            }
            fields.push(name);
            if parser.eat(",") { Ok(()) } else { parser.end_of_line() }
        })?;
        Ok(BoxDefinition { name, is_static, bases, fields, methods })
    }

    fn next(&self) -> &'a Token<'a> {
        &self.tokens[0]
    }

    fn take(&mut self) -> Location {
        let token = self.next();
        self.tokens = &self.tokens[usize::from(token.kind != Kind::End)..];
        token.location
    }

    fn is_at(&self, text: &str) -> bool {
        self.next().text == text
    }

    fn eat(&mut self, text: &str) -> bool {
        self.is_at(text).then(|| self.take()).is_some()
    }

    fn expected<T>(&self, wanted: &str) -> Parsed<T> {
        let found = match self.next().kind {
            Kind::End => "the end of the file".to_owned(),
            Kind::String(_) => "a string".to_owned(),
            _ => format!("`{}`", self.next().text),
        };
        Err(Diagnostic::error(self.next().location, format!("expected {wanted}, but found {found}")))
    }

    fn expect(&mut self, text: &str) -> Parsed<()> {
        if self.eat(text) { Ok(()) } else { self.expected(&format!("`{text}`")) }
    }

    fn name(&mut self) -> Parsed<Name<'a>> {
        match self.next().kind {
            Kind::Name => Ok(Name { text: self.next().text, location: self.take() }),
            _ => self.expected("a name"),
        }
    }

    fn is_at_end_of_line(&self) -> bool {
        self.next().starts_line || self.is_at(";") || self.is_at("}")
    }

    fn end_of_line(&self) -> Parsed<()> {
        if self.is_at_end_of_line() { Ok(()) } else { self.expected("a new line or `;`") }
    }

    fn separated<T>(&mut self, item: fn(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.eat(",") {
            items.push(item(self)?);
        }
        Ok(items)
    }

    fn parenthesized<T>(&mut self, item: fn(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        self.expect("(")?;
        let items = if self.is_at(")") { Vec::new() } else { self.separated(item)? };
        self.expect(")").map(|()| items)
    }

    fn braced<T>(&mut self, mut item: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let (opening, mut items) = (self.next().location, Vec::new());
        if self.block_depth == MAX_BLOCK_DEPTH {
            return Err(Diagnostic::error(opening, format!("blocks nest more than {MAX_BLOCK_DEPTH} deep")));
        }
        self.expect("{")?;
        self.block_depth += 1;
        while !self.is_at("}") && self.next().kind != Kind::End {
            if !self.eat(";") {
                items.extend(self.recovering(&mut item));
            }
        }
        self.block_depth -= 1;
        if self.eat("}") { Ok(items) } else { Err(Diagnostic::error(opening, "this `{` is never closed")) }
    }

    /// Reads an item, or else reports why not and skips the rest of its line, with any blocks that start there.
    fn recovering<T>(&mut self, item: impl FnOnce(&mut Self) -> Parsed<T>) -> Option<T> {
        let before = self.tokens.len();
        let item = item(self).map_err(|error| self.errors.push(error)).ok();
        let mut depth = 0_usize;
        while item.is_none() && self.next().kind != Kind::End {
            if depth == 0 && self.tokens.len() < before && self.is_at_end_of_line() && !self.is_at("else") {
                break;
            }
            depth = (depth + usize::from(self.is_at("{"))).saturating_sub(usize::from(self.is_at("}")));
            self.take();
        }
        item
    }
}
