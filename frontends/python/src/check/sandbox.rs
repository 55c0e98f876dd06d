//! Refuses what a host's script does through the library to reach outside.

use super::Checker;
use crate::error::Error;

/// How the symbols of the functions that lead outside begin, and what they do. The first row that fits a place
/// is reported. A file is of no use without a handle, so only the ways to get one are here.
const WAYS_OUT: [(&str, &str); 9] = [
    ("_standard_streams._open_input", "read standard input"),
    ("_standard_streams.stderr", "write to standard error"),
    ("_system.handle_of", "use files"),
    ("terrace_file_open", "use files"),
    ("terrace_path_", "use files"),
    ("terrace_arg", "read the environment"),
    ("terrace_process_", "read the environment"),
    ("terrace_sleep", "sleep"),
    ("builtins.SystemExit.__init__", "end the process"),
];

impl Checker<'_> {
    pub fn check_sandbox(&mut self) {
        if self.program.host.is_none() {
            return;
        }
        for (start, deed) in WAYS_OUT {
            for (id, function) in self.functions.iter() {
                let (progress, span) = (&self.progress[id], self.program.functions[function.definition].span);
                if progress.is_required && function.symbol.starts_with(start) && self.is_library(span) {
                    let message = format!("the host does not allow scripts to {deed}");
                    let error = Error::new(progress.origin.unwrap_or(span), message);
                    self.errors.push(error.with_help("have the host offer a function for this"));
                }
            }
        }
    }
}
