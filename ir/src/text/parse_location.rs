//! Reading `loc(...)`.

use super::Parser;
use super::parser::Alias;
use crate::{Attr, AttrKind, Diagnostic, Location, LocationKind};
use rustc_hash::FxHashMap;

impl<'a> Parser<'a> {
    /// Takes the `loc(...)` that may follow an op or an argument.
    #[inline]
    pub(super) fn trailing_location(&mut self) -> Result<Option<Location>, Diagnostic> {
        if self.is_at("loc") { self.location().map(Some) } else { Ok(None) }
    }

    pub(super) fn location(&mut self) -> Result<Location, Diagnostic> {
        self.expect("loc")?;
        self.parenthesized_location()
    }

    fn parenthesized_location(&mut self) -> Result<Location, Diagnostic> {
        self.expect("(")?;
        let location = self.inner_location()?;
        self.expect(")").map(|()| location)
    }

    fn inner_location(&mut self) -> Result<Location, Diagnostic> {
        self.nested(|parser| {
            let (cx, here) = (parser.cx, parser.here());
            let kind = if parser.is_at("#") {
                return match *parser.attr()?.kind(cx) {
                    AttrKind::Location(location) => Ok(location),
                    _ => Err(Diagnostic::error(here, "this alias does not stand for a location")),
                };
            } else if parser.eat("unknown") {
                return Ok(Location::UNKNOWN);
            } else if parser.eat("callsite") {
                parser.expect("(")?;
                let callee = parser.inner_location()?;
                parser.expect("at")?;
                let caller = parser.inner_location()?;
                parser.expect(")").map(|()| LocationKind::CallSite(callee, caller))?
            } else if parser.eat("fused") {
                let data = if parser.is_at("<") { parser.list(["<", ">"], Self::attr)?.pop() } else { None };
                LocationKind::Fused(parser.list(["[", "]"], Self::inner_location)?.into(), data)
            } else if parser.is_at("\"") {
                parser.named_or_file_location()?
            } else {
                return Err(parser.expected("a location"));
            };
            let location = Location::new(cx, kind);
            Ok(if parser.options.resolve_locations { location.resolved(cx) } else { location })
        })
    }

    fn named_or_file_location(&mut self) -> Result<LocationKind, Diagnostic> {
        let name = self.string()?;
        if !self.eat(":") {
            let inner = if self.is_at("(") { self.parenthesized_location()? } else { Location::UNKNOWN };
            return Ok(LocationKind::Named(name, inner));
        }
        let line = self.integer()?;
        let column = if self.eat(":") { self.integer()? } else { 0 };
        let mut end = None;
        if self.eat("to") {
            let end_line = if self.is_at(":") { line } else { self.integer()? };
            self.expect(":")?;
            end = Some((end_line, self.integer()?));
        }
        Ok(LocationKind::File(name, (line, column), end))
    }

    /// The attribute alias called `name`. MLIR prints location aliases after their uses, so one that is not
    /// known yet is looked for further on.
    pub(super) fn attr_alias(&mut self, name: &'a str) -> Result<Option<Alias<Attr>>, Diagnostic> {
        if let Some(&alias) = self.attr_aliases.get(name) {
            return Ok(Some(alias));
        }
        let (text, at) = (self.text, self.at);
        let Some(&start) =
            self.location_aliases.get_or_insert_with(|| find_location_aliases(text, at)).get(name)
        else {
            return Ok(None);
        };
        let resume = (self.at, self.last_end);
        self.at = start;
        let alias = self.alias(Self::attr)?;
        (self.at, self.last_end) = resume;
        self.attr_aliases.insert(name, alias);
        Ok(Some(alias))
    }
}

/// Where the `loc(` is, in each line from byte `from` on that reads `#name = loc(`.
fn find_location_aliases(text: &str, from: usize) -> FxHashMap<&str, usize> {
    let mut found = FxHashMap::default();
    let mut end = from;
    for line in text[from..].split_inclusive('\n') {
        end += line.len();
        if let Some((name, value)) =
            Some(line.trim_start()).filter(|line| line.starts_with('#')).and_then(|line| line.split_once('='))
            && value.trim_start().starts_with("loc(")
        {
            found.entry(name.trim_end()).or_insert(end - value.trim_start().len());
        }
    }
    found
}
