//! A program's dealings with the outside: text out, arguments in, and its end.

use alloc::vec::Vec;

use crate::string::{Str, Text};
use crate::{Stream, host, repr};

/// Bytes of an argument that are not UTF-8 become lone surrogates from here on, as in CPython.
const ESCAPED_BYTES: u32 = 0xdc00;

pub(crate) fn write(stream: Stream, bytes: &[u8]) {
    host::current(|host| host.write(stream, bytes));
}

pub(crate) fn print_str(string: Str) {
    write_str(Stream::Output, string);
}

pub(crate) fn eprint_str(string: Str) {
    write_str(Stream::Error, string);
}

pub(crate) fn print_i64(value: i64) {
    write(Stream::Output, repr::integer(value).as_bytes());
}

pub(crate) fn print_f64(value: f64) {
    write(Stream::Output, repr::float(value).as_bytes());
}

pub(crate) fn print_newline() {
    write(Stream::Output, b"\n");
}

fn write_str(stream: Stream, string: Str) {
    if let Some(bytes) = string.text().as_ascii() {
        return write(stream, bytes);
    }
    let mut bytes = Vec::with_capacity(string.text().len());
    for code in string.code_points() {
        match (char::from_u32(code), stream) {
            (Some(character), _) => bytes.extend(character.encode_utf8(&mut [0; 4]).as_bytes()),
            (None, Stream::Error) => bytes.extend(repr::escape(code).as_bytes()),
            (None, _) if (ESCAPED_BYTES + 0x80..=ESCAPED_BYTES + 0xff).contains(&code) => {
                bytes.push(code as u8)
            }
            (None, _) => {
                write(Stream::Error, b"UnicodeEncodeError: 'utf-8' codec can't encode character '");
                write(Stream::Error, repr::escape(code).as_bytes());
                write(Stream::Error, b"': surrogates not allowed\n");
                return exit(1);
            }
        }
    }
    write(stream, &bytes);
}

pub(crate) fn argument_count() -> i64 {
    host::current(|host| host.arguments().len() as i64)
}

pub(crate) fn argument(index: i64) -> Option<Str> {
    let mut code_points = Vec::new();
    host::current(|host| {
        let bytes = usize::try_from(index).ok().and_then(|index| host.arguments().get(index));
        for chunk in bytes.into_iter().flat_map(|bytes| bytes.utf8_chunks()) {
            code_points.extend(chunk.valid().chars().map(u32::from));
            code_points.extend(chunk.invalid().iter().map(|&byte| ESCAPED_BYTES + u32::from(byte)));
        }
    });
    Str::from_text(Text::Wide(&code_points))
}

pub(crate) fn is_library() -> i64 {
    host::current(|host| host.is_library().into())
}

pub(crate) fn exit(status: i32) {
    host::current(|host| host.exit(status));
}

pub(crate) fn abort(message: Str) {
    eprint_str(message);
    write(Stream::Error, b"\n");
    exit(1);
}
