//! Reading what comes after `!` and `#`: aliases, the parameters of declared types and attributes, and the
//! text of all others.

use super::parser::{Alias, string_length};
use super::{Parser, continues_word};
use crate::{Attr, Diagnostic, ParametricDef};

/// Aliases are written out when printed, so a few lines that double each other must not fill the memory.
const MAX_EXPANSION_FACTOR: usize = 64;
const MIN_EXPANSION_LIMIT: usize = 64 << 20;

/// A declared type or attribute, or else its text.
type Parameters = Result<(&'static ParametricDef, Box<[Option<Attr>]>), Box<str>>;

impl<'a> Parser<'a> {
    fn has_parameters(&self) -> bool {
        self.at == self.last_end && self.peek() == Some(b'<')
    }

    /// Whether the `name` that was just taken is an alias, not a member of a dialect.
    pub(super) fn is_alias(&self, name: &str) -> bool {
        !name.contains('.') && !self.has_parameters()
    }

    /// Takes the value of an alias definition, and measures it.
    pub(super) fn alias<T>(
        &mut self,
        parse: impl FnOnce(&mut Self) -> Result<T, Diagnostic>,
    ) -> Result<Alias<T>, Diagnostic> {
        let (start, expanded, deepest) =
            (self.at, self.expanded, std::mem::replace(&mut self.deepest, self.depth));
        let value = parse(self)?;
        let alias = Alias {
            value,
            depth: self.deepest - self.depth,
            size: self.last_end - start + self.expanded - expanded,
        };
        (self.expanded, self.deepest) = (expanded, deepest);
        Ok(alias)
    }

    pub(super) fn use_alias<T>(
        &mut self,
        name: &str,
        start: usize,
        alias: Option<Alias<T>>,
    ) -> Result<T, Diagnostic> {
        let Some(Alias { value, depth, size }) = alias else {
            let known = self.type_aliases.keys().chain(self.attr_aliases.keys()).copied();
            return Err(Diagnostic::error(self.since(start), format!("the alias `{name}` is not defined"))
                .suggesting(name, known));
        };
        self.reach_depth(self.depth + depth)?;
        self.expanded += size;
        let limit = MIN_EXPANSION_LIMIT.max(self.text.len() * MAX_EXPANSION_FACTOR);
        if self.expanded > limit {
            return Err(Diagnostic::error(
                self.since(start),
                format!("aliases stand for more than {limit} bytes of text"),
            ));
        }
        Ok(value)
    }

    /// Takes what follows `name`, which has its sigil and began at `start`.
    pub(super) fn dialect_parameters(
        &mut self,
        name: &str,
        start: usize,
        def: Option<&'static ParametricDef>,
    ) -> Result<Parameters, Diagnostic> {
        let dialect_name = name[1..].split('.').next().unwrap_or("");
        let dialect = self.cx.dialect(dialect_name);
        let is_open = dialect.map_or(self.options.allow_unregistered, |dialect| dialect.is_upstream);
        if let Some(def) = def {
            let before = (self.at, self.last_end);
            match self.declared_parameters(def) {
                Ok(parameters) if !self.has_parameters() => return Ok(Ok((def, parameters))),
                Ok(_) if !is_open => {
                    return Err(Diagnostic::error(self.here(), format!("`{name}` has no parameters")));
                }
                Err(error) if !is_open => return Err(error),
                // MLIR's own type has more forms than ours.
                _ => (self.at, self.last_end) = before,
            }
        } else if !is_open {
            let error = Diagnostic::error(self.since(start), format!("no dialect declares `{name}`"));
            return Err(match dialect {
                Some(dialect) => error
                    .suggesting(&name[1..], dialect.types.iter().chain(dialect.attrs).map(|def| def.name)),
                None => error.with_help("pass --allow-unregistered-dialect to keep what is unknown as it is"),
            });
        }
        let parameters = if self.has_parameters() { self.bracketed_text("<")? } else { String::new() };
        Ok(Err(format!("{name}{parameters}").into()))
    }

    /// Takes the `<...>` of a declared type or attribute, whose name has been taken.
    #[doc(hidden)]
    pub fn declared_parameters(
        &mut self,
        def: &'static ParametricDef,
    ) -> Result<Box<[Option<Attr>]>, Diagnostic> {
        if let Some((parse, _)) = def.syntax {
            return parse(self);
        }
        let mut slots = vec![None; def.parameters.len()];
        let may_end =
            |cx, given: usize| def.parameters[given..].iter().all(|parameter| (parameter.accepts)(None, cx));
        if slots.is_empty() || (may_end(self.cx, 0) && !self.has_parameters()) {
            return Ok(slots.into());
        }
        self.expect("<")?;
        for (index, parameter) in def.parameters.iter().enumerate() {
            if self.is_at(">") && may_end(self.cx, index) {
                break;
            }
            if index > 0 {
                self.expect(",")?;
            }
            slots[index] = (parameter.parse)(self)?;
        }
        self.expect(">")?;
        Ok(slots.into())
    }

    /// Takes the text from the bracket `open` to its partner, with aliases written out.
    pub fn bracketed_text(&mut self, open: &str) -> Result<String, Diagnostic> {
        if !self.is_at(open) {
            return Err(self.expected(&format!("`{open}`")));
        }
        let (bytes, start) = (self.rest(), self.at);
        let unbalanced =
            |parser: &Self| Diagnostic::error(parser.here(), format!("this `{open}` is not closed properly"));
        let (mut text, mut closers, mut copied, mut at) = (String::new(), Vec::new(), 0, 0);
        while at == 0 || !closers.is_empty() {
            let next = bytes.get(at + 1).copied();
            at += match *bytes.get(at).ok_or_else(|| unbalanced(self))? {
                b'"' => string_length(&bytes[at..]).ok_or_else(|| unbalanced(self))?,
                b'-' if next == Some(b'>') => 2,
                // The constraints of an affine set are in parentheses.
                b'<' | b'>' if next == Some(b'=') && closers.last() == Some(&b')') => 2,
                opener @ (b'<' | b'[' | b'{' | b'(') => {
                    closers.push(if opener == b'(' { b')' } else { opener + 2 });
                    1
                }
                closer @ (b'>' | b']' | b'}' | b')') if closers.pop() != Some(closer) => {
                    return Err(unbalanced(self));
                }
                b'#' | b'!' => {
                    let length = 1 + bytes[at + 1..].iter().take_while(|&&byte| continues_word(byte)).count();
                    let name = &self.text[start + at..][..length];
                    if bytes.get(at + length) != Some(&b'<')
                        && let Some(written_out) = self.alias_text(name, start)?
                    {
                        text.extend([&self.text[start + copied..start + at], &written_out]);
                        copied = at + length;
                    }
                    length
                }
                _ => 1,
            };
        }
        text.push_str(&self.advance(at)[copied..]);
        Ok(text)
    }

    fn alias_text(&mut self, name: &'a str, start: usize) -> Result<Option<String>, Diagnostic> {
        Ok(match (self.type_aliases.get(name).copied(), self.attr_aliases.get(name).copied()) {
            (ty @ Some(_), _) => Some(self.use_alias(name, start, ty)?.display(self.cx)),
            (_, attr @ Some(_)) => Some(self.use_alias(name, start, attr)?.display(self.cx)),
            _ => None,
        })
    }
}
