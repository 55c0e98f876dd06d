//! From the bytes of a source file to its text, in the encoding that it declares (PEP 263).

use terrace_pipeline::{BadText, decode_utf8};

use super::encodings::{self, Encoding};

const MARK: &[u8] = "\u{feff}".as_bytes();

/// The text of a file, with `\n` at the ends of its lines.
pub fn decode(bytes: Vec<u8>) -> Result<String, BadText> {
    let unmarked = bytes.strip_prefix(MARK).unwrap_or(&bytes);
    let Some((line, name)) = declaration(unmarked) else {
        let help =
            "save the file as UTF-8, or name its encoding in the first line, as in `# coding: latin-1`";
        // A file in UTF-16 comes with no text, and no such line would help it.
        return decode_utf8(bytes)
            .map_err(|bad| if bad.text.is_empty() { bad } else { BadText { help: help.into(), ..bad } });
    };
    let refuse = |message: String, help: &str| {
        let [before, after] = [&unmarked[..line], &unmarked[line..]].map(String::from_utf8_lossy);
        Err(BadText::new(&before, &after, message, help))
    };
    if unmarked.len() < bytes.len() && !encodings::allows_mark(&name) {
        let message =
            format!("the file declares the encoding `{name}`, but starts with UTF-8's byte-order mark");
        return refuse(message, "declare `utf-8`, or remove this line");
    }
    let help = "save the file as UTF-8, and remove this line";
    match encodings::find(&name) {
        Some(Encoding::Utf8) => decode_utf8(bytes),
        Some(Encoding::SingleByte(upper_half)) => decode_utf8(transcode(&bytes, &upper_half, &name)?.into()),
        Some(Encoding::MultiByte) if bytes.is_ascii() => decode_utf8(bytes),
        Some(Encoding::MultiByte) => refuse(
            format!("the source encoding `{name}` is supported only for a file that is all ASCII"),
            help,
        ),
        None => refuse(format!("the source encoding `{name}` is unknown or not supported"), help),
    }
}

fn transcode(bytes: &[u8], upper_half: &[Option<char>], name: &str) -> Result<String, BadText> {
    let character = |&byte: &u8| {
        if byte.is_ascii() { Some(char::from(byte)) } else { upper_half[usize::from(byte - 0x80)] }
    };
    let text = |bytes: &[u8]| -> String {
        bytes.iter().map(|byte| character(byte).unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
    };
    let Some(at) = bytes.iter().position(|byte| character(byte).is_none()) else { return Ok(text(bytes)) };
    let message = format!("the encoding `{name}` has no byte {:#04x}", bytes[at]);
    Err(BadText::new(
        &text(&bytes[..at]),
        &text(&bytes[at..]),
        message,
        "declare the encoding that the file is in",
    ))
}

/// The start of the comment line that names an encoding, and the name. It is the first line, or the second if the
/// first has no code.
fn declaration(bytes: &[u8]) -> Option<(usize, String)> {
    let mut start = 0;
    for _ in 0..2 {
        let line = bytes.get(start..)?.split(|byte| b"\r\n".contains(byte)).next()?;
        if line.iter().find(|byte| !b" \t\x0c".contains(byte)).is_some_and(|&first| first != b'#') {
            return None;
        }
        if let Some(name) = declared_name(&String::from_utf8_lossy(line)) {
            return Some((start, name.to_owned()));
        }
        start += line.len();
        start += if bytes[start..].starts_with(b"\r\n") { 2 } else { 1 };
    }
    None
}

fn declared_name(comment: &str) -> Option<&str> {
    comment.match_indices("coding").find_map(|(at, word)| {
        let rest = comment[at + word.len()..].strip_prefix([':', '='])?.trim_start_matches([' ', '\t']);
        let name = rest.split(|each: char| !each.is_ascii_alphanumeric() && !"-_.".contains(each)).next();
        name.filter(|name| !name.is_empty())
    })
}
