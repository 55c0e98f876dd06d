//! The cursor over the text, and its tokens. It always rests at the start of a token.

use super::{MAX_NESTING, ParseOptions, continues_word, starts_word};
use crate::{Attr, Context, Diagnostic, Ident, Location, SourceId, Symbol, Type};
use rustc_hash::FxHashMap;
use std::borrow::Cow;

/// Reads tokens, types and attributes.
#[derive(Clone)]
pub struct Parser<'a> {
    pub(super) cx: &'a Context,
    pub(super) options: ParseOptions,
    source: SourceId,
    /// The source up to the end of the part being read, so that offsets are the source's own.
    pub(super) text: &'a str,
    pub(super) at: usize,
    /// Where the last token ended.
    pub(super) last_end: usize,
    pub(super) depth: usize,
    /// The greatest depth so far, and the bytes that aliases have stood for. They measure each alias.
    pub(super) deepest: usize,
    pub(super) expanded: usize,
    pub(super) type_aliases: FxHashMap<&'a str, Alias<Type>>,
    pub(super) attr_aliases: FxHashMap<&'a str, Alias<Attr>>,
    /// Where each location alias is defined. Those alone may be used before their definition.
    pub(super) location_aliases: Option<FxHashMap<&'a str, usize>>,
}

/// What `#name` or `!name` stands for, and how large it is when written out.
#[derive(Clone, Copy)]
pub(super) struct Alias<T> {
    pub(super) value: T,
    pub(super) depth: usize,
    pub(super) size: usize,
}

impl<'a> Parser<'a> {
    pub(super) fn new(
        cx: &'a Context,
        source: SourceId,
        range: std::ops::Range<usize>,
        options: ParseOptions,
    ) -> Self {
        let text = &cx.source(source).text()[..range.end];
        let mark = if text[range.start..].starts_with('\u{feff}') { '\u{feff}'.len_utf8() } else { 0 };
        let mut parser = Parser {
            cx,
            options,
            source,
            text,
            at: range.start,
            last_end: range.start,
            depth: 0,
            deepest: 0,
            expanded: 0,
            type_aliases: FxHashMap::default(),
            attr_aliases: FxHashMap::default(),
            location_aliases: None,
        };
        parser.advance(mark);
        parser
    }

    /// A parser for some of this one's bytes, which lie `depth` deep. It knows no aliases.
    pub(super) fn for_part(&self, bytes: std::ops::Range<usize>, depth: usize) -> Self {
        Parser { depth, ..Parser::new(self.cx, self.source, bytes, self.options) }
    }

