//! From the bytes of a UTF-8 file to text that is the same however the file was saved.

use terrace_ir::{Context, Diagnostic, Location, Source};

/// A file that cannot be read as text.
#[derive(Clone, Debug)]
#[doc(hidden)]
pub struct BadText {
    /// As much of it as makes sense, to quote in the message.
    pub text: String,
    /// The byte of `text` at which it goes wrong.
    pub offset: usize,
    /// What is wrong.
    pub message: String,
    /// What the user can do about it.
    pub help: String,
}

impl BadText {
    /// A fault between the texts `before` and `after`, whose lines may end in any way.
    pub fn new(before: &str, after: &str, message: impl Into<String>, help: impl Into<String>) -> BadText {
        let before = with_newlines(before.to_owned());
        let (offset, text) = (before.len(), before + &with_newlines(after.to_owned()));
        BadText { text, offset, message: message.into(), help: help.into() }
    }

    /// Adds the text to `cx` as the file `name`, and points at the fault.
    pub fn report(self, cx: &Context, name: &str) -> Diagnostic {
        let source = cx.add_source(Source::new(name, self.text));
        Diagnostic::error(Location::span(source, self.offset..self.offset + 1), self.message)
            .with_help(self.help)
    }
}

/// The text of a UTF-8 file, without a byte-order mark, and with `\n` for each CRLF or lone CR.
#[doc(hidden)]
pub fn decode_utf8(mut bytes: Vec<u8>) -> Result<String, BadText> {
    const HELP: &str = "save the file as UTF-8";
    if let Some(encoding) = wide_encoding(&bytes) {
        return Err(BadText::new("", "", format!("this file is in {encoding}"), HELP));
    }
    if bytes.starts_with("\u{feff}".as_bytes()) {
        bytes.drain(.."\u{feff}".len());
    }
    String::from_utf8(bytes).map(with_newlines).map_err(|error| {
        let (before, after) = error.as_bytes().split_at(error.utf8_error().valid_up_to());
        let [before, after] = [before, after].map(String::from_utf8_lossy);
        BadText::new(&before, &after, "this is not valid UTF-8", HELP)
    })
}

/// Known by its mark, or else by the zeros in its first two characters.
fn wide_encoding(bytes: &[u8]) -> Option<&'static str> {
    match bytes {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => Some("UTF-32"),
        [0xff, 0xfe, ..]
        | [0xfe, 0xff, ..]
        | [1..=0x7f, 0, 1..=0x7f, 0, ..]
        | [0, 1..=0x7f, 0, 1..=0x7f, ..] => Some("UTF-16"),
        _ => None,
    }
}

fn with_newlines(text: String) -> String {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text }
}
