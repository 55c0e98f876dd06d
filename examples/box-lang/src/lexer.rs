//! The first stage: text to tokens.

use terrace::ir::{Diagnostic, Diagnostics, Location, SourceId};

const KEYWORDS: [&str; 19] = [
    "and", "box", "break", "continue", "else", "false", "from", "if", "local", "loop", "me", "new", "not",
    "null", "or", "print", "return", "static", "true",
];

/// Each comes before those that it starts with.
const PUNCTUATION: [&str; 19] =
    ["==", "!=", "<=", ">=", "<", ">", "=", "+", "-", "*", "/", "%", "(", ")", "{", "}", ",", ".", ";"];

#[derive(PartialEq)]
pub enum Kind {
    Name,
    /// A keyword or a punctuation mark.
    Fixed,
    Integer(i64),
    String(String),
    End,
}

pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub location: Location,
    pub starts_line: bool,
}

/// The tokens of `text`, the last of which is [`Kind::End`].
pub fn tokenize(source: SourceId, text: &str) -> Result<Vec<Token<'_>>, Diagnostics> {
    let (mut tokens, mut errors) = (Vec::new(), Diagnostics::default());
    let (mut rest, mut starts_line) = (text.trim_start_matches('\u{feff}'), true);
    while let Some(first) = rest.chars().next() {
        let (start, (length, found)) = (text.len() - rest.len(), scan(first, rest));
        let (text, location) = (&rest[..length], Location::span(source, start..start + length));
        match found {
            Ok(Some(kind)) => {
                tokens.push(Token { kind, text, location, starts_line: std::mem::take(&mut starts_line) })
            }
            Ok(None) => starts_line |= text.contains(is_line_end),
            Err(problem) => errors.push(Diagnostic::error(location, problem)),
        }
        rest = &rest[length..];
    }
    let end = text.trim_end().len();
    tokens.push(Token {
        kind: Kind::End,
        text: "",
        location: Location::span(source, end..end),
        starts_line: true,
    });
    errors.into_result().map(|()| tokens)
}

/// A length in bytes, and the token that has it. Blanks and comments are none.
type Scanned = (usize, Result<Option<Kind>, String>);

fn scan(first: char, rest: &str) -> Scanned {
    let until = |stop: fn(char) -> bool| rest.find(stop).unwrap_or(rest.len());
    match first {
        '"' => string(rest),
        _ if first.is_whitespace() => (until(|c| !c.is_whitespace()), Ok(None)),
        _ if rest.starts_with("//") => (until(is_line_end), Ok(None)),
        _ if rest.starts_with("/*") => match rest[2..].split_once("*/") {
            Some((_, after)) => (rest.len() - after.len(), Ok(None)),
            None => (rest.len(), Err("this comment has no end".into())),
        },
        _ if is_in_word(first) => {
            let length = until(|c| !is_in_word(c));
            (length, word(&rest[..length]).map(Some))
        }
        _ => match PUNCTUATION.iter().find(|mark| rest.starts_with(**mark)) {
            Some(mark) => (mark.len(), Ok(Some(Kind::Fixed))),
            None => (first.len_utf8(), Err(format!("the character {first:?} has no meaning here"))),
        },
    }
}

fn is_line_end(c: char) -> bool {
    c == '\n' || c == '\r'
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

fn word(text: &str) -> Result<Kind, String> {
    if text.bytes().all(|byte| byte.is_ascii_digit()) {
        text.parse().map(Kind::Integer).map_err(|_| "this integer does not fit in 64 bits".into())
    } else if text.starts_with(char::is_numeric) {
        Err("a name cannot start with a digit".into())
    } else {
        Ok(if KEYWORDS.contains(&text) { Kind::Fixed } else { Kind::Name })
    }
}

fn string(rest: &str) -> Scanned {
    let (mut value, mut problem) = (String::new(), None);
    let mut characters = rest.char_indices().skip(1).take_while(|&(_, c)| !is_line_end(c));
    while let Some((place, c)) = characters.next() {
        match c {
            '"' => return (place + 1, problem.map_or(Ok(Some(Kind::String(value))), Err)),
            '\\' => match characters.next() {
                Some((_, 'n')) => value.push('\n'),
                Some((_, 't')) => value.push('\t'),
                Some((_, c @ ('"' | '\\'))) => value.push(c),
                Some(_) => problem = Some(r#"the only escapes in a string are \n, \t, \" and \\"#.into()),
                None => break,
            },
            _ => value.push(c),
        }
    }
    (rest.find(is_line_end).unwrap_or(rest.len()), Err("this string does not end on its line".into()))
}
