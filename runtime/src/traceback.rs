//! The frames that an exception has left, and how they are shown.

use crate::output::{eprint_str, write};
use crate::{Str, Stream, host, messages, repr, string_operations};

/// How many times in a row a site is shown before the rest are counted, as in CPython.
const REPEATS_SHOWN: usize = 3;

pub(crate) fn push(site: Str) {
    host::current(|host| host.trace().borrow_mut().push(site));
}

pub(crate) fn clear() {
    host::current(|host| host.trace().borrow_mut().clear());
}

pub(crate) fn print() {
    write(Stream::Error, messages::TRACEBACK_HEADING.as_bytes());
    write(Stream::Error, b"\n");
    host::current(|host| {
        let sites = host.trace().borrow();
        for run in sites.chunk_by(|&a, &b| string_operations::equal(a, b) == 1).rev() {
            run.iter().take(REPEATS_SHOWN).copied().for_each(eprint_str);
            let hidden = run.len().saturating_sub(REPEATS_SHOWN);
            if hidden > 0 {
                write(Stream::Error, b"  [Previous line repeated ");
                write(Stream::Error, repr::integer(hidden as i64).as_bytes());
                write(Stream::Error, if hidden == 1 { b" more time]\n" } else { b" more times]\n" });
            }
        }
    });
}
