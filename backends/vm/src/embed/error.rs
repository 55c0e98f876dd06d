//! Why a load or a call failed.

use crate::report::Report;
use std::fmt;
use terrace_ir::{Context, Diagnostic};
use terrace_runtime::messages::TRACEBACK_HEADING;

/// Why a load or a call failed. It is displayed whole: with the traceback, or with all errors of the compiler.
#[derive(Clone, Debug)]
pub struct Error {
    kind: ErrorKind,
    text: String,
    /// Where the part of `text` after the last traceback starts.
    message_start: usize,
    unbound: Vec<String>,
}

/// The kinds of [`Error`].
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The script does not compile, or does what the host has not granted.
    Compile,
    /// The script has no function of that name.
    Missing,
    /// The function was skipped in lenient mode.
    Skipped,
    /// An argument or result is not of the function's type, or does not fit the Rust type.
    Type,
    /// The script raised an exception, and did not catch it.
    Raised,
    /// The limit on steps was reached.
    Steps,
    /// The limit on depth was reached, or the stack is full.
    Depth,
    /// The limit on the heap was reached, or the system has no more memory.
    Heap,
    /// A function, object, callback or coroutine is from another script, or from before a reload.
    Stale,
    /// A function of the host called the script while it was still loading.
    Loading,
    /// A coroutine was resumed after it had ended.
    Finished,
    /// A coroutine cannot go on, as a limit or another failure that scripts cannot catch stopped it within a step.
    Interrupted,
    /// What the script printed could not be written.
    Output,
}

impl Error {
    pub(super) fn new(kind: ErrorKind, message: impl Into<String>) -> Error {
        Error { kind, text: message.into(), message_start: 0, unbound: Vec::new() }
    }

    /// The error that `report` tells of, after a traceback if it has one.
    pub(super) fn reported(kind: ErrorKind, report: &str) -> Error {
        let text = report.strip_suffix('\n').unwrap_or(report);
        let is_traceback = |line: &&str| line.trim_end() == TRACEBACK_HEADING || line.starts_with("  ");
        let message_start = text.split_inclusive('\n').take_while(is_traceback).map(str::len).sum();
        Error { message_start, ..Error::new(kind, text) }
    }

    /// The error for an exception that the script did not catch.
    pub(super) fn raised(report: &Report) -> Error {
        let [earlier, last] = report.parts();
        let last = Error::reported(ErrorKind::Raised, &last);
        Error { message_start: earlier.len() + last.message_start, text: earlier + &last.text, ..last }
    }

    pub(super) fn compile(cx: &Context, errors: &[Diagnostic], unbound: Vec<String>) -> Error {
        let lines: Vec<String> = errors.iter().map(|error| describe(cx, error)).collect();
        Error { unbound, ..Error::new(ErrorKind::Compile, lines.join("\n")) }
    }

    /// What kind of failure it is.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The text without the traceback, such as `ValueError: too small`. Of a chain of exceptions, it is the last.
    pub fn message(&self) -> &str {
        &self.text[self.message_start..]
    }

    /// For a script that was refused: all that it needs and the host has not bound.
    pub fn unbound(&self) -> &[String] {
        &self.unbound
    }
}

pub(super) fn describe(cx: &Context, error: &Diagnostic) -> String {
    let help = error.help().map(|help| format!("\n  help: {help}"));
    error.headline(cx) + &help.unwrap_or_default()
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl std::error::Error for Error {}