    /// The context.
    pub fn context(&self) -> &'a Context {
        self.cx
    }

    #[inline]
    pub(super) fn rest(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.at..]
    }

    #[inline]
    pub(super) fn peek(&self) -> Option<u8> {
        self.text.as_bytes().get(self.at).copied()
    }

    /// Takes a token of `length` bytes, and moves past the blanks and comments after it.
    #[inline]
    pub(super) fn advance(&mut self, length: usize) -> &'a str {
        let bytes = self.text.as_bytes();
        let token = &self.text[self.at..self.at + length];
        self.last_end = self.at + length;
        let mut at = self.last_end;
        loop {
            match bytes.get(at) {
                Some(b' ' | b'\n' | b'\t' | b'\r') => at += 1,
                Some(b'/') if bytes.get(at + 1) == Some(&b'/') => {
                    at += bytes[at..].iter().take_while(|&&byte| byte != b'\n' && byte != b'\r').count();
                }
                _ => break,
            }
        }
        self.at = at;
        token
    }

    /// The offset in the source of the next token.
    #[doc(hidden)]
    pub fn offset(&self) -> usize {
        self.at
    }

    /// Whether no token is left.
    pub fn is_at_end(&self) -> bool {
        self.peek().is_none()
    }

    /// The first character of the next token.
    #[doc(hidden)]
    pub fn next_character(&self) -> Option<char> {
        self.text[self.at..].chars().next()
    }

    /// The place of the next token.
    pub fn here(&self) -> Location {
        let word = self.rest().iter().skip(1).take_while(|&&byte| continues_word(byte)).count();
        Location::span(self.source, self.at..self.text.ceil_char_boundary(self.at + 1 + word))
    }

    /// The place from byte `start` to the end of the last token.
    pub(super) fn since(&self, start: usize) -> Location {
        Location::span(self.source, start..self.last_end.max(start))
    }

    /// An error at the next token, which is not the `what` that was expected.
    pub fn expected(&self, what: &str) -> Diagnostic {
        match self.here().as_span().filter(|_| self.at < self.text.len()) {
            Some((_, bytes)) => {
                let found: String = self.text[bytes].chars().take(40).collect();
                Diagnostic::error(self.here(), format!("expected {what}, found `{}`", found.escape_debug()))
            }
            None => {
                Diagnostic::error(self.since(self.last_end), format!("expected {what}, but the input ends"))
            }
        }
    }

    /// Whether the next token is the keyword or punctuation `token`.
    #[inline]
    pub fn is_at(&self, token: &str) -> bool {
        let (rest, token) = (self.rest(), token.as_bytes());
        let splits_word =
            || starts_word(token[0]) && rest.get(token.len()).is_some_and(|&next| continues_word(next));
        rest.first() == token.first() && rest.starts_with(token) && !splits_word()
    }

    /// Takes the keyword or punctuation `token`, if it is next.
    #[inline]
    pub fn eat(&mut self, token: &str) -> bool {
        let found = self.is_at(token);
        if found {
            self.advance(token.len());
        }
        found
    }

    /// Takes the keyword or punctuation `token`.
    #[inline]
    pub fn expect(&mut self, token: &str) -> Result<(), Diagnostic> {
        if self.eat(token) { Ok(()) } else { Err(self.expected(&format!("`{token}`"))) }
    }

    #[inline]
    pub(super) fn peek_word(&self) -> Option<&'a str> {
        let rest = self.rest();
        let length = rest.iter().take_while(|&&byte| continues_word(byte)).count();
        rest.first().is_some_and(|&first| starts_word(first)).then(|| &self.text[self.at..self.at + length])
    }

    /// Takes a bare name.
    pub fn word(&mut self) -> Result<&'a str, Diagnostic> {
        let word = self.peek_word().ok_or_else(|| self.expected("a name"))?;
        Ok(self.advance(word.len()))
    }

    /// Takes one of `words`, and returns its index.
    pub fn one_of(&mut self, words: &[&str]) -> Result<usize, Diagnostic> {
        words
            .iter()
            .position(|word| self.eat(word))
            .ok_or_else(|| self.expected(&format!("one of {}", words.join(", "))))
    }

    /// Takes a name that starts with `sigil`, such as `%x` or `^bb1`, and returns it with the sigil.
    #[inline]
    pub(super) fn sigil_name(&mut self, sigil: u8, what: &str) -> Result<&'a str, Diagnostic> {
        let rest = self.rest();
        let length = rest.iter().skip(1).take_while(|&&byte| continues_word(byte) || byte == b'-').count();
        if rest.first() != Some(&sigil) || length == 0 {
            return Err(self.expected(what));
        }
        // `-` is part of a name, but not where it starts an arrow.
        let arrow = usize::from(rest[length] == b'-' && rest.get(length + 1) == Some(&b'>'));
        Ok(self.advance(1 + length - arrow))
    }

    /// Takes a decimal or hexadecimal integer that fits a `T`.
    pub fn integer<T: TryFrom<i128>>(&mut self) -> Result<T, Diagnostic> {
        let start = self.at;
        let literal = self.number().ok_or_else(|| self.expected("an integer"))?;
        let value = integer_value(literal).and_then(|value| T::try_from(value).ok());
        value.ok_or_else(|| {
            Diagnostic::error(self.since(start), "this is not an integer in the allowed range")
        })
    }

    /// Takes a number with a decimal point, if one is next.
    pub fn float(&mut self) -> Option<f64> {
        let before = (self.at, self.last_end);
        let value =
            self.number().filter(|literal| literal.contains('.')).and_then(|literal| literal.parse().ok());
        if value.is_none() {
            (self.at, self.last_end) = before;
        }
        value
    }

    /// Takes an integer or float literal, with its sign.
    pub(super) fn number(&mut self) -> Option<&'a str> {
        let rest = self.rest();
        let run = |from: usize, test: fn(&u8) -> bool| {
            from + rest.iter().skip(from).take_while(|b| test(b)).count()
        };
        let sign = usize::from(rest.first() == Some(&b'-'));
        let mut end = run(sign, u8::is_ascii_digit);
        if rest[sign..].starts_with(b"0x") && run(sign + 2, u8::is_ascii_hexdigit) > sign + 2 {
            end = run(sign + 2, u8::is_ascii_hexdigit);
        } else if end > sign && rest.get(end) == Some(&b'.') {
            end = run(end + 1, u8::is_ascii_digit);
            let digits = end + 1 + usize::from(matches!(rest.get(end + 1), Some(b'+' | b'-')));
            if matches!(rest.get(end), Some(b'e' | b'E')) && run(digits, u8::is_ascii_digit) > digits {
                end = run(digits, u8::is_ascii_digit);
            }
        }
        (end > sign).then(|| self.advance(end))
    }

    /// Takes a quoted string of any bytes.
    pub(super) fn string_bytes(&mut self) -> Result<Cow<'a, [u8]>, Diagnostic> {
        let rest = self.rest();
        if rest.first() != Some(&b'"') {
            return Err(self.expected("a quoted string"));
        }
        let length =
            string_length(rest).ok_or_else(|| Diagnostic::error(self.here(), "this string does not end"))?;
        let start = self.at;
        let raw = &self.advance(length).as_bytes()[1..length - 1];
        if !raw.contains(&b'\\') {
            return Ok(Cow::Borrowed(raw));
        }
        let problem = r#"the escapes in a string are \", \\, \n, \t and two hexadecimal digits"#;
        unescape(raw).map(Cow::Owned).ok_or_else(|| Diagnostic::error(self.since(start), problem))
    }

    /// Takes a quoted string.
    pub fn string(&mut self) -> Result<Ident, Diagnostic> {
        let start = self.at;
        match std::str::from_utf8(&self.string_bytes()?) {
            Ok(text) => Ok(self.cx.ident(text)),
            Err(_) => Err(Diagnostic::error(self.since(start), "this string must be valid UTF-8")),
        }
    }

    /// Takes a name that is bare or quoted.
    pub fn name(&mut self) -> Result<Ident, Diagnostic> {
        if self.peek() == Some(b'"') { self.string() } else { Ok(self.cx.ident(self.word()?)) }
    }

    /// Takes `@name` or `@"name"`.
    pub fn symbol(&mut self) -> Result<Symbol, Diagnostic> {
        if self.peek() != Some(b'@') {
            return Err(self.expected("a symbol such as `@name`"));
        }
        self.at += 1;
        self.name().map(Symbol)
    }

    /// Runs `parse`. If that fails without taking a token, the thing is absent rather than wrong.
    pub fn attempt<T>(
        &mut self,
        parse: impl FnOnce(&mut Self) -> Result<T, Diagnostic>,
    ) -> Result<Option<T>, Diagnostic> {
        let start = self.at;
        match parse(self) {
            Ok(value) => Ok(Some(value)),
            Err(_) if self.at == start => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// Takes `open`, items with commas between them, and `close`.
    pub fn list<T>(
        &mut self,
        [open, close]: [&str; 2],
        mut item: impl FnMut(&mut Self) -> Result<T, Diagnostic>,
    ) -> Result<Vec<T>, Diagnostic> {
        self.expect(open)?;
        let mut items = Vec::new();
        while !self.eat(close) {
            if !items.is_empty() && !self.eat(",") {
                return Err(self.expected(&format!("`,` or `{close}`")));
            }
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// Runs `parse` one level deeper. A custom syntax that recurses must go through this.
    pub fn nested<T>(
        &mut self,
        parse: impl FnOnce(&mut Self) -> Result<T, Diagnostic>,
    ) -> Result<T, Diagnostic> {
        self.reach_depth(self.depth + 1)?;
        self.depth += 1;
        let result = parse(self);
        self.depth -= 1;
        result
    }

    pub(super) fn reach_depth(&mut self, depth: usize) -> Result<(), Diagnostic> {
        if depth > MAX_NESTING {
            return Err(Diagnostic::error(
                self.here(),
                format!("this is nested more than {MAX_NESTING} deep"),
            ));
        }
        self.deepest = self.deepest.max(depth);
        Ok(())
    }
}

/// The length, with both quotes, of the string that `bytes` starts with.
pub(super) fn string_length(bytes: &[u8]) -> Option<usize> {
    let mut at = 1;
    loop {
        match bytes.get(at)? {
            b'"' => return Some(at + 1),
            b'\n' => return None,
            b'\\' => at += 2,
            _ => at += 1,
        }
    }
}

fn unescape(raw: &[u8]) -> Option<Vec<u8>> {
    let digit = |byte: &u8| char::from(*byte).to_digit(16).map(|digit| digit as u8);
    let (mut bytes, mut rest) = (Vec::with_capacity(raw.len()), raw.iter());
    while let Some(&byte) = rest.next() {
        bytes.push(match byte {
            b'\\' => match rest.next()? {
                b'n' => b'\n',
                b't' => b'\t',
                escaped @ (b'"' | b'\\') => *escaped,
                high => digit(high)? * 16 + digit(rest.next()?)?,
            },
            _ => byte,
        });
    }
    Some(bytes)
}

pub(super) fn integer_value(literal: &str) -> Option<i128> {
    let digits = literal.trim_start_matches('-');
    let magnitude =
        digits.strip_prefix("0x").map_or_else(|| digits.parse(), |hex| i128::from_str_radix(hex, 16)).ok()?;
    Some(if literal.starts_with('-') { -magnitude } else { magnitude })
}
