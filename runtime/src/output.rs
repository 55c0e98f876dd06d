//! A program's dealings with the outside: text out, arguments in, and its end.

use alloc::vec::Vec;

use crate::{Str, Stream, bytes, host, repr, utf8};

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

/// # Safety
///
/// `bytes` must point to `count` bytes.
pub(crate) unsafe fn print_bytes(stream: i64, bytes: *const u8, count: i64) {
    // SAFETY: the caller's promise.
    write(if stream == 2 { Stream::Error } else { Stream::Output }, unsafe { bytes::at(bytes, count) });
}

pub(crate) fn flush() {
    host::current(|host| host.flush());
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
            (None, _) if let Some(byte) = utf8::escaped_byte(code) => bytes.push(byte),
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
    host::current(|host| {
        let bytes = usize::try_from(index).ok().and_then(|index| host.arguments().get(index));
        utf8::decode(bytes.map_or(&[], Vec::as_slice))
    })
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
